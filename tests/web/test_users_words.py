"""Users' words in the files that the pages and the command make, as other people's readers see."""

import io
import tomllib
from urllib.parse import quote

import pdfplumber
import pypdf
import pypdfium2
import pytest
import resvg_py
from book_checks import Book
from book_page import address, open_book
from cases import further
from checks import pdf_pages
from maze_checks import Drawn
from pages import button, choose, download, expect_maze
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.output.vendor import vendor_file

AUTHOR = "ليلى عبد الله"
SPEC = f"""sheet = 3
language = "ar"
theme = "sea"
ages = "3"
count = 14
title = "مَتَاهَات (البحر) 🐙"
subtitle = "للأطفال [4-5] Book 1"
author = "{AUTHOR}"
"""
PDF = "Download PDF"


def text_of(data, page=0):
    return pypdfium2.PdfDocument(data)[page].get_textpage().get_text_bounded()


def ink_of(image):
    ink = ImageChops.invert(image.convert("L"))
    return ink.crop(ink.point(lambda level: level > 128).getbbox())


def assert_same_ink(one, other):
    one, other = ink_of(one), ink_of(other)
    assert one.size == pytest.approx(other.size, abs=4)
    apart = ImageChops.difference(one, other.resize(one.size))
    assert apart.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 128


def title_in(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        foot = pdf.pages[0].chars[0]["bottom"] + 4
    page = pdf_pages(data, 300)[0]
    return page.crop((0, 0, page.width, int(foot * 300 / 72)))


def assert_honest_black(data):
    """No unseen text, no transparency, no picture and no colour."""
    for page in pypdf.PdfReader(io.BytesIO(data), strict=True).pages:
        assert {verb for _, verb in page.get_contents().operations}.isdisjoint(
            [b"Tr", b"gs", b"Do", b"rg", b"RG"]
        )


def test_an_arabic_book_has_its_words_and_is_the_commands(new_page, server, tmp_path):
    (tmp_path / "spec.toml").write_text(SPEC, encoding="utf-8")
    book = Book(tmp_path, tmp_path / "spec.toml", "--cover", tmp_path / "cover.pdf")
    page = open_book(new_page, server, address(**tomllib.loads(SPEC)))
    expect(page.locator("#spread")).to_contain_text(AUTHOR, timeout=60_000)
    interior, cover = (download(page, f"Download {kind} (PDF)") for kind in ("book", "cover"))
    for ours, commands in [(interior, book.path), (cover, tmp_path / "cover.pdf")]:
        assert all(words in text_of(ours) for words in (AUTHOR, "مَتَاهَات", "للأطفال"))
        assert "🐙" in pypdf.PdfReader(io.BytesIO(ours)).pages[0].extract_text()
        pairs = zip(pdf_pages(ours, 40), pdf_pages(commands.read_bytes(), 40), strict=True)
        for one, other in pairs:
            assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 32
    assert_honest_black(interior)
    assert_honest_black(book.path.read_bytes())


@pytest.mark.parametrize(
    ("title", "theme", "file", "family"),
    [
        (f"{AUTHOR} (مَتَاهَة) [Sam 12]", "sea", "Rubik_500Medium", "Rubik"),
        ("عبدالله", "plain", "NotoNaskhArabic_500Medium", "Noto Naskh Arabic"),
        ("Office «Ёж» AVATAR", "plain", "Lora_500Medium", "Lora"),
        ("👩‍🚀👍🏽❤️", "sea", "NotoEmoji_500Medium", "Noto Emoji"),
    ],
)
def test_a_title_is_as_another_shaper_sets_it(visit, title, theme, file, family):
    data = download(visit(f"#9x9/5&theme={theme}&ink=black&title={quote(title)}"), PDF)
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        letters = [one for one in pdf.pages[0].chars if one["top"] < 60]
    assert sorted(one["text"] for one in letters) == sorted(title)
    assert {one["fontname"][7:] for one in letters} == {file}
    text = f"\u202b{title}\u202c" if "ل" in title else title
    look = f'font-family="{family}" font-size="{letters[0]["size"] * 300 / 72}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="2500" height="300"><text x="50" y="200" {look}>{text}</text></svg>'  # noqa: E501
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        background="#fff",
        skip_system_fonts=True,
        font_files=[str(vendor_file(f"{file}.ttf"))],
    )
    assert_same_ink(title_in(data), Image.open(io.BytesIO(png)))
    assert_honest_black(data)


def test_a_title_of_wide_ligatures_keeps_within_the_margins(visit):
    page = visit(f"#9x9/5&title={quote('﷽' * 6)}")
    assert ink_of(pdf_pages(download(page, PDF), 72)[0]).width <= 595 - 2 * 34
    shown, paper = (page.locator(f"#paper {part}").bounding_box() for part in (".letters", "svg"))
    assert shown["width"] < paper["width"]


def test_the_devices_fonts_supply_what_ours_lack(visit):
    title = "A 明月 प्रिया"
    data = download(visit(f"#9x9/5&theme=plain&ink=black&title={quote(title)}"), PDF)
    assert text_of(data).startswith(title)
    assert ink_of(title_in(data)).width > 300
    assert_honest_black(data)


@pytest.mark.parametrize(
    "lost",
    ["shaper.js*", "harfbuzz.wasm", "DejaVuSans.ttf"],
)
def test_harfbuzz_comes_on_demand_and_after_a_lost_connection(new_page, server, lost, tmp_path):
    page, urls = new_page(), []
    page.context.on("request", lambda request: urls.append(request.url))
    page.context.route(f"**/{lost}", lambda route: route.abort())
    page.goto(server + "#9x9/5")
    expect(page.locator("#figures dd")).to_have_count(8)
    assert not [url for url in urls if "harfbuzz" in url or "paper/" in url or ".ttf" in url]
    button(page, PDF).click()
    expect(page.locator("#progress")).to_contain_text("connection")
    page.context.unroute(f"**/{lost}")
    from_recipe("9x9/5").save(tmp_path / "a.pdf")
    assert text_of(download(page, PDF)) == text_of((tmp_path / "a.pdf").read_bytes())


@pytest.mark.parametrize("theme", ["sea", *further("plain")])
def test_the_preview_has_the_letters_of_the_pdf(visit, theme):
    page = visit(f"#9x9/5&theme={theme}&ink=black", device_scale_factor=5)
    choose(page)
    for title, part in [(f"{AUTHOR} (Ёж) ★", "[data-face]"), ("Go 🎂❤️👩‍🚀 1️⃣", ".letters")]:
        page.fill("#title", title)
        data = download(page, PDF)
        page.evaluate("document.fonts.ready")
        shot = page.locator(f"#paper {part}").first.screenshot()
        shown, printed = ink_of(Image.open(io.BytesIO(shot))), ink_of(title_in(data))
        size = (printed.width, round(shown.height * printed.width / shown.width))
        assert_same_ink(ImageChops.invert(shown.resize(size)), title_in(data))


def test_a_name_has_the_cells_that_the_command_gives_it(visit):
    page = visit()
    choose(page)
    for name in ("Mohammed", "ليلى عبد الله", "Ёжик & Zoë"):
        maze = generate(text=name, size="easy", sheet=7)
        page.fill("#caption", " ".join(Drawn(maze.to_svg(), 0.1).texts))
        page.press("#caption", "Enter")
        expect_maze(page, maze.recipe)
