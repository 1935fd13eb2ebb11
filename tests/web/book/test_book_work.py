"""Whole journeys on the book page, on which nothing of her work may be lost."""

import functools
import io
import re
from pathlib import Path

import pypdf
import pytest
from book_page import (
    BOOK,
    COVER,
    SMALL,
    address,
    listed,
    open_book,
    saved_spec,
    settled,
    turn_to_second_maze,
    unfolded,
)
from cases import further
from clip_art import encoded
from pages import PHONE, button, download, field, upload
from PIL import Image, ImageCms
from playwright.sync_api import expect

import hedgerow

PICTURE = "Your own picture for the front"
FITTING = [{"recipe": f"{'5x6' if n < 15 else '17x21'}/{n}"} for n in range(1, 17)]
PROFILES = Path("/usr/share/color/icc/ghostscript")


@pytest.fixture
def shelf(new_page, server):
    return functools.partial(open_book, new_page, server)


def front_picture(page):
    """As the downloaded cover has it."""
    (image,) = pypdf.PdfReader(io.BytesIO(download(page, COVER))).pages[0].images
    return image.image


def test_swaps_and_words_outlast_edits_reloads_and_other_pages(shelf, new_page):
    page = shelf()
    first = listed(saved_spec(page))
    turn_to_second_maze(page)
    button(page, "Swap maze 2").click()
    field(page, "Subtitle").fill("For Ada")
    field(page, "Text on the back").fill("One.\nTwo.")
    field(page, "Paper and ink").select_option("cream")
    work = saved_spec(page)
    assert (work["stock"], work["blurb"]) == ("cream", "One.\nTwo.")
    assert [at for at, maze in enumerate(listed(work)) if maze != first[at]] == [1]

    for typed in ("16x", "", "15", "19"):
        field(page, "Number of mazes").fill(typed)
        settled(page)
    longer = listed(saved_spec(page))
    assert ([maze for maze in longer if maze in listed(work)], len(longer)) == (listed(work), 19)
    field(page, "Number of mazes").fill("16")
    for name in ("Leave the back of each maze empty", "Pages in colour"):
        field(page, name).check()
        field(page, name).uncheck()
    field(page, "For adults").check()
    button(page, "Undo").click()
    button(page, "Pages to print at home").click()
    field(page, "Title").fill("Week 3")
    page.reload()
    page.click("#mazes")
    page.click("#book")
    expect(field(page, "Title")).to_have_value("Week 3")

    bookmark = new_page()
    bookmark.goto(page.url)
    for tab in (page, bookmark):
        button(tab, "A book to publish").click()
        unfolded(tab)
        assert saved_spec(tab) == work


def test_undo_and_redo_by_button_and_by_keyboard(shelf):
    page = shelf()
    expect(button(page, "Undo")).to_be_disabled()
    turn_to_second_maze(page)
    before = page.inner_html("#spread")
    button(page, "Swap maze 2").click()
    settled(page)
    assert page.inner_html("#spread") != before
    blurb = field(page, "Text on the back")
    blurb.press_sequentially("Her words")
    blurb.press("Control+a")
    blurb.press("x")
    blurb.press("Control+z")
    expect(blurb).to_have_value("Her words")
    blurb.press("Control+Shift+z")
    expect(blurb).to_have_value("x")
    button(page, "Start a new book").click()
    page.goto(page.url.split("#")[0] + "#%7B%22theme%22%3A%22spa")
    expect(page.locator("#said")).to_contain_text("cut short")
    page.reload()
    for _ in range(2):
        button(page, "Undo").click()
    expect(blurb).to_have_value("Her words")
    while button(page, "Undo").is_enabled():
        button(page, "Undo").click()
    expect(page.locator("#said")).to_have_text("Undone: Swap maze 2")
    settled(page)
    assert page.inner_html("#spread") == before


