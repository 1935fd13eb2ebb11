"""Which cells touch. A grid knows no geometry.

cell     an integer from 0; square cells count row by row from the top left
side     one edge of one cell: ``cell << shift | k`` for the cell's k-th side
twin     the same edge as the neighbour sees it, or -1 on the outline
passage  a pair of twins that is open; a closed pair is a wall
"""

from __future__ import annotations

from array import array

from .tables import fill_square

# The sides of a square cell. The opposite of k is k ^ 2.
RIGHT = 0
UP = 1
LEFT = 2
DOWN = 3


def zeros(count: int) -> array[int]:
    """A table of 32-bit integers."""
    return array("i", bytes(4 * count))


class Grid:
    """A rectangle of square cells, as one flat table from each side to its twin.

    If it wraps, each edge of the rectangle meets the opposite one. No cell ever touches itself.
    """

    def __init__(self, width: int, height: int, wrap: bool = False) -> None:
        self.width = width
        self.height = height
        self.cells = width * height
        self.shift = 2
        self.twin = zeros(self.cells << self.shift)
        fill_square(self.twin, width, height)
        if wrap and width > 1:
            for first in range(0, self.cells, width):
                self._pair(first * 4 + LEFT, (first + width - 1) * 4 + RIGHT)
        if wrap and height > 1:
            for x in range(width):
                self._pair(x * 4 + UP, (self.cells - width + x) * 4 + DOWN)

    def _pair(self, side: int, other: int) -> None:
        self.twin[side] = other
        self.twin[other] = side

    def cut(self, side: int) -> None:
        """Part the two cells at a side, as if the outline ran between them."""
        if self.twin[side] >= 0:
            self.twin[self.twin[side]] = -1
            self.twin[side] = -1

    def across(self, cell: int, sides: int) -> list[int]:
        """The cells beyond those sides of a cell whose bits are set in ``sides``."""
        first = cell << self.shift
        twins = [self.twin[first | k] for k in range(1 << self.shift) if sides >> k & 1]
        return [side >> self.shift for side in twins if side >= 0]
