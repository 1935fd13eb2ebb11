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
    from collections.abc import Sequence

    from ..core.rng import Random
    from ..grids.grid import Grid
    from .model import Draft

_CELLS_TO_A_STAIRCASE = 80
_MOST_STAIRCASES = 8
_TRIES = 6  # Of so many random cells, a staircase takes the one farthest from other marks.


class Crossings:
    """Joins the mazes of all levels into one, with bridges on a share ``weave`` of their sites.

    ``stairs`` has the lower cell of each staircase. ``bridges`` maps a cell to the numbers of a
    side of its deck and of a side of its tunnel. Both avoid the ``taken`` cells if they can.
    A route that was laid beforehand stays the route, with the stairs that were laid for it.
    """

    def __init__(self, draft: Draft, taken: list[int], random: Random) -> None:
        floor, levels = draft.grid, draft.carvings
        self.grid = grid = floor.stacked(len(levels))
        self.stairs: list[int] = []
        self.bridges: dict[int, tuple[int, int]] = {}
        self._random = random
        self._openings = taken
        self._taken = set(taken)
        self._sets = Sets(grid.cells)
        self._kept = bytearray(len(grid.twin))
        self._new: list[int] = []

        carved, route = _stacked(levels, floor, grid), _stacked(draft.routes, floor, grid)
        for cell in draft.stairs:
            self._add_staircase(cell, floor.cells)
        gone = self._keep_route(route, set(carved), draft.recipe.weave)
        carved = [side for side in carved if side not in gone]
        for level in range(len(levels) - 1):
            self._add_stairs(level * floor.cells, floor.cells, 1 if draft.stairs else 0)
        self.stairs.sort()
        if draft.recipe.weave:
            self._add_bridges(carved, draft.recipe.weave)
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

    def _add_stairs(self, first: int, count: int, laid: int) -> None:
        """Join the level of ``count`` cells from ``first`` to the next. It has ``laid`` stairs."""
        cells = list(range(first, first + count))
        self._random.shuffle(cells)
        free = [a for a in cells if a not in self._taken and a + count not in self._taken]
        wanted = min(2 + count // _CELLS_TO_A_STAIRCASE, _MOST_STAIRCASES, count // 6 or 1) - laid
        if not wanted:
            return
        free = free or cells
        tries = min(len(free) // wanted, _TRIES) or 1
        chosen = [cell for cell in self.stairs if first - count <= cell < first + count]
        # Stairs right beside the start or an end would leave most of its level unused.
        ends = [cell for cell in self._openings if first <= cell < first + 2 * count]
        for at in range(0, min(wanted * tries, len(free)), tries):
            candidates = [(self._clearance(a, chosen + ends), a) for a in free[at : at + tries]]
            chosen.append(max(candidates)[1])
        for cell in sorted([cell for cell in chosen if cell >= first]):
            if self._sets.find(cell) != self._sets.find(cell + count):
                self._add_staircase(cell, count)

    def _add_staircase(self, cell: int, count: int) -> None:
        grid, shift = self.grid, self.grid.shift
        self._add(cell << shift | grid.upstairs, (cell + count) << shift | grid.downstairs)
        self.stairs.append(cell)
        self._taken.update([cell, cell + count])

    def _keep_route(self, route: list[int], carved: set[int], weave: int) -> set[int]:
        """Keep a laid route, and lead it under some bridges, or no tunnel would ever be on it.

        Returns the sides that are no more, since a bridge has taken their place.
        """
        grid, shift, count = self.grid, self.grid.shift, self.grid.tiling.sides
        on_route = {side >> shift for side in route} | {grid.twin[side] >> shift for side in route}
        gone: set[int] = set()
        for before, after in zip(route, route[1:] if weave else []):
            cell, k = divmod(after, 1 << shift)
            # From the side by which the route leaves, round to the one before it.
            sides = [cell << shift | (k + turn) % count for turn in range(count)]
            around = [grid.twin[side] >> shift for side in sides]
            if cell in self._taken or min(around) < 0 or grid.twin[before] != sides[count // 2]:
                continue
            ends = [around[1], around[count // 2 + 1]]
            is_clear = not any(end in on_route or end in self._taken for end in ends)
            # A branch that left the route here would be cut off.
            has_fork = len([s for s in sides if s in carved or grid.twin[s] in carved]) > 2
            if is_clear and not has_fork and self._random.chance(weave // 2):
                gone.update(sides + [grid.twin[side] for side in sides])
                self._dip(before, after, [sides[1], sides[count // 2 + 1]])
                self.bridges[cell] = ((k + 1) % (count // 2), k % (count // 2))
                self._taken.update(around + [cell])
        for side in [side for side in route if side not in gone]:
            self._keep(side)
        return gone

    def _dip(self, before: int, after: int, decks: list[int]) -> None:
        """Turn two passages in a row into a tunnel, and open a deck across the cell between."""
        mouth = self.grid.twin[after]
        self.grid.cut(before)
        self.grid.cut(after)
        self._add(before, mouth)
        for side in decks:
            self._add(side, self.grid.twin[side])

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
            is_on_route = self._kept[decks[0]] and self._kept[decks[1]]
            is_free = c != d and (is_on_route or (a != b and {a, b} != {c, d}))
            if len(self.bridges) < wanted and is_free:
                mouths = [grid.twin[side] for side in tunnel]
                for side in tunnel:
                    grid.cut(side)
                for side in decks:
                    self._keep(side)
                self._add(mouths[0], mouths[1])
                self.bridges[cell] = (over, under)


def _stacked(levels: Sequence[Sequence[int]], floor: Grid, grid: Grid) -> list[int]:
    """The sides of each level, as the grid of all levels numbers them."""
    low = (1 << floor.shift) - 1
    return [
        ((side >> floor.shift) + level * floor.cells) << grid.shift | side & low
        for level, sides in enumerate(levels)
        for side in sides
    ]
