"""Makes passages longer by detours through the free cells beside them, until there is no room."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...core.rng import Random
    from ...grids.grid import Grid


class Swelling:
    """A tree of passages. ``entered_by`` has the side that leads to each of its cells but the root.

    A detour takes the place of one passage, or of two in a row. The tree keeps its forks and ends.
    """

    def __init__(self, grid: Grid, root: int, random: Random) -> None:
        self.grid = grid
        self.root = root
        self.random = random
        self.entered_by: dict[int, int] = {}
        self.free = bytearray(b"\x01" * grid.cells + b"\x00")  # The last is for -1, the outside.
        self.free[root] = 0
        self._onward = bytearray(grid.cells)  # How many passages lead on from each cell.
        # A way round a corner takes 1 hexagon, 2 squares or 4 triangles.
        self._longest = 4 if grid.tiling.sides == 3 else 2

    def add(self, sides: Iterable[int]) -> list[int]:
        """Add passages, each of which leads on from the tree. Returns the cells they lead to."""
        cells = []
        for side in sides:
            cells.append(self.grid.twin[side] >> self.grid.shift)
            self.entered_by[cells[-1]] = side
            self.free[cells[-1]] = 0
            self._onward[side >> self.grid.shift] += 1
        return cells

    def swell(self, cells: list[int], allowed: bytearray, most: int = 1 << 29) -> None:
        """Swell the passages into these cells in random order, within a mask, to so many cells."""
        waiting = cells[:]
        while waiting and len(self.entered_by) < most:
            at = self.random.below(len(waiting))
            detours = self.detours(waiting[at], allowed) if waiting[at] in self.entered_by else []
            if detours:
                waiting += self.take(detours[self.random.below(len(detours))])[:-1]
            else:
                waiting[at] = waiting[-1]
                waiting.pop()

    def detours(self, cell: int, allowed: bytearray) -> list[list[int]]:
        """The short ways round the passage into a cell, each as its sides.

        On a slanting edge of the tree there are none, so then they may also skip the cell before.
        """
        before = self.entered_by[cell] >> self.grid.shift
        found = self._ways(before, cell, allowed, 1, self._longest)
        if not found and self._onward[before] == 1 and before in self.entered_by:
            earlier = self.entered_by[before] >> self.grid.shift
            found = self._ways(earlier, cell, allowed, 2, 3)
        return found

    def take(self, detour: list[int]) -> list[int]:
        """Returns the cells that it leads to, the last of which is not new."""
        shift = self.grid.shift
        before = self.entered_by[self.grid.twin[detour[-1]] >> shift] >> shift
        if before != detour[0] >> shift:
            del self.entered_by[before]
            self.free[before], self._onward[before] = 1, 0
        self._onward[detour[0] >> shift] -= 1
        return self.add(detour)

    def sides_to(self, cell: int) -> list[int]:
        """The sides of the way from the root."""
        sides = []
        while cell in self.entered_by:
            sides.append(self.entered_by[cell])
            cell = sides[-1] >> self.grid.shift
        sides.reverse()
        return sides

    def _ways(
        self, start: int, end: int, allowed: bytearray, least: int, most: int
    ) -> list[list[int]]:
        """The ways from one cell to another through so many free cells."""
        twin, shift, free = self.grid.twin, self.grid.shift, self.free
        found = []
        ways: list[list[int]] = [[]]
        for sides in ways:  # It grows meanwhile.
            cell = twin[sides[-1]] >> shift if sides else start
            for side in range(cell << shift, (cell + 1) << shift):
                other = twin[side] >> shift
                if other == end and len(sides) >= least:
                    found.append(sides + [side])
                elif free[other] and allowed[other] and len(sides) < most:
                    is_new = not sides or other not in [one >> shift for one in sides]
                    ways += [sides + [side]] if is_new else []
        return found
