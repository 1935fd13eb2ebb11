"""The icons of a theme: pictures of Fluent Emoji, or for `plain` a dot and a ring."""

from __future__ import annotations

from math import sqrt

from ...core.paths import read_path
from ...grids.outlines.art import art_named
from ..drawing import Path, lightness, mix
from ..icons import Arrow, Icon, mirrored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.art import Art
    from ..drawing import Place
    from ..style import Style
    from ..theme import Pair

# The other pictures face left, or face the reader.
_FACING_RIGHT = ("rocket", "airplane", "snowman-without-snow")
# A map or a clock is wrong in a mirror.
_NEVER_TURNED = ("globe-showing-americas", "globe-showing-europe-africa", "school")
_SIDE = 235  # Of a square with a picture's area, in the units of marks.
_LONGEST = 290
_LINE = 3.6  # The width of the lines in black ink.
_FINEST = 0.3  # The share of that width that the smallest part gets,
_FINE_PART = 11  # and how many such widths across a part must be to get all of it.
_DARK = 70  # What is darker, such as an eye, stays dark in black ink.
_DOT = "M0 0L0 0"


class ArtIcon(Icon):
    """A long picture is as large in area as a square one, as far as `_LONGEST` allows."""

    kept = (0, 0)
    arrow = Arrow(100, 13, 40, 0.55)
    is_large = True

    def __init__(self, role: str, name: str, colour: str, style: Style) -> None:
        self._art = art_named(name)
        self._style = style
        self._faces_right = name in _FACING_RIGHT
        self._may_turn = name not in _NEVER_TURNED
        left, top, right, bottom = self._art.box
        wide, high = right - left, bottom - top
        self._zoom = min(_SIDE / sqrt(wide * high), _LONGEST / wide, 1.05 * _SIDE / high)
        colours = (colour, mix(style.background, colour, 0.22))
        super().__init__(role, (), 0, int(wide * self._zoom / 2) + 1, colours)
        self.tall = int(high * self._zoom / 2) + 1

    def paths(self, x: float, y: float, size: float, leftwards: bool = False) -> list[Path]:
        art, zoom = self._art, self._zoom * size
        is_turned = self._may_turn and leftwards == self._faces_right
        across = (art.box[0] + art.box[2]) / 2 * (-1 if is_turned else 1)
        place = (x - across * zoom, y - (art.box[1] + art.box[3]) / 2 * zoom, zoom)
        paper = self._style.background
        if self._style.is_black:
            paths = _line_drawing(art, place, paper, max(_LINE * size, 0.3))
        else:
            paths = [
                Path("", data, place, fill=fill, even_odd=odd) for data, fill, odd in art.parts
            ]
            if lightness(paper) < 200:  # A light edge keeps a dark picture from being lost.
                edge = 12 / self._zoom
                paths = [Path("", path.data, place, "#ffffff", edge) for path in paths] + paths
        for path in paths:
            path.role = self.role
            path.data = mirrored(path.data) if is_turned else path.data
        return paths

    def size_within(self, room: float) -> float:
        """Its corners stay inside a round cell."""
        return 0.52 * room / sqrt(self.half * self.half + self.tall * self.tall)


class Dot(Icon):
    """For an opening that has no gap to point at, and for the walker. The goal's has a ring."""

    kept = (0, 0)
    arrow = Arrow(100, 4, 30, 0.3)
    is_large = True
    stands_outside = False

    def __init__(self, role: str, colour: str, paper: str) -> None:
        rings = ((colour, 84), (paper, 68), (colour, 36)) if role == "end" else ((colour, 60),)
        parts = tuple([(_DOT, "", ink, width) for ink, width in rings])
        super().__init__(role, parts, 0, 50, (colour, mix(paper, colour, 0.14)))


def icons_of(pair: Pair | None, style: Style) -> tuple[Icon, Icon]:
    """The start's icon and the goal's."""
    if not pair:
        colours = style.wall_colour, style.background
        return Dot("start", *colours), Dot("end", *colours)
    return (
        ArtIcon("start", pair.start, style.title_colour, style),
        ArtIcon("end", pair.goal, style.title_colour, style),
    )


def _line_drawing(art: Art, place: Place, paper: str, width: float) -> list[Path]:
    """Each part in outline, hiding those behind it. ``width`` is in points.

    Small parts have finer lines, or an eye would be a blot.
    """
    ink = mix(paper, "#000000" if lightness(paper) > 110 else "#ffffff", 0.9)
    paths = []
    for data, colour, even_odd in art.parts:
        darkness = 1 - lightness(colour) / 255
        fill = mix(paper, ink, 0.8 if lightness(colour) < _DARK else 0.3 * darkness)
        full = width / place[2]
        broadest = max([_breadth("M" + loop) for loop in data.split("M")[1:]])
        line = max(_FINEST * full, min(full, broadest / _FINE_PART))
        paths.append(Path("", data, place, ink, line, fill, even_odd=even_odd))
    return paths


def _breadth(data: str) -> float:
    """The shorter side of the box round a path."""
    numbers = [number for _, some in read_path(data) for number in some]
    xs, ys = [[numbers[at] for at in range(axis, len(numbers), 2)] for axis in (0, 1)]
    return min(max(xs) - min(xs), max(ys) - min(ys))
