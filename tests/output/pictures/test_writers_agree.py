"""One drawing with every feature goes to every writer, and all must show the same picture.

Other people's programs do the showing: Chromium for the SVG, and PDFium for the PDFs.
"""

import base64
import functools
import io
import json
import pathlib
import re

import pypdf
import pytest
from checks import pdf_pages
from PIL import Image, ImageChops, ImageFilter

from hedgerow import generate
from hedgerow.engine.bridge.packing import packed
from hedgerow.engine.draw.drawing import Clipped, Drawing, Label, Path, Picture
from hedgerow.engine.draw.film import Film
from hedgerow.engine.draw.sheet import pixel_size
from hedgerow.engine.draw.style import PICTURE
from hedgerow.engine.draw.svg import to_svg
from hedgerow.output.formats import FORMATS
from hedgerow.output.options import FileStyle
from hedgerow.output.pictures.fonts import FAMILY, Fonts, font_path
from hedgerow.output.pictures.gif import to_gif
from hedgerow.output.pictures.pdf import to_pdf
from hedgerow.output.pictures.png import to_png
from hedgerow.output.pictures.svg import svg_text
from hedgerow.output.writers import sheet_of

WIDTH, HEIGHT, BLEED = 300, 222, 9
ZOOM = 2  # Pixels to a point, where pictures are compared.
SIZE = ((WIDTH + 2 * BLEED) * ZOOM, (HEIGHT + 2 * BLEED) * ZOOM)
CREAM, NAVY, RED, GREEN = "#ffe0a0", "#102060", "#d02020", "#108030"
# Both loops run the same way, so only the even-odd rule makes a hole.
RING = "M-30 -30L30 -30L30 30L-30 30ZM-12 -12L12 -12L12 12L-12 12Z"
DROP = "M0 -30C40 10 20 30 0 30C-20 30 -40 10 0 -30Z"
# A new format of pictures is tested as soon as it is in the table.
WRITERS = [name for name in FORMATS if PICTURE in FORMATS[name].has] + ["page's pdf", "page's png"]

SAVE = """async ([module, name, values]) => {
    const beside = document.querySelector("script[src*='mazes/']").src;
    const blob = await (await import(new URL(`${module}.js`, beside)))[name](...values);
    return [...new Uint8Array(await blob.arrayBuffer())];
}"""


def quarters(last):
    """A picture that is unlike its mirror images. ``last`` is the colour of one quarter."""
    image = Image.new("RGBA", (96, 64), RED)
    image.paste(NAVY, (48, 0, 96, 32))
    image.paste(GREEN, (0, 32, 48, 64))
    image.paste(last, (48, 32, 96, 64))
    return image


def address(image, kind="png"):
    file = io.BytesIO()
    image.save(file, kind, quality=95, subsampling=0)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"


def specimen():
    glass = address(quarters((0, 0, 0, 100)))
    photo = address(quarters("#ffffff").convert("RGB"), "jpeg")
    drawing = Drawing(WIDTH, HEIGHT, 0, CREAM, "Specimen", bleed=BLEED)
    drawing.paths = [
        Path("corner", DROP, (-4.5, -2.5, 0.8), fill=GREEN),
        Path("ring", RING, (60, 35, 0.8), NAVY, 4, RED, even_odd=True),
        Path("block", RING, (120, 35, 0.8), fill=NAVY),
        Path("butt", "M0 0L30 0L30 25", (165, 15, 1), RED, 14, butt=True),
        Path("round", "M0 0L30 0L30 25M60 10L60 10", (220, 15, 1), NAVY, 14),
        Path("under", "M0 0L130 0", (5, 110, 1), "#ffffff", 10),
        Picture("glass", glass, 10, 75, 50, 50),
        Picture("photo", photo, 70, 75, 60, 45),
        Path("over", "M0 0L130 0", (5, 85, 1), "#000000", 5),
        Clipped(
            Path("window", RING, (175, 100, 0.9), even_odd=True),
            [Picture("glass", glass, 140, 65, 70, 70)],
        ),
        Clipped(Path("drop", DROP, (250, 100, 1)), [Path("ink", RING, (262, 100, 0.9), fill=RED)]),
        Path("walls", "M0 0L40 0", (275, 135, 1), GREEN, 6),
        Path("unpainted", RING, (30, 180, 1)),
    ]
    drawing.labels = [
        Label("Spine", 275, 182, 22, NAVY, "centre", False, bold=True, angle=90),
        Label("mill hill", 10, 165, 30, "#000000", "left", False, bold=True),
        Label("uphill", 250, 160, 24, RED, "right", False, angle=-30),
        Label("Шум", 10, 205, 24, GREEN, "left", False),
        Label("(سَلام) 1", 170, 205, 24, NAVY, "right", True),
    ]
    return drawing


