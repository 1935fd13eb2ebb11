"""A sheet comes back from paper, a link or a file, and the browser prints what the PDF holds."""

import io
import json
import re
from pathlib import Path

import pypdfium2
import pytest
from cases import further
from clip_art import chick, encoded
from codes import codes_in
from pages import PHONE, assert_accessible, button, choose, download, expect_maze, field, upload
from PIL import ImageOps
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.engine.language import Language

PRINT = "Print maze and solution"


def recipe_of(page):
    """That of the maze which a download has, once all that was asked for is done."""
    return json.loads(download(page, "Save maze (JSON)"))["recipe"]


def lines_of(page):
    """All that is drawn on the sheet but the art, with its place."""
    recipe_of(page)
    return page.locator("#paper svg").evaluate(
        """(svg) => [svg.getAttribute("viewBox"), ...[...svg.querySelectorAll(".walls, .qr")]
            .map((path) => path.getAttribute("transform") + path.getAttribute("d"))]"""
    )


def pick(page, name, image):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": encoded(image)})


def find(page, text):
    field(page, "Caption or recipe").fill(text)
    button(page, "Find sheet").click()


def test_a_picture_comes_back_by_every_way_and_is_told_from_another(visit):
    page = visit("#10x14/7", **PHONE)
    art, asking = page.locator("#paper image.art"), page.locator("#art")
    pick(page, "My picture", chick())
    expect(art).to_have_count(1)
    expect(asking).to_be_hidden()
    choose(page)
    recipe, saved = recipe_of(page), download(page, "Save maze (JSON)")
    lines, link = lines_of(page), page.url
    code, _ = codes_in(download(page, "Download PDF"))
    caption = " ".join(page.locator("#paper text").all_text_contents())
    assert "/rim=" in code

    come_back = {
        "link": lambda: page.goto(link),
        "code": lambda: find(page, code),
        "file": lambda: upload(page, "Open a saved maze", saved),
        "cells": lambda: find(page, code.split("/rim=")[0]),
    }
    for way in come_back.values():
        page.goto(link.split("#")[0])
        choose(page)
        way()
        expect(asking).to_be_visible()
        expect(asking).to_contain_text("was made from a picture")
        expect(art).to_have_count(0)
        if "/rim=" in page.url:
            assert lines_of(page) == lines
        pick(page, "Choose its picture", chick())
        expect(art).to_have_count(1)
        expect(asking).to_be_hidden()
        assert (recipe_of(page), lines_of(page)) == (recipe, lines)

    page.goto(link.split("#")[0])
    choose(page)
    find(page, caption)  # It has only check digits.
    expect(page.locator("#lost-outline")).to_be_visible()
    upload(page, "Or the file of its picture", encoded(chick()))
    expect(art).to_have_count(1)
    assert (recipe_of(page), lines_of(page)) == (recipe, lines)

    page.reload()
    pick(page, "My picture", ImageOps.mirror(chick()))
    expect(asking).to_contain_text("another outline")
    expect(asking).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    choose(page)
    assert recipe_of(page) == recipe
    expect(art).to_have_count(0)
    button(page, "Make a new maze from it").click()
    expect(art).to_have_count(1)
    assert recipe_of(page) != recipe


def test_create_maze_keeps_the_sheet_that_was_found(revisit):
    page = revisit("#9x9/5")
    choose(page)
    for recipe in (
        "10x14/470733/designed",
        "9x9/5/rooms=2/prune=0.5",
        "5rings/7/levels=2",
        generate(text="نور", start="top-left", width=14, height=8, sheet=3).recipe,
        generate(text="Al", lines=1, width=8, height=6, sheet=3).recipe,
    ):
        find(page, recipe)
        expect(page.locator("#next")).to_contain_text("the sheet that you found")
        expect_maze(page, recipe)
        button(page, "Create maze").click()
        assert recipe_of(page) == recipe
        button(page, "Another maze").click()
        size, sheet, *kind = recipe_of(page).split("/")
        assert "/".join([size, recipe.split("/")[1], *kind]) == recipe
        assert len(sheet) == 6

    find(page, "12 12 470733 elefant")
    expect(page.locator("#caption-error")).to_contain_text("“elefant” is no part")
    find(page, "12 12 470733 elephant")
    expect_maze(page, "12x12/470733/shape=elephant")


