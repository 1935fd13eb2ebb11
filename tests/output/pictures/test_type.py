"""Emoji and the user's font, as readers of PDF, PNG and SVG see them."""

import io
import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pypdfium2
import pytest
import resvg_py
from checks import assert_refused, call, pdf_pages, run
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.draw.drawing import Drawing, Label
from hedgerow.engine.text.fonts import EMOJI_FONT
from hedgerow.output.pictures.pdf import to_pdf
from hedgerow.output.vendor import vendor_file

FORMATS = ["pdf", "png", "svg"]
# Each glyph is a box, told from the others by its height: (left, right, top).
BOXES = {
    ".notdef": (0, 10, 10),
    "ming": (0, 800, 400),
    "pa": (100, 500, 100),
    "virama": (100, 500, 110),
    "ra": (100, 500, 120),
    "i": (100, 500, 800),
    "ya": (100, 500, 400),
    "aa": (100, 500, 600),
    "pra": (100, 500, 200),
    "wide_i": (100, 500, 700),
}
LETTERS = dict(zip(map(ord, "明प्रिया"), list(BOXES)[1:-2], strict=True))
RULES = """languagesystem dev2 dflt;
feature akhn { sub pa virama ra by pra; } akhn;
feature pres { sub i' pra by wide_i; } pres;"""


