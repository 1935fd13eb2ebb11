"""Which cells touch. A grid knows no geometry.

cell     an integer from 0, counted row by row from the top left, and level by level
side     one edge of one cell: ``cell << shift | k`` for the cell's k-th side
twin     the same edge as the neighbour sees it, or -1 on the outline
passage  a pair of twins that is open; a closed pair is a wall
"""

from __future__ import annotations

from array import array

from ..core.arrays import zeros
from .tables import renumber, unpaired
from .tilings.base import shift_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .tilings.base import Tiling

_BITS = [[k for k in range(6) if sides >> k & 1] for sides in range(64)]


def numbers_in(sides: int) -> list[int]:
    """The numbers of the sides whose bits are set. The list is not to be changed."""
    return _BITS[sides] if sides < 64 else [k for k in range(8) if sides >> k & 1]


class Grid:
    """The cells of a tiling, as one flat table from each side to its twin."""

    def __init__(
        self, tiling: Tiling, places: Sequence[int] | None = None, levels: int = 1
    ) -> None:
        """With ``places``, the table is left for the caller to fill."""
        self.tiling = tiling
        self.width = tiling.width
        self.height = tiling.height
        self.levels = levels
        # On several levels, each cell has two more sides after its tiling's own, for stairs.
        self.upstairs, self.downstairs = tiling.sides, tiling.sides + 1
        self.shift = shift_for(tiling.sides + 2) if levels > 1 else tiling.shift
        # The place of each cell of a level.
        self.places = range(tiling.places) if places is None else places
        self.cells = len(self.places) * levels
        self.twin = zeros(self.cells << self.shift)
        if places is None:
            tiling.fill(self.twin)

    def within(self, inside: bytearray) -> Grid:
        """The cells of a whole tiling that lie in the marked places, numbered afresh."""
        grid = Grid(self.tiling, array("i", [place for place in self.places if inside[place]]))
        cells = array("i", [-1] * self.cells)
        for cell, place in enumerate(grid.places):
            cells[place] = cell
        renumber(self.twin, self.shift, cells, grid.twin, grid.shift)
        return grid

    def stacked(self, levels: int) -> Grid:
        """So many copies of one level, with no stairs yet."""
        grid = Grid(self.tiling, self.places, levels)
        for first in range(0, grid.cells, self.cells):
            cells = array("i", range(first, first + self.cells))
            renumber(self.twin, self.shift, cells, grid.twin, grid.shift)
        return grid

    def place(self, cell: int) -> int:
        return self.places[cell % len(self.places)]

    def level(self, cell: int) -> int:
        return cell // len(self.places)

    def is_stairs(self, k: int) -> bool:
        return k >= self.upstairs

    def loose_sides(self) -> list[int]:
        """The sides that have no cell beyond them, stairs aside."""
        tiling, shift = self.tiling, self.shift
        low = (1 << shift) - 1
        sides = unpaired(self.twin, shift, tiling.sides)
        return [side for side in sides if side & low in tiling.numbers(self.place(side >> shift))]

    def pair(self, side: int, other: int) -> None:
        self.twin[side] = other
        self.twin[other] = side

    def cut(self, side: int) -> None:
        """Part the two cells at a side, as if the outline ran between them."""
        if self.twin[side] >= 0:
            self.twin[self.twin[side]] = -1
            self.twin[side] = -1

    def across(self, cell: int, sides: int) -> list[int]:
        """The cells beyond those sides of a cell whose bits are set in ``sides``."""
        twin, shift, cells = self.twin, self.shift, []
        for k in numbers_in(sides):
            side = twin[cell << shift | k]
            if side >= 0:
                cells.append(side >> shift)
        return cells
