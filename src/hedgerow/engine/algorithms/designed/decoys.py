"""Digs the wrong branches off a route, until they fill the rest of the maze."""

from __future__ import annotations

from ...core.search import distances
from ..routes import cheapest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid

_MOST_TRIED = 24  # Cells, in search of a decoy's first depth.
_NEAR = 4  # A lure ends within so many cells of its target.
_PRICE_BESIDE = 12


class Decoys:
    """``sides`` has what has been dug. A decoy is the stack of cells that it can back up to."""

    def __init__(self, grid: Grid, start: int, route: list[int], random: Random) -> None:
        self._grid = grid
        self._random = random
        self._route = [start]
        self._free = bytearray(b"\x01" * grid.cells + b"\x00")  # The last is for -1, the outside.
        self._stacks: list[list[int]] = []
        self.sides: list[int] = []
        self.follow(route)

    def follow(self, route: list[int]) -> None:
        """Take note of the route, or of a change to it that leaves the decoys as they are."""
        for cell in self._route:
            self._free[cell] = 1
        self._route[1:] = [self._grid.twin[side] >> self._grid.shift for side in route]
        for cell in self._route:
            self._free[cell] = 0

    def start_all(self, spacing: int, depth: int) -> None:
        """Start a decoy in each stretch of the route, at the most tempting side that has room.

        Each is dug to a depth at once, before its neighbours can box it in.
        """
        grid, route = self._grid, self._route
        spots = [grid.tiling.on_paper(grid.places[cell]) for cell in route]
        for first in range(0, len(route) - 1, spacing):
            ranked = []
            for at in range(first, min(first + spacing, len(route) - 1)):
                for side in self._free_sides(route[at]):
                    spot = grid.tiling.on_paper(grid.places[grid.twin[side] >> grid.shift])
                    # It tempts one who comes from the start, one who comes from the goal, or both.
                    temptation = int(_apart(spot, spots[-1]) < _apart(spots[at + 1], spots[-1]))
                    if at and _apart(spot, spots[0]) < _apart(spots[at - 1], spots[0]):
                        temptation += 1
                    ranked.append((-temptation, self._random.word(), side))
            for _, _, side in sorted(ranked):
                if self._start(side, depth):
                    break

    def lure(self, is_to_goal: bool) -> None:
        """Dig a decoy from the route's first half to beside the goal, or the other way round.

        It keeps its distance from the route where it can, to leave the other decoys their room.
        """
        grid, random = self._grid, self._random
        route = self._route if is_to_goal else list(reversed(self._route))
        every_side = (1 << grid.tiling.sides) - 1
        prices = [1 + random.below(4) ** 2 if free else 0 for free in self._free]
        for cell in [other for one in route for other in grid.across(one, every_side)]:
            prices[cell] += _PRICE_BESIDE if prices[cell] else 0
        steps = distances(grid.twin, grid.shift, bytearray(b"\xff" * grid.cells), route[-1:])
        near = {cell for cell, far in enumerate(steps) if far <= _NEAR and self._free[cell]}
        for share in (4, 2):
            sides = cheapest(grid, route[: len(route) // share], near, lambda cell: prices[cell])
            if sides:
                self._stacks.append([])
                for side in sides:
                    self._dig(self._stacks[-1], side)
                return

    def grow(self) -> None:
        """Let the decoys dig by turns, then dig from the route into the pockets that are left."""
        self._by_turns(self._stacks)
        cells = self._route[:]
        self._random.shuffle(cells)
        for cell in cells if len(self.sides) + len(cells) < self._grid.cells else []:
            self._by_turns([[cell]])

    def _by_turns(self, stacks: list[list[int]]) -> None:
        twin, shift, free = self._grid.twin, self._grid.shift, self._free
        degree, below, dug = 1 << shift, self._random.below, self.sides
        while stacks:
            for stack in stacks:
                while stack:
                    first = stack[-1] << shift
                    sides = [s for s in range(first, first + degree) if free[twin[s] >> shift]]
                    if sides:
                        if len(sides) == 1:  # There will be nothing to back up to it for.
                            stack.pop()
                        side = sides[below(len(sides))] if len(sides) > 1 else sides[0]
                        dug.append(side)
                        stack.append(twin[side] >> shift)
                        free[stack[-1]] = 0
                        break
                    stack.pop()
            stacks = [stack for stack in stacks if stack]

    def _start(self, side: int, depth: int) -> bool:
        """Dig a decoy through a side to a depth. If there is no room, fill it in again."""
        grid, before = self._grid, len(self.sides)
        stack: list[int] = []
        self._dig(stack, side)
        while 0 < len(stack) < depth and len(self.sides) < before + _MOST_TRIED:
            sides = self._free_sides(stack[-1])
            if sides:
                self._dig(stack, sides[self._random.below(len(sides))])
            else:
                stack.pop()
        if len(stack) == depth:
            self._stacks.append(stack)
            return True
        while len(self.sides) > before:
            self._free[grid.twin[self.sides.pop()] >> grid.shift] = 1
        return False

    def _dig(self, stack: list[int], side: int) -> None:
        self.sides.append(side)
        stack.append(self._grid.twin[side] >> self._grid.shift)
        self._free[stack[-1]] = 0

    def _free_sides(self, cell: int) -> list[int]:
        twin, shift = self._grid.twin, self._grid.shift
        return [
            s for s in range(cell << shift, (cell + 1) << shift) if self._free[twin[s] >> shift]
        ]


def _apart(a: tuple[int, int], b: tuple[int, int]) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
