"""A named picture of the art, painted in a style's ink at any place and size."""

from __future__ import annotations

from ...core.paths import read_path
from ...grids.outlines.art import art_named
from ..drawing import Path, lightness, mix
from ..icons import mirrored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.art import Art
    from ..drawing import Place
    from ..style import Style

# The other pictures face left, or face the reader.
_FACING_RIGHT = ("rocket", "airplane", "snowman-without-snow")
# A map or a clock is wrong in a mirror.
_NEVER_TURNED = ("globe-showing-americas", "globe-showing-europe-africa", "school")
_LINE = 30  # The width of the lines in black ink, in the art's units.
_FINEST = 0.3  # The share of that width that the smallest part gets,
_FINE_PART = 11  # and how many such widths across a part must be to get all of it.
_DARK = 70  # What is darker, such as an eye, stays dark in black ink.
_HALO = 96  # On dark paper, the width of a light line that keeps a dark picture from being lost.


class Cutout:
    """In its own units, its ink is ``wide`` and ``high``, and within ``reach`` of its middle."""

    def __init__(self, name: str, style: Style) -> None:
        self._name, self._style = name, style
        self._art = art_named(name)
        left, top, right, bottom = self._art.box
        self.wide, self.high, self.reach = right - left, bottom - top, self._art.reach

    def paths(
        self, role: str, x: float, y: float, zoom: float, leftwards: bool | None = None
    ) -> list[Path]:
        """With its middle at (x, y). It looks the way that it was drawn, unless one is given."""
        art, paper = self._art, self._style.background
        is_turned = self._name not in _NEVER_TURNED and leftwards == (self._name in _FACING_RIGHT)
        across = (art.box[0] + art.box[2]) / 2 * (-1 if is_turned else 1)
        place = (x - across * zoom, y - (art.box[1] + art.box[3]) / 2 * zoom, zoom)
        if self._style.is_black:
            paths = _line_drawing(art, place, paper, max(_LINE * zoom, 0.3))
        else:
            paths = [
                Path("", data, place, fill=fill, even_odd=odd) for data, fill, odd in art.parts
            ]
            if lightness(paper) < 200:
                paths = [Path("", path.data, place, "#ffffff", _HALO) for path in paths] + paths
        for path in paths:
            path.role = role
            path.data = mirrored(path.data) if is_turned else path.data
        return paths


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