def test_names_that_the_browser_drew_for_release_1_1_0_are_found(revisit):
    page = revisit("#9x9/5")
    choose(page)
    path = Path(__file__).parents[2] / "released" / "page-names.json"
    for sheet in json.loads(path.read_text(encoding="utf-8")):
        find(page, sheet["caption"])
        assert recipe_of(page) == sheet["recipe"]


def test_on_a_phone_print_either_prints_or_shows_what_is_in_its_way(visit):
    page = visit("#9x9/5", **PHONE)
    page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes'; }")
    with page.expect_file_chooser():
        button(page, "My picture").click()  # And no file is chosen.
    button(page, PRINT).click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")

    for shape in ("picture", "word"):
        choose(page, shape=shape)
        expect(page.locator(f"#{shape}-error")).not_to_be_empty()
        page.get_by_text("Shapes, names and more").click()
        page.evaluate("scrollTo(0, 0)")
        button(page, PRINT).click()
        expect(page.locator(f"#{shape}-error")).to_be_in_viewport(ratio=1)
        expect(page.locator(f"#{shape}")).to_be_focused()
        preview = page.locator(".preview").bounding_box()  # It stays on screen, over the form.
        assert page.locator(f"#{shape}").bounding_box()["y"] >= preview["y"] + preview["height"]


def pages_of(data):
    return list(pypdfium2.PdfDocument(io.BytesIO(data)))


def ink_of(page):
    """The shorter and the longer side of all that is printed, in points."""
    image = page.render(scale=1).to_pil().convert("L")
    left, top, right, bottom = ImageOps.invert(image).point(lambda ink: ink > 60 and 255).getbbox()
    return sorted([right - left, bottom - top])


@pytest.mark.parametrize(
    "link",
    ["30x8/5&theme=space&title=Wide", *further("18x26/5&theme=sea")],
)
def test_print_is_as_large_as_the_pdf(revisit, link):
    page = revisit("#" + link)
    choose(page)
    for paper in ("A4", "Letter"):
        page.select_option("#paper-size", paper.lower())
        saved = pages_of(download(page, "Download PDF"))
        printed = pages_of(page.pdf(format=paper))
        assert len(printed) == 2
        assert ink_of(printed[0]) == pytest.approx(ink_of(saved[0]), abs=3)
    assert len(pages_of(page.pdf(format="A4"))) == 2


def test_the_browsers_print_never_gives_the_old_maze(revisit):
    page = revisit("#9x9/5")

    def printed():
        return " ".join(one.get_textpage().get_text_range() for one in pages_of(page.pdf()))

    page.fill("#width", "12")
    assert re.search("Width 12|was not ready", printed())
    expect_maze(page, "12x9/5")
    assert "Width 12" in printed()

    page.fill("#height", "99")
    assert "was not ready" in printed()
    expect(page.locator("#height-error")).not_to_be_empty()
    assert "was not ready" in printed()

    page.fill("#height", "7")
    page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes'; }")
    page.keyboard.press("Control+p")
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    assert "Width 12 · Height 7" in printed()


def test_what_the_browser_prints_is_found_again_in_each_language(revisit):
    recipe = "9x9/5/hex/braid=0.3"
    page = revisit(f"#{recipe}&title=Class+3")
    for language in ("ar", "ru", "en"):
        page.select_option("#language", language)
        expect(page.locator("#paper")).to_contain_text(Language(language).say("start"))
        for printed in pages_of(page.pdf()):
            assert from_recipe(printed.get_textpage().get_text_range()).recipe == recipe


def test_a_long_name_lies_behind_an_easy_maze_and_is_found_from_its_foot(revisit):
    page = revisit("#18x26/3")
    choose(page, shape="word")
    page.fill("#word", "Charlotte")
    expect(page).to_have_url(re.compile("/mask="))
    easy = page.locator("#presets [value=easy]")
    easy.click()
    expect(page).to_have_url(re.compile("/lines=1/"))
    expect(easy).to_have_attribute("aria-pressed", "true")
    recipe, foot = recipe_of(page), page.locator("#paper text").last.text_content()
    assert recipe == generate(text="Charlotte", size="easy", sheet=recipe.split("/")[1]).recipe
    find(page, "9-9-5")
    expect_maze(page, "9x9/5")
    find(page, foot)
    expect_maze(page, recipe)
