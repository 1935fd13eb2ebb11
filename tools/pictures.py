"""Takes the README's pictures: python dev.py python tools/pictures.py, after a check has run."""

import sys
from pathlib import Path

import hedgerow

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "benchmarks"))
from harness import browser_and_server  # noqa: E402


def main() -> None:
    with browser_and_server() as (browser, address):
        page = browser.new_page(viewport={"width": 1100, "height": 660}, locale="en-GB")
        page.goto(address + "#10x16/4/scene&theme=dinosaurs")
        page.wait_for_selector("#paper svg")
        page.wait_for_load_state("networkidle")
        page.screenshot(path=ROOT / "docs" / "mazes-page.png")

        page = browser.new_page(viewport={"width": 400, "height": 660}, locale="en-GB")
        page.goto(address + "play/#6x7hex/8/easy")
        page.click("#lesson .primary")
        for _ in range(22):
            page.click("#hint:not(.primary)")
            page.click("#hint.primary")
        page.click("#hint")
        page.wait_for_timeout(800)
        page.screenshot(path=ROOT / "docs" / "game.png")

    dungeon = hedgerow.generate(12, 16, sheet=4821, rooms=3, prune=0.4)
    dungeon.save(ROOT / "docs" / "search.gif", solver="a-star", no_caption=True)


if __name__ == "__main__":
    main()
