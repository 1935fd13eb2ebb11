"""`picture` in the library and the command: formats, art, recipes, and `mask` beside it."""

import base64
import io
import json
import re
import sys
import warnings
from functools import cache
from pathlib import Path

import pytest
from checks import call
from clip_art import chick, clutter, colouring_page, encoded, on, unevenly_lit
from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.grids.tilings import tiling
from hedgerow.library import decoding
from hedgerow.library.decoding import decoded
from hedgerow.library.pictures import search

TESTS = Path(__file__).parents[1]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{}</svg>'
ELL = '<path d="M2 2h8v12h12v8H2z" fill="orange"/>'


@pytest.fixture
def file(tmp_path):
    def write(content, name="picture"):
        content = encoded(content) if isinstance(content, Image.Image) else content
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.fixture
def small_svgs(monkeypatch):
    monkeypatch.setattr(decoding, "_SVG_SIDE", 240)


def cells_of(path):
    return cells_in(path.read_bytes())


@cache
def cells_in(content):
    """Those of `generate` at 20x20, without the work of making the art."""
    mask = search(decoded(content)).subject().mask(tiling("square", 20, 20))
    return {place for place, inside in enumerate(mask) if inside}


def art_of(svg):
    [data] = re.findall(r'data:image/png;base64,([^"]+)', svg)
    return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGBA")


def ell(ink="black", ground="white", mode="RGB"):
    image = Image.new(mode, (240, 240), ground)
    image.paste(ink, (20, 20, 100, 220))
    image.paste(ink, (20, 140, 220, 220))
    return image


@pytest.mark.heavy
@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"])
def test_each_format_gives_the_same_subject(file, kind):
    path = file(encoded(on(chick(), "white"), kind))
    assert len(cells_of(path) ^ cells_of(file(chick(), "true"))) < 8
    if kind != "JPEG":
        with pytest.raises(HedgerowError, match=f"(?i)not {kind}: use --picture"):
            generate(mask=path)


def test_heic_is_read_if_its_decoder_is_installed(file, monkeypatch):
    """The file holds our own `on(chick(), "white")`, since pi-heif cannot write HEIC.

    Any encoder makes it again, such as `heif-enc chick.png -o chick.heic`.
    """
    pytest.importorskip("pi_heif")
    path = TESTS / "support" / "chick.heic"
    assert len(cells_of(path) ^ cells_of(file(chick()))) < 8
    wrong = ImageChops.difference(decoded(path.read_bytes()).convert("RGB"), on(chick(), "white"))
    assert max(ImageStat.Stat(wrong).mean) < 1
    with pytest.raises(HedgerowError, match="damaged"):
        generate(picture=file(path.read_bytes()[:-900]))
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    with pytest.raises(HedgerowError, match="decoder for HEIC is not installed"):
        generate(picture=path)


@pytest.mark.heavy
def test_an_svg_and_sixteen_bits_and_a_few_pixels(file, small_svgs):
    truth = cells_of(file(ell(), "true"))
    assert cells_of(file(SVG.format(ELL))) == truth
    assert cells_of(file(f'\n<svg viewBox="0 0 24 24">{ELL}</svg>')) == truth
    assert cells_of(file(encoded(ell(60_000, 300, "I;16"), transparency=300))) == truth
    assert cells_of(file(ell("white", "black").resize((12, 12), Image.Resampling.BOX))) == truth
    with pytest.raises(HedgerowError, match="not SVG: use --picture"):
        generate(mask=file(SVG.format(ELL)))


@pytest.mark.parametrize(
    ("declared", "saved"), [("ISO-8859-1", "latin-1"), ("UTF-8", "utf-16"), ("UTF-8", "utf-8-sig")]
)
def test_an_svg_is_read_however_its_text_was_saved(file, declared, saved, small_svgs):
    text = f'<?xml version="1.0" encoding="{declared}"?>\r\n<!-- Créé -->{SVG.format(ELL)}'
    assert cells_of(file(text.encode(saved))) == cells_of(file(ell(), "true"))


@pytest.mark.heavy
def test_an_svg_opens_no_other_file(file, monkeypatch, tmp_path, small_svgs):
    monkeypatch.chdir(tmp_path)
    other, truth = file(ell(), "#other.png"), cells_of(file(SVG.format(ELL)))

    def showing(link):
        return SVG.format(f'{ELL}<image href="{link}" width="24" height="24"/>')

    inner = base64.b64encode(showing(other).encode()).decode()
    for link in (other, other.name, f"data:image/svg+xml;base64,{inner}"):
        assert cells_of(file(showing(link))) == truth
    held = "data:image/png;base64," + base64.b64encode(encoded(chick())).decode()
    assert cells_of(file(showing(held))) != truth


