import gc
import os
import shutil
from pathlib import Path

import pytest
from playing import Player
from playwright.sync_api import expect, sync_playwright
from serving import serving

from hedgerow.engine.maze.recipe import Recipe

pytest.register_assert_rewrite("checks", "maze_checks")
BROWSER_TESTS = Path(__file__).parent / "web"
expect.set_options(timeout=20_000)
gc.set_threshold(50_000)  # The engine makes many small objects, and hardly any cycles.

# A name that is not the loopback's own makes the browser treat the page as plain, insecure HTTP.
FLAGS = ["--disable-quic", "--host-resolver-rules=MAP hedgerow.test 127.0.0.1"]


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="also run the cases marked thorough")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        left = [item for item in items if item.get_closest_marker("thorough")]
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=left)
    for item in items:
        is_served = {"chromium", "server", "one_file"} & set(item.fixturenames)
        if is_served or "postgresql" in item.name or item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker("heavy")


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the collector need not go through them."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _finished_recipes_refuse_changes():
    def set_unless_finished(recipe, name, value):
        assert "text" not in vars(recipe), f"{name} was set on a finished recipe"
        vars(recipe)[name] = value

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Recipe, "__setattr__", set_unless_finished)
        yield


@pytest.fixture(scope="session")
def server():
    with serving() as (address, _):
        yield address


@pytest.fixture(scope="session")
def one_file(tmp_path_factory):
    """Under a name that an address has to encode."""
    from checks import call  # Not before its assertions are registered for rewriting.

    path = tmp_path_factory.mktemp("her disk") / "Лабиринты #1 (100%).HTML"
    assert call("site", path).returncode == 0
    return path


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def chromium(playwright):
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    program = os.environ.get("HEDGEROW_CHROMIUM") or program
    with playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
        yield browser


@pytest.fixture
def new_page(chromium):
    """Opens a page in a fresh browser profile. An uncaught error in any page fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(chromium.new_context(**{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def visit(new_page, server):
    """Opens the mazes page, and waits for its first maze."""

    def open_page(rest="", address=server, **options):
        page = new_page(**options)
        page.goto(address + rest)
        expect(page.locator("#paper svg")).to_be_visible()
        return page

    return open_page


@pytest.fixture
def play(new_page, server):
    """Opens the game as a first-time player, and dismisses the lesson."""

    def open_game(rest="", **options):
        return Player(new_page(**{"service_workers": "block"} | options), f"{server}play/{rest}")

    return open_game
