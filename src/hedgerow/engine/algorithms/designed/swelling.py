"""Makes passages longer by detours through the free cells beside them, until there is no room."""

from __future__ import annotations

from array import array

from ...core.arrays import nones, zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid

_MOST_STEPS = 1 + 6 + 6 * 5 + 2 * 6 * 5 * 5  # In one search: three among hexagons, and the last.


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
        self._arrivals = zeros(_MOST_STEPS)
        self._beside = nones(grid.cells)  # For each cell, the latest end that it touched.

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, int) and self.entered_by[cell] >= 0

    def add(self, sides: list[int]) -> list[int]:
        """Add passages, each of which leads on from the tree. Returns the cells they lead to."""
        cells = []
        for side in sides:
            cell = self._twin[side] >> self._shift
            cells.append(cell)
            self._size += self.free[cell]
            self.entered_by[cell] = side
            self.free[cell] = 0
            self._onward[side >> self._shift] += 1
        return cells

    def swell(self, cells: list[int], allowed: bytearray, most: int = 1 << 29) -> None:
        """Swell the passages into these cells in random order, within a mask, to so many cells."""
        # A detour brings at most two new cells for each that the tree gains.
        waiting, count = array("i", cells) + zeros(2 * len(self.free) + 1), len(cells)
        while count and self._size < most:
            at = self.random.below(count)
            cell = waiting[at]
            found = self._search(cell, allowed) if self.entered_by[cell] >= 0 else 0
            if found:
                for cell in self.take(self._detour(self.random.below(found))):
                    waiting[count] = cell
                    count += 1
            else:
                waiting[at] = waiting[count - 1]
            count -= 1

    def detours(self, cell: int, allowed: bytearray) -> list[list[int]]:
        """The short ways round the passage into a cell, each as its sides."""
        return [self._detour(number) for number in range(self._search(cell, allowed))]

    def take(self, detour: list[int]) -> list[int]:
        """Returns the cells that it leads to, the last of which is not new."""
        shift, first, last = self._shift, detour[0], detour[len(detour) - 1]
        before = self.entered_by[self._twin[last] >> shift] >> shift
        if before != first >> shift:
            self.entered_by[before] = -1
            self._size -= 1
            self.free[before], self._onward[before] = 1, 0
        self._onward[first >> shift] -= 1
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
                self._beside[other], has_room = cell, True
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
        shift, free = self._shift, self.free
        count, first, steps = 0, 0, 1  # Step 0 stands for the start.
        for length in range(most + 1):
            stop = steps
            for step in range(first, stop):
                back = self._twin[self._sides[step]] if step else -1
                cell = back >> shift if step else start
                if cell == end:
                    continue
                for side in range(cell << shift, (cell << shift) + self._degree):
                    other = self._twin[side] >> shift
                    if other == end and length >= least:
                        self._arrivals[count] = steps
                        count += 1
                    elif (
                        length == most
                        or other < 0
                        or side == back
                        or not (free[other] and allowed[other])
                        or (length + 1 == most and self._beside[other] != end)
                    ):
                        continue
                    self._sides[steps], self._before[steps] = side, step
                    steps += 1
            first = stop
        return count

    def _detour(self, number: int) -> list[int]:
        """The sides of one that the latest search found."""
        sides, step = [], self._arrivals[number]
        while step:
            sides.append(self._sides[step])
            step = self._before[step]
        sides.reverse()
        return sides
