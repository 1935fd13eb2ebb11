"""What the algorithms that grow one tree have in common: choosing a neighbour at random."""

from __future__ import annotations

from ..core.arrays import zeros
from ..core.signals import heed_signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random

_CACHED = 30_000  # Up to so many cells, a processor's cache holds the whole table of twins.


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
        # Most cells of a large square grid have their neighbours at the same four distances. To
        # know which do spares a wait for memory at each step.
        self.steps = zeros(4)
        self.regular = bytearray(self.cells)
        if shift == 2 and self.cells > _CACHED:
            self._find_regular()

    def _find_regular(self) -> None:
        twin = self.twin
        is_known = False
        for cell in range(self.cells):
            inner = same = True
            for k in range(4):
                inner &= twin[4 * cell + k] >= 0
                same &= twin[4 * cell + k] >> 2 == cell + self.steps[k]
            if inner and not is_known:
                is_known = same = True
                for k in range(4):
                    self.steps[k] = (twin[4 * cell + k] >> 2) - cell
            self.regular[cell] = inner and same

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
        is_regular = self.regular[cell]
        for k in range(1 << shift):
            other = cell + self.steps[k] if is_regular else self.twin[first + k] >> shift
            if other >= 0:
                # Sums in place of an "if", which a processor would guess wrong half of the time.
                fits = self.reached[other] == inside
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
        if not self.left & 0xFFFFF:
            heed_signals()
        cell = side >> self.shift
        cell = cell + self.steps[side & 3] if self.regular[cell] else self.twin[side] >> self.shift
        self.reached[cell] = 1
        return cell

    def beyond(self, side: int) -> int:
        """The cell across a side, or -1."""
        side = self.twin[side]
        return side >> self.shift if side >= 0 else -1
