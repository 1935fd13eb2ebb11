"""The page's Picture: the subject, its preview and its art, and finding such a sheet again."""

import json

import pypdf
import pytest
from cases import further
from clip_art import chick, clutter, colouring_page, encoded, on
from pages import PHONE, assert_accessible, button, choose, download, field, upload
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.engine.maze.short_form import abridged

FILE = "Picture or text file"
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
<path d="M12 2 22 21H2z" fill="none" stroke="teal"/></svg>"""


def saved(page):
    return json.loads(download(page, "Save maze (JSON)"))


def find(page, recipe, content):
    field(page, "Caption or recipe").fill(abridged(read_recipe(recipe)))
    button(page, "Find sheet").click()
    expect(page.locator("#lost-outline")).to_be_visible()
    upload(page, "Or the file of its picture", content)


PICTURES = {
    "blue.jpg": lambda: encoded(on(chick(), "royalblue", (1000, 750)), "JPEG"),
    "clear.png": lambda: encoded(chick()),
    "lines.webp": lambda: encoded(colouring_page(10), "WEBP"),
    "lines.svg": lambda: SVG,
}


@pytest.mark.parametrize(
    "name",
    ["blue.jpg", "lines.svg", *further("clear.png", "lines.webp")],
)
def test_the_page_finds_what_the_library_finds(revisit, tmp_path, name):
    page = revisit("#10x14/7", **PHONE)
    choose(page, shape="picture")
    (tmp_path / name).write_bytes(PICTURES[name]())
    field(page, FILE).set_input_files(tmp_path / name)
    maze = saved(page)
    ours = generate(maze["width"], maze["height"], picture=tmp_path / name)
    places = {tuple(place) for place in maze["positions"]}
    assert len(places ^ set(map(ours.position, range(ours.cells)))) < ours.cells / 15
    assert "/picture=" in maze["recipe"]
    expect(page.locator("#paper image.art")).to_have_count(1)
    expect(field(page, "The outline that was found")).to_be_visible()
    assert_accessible(page)

    upload(page, FILE, encoded(clutter()))
    expect(page.locator("#picture-error")).to_contain_text("No clear subject")
    expect(page.locator("#silhouette")).to_be_hidden()
    field(page, "Only the dark parts").check()
    expect(page.locator("#silhouette")).to_be_visible()
    assert "/picture=" in saved(page)["recipe"]
    expect(page.locator("#paper image.art")).to_have_count(0)


def test_a_rectangle_and_an_svg_of_endless_copies_are_told(revisit, tmp_path):
    page = revisit("#10x14/7", **PHONE)
    choose(page, shape="picture")
    card = Image.new("RGB", (300, 200), "white")
    card.paste("teal", (40, 40, 260, 160))
    upload(page, FILE, encoded(card))
    expect(page.get_by_text("gives a rectangle")).to_be_in_viewport(ratio=1)

    def copied(times):
        groups = "".join(f'<g id="{n + 1}">' + f'<use href="#{n}"/>' * 9 + "</g>" for n in times)
        path = tmp_path / f"{len(times)}.svg"
        path.write_bytes(SVG.replace(b"<path", f'{groups}<path id="0"'.encode()))
        return path

    field(page, FILE).set_input_files(copied(range(12)))
    expect(page.locator("#picture-error")).to_contain_text("over 50,000 times")
    field(page, FILE).set_input_files(copied(range(2)))
    assert "/picture=" in saved(page)["recipe"]
    expect(page.locator("#rectangle")).to_be_empty()


def test_the_art_reaches_a_walk_and_a_class_set_but_not_a_link(revisit, visit, tmp_path):
    page = revisit("#10x14/7")
    choose(page, shape="picture")
    upload(page, FILE, encoded(chick()))
    field(page, "Number of mazes").fill("2")
    (tmp_path / "set.pdf").write_bytes(download(page, "Download class set"))
    sheets = pypdf.PdfReader(tmp_path / "set.pdf").pages
    assert [b" Do" in sheet.get_contents().get_data() for sheet in sheets] == [True] * 3
    recipe = saved(page)["recipe"]
    button(page, "Solve on screen").click()
    expect(page.locator("dialog[open] image.art")).to_have_count(1)

    other = visit("#" + recipe)
    choose(other)
    assert saved(other)["passages"] == [list(pair) for pair in from_recipe(recipe).passages]
    other.click("#another")
    assert saved(other)["recipe"].split("/")[2:] == recipe.split("/")[2:]


@pytest.mark.parametrize("way", ["subject", "mask", "dark parts"])
def test_a_sheet_is_found_with_its_picture(revisit, visit, way):
    image = on(chick(), "white")
    ImageDraw.Draw(image).polygon([(250, 200), (480, 250), (300, 380)], "black")
    page = revisit("#10x14/7")
    choose(page, shape="picture")
    field(page, "Only the dark parts").set_checked(way != "subject")
    upload(page, FILE, encoded(image))
    recipe = saved(page)["recipe"].replace("picture=", "mask=" if way == "mask" else "picture=")

    other = visit("#9x9/5")
    choose(other)
    find(other, recipe, encoded(image))
    assert saved(other)["recipe"] == recipe
    expect(other.locator("#paper image.art")).to_have_count(int(way == "subject"))
