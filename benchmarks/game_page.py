"""The game in the browser: how soon a turn shows and is lit, and how long a deal takes."""

from harness import browser_and_server, report

TURN = """(cell) => new Promise((resolve) => {
    const target = document.querySelector(`#board [data-cell="${cell}"]`);
    const start = performance.now();
    let turning;
    requestAnimationFrame(() => turning = target.firstElementChild.getAnimations().length > 0);
    const watch = new MutationObserver(() => {
        watch.disconnect();
        const answered = performance.now() - start;
        // A task queued from a frame's callback runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(() => {
            resolve([turning, answered, performance.now() - start]);
        }));
    });
    watch.observe(target, { attributeFilter: ["aria-label"] });
    target.click();
})"""

DEAL = """(name) => new Promise((resolve) => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    const beat = setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }, 4);
    const watch = new MutationObserver(() => {
        watch.disconnect();
        clearInterval(beat);
        const finish = () => resolve([performance.now() - start, longest]);
        requestAnimationFrame(() => setTimeout(finish));
    });
    watch.observe(document.querySelector("#board"), { childList: true });
    location.hash = name;
})"""


def main() -> None:
    with browser_and_server() as (browser, address):
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(address + "play/")
        page.click("#lesson .primary")
        kinds = ["7x7/{}", "7x7/{}/hard", "3x5/{}/hard", "25x25w/{}/easy", "25x25/{}/hard"]
        kinds += ["7x7hex/{}", "13x13/{}/owl", "25x25hex/{}"]
        for kind in [*kinds, "25x25/{}"]:
            runs = []
            for number in range(1, 22):
                runs.append(page.evaluate(DEAL, kind.format(number)))
                page.wait_for_timeout(200)
            report(f"deal {kind.format('N')}", [run[0] for run in runs])
            report("  longest stall of the page meanwhile", [run[1] for run in runs])

        turns = []
        for lantern in page.locator("#board .cell:has(.lantern)").all()[:41]:
            cell = lantern.get_attribute("data-cell")
            turns.append(page.evaluate(TURN, cell))
            page.wait_for_timeout(250)
        print(
            f"25x25 turns that start in the next frame: {sum(t[0] for t in turns)} of {len(turns)}"
        )
        report("25x25, lighting set", [turn[1] for turn in turns])
        report("25x25, lighting painted", [turn[2] for turn in turns])


if __name__ == "__main__":
    main()
