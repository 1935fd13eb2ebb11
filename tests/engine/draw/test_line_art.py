"""Named pictures in black ink, judged by their rendered ink."""

import io

import numpy as np
import pypdfium2
import pytest
import resvg_py
from cases import further
from PIL import Image
from scipy import ndimage

from hedgerow.engine.draw.decor.cutout import Cutout
from hedgerow.engine.draw.drawing import Drawing
from hedgerow.engine.draw.icons import APPLE, HEDGEHOG
from hedgerow.engine.draw.style import Style
from hedgerow.engine.draw.svg import to_svg
from hedgerow.engine.draw.themes.pairs import PAIRS
from hedgerow.output.pictures.pdf import to_pdf
from hedgerow.output.vendor import FOLDER

MM = 72 / 25.4
DOTS = 160  # Across a picture.
NAMES = {
    "pairs": sorted({name for rows in PAIRS.values() for row in rows for name in row[1:]}),
    "all": sorted(path.stem for path in FOLDER.glob("art/*.json")),
}


def row_of(names, mm, ink="black", ground="#ffffff", leftwards=None):
    side = mm * MM
    drawing, style = Drawing(side * len(names), side, 1, ground, ""), Style(ink=ink)
    for at, name in enumerate(names):
        cutout = Cutout(name, style)
        zoom = 0.94 * side / max(cutout.wide, cutout.high)
        drawing.paths += cutout.paths("prop", (at + 0.5) * side, side / 2, zoom, leftwards)
    return drawing


def printed(drawing, dots=DOTS):
    """Its PDF in greys, with no smoothing, so a grey dot is grey ink."""
    [page] = pypdfium2.PdfDocument(to_pdf([drawing]))
    bitmap = page.render(dots / drawing.height, no_smoothpath=True)
    return np.array(bitmap.to_pil().convert("L"))[:dots]


def each_printed(names, mm, **looks):
    for first in range(0, len(names), 50):
        some = names[first : first + 50]
        dots = printed(row_of(some, mm, **looks))
        yield from ((name, dots[:, at * DOTS : (at + 1) * DOTS]) for at, name in enumerate(some))


@pytest.mark.parametrize("mm", [8, 45])
@pytest.mark.parametrize("names", ["pairs", *further("all")])
def test_a_picture_is_lines_with_no_grey_and_no_blot(names, mm):
    faults = {}
    for name, dots in each_printed(NAMES[names], mm):
        assert not ((dots > 0) & (dots < 255)).any(), name
        share, blot = (dots == 0).mean(), ndimage.distance_transform_cdt(dots == 0).max() / DOTS
        if not 0.005 < share < (0.4 if mm == 8 else 0.3) or blot > 0.09:
            faults[name] = share, blot
    assert not faults


def test_a_picture_hides_what_lies_behind_it():
    names = NAMES["pairs"]
    inks = [each_printed(names, 20, ground="#010203", ink=ink) for ink in ("colour", "black")]
    faults = {}
    for (name, coloured), (_, lines) in zip(*inks, strict=True):
        inside = ndimage.binary_erosion(coloured != coloured[0, 0], iterations=5)
        shown = (inside & (lines == lines[0, 0])).sum()
        if shown > 0.03 * inside.sum():  # The slit between a rabbit's legs is open in line art.
            faults[name] = shown
    assert not faults


@pytest.mark.parametrize("mm", [3, 8, 45, 170])
def test_lines_survive_a_copier_and_stay_fine(mm):
    paths = row_of(["penguin", "castle"], mm).paths
    widths = [round(path.width * path.scale, 3) for path in paths if path.stroke]
    assert 0.4 <= min(widths) <= 1.3
    assert max(widths) < 3


@pytest.mark.parametrize("name", ["penguin", "frog", "owl", "octopus", "slightly-smiling-face"])
def test_a_face_has_two_solid_eyes(name):
    upper = printed(row_of([name], 100), 600)[:300] == 0
    depth = ndimage.distance_transform_edt(upper)
    for half in (depth[:, :300], depth[:, 300:]):
        assert half.max() > 8  # No line is more than 5 dots wide.


@pytest.mark.parametrize("writer", ["pdf", "svg"])
@pytest.mark.parametrize(
    ("name", "is_turned"),
    [("rabbit", True), ("rocket", True), ("keycap-7", False), ("convenience-store", False)],
)
def test_a_creature_is_mirrored_but_letters_are_not(name, is_turned, writer):
    def ink(leftwards):
        drawing = row_of([name], 45, leftwards=leftwards)
        if writer == "pdf":
            return printed(drawing)[:, :DOTS] < 128
        svg = to_svg(drawing).replace('pt"', '"')
        png = resvg_py.svg_to_bytes(svg_string=svg, width=DOTS, skip_system_fonts=True)
        return np.array(Image.open(io.BytesIO(png)).convert("L")) < 200

    left, right, as_drawn = ink(True), ink(False), ink(None)
    assert (as_drawn == (right if name == "rocket" else left)).all()
    near = ndimage.binary_dilation(left[:, ::-1] if is_turned else left, iterations=2)
    assert right.any()
    assert near[right].all()


@pytest.mark.parametrize("icon", [HEDGEHOG, APPLE])
def test_the_hedgehog_and_its_apple_are_lines_too(icon):
    drawing = Drawing(160, 160, 1, "#ffffff", "")
    drawing.paths += icon.in_lines("#ffffff").paths(80, 80, 1)
    dots = printed(drawing)
    assert set(np.unique(dots)) == {0, 255}
    assert (dots == 0).mean() < 0.15
