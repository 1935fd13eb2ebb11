"""Calls the engine as it runs in a browser: all of it, with `probe` added to it."""

from pathlib import Path

import probe

from hedgerow.site.bundles import Modules
from hedgerow.site.bytecode import engine_sources

PROBE = Path(probe.__file__).read_text(encoding="utf-8")
_SHARED = Path(__file__).parents[2] / "src/hedgerow/web/shared"
_CALLER = """async (calls) => {
    const base = document.querySelector("link[rel=icon]").href;
    const { Engine } = await import(new URL("source/engine.js", base));
    const engine = new Engine("mazes");
    return JSON.stringify(await Promise.all(JSON.parse(calls).map((call) => engine.call(...call))));
}"""


def call_in_browser(page, server, calls, **added):
    """``calls`` and the result are JSON. A call lists a module, a function and its arguments.

    ``added`` has the sources of further modules for the engine, by their names.
    """
    added = {f"hedgerow/engine/{name}.py": text for name, text in dict(added, probe=PROBE).items()}
    sources = engine_sources() | added
    bundle = Modules(sources).bundle(sources)
    page.context.route("**/engine.json", lambda route: route.fulfill(body=bundle))
    page.context.route(
        "**/source/*.js", lambda route: route.fulfill(path=_SHARED / Path(route.request.url).name)
    )
    page.goto(server)
    return page.evaluate(_CALLER, calls)
