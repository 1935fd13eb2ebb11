"""The one file in Chromium, from a file: address, with no network."""

import io
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from book_page import BOOK, address, saved_spec, unfolded
from codes import codes_in
from pages import PHONE, assert_accessible, button, choose, download, expect_maze, upload
from PIL import Image
from playing import Player
from playwright.sync_api import expect

from hedgerow import generate
from hedgerow.output.vendor import vendor_file

NO_BROKEN_PICTURE = """() => Promise.all([...document.querySelectorAll("img[src]")].map(
    (image) => Object.assign(image, { loading: "eager" }).decode()))"""


@pytest.fixture
def offline(new_page):
    """A page that may ask for nothing but the file and its contents, and complain of nothing."""
    page, faults = new_page(offline=True), []
    page.set_default_timeout(120_000)
    page.context.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
    page.on("console", lambda said: said.type == "error" and faults.append(said.text))
    yield page
    assert faults == []


def photo():
    file = io.BytesIO()
    Image.radial_gradient("L").save(file, "png")
    return {"name": "me.png", "mimeType": "image/png", "buffer": file.getvalue()}


def texts_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def test_a_name_is_printed_and_passed_on_as_its_recipe(offline, one_file):
    page, maze = offline, generate(text="Al", size="easy", sheet=5)
    page.goto(f"{one_file.as_uri()}#{maze.recipe}")
    expect_maze(page, maze.recipe)
    choose(page)
    page.fill("#title", "Tom & #1")
    pdf = download(page, "Download PDF")
    assert page.evaluate("document.fonts.load('1em Hedgerow Elegant').then((all) => all.length)")
    assert codes_in(pdf) == [maze.recipe] * 2
    assert Image.open(io.BytesIO(download(page, "Download maze (PNG)"))).width > 1000
    printed = texts_of(page.pdf(display_header_footer=True))
    assert ["Tom & #1" in text for text in printed] == [True, True]
    button(page, "Copy recipe").click()
    expect(page.locator("#link")).to_have_value(f"{maze.recipe}&title=Tom+%26+%231")
    copied = page.input_value("#link")

    page.goto(one_file.as_uri())
    button(page, "Shapes").click()
    button(page, "Owl").click()
    page.evaluate(NO_BROKEN_PICTURE)
    button(page, "Tasks").click()
    page.get_by_role("radio", name="Times tables").check()
    choose(page)
    page.set_input_files("#hero-file", photo())
    expect(page.locator("#paper .start image")).to_be_visible()
    page.fill("#copies", "2")
    assert ["×" in text for text in texts_of(download(page, "Download class set"))[:2]] == [
        True
    ] * 2
    page.fill("#caption", copied)
    page.press("#caption", "Enter")
    expect(page.locator("#title")).to_have_value("Tom & #1")
    assert texts_of(download(page, "Download PDF")) == texts_of(pdf)


def test_a_pack_with_her_font_and_picture_outlasts_a_reload(offline, one_file):
    page, spec = offline, {"version": 2, "sheet": 7, "ages": "7", "pack": "a4", "count": 2}
    page.goto(f"{one_file.as_uri()}?page=book{address(**spec)}")
    unfolded(page)
    font = vendor_file("Lora_500Medium.ttf").read_bytes()
    upload(page, "A font for the whole book (.ttf or .otf)", font, "hers.ttf")
    page.set_input_files("#hero", photo())
    page.wait_for_function("() => /hers.ttf/.test(location.hash) && /me.png/.test(location.hash)")
    page.reload()
    unfolded(page)
    first = pypdf.PdfReader(io.BytesIO(download(page, BOOK))).pages[0]
    assert all("Lora-Own" in one["/BaseFont"] for one in first["/Resources"]["/Font"].values())
    assert len(first.images) == 1
    assert saved_spec(page)["font"] == "hers.ttf"


def test_a_game_is_shared_and_kept_on_the_way_between_the_pages(offline, one_file):
    page = offline
    player = Player(page, one_file.as_uri() + "?page=play#5x5/3", lesson=True)
    player.turn_at_once({0: 1})
    page.click("#open-menu")
    button(page, "Share this deal's code").click()
    expect(page.locator("#shared-text")).to_have_value("#5x5/3")
    page.reload()
    player.expect_ready()
    page.click("#open-menu")
    page.get_by_role("link", name="Mazes to print").click()
    expect(page.locator("#paper svg")).to_be_visible()
    maze = page.url.split("#")[1]
    page.select_option("#language", "ar")
    page.click("#book")
    expect(page.locator("#mazes")).to_have_text("متاهة")
    page.go_back()
    expect_maze(page, maze)
    page.click("[data-t=credits]")
    for name in ("The Hedgerow developers", "fflate", "micropython", "Bitstream"):
        expect(page.locator("body")).to_contain_text(name)
    page.go_back()
    page.click("#play")
    expect(page.locator("#turns")).to_have_text("1")
    player.open("#5x5/4")
    expect(page.locator("#turns")).to_have_text("0")


def test_it_says_what_to_do_if_scripts_are_off_or_it_is_cut_short(new_page, one_file, tmp_path):
    page = new_page(java_script_enabled=False, **PHONE)
    page.goto(one_file.as_uri())
    expect(page.get_by_text("Open this file in a web browser")).to_be_in_viewport()
    (tmp_path / "cut.html").write_bytes(one_file.read_bytes()[:100_000])
    page = new_page(**PHONE)
    page.goto((tmp_path / "cut.html").as_uri())
    expect(page.get_by_text("the file is incomplete")).to_be_visible()
    assert_accessible(page)


def test_the_server_offers_it_and_starts_each_page_with_few_scripts(new_page, server, one_file):
    page = new_page(service_workers="block")
    for path in ("play/", "book/", ""):
        page.goto(server + path)
        link = page.locator("[data-t=one-file]")
        assert link.evaluate("(link) => link.href") == server + "hedgerow.html"
        scripts = (
            "performance.getEntriesByType('resource').filter((one) => /\\.js$/.test(one.name))"
        )
        assert 1 <= page.evaluate(scripts + ".length") <= 4
    with page.expect_download(timeout=120_000) as event:
        link.click()
    assert Path(event.value.path()).read_bytes() == one_file.read_bytes()
