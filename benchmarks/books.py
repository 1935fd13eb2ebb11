"""Time and peak memory of `hedgerow book`, and the time of the same book on the page.

Given another release's Python, it times that one's books by turns with ours, and gives the ratios.
"""

import json
import sys
import time
from statistics import median
from typing import TYPE_CHECKING
from urllib.parse import quote

from harness import browser_and_server, run_hedgerow, serving

if TYPE_CHECKING:
    from playwright.sync_api import Browser

THEMED = ["--theme", "animals", "--ages", "4-8"]
SPEC = {"theme": "animals", "ages": "4-8", "count": 100, "sheet": 1}
SPREADS, LOOK = 10, 2000  # She leafs through so many, and looks at each for so many milliseconds.
SETTLED = "#spread:not([aria-busy]) svg"


def in_the_command(pythons: list[str], name: str, options: list[str]) -> None:
    book = ["book", "--sheet", "1", "--count", "100", *options]
    runs = [[run_hedgerow(*book, python=one)[0] for one in pythons] for _ in range(5)]
    compare(f"{name} book of 100", [median(times) for times in zip(*runs, strict=True)])


def on_the_page(browser: "Browser", address: str, spreads: int) -> tuple[float, float]:
    """The seconds to the first picture, and from the click to the file."""
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(600_000)
        start = time.perf_counter()
        page.goto(address)
        page.wait_for_selector("#spread svg")
        shown = time.perf_counter() - start
        for _ in range(spreads):
            page.wait_for_selector(SETTLED)
            page.wait_for_timeout(LOOK)
            page.click("#after")
        start = time.perf_counter()
        with page.expect_download():
            page.click("#get-book")
        return shown, time.perf_counter() - start


def compare(name: str, seconds: list[float]) -> None:
    ours, *others = seconds
    against = "".join(f", against {one:.1f} s: {ours / one:.2f}x" for one in others)
    print(f"{name}: {ours:.1f} s{against}", flush=True)


def main() -> None:
    pythons = [sys.executable, *sys.argv[1:2]]
    in_the_command(pythons, "A children's", THEMED)
    in_the_command(pythons, "A plain", [])
    with browser_and_server() as (browser, ours), serving(pythons[-1]) as other:
        specs = [(ours, SPEC | {"version": 2}), (other, SPEC)][: len(pythons)]
        addresses = [f"{site}book/#{quote(json.dumps(spec))}" for site, spec in specs]
        shown, at_once = zip(*[on_the_page(browser, one, 0) for one in addresses], strict=True)
        compare("The page's first picture", list(shown))
        compare("From a click at that moment to the file", list(at_once))
        later = [on_the_page(browser, one, SPREADS)[1] for one in addresses]
        compare(f"From a click after {SPREADS} spreads to the file", later)
    for count in ("100", "400"):
        seconds, megabytes = run_hedgerow("book", "--sheet", "1", "--count", count, *THEMED)
        print(f"{count} children's mazes: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
