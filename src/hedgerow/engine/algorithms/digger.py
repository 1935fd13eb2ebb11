"""What the algorithms that grow one tree have in common: choosing a neighbour at random."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..rng import Random


class Digger:
    """Knows which cells are in the maze: those whose byte in ``back`` is not 0."""

    def __init__(self, twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
        self.twin = twin
        self.shift = shift
        self.random = random
        self.sides = sides
        self.cells = len(twin) >> shift
        self.back = bytearray(self.cells)
        self.left = self.cells - 1  # Cells that are not in the maze yet.

    def begin(self) -> int:
        """Put a random cell into the maze, and return it."""
        cell = self.random.below(self.cells)
        self.back[cell] = 1  # Never followed: it is over before anyone backs out of this cell.
        return cell

    def choose(self, cell: int, inside: bool) -> int:
        """A random side of a cell with a neighbour in the maze, or else outside it. -1 if none."""
        shift = self.shift
        first = cell << shift
        choices = count = 0  # Three bits for each.
        for k in range(1 << shift):
            side = self.twin[first + k]
            if side >= 0:
                # Sums in place of an "if", which a processor would guess wrong half of the time.
                fits = (self.back[side >> shift] != 0) == inside
                choices += k * fits << 3 * count
                count += fits
        if count > 1:
            choices >>= 3 * self.random.below(count)
        return first + (choices & 7) if count else -1

    def wander(self, cell: int) -> int:
        """A random side of a cell that has any neighbour."""
        while True:
            side = cell << self.shift | self.random.word() >> 16 - self.shift
            if self.twin[side] >= 0:
                return side

    def dig(self, side: int) -> int:
        """Open a side from the maze to a new cell, which is returned, and keeps its way back."""
        self.sides[self.cells - 1 - self.left] = side
        self.left -= 1
        side = self.twin[side]
        cell = side >> self.shift
        self.back[cell] = 1 + side - (cell << self.shift)
        return cell

    def beyond(self, side: int) -> int:
        """The cell across a side, or -1."""
        side = self.twin[side]
        return side >> self.shift if side >= 0 else -1
