"""Solving without guessing: rules that strike out ways in which a tile cannot lie.

Each cell has a set of ways: bit i is set while it may still lie in the i-th way of its tile. A side
is decided once all of a cell's ways agree on it. The rules only ever strike ways out, so what they
reach does not depend on their order, and a board's grade is a fact about the board.
"""

from __future__ import annotations

from array import array

from ..core.arrays import zeros
from ..core.sets import Sets
from .tiles import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

# Why a way was struck out, from the simplest reason to the hardest.
GIVEN = 0
MARK = 1
BORDER = 2
NEIGHBOUR = 3
DEAD_ENDS = 4
ISLAND = 5
LOOP = 6

EASY = 0  # Borders and neighbours.
MEDIUM = 1  # Two dead ends cannot join.
HARD = 2  # No loops, and no sealed islands.
GRADES = ("easy", "medium", "hard")

_SIDES = SIDES  # Cython knows the type of this name.
_DEGREE = array("i", [len(sides) for sides in SIDES])


class Deduction:
    """What is known of a board. ``failed`` means that it cannot be made whole from here."""

    def __init__(self, board: Board, remember: bool = False) -> None:
        tiles = board.tiles
        self.tiles = tiles
        self.kind = board.kind
        self.opening = self.kind.opening
        self.full = self.kind.full
        self.twin = board.grid.twin
        self.shift = board.grid.shift
        self.low = (1 << self.shift) - 1
        self.ways = zeros(len(tiles))
        self.decided = bytearray(board.blocked)
        # The cells that decided passages join, and for each root, its set's unmatched openings.
        self.sets = Sets(len(tiles))
        self.loose = zeros(len(tiles))
        self.count = board.count
        self.failed = False
        self.grade = EASY
        self.work = 0  # This counts the looks at a cell.
        # For undoing and explaining: (cell, its ways before, rule, the cell that caused it or -1),
        # and (side, the root that its passage joined to another or -1, the strikes so far).
        self.remember = remember
        self.strikes: list[tuple[int, int, int, int]] = []
        self.decisions: list[tuple[int, int, int]] = []
        self._queue: list[int] = []
        # For `_test_ways`: the root beyond each side, and the latest test that met each root.
        self._beyond = zeros(self.kind.sides)
        self._met = zeros(len(tiles))
        self._tests = 0
        self._begin(board.blocked)

    def _begin(self, blocked: bytearray) -> None:
        openings = 0
        period = self.kind.period
        for cell in range(len(blocked)):
            tile = self.tiles[cell]
            self.ways[cell] = (1 << period[tile]) - 1
            self.loose[cell] = _DEGREE[tile]
            openings += _DEGREE[tile]
            if tile == self.full:
                self._queue.append(cell)
        # A tree has one passage fewer than cells. Given that, no loop means that all are joined.
        self.failed = self.count > 0 and openings != 2 * (self.count - 1)
        for cell in range(len(blocked)):
            if blocked[cell] and self.tiles[cell]:
                struck = 0
                for k in _SIDES[blocked[cell]]:
                    struck |= self.opening[self.tiles[cell] * 8 + k]
                self.keep(cell, ~struck, BORDER, -1)

    def solve(self, hardest: int = HARD) -> bool:
        """Bring in harder rules only as they are needed. Tell whether that settles every cell."""
        self.spread()
        while True:
            unsettled = self.unsettled()
            if self.failed or not unsettled:
                return not self.failed
            if self.grade == hardest:
                return False
            self.grade += 1
            if self.grade == MEDIUM:
                self._part_dead_ends(unsettled)
            else:
                self._avoid_loops_and_islands(unsettled)

    def unsettled(self) -> list[int]:
        """List the cells that have more than one way left."""
        return [cell for cell in range(len(self.ways)) if self.ways[cell] & (self.ways[cell] - 1)]

    def solution(self) -> bytearray:
        """Return the tiles. Every cell must be settled."""
        ways_of = self.kind.ways_of
        solution = bytearray(len(self.ways))
        for cell in range(len(solution)):
            solution[cell] = ways_of[self.tiles[cell]][_SIDES[self.ways[cell]][0]]
        return solution

    def lock(self, cell: int) -> None:
        """Take it as given that a cell lies right."""
        tile = self.tiles[cell]
        self.keep(cell, 1 << self.kind.ways_of[tile].index(tile), GIVEN, -1)

    def mark_edge(self, side: int, is_open: bool) -> None:
        """Take it as given that the edge between two cells is open, or that it is closed."""
        for end in (side, self.twin[side]):
            opening = self.opening[self.tiles[end >> self.shift] * 8 + (end & self.low)]
            self.keep(end >> self.shift, opening if is_open else ~opening, MARK, -1)

    def keep(self, cell: int, allowed: int, rule: int, cause: int) -> None:
        """Strike out all but the allowed ways of a cell."""
        ways = self.ways[cell]
        if ways & ~allowed:
            if self.remember:
                self.strikes.append((cell, ways, rule, cause))
            self.ways[cell] = ways & allowed
            if not ways & allowed:
                self.failed = True
        self._queue.append(cell)

    def spread(self) -> None:
        """Tell each newly decided side to the neighbour beyond it, until nothing more follows."""
        for cell in self._queue:  # It grows meanwhile.
            if self.failed:
                break
            ways = self.ways[cell]
            first = self.tiles[cell] * 8
            for k in _SIDES[self.full ^ self.decided[cell]]:
                opening = ways & self.opening[first + k]
                if opening == 0 or opening == ways:
                    self._decide(cell, k, opening > 0)
            if self.grade == HARD and ways & (ways - 1):
                self._test_ways(cell)
        self.work += len(self._queue)
        self._queue = []

    def mark(self) -> tuple[int, int]:
        """Return a point that `undo` can go back to. This needs ``remember``."""
        return len(self.strikes), len(self.decisions)

    def undo(self, mark: tuple[int, int]) -> None:
        while len(self.strikes) > mark[0]:
            cell, ways, _, _ = self.strikes.pop()
            self.ways[cell] = ways
        while len(self.decisions) > mark[1]:
            side, child, _ = self.decisions.pop()
            for end in (side, self.twin[side]):
                self.decided[end >> self.shift] ^= 1 << (end & self.low)
            if child >= 0:
                self.loose[self.sets.parent[child]] -= self.loose[child] - 2
                self.sets.split(child)
        self.failed = False

    def _decide(self, cell: int, k: int, is_open: bool) -> None:
        shift = self.shift
        twin = self.twin[cell << shift | k]
        other = twin >> shift
        back = twin & self.low
        self.decided[cell] |= 1 << k
        self.decided[other] |= 1 << back
        child = self._join(cell, other) if is_open else -1
        if self.remember:
            self.decisions.append((cell << shift | k, child, len(self.strikes)))
        opening = self.opening[self.tiles[other] * 8 + back]
        self.keep(other, opening if is_open else ~opening, NEIGHBOUR, cell)

    def _join(self, cell: int, other: int) -> int:
        """Join two cells' sets, and return the root that is one no longer, or -1 for a loop."""
        sets = self.sets
        a = sets.find(cell)
        b = sets.find(other)
        if a == b:
            self.failed = True
            return -1
        child = sets.join(a, b)
        root = sets.parent[child]
        self.loose[root] += self.loose[child] - 2
        if self.loose[root] == 0 and sets.size[root] < self.count:
            self.failed = True
        return child

    def _part_dead_ends(self, unsettled: list[int]) -> None:
        """Two dead ends that met would be cut off, unless they are the whole maze."""
        for cell in unsettled:
            if _DEGREE[self.tiles[cell]] == 1 and self.count > 2:
                for k in _SIDES[self.full ^ self.decided[cell]]:
                    other = self.twin[cell << self.shift | k] >> self.shift
                    if _DEGREE[self.tiles[other]] == 1:
                        self.keep(cell, ~self.opening[self.tiles[cell] * 8 + k], DEAD_ENDS, other)
                self.spread()

    def _avoid_loops_and_islands(self, unsettled: list[int]) -> None:
        """A join can matter to a cell far away, so go over all cells until a round is idle."""
        before = -1
        while self.work > before and not self.failed:
            before = self.work
            for cell in unsettled:
                if self.decided[cell] != self.full and not self.failed:
                    self._test_ways(cell)
                    self.spread()

    def _test_ways(self, cell: int) -> None:
        """Strike out each way that would close a loop, or seal off some of the cells."""
        sets = self.sets
        undecided = self.full ^ self.decided[cell]
        own = sets.find(cell)
        for k in _SIDES[undecided]:
            self._beyond[k] = sets.find(self.twin[cell << self.shift | k] >> self.shift)
        ways = self.kind.ways_of[self.tiles[cell]]
        for index in _SIDES[self.ways[cell]]:
            way = ways[index]
            self._tests += 1
            self._met[own] = test = self._tests
            loose = self.loose[own]
            size = sets.size[own]
            for k in _SIDES[way & undecided]:
                root = self._beyond[k]
                if self._met[root] == test:
                    self.keep(cell, ~(1 << index), LOOP, -1)
                    break
                self._met[root] = test
                loose += self.loose[root] - 2
                size += sets.size[root]
            else:
                if loose == 0 and size < self.count:
                    self.keep(cell, ~(1 << index), ISLAND, -1)