@pytest.mark.heavy
def test_a_large_photo_is_turned_upright(file):
    turned = Image.Exif()
    turned[0x112] = 6
    photo = on(chick(), "white", (600, 800)).transpose(Image.Transpose.ROTATE_90)
    path = file(encoded(photo.resize((5200, 3900), Image.Resampling.NEAREST), "JPEG", exif=turned))
    assert len(cells_of(path) ^ cells_of(file(chick(), "true"))) < 8


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a picture"),
        (b"###\n###", "a text file as --mask"),
        *[(encoded(chick(), kind)[:200], "damaged") for kind in ("PNG", "WEBP", "AVIF", "TIFF")],
        (SVG[:-9], "SVG is damaged"),
        (SVG.format("<g>" * 5000 + "</g>" * 5000), "limit of 128 deep"),
        (b"MM\0+\0\x08\0\0", "BigTIFF in big-endian order"),
        (SVG.format(""), "no clear subject"),
        (encoded(clutter()), "no clear subject"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_file_that_cannot_work_is_refused_by_name(file, content, words, small_svgs):
    result = call("maze", "--picture", file(content, "mine.png"))
    assert (result.returncode, "mine.png" in result.stderr) == (2, True)
    assert words in result.stderr


@pytest.mark.parametrize("other", [{"mask": "a.png"}, {"text": "Al"}, {"shape": "star"}])
def test_a_maze_has_one_outline(file, other):
    with pytest.raises(HedgerowError, match="one outline"):
        generate(picture=file(chick()), **other)


@pytest.mark.parametrize("ink", ["colour", "black"])
def test_the_art_is_light_and_leaves_the_background_out(file, ink):
    art = art_of(generate(picture=file(on(chick(), "navy"))).to_svg(ink=ink))
    assert art.getpixel((art.width - 5, 5))[3] == 0
    printed = on(art, "white")
    assert 160 < printed.convert("L").getextrema()[0] < 220  # The eye shows, and is no wall.
    assert (printed.convert("HSV").getextrema()[1][1] == 0) == (ink == "black")


@pytest.mark.heavy
def test_a_caption_or_a_link_gets_its_art_back_from_the_picture(file):
    path = file(chick())
    maze = generate(picture=path, sheet=3)
    svg, printed = maze.to_svg(), call("maze", "--picture", path, "--sheet", 3).stderr
    assert re.search(r"Recipe \d+-\d+-3-[\d-]{10}\n", printed)
    assert from_recipe(maze.recipe, picture=path).to_svg() == svg
    assert call("maze", "--recipe", printed, "--picture", path, "--format", "svg").stdout == svg
    for text in (printed, maze.recipe):
        with pytest.raises(HedgerowError, match="does not give the outline"):
            from_recipe(text, picture=file(ell(), "other"))
    with pytest.raises(HedgerowError, match="too long to print"):
        from_recipe(printed)
    bare = from_recipe(maze.recipe)
    stepped = from_recipe(maze.recipe.replace("picture=", "mask="))
    assert bare.passages == stepped.passages == maze.passages
    assert bare.to_svg(no_caption=True) != stepped.to_svg(no_caption=True)


@pytest.mark.heavy
def test_spawned_workers_draw_the_art(file, tmp_path):
    path = file(chick())
    asked = ["--picture", path, "--size", "8x8", "--sheet", 1, "--format", "svg"]
    assert call("maze", *asked, "--count", 8, "--jobs", 2, "-o", tmp_path / "all").returncode == 0
    last = generate(picture=path, size="8x8", sheet=8).to_svg()
    assert (tmp_path / "all" / "maze-008.svg").read_text("utf-8") == last


def test_the_picture_is_never_replaced(file):
    path = file(chick(), "chick.png")
    assert call("maze", "--picture", path, "-o", path).returncode == 2
    with pytest.raises(HedgerowError):
        generate(picture=path).save(path)
    assert path.read_bytes() == encoded(chick())


@pytest.mark.parametrize("name", ["pictures.json", "pictures-with-rims.json"])
def test_released_recipes_keep_their_mazes(name):
    for known in json.loads((TESTS / "released" / name).read_bytes()):
        maze = from_recipe(known["recipe"])
        assert (maze.recipe, list(maze.solution)) == (known["recipe"], known["solution"])


def with_a_speck():
    page = on(ell().convert("RGBA"), "white", (600, 600))
    page.paste("black", (20, 570, 23, 573))
    return page


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("image", "words"),
    [
        (chick(), "only the dark parts"),
        (colouring_page(), "only the dark parts"),
        (ell("white", "black"), "background"),
        (unevenly_lit(ell(ground="silver")), "shadow"),
        (with_a_speck(), "specks"),
        (clutter(), "photo"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubtful_mask_gets_a_warning(file, image, words):
    with pytest.warns(UserWarning, match=f"{words}.*--picture") as caught:
        generate(mask=file(image))
    assert caught[0].filename == __file__


def test_the_command_warns_once_and_goes_on(file):
    result = call("maze", "--mask", file(chick()), "--format", "json")
    assert (result.returncode, result.stderr.count("warning: --mask")) == (0, 1)
    assert json.loads(result.stdout)


@pytest.mark.heavy
def test_a_good_mask_gets_none(file):
    word = Image.new("L", (900, 260), 255)
    ImageDraw.Draw(word).text((20, 10), "Bodil i!", 0, font_size=200, stroke_width=5)
    ring = Image.new("L", (400, 400), 255)
    ImageDraw.Draw(ring).ellipse((0, 0, 399, 399), outline=0, width=50)
    shadow = ImageOps.invert(chick().getchannel("A"))
    cropped = ell().crop((20, 20, 220, 220))
    for image in (ell(), ell("navy"), cropped, word, ring, shadow, Image.new("L", (9, 9))):
        with warnings.catch_warnings(action="error"):
            generate(mask=file(image))
