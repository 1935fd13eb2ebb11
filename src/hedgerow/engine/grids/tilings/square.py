"""Square cells."""

from __future__ import annotations

from ..tables import fill_square, runs
from .base import Tiling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from .base import Point

# The opposite of side k is k ^ 2.
RIGHT = 0
UP = 1
LEFT = 2
DOWN = 3

_CORNERS = ((20, 20), (20, 0), (0, 0), (0, 20), (20, 20))


class Cells(Tiling):
    has_rows = True
    has_opposite_sides = True

    sides = 4
    step = (20, 20)
    cell = 20
    lane = 7
    bend = 10

    def fill(self, twin: array[int]) -> None:
        fill_square(twin, self.width, self.height)

    def centre(self, place: int) -> Point:
        return place % self.width * 20 + 10, place // self.width * 20 + 10

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        x, y = place % self.width * 20, place // self.width * 20
        a, b = _CORNERS[k], _CORNERS[k + 1]
        return (x + a[0], y + a[1]), (x + b[0], y + b[1])


class Wrapped(Cells):
    """Each edge of the rectangle meets the opposite one. No cell ever touches itself."""

    def fill(self, twin: array[int]) -> None:
        super().fill(twin)
        width = self.width
        pairs = []
        if width > 1:
            pairs += [(a * 4 + LEFT, (a + width - 1) * 4) for a in range(0, self.places, width)]
        if self.height > 1:
            pairs += [(x * 4 + UP, (self.places - width + x) * 4 + DOWN) for x in range(width)]
        for side, other in pairs:
            twin[side] = other
            twin[other] = side


def wall_runs(opened: bytearray, width: int, height: int) -> str:
    """The walls of a classic maze as path data: a stroke for each unbroken run.

    It needs no table of corners, as `strokes.chains` does, so it suits the largest pictures.
    """
    strokes = [f"M20 0L{width * 20} 0", f"M0 {height * 20}L{width * 20 - 20} {height * 20}"]
    strokes = strokes if width > 1 else []
    for y in range(1, height):
        row = runs(opened, y * width, 1, width, 1 << UP)
        strokes.append("".join([f"M{a * 20} {y * 20}L{b * 20} {y * 20}" for a, b in row]))
    for x in range(width):
        column = runs(opened, x, width, height, 1 << LEFT)
        strokes.append("".join([f"M{x * 20} {a * 20}L{x * 20} {b * 20}" for a, b in column]))
    return "".join(strokes + [f"M{width * 20} 0L{width * 20} {height * 20}"])
