"""Eller's algorithm: a row at a time, remembering only which cells of the row are joined.

Cells that are joined through the rows above form a set. There are no set labels to keep apart or
to rewrite: each set is a ring, linked in order of x. Passages cannot cross, so two sets never
interleave. It follows that x and x + 1 share a set exactly when x + 1 follows x in its ring, and
that splicing two rings at that point keeps the order.
"""

from __future__ import annotations

from array import array

from ..grids.tilings.square import DOWN, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random


class Rows:
    """Gives the rows of a maze from the top, in memory that depends only on the width."""

    def __init__(self, width: int, random: Random, join: int, down: int) -> None:
        self.width = width
        self.random = random
        self.join = join
        self.down = down
        self.after = array("i", range(width))
        self.before = array("i", range(width))

    def carve(self, across: bytearray, below: bytearray, last: bool) -> None:
        """Mark the cells of the next row that open to the right, and those that open downwards."""
        after = self.after
        before = self.before
        for x in range(self.width):
            across[x] = below[x] = 0
            # The last row must join all sets, and like any other row may join none to itself.
            if x + 1 < self.width and after[x] != x + 1 and (last or self.random.chance(self.join)):
                across[x] = 1
                after[before[x + 1]] = after[x]
                before[after[x]] = before[x + 1]
                after[x] = x + 1
                before[x + 1] = x
        if last:
            return
        for x in range(self.width):
            if before[x] >= x:  # The leftmost cell of its ring.
                self.descend(x, below)
        for x in range(self.width):
            if not below[x]:  # The cell under a wall starts a set of its own.
                after[before[x]] = after[x]
                before[after[x]] = before[x]
                after[x] = before[x] = x

    def advance(self, row: bytearray, across: bytearray, below: bytearray, last: bool) -> None:
        """Turn the bits of one row's open sides into those of the next."""
        self.carve(across, below, last)
        left = 0
        for x in range(self.width):
            row[x] = across[x] | (row[x] >> 3) << 1 | left << 2 | below[x] << 3
            left = across[x]

    def descend(self, first: int, below: bytearray) -> None:
        """Open some cells of one set downwards: at least one, or the set would be sealed in."""
        x = first
        size = opened = 0
        while size == 0 or x != first:
            below[x] = self.random.chance(self.down)
            opened += below[x]
            size += 1
            x = self.after[x]
        if not opened:
            for _ in range(self.random.below(size)):
                x = self.after[x]
            below[x] = 1


def carve(width: int, height: int, random: Random, sides: array[int], join: int, down: int) -> None:
    rows = Rows(width, random, join, down)
    across = bytearray(width)
    below = bytearray(width)
    done = 0
    for y in range(height):
        rows.carve(across, below, y + 1 == height)
        for x in range(width):
            if across[x]:
                sides[done] = (y * width + x) * 4 + RIGHT
                done += 1
        for x in range(width):
            if below[x]:
                sides[done] = (y * width + x) * 4 + DOWN
                done += 1
