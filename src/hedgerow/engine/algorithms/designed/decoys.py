"""Digs the wrong branches off a route, until they fill the rest of the maze."""

from __future__ import annotations

from array import array

from ...core.arrays import zeros
from ...core.search import Search
from ..routes import cheapest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from .route import Survey

_MOST_TRIED = 24  # Cells, in search of a decoy's first depth.
_NEAR = 4  # A lure ends within so many cells of its target.
_PRICE_BESIDE = 12
_TRIED = 1 << 20  # The rank of a side that had no room for a decoy.


class Decoys:
    """``sides`` has what has been dug. A decoy is known by its tip.

    ``_behind`` has, for each cell of a decoy, the one to back up to, or -1 if there is none.
    """

    def __init__(self, survey: Survey, start: int, route: list[int], random: Random) -> None:
        self._survey, self._twin, self._shift = survey, survey.grid.twin, survey.grid.shift
        self._random = random
        self._route = array("i", [start])
        self._free = bytearray(b"\x01" * survey.grid.cells)
        self._behind = zeros(survey.grid.cells)
        self._ways = zeros(self._survey.degree)
        self._tips: list[int] = []
        self.sides: list[int] = []
        self.follow(route)

    def follow(self, route: list[int]) -> None:
        """Take note of the route, or of a change to it that leaves the decoys as they are."""
        old, self._route = self._route, zeros(len(route) + 1)
        for at in range(len(old)):
            self._free[old[at]] = 1
        self._route[0], self._free[old[0]] = old[0], 0
        for at, side in enumerate(route):
            self._route[at + 1] = cell = self._twin[side] >> self._shift
            self._free[cell] = 0

    def start_all(self, spacing: int, depth: int) -> None:
        """Start a decoy in each stretch of the route, at the most tempting side that has room.

        Each is dug to a depth at once, before its neighbours can box it in.
        """
        route, last = self._route, len(self._route) - 1
        sides, ranks = zeros(spacing << self._shift), zeros(spacing << self._shift)
        for first in range(0, last, spacing):
            count = 0
            for at in range(first, min(first + spacing, last)):
                for way in range(self._find_ways(route[at])):
                    sides[count] = self._ways[way]
                    temptation = self._temptation(at, self._twin[sides[count]] >> self._shift)
                    ranks[count] = (2 - temptation) << 16 | self._random.word()
                    count += 1
            for _ in range(count):
                best = 0
                for way in range(1, count):
                    is_tied = ranks[way] == ranks[best]
                    if ranks[way] < ranks[best] or (is_tied and sides[way] < sides[best]):
                        best = way
                if self._start(sides[best], depth):
                    break
                ranks[best] = _TRIED

    def lure(self, is_to_goal: bool) -> None:
        """Dig a decoy from the route's first half to beside the goal, or the other way round.

        It keeps its distance from the route where it can, to leave the other decoys their room.
        """
        grid = self._survey.grid
        route = [self._route[at] for at in range(len(self._route))]
        if not is_to_goal:
            route.reverse()
        near, every_side = {route[len(route) - 1]}, (1 << self._survey.degree) - 1
        for _ in range(_NEAR):
            near.update([other for cell in near for other in grid.across(cell, every_side)])
        goals = {cell for cell in near if self._free[cell]}
        prices = zeros(grid.cells)
        self._set_prices(prices, list(goals))
        for share in (4, 2):
            sides = cheapest(grid, route[: len(route) // share], goals, prices)
            if sides:
                tip = -1
                for side in sides:
                    tip = self._dig(side, tip)
                self._tips.append(tip)
                return

    def grow(self) -> None:
        """Let the decoys dig by turns, then dig from the route into the pockets that are left."""
        tips = self._tips
        while tips:
            tips = [self._dig_on(tip) for tip in tips if tip >= 0]
        has_pocket = self._beside_free_cells()
        route = self._route
        tips = [route[at] if has_pocket[route[at]] else -1 for at in range(len(route))]
        self._random.shuffle(tips)
        for tip in tips:
            if tip >= 0:
                self._behind[tip] = -1
                while tip >= 0:
                    tip = self._dig_on(tip)

    def _beside_free_cells(self) -> bytearray:
        """A 1 for each cell that touches one."""
        shift, is_beside = self._shift, bytearray(len(self._free))
        for cell in range(len(self._free)):
            if self._free[cell]:
                for side in range(cell << shift, (cell << shift) + self._survey.degree):
                    if self._twin[side] >= 0:
                        is_beside[self._twin[side] >> shift] = 1
        return is_beside

    def _set_prices(self, prices: array[int], goals: list[int]) -> None:
        """For a lure. Free cells that are cut off from the goals stay closed, to spare a search."""
        free, grid = self._free, self._survey.grid
        leavable = bytearray(len(free))
        for cell in range(len(free)):
            leavable[cell] = 63 if free[cell] else 0
        search = Search(grid.twin, grid.shift, leavable, goals, -1)
        for cell in range(len(free)):
            if free[cell]:
                roughness = self._random.below(4)
                prices[cell] = 1 + roughness * roughness if search.back[cell] else 0
        for at in range(len(self._route)):
            cell = self._route[at]
            for way in range(self._find_ways(cell) if search.back[cell] else 0):
                other = self._twin[self._ways[way]] >> self._shift
                prices[other] += _PRICE_BESIDE if prices[other] else 0

    def _dig_on(self, tip: int) -> int:
        """Back up as far as need be, and dig one cell. Returns the new tip, or else -1."""
        while tip >= 0:
            count = self._find_ways(tip)
            if count > 1:
                return self._dig(self._ways[self._random.below(count)], tip)
            if count:  # There will be nothing to back up to this cell for.
                return self._dig(self._ways[0], self._behind[tip])
            tip = self._behind[tip]
        return -1

    def _temptation(self, at: int, cell: int) -> int:
        """A cell beside the route tempts one who comes from the start, from the goal, or both."""
        temptation = self._is_nearer(cell, self._route[at + 1], self._route[len(self._route) - 1])
        return temptation + (
            self._is_nearer(cell, self._route[at - 1], self._route[0]) if at else 0
        )

    def _is_nearer(self, cell: int, other: int, target: int) -> int:
        survey = self._survey
        x, y = survey.xs[cell] - survey.xs[target], survey.ys[cell] - survey.ys[target]
        u, v = survey.xs[other] - survey.xs[target], survey.ys[other] - survey.ys[target]
        return 1 if (x - u) * (x + u) < (v - y) * (v + y) else 0  # x² + y² < u² + v², kept small.

    def _start(self, side: int, depth: int) -> bool:
        """Dig a decoy through a side to a depth. If there is no room, fill it in again."""
        before = len(self.sides)
        tip, length = self._dig(side, -1), 1
        while 0 < length < depth and len(self.sides) < before + _MOST_TRIED:
            count = self._find_ways(tip)
            if count:
                tip = self._dig(self._ways[self._random.below(count)], tip)
                length += 1
            else:
                tip = self._behind[tip]
                length -= 1
        if length == depth:
            self._tips.append(tip)
            return True
        while len(self.sides) > before:
            side = self.sides.pop()
            self._free[self._twin[side] >> self._shift] = 1
        return False

    def _dig(self, side: int, behind: int) -> int:
        """Returns the new cell."""
        self.sides.append(side)
        cell = self._twin[side] >> self._shift
        self._free[cell] = 0
        self._behind[cell] = behind
        return cell

    def _find_ways(self, cell: int) -> int:
        """List in ``_ways`` the sides that lead to free cells, and count them."""
        shift, count = self._shift, 0
        for side in range(cell << shift, (cell << shift) + self._survey.degree):
            other = self._twin[side]
            if other >= 0:
                # An "if" here would be guessed wrong by the processor half of the time.
                self._ways[count] = side
                count += self._free[other >> shift]
        return count
