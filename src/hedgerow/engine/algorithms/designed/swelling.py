"""Makes passages longer by detours through the free cells beside them, until there is no room."""

from __future__ import annotations

from array import array

from ...core.arrays import nones, zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid

_MOST_STEPS = 1 + 6 + 6 * 5 + 6 * 5 * 5  # In one search, which goes three deep among hexagons.
_TRAIL = 5  # The most sides of a detour.


class Swelling:
    """A tree of passages. ``entered_by`` has the side that leads to each of its cells, or else -1.

    The root has none, and does not count as in the tree.
    A detour takes the place of one passage, or of two in a row. The tree keeps its forks and ends.
    """

    def __init__(self, grid: Grid, root: int, random: Random) -> None:
        self.grid, self._twin, self._shift = grid, grid.twin, grid.shift
        self._degree = grid.tiling.sides
        self.root = root
        self.random = random
        self.entered_by = nones(grid.cells)
        self._size = 0
        self.free = bytearray(b"\x01" * grid.cells)
        self.free[root] = 0
        self._onward = bytearray(grid.cells)  # How many passages lead on from each cell.
        # A way round a corner takes 1 hexagon, 2 squares or 4 triangles.
        self._longest = 4 if grid.tiling.sides == 3 else 2
        # The steps of the latest search, each a side and the step before, and those that arrived.
        self._sides, self._before = zeros(_MOST_STEPS), zeros(_MOST_STEPS)
        self._arrivals, self._trail = zeros(_MOST_STEPS), zeros(_TRAIL)
        self._door = nones(grid.cells)  # For a cell beside that search's end, the end's side to it.

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, int) and self.entered_by[cell] >= 0

    def add(self, sides: list[int]) -> list[int]:
        """Add passages, each of which leads on from the tree. Returns the cells they lead to."""
        return [self._enter(side) for side in sides]

    def swell(self, cells: list[int], allowed: bytearray, most: int = 1 << 29) -> None:
        """Swell the passages into these cells in random order, within a mask, to so many cells."""
        # A detour brings at most two new cells for each that the tree gains.
        waiting, count = array("i", cells) + zeros(2 * len(self.free) + 1), len(cells)
        while count and self._size < most:
            at = self.random.below(count)
            cell = waiting[at]
            found = 0 if self.free[cell] else self._search(cell, allowed)
            if found:
                first = self._trace(self.random.below(found))
                self._close(self._trail[first], cell)
                for step in range(first, _TRAIL):
                    waiting[count] = self._enter(self._trail[step])
                    count += 1
            else:
                waiting[at] = waiting[count - 1]
            count -= 1

    def detours(self, cell: int, allowed: bytearray) -> list[list[int]]:
        """The short ways round the passage into a cell, each as its sides."""
        return [
            [self._trail[at] for at in range(self._trace(number), _TRAIL)]
            for number in range(self._search(cell, allowed))
        ]

    def take(self, detour: list[int]) -> list[int]:
        """Returns the cells that it leads to, the last of which is not new."""
        self._close(detour[0], self._twin[detour[len(detour) - 1]] >> self._shift)
        return self.add(detour)

    def sides_to(self, cell: int) -> list[int]:
        """The sides of the way from the root."""
        sides = []
        while self.entered_by[cell] >= 0:
            sides.append(self.entered_by[cell])
            cell = self.entered_by[cell] >> self._shift
        sides.reverse()
        return sides

    def _search(self, cell: int, allowed: bytearray) -> int:
        """Count the detours into a cell, which all come by one of its free neighbours.

        On a slanting edge of the tree there are none, so then they may also skip the cell before.
        """
        shift, has_room = self._shift, False
        for side in range(cell << shift, (cell << shift) + self._degree):
            other = self._twin[side] >> shift
            if other >= 0 and self.free[other] and allowed[other]:
                self._door[other], has_room = side, True
        if not has_room:
            return 0
        before = self.entered_by[cell] >> shift
        count = self._ways(before, cell, allowed, 1, self._longest)
        if not count and self._onward[before] == 1 and self.entered_by[before] >= 0:
            count = self._ways(self.entered_by[before] >> shift, cell, allowed, 2, 3)
        return count

    def _ways(self, start: int, end: int, allowed: bytearray, least: int, most: int) -> int:
        """Count the ways from one cell to another through so many free cells, the shortest first.

        They are too short to meet themselves, unless they turn straight back.
        """
        shift, count, first, steps = self._shift, 0, 0, 1  # Step 0 stands for the start.
        for length in range(1, most + 1):
            stop = steps
            for step in range(first, stop):
                back = self._twin[self._sides[step]] if step else -1
                cell = back >> shift if step else start
                for side in range(cell << shift, (cell << shift) + self._degree):
                    other = self._twin[side] >> shift
                    if other >= 0 and self.free[other] and side != back and allowed[other]:
                        self._sides[steps], self._before[steps] = side, step
                        if length >= least and self._door[other] >> shift == end:
                            self._arrivals[count] = steps
                            count += 1
                        steps += 1
            first = stop
        return count

    def _trace(self, number: int) -> int:
        """End ``_trail`` with the sides of a detour of the latest search. Returns their index."""
        step, at = self._arrivals[number], _TRAIL - 1
        self._trail[at] = self._twin[self._door[self._twin[self._sides[step]] >> self._shift]]
        while step:
            at -= 1
            self._trail[at], step = self._sides[step], self._before[step]
        return at

    def _close(self, first: int, end: int) -> None:
        """Close what a detour stands in for, which leaves by the side ``first``."""
        start, before = first >> self._shift, self.entered_by[end] >> self._shift
        if before != start:
            self.entered_by[before] = -1
            self._size -= 1
            self.free[before], self._onward[before] = 1, 0
        self._onward[start] -= 1

    def _enter(self, side: int) -> int:
        """Returns the cell beyond the side."""
        cell = self._twin[side] >> self._shift
        self._size += self.free[cell]
        self.entered_by[cell], self.free[cell] = side, 0
        self._onward[side >> self._shift] += 1
        return cell
