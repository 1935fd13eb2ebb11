"""Hexagons that stand on a corner. Odd rows lie half a cell to the right."""

from __future__ import annotations

from array import array

from ..tables import fill_rows
from .base import Tiling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .base import Point

# Side 0 is on the right, and the others follow anticlockwise. 52 / 30 is the root of 3, nearly.
_CORNERS = ((52, 30), (52, -30), (0, -60), (-52, -30), (-52, 30), (0, 60), (52, 30))
_EVEN = (1, 0, 3, 0, -1, 4, -1, -1, 5, -1, 0, 0, -1, 1, 1, 0, 1, 2)
_ODD = (1, 0, 3, 1, -1, 4, 0, -1, 5, -1, 0, 0, 0, 1, 1, 1, 1, 2)


class Cells(Tiling):
    has_opposite_sides = True
    row_period = 2
    wraps = False

    sides = 6
    step = (104, 90)
    overhang = (52, 30)
    cell = 60
    lane = 30
    bend = 30
    text_ruler = (26, 45, -12, -6)
    sample = (4, 5, 2)

    def fill(self, twin: array[int]) -> None:
        steps = array("i", _EVEN + _ODD)
        fill_rows(twin, self.shift, self.width, self.height, steps, 0, self.wraps)

    def centre(self, place: int) -> Point:
        y, x = divmod(place, self.width)
        return x * 104 + 52 + (y & 1) * 52, y * 90 + 60

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        x, y = self.centre(place)
        a, b = _CORNERS[k], _CORNERS[k + 1]
        return (x + a[0], y + a[1]), (x + b[0], y + b[1])

    def breadth(self, place: int) -> int:
        return 96


class Wrapped(Cells):
    """Each edge of the board meets the opposite one. No cell ever touches itself."""

    wraps = True
