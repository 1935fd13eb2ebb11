"""The corners of the cells that lie near the rim."""

from __future__ import annotations

from math import sqrt

from ...core.search import distances
from ...core.sets import Sets
from .contour import direction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.grid import Grid
    from .contour import Spot

_BAND = 4  # So many rows of cells share the bending. Deeper ones stay as they are.


class Mesh:
    """Corners are numbered. ``xs`` and ``ys`` are where they lie, at first ``home_x``, ``home_y``.

    corners     for each cell of the band, the first end of each of its sides
    neighbours  for each corner, those that one side leads to
    inner       the corners that may move and are on no rim, the nearest to one first

    Cells that touch only at a corner each have their own, so that they can draw apart.
    """

    def __init__(self, floor: Grid) -> None:
        self.floor = floor
        tiling = floor.tiling
        self.pitch = sqrt(tiling.step[0] * tiling.step[1])
        loose = floor.loose_sides()
        outermost = sorted({side >> floor.shift for side in loose})
        depths = distances(floor.twin, floor.shift, bytearray(b"\xff" * floor.cells), outermost)
        deepest = _BAND * tiling.stride
        band = sorted([(depth, cell) for cell, depth in enumerate(depths) if depth < deepest])
        self.cells = [cell for _, cell in band]
        self.corners: dict[int, list[int]] = {}
        self.home_x: list[int] = []
        self.home_y: list[int] = []
        self._number_corners()
        self.xs = [float(x) for x in self.home_x]
        self.ys = [float(y) for y in self.home_y]

        self.neighbours: list[list[int]] = [[] for _ in self.xs]
        is_held = bytearray(len(self.xs))
        for cell in self.cells:
            for k in range(tiling.sides):
                a, b = self.ends(cell, k)
                if b not in self.neighbours[a]:
                    self.neighbours[a].append(b)
                    self.neighbours[b].append(a)
                if floor.twin[cell << floor.shift | k] >> floor.shift not in self.corners:
                    is_held[a] = is_held[b] = 1
        self.inner = [corner for corner, held in enumerate(is_held) if not held]
        self.rims = self._rims(loose)
        self.is_on_rim = bytearray(len(self.xs))
        for corner in [corner for rim in self.rims for corner in rim]:
            self.is_on_rim[corner] = 1

    def ends(self, cell: int, k: int) -> tuple[int, int]:
        corners = self.corners[cell]
        return corners[k], corners[(k + 1) % len(corners)]

    def centre(self, cell: int) -> Spot:
        """The middle of a cell's corners. A niche has no room, and borrows from its neighbour."""
        if not self.is_niche(cell):
            return self._middle(cell)
        other = self.floor.across(cell, (1 << self.floor.tiling.sides) - 1)[0]
        (x, y), (to_x, to_y) = self._middle(cell), self._middle(other)
        return 0.2 * x + 0.8 * to_x, 0.2 * y + 0.8 * to_y

    def is_niche(self, cell: int) -> bool:
        """Whether a cell has one neighbour, and has been flattened against their door."""
        floor = self.floor
        doors = [k for k in range(floor.tiling.sides) if floor.twin[cell << floor.shift | k] >= 0]
        if len(doors) != 1:
            return False
        (x, y), (a, b) = self._middle(cell), self.points(list(self.ends(cell, doors[0])))
        across, down = direction(a, b)
        return abs((y - a[1]) * across - (x - a[0]) * down) < floor.tiling.cell / 3

    def points(self, rim: list[int]) -> list[Spot]:
        return [(self.xs[corner], self.ys[corner]) for corner in rim]

    def ways(self, rim: list[int]) -> list[Spot]:
        """The direction in which a rim runs at each of its corners."""
        points = self.points(rim)
        return [direction(a, b) for a, b in zip(points[-1:] + points[:-1], points[1:] + points)]

    def is_clockwise(self, cell: int) -> bool:
        """Whether a cell's sides, in order, have the cell on their right."""
        a, b, c = self.corners[cell][:3]
        xs, ys = self.home_x, self.home_y
        return (xs[b] - xs[a]) * (ys[c] - ys[b]) > (ys[b] - ys[a]) * (xs[c] - xs[b])

    def _middle(self, cell: int) -> Spot:
        x = y = 0.0
        for corner in self.corners[cell]:
            x, y = x + self.xs[corner], y + self.ys[corner]
        return x / len(self.corners[cell]), y / len(self.corners[cell])

    def _number_corners(self) -> None:
        """Each cell has a slot for each of its corners. Twin sides make their slots one."""
        floor, sides = self.floor, self.floor.tiling.sides
        firsts = {cell: index * sides for index, cell in enumerate(self.cells)}
        points = [
            floor.tiling.edge(floor.places[cell], k)[0] for cell in self.cells for k in range(sides)
        ]
        slots = Sets(len(points))
        for cell in self.cells:
            for k in range(sides):
                other, back = divmod(floor.twin[cell << floor.shift | k], 1 << floor.shift)
                if other > cell and other in firsts:
                    a, b = firsts[cell] + k, firsts[cell] + (k + 1) % sides
                    c, d = firsts[other] + back, firsts[other] + (back + 1) % sides
                    if points[a] != points[c]:
                        c, d = d, c
                    slots.link(a, c)
                    slots.link(b, d)
        numbers: dict[int, int] = {}
        for cell in self.cells:
            self.corners[cell] = corners = []
            for slot in range(firsts[cell], firsts[cell] + sides):
                root = slots.find(slot)
                if root not in numbers:
                    numbers[root] = len(numbers)
                    self.home_x.append(points[slot][0])
                    self.home_y.append(points[slot][1])
                corners.append(numbers[root])

    def _rims(self, loose: list[int]) -> list[list[int]]:
        following = {}
        for side in loose:
            cell, k = divmod(side, 1 << self.floor.shift)
            a, b = self.ends(cell, k)
            if not self.is_clockwise(cell):
                a, b = b, a
            following[a] = b
        rims = []
        for corner in sorted(following):
            rim = []
            while corner in following:
                rim.append(corner)
                corner = following.pop(corner)
            rims += [rim] if rim else []
        return rims
