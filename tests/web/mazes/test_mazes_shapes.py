"""The shapes that have art, in the page and in the site."""

import json
import re

from net_levels import LEVELS
from pages import button, expect_maze, field
from playwright.sync_api import expect

from hedgerow.engine.grids.outlines.catalogue import ENTRIES
from hedgerow.engine.language import TAGS
from hedgerow.site.files import site_files


def test_a_link_fetches_one_picture_and_outlasts_another_maze(new_page, server):
    page, asked = new_page(), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(server + "#12x12/4821/shape=t-rex")
    expect_maze(page, "12x12/4821/shape=t-rex")
    button(page, "Another maze").click()
    expect(field(page, "Sheet number")).not_to_have_value("4821")
    expect_maze(page, f"12x12/{field(page, 'Sheet number').input_value()}/shape=t-rex")
    assert [url.split("/art/")[1] for url in asked if "/art/" in url] == ["t-rex.json"]


def test_a_picture_that_did_not_come_is_asked_for_again(visit):
    page = visit("#10x14/7")
    page.context.route("**/art/*", lambda route: route.abort())
    page.evaluate("location.hash = '12x12/7/shape=owl'")
    expect(page.locator("#notice")).to_contain_text("Check your connection")
    page.context.unroute("**/art/*")
    page.evaluate("location.hash = '12x12/8/shape=owl'")
    expect_maze(page, "12x12/8/shape=owl")


def test_the_site_has_the_gallerys_files_and_the_game_keeps_only_its_journeys():
    everything = site_files()
    files = {name.split("/", 1)[-1]: content for name, content in everything.items()}
    for tag in TAGS:
        groups = json.loads(files[f"mazes/shapes/{tag}.json"])
        assert [shape["name"] for group in groups for shape in group["shapes"]] == list(ENTRIES)
    for name, entry in ENTRIES.items():
        assert f"mazes/tiles/shape/{name}.svg" in files
        assert not entry.icon or f"vendor/art/{entry.icon}.json" in files
    kept = re.findall(r"/art/([\w-]+)\.json", everything["play/service-worker.js"].decode())
    shapes = {name.split("/")[-1] for name, _ in LEVELS} & set(ENTRIES)
    assert set(kept) == {ENTRIES[name].icon for name in shapes if ENTRIES[name].icon}
    assert b"elephant" not in files["mazes/engine.json"].replace(b"heart, elephant", b"")