def save_font(path, kind="ttf", fs_type=0):
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder(list(BOXES))
    builder.setupCharacterMap(LETTERS)
    glyphs = {}
    for name, (left, right, top) in BOXES.items():
        pen = TTGlyphPen(None) if builder.isTTF else T2CharStringPen(right + 100, None)
        pen.moveTo((left, 0))
        for point in ((left, top), (right, top), (right, 0)):
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.glyph() if builder.isTTF else pen.getCharString()
    if builder.isTTF:
        builder.setupGlyf(glyphs)
    else:
        builder.setupCFF("Boxes", {}, glyphs, {})
    builder.setupHorizontalMetrics({name: (box[1] + 100, box[0]) for name, box in BOXES.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular"})
    builder.setupOS2(fsType=fs_type)
    builder.setupPost()
    builder.addOpenTypeFeatures(RULES)
    builder.font.flavor = "woff" if kind == "woff" else None
    builder.save(path)
    return path


@pytest.fixture
def font(tmp_path):
    return save_font(tmp_path / "boxes.ttf")


def marks_of_title(path, **look):
    """The title's ink, cut at each blank column. An SVG is read with no font at all."""
    generate(4, 4, sheet=1).save(path, solution=False, no_caption=True, **look)
    data = path.read_bytes()
    if path.suffix == ".svg":
        data = resvg_py.svg_to_bytes(svg_string=data.decode(), dpi=300, skip_system_fonts=True)
    page = pdf_pages(data, 300)[0] if path.suffix == ".pdf" else Image.open(io.BytesIO(data))
    ink = page.convert("L").point(lambda value: 255 * (value < 128))
    top, bottom = stretches(ink.getprojection()[1])[0]
    title = ink.crop((0, top, ink.width, bottom))
    marks = [title.crop((a, 0, b, title.height)) for a, b in stretches(title.getprojection()[0])]
    return [mark.crop(mark.getbbox()) for mark in marks]


def stretches(flags):
    edges = [at for at, flag in enumerate([*flags, 0]) if flag != (at and flags[at - 1])]
    return list(zip(edges[::2], edges[1::2], strict=True))


def unlikeness(mark, emoji):
    """From 0 to 255, against the emoji as FreeType draws it."""
    truth = Image.new("L", (400, 400))
    face = ImageFont.truetype(vendor_file(EMOJI_FONT), 200)
    ImageDraw.Draw(truth).text((50, 50), emoji, 255, face)
    truth = truth.crop(truth.getbbox())
    small = [one.resize((24, 24), Image.Resampling.BOX) for one in (mark, truth)]
    return ImageStat.Stat(ImageChops.difference(*small)).mean[0]


@pytest.mark.parametrize("ending", FORMATS)
def test_a_title_shows_its_emoji(tmp_path, ending):
    *letters, cake = marks_of_title(tmp_path / f"a.{ending}", title="Happy Birthday 🎂")
    assert len(letters) >= 11
    assert unlikeness(cake, "🎂") < 25 < unlikeness(cake, "🎁")


def test_a_title_with_an_emoji_stays_text(tmp_path):
    title, maze = "Happy Birthday 🎂", generate(4, 4)
    maze.save(tmp_path / "a.pdf", title=title)
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        [line, *_] = pdf.pages[0].extract_text_lines()
    assert line["text"] == title
    assert "Rubik" in line["chars"][0]["fontname"]
    texts = ElementTree.fromstring(maze.to_svg(title=title)).iterfind(".//{*}text")
    assert title in [text.text for text in texts]


@pytest.mark.parametrize("kind", ["ttf", "otf", "woff"])
@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.heavy
def test_a_font_sets_a_title_by_the_rules_of_its_script(tmp_path, ending, kind):
    """In प्रिया the first three letters join, and the vowel after them is written before them."""
    font = save_font(tmp_path / f"boxes.{kind}", kind)
    marks = marks_of_title(tmp_path / f"a.{ending}", title="明प्रिया", font=font)
    boxes = [BOXES[name] for name in ("ming", "wide_i", "pra", "ya", "aa")]
    assert [mark.height / mark.width for mark in marks] == pytest.approx(
        [top / (right - left) for left, right, top in boxes], rel=0.1
    )


@pytest.mark.parametrize("title", ["明", "परयाप्रिया"])
def test_a_title_in_a_font_can_be_copied_from_a_pdf(tmp_path, font, title):
    generate(4, 4).save(tmp_path / "a.pdf", title=title, font=font, no_caption=True)
    page = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0]
    assert page.get_textpage().get_text_range().splitlines()[0] == title


def test_our_fonts_supply_what_the_users_lacks(tmp_path, font):
    ming, _, cake = marks_of_title(tmp_path / "a.pdf", title="明 A 🎂", font=font)
    assert ming.getextrema() == (255, 255)
    assert unlikeness(cake, "🎂") < 25


def test_a_font_draws_a_word(font):
    box = generate(text="明", font=font)
    assert box.width / box.height == pytest.approx(2, rel=0.2)
    assert box.cells > 0.95 * box.width * box.height
    maze = generate(text="प्रिया", font=font, sheet=1)
    spots = list(map(maze.position, range(maze.cells)))
    middles = [maze.width * eighth // 8 for eighth in (1, 3, 5, 7)]
    i, pra, ya, aa = ([x for x, _ in spots].count(middle) for middle in middles)
    assert i > aa > ya > pra


def test_a_words_caption_gives_its_maze_with_the_same_font(font):
    caption = call("maze", "--text", "प्रिया", "--font", font, "--sheet", 1).stderr
    assert from_recipe(caption, font=font) == generate(text="प्रिया", font=font, sheet=1)
    with pytest.raises(HedgerowError, match="U\\+092A"):
        from_recipe(caption)


@pytest.mark.parametrize("option", ["--title", "--text"])
def test_a_missing_letter_is_named(tmp_path, font, option):
    asked = ("maze", option, "A明月", "-o", tmp_path / "a.pdf")
    assert_refused(call(*asked), "明 (U+660E CJK UNIFIED IDEOGRAPH-660E)", "--font")
    assert_refused(call(*asked, "--font", font), "boxes.ttf", "月 (U+6708")
    assert not (tmp_path / "a.pdf").exists()


def test_a_missing_letter_is_named_where_the_terminal_lacks_it_too(tmp_path):
    western = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = run("maze", "--title", "क", "-o", tmp_path / "a.png", env=western, encoding="cp1252")
    assert_refused(result, "U+0915 DEVANAGARI LETTER KA", "--font")


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("share", [0, 0.1, 0.8])
def test_a_font_that_is_cut_short_is_refused_by_name(tmp_path, font, ending, share):
    whole = font.read_bytes()
    font.write_bytes(whole[: int(share * len(whole))])
    result = call("maze", "--title", "明", "--font", font, "-o", tmp_path / f"a.{ending}")
    assert_refused(result, "boxes.ttf", "whole .ttf or .otf")


def test_a_font_that_forbids_embedding_is_kept_out_of_a_pdf(tmp_path):
    asked = ("maze", "--title", "明", "--font", save_font(tmp_path / "a.ttf", fs_type=2), "-o")
    assert_refused(call(*asked, tmp_path / "a.pdf"), "forbids embedding")
    assert call(*asked, tmp_path / "a.png").returncode == 0


def test_a_missing_harfbuzz_is_named(tmp_path):
    (tmp_path / "uharfbuzz.py").write_text("raise ImportError")
    paths = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    result = run("maze", "-o", tmp_path / "a.pdf", env=os.environ | {"PYTHONPATH": paths})
    assert_refused(result, "pip install uharfbuzz")
    assert not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize("text", ["a" + "\u0308" * 400, "\u0301", "\u202e", "\u200d", "\u2069(ل"])
def test_odd_text_gives_a_whole_pdf(text):
    drawing = Drawing(200, 100, 0, "#ffffff", "")
    drawing.labels = [Label(f"{text} end", 10, 50, 20, "#000000", "left", False, face="elegant")]
    [page] = pdf_pages(to_pdf([drawing]))
    assert page.convert("L").getextrema()[0] == 0


def test_the_captions_of_released_names_find_their_mazes():
    path = Path(__file__).parents[2] / "released" / "names.json"
    for sheet in json.loads(path.read_text(encoding="utf-8")):
        assert from_recipe(sheet["caption"]).recipe == sheet["recipe"]
