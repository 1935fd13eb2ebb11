import gzip
import io
import re

import pypdf
import pytest
from cases import further
from checks import Picture, call, pairs, pdf_pages, steps
from pages import PHONE, assert_accessible, button, download, expect_maze, field, static_host
from PIL import Image
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.engine.language import ENGLISH
from hedgerow.engine.maze.caption import caption
from hedgerow.engine.maze.parse import read_recipe


def create_another(page, name="Another maze"):
    before = field(page, "Sheet number").input_value()
    button(page, name).click()
    expect(field(page, "Sheet number")).not_to_have_value(before)
    return field(page, "Sheet number").input_value()


def texts(data):
    return [
        " ".join(p.extract_text().replace("ﬁ", "fi").split())
        for p in pypdf.PdfReader(io.BytesIO(data)).pages
    ]


def test_each_opening_and_each_press_gives_another_maze(visit):
    page = visit()
    first = field(page, "Sheet number").input_value()
    expect_maze(page, f"18x26/{first}")
    for name in ("Create maze", "Another maze"):
        expect_maze(page, f"18x26/{create_another(page, name)}")
    assert field(visit(), "Sheet number").input_value() != first


@pytest.mark.parametrize("order", [[2, 0, 1], *further([0, 1, 2])])
def test_a_typed_sheet_number_is_drawn_in_any_order(visit, order):
    page = visit()
    entries = [("Width (cells)", "١٢"), ("Height (cells)", "۹"), ("Sheet number", " 4821")]
    for index in order:
        field(page, entries[index][0]).fill(entries[index][1])
    expect(page.locator("#next")).to_contain_text("the number that you typed")
    button(page, "Create maze").click()
    expect_maze(page, "12x9/4821")
    expect_maze(page, f"12x9/{create_another(page)}")


def test_a_preset_a_double_click_or_an_early_enter_keeps_a_typed_number(revisit):
    page = revisit("#9x9/5")
    field(page, "Sheet number").fill("76")
    page.get_by_role("button", name="Easy 10 × 14 140 cells").click()
    expect_maze(page, "10x14/76")
    field(page, "Sheet number").fill("77")
    button(page, "Create maze").dblclick(delay=150)
    assert b"Sheet number 77<" in download(page, "Download SVG")
    field(page, "Sheet number").fill("78")
    for _ in range(2):
        page.keyboard.press("Enter")
        expect_maze(page, "10x14/78")
    field(page, "Width (cells)").fill("5")
    button(page, "Create maze").click()
    expect_maze(page, "5x14/78")


def test_a_download_draws_what_was_typed_first(revisit):
    page = revisit("#9x9/5")
    field(page, "Width (cells)").fill("8")
    field(page, "Sheet number").fill("4 821")
    assert download(page, "Download SVG").decode() == from_recipe("8x9/4821").to_svg()


def test_typing_while_the_engine_starts_is_not_lost(new_page, server):
    page, held = new_page(), []
    page.context.route("**/engine.json", lambda route: held.append(route))
    page.goto(server)
    field(page, "Sheet number").fill("55")
    field(page, "Width (cells)").fill("7")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#paper svg")).to_be_visible()
    button(page, "Create maze").click()
    expect_maze(page, "7x26/55")


def test_a_bad_value_gets_a_message_and_the_maze_stays(revisit):
    page = revisit("#9x9/5")
    for name, bad, good, message in [
        ("Width (cells)", ["3", "61", ""], "9", "4 to 60"),
        ("Height (cells)", ["<b>"], "9", "4 to 60"),
        ("Sheet number", ["0", "1000000000"], "5", "1 to 999999999"),
    ]:
        for value in bad:
            field(page, name).fill(value)
            button(page, "Create maze").click()
            expect(field(page, name)).to_have_accessible_description(re.compile(message))
            expect(field(page, name)).to_be_focused()
            expect_maze(page, "9x9/5")
        field(page, name).fill(good)
        expect(field(page, name)).to_have_attribute("aria-invalid", "false")


@pytest.mark.parametrize(
    ("size", "paper"),
    [
        ((60, 4), "Letter"),
        ((4, 4), "A4"),
        *further(((4, 60), "A4"), ((60, 60), "Letter"), ((18, 26), "A4")),
    ],
)
def test_printing_gives_the_maze_then_its_solution(revisit, size, paper):
    maze = generate(*size, sheet=31, algorithm="eller")
    page = revisit("#" + maze.recipe)
    page.get_by_text("Title, name line and paper").click()
    field(page, "Title").fill("Class <3>")
    field(page, "Name and date line").check()
    page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes'; }")
    button(page, "Print maze and solution").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    words = "Start Finish " + caption(read_recipe(maze.recipe), ENGLISH)
    data = page.pdf(format=paper)
    assert texts(data) == [f"Class <3> Name Date {words}", f"Solution: Class <3> {words}"]
    turn = -90 if size == (60, 4) else 0  # A wide maze lies along the page.
    images = [image.rotate(turn, expand=True) for image in pdf_pages(data, dpi=250)]
    first, second = (Picture(image, *size) for image in images)
    assert first.passages() == second.passages() == pairs(maze.passages)
    assert (first.route(), second.route()) == (set(), steps(maze.solution))
    assert len(texts(page.pdf(format=paper, landscape=True, display_header_footer=True))) == 2


