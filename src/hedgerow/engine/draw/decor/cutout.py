"""A named picture of the art, painted in a style's ink at any place and size."""

from __future__ import annotations

from ...grids.outlines.art import art_named
from ..drawing import Path, ink_on, lightness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Place
    from ..style import Style

_HALO = 96  # On dark paper, the width of a light line that keeps a dark picture from being lost.
# In black ink a line grows with its picture, from what a copier keeps. These are in points.
_LEAST_LINE, _MOST_LINE = 0.4, 1.3
_CONTOUR = 2.2  # Times as wide, but half hidden.
_LEAST_ZOOM = 0.02  # A picture under about 13 mm has no room for details or a bolder contour.


class Cutout:
    """In its own units, its ink is ``wide`` and ``high``, and within ``reach`` of its middle."""

    def __init__(self, name: str, style: Style) -> None:
        self._style = style
        self._art = art_named(name)
        left, top, right, bottom = self._art.box
        self.wide, self.high, self.reach = right - left, bottom - top, self._art.reach
        self.needs_credit = self._art.needs_credit

    def paths(
        self, role: str, x: float, y: float, zoom: float, leftwards: bool | None = None
    ) -> list[Path]:
        """With its middle at (x, y). It looks the way that it was drawn, unless one is given."""
        facing = self._art.facing
        is_turned = facing != "fixed" and leftwards == (facing == "right")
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
        paper, zoom = self._style.background, place[2]
        ink, width = ink_on(paper), max(_LEAST_LINE, min(0.3 + 9 * zoom, _MOST_LINE)) / zoom
        paints = {
            "outlined": (ink, width, paper),
            "solid": ("", 0, ink),
            "blank": ("", 0, paper),
            "line": (ink, 1.3 * width, ""),
        }
        paths = []
        if zoom > _LEAST_ZOOM:
            paints["detail"] = paints["outlined"]
            if self._art.contour:
                paths.append(Path(role, self._art.contour, place, ink, _CONTOUR * width))
        for data, way, even_odd in self._art.layers:
            if way in paints:
                stroke, line, fill = paints[way]
                paths.append(Path(role, data, place, stroke, line, fill, False, even_odd))
        return paths
