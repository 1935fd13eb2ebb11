"""Time and peak memory of `hedgerow book` at several lengths, and the same book on the page.

Given another release's Python, it also times that one's plain book of 100, by turns with ours.
"""

import json
import sys
import time
from statistics import median
from urllib.parse import quote

from harness import browser_and_server, run_hedgerow

THEMED = ["--theme", "animals", "--ages", "4-8"]


def median_run(*options: str) -> tuple[float, float]:
    return sorted(run_hedgerow("book", "--sheet", "1", *options) for _ in range(3))[1]


def on_the_page() -> float:
    spec = {"theme": "animals", "ages": "4-8", "count": 100, "sheet": 1}
    with browser_and_server() as (browser, address):
        page = browser.new_page()
        page.goto(f"{address}book/#{quote(json.dumps(spec))}")
        page.wait_for_selector("#spread svg")
        start = time.perf_counter()
        with page.expect_download(timeout=600_000):
            page.click("#get-book")
        return time.perf_counter() - start


def main() -> None:
    python, book = [*sys.argv[1:], sys.executable][0], ["book", "--sheet", "1", "--count", "100"]
    pairs = [
        (run_hedgerow(*book, python=python)[0], run_hedgerow(*book, *THEMED)[0]) for _ in range(7)
    ]
    plain, themed = [median(times) for times in zip(*pairs, strict=True)]
    print(
        f"100 mazes: {plain:.1f} s plain by {python}, {themed:.1f} s themed: {themed / plain:.2f}x"
    )
    seconds = on_the_page()
    print(f"100 themed mazes on the page: {seconds:.1f} s, {seconds / plain:.1f}x that plain book")
    for options in (THEMED, []):
        for count in ("100", "200", "400"):
            seconds, megabytes = median_run("--count", count, *options)
            print(f"{count} mazes {' '.join(options)}: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
