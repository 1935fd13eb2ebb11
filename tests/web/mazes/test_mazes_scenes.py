"""Scenes on the mazes page: how they are offered, and all that can be done with one."""

import io
import json
import re

import pypdf
import pytest
from cases import further
from checks import pdf_pages
from clip_art import encoded, portrait
from pages import PHONE, assert_accessible, button, choose, download, expect_maze, field, upload
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from hedgerow import from_recipe, generate

BRIDGED = "9x12/4/scene/weave=1"


def scene(**options):
    return generate(scene=True, sheet=7, **options).recipe


def expect_recipe(page, recipe):
    expect(page).to_have_url(re.compile(f"#{re.escape(recipe)}(&|$)"))
    expect(page.locator("#paper")).not_to_have_attribute("aria-busy", "true")


@pytest.mark.parametrize("language", ["ar", *further("en", "ru")])
def test_a_childs_age_brings_a_scene_and_one_tap_brings_walls(visit, language):
    page = visit(f"?lang={language}#18x26/7", **PHONE)
    expect(page.locator("#genres")).to_be_hidden()
    page.select_option("#ages", "5")
    expect_maze(page, scene(ages=5))
    for name in ("ages", "paper", "genres", "print"):
        expect(page.locator(f"#{name}")).to_be_in_viewport(ratio=1)
    page.wait_for_function(
        "() => [...genres.querySelectorAll('img')].every((it) => it.naturalWidth)"
    )
    assert_accessible(page)
    page.select_option("#ages", "adult")
    expect_recipe(page, generate(ages="adult", sheet=7).recipe)
    page.select_option("#ages", "4")
    page.tap("#genres [value='']")
    page.select_option("#ages", "6")
    expect_maze(page, generate(ages=6, sheet=7).recipe)
    page.reload()
    expect(page.locator("#ages")).to_have_value("6")
    page.select_option("#ages", "3")
    expect_maze(page, generate(ages=3, sheet=7).recipe)


def test_a_theme_or_a_shape_offers_a_scene_in_the_size_of_a_preset(revisit):
    page = revisit("#10x14/7&theme=sea")
    expect(page.locator("#genres img").first).to_have_attribute("src", re.compile("scene/sea.svg"))
    field(page, "Scene").check()
    expect_maze(page, scene(size="easy"))
    size = scene(size="medium").split("/")[0].replace("x", " × ")
    expect(page.locator("#presets [value=medium]")).to_have_text(f"Medium {size} with roads")
    page.fill("#width", "4")
    button(page, "Create maze").click()
    button(page, "Use a larger size").click()
    expect_maze(page, "5x12/7/scene")
    page.click("#presets [value=easy]")
    choose(page, shape="star")
    expect_recipe(page, scene(size="easy", shape="star"))
    field(page, "Walls").check()
    expect_recipe(page, generate(size="easy", shape="star", sheet=7).recipe)


def test_walls_and_roads_each_keep_their_own_choices(visit):
    walls = generate(size="easy", sheet=7, grid="triangle").recipe + "/prim/braid=1/start=farthest"
    page = visit(f"#{walls}&style=rounded&theme=space")
    choose(page)
    field(page, "Scene").check()
    expect_maze(page, scene(size="easy"))
    for name in ("tricky", "method", "braid", "levels", "ends", "styles", "photo"):
        expect(page.locator(f"#{name}")).to_be_hidden()
    choose(page, **{"roads-start": "top", "roads-end": "top", "roads-weave": "1"})
    button(page, "Put the goal opposite the start").click()
    roads = scene(size="easy", start="top", weave=1)
    expect_maze(page, roads)
    field(page, "Walls").check()
    expect_maze(page, walls, style="rounded")
    choose(page, ages="4")
    field(page, "Scene").check()
    expect_maze(page, scene(ages=4, start="top", weave=1))


def test_an_age_sets_no_choice_aside_and_a_photo_waits_for_its_walls(visit):
    page = visit("#10x14/7/hex")
    choose(page, ages="4")
    expect_maze(page, generate(ages=4, grid="hex", sheet=7).recipe)
    choose(page, grid="square")
    upload(page, "A photo in the walls", encoded(portrait()))
    expect_recipe(page, "45x60/7")
    shown = page.inner_html("#paper")
    field(page, "Scene").check()
    expect_maze(page, scene(ages=4))
    field(page, "Walls").check()
    expect_recipe(page, "45x60/7")
    assert page.inner_html("#paper") == shown


@pytest.mark.parametrize("weave", ["", *further("0", "1")])
def test_a_link_brings_back_what_was_chosen_and_not_what_the_age_added(revisit, weave):
    page = revisit(f"#{scene(ages=10, weave=weave or None)}&ages=10")
    expect(page.locator("#ages")).to_have_value("10")
    expect(page.locator("#roads-weave")).to_have_value(weave)
    choose(page, ages="3")
    expect_maze(page, scene(ages=3, weave=weave or None))
    field(page, "Walls").check()
    expect_maze(page, generate(ages=3, sheet=7).recipe)


def test_a_scene_is_found_from_its_foot_and_saved_as_the_library_saves_it(revisit, tmp_path):
    maze, page = from_recipe(BRIDGED), revisit("#5x5/1&theme=food")
    maze.save(tmp_path / "ours.pdf", theme="food")
    lines = pypdf.PdfReader(tmp_path / "ours.pdf").pages[0].extract_text().splitlines()
    choose(page)
    field(page, "Caption or recipe").fill(next(line for line in lines if "9-12-4" in line))
    button(page, "Find sheet").click()
    expect_maze(page, BRIDGED)
    expect(page.locator("#carved")).to_contain_text("landmarks")
    assert download(page, "Download SVG").decode() == maze.to_svg(theme="food")
    assert json.loads(download(page, "Save maze (JSON)"))["recipe"] == BRIDGED
    ours = pdf_pages((tmp_path / "ours.pdf").read_bytes(), 40)
    for one, other in zip(pdf_pages(download(page, "Download PDF"), 40), ours, strict=True):
        assert ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0] < 0.5
    assert len(pdf_pages(page.pdf(format="A4"), 10)) == 2
    field(page, "Number of mazes").fill("2")
    assert len(pdf_pages(download(page, "Download class set"), 10)) == 3
    assert Image.open(io.BytesIO(download(page, "Download maze (PNG)"))).height > 2000


def test_a_scene_comes_after_a_lost_connection_and_names_all_its_art(visit):
    page, asked = visit("#10x14/7"), []
    page.context.on("request", lambda request: asked.append(request))
    page.context.route("**/art/*", lambda route: route.abort())
    choose(page, ages="4")
    expect(page.locator("#notice")).to_contain_text("Check your connection")
    expect(page.locator("#paper")).to_have_class("refused")
    page.context.unroute("**/art/*")
    assert download(page, "Download SVG").decode() == from_recipe(scene(ages=4)).to_svg()
    assert {one.resource_type for one in asked if "/art/" in one.url} == {"fetch"}
