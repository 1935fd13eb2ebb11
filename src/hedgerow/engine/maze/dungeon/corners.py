"""Numbers the corners of a grid's cells, so that rooms need know no more of its geometry."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.grid import Grid
    from ...grids.tilings.base import Point


class Corners:
    """Corners are numbered in the order in which the cells first name them.

    of_cell    for each cell, its corners in order around it
    cells      for each corner, the cells around it
    is_on_rim  for each corner, whether it lies on the rim or beside a hole
    """

    def __init__(self, floor: Grid) -> None:
        tiling = floor.tiling
        self._period = tiling.period
        self._points: list[Point] = []
        self.of_cell: list[list[int]] = []
        self.cells: list[list[int]] = []
        numbers: dict[int, int] = {}
        for cell, place in enumerate(floor.places):
            self.of_cell.append([])
            points = [tiling.edge(place, k)[0] for k in tiling.numbers(place)]
            for point, key in zip(points, tiling.keys(points)):
                if key not in numbers:
                    numbers[key] = len(self._points)
                    self._points.append(point)
                    self.cells.append([])
                self.of_cell[cell].append(numbers[key])
                self.cells[numbers[key]].append(cell)
        self.is_on_rim = bytearray(len(self.cells))
        for side in floor.loose_sides():
            cell, k = divmod(side, 1 << floor.shift)
            around = self.of_cell[cell]
            self.is_on_rim[around[k]] = self.is_on_rim[around[(k + 1) % len(around)]] = 1

    def steps(self, corner: int) -> list[tuple[Point, int]]:
        """Each way that a side leads from a corner, as two signs, and the corner at its end."""
        others = set()
        for cell in self.cells[corner]:
            around = self.of_cell[cell]
            at = around.index(corner)
            others.update([around[at - 1], around[(at + 1) % len(around)]])
        return [(self._way(corner, other), other) for other in sorted(others)]

    def _way(self, corner: int, other: int) -> Point:
        (x, y), (to_x, to_y) = self._points[corner], self._points[other]
        half = self._period // 2
        return _sign((to_x - x + half) % self._period - half), _sign(to_y - y)


def _sign(number: int) -> int:
    return max(-1, min(number, 1))
