"""Stairs and bridges, which are added to mazes that any algorithm has carved.

Each is a new pair of twins in the grid's table, and a passage that must stay open. Most of them
close a loop, so a random other passage of each loop is walled up again.
"""

from __future__ import annotations

from array import array

from ..core.sets import Sets
from ..grids.grid import numbers_in
from ..grids.tables import open_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random
    from ..grids.grid import Grid

_CELLS_TO_A_STAIRCASE = 80
_MOST_STAIRCASES = 8
_TRIES = 6  # Of so many random cells, a staircase takes the one farthest from other marks.


class Crossings:
    """Joins the mazes of all levels into one, with bridges on a share ``weave`` of their sites.

    ``stairs`` has the lower cell of each staircase. ``bridges`` maps a cell to the numbers of a
    side of its deck and of a side of its tunnel. Both avoid the ``taken`` cells if they can.
    The sides of ``route``, on the first level, stay open.
    """

    def __init__(
        self,
        floor: Grid,
        levels: list[array[int]],
        route: list[int],
        weave: int,
        taken: list[int],
        random: Random,
    ) -> None:
        self.grid = grid = floor.stacked(len(levels))
        self.stairs: list[int] = []
        self.bridges: dict[int, tuple[int, int]] = {}
        self._random = random
        self._openings = taken
        self._taken = set(taken)
        self._sets = Sets(grid.cells)
        self._kept = bytearray(len(grid.twin))
        self._new: list[int] = []

        low = (1 << floor.shift) - 1
        carved = [
            ((side >> floor.shift) + level * floor.cells) << grid.shift | side & low
            for level, sides in enumerate(levels)
            for side in sides
        ]
        for side in route:
            self._keep(side >> floor.shift << grid.shift | side & low)
        for level in range(len(levels) - 1):
            self._add_stairs(level * floor.cells, floor.cells)
        if weave:
            self._add_bridges(carved, weave)
        # This is Kruskal's algorithm on the carved passages, after those that must stay open.
        order = carved[:]
        random.shuffle(order)
        for side in order:
            self._keep(side)
        self.sides = array("i", [side for side in carved if self._kept[side]] + self._new)

    def _keep(self, side: int) -> None:
        """Keep a passage, unless it would close a loop."""
        other = self.grid.twin[side]
        if self._sets.link(side >> self.grid.shift, other >> self.grid.shift):
            self._kept[side] = self._kept[other] = 1

    def _add(self, side: int, other: int) -> None:
        """Make two sides twins, with a passage between them."""
        self.grid.pair(side, other)
        self._keep(side)
        self._new.append(side)

    def _add_stairs(self, first: int, count: int) -> None:
        """Join the level of ``count`` cells that begins at ``first`` to the next one."""
        cells = list(range(first, first + count))
        self._random.shuffle(cells)
        free = [a for a in cells if a not in self._taken and a + count not in self._taken]
        wanted = min(2 + count // _CELLS_TO_A_STAIRCASE, _MOST_STAIRCASES, count // 6 or 1)
        free = free or cells
        tries = min(len(free) // wanted, _TRIES) or 1
        chosen = [cell for cell in self.stairs if cell >= first - count]
        # Stairs right beside the start or an end would leave most of its level unused.
        ends = [cell for cell in self._openings if first <= cell < first + 2 * count]
        for at in range(0, min(wanted * tries, len(free)), tries):
            candidates = [(self._clearance(a, chosen + ends), a) for a in free[at : at + tries]]
            chosen.append(max(candidates)[1])
        grid, shift = self.grid, self.grid.shift
        for cell in sorted([cell for cell in chosen if cell >= first]):
            self._add(cell << shift | grid.upstairs, (cell + count) << shift | grid.downstairs)
            self.stairs.append(cell)
            self._taken.update([cell, cell + count])

    def _clearance(self, cell: int, others: list[int]) -> int:
        """Count the columns and rows from a cell to the nearest of some others, on any level."""
        grid = self.grid
        positions = [grid.tiling.position(grid.place(one)) for one in [cell] + others]
        x, y = positions[0]
        return min([abs(a - x) + abs(b - y) for a, b in positions[1:]] + [grid.cells])

    def _bridge_sites(self, opened: bytearray) -> list[int]:
        """List, in random order, straight bits of corridor with cells but no site all round."""
        grid = self.grid
        half = grid.tiling.sides // 2
        around = (1 << 2 * half) - 1
        straight = [1 << k | 1 << k + half for k in range(half)]
        cells = [cell for cell, sides in enumerate(opened) if sides in straight]
        self._random.shuffle(cells)
        sites = []
        for cell in cells:
            neighbours = grid.across(cell, around)
            if cell not in self._taken and len(neighbours) == 2 * half:
                sites.append(cell)
                self._taken.update(neighbours)
        return sites

    def _add_bridges(self, carved: list[int], weave: int) -> None:
        """On some sites, the corridor becomes a deck, and a tunnel joins two cells beside it."""
        grid = self.grid
        shift = grid.shift
        half = grid.tiling.sides // 2
        opened = bytearray(grid.cells)
        open_sides(grid.twin, shift, array("i", carved), opened)
        sites = self._bridge_sites(opened)
        wanted = (len(sites) * weave + 999) // 1000
        for cell in sites:
            over = numbers_in(opened[cell])[0]
            under = (over + 1 + self._random.below(half - 1)) % half
            decks = [cell << shift | k for k in (over, over + half)]
            tunnel = [cell << shift | k for k in (under, under + half)]
            a, b, c, d = [self._sets.find(grid.twin[side] >> shift) for side in decks + tunnel]
            # Passages that must stay open may not close a loop among themselves.
            if len(self.bridges) < wanted and a != b and c != d and {a, b} != {c, d}:
                mouths = [grid.twin[side] for side in tunnel]
                for side in tunnel:
                    grid.cut(side)
                for side in decks:
                    self._keep(side)
                self._add(mouths[0], mouths[1])
                self.bridges[cell] = (over, under)
