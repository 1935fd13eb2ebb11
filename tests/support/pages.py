"""Helpers for the browser tests."""

import functools
import re
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from hedgerow import from_recipe

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


@contextmanager
def static_host(folder):
    """Someone else's web server, on a free port of the loopback interface."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host.server_port
        finally:
            host.shutdown()


def field(page, name):
    return page.get_by_label(name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, **choices):
    """Unfolds every part of the mazes page, and makes some choices."""
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
    for name, value in choices.items():
        if name in ("shape", "grid", "style"):
            page.check(f"[name={name}][value={value}]")
        else:
            page.select_option(f"#{name}", value)


def upload(page, label, content, name="file"):
    field(page, label).set_input_files({"name": name, "mimeType": "", "buffer": content})


def download(page, name):
    with page.expect_download() as event:
        button(page, name).click()
    return Path(event.value.path()).read_bytes()


def expect_maze(page, recipe, **look):
    """The page shows the very lines that the library draws."""
    svg = from_recipe(recipe).to_svg(**look)
    role, lines = re.search(r'class="(walls|corridor)".* d="(.*)"', svg).groups()
    expect(page.locator(f"#paper .{role}").first).to_have_attribute("d", lines)


def assert_accessible(page):
    """No finding of axe-core at any level, and nothing wider than the screen."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run().then((result) => result.violations)")
    assert [(rule["id"], [node["target"] for node in rule["nodes"]]) for rule in found] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
