"""Text as the outlines of its letters."""

import math
from collections.abc import Iterable
from copy import copy
from functools import partial

from ...engine.draw.drawing import SHARE_BEFORE, Drawing, Label
from ..vendor import BOLD_FONT, FOLDER, FONT
from .fonts import Font, Fonts, clusters, is_emoji, ours
from .runs import Run, runs
from .shaping import can_shape

HAIR_SPACE = "\u200a"

Point = tuple[float, float]


class Line:
    """Runs as HarfBuzz sets them, from x = 0 to ``width``. Lengths are in ems, with y downwards.

    The ink reaches ``height`` above the baseline and ``depth`` below it. ``spacing`` is added
    after each hair space, which is what parts the letters of a word that do not join.
    """

    def __init__(self, parts: Iterable[Run], spacing: float = 0) -> None:
        self.width = 0.0
        self._spacing = spacing
        self._steps: list[tuple[str, list[Point]]] = []
        for text, font, rtl in parts:
            if font:
                self._add(text, font, rtl)
        ys = [y for _, points in self._steps for _, y in points]
        self.height, self.depth = -min(ys, default=0), max(ys, default=0)

    def data(self, share_before: float, em: float) -> str:
        """Path data with so many units to the em, and this share of the width left of x = 0."""
        left = self.width * share_before
        return "".join(
            verb + " ".join(f"{_whole((x - left) * em)} {_whole(y * em)}" for x, y in points)
            for verb, points in self._steps
        )

    def _add(self, text: str, font: Font, rtl: bool) -> None:
        import uharfbuzz

        shaper, buffer = font.shaper, uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = "und"  # Or it would be the computer's own.
        buffer.guess_segment_properties()
        uharfbuzz.shape(shaper, buffer)
        units = shaper.face.upem
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            pen = _Pen()
            shaper.draw_glyph_with_pen(glyph.codepoint, pen)
            for verb, points in pen.steps:
                moved = [
                    (self.width + (x + place.x_offset) / units, -(y + place.y_offset) / units)
                    for x, y in points
                ]
                self._steps.append((verb, moved))
            self.width += place.x_advance / units
            if text[glyph.cluster] == HAIR_SPACE:
                self.width += self._spacing


class _Pen:
    """Notes an outline in the verbs that a `Path` may have. Its methods' names are fontTools'."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, list[Point]]] = []

    def moveTo(self, point: Point) -> None:
        self.steps.append(("M", [point]))

    def lineTo(self, point: Point) -> None:
        self.steps.append(("L", [point]))

    def curveTo(self, *points: Point) -> None:
        self.steps.append(("C", list(points)))

    def qCurveTo(self, control: Point, end: Point) -> None:
        ends = (self.steps[-1][1][-1], end)
        self.curveTo(*(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in ends), end)

    def closePath(self) -> None:
        self.steps.append(("Z", []))


def outlined(drawing: Drawing, fonts: Fonts) -> Drawing:
    """The drawing with an outline for each label that is not plain text in the plain font.

    A label with a character that no font has gets none, and is left to the reader's fonts.
    """
    result = copy(drawing)
    result.labels = [copy(label) for label in drawing.labels]
    for label in result.labels if can_shape() else ():
        label.outline = _outline(label, fonts)
    return result


def for_svg(drawing: Drawing, font: str = "") -> Drawing:
    """`outlined`, unless our fonts were not fetched: an SVG can do without them."""
    is_needed = any(label.face != "plain" or is_emoji(label.text) for label in drawing.labels)
    if font or (is_needed and (FOLDER / FONT).exists()):
        return outlined(drawing, Fonts(font))
    return drawing


def _outline(label: Label, fonts: Fonts) -> str:
    choose = partial(fonts.choose, face=label.face, bold=label.bold)
    plain = ours(BOLD_FONT if label.bold else FONT)
    used = set(map(choose, clusters(label.text)))
    if None in used or (label.face == "plain" and used <= {plain}):
        return ""
    line = Line(runs(label.text, label.rtl, choose))
    width = line.width * label.size
    zoom = label.room / width if 0 < label.room < width else 1
    return line.data(SHARE_BEFORE[label.align], 1000 * zoom)


def _whole(number: float) -> int:
    return math.floor(number + 0.5)
