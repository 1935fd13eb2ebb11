"""A named picture of the art, painted in a style's ink at any place and size."""

from __future__ import annotations

from ...grids.outlines.art import art_named
from ..drawing import Path, ink_on, lightness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Place
    from ..style import Style

# The other pictures face left, or face the reader.
_FACING_RIGHT = ("rocket", "airplane", "snowman-without-snow")
# A map or a clock is wrong in a mirror.
_NEVER_TURNED = ("globe-showing-americas", "globe-showing-europe-africa", "school")
_HALO = 96  # On dark paper, the width of a light line that keeps a dark picture from being lost.
# In black ink a line is so many points wide, which a copier keeps, and so many of the art's units.
_LEAST_LINE, _LINE = 0.4, 7
_MOST_LINE = 1.3  # In points.
_CONTOUR = 2.2  # Times as wide, but half hidden.
_LEAST_ZOOM = 0.018  # A picture under about 12 mm has no room for a bolder contour.


class Cutout:
    """In its own units, its ink is ``wide`` and ``high``, and within ``reach`` of its middle."""

    def __init__(self, name: str, style: Style) -> None:
        self._name, self._style = name, style
        self._art = art_named(name)
        left, top, right, bottom = self._art.box
        self.wide, self.high, self.reach = right - left, bottom - top, self._art.reach
        self.needs_credit = self._art.needs_credit

    def paths(
        self, role: str, x: float, y: float, zoom: float, leftwards: bool | None = None
    ) -> list[Path]:
        """With its middle at (x, y). It looks the way that it was drawn, unless one is given."""
        is_turned = self._name not in _NEVER_TURNED and leftwards == (self._name in _FACING_RIGHT)
        return self.painted(role, x, y, zoom, is_turned)

    def painted(self, role: str, x: float, y: float, zoom: float, is_turned: bool) -> list[Path]:
        """The same as it was drawn, or else in a mirror."""
        box = self._art.box
        across = (box[0] + box[2]) / 2 * (-1 if is_turned else 1)
        place = (x - across * zoom, y - (box[1] + box[3]) / 2 * zoom, zoom)
        paths = (self._in_lines if self._style.is_black else self._in_colour)(role, place)
        for path in paths:
            path.is_mirrored = is_turned
        return paths

    def _in_colour(self, role: str, place: Place) -> list[Path]:
        parts = self._art.parts
        paths = [Path(role, data, place, fill=fill, even_odd=odd) for data, fill, odd in parts]
        if lightness(self._style.background) < 200:
            paths.insert(0, Path(role, "".join([one[0] for one in parts]), place, "#ffffff", _HALO))
        return paths

    def _in_lines(self, role: str, place: Place) -> list[Path]:
        paper = self._style.background
        ink, width = ink_on(paper), min(_LEAST_LINE / place[2] + _LINE, _MOST_LINE / place[2])
        paints = {
            "outlined": (ink, width, paper),
            "solid": ("", 0, ink),
            "blank": ("", 0, paper),
            "line": (ink, 1.3 * width, ""),
        }
        paths = []
        if self._art.contour and place[2] > _LEAST_ZOOM:
            paths.append(Path(role, self._art.contour, place, ink, _CONTOUR * width))
        for data, way, even_odd in self._art.layers:
            stroke, line, fill = paints[way]
            paths.append(Path(role, data, place, stroke, line, fill, False, even_odd))
        return paths
