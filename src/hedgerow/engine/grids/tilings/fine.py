"""A tiling in finer units, since path data is in whole numbers and a curve needs many."""

from __future__ import annotations

from .base import Tiling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot
    from .base import Point

_FINENESS = 300  # A cell has at least so many units.


class Fine(Tiling):
    """It has the places of the ``plain`` tiling, moved by a margin of so many columns and rows."""

    def __init__(self, plain: Tiling, margin: int) -> None:
        self._plain = plain
        self.zoom = zoom = (_FINENESS + plain.cell - 1) // plain.cell
        self.sides, self.stride = plain.sides, plain.stride
        self.cell, self.lane, self.bend = plain.cell * zoom, plain.lane * zoom, plain.bend * zoom
        self.step = (plain.step[0] * zoom, plain.step[1] * zoom)
        self._left, self._top = margin * self.step[0], margin * self.step[1]
        across, down = plain.overhang
        self.overhang = (across * zoom + 2 * self._left, down * zoom + 2 * self._top)
        super().__init__(plain.width, plain.height)

    def spot(self, plain: Spot) -> Spot:
        return plain[0] * self.zoom + self._left, plain[1] * self.zoom + self._top

    def centre(self, place: int) -> Point:
        x, y = self._plain.centre(place)
        return x * self.zoom + self._left, y * self.zoom + self._top

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        (ax, ay), (bx, by) = self._plain.edge(place, k)
        zoom, left, top = self.zoom, self._left, self._top
        return (ax * zoom + left, ay * zoom + top), (bx * zoom + left, by * zoom + top)

    def breadth(self, place: int) -> int:
        return self._plain.breadth(place) * self.zoom
