"""The book page, whose files are held against the command's."""

import functools
import io
import re
import tomllib

import pypdf
import pypdfium2
import pytest
from book_checks import Book
from book_page import (
    BOOK,
    COVER,
    SMALL,
    address,
    open_book,
    saved_spec,
    settled,
    turn_to_second_maze,
)
from cases import further
from pages import PHONE, assert_accessible, button, download, field, upload
from PIL import Image, ImageChops
from playwright.sync_api import expect

from hedgerow.engine.language import TAGS


@pytest.fixture
def shelf(new_page, server):
    return functools.partial(open_book, new_page, server)


def likeness(one, other):
    """The most that two pages differ, seen from afar, of 255."""
    images = [
        page.render(scale=1.5).to_pil().convert("L").resize((60, 70), Image.BOX)
        for page in (one, other)
    ]
    return ImageChops.difference(*images).getextrema()[1]


def test_its_spec_gives_the_same_book_in_the_command(shelf, tmp_path):
    page, requests = shelf(address(**SMALL | {"title": "Space Mazes"})), []
    page.context.on("request", lambda request: requests.append(request))
    field(page, "Dinosaurs").check()
    field(page, "To age").select_option("4")
    field(page, "Number of mazes").fill("17")
    field(page, "Author").fill('Zoë "Z" <b>')
    turn_to_second_maze(page)
    button(page, "Swap maze 2").click()
    (tmp_path / "spec.toml").write_bytes(download(page, "Save the spec (TOML)"))
    spec = tomllib.loads((tmp_path / "spec.toml").read_text(encoding="utf-8"))
    assert (spec["title"], len(spec["mazes"]), spec["ages"]) == ("Dinosaur Mazes", 17, "3-4")

    book = Book(tmp_path, tmp_path / "spec.toml")
    ours, mazes = book.pages, book.rows
    book.path.write_bytes(download(page, BOOK))
    book.pages = list(pypdfium2.PdfDocument(book.path.read_bytes()))
    book.assert_printable((8.5, 11))
    assert max(map(likeness, ours, book.pages)) < 16
    assert likeness(ours[int(mazes[0]["page"]) - 1], book.pages[int(mazes[1]["page"]) - 1]) > 64
    assert 'Zoë "Z" <b>' in book.text(1)
    assert Image.open(io.BytesIO(download(page, "Front for a shop (PNG)"))).size == (2550, 3300)
    assert {(request.method, request.post_data) for request in requests} == {("GET", None)}
    assert page.evaluate("localStorage.length + document.cookie.length") == 0

    page.reload()
    expect(field(page, "Author")).to_have_value('Zoë "Z" <b>')


@pytest.mark.parametrize(
    "language",
    ["ar", *further(*sorted({*TAGS} - {"ar"}))],
)
def test_it_is_linked_and_fits_a_phone(visit, language):
    page = visit(f"?lang={language}", **PHONE)
    page.click("#book")
    page.select_option("#oldest", "3")
    page.fill("#count", "16")
    expect(page.locator("#spread svg")).to_be_visible(timeout=60_000)
    expect(page.locator("html")).to_have_attribute("lang", language)
    settled(page)
    page.fill("#place", "5")
    expect(page.locator("#swaps button")).to_have_count(4)
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
    page.click("#add-chapter")
    expect(page.locator("#chapter-list fieldset")).not_to_have_count(0)
    settled(page)
    assert_accessible(page)
    page.locator("#swaps button").last.tap()
    assert_accessible(page)


def test_a_teacher_gets_a_pack_in_arabic(shelf):
    page = shelf("?lang=ar" + address(**SMALL, language="ar"))
    page.click("#as-pack")
    expect(page.locator("#get-cover")).to_be_hidden()
    expect(page.locator("#count")).to_have_value("10")
    page.fill("#count", "2")
    with page.expect_download() as event:
        page.click("#get-book")
    pages = pypdf.PdfReader(event.value.path()).pages
    assert len(pages) == 2 + 1
    assert [round(side) for side in pages[0].mediabox[2:]] == [595, 842]
    assert not any(one.images for one in pages)
    page.click("#as-book")
    expect(page.locator("#count")).to_have_value(str(SMALL["count"]))


def test_a_refused_book_gives_no_file_and_offers_the_nearest(shelf):
    page = shelf()
    field(page, "Number of mazes").fill("5")
    button(page, BOOK).click()
    expect(page.locator("#progress")).to_have_text("Nothing was made.")
    expect(page.locator("#count-error")).to_contain_text("too few pages")
    expect(page.locator("#facts")).to_be_empty()
    page.click("#nearest")
    expect(page.locator("#facts")).to_contain_text(re.compile("24 pages, .8.5 × 11. in, no bleed"))
    expect(page.locator("#count-error")).to_be_empty()


