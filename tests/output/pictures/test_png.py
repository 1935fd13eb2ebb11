"""The PNG is painted in bands, pieces and patches. resvg, which paints it whole, sees no seam."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import resvg_py
from cases import further
from PIL import Image, ImageChops

from hedgerow import generate
from hedgerow.engine.draw.drawing import Drawing, Label, Path
from hedgerow.engine.draw.svg import to_svg
from hedgerow.output.pictures import raster
from hedgerow.output.pictures.fonts import font_path
from hedgerow.output.pictures.png import paint


def assert_alike(png, svg):
    Image.open(io.BytesIO(png)).verify()
    image = Image.open(io.BytesIO(png))
    size = f'width="{image.width}" height="{image.height}" preserveAspectRatio="none"'
    whole = resvg_py.svg_to_bytes(
        svg_string=re.sub(r'width="\S+" height="\S+"', size, svg, count=1),
        skip_system_fonts=True,
        font_files=[font_path(), font_path(bold=True)],
    )
    expected = Image.open(io.BytesIO(whole)).convert("RGB")
    apart = ImageChops.difference(image, expected).convert("L").point(lambda level: level > 40)
    assert not _has_patch(apart)


def _has_patch(marks):
    """Whether the marks hold a block of three by three, which no smoothing of an edge makes."""
    for dx, dy in ((1, 0), (1, 0), (0, 1), (0, 1)):
        marks = ImageChops.darker(marks, ImageChops.offset(marks, dx, dy))
    return marks.getbbox() is not None


@pytest.mark.parametrize(
    ("options", "look"),
    [
        ({}, {"title": "Bands", "name_line": True}),
        ({"grid": "polar"}, {"style": "rounded", "background": "navy"}),
        *further(
            ({"grid": "hex", "shape": "heart"}, {}),
            # On a narrower sheet, the SVG would shrink the legend by a guess at its width.
            ({"weave": 0.5, "levels": 4}, {"heat_map": True, "language": "ar"}),
        ),
    ],
)
@pytest.mark.heavy
def test_a_maze_has_no_seam(tmp_path, monkeypatch, options, look):
    monkeypatch.setattr(raster, "_BAND_PIXELS", 70_000)
    monkeypatch.setattr(raster, "_PIECE", 30)
    maze = generate(14, 14, sheet=5, **options)
    maze.save(tmp_path / "maze.png", solution=True, **look)
    assert_alike((tmp_path / "maze.png").read_bytes(), maze.to_svg(solution=True, **look))


@pytest.mark.parametrize("align", ["left", "centre", "right"])
@pytest.mark.parametrize("angle", [0, 90, -135])
def test_no_label_is_cut_short(align, angle):
    drawing = Drawing(300, 300, 0, "#ffffff", "")
    drawing.labels = [
        Label("\u2031\u1e4e\u2031", 150, 150, 24, "#000000", align, False, True, angle),
        Label("Half off", -20, 8, 24, "#000000", "left", False),
        Label("All off", 400, 400, 24, "#000000", "left", False),
        Label("", 50, 250, 24, "#000000", "left", False),
    ]
    assert_alike(paint(drawing, 900, 900), to_svg(drawing))


@pytest.mark.heavy
def test_a_fill_with_more_edges_than_pdfium_keeps_is_whole():
    """It is a row of narrow strips that touch, as the cells of a large outline do."""
    strips = [f"M{x} 0L{x + 1} 0L{x + 1} 2500L{x} 2500Z" for x in range(2000)]
    drawing = Drawing(2000, 2500, 0, "#ffffff", "")
    drawing.paths = [Path("ground", "".join(strips), (0, 0, 1), fill="#000000")]
    assert Image.open(io.BytesIO(paint(drawing, 3000, 2500))).convert("L").getextrema()[1] < 20


def test_threads_take_turns(tmp_path):
    def save(number):
        generate(5, 2, sheet=1).save(tmp_path / f"{number}.png")
        return (tmp_path / f"{number}.png").read_bytes()

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(save, range(8)))) == 1
