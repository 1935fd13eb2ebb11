"""What the algorithms that grow one tree have in common: choosing a neighbour at random."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..rng import Random


class Digger:
    """Knows which cells are in the maze: ``reached`` has a 1 for each."""

    def __init__(self, twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
        self.twin = twin
        self.shift = shift
        self.random = random
        self.sides = sides
        self.cells = len(twin) >> shift
        self.reached = bytearray(self.cells)
        self.left = self.cells - 1  # Cells that are not in the maze yet.
        self.had_choice = False  # Whether `choose` last had more than one side to choose from.

    def begin(self) -> int:
        """Put a random cell into the maze, and return it."""
        cell = self.random.below(self.cells)
        self.reached[cell] = 1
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
                fits = self.reached[side >> shift] == inside
                choices += k * fits << 3 * count
                count += fits
        self.had_choice = count > 1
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
        """Open a side from the maze to a new cell, which is returned."""
        self.sides[self.cells - 1 - self.left] = side
        self.left -= 1
        cell = self.twin[side] >> self.shift
        self.reached[cell] = 1
        return cell

    def beyond(self, side: int) -> int:
        """The cell across a side, or -1."""
        side = self.twin[side]
        return side >> self.shift if side >= 0 else -1
