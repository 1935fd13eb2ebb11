"""A user's picture as a hero or a goal: a photo in a circle, or clip art in its own outline.

The host decodes the file, cuts out the part that shows, and lays it on white. An outline then
clips it, so a PDF needs no transparency, and holds little of a photo that the sheet does not show.
"""

from __future__ import annotations

from ..core.loops import thinned
from ..grids.outlines.dots import Dots, spans_in
from ..grids.outlines.tracing import loops_through
from .drawing import Clipped, Path, Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .drawing import Part, Place

SIDE = 640  # A host gives the picture with so many pixels on its longer side,
DOTS = 96  # and clip art's outline with so many dots.
CLEAR_SHARE = 0.02  # A picture is clip art if more than this share of it is transparent.
FAINTEST = 8  # Of 255. What is less opaque than this is transparent.
CROP = (50, 40, 1)  # A circle's usual middle, in percent, and its zoom. Heads are high in photos.
ZOOMS = (0.5, 8)  # At 1 the circle is as wide as the photo's shorter side.

_DARKEST = 50  # Of 255, in black ink.
_LEAST_RANGE = 120  # Of the greys that are spread from the darkest to white.
_UNITS = 10  # To a dot.
_CIRCLE = (
    "M0 -480C265 -480 480 -265 480 0C480 265 265 480 0 480"
    "C-265 480 -480 265 -480 0C-480 -265 -265 -480 0 -480Z"
)
_BORDER = 18  # White, and round all of it.
_RING = 16  # Round a photo's border.


class OwnPicture:
    """``colour`` and ``grey`` are data URIs with no transparency, one for each ink.

    Clip art has ``rows``, with a # for each dot of it that is not wholly clear. As for a `Cutout`,
    it is ``wide`` and ``high`` in its own units, and lies within ``reach`` of its middle.
    """

    def __init__(self, colour: str, grey: str, rows: Sequence[str] = ()) -> None:
        self._colour, self._grey = colour, grey
        self.is_round = not rows
        across, down = (len(rows[0]), len(rows)) if rows else (DOTS, DOTS)
        self._size = (across * _UNITS, down * _UNITS)
        self._outline, reach = _traced(rows) if rows else (_CIRCLE, DOTS * _UNITS / 2)
        edge = _BORDER + _RING
        self.wide, self.high = [side + 2 * edge for side in self._size]
        self.reach = reach + edge

    def parts(self, role: str, place: Place, ring: str, is_black: bool) -> list[Part]:
        """With its middle at the place. It is never mirrored, since it may have words in it."""
        x, y, zoom = place
        wide, high = [side * zoom for side in self._size]
        data = self._grey if is_black else self._colour
        picture = Picture("own", data, x - wide / 2, y - high / 2, wide, high)
        outline = Path(role, self._outline, place, "#ffffff", 2 * _BORDER, "#ffffff")
        parts: list[Part] = [outline, Clipped(outline, [picture])]
        if self.is_round:
            parts.insert(0, Path(role, _CIRCLE, place, ring, 2 * (_BORDER + _RING)))
        return parts


def light_greys(counts: Sequence[int]) -> list[int]:
    """What each grey becomes in black ink, in a picture that has so many pixels of each.

    Its greys are spread and its shadows opened, so that a dull or dark face still copies well.
    """
    total, below, ends = sum(counts), 0, []
    for grey, count in enumerate(counts):
        ends += [grey for share in (0.02, 0.98) if below <= share * total < below + count]
        below += count
    high = max(ends[1], _LEAST_RANGE)
    low = min(ends[0], high - _LEAST_RANGE)
    shares = [min(max((grey - low) / (high - low), 0), 1) for grey in range(256)]
    return [int(_DARKEST + (255 - _DARKEST) * share**0.7 + 0.5) for share in shares]


def _traced(rows: Sequence[str]) -> tuple[str, float]:
    """An outline a dot outside these, round their middle, and how far from that it reaches."""
    width, height = len(rows[0]), len(rows)
    dots = Dots(width, [int(row.replace("#", "1").replace(".", "0"), 2) for row in rows])
    grown = dots.cropped((-1, -1, width + 1, height + 1)).grown(1).text()
    spans = [(y + 0.5, spans_in(row, "#", ".")) for y, row in enumerate(grown)]
    data, farthest = [], 0
    for loop in loops_through(spans):
        points = [
            (int((x - 1 - width / 2) * _UNITS), int((y - 1 - height / 2) * _UNITS))
            for x, y in thinned(loop, 0.5)
        ]
        data.append("M" + "L".join([f"{x} {y}" for x, y in points]) + "Z")
        farthest = max([farthest] + [x * x + y * y for x, y in points])
    return "".join(data), farthest**0.5
