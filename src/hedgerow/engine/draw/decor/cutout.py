"""A named picture of the art, painted in a style's ink at any place and size."""

from __future__ import annotations

from ...grids.outlines.art import art_named
from ..drawing import Path, ink_on, lightness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..style import Style

    Paint = tuple[str, str, float, str, bool]  # A path's data, stroke, width, fill and even_odd.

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
        paints = self._in_lines(zoom) if self._style.is_black else self._in_colour()
        return [
            Path(role, data, place, stroke, width, fill, False, even_odd, is_turned)
            for data, stroke, width, fill, even_odd in paints
        ]

    def _in_colour(self) -> list[Paint]:
        parts = self._art.parts
        paints: list[Paint] = [(data, "", 0, fill, even_odd) for data, fill, even_odd in parts]
        if lightness(self._style.background) < 200:
            paints.insert(0, ("".join([one[0] for one in parts]), "#ffffff", _HALO, "", False))
        return paints

    def _in_lines(self, zoom: float) -> list[Paint]:
        paper = self._style.background
        ink, width = ink_on(paper), max(_LEAST_LINE, min(0.3 + 9 * zoom, _MOST_LINE)) / zoom
        ways = {
            "outlined": (ink, width, paper),
            "solid": ("", 0, ink),
            "blank": ("", 0, paper),
            "line": (ink, 1.3 * width, ""),
        }
        paints: list[Paint] = []
        if zoom > _LEAST_ZOOM:
            ways["detail"] = ways["outlined"]
            if self._art.contour:
                paints.append((self._art.contour, ink, _CONTOUR * width, "", False))
        for data, way, even_odd in self._art.layers:
            if way in ways:
                paints.append((data,) + ways[way] + (even_odd,))
        return paints
