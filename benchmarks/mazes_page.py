"""The mazes page against a page that only starts the runtime in a worker. Caches start cold.

It also times the first load of links, the book page and the game, and then new mazes: plain ones,
tricky ones and scenes. Given the address of another release's `hedgerow serve`, it also times that
one, by turns.
"""

import argparse
import re
from statistics import median
from urllib.request import urlopen

from harness import browser_and_server, report
from playwright.sync_api import Browser, Page, Response

RUNS = 11
WARMING = 25
SCENES = {
    "an expert maze": "#40x56/1",
    "a scene for age 7": "#12x19/1/scene&ages=7",
    "a scene with 4 times its places": "#24x38/1/scene",
}

# The address of each first load, and what shows that it is done.
MAZE = "#paper svg"
STARTS = {
    "a link with a theme": ("#18x26/1&theme=space", MAZE),
    "a link with a scene": ("#12x19/1/scene&ages=7", MAZE),
    "a link with a task": ("#7x7/1/task=count:1", MAZE),
    "the book page": ("book/", "#spread svg"),
    "the game": ("play/", "#board [role=gridcell]"),
}

NOTE_DONE = """new MutationObserver(() => {
    if (document.querySelector("%s")) window.done ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""

BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => window.done = performance.now();
</script>"""

BARE_WORKER = """import { loadMicroPython } from "/%s/vendor/micropython.mjs";
(await loadMicroPython()).runPython("1");
postMessage(0);"""

NEW_MAZE = """() => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - start)))
        .observe(document.querySelector("#paper"), { childList: true });
    document.querySelector("#draw").click();
})"""


def time_to_start(browser: Browser, address: str, sign: str, static: str) -> float:
    with browser.new_context() as context:
        # Both pages run under the same routes, so both pay the same for interception.
        worker = BARE_WORKER % static
        context.route("**/bare", lambda r: r.fulfill(body=BARE_PAGE, content_type="text/html"))
        context.route(
            "**/bare.js", lambda r: r.fulfill(body=worker, content_type="text/javascript")
        )
        page = context.new_page()
        page.add_init_script(NOTE_DONE % sign)
        page.goto(address)
        for _ in range(600):
            if (done := page.evaluate("window.done")) is not None:
                return float(done)
            page.wait_for_timeout(100)
        raise TimeoutError(f"{address} did not show {sign} within a minute")


def open_expert(browser: Browser, address: str, name: str) -> Page:
    """Opens the page at an expert maze, and tells how much it fetched."""
    page = browser.new_page()
    responses: list[Response] = []
    page.context.on("response", lambda response: responses.append(response))
    page.goto(address + "#40x56/1")
    page.wait_for_selector("#figures dd")
    page.wait_for_timeout(1000)
    sizes = {response.url: int(response.headers["content-length"]) for response in responses}
    first = [size for url, size in sizes.items() if not url.endswith("engine_rest.json")]
    print(f"{name}, first load: {sum(first) / 1000:.0f} kB gzipped in {len(first)} requests")
    print(f"{name}, after the first maze: {(sum(sizes.values()) - sum(first)) / 1000:.0f} kB")
    return page


def compare(what: str, times: dict[str, list[float]], base: str) -> None:
    for name, runs in times.items():
        report(f"{name}, {what}", runs)
    for name, runs in times.items():
        if name != base and base in times:
            medians, bests = median(runs) / median(times[base]), min(runs) / min(times[base])
            print(f"  {name} against {base}: {medians:.2f} by medians, {bests:.2f} by bests")


def time_by_turns(pages: dict[str, Page]) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {name: [] for name in pages}
    for _ in range(2 * RUNS):
        for name, page in pages.items():
            times[name].append(page.evaluate(NEW_MAZE))
            page.wait_for_timeout(500)  # The maze's figures follow it.
    return times


def compare_scenes(browser: Browser, address: str) -> None:
    """Each sheet number has its own pair and world, so some mazes first fetch the art of all."""
    pages = {name: browser.new_page() for name in SCENES}
    for name, page in pages.items():
        page.goto(address + SCENES[name])
        page.wait_for_selector("#figures dd")
        for _ in range(WARMING):
            page.evaluate(NEW_MAZE)
    compare("a new one", time_by_turns(pages), "an expert maze")
    for page in pages.values():
        page.close()


def compare_starts(browser: Browser, addresses: dict[str, str]) -> None:
    ours = addresses["this page"]
    with urlopen(ours) as response:
        static = re.findall(r"static-\w+", response.read().decode())[0]
    starts = {"a bare runtime": (ours + "bare", MAZE)}
    starts |= {name: (address, MAZE) for name, address in addresses.items()}
    starts |= {name: (ours + path, sign) for name, (path, sign) in STARTS.items()}
    times: dict[str, list[float]] = {name: [] for name in starts}
    for _ in range(RUNS):
        for name, (address, sign) in starts.items():
            times[name].append(time_to_start(browser, address, sign, static))
    compare("from navigation", times, "a bare runtime")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", help="the address of another release")
    parser.add_argument("--starts", action="store_true", help="time only the first loads")
    arguments = parser.parse_args()
    with browser_and_server() as (browser, ours):
        addresses = {"this page": ours}
        if arguments.other:
            addresses["the other release"] = arguments.other
        compare_starts(browser, addresses)
        if arguments.starts:
            return
        pages = {name: open_expert(browser, address, name) for name, address in addresses.items()}
        pages["tricky"] = browser.new_page()
        pages["tricky"].goto(ours + "#40x56/1/designed")
        pages["tricky"].wait_for_selector("#figures dd")
        times = time_by_turns(pages)
        compare("a new expert maze", times, "the other release")
        times.pop("the other release", None)
        compare("a new expert maze", times, "this page")
        for page in pages.values():
            page.close()
        compare_scenes(browser, ours)


if __name__ == "__main__":
    main()