def test_cancel_stops_it_and_a_lost_connection_is_told(shelf):
    page, files = shelf(address(**SMALL | {"count": 30})), []
    page.on("download", lambda file: files.append(file))
    button(page, BOOK).click()
    expect(page.locator("#progress")).to_contain_text("Drawing maze", timeout=60_000)
    button(page, "Cancel").click()
    expect(page.locator("#progress")).to_contain_text("Cancelled")
    field(page, "Number of mazes").fill("16")
    page.context.route("**/art/*", lambda route: route.abort())
    button(page, COVER).click()
    expect(page.locator("#notice")).to_contain_text("Check your connection")
    assert not files
    page.context.unroute("**/art/*")
    assert download(page, COVER).startswith(b"%PDF")


def test_it_opens_the_commands_specs(shelf):
    page = shelf(address(count=1, pack="a4", sizes="4x4"))
    spec = '\ufeffTitle = 1984\r\nSheet = 7\r\nTrim = "7 by 9"\r\n'
    spec += 'cover-picture = "art\\front.png"\r\n'
    spec += '[[Chapter]]\r\nCount = 20\r\nTheme = "space"\r\nAges = 3\r\n'
    upload(page, "Open a spec", spec.encode())
    expect(field(page, "Title")).to_have_value("1984")
    expect(field(page, "Size of the book")).to_have_value("7x9")
    expect(field(page, "Number of mazes")).to_have_value("20")
    expect(page.locator("#cover_picture-error")).to_contain_text("front.png")
    for content, words in [
        (b"title = Old", "Line 1"),
        (b"\xff\xd8\xff", "not a book's spec"),
        (b"count = 30\nautor = 1", "did you mean author?"),
        (b"version = 3", "a later Hedgerow"),
    ]:
        upload(page, "Open a spec", content)
        expect(page.locator("#saved-error")).to_contain_text(words)
    saved = saved_spec(page)
    (chapter,) = saved["chapter"]
    assert (saved["sheet"], saved["version"], len(chapter.pop("mazes"))) == (7, 2, 20)
    assert chapter == {"theme": "space", "ages": "3"}
    assert saved["cover_picture"] == "art\\front.png"


def test_a_pack_takes_a_task_or_questions_and_undo_brings_the_controls_back(shelf):
    page = shelf(address(pack="a4", count=2, ages="8", groups=2, sheet=7))
    page.locator("#tasks").get_by_role("radio", name="Times tables").check()
    page.locator("#tasks").get_by_label("7", exact=True).check()
    expect(page).to_have_url(re.compile("times(:|%3A)7"))
    page.get_by_role("radio", name="My questions").check()
    expect(page).to_have_url(re.compile("Paris"))
    spec = tomllib.loads(download(page, "Save the spec (TOML)").decode())
    assert ["Peru", "Lima"] in spec["questions"]
    assert "task" not in spec
    with page.expect_download() as event:
        page.click("#get-book")
    assert "Cairo" in pypdf.PdfReader(event.value.path()).pages[0].extract_text()
    button(page, "Undo").click()
    expect(page.locator("#tasks").get_by_label("7", exact=True)).to_be_visible()
    button(page, "No task").click()
    expect(page).not_to_have_url(re.compile("times"))


def test_no_file_has_the_example_in_place_of_her_questions(shelf):
    page, files = shelf(address(pack="a4", count=1, ages="8", sheet=7)), []
    page.on("download", lambda event: files.append(event))
    page.get_by_role("radio", name="My questions").check()
    expect(page).to_have_url(re.compile("Paris"))
    rows = [f"{word}\t{word.upper()}" for word in ("cat", "dog", "hen", "owl", "pig")]
    page.fill("#task-questions", "\n".join(rows[:2]))
    for name in ("#get-book", "#get-spec"):
        page.click(name)
        expect(page.locator("#task-questions")).to_be_focused()
        expect(page.locator("#progress")).to_have_text("Nothing was made.")
    page.fill("#task-questions", "\n".join(rows))
    assert ["owl", "OWL"] in tomllib.loads(download(page, "Save the spec (TOML)").decode())[
        "questions"
    ]
    assert len(files) == 1


def test_a_slow_start_is_no_failure_but_a_lost_engine_is(new_page, server):
    page, held = new_page(), []
    page.context.route("**/worker.js", lambda route: held.append(route))
    page.goto(f"{server}book/{address(**SMALL)}")
    expect(page.locator("#sheet")).to_have_value("4821")
    page.evaluate("document.getAnimations().forEach((delay) => delay.finish())")
    expect(page.locator("#starting")).to_be_visible()
    expect(page.locator("#failure")).to_be_hidden()
    page.context.route("**/worker.js", lambda route: route.abort())
    page.reload()
    expect(page.locator("#failure")).to_be_visible()
