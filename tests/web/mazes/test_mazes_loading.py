"""The engine comes in two parts: what a plain maze needs, and then the rest."""

import json
import sys
from importlib import metadata

import pytest
from browser_engine import call_in_browser
from pages import button, choose, download, expect_maze, static_host, upload
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.engine.language import TAGS
from hedgerow.site import bytecode, files

REST = "**/engine_rest.json"


def test_a_plain_maze_needs_only_the_first_part(new_page, server):
    page = new_page()
    page.context.route(REST, lambda route: route.abort())
    page.goto(server + "#9x9/5&title=Friday&name-line=1&ink=black&paper=letter")
    expect(page.locator("#paper")).to_contain_text("Friday")
    expect(page.locator("#figures dd")).to_have_count(8)
    for sheet, language in enumerate(reversed(TAGS), 6):
        page.select_option("#language", language)
        page.fill("#sheet", str(sheet))
        page.click("#presets [value=easy]")
        expect_maze(page, f"10x14/{sheet}")


def test_the_first_part_does_not_grow_unnoticed():
    """Each module delays the first maze. One that it does not need is imported in a function."""
    paths = json.loads(files._engines()["mazes/engine.json"])
    assert len(paths) <= 66, sorted(paths)


def test_the_first_maze_gets_its_solution_and_its_printouts(new_page, server):
    page, held = new_page(), []
    page.context.route("**/engine.json", lambda route: held.append(route))
    page.goto(server)
    recipe = "18x26/" + page.input_value("#sheet")
    page.check("#solved")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect_maze(page, recipe)
    expect(page.locator("#paper .route")).to_have_count(1)
    expect(page.locator("#printout svg")).to_have_count(2)


def test_the_rest_comes_unasked_and_once(new_page, server):
    page, urls = new_page(), []
    page.context.on("request", lambda request: urls.append(request.url))
    with page.context.expect_event("requestfinished", lambda sent: "engine_rest" in sent.url):
        page.goto(server + "#9x9/5")
    page.context.set_offline(True)
    choose(page, algorithm="prim")
    expect_maze(page, "9x9/5/prim")
    assert sum("engine_rest" in url for url in urls) == 1
    assert sum("micropython.wasm" in url for url in urls) == 1


@pytest.mark.parametrize(
    "status",
    [200, 0, 503],
)
def test_a_failed_fetch_is_told_and_tried_again(new_page, server, status):
    page = new_page()
    page.context.route(
        REST, lambda to: to.fulfill(status=status, body="<") if status else to.abort()
    )
    page.goto(server + "#9x9/5")
    expect_maze(page, "9x9/5")
    choose(page)
    upload(page, "Open a saved maze", b"{}")
    expect(page.locator("#notice")).to_contain_text("Check your connection")
    choose(page, algorithm="prim")
    expect(page.locator("#paper")).to_have_class("refused")
    page.context.unroute(REST)
    assert download(page, "Download SVG").decode() == from_recipe("9x9/5/prim").to_svg()


def test_what_is_asked_while_the_rest_is_on_its_way_is_done_in_order(new_page, server):
    page, held = new_page(), []
    page.context.route(REST, lambda route: held.append(route))
    page.goto(server + "#9x9/5")
    expect_maze(page, "9x9/5")
    choose(page, algorithm="prim", braid="1")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect_maze(page, "9x9/5/prim/braid=1")


COUNTER = """
from .core.assets import read_asset

steps = []

def draw():
    steps.append("begun")
    yield ["modules", "art/owl.json"]
    steps.append(len(read_asset("art/owl.json")["box"]))
    steps.append(len(read_asset("art/frog.json")["box"]))  # This one was not named.
    return steps
"""


def test_a_call_runs_once_whatever_it_waits_for(new_page, server):
    calls = json.dumps([["counter", "draw"]])
    answers = call_in_browser(new_page(), server, calls, counter=COUNTER)
    assert json.loads(answers) == [["begun", 4, 4]]


def test_a_name_does_without_its_colours_until_they_can_be_painted(new_page, server):
    page, maze = new_page(), generate(text="Al", size="easy", sheet=3)
    art = '<path class="art"'
    assert art in maze.to_svg()
    for lost in ("**/*.ttf", "**/resvg.wasm"):  # A need of the call's, and then its question.
        page.context.route(lost, lambda route: route.abort())
    page.goto(f"{server}#{maze.recipe}")
    expect(page.locator("#paper")).to_contain_text(f"{maze.width}-{maze.height}-3-")
    for lost, letters in (("**/*.ttf", 0), ("**/resvg.wasm", maze.to_svg().count(art))):
        page.context.unroute(lost)
        assert download(page, "Download SVG").decode().count(art) == letters


def test_a_sheets_pictures_come_side_by_side(new_page, server):
    page, held = new_page(), []
    page.context.route("**/art/*", lambda route: held.append(route))
    with page.context.expect_event("request", lambda sent: sent.url.endswith("carrot.json")):
        page.goto(server + "#9x9/5&pair=rabbit-carrot")
    while len(held) < 2:
        page.wait_for_timeout(20)
    for route in held:
        route.continue_()
    expect(page.locator("#paper")).to_contain_text("Help the rabbit")


def test_the_page_runs_from_source_where_there_is_no_compiler(visit, tmp_path, monkeypatch):
    def missing(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(bytecode.metadata, "version", missing)
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr(bytecode, "_STORE", tmp_path / "none.json")
    monkeypatch.setattr(files, "_engines", files._engines.__wrapped__)
    files.write_site(tmp_path)
    monkeypatch.undo()
    (bundle,) = tmp_path.glob("static-*/mazes/engine.json")
    assert b'.mpy"' not in bundle.read_bytes()
    with static_host(tmp_path) as port:
        page = visit("#9x9/5/hex", address=f"http://127.0.0.1:{port}/")
        expect_maze(page, "9x9/5/hex")
        expect(button(page, "Print maze and solution")).to_be_enabled()
