"""Triangles that point up and down by turns, with the first one pointing up."""

from __future__ import annotations

from array import array

from ..tables import fill_rows
from .base import Tiling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .base import Point

# Side 0 is on the right, 1 is the level one and 2 is on the left.
_CORNERS = (((90, 0), (180, 156), (0, 156), (90, 0)), ((90, 156), (180, 0), (0, 0), (90, 156)))
_UPWARD = (1, 0, 2, 0, 1, 1, -1, 0, 0)
_DOWNWARD = (1, 0, 2, 0, -1, 1, -1, 0, 0)


class Cells(Tiling):
    least_width = 2

    sides = 3
    step = (90, 156)
    overhang = (90, 0)
    cell = 104
    lane = 38
    bend = 52
    stride = 2  # A straight corridor of triangles is a zigzag.
    text_ruler = (45, 78, 1, 1)
    sample = (7, 4, 1)

    @classmethod
    def size_like(cls, width: int, height: int) -> tuple[int, int]:
        # Columns are 0.58 of a row apart, and 1.316 is one over the root of that.
        return int(width * 1.316 + 0.5), int(height / 1.316 + 0.5)

    @classmethod
    def upright_openings(cls, width: int, height: int) -> dict[str, str]:
        # Only a triangle that points down has a top side, and only one that points up a bottom.
        x, y = width - 1, height - 1
        return {"start": "1,0,top", "end": f"{x - (x + y) % 2},{y},bottom"}

    def fill(self, twin: array[int]) -> None:
        fill_rows(twin, self.shift, self.width, self.height, array("i", _UPWARD + _DOWNWARD), 1)

    def centre(self, place: int) -> Point:
        y, x = divmod(place, self.width)
        return x * 90 + 90, y * 156 + (52 if (x + y) & 1 else 104)

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        y, x = divmod(place, self.width)
        corners = _CORNERS[(x + y) & 1]
        a, b = corners[k], corners[k + 1]
        return (x * 90 + a[0], y * 156 + a[1]), (x * 90 + b[0], y * 156 + b[1])