def test_it_says_which_mazes_no_longer_fit_and_brings_them_back(shelf, new_page):
    page = shelf(address(**SMALL | {"theme": "plain", "ages": "5-6", "mazes": FITTING}), **PHONE)
    field(page, "Size of the book").select_option("8x10")
    assert listed(saved_spec(page)) == FITTING
    expect(page.locator("#unfit")).to_be_hidden()
    field(page, "Size of the book").select_option("5.83x8.27")
    field(page, "Author").fill("Typed meanwhile")
    expect(page.locator("#unfit")).to_be_in_viewport(ratio=1, timeout=120_000)
    expect(page.locator("#unfit-text")).to_contain_text(re.compile(r"15–16.? \(2 in all"))
    small = listed(saved_spec(page))
    assert [one == old for one, old in zip(small, FITTING, strict=True)] == [True] * 14 + [
        False
    ] * 2

    elsewhere = new_page()
    elsewhere.goto(page.url)
    unfolded(elsewhere)
    field(elsewhere, "Size of the book").select_option("8.5x11")
    kept = saved_spec(elsewhere)
    assert (kept["author"], listed(kept)) == ("Typed meanwhile", FITTING)


def test_an_edit_during_a_download_is_in_both_files(shelf):
    page, files = shelf(), []
    page.on("download", lambda file: files.append(file))
    button(page, BOOK).click()
    button(page, COVER).click()
    field(page, "Number of mazes").fill("18")
    expect(page.locator("#working")).to_be_hidden(timeout=240_000)
    while len(files) < 2:
        page.wait_for_event("download")
    interior, cover = [pypdf.PdfReader(file.path()).pages for file in files]
    assert len(interior) == hedgerow.book(**SMALL | {"count": 18}).pages
    assert cover[0].mediabox.width / 72 == pytest.approx(17.25 + len(interior) * 0.002252, abs=1e-3)
    expect(page.locator("#outdated")).to_be_empty()
    field(page, "Text on the back").fill("New")
    expect(page.locator("#outdated")).to_contain_text("Download the cover again")
    field(page, "Number of mazes").fill("20")
    expect(page.locator("#outdated")).to_contain_text("Download both again")
    expect(page.locator("#progress")).to_be_empty()


def test_a_file_that_was_begun_unasked_is_of_the_book_as_it_is(shelf, tmp_path):
    """So many mazes are chosen by several engines, and the second file reuses their drawings."""
    page, keys = shelf(address(**SMALL | {"count": 20})), SMALL | {"count": 20}
    expect(page.locator("#where")).to_contain_text("a sample page", timeout=120_000)
    download(page, BOOK)
    assert [maze["recipe"] for maze in listed(saved_spec(page))] == [
        maze.recipe for maze in hedgerow.book(**keys).mazes
    ]
    turn_to_second_maze(page)
    button(page, "Swap maze 2").click()
    settled(page)
    page.wait_for_timeout(1500)
    field(page, "Title").fill("Later")
    ours = pypdf.PdfReader(io.BytesIO(download(page, BOOK)))
    (tmp_path / "book.toml").write_bytes(download(page, "Save the spec (TOML)"))
    hedgerow.book(tmp_path / "book.toml").save(tmp_path / "book.pdf")
    assert ours.metadata.title == "Later"
    for one, other in zip(ours.pages, pypdf.PdfReader(tmp_path / "book.pdf").pages, strict=True):
        assert one.extract_text() == other.extract_text()
        assert one.get_contents().get_data().count(b" m ") == (
            other.get_contents().get_data().count(b" m ")
        )


def test_the_book_has_its_own_language(shelf):
    page = shelf(address(**SMALL | {"title": "Space Mazes"}))
    page.select_option("#page-language", "ar")
    settled(page)
    expect(page.locator("#spread")).to_have_attribute("dir", "ltr")
    expect(page.locator("#title")).to_have_value("Space Mazes")
    page.click("#translate")
    page.select_option("#page-language", "en")
    settled(page)
    expect(page.locator("#title")).to_have_value("متاهات الفضاء")
    expect(page.locator("#facts")).to_contain_text("bound on the right")


