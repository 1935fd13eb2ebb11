"""Digs a tree of roads over hexagons: first the route, then decoys.

No two roads leave a cell by neighbouring sides. So every bend is gentle, every fork is an even Y,
and a road never doubles back beside itself. Cells that no such road reaches stay landscape.
"""

from __future__ import annotations

from ..core.picking import any_of
from ..grids.grid import numbers_in
from .designed.route import lay_route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random
    from ..grids.grid import Grid

_SIDES = 6
_ROUTES = 3  # Of so many, the one nearest to the length is taken.
_TOURED = 80  # In hundredths of the zones. It is high, since cutting sharp bends shortens a route.
_SPACING = 3  # The first decoys leave the route at least so many cells apart.
_STRAIGHT_ON = 300  # The chance, in thousandths, that a road which could bend does not.


class RoadTree:
    """The route has about ``length`` cells. ``weave`` is the chance that a decoy crosses a road.

    sides      those that were opened, in order, each from the road towards its new cell
    route      the cells from the start to the end
    crossings  the cells in which two roads cross. Each has four open sides
    choices    for each decoy that leaves the route, its cells
    """

    def __init__(
        self, grid: Grid, start: int, end: int, length: int, weave: int, random: Random
    ) -> None:
        self._grid, self._weave, self._random = grid, weave, random
        self.opened = bytearray(grid.cells)
        self.sides: list[int] = []
        self.crossings: set[int] = set()
        self.choices: list[int] = []
        self._near_crossings: set[int] = set()  # Bridges that stood close would be hard to read.
        routes = [
            self._gentle(start, lay_route(grid, start, end, _TOURED, random))
            for _ in range(_ROUTES)
        ]
        self.route = min([(abs(len(one) - length), one) for one in routes])[1]
        for cell, following in zip(self.route, self.route[1:]):
            self._open(cell, self._around(cell).index(following))
        self._decoy_of: dict[int, int] = {}  # For each cell of a decoy, its number in `choices`.
        self._grow(self._first_decoys())
        cells = [cell for cell in range(grid.cells) if self.opened[cell]]
        random.shuffle(cells)
        self._grow([[cell] for cell in cells])

    def _around(self, cell: int) -> list[int]:
        first, shift = cell << self._grid.shift, self._grid.shift
        return [side >> shift for side in self._grid.twin[first : first + _SIDES]]

    def _gentle(self, start: int, sides: list[int]) -> list[int]:
        """A route's cells, without each one at which it would bend sharply."""
        cells = [start]
        for side in sides:
            cell = self._grid.twin[side] >> self._grid.shift
            while len(cells) > 1 and cell in self._around(cells[-2]):
                cells.pop()
            cells.append(cell)
        return cells

    def _first_decoys(self) -> list[list[int]]:
        """They all start before any grows, so that they share the room."""
        stacks, last = [], -_SPACING
        for at, cell in enumerate(self.route):
            stack = [cell]
            if at - last >= _SPACING and self._dig(stack):
                stacks.append(stack[1:])
                last = at
        return stacks

    def _grow(self, stacks: list[list[int]]) -> None:
        """Each decoy digs in turn, and backs up where it cannot go on."""
        while stacks:
            for stack in stacks:
                while stack and not self._dig(stack):
                    stack.pop()
            stacks = [stack for stack in stacks if stack]

    def _dig(self, stack: list[int]) -> bool:
        """Go on from the last cell, if that can be done. A new branch gets two cells at once."""
        cell, random = stack[-1], self._random
        opened = numbers_in(self.opened[cell])
        if cell in (self.route[0], self.route[-1]):
            return False
        if len(opened) > 1:
            ways = [k for k in self._exits(self.opened[cell]) if self._leads_on(cell, k)]
        else:
            ways = [k for k in self._exits(self.opened[cell]) if self._takes(cell, k)]
            ahead = (opened[0] + 3) % _SIDES
            # A bend against the one before makes a wobble, and one with it makes a curve.
            before = self.opened[self._around(cell)[opened[0]]]
            bends = [k for k in ways if k != ahead and not before >> (k + 3) % _SIDES & 1]
            is_straight = ahead in ways and (not bends or random.chance(_STRAIGHT_ON))
            ways = [ahead] if is_straight else bends or ways
        if not ways:
            return False
        k = any_of(ways, random)
        if cell not in self._decoy_of:
            self.choices.append(0)
        decoy = self._decoy_of.get(cell, len(self.choices) - 1)
        new = self._around(cell)[k]
        if self.opened[new]:
            self.crossings.add(self._open(cell, k))
            self._near_crossings.update([one for one in self._around(new) if one >= 0] + [new])
            cell = new
        stack.append(self._open(cell, k))
        self._decoy_of[stack[-1]] = decoy
        self.choices[decoy] += 1
        return len(opened) == 1 or self._dig(stack)

    def _exits(self, opened: int) -> list[int]:
        """The sides that lie beside no open one."""
        near = opened | opened << 1 | opened >> 1 | opened << 5 | opened >> 5
        return numbers_in(~near & 63)

    def _is_free(self, cell: int) -> bool:
        return cell >= 0 and not self.opened[cell]

    def _leads_on(self, cell: int, k: int) -> bool:
        """Whether a branch through a side would have room for two cells."""
        new = self._around(cell)[k]
        if not self._is_free(new):
            return False
        beyond = self._around(new)
        return any(self._is_free(beyond[(k + turn) % _SIDES]) for turn in (5, 0, 1))

    def _takes(self, cell: int, k: int) -> bool:
        """Whether a road goes on by a side: to a free cell, or across a straight road to one."""
        other = self._around(cell)[k]
        if self._is_free(other) or other < 0 or not self._weave:
            return self._is_free(other)
        sides = self.opened[other]
        is_straight = len(numbers_in(sides)) == 2 and sides >> 3 == sides & 7
        is_apart = not any(one in self._near_crossings for one in self._around(other))
        is_clear = is_straight and is_apart and self._leads_on(other, k)
        return is_clear and self._random.chance(self._weave)

    def _open(self, cell: int, k: int) -> int:
        """Returns the cell beyond the side."""
        other = self._around(cell)[k]
        self.sides.append(cell << self._grid.shift | k)
        self.opened[cell] |= 1 << k
        self.opened[other] |= 1 << (k + 3) % _SIDES
        return other