@pytest.mark.parametrize("size", [[4, 60], *further([60, 60])])
def test_downloaded_pngs_are_mazes_with_a_way_through(revisit, size):
    maze = generate(*size, sheet=8)
    page = revisit("#" + maze.recipe)
    field(page, "Show solution").check()
    data = download(page, "Download maze (PNG)")
    image = Image.open(io.BytesIO(data))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert max(image.size) >= 2000
    picture = Picture(data, *size)
    picture.assert_floods_through()
    assert (picture.passages(), picture.route()) == (pairs(maze.passages), set())
    assert Picture(download(page, "Download solution (PNG)"), *size).route() == steps(maze.solution)


def test_downloaded_svg_and_pdf(visit):
    maze = generate(12, 15, sheet=8)
    page = visit("#" + maze.recipe, locale="en-US")
    assert download(page, "Download SVG").decode() == maze.to_svg()
    data = download(page, "Download PDF")
    first, second = (Picture(image, 12, 15) for image in pdf_pages(data))
    assert (first.passages(), second.route()) == (pairs(maze.passages), steps(maze.solution))
    assert texts(data)[0] == "Start Finish Width 12 · Height 15 · Sheet number 8"
    sheet = pypdf.PdfReader(io.BytesIO(data)).pages[0]
    assert (sheet.mediabox.width, sheet.mediabox.height, len(sheet.images)) == (612, 792, 0)


def test_a_class_set_has_the_answers_after_the_mazes(revisit):
    page = revisit("#5x5/98")
    page.evaluate("() => { window.print = () => {}; }")
    page.get_by_text("Class set", exact=True).click()
    field(page, "Number of mazes").fill("41")
    button(page, "Print class set").click()
    expect(field(page, "Number of mazes")).to_have_accessible_description(re.compile("1 to 40"))
    field(page, "Number of mazes").fill("٣")
    button(page, "Print class set").click()
    expect(page.locator("#set-progress")).to_contain_text("answers start on page 4")
    expected = [
        f"Name Date Start Finish Width 5 · Height 5 · Sheet number {97 + n} {n}" for n in (1, 2, 3)
    ]
    expected.append("Answers Maze 1 Maze 2 Maze 3")
    assert texts(page.pdf(format="Letter")) == expected
    assert texts(download(page, "Download class set")) == expected
    assert len(texts(page.pdf(format="A4"))) == 2


