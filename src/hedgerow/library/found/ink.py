"""Tells a picture's walls from its floor: a wall is darker than the paper round it."""

from __future__ import annotations

import re
from functools import reduce
from statistics import median_low
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from ...engine.core.errors import HedgerowError
from ...engine.grids.outlines.dots import Dots
from ..decoding import dots_where, where
from .puzzle import Box

_LEAST_CONTRAST = 40
_DARKEST_SHADOW = 50
_GRAIN = 10  # Paper varies by so many tones.
# Shares of the way from the ink's tone to the paper's. A thin wall that falls between two pixels
# is half as dark in both, and must stay a wall.
_INK_UP_TO, _WALL_UP_TO, _FAINT_UP_TO = 0.125, 0.62, 0.87
_VIVID = 64  # The least difference between the channels of a colour that is not a grey.
_FLAT = 16  # So many tones make nearly all of the floor of a picture that a computer drew.
_ROWS = 100  # So many rows tell what the walls are like.


class _Stroke(NamedTuple):
    """What is usual where a row crosses a dark line."""

    width: int
    tone: int
    percent: int  # Of the paper's tone.
    chroma: int


class Ink:
    """``walls`` has the dark lines, and ``faint`` all that may be one.

    ``is_drawn`` tells whether a computer drew the picture, so that what is pale was meant to be.
    """

    def __init__(self, picture: Image.Image) -> None:
        grey, least = picture.convert("L"), reduce(ImageChops.darker, picture.split())
        chroma = ImageChops.subtract(reduce(ImageChops.lighter, picture.split()), least)
        stroke = _usual_stroke(grey, _paper(grey, max(max(grey.size) // 12, 4)), chroma)
        paper, counts = _paper(grey, 2 * stroke.width + 1), grey.histogram()
        is_clean = 4 * max(counts[stroke.tone + _GRAIN :], default=0) > sum(counts)
        self.is_drawn = is_clean and sum(sorted(paper.histogram())[-_FLAT:]) > 0.95 * sum(counts)

        def darker(paper: Image.Image, share: float, grain: int) -> Image.Image:
            part = share + (1 - share) * stroke.percent / 100
            limits = paper.point([round(min(part * tone, tone - grain)) for tone in range(256)])
            return where(ImageChops.subtract(limits, grey), bool)

        # What is as dark as the ink is a wall however broad it is, but a photo's shadow is not.
        inky = stroke.tone + _INK_UP_TO * (255 - stroke.tone)
        inky = inky if self.is_drawn else min(inky, _DARKEST_SHADOW)
        broad = where(grey, lambda tone: tone < inky)
        lines = darker(paper, _WALL_UP_TO, 2 * _GRAIN)
        # A mark or a route has far more colour than the walls have.
        vivid = where(chroma, lambda amount: amount >= _VIVID + 2 * stroke.chroma)
        marks = ImageChops.darker(ImageChops.lighter(lines, broad), vivid)
        self._coloured = ImageChops.lighter(_with_fringe(marks, chroma, least), vivid)
        self._grey, self._tone = grey, stroke.tone
        blocks = self._dots(broad) - self._dots(lines)
        hair = stroke.width // 8  # A far thinner line than the walls is a guide or the grain.
        faint = darker(_paper(grey, stroke.width), _FAINT_UP_TO, _GRAIN)
        self.faint = self._dots(faint).shrunk(hair).grown(hair) | blocks
        self.walls = self._dots(lines) | blocks
        if not self.is_drawn:  # Nor is the table, which runs out of the photo, or its soft edge.
            self.walls -= blocks.of(filter(blocks.is_at_border, blocks.pieces())).grown(2 * hair)

    def _dots(self, mask: Image.Image) -> Dots:
        return dots_where(ImageChops.subtract(mask, self._coloured), bool)

    def is_two_tone(self, box: Box) -> bool:
        """Whether a part has no patch between the ink's tone and the paper's, colours aside."""
        grey = self._grey.crop(box)
        counts = grey.histogram()
        paper = max(range(self._tone + 1, 256), key=counts.__getitem__)
        low, high = self._tone + 2 * _GRAIN, paper - 2 * _GRAIN
        between = where(grey, lambda tone: low < tone < high)
        between = ImageChops.subtract(between, self._coloured.crop(box))
        return self.is_drawn and not between.filter(ImageFilter.MinFilter(3)).getbbox()


def _paper(grey: Image.Image, reach: int) -> Image.Image:
    """The picture without its dark lines, up to twice so wide. Shadows stay, with their edges."""
    return ImageChops.invert(_spread(ImageChops.invert(_spread(grey, reach)), reach))


def _spread(grey: Image.Image, reach: int) -> Image.Image:
    """The lightest tone within reach. `MaxFilter` is far too slow for a long one."""
    side = 2 * reach + 1
    grey, done = ImageOps.expand(grey, (reach, reach, 0, 0)), 1
    width, height = grey.size
    while done < side:
        step = min(done, side - done)
        for x, y in ((step, 0), (0, step)):
            grey = ImageChops.lighter(grey, grey.crop((x, y, width + x, height + y)))
        done += step
    return grey.crop((0, 0, width - reach, height - reach))


def _usual_stroke(grey: Image.Image, paper: Image.Image, chroma: Image.Image) -> _Stroke:
    """Each row has one vote, so that neither a caption nor a broad route outweighs the walls."""
    lines = ImageChops.subtract(paper, grey).point(lambda less: less >= _LEAST_CONTRAST)
    rows = []
    for y in range(0, grey.height, grey.height // _ROWS + 1):
        row = 0, y, grey.width, y + 1
        flags, tones, lights, colours = (
            one.crop(row).tobytes() for one in (lines, grey, paper, chroma)
        )
        strokes = []
        for match in re.finditer(b"\1+", flags):
            x = min(range(*match.span()), key=tones.__getitem__)
            strokes.append((len(match[0]), tones[x], 100 * tones[x] // lights[x], colours[x]))
        rows.append(strokes)
    enough = min(max(map(len, rows)), 3)  # A row with fewer may cross only a shadow.
    if not enough:
        problem = "the picture has no dark walls"
        raise HedgerowError(f"{problem}: give one of dark walls on a light floor")
    votes = [map(median_low, zip(*row, strict=True)) for row in rows if len(row) >= enough]
    return _Stroke(*map(median_low, zip(*votes, strict=True)))


def _with_fringe(marks: Image.Image, chroma: Image.Image, least: Image.Image) -> Image.Image:
    """A mark's fringe is paler, and would be a wall round it. ``least`` is the darkest channel."""
    if not marks.getbbox():
        return marks
    # White thins a colour, so a paler pixel needs less of it.
    tinted = ImageChops.subtract(chroma, least.point([(255 - c) // 4 for c in range(256)]))
    return ImageChops.lighter(marks, where(ImageChops.darker(_spread(marks, 2), tinted), bool))
