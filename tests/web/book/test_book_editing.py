"""The book page's list of mazes, its chapters, and her own files."""

import io
import json
import re
from pathlib import Path

import pypdf
import pytest
from book_checks import Book
from book_page import BOOK, SMALL, address, listed, open_book, saved_spec, settled, unfolded
from clip_art import encoded
from fontTools.ttLib import TTFont
from pages import button, download, field, upload
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import hedgerow
from hedgerow.output.vendor import vendor_file

MAZES = [{"recipe": f"5x6/{number}"} for number in range(1, 21)]
LISTED = {"version": 2, "sheet": 7, "theme": "space", "ages": "5", "mazes": MAZES}
LISTED["fitted"] = [8.5, 11, 1, 4]
FONT = "A font for the whole book (.ttf or .otf)"


@pytest.fixture
def shelf(new_page, server):
    return lambda spec: open_book(new_page, server, address(**spec))


def numbers(spec):
    return [int(maze["recipe"].split("/")[1]) for maze in listed(spec)]


def picture(name, side):
    image = Image.new("RGB", (side, side), "white")
    ImageDraw.Draw(image).ellipse([side // 9, side // 5, side * 8 // 9, side * 4 // 5], "teal")
    return {"name": name, "mimeType": "image/png", "buffer": encoded(image)}


def test_she_moves_removes_and_adds_mazes_by_keyboard(shelf):
    page = shelf(LISTED)
    settled(page)
    page.fill("#place", "3")

    def arrange(number, name, typed):
        button(page, f"Move or remove maze {number}, or add one after it").press("Enter")
        page.fill(name, typed)
        page.press(name, "Enter")

    arrange(2, "#destination", "99")
    expect(page.locator("#destination-error")).to_contain_text("from 1 to 20")
    page.fill("#destination", "5")
    page.press("#destination", "Enter")
    arrange(5, "#link", "https://hedgerow.test/#nonsense")
    for link, words in [("", "No maze"), ("#90x120/1", "too fine"), ("#5x6/9", "as number 9")]:
        page.fill("#link", link)
        page.press("#link", "Enter")
        expect(page.locator("#link-error")).to_contain_text(words)
    page.fill(
        "#link", "https://hedgerow.test/#6x6/77&theme=animals&pair=rabbit-carrot&line=Go+%3Cb%3E"
    )
    page.press("#link", "Enter")
    expect(page.locator("#count")).to_have_value("21")
    settled(page)
    button(page, "Turn the page").press("Enter")
    button(page, "Move or remove maze 7, or add one after it").press("Enter")
    button(page, "Remove this maze").press("Enter")
    spec = saved_spec(page)
    assert numbers(spec) == [1, 3, 4, 5, 2, 77, *range(7, 21)]
    assert listed(spec)[5] == {"recipe": "6x6/77", "pair": "rabbit-carrot", "line": "Go <b>"}
    page.reload()
    unfolded(page)
    for _ in range(3):
        button(page, "Undo").click()
    assert listed(saved_spec(page)) == MAZES


def test_an_edit_of_one_chapter_leaves_the_others_their_mazes(shelf):
    page = shelf(LISTED)
    button(page, "Add a chapter").click()
    expect(page.locator("#chapter-2-title")).to_be_focused()
    page.fill("#chapter-2-title", "Sums")
    page.fill("#chapter-2-count", "none")
    expect(page.locator("#chapter-2-count-error")).to_contain_text("from 1 to 3000")
    page.fill("#chapter-2-count", "2")
    page.select_option("#chapter-2-task", "add:10")
    page.select_option("#chapter-2-theme", "sea")
    page.select_option("#chapter-2-oldest", "7")
    page.click("#chapter-2-up")
    expect(page.locator("#chapter-1-title")).to_have_value("Sums")
    sums, rest = saved_spec(page)["chapter"]
    assert ["task=add" in maze["recipe"] for maze in sums.pop("mazes")] == [True, True]
    assert sums == {"title": "Sums", "task": "add:10", "theme": "sea", "ages": "7"}
    assert rest == {"mazes": MAZES}
    for left in (1, 0):
        page.click("#chapter-1-remove")
        expect(page.locator("#chapter-list fieldset")).to_have_count(left)
    assert saved_spec(page) == LISTED


def test_a_workbook_takes_one_click(new_page, server):
    page = new_page()
    page.goto(f"{server}book/{address(**SMALL | {'title': 'Space Mazes'})}")
    expect(field(page, "Title")).to_have_value("Space Mazes")
    page.get_by_role("radio", name="Times tables").check()
    shown = [("Title", "Times Table Mazes"), ("From age", "7"), ("To age", "9")]
    for name, value in shown:
        expect(page.get_by_label(name, exact=True).first).to_have_value(value)
    expect(page).to_have_url(re.compile("times%3A2-12"))
    expect(page.locator("#tasks")).to_be_hidden()
    page.get_by_role("radio", name="Just mazes").check()
    expect(field(page, "Title")).to_have_value("Space Mazes")
    expect(page.locator("#oldest")).to_have_value("3")


def test_an_address_of_version_1_has_its_old_mazes(shelf, tmp_path):
    old = {"theme": "space", "ages": "3", "count": 16, "sheet": 4821, "swaps": [2]}
    (tmp_path / "old.toml").write_text("\n".join(f"{k} = {v!r}" for k, v in old.items()))
    recipes = [maze.recipe for maze in hedgerow.book(tmp_path / "old.toml").mazes]
    assert recipes != [maze.recipe for maze in hedgerow.book(**old).mazes]
    spec = saved_spec(shelf(old))
    assert (spec["version"], [maze["recipe"] for maze in listed(spec)]) == (2, recipes)


def test_her_font_and_pictures_are_checked_used_and_asked_for_elsewhere(shelf, tmp_path):
    page = shelf(
        {"version": 2, "sheet": 7, "theme": "space", "ages": "7", "pack": "a4", "count": 2}
    )
    whole, locked = vendor_file("Lora_500Medium.ttf").read_bytes(), io.BytesIO()
    font = TTFont(io.BytesIO(whole))
    font["OS/2"].fsType = 2
    font.save(locked)
    for content, words in [(whole[:-9000], "a whole .ttf"), (locked.getvalue(), "licence")]:
        upload(page, FONT, content, "hers.ttf")
        expect(page.locator("#font-error")).to_contain_text(words)
    upload(page, FONT, whole, "hers.ttf")
    field(page, "Title").fill("Our متاهة")
    expect(page.locator("#title-error")).to_contain_text("Your font lacks", timeout=60_000)
    field(page, "Title").fill("Ours")
    files = [picture("10.png", 3000), picture("9.png", 300)]
    page.set_input_files("#pictures", files)
    expect(page.locator("#no-pictures")).to_be_visible(timeout=60_000)
    page.set_input_files("#hero", picture("me.png", 200))
    expect(page).to_have_url(re.compile("me.png"))
    page.reload()
    unfolded(page)
    sheets = pypdf.PdfReader(io.BytesIO(download(page, BOOK))).pages
    assert all(
        "Lora-Own" in one.get_object()["/BaseFont"]
        for one in sheets[0]["/Resources"]["/Font"].values()
    )
    assert [one.get_contents().get_data().count(b" Do ") for one in sheets[:2]] == [2, 2]
    expect(page.locator("#coarse")).to_contain_text(re.compile(r": .9\.png \(\d+ dpi\).\.$"))
    toml = download(page, "Save the spec (TOML)")
    assert [maze["picture"] for maze in listed(saved_spec(page))] == ["9.png", "10.png"]

    (tmp_path / "pictures").mkdir()
    for one in files:
        (tmp_path / "pictures" / one["name"]).write_bytes(one["buffer"])
    for name, content in [("hers.ttf", whole), ("me.png", files[1]["buffer"]), ("a.toml", toml)]:
        (tmp_path / name).write_bytes(content)
    rows = Book(tmp_path, tmp_path / "a.toml").rows
    assert [row["recipe"] for row in rows] == [one["recipe"] for one in listed(saved_spec(page))]

    elsewhere = shelf(LISTED)
    upload(elsewhere, "Open a spec", toml)
    for key, names in [("font", "hers.ttf"), ("hero", "me.png"), ("pictures", "9.png.*10.png")]:
        expect(elsewhere.locator(f"#{key}-error")).to_contain_text(re.compile(names))
    elsewhere.set_input_files("#pictures", files)
    expect(elsewhere.locator("#pictures-error")).to_be_empty(timeout=60_000)
    assert download(elsewhere, "Save the spec (TOML)") == toml


def test_a_released_address_opens_with_its_mazes(new_page, server):
    sample = json.loads((Path(__file__).parents[2] / "released/book-address-2.json").read_bytes())
    assert "recipe" not in sample["address"], "the list is deflated"
    page = open_book(new_page, server, sample["address"].replace("4821", "7"))  # No planner's list.
    assert listed(saved_spec(page)) == sample["mazes"]