def pixels(file):
    if file.startswith(b"%PDF"):
        image = pdf_pages(file, dpi=4 * 72 * ZOOM)[0]
    else:
        image = Image.open(io.BytesIO(file)).convert("RGB")
    assert image.width / image.height == pytest.approx(SIZE[0] / SIZE[1], abs=0.002)
    return image.resize(SIZE, Image.Resampling.BOX)


def end_of_gif(drawing):
    """As a PNG, the last frame of a carving over this drawing, without the strip for its count."""
    style = FileStyle(wall_colour=CREAM)
    drawing.cell = 1  # Small cells get a GIF more pixels.
    film = Film(sheet_of(generate(1, 2)._model, style).plate, drawing, None, False, 1)
    with Image.open(io.BytesIO(to_gif(film, style, ""))) as gif:
        gif.seek(film.last)
        whole = gif.height * WIDTH / gif.width + 2 * BLEED
        kept = (0, 0, gif.width, gif.height * (HEIGHT + 2 * BLEED) / whole)
        file = io.BytesIO()
        gif.convert("RGB").resize(SIZE, Image.Resampling.BOX, kept).save(file, "PNG")
    return file.getvalue()


def difference(one, other):
    """The box round all that differs in more than the smoothing of an edge, or None."""
    red, green, blue = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.filter(ImageFilter.MinFilter(3)).point(lambda level: level > 40).getbbox()


@pytest.fixture(scope="module")
def context(chromium):
    with chromium.new_context(device_scale_factor=3 * ZOOM / 2) as context:
        yield context


@pytest.fixture(scope="module")
def screenshot(context):
    """Shows SVGs in one HTML page, in the project's font, and gives the last as a PNG."""
    page = context.new_page()
    faces = ""
    for weight in ("normal", "bold"):
        font = pathlib.Path(font_path(weight == "bold")).read_bytes()
        source = f"url(data:font/ttf;base64,{base64.b64encode(font).decode()})"
        faces += f"@font-face {{font-family: '{FAMILY}'; font-weight: {weight}; src: {source}}}"

    # Left to itself, Chromium moves each letter to a whole pixel.
    style = "svg {display: block; text-rendering: geometricPrecision}"
    page.set_content(f"<style>{style}{faces}</style><main></main>")

    @functools.cache
    def show(svgs):
        page.locator("main").evaluate("(main, svgs) => main.innerHTML = svgs", svgs)
        page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => 0)")
        return page.locator("svg").last.screenshot()

    return show


@pytest.fixture(scope="module")
def shown(screenshot):
    return lambda drawing, before="": pixels(screenshot(before + to_svg(drawing)))


@pytest.fixture(scope="module")
def write(context, server, screenshot):
    page = context.new_page()
    page.goto(server)

    def written(writer, drawing):
        if writer == "pdf":
            return to_pdf([drawing, drawing])
        if writer == "png":
            return to_png(drawing)
        if writer == "gif":
            return end_of_gif(drawing)
        if writer == "svg":  # Its headings are outlines.
            return screenshot(svg_text(drawing))
        if writer == "page's pdf":
            call = ["pdf", "toPdf", [[json.loads(packed([drawing])["drawings"][0])] * 2]]
        else:
            assert writer == "page's png"
            call = ["png", "toPng", [to_svg(drawing, Fonts().letters), list(pixel_size(drawing))]]
        return bytes(page.evaluate(SAVE, call))

    return written


