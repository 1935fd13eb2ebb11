"""The mazes page against a page that only starts the runtime in a worker. Caches start cold."""

import re
from statistics import median

from harness import browser_and_server, report
from playwright.sync_api import Browser, Response

RUNS = 11

NOTE_FIRST_MAZE = """new MutationObserver(() => {
    if (document.querySelector("#paper svg")) window.done ??= performance.now();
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


def time_to_start(browser: Browser, address: str, static: str) -> float:
    with browser.new_context() as context:
        # Both pages run under the same routes, so both pay the same for interception.
        worker = BARE_WORKER % static
        context.route("**/bare", lambda r: r.fulfill(body=BARE_PAGE, content_type="text/html"))
        context.route(
            "**/bare.js", lambda r: r.fulfill(body=worker, content_type="text/javascript")
        )
        page = context.new_page()
        page.add_init_script(NOTE_FIRST_MAZE)
        page.goto(address)
        while (done := page.evaluate("window.done")) is None:
            page.wait_for_timeout(100)
        return float(done)


def main() -> None:
    with browser_and_server() as (browser, address):
        page = browser.new_page()
        responses: list[Response] = []
        page.context.on("response", lambda response: responses.append(response))
        page.goto(address + "#40x56/1")
        page.wait_for_selector("#paper svg")
        size = sum(int(response.headers["content-length"]) for response in responses)
        print(f"first load: {size / 1000:.0f} kB gzipped in {len(responses)} requests")
        report("a new expert maze", [page.evaluate(NEW_MAZE) for _ in range(RUNS)])
        static = re.findall(r"static-\w+", page.content())[0]
        page.close()

        ours, bare = [], []
        for _ in range(RUNS):
            ours.append(time_to_start(browser, address, static))
            bare.append(time_to_start(browser, address + "bare", static))
        report("navigation to the first maze", ours)
        report("navigation to a bare runtime", bare)
        print(f"ratio: {median(ours) / median(bare):.1f}")


if __name__ == "__main__":
    main()