def test_each_error_is_at_its_field_and_in_view_on_a_phone(shelf):
    page = shelf(**PHONE)
    for key, typed, words in [
        ("count", "lots", "from 1 to 3000"),
        ("sheet", "0", "sheet number from 1"),
        ("isbn", "12345", "do not add up"),
        ("author", "a " * 60, "Keep to 80 characters"),
        ("blurb", "W" * 300, "does not fit"),
    ]:
        error = page.locator(f"#{key}-error")
        page.fill(f"#{key}", typed)
        expect(error).to_contain_text(words, timeout=60_000)
        expect(error).to_be_in_viewport(ratio=0.9)
        assert error.bounding_box()["y"] < page.locator("#steps").bounding_box()["y"]
        expect(page.locator(f"#{key}")).to_have_value(typed)
        if key == "isbn":
            page.get_by_text("Printing and more").click()
            button(page, BOOK).click()
            expect(error).to_be_in_viewport(ratio=0.9, timeout=60_000)
        button(page, "Undo").click()
        expect(error).to_be_empty(timeout=60_000)
    field(page, "Size of the book").select_option("9x7")
    button(page, "Set the size to 8.5x7 in").wait_for()
    field(page, "Size of the book").select_option("8x10")
    field(page, "Number of mazes").fill("20")
    field(page, "ISBN").scroll_into_view_if_needed()
    field(page, "Printer").select_option("lulu")
    expect(page.locator("#trim-error")).to_contain_text("Lulu does not print", timeout=60_000)
    expect(page.locator("#trim-error")).to_be_in_viewport(ratio=0.9)


def test_a_front_picture_and_its_warning_stay(shelf, new_page):
    page = shelf()
    upload(page, PICTURE, encoded(Image.new("RGB", (600, 800), "crimson")), "good.png")
    expect(page.locator("#notes")).to_contain_text("under 300 dpi", timeout=60_000)
    for content, words in [
        (encoded(Image.new("1", (12_000, 11_000))), "over 120 million pixels"),
        (b"No picture.", "cannot read"),
    ]:
        upload(page, PICTURE, content, "bad.png")
        expect(page.locator("#cover_picture-error")).to_contain_text(words, timeout=60_000)
        expect(field(page, PICTURE)).to_have_value(re.compile("good.png"))
    field(page, PICTURE).set_input_files([])
    page.reload()
    unfolded(page)
    turn_to_second_maze(page)
    button(page, "Swap maze 2").click()
    settled(page)
    expect(page.locator("#notes")).to_contain_text(re.compile("600 × 800.* needs .2588 × 3375"))
    assert front_picture(page).getpixel((9, 9)) == pytest.approx((220, 20, 60), abs=4)

    elsewhere = new_page()
    elsewhere.goto(page.url)
    button(elsewhere, COVER).click()
    expect(elsewhere.locator("#progress")).to_have_text("Nothing was made.", timeout=60_000)
    expect(elsewhere.locator("#cover_picture-error")).to_contain_text("good.png")
    expect(elsewhere.locator("#cover_picture-error")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("mode", "size", "colour", "name"),
    [
        ("RGB", (5100, 3400), (120, 160, 90), "a98.icc"),
        ("CMYK", (260, 340), (210, 0, 255, 8), "default_cmyk.icc"),
        *further(("CMYK", (2588, 3375), (210, 0, 255, 8), "default_cmyk.icc")),
    ],
)
def test_a_photo_keeps_300_dpi_and_its_colours(shelf, mode, size, colour, name):
    page = shelf()
    photo, file = Image.new(mode, size, colour), io.BytesIO()
    photo.save(file, "JPEG", icc_profile=(PROFILES / name).read_bytes())
    upload(page, PICTURE, file.getvalue(), name + ".jpg")
    expect(page).to_have_url(re.compile(name), timeout=60_000)
    printed = front_picture(page)
    is_sharp = printed.width >= 8.625 * 300 and printed.height >= 11.25 * 300
    assert is_sharp == (size[1] >= 11.25 * 300)
    srgb = ImageCms.profileToProfile(
        photo.crop((0, 0, 1, 1)), str(PROFILES / name), ImageCms.createProfile("sRGB"), 0, "RGB"
    )
    # Without the profiles, they are off by 20 and 75. The browser's black point is its own.
    assert printed.getpixel((9, 9)) == pytest.approx(
        srgb.getpixel((0, 0)), abs=20 if mode == "CMYK" else 5
    )
    settled(page)
    assert ("dpi" in page.locator("#notes").text_content()) != is_sharp
