"""Calls the engine as it runs in a browser, with `probe` added to it."""

from pathlib import Path

import probe

PROBE = Path(probe.__file__).read_text(encoding="utf-8")
_CALLER = """async (calls) => {
    const base = document.querySelector("link[rel=icon]").href;
    const { Engine } = await import(new URL("shared/engine.js", base));
    const engine = new Engine(new URL("shared/worker.js", base));
    return JSON.stringify(await Promise.all(JSON.parse(calls).map((call) => engine.call(...call))));
}"""


def call_in_browser(page, server, calls):
    """``calls`` and the result are JSON. A call lists a module, a function and its arguments."""
    added = {"hedgerow/engine/probe.py": PROBE}
    page.context.route("**/engine.json", lambda to: to.fulfill(json=to.fetch().json() | added))
    page.goto(server)
    return page.evaluate(_CALLER, calls)