def test_a_copied_link_opens_the_maze(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.get_by_text("Carving method").click()
    field(page, "Algorithm").select_option("eller")
    field(page, "Chance of going down").fill("0,2")
    recipe = f"18x26/{create_another(page)}/eller/down=0.2"
    expect(page.locator("#carved")).to_contain_text("Eller")
    button(page, "Copy link").click()
    expect(page.locator("#progress")).to_contain_text("copied")
    other = visit(address=page.evaluate("navigator.clipboard.readText()"))
    expect_maze(other, recipe)
    other.evaluate("location.hash = '6x7/8'")
    expect_maze(other, "6x7/8")
    sheet = create_another(other, "Create maze")
    expect(other).to_have_url(re.compile(f"#6x7/{sheet}$"))


def test_a_bad_link_is_told(visit):
    page = visit("#junk%")
    expect(page.locator("#notice")).to_contain_text("damaged")
    for fragment, words in [
        ("5000x5000/1", "cells a side"),
        ("8x8/1/magic", "damaged"),
        ("8x8/1/mask=...", "lacks its outline"),
        ("8x8/1/start=9,9", "damaged"),
    ]:
        page.evaluate("(text) => location.hash = text", fragment)
        expect(page.locator("#notice")).to_contain_text(words)


def test_nothing_is_stored_or_sent(new_page, server):
    page, requests = new_page(), []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(server + "?lang=en#9x9/123456789")
    page.get_by_text("Title, name line and paper").click()
    field(page, "Title").fill("Secret")
    for name in ("Download maze (PNG)", "Download SVG", "Download PDF"):
        download(page, name)
    create_another(page)
    field(page, "Language").select_option("ru")
    expect(page.locator("#paper")).to_contain_text("Финиш")

    sent = [request for request in requests if not request.url.startswith("blob:")]
    assert any(request.url.endswith(".wasm") for request in sent), "the worker went unwatched"
    for request in sent[1:]:
        assert re.fullmatch(re.escape(server) + r"static-\w+/[\w/.-]+(\?\d)?", request.url)
        assert (request.method, request.post_data) == ("GET", None)
        assert not request.headers.get("referer")
    state = page.context.storage_state(indexed_db=True)
    assert state == {"cookies": [], "origins": []}
    kept = """async () => [sessionStorage.length, (await caches.keys()).length,
        (await navigator.serviceWorker.getRegistrations()).length]"""
    assert page.evaluate(kept) == [0, 0, 0]


def test_the_first_load_is_small(new_page, server):
    page, responses = new_page(), []
    page.context.on("response", lambda response: responses.append(response.url))
    page.context.route("**/engine_rest.json", lambda route: route.abort())  # It comes afterwards.
    page.goto(server)
    expect(page.locator("#paper svg")).to_be_visible()
    bodies = [page.request.get(url).body() for url in set(responses)]
    assert 200_000 < sum(len(gzip.compress(body, 6)) for body in bodies) <= 400_000


@pytest.mark.parametrize(
    ("locale", "query", "language", "word"),
    [
        ("ru-RU", "?lang=AR", "ar", "رقم الورقة"),
        ("fr-FR", "?lang=xx", "en", "Sheet number"),
        *further(("ar-EG", "", "ar", "رقم الورقة"), ("ru-RU", "", "ru", "Номер листа")),
    ],
)
def test_the_language_is_chosen_and_the_maze_is_not_mirrored(visit, locale, query, language, word):
    page = visit(query, locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if language == "ar" else "ltr")
    expect(field(page, word)).to_be_visible()
    expect(page.locator("#paper")).to_contain_text(word)
    start, end = (page.locator(f"#paper .{mark}").last.bounding_box() for mark in ("start", "end"))
    assert start["x"] < end["x"]


@pytest.mark.parametrize(
    ("language", "options"),
    [("ar", PHONE | {"color_scheme": "dark"}), *further(("en", {}), ("ru", PHONE))],
)
def test_accessibility(visit, language, options):
    page = visit(f"?lang={language}#9x9/1/eller", **options)
    expect(page.locator("#paper svg")).to_be_in_viewport(ratio=0.9)
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
    page.fill("#width", "1")
    page.click("#draw")
    expect(page.locator("#width-error")).not_to_be_empty()
    assert_accessible(page)


def test_the_keyboard_is_enough(visit):
    page = visit()
    for key in ["Tab"] * 4 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#paper")).to_contain_text("Width 10")
    for key in ["Tab"] * 11 + ["Space"] + ["Tab"] * 4 + ["4", "2", "Enter"]:
        page.keyboard.press(key)
    expect_maze(page, "10x14/42")
    expect(page.locator("#paper .route")).to_have_count(1)
    field(page, "Show solution").press("Space")
    expect(page.locator("#paper .route")).to_have_count(0)


@pytest.mark.parametrize(
    "lost",
    ["*.wasm", "worker.js", "engine.json", *further("micropython.mjs")],
)
def test_it_says_so_if_the_engine_cannot_load(chromium, server, lost):
    with chromium.new_context(locale="en") as context:
        context.route(f"**/{lost}", lambda route: route.abort())
        page = context.new_page()
        page.goto(server)
        expect(page.locator("#starting")).to_be_hidden()
        expect(page.get_by_text("The maze engine could not load")).to_be_visible()
        expect(button(page, "Print maze and solution")).to_be_disabled()


def test_the_static_site_works_under_a_sub_path_over_plain_http(visit, tmp_path):
    call("site", tmp_path / "school" / "mazes")
    with static_host(tmp_path) as port:
        address = f"http://hedgerow.test:{port}/school/mazes/"
        page = visit("#8x8/3", address=address)
        assert not page.evaluate("isSecureContext")
        expect_maze(page, "8x8/3")
        assert len(texts(download(page, "Download PDF"))) == 2
        button(page, "Copy link").click()
        expect(page.locator("#progress")).to_contain_text("copied")
        expect(field(page, "Link to this maze")).to_have_value(address + "#8x8/3")


def test_a_link_is_followed_though_a_late_maze_has_written_over_it(revisit):
    page = revisit("#5x5/98")
    page.evaluate("location.hash = '6x7/8'; history.replaceState(null, '', '#5x5/98')")
    expect_maze(page, "6x7/8")