@pytest.mark.parametrize("writer", WRITERS)
def test_each_writer_shows_what_the_svg_shows(shown, write, writer):
    assert difference(pixels(write(writer, specimen())), shown(specimen())) is None


def test_the_svg_shows_what_the_drawing_says(shown):
    image = shown(specimen())
    for x, y, colour in [
        (WIDTH + 7, HEIGHT + 7, CREAM),  # The background fills the bleed,
        (-7, -7, GREEN),  # and a path may reach into it.
        (60, 35, CREAM),  # Even-odd makes a hole,
        (120, 35, NAVY),  # and the usual rule makes none.
        (20, 95, RED),  # A picture is the right way up,
        (50, 110, "#9b9b9b"),  # and lets a path show through.
        (175, 100, CREAM),  # A clip has its hole,
        (205, 95, CREAM),  # and ends at its outline.
        (195, 95, NAVY),
    ]:
        found = image.getpixel(((x + BLEED) * ZOOM, (y + BLEED) * ZOOM))
        assert found == pytest.approx(tuple(bytes.fromhex(colour[1:])), abs=2), (x, y)


@pytest.mark.thorough  # It tests the comparison, and no writer.
def test_the_comparison_notices_the_loss_of_any_feature(shown):
    whole = shown(specimen())
    for find, name, value in [
        (lambda drawing: drawing, "background", "#ffffff"),
        (lambda drawing: drawing.paths[0], "x", 0),
        (lambda drawing: drawing.paths[1], "even_odd", False),
        (lambda drawing: drawing.paths[3], "butt", False),
        (lambda drawing: drawing.paths[6], "data", address(quarters("#000000"))),
        (lambda drawing: drawing.paths[7], "height", 40),
        (lambda drawing: drawing.paths[9].outline, "even_odd", False),
        (lambda drawing: drawing.paths[10].outline, "scale", 9),
        (lambda drawing: drawing.labels[0], "angle", -90),
        (lambda drawing: drawing.labels[0], "bold", False),
        (lambda drawing: drawing.labels[1], "bold", False),
        (lambda drawing: drawing.labels[2], "angle", -25),
    ]:
        spoilt = specimen()
        setattr(find(spoilt), name, value)
        assert difference(shown(spoilt), whole), name


def test_a_clip_is_not_taken_from_another_svg_in_the_page(shown):
    moved, solved = specimen(), specimen()
    moved.paths[9].outline.x = 0
    solved.paths.append(Path("route", "M0 0L9 9", (0, 0, 1), RED, 1))
    others = f"{to_svg(moved)}<div hidden>{to_svg(solved)}</div>"
    assert difference(shown(specimen(), others), shown(specimen())) is None


@pytest.mark.parametrize("writer", ["pdf", "page's pdf"])
def test_a_pdf_has_its_boxes_and_each_picture_once(write, writer):
    data = write(writer, specimen())
    for page in pypdf.PdfReader(io.BytesIO(data), strict=True).pages:
        assert list(page.mediabox) == list(page["/BleedBox"]) == [0, 0, 318, 240]
        assert list(page["/TrimBox"]) == [9, 9, 309, 231]
        assert "/Group" not in page
        assert "mill hill" in page.extract_text()
    assert len(re.findall(rb"/Subtype\s*/Image", data)) == 3, "two pictures and one's alpha"
    first, second = pdf_pages(data)
    assert first == second


@pytest.mark.parametrize("writer", ["pdf", "png", "page's pdf"])
def test_pictures_in_grey_and_with_a_palette(shown, write, writer):
    source = quarters((0, 0, 0, 0))
    kinds = [(source.quantize(4), "png")]
    kinds.append((source.convert("RGB" if writer == "page's pdf" else "L"), "jpeg"))
    kinds += [(source.convert(mode), "png") for mode in ("LA", "L")]
    kinds.append((source.convert("L").convert("1", dither=Image.Dither.NONE), "png"))
    drawing = Drawing(WIDTH, HEIGHT, 0, CREAM, "", bleed=BLEED)
    for index, (image, kind) in enumerate(kinds):
        drawing.paths.append(Picture("art", address(image, kind), 60 * index, 20, 48, 32))
    assert difference(pixels(write(writer, drawing)), shown(drawing)) is None
