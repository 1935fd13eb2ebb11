"""Digs a tree of roads over hexagons: first the route, then decoys.

No two roads leave a cell by neighbouring sides. So every bend is gentle, every fork is an even Y,
and a road never doubles back beside itself. Cells that no such road reaches stay landscape.
"""

from __future__ import annotations

from ..core.picking import any_of
from ..grids.grid import numbers_in
from .designed.route import Survey, lay_route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random
    from ..grids.grid import Grid

_SIDES, _SHIFT = 6, 3
# By a cell's open sides, as bits: those that lie beside no open one. Then a straight road's.
_EXITS = [numbers_in(~(s | s << 1 | s >> 1 | s << 5 | s >> 5) & 63) for s in range(64)]
_STRAIGHT = (0b001001, 0b010010, 0b100100)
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
        self._twin, self._weave, self._random = grid.twin, weave, random
        self._start, self._end = start, end
        self.opened = bytearray(grid.cells)
        self.sides: list[int] = []
        self.crossings: set[int] = set()
        self.choices: list[int] = []
        self._near_crossings: set[int] = set()  # Bridges that stood close would be hard to read.
        survey = Survey(grid)
        routes = [
            self._gentle(lay_route(survey, start, end, _TOURED, random)) for _ in range(_ROUTES)
        ]
        self.route = min([(abs(len(one) - length), one) for one in routes])[1]
        for cell, following in zip(self.route, self.route[1:]):
            self._open(cell, self._side_to(cell, following))
        self._decoy_of: dict[int, int] = {}  # For each cell of a decoy, its number in `choices`.
        self._grow(self._first_decoys())
        cells = [cell for cell in range(grid.cells) if self.opened[cell]]
        random.shuffle(cells)
        self._grow([[cell] for cell in cells])

    def _side_to(self, cell: int, other: int) -> int:
        """The number of the side at which a cell touches another, or -1."""
        for k in range(_SIDES):
            if self._twin[cell << _SHIFT | k] >> _SHIFT == other:
                return k
        return -1

    def _gentle(self, sides: list[int]) -> list[int]:
        """A route's cells, without each one at which it would bend sharply."""
        cells = [self._start]
        for side in sides:
            cell = self._twin[side] >> _SHIFT
            while len(cells) > 1 and self._side_to(cells[len(cells) - 2], cell) >= 0:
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
        cell = stack[len(stack) - 1]
        if cell in (self._start, self._end):
            return False
        opened = self.opened[cell]
        is_tip = not opened & (opened - 1)
        ways = 0
        for k in _EXITS[opened]:
            if self._takes(cell, k) if is_tip else self._leads_on(cell, k):
                ways |= 1 << k
        if not ways:
            return False
        k = any_of(numbers_in(self._flowing(cell, ways) if is_tip else ways), self._random)
        if cell not in self._decoy_of:
            self.choices.append(0)
        decoy = self._decoy_of.get(cell, len(self.choices) - 1)
        new = self._open(cell, k)
        if self.opened[new] != 1 << (k + 3) % _SIDES:
            self.crossings.add(new)
            self._near_crossings.update(self._around(new) + [new])
            new = self._open(new, k)
        stack.append(new)
        self._decoy_of[new] = decoy
        self.choices[decoy] += 1
        return is_tip or self._dig(stack)

    def _flowing(self, tip: int, ways: int) -> int:
        """Of some ways on from a road's tip, those that look best. Both are given as bits."""
        back = numbers_in(self.opened[tip])[0]
        ahead = 1 << (back + 3) % _SIDES
        # A bend against the one before makes a wobble, and one with it makes a curve.
        before = self.opened[self._twin[tip << _SHIFT | back] >> _SHIFT]
        bends = ways & ~ahead & ~(before << 3 | before >> 3)
        if ways & ahead and (not bends or self._random.chance(_STRAIGHT_ON)):
            return ahead
        return bends or ways

    def _around(self, cell: int) -> list[int]:
        sides = [self._twin[cell << _SHIFT | k] for k in range(_SIDES)]
        return [side >> _SHIFT for side in sides if side >= 0]

    def _leads_on(self, cell: int, k: int) -> bool:
        """Whether a branch through a side would have room for two cells."""
        new = self._twin[cell << _SHIFT | k] >> _SHIFT
        if new < 0 or self.opened[new]:
            return False
        for turn in range(5, 8):
            beyond = self._twin[new << _SHIFT | (k + turn) % _SIDES] >> _SHIFT
            if beyond >= 0 and not self.opened[beyond]:
                return True
        return False

    def _takes(self, cell: int, k: int) -> bool:
        """Whether a road goes on by a side: to a free cell, or across a straight road to one."""
        other = self._twin[cell << _SHIFT | k] >> _SHIFT
        if other < 0 or not self.opened[other]:
            return other >= 0
        if not (self._weave and self.opened[other] in _STRAIGHT and self._leads_on(other, k)):
            return False
        is_apart = self._near_crossings.isdisjoint(self._around(other))
        return is_apart and self._random.chance(self._weave)

    def _open(self, cell: int, k: int) -> int:
        """Returns the cell beyond the side."""
        other = self._twin[cell << _SHIFT | k] >> _SHIFT
        self.sides.append(cell << _SHIFT | k)
        self.opened[cell] |= 1 << k
        self.opened[other] |= 1 << (k + 3) % _SIDES
        return other
