"""What the algorithms that grow one tree have in common: finding neighbours, and digging to them.

Several sides of one cell are passed as the bits of an integer, with bit k for the k-th side.
"""

from __future__ import annotations

from array import array

from ..core.arrays import zeros
from ..core.signals import heed_signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random

_CACHED = 30_000  # Up to so many cells, a processor's cache holds the whole table of twins.


def _list_sides() -> bytearray:
    """Give each set of up to six sides eight bytes: how many they are, and then their numbers."""
    sets = [b""]
    for k in range(6):
        sets += [numbers + bytes([k]) for numbers in sets]
    rows = [bytes([len(numbers)]) + numbers + bytes(7 - len(numbers)) for numbers in sets]
    return bytearray(b"".join(rows))


_LISTED = _list_sides()


class Digger:
    """Grows a maze cell by cell, and lists the sides that it opens in ``sides``.

    ``reached`` has a 1 for each cell that is in the maze, and ``left`` counts the others.
    """

    def __init__(self, twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
        self.twin = twin
        self.shift = shift
        self.random = random
        self.sides = sides
        self.cells = len(twin) >> shift
        self.reached = bytearray(self.cells)
        self.left = self.cells
        self.regular = bytearray(self.cells)
        self.offsets = zeros(4)  # From a regular cell to the neighbour beyond each side.
        self.width = 0
        if shift == 2 and self.cells > _CACHED:
            self._find_regular_cells()

    def begin(self) -> int:
        """Put a random cell into the maze, and return it."""
        cell = self.random.below(self.cells)
        self.reached[cell] = 1
        self.left -= 1
        return cell

    def sides_to(self, cell: int, inside: bool) -> int:
        """Find the sides of a cell that lead to neighbours inside the maze, or else outside it."""
        if self.regular[cell]:
            sides = self._regular_sides_inside(cell)
            return sides if inside else 15 ^ sides
        shift = self.shift
        first = cell << shift
        unwanted = 0 if inside else 1
        sides = 0
        for k in range(1 << shift):
            other = self.twin[first + k]
            if other >= 0:
                # An "if" here would be guessed wrong by the processor half of the time.
                sides |= (self.reached[other >> shift] ^ unwanted) << k
        return sides

    def choose(self, cell: int, sides: int) -> int:
        """Choose one of these sides of a cell at random."""
        count = _LISTED[8 * sides]
        place = self.random.below(count) if count > 1 else 0
        return cell << self.shift | _LISTED[8 * sides + 1 + place]

    def wander(self, cell: int) -> int:
        """Choose at random among all the sides of a cell that have a neighbour."""
        while True:
            side = cell << self.shift | self.random.word() >> (16 - self.shift)
            if self.twin[side] >= 0:
                return side

    def dig(self, side: int) -> int:
        """Open a side from the maze to a new cell, and return that cell."""
        self.sides[self.cells - 1 - self.left] = side
        self.left -= 1
        if not self.left & 0xFFFFF:
            heed_signals()
        cell = side >> self.shift
        if self.regular[cell]:
            cell += self.offsets[side & 3]
        else:
            cell = self.twin[side] >> self.shift
        self.reached[cell] = 1
        return cell

    def _find_regular_cells(self) -> None:
        """Mark the cells whose four neighbours lie as they do inside a rectangle of squares.

        Such neighbours are found without the table of twins. In a large grid that spares a wait
        for memory at each step.
        """
        twin = self.twin
        self.width = width = max(twin[3] >> 2, 1)  # The cell below cell 0 begins the next row.
        self.offsets = array("i", [1, -width, -1, width])
        for cell in range(width, self.cells):
            self.regular[cell] = (
                twin[4 * cell] >> 2 == cell + 1
                and twin[4 * cell + 1] >> 2 == cell - width
                and twin[4 * cell + 2] >> 2 == cell - 1
                and twin[4 * cell + 3] >> 2 == cell + width
            )

    def _regular_sides_inside(self, cell: int) -> int:
        right, left = self.reached[cell + 1], self.reached[cell - 1]
        up, down = self.reached[cell - self.width], self.reached[cell + self.width]
        return right | up << 1 | left << 2 | down << 3
