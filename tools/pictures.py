"""Takes the README's pictures: python dev.py python tools/pictures.py, after a check has run."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "benchmarks"))
from browser import browser_and_server  # noqa: E402


def main() -> None:
    with browser_and_server() as (browser, address):
        page = browser.new_page(viewport={"width": 1100, "height": 660}, locale="en-GB")
        page.goto(address + "#18x18/4821")
        page.wait_for_selector("#paper svg")
        page.get_by_label("Show solution").check()
        page.screenshot(path=ROOT / "docs" / "mazes-page.png")


if __name__ == "__main__":
    main()
