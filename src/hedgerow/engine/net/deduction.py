"""Solving without guessing: rules that strike out ways in which a tile cannot lie.

Each cell has a set of ways, as 16 bits: bit t is set while the cell may still be tile t. A side is
decided once all of a cell's ways agree on it. The rules only ever strike ways out, so what they
reach does not depend on their order, and a board's grade is a fact about the board.
"""

from __future__ import annotations

from array import array

from ..core.arrays import zeros
from ..core.sets import Sets
from .board import SIDES, WAYS_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

# Why a way was struck out, from the simplest reason to the hardest.
GIVEN = 0
BORDER = 1
NEIGHBOUR = 2
DEAD_ENDS = 3
ISLAND = 4
LOOP = 5

EASY = 0  # Borders and neighbours.
MEDIUM = 1  # Two dead ends cannot join.
HARD = 2  # No loops, and no sealed islands.
GRADES = ("easy", "medium", "hard")

# As sets: a tile's ways; the tiles that open side k; those that open none of some sides.
_ALL_WAYS = array("i", [sum([1 << way for way in ways]) for ways in WAYS_OF])
_OPENING = array("i", [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00])
_AVOIDING = array(
    "i", [sum([1 << tile for tile in range(16) if not tile & sides]) for sides in range(16)]
)
_DEGREE = array("i", [len(sides) for sides in SIDES])
_TILE = {1 << tile: tile for tile in range(16)}


class Deduction:
    """What is known of a board. ``failed`` means that it cannot be made whole from here."""

    def __init__(self, board: Board, remember: bool = False) -> None:
        tiles = board.tiles
        self.tiles = tiles
        self.twin = board.grid.twin
        self.ways = zeros(len(tiles))
        self.decided = bytearray(board.blocked)
        # The cells that decided passages join, and for each root, its set's unmatched openings.
        self.sets = Sets(len(tiles))
        self.loose = zeros(len(tiles))
        self.count = 0  # This counts the tiles that are not blank.
        self.failed = False
        self.grade = EASY
        self.work = 0  # This counts the looks at a cell.
        # For undoing and explaining: (cell, its ways before, rule, the cell that caused it or -1),
        # and (side, the root that its passage joined to another or -1, the strikes so far).
        self.remember = remember
        self.strikes: list[tuple[int, int, int, int]] = []
        self.decisions: list[tuple[int, int, int]] = []
        self._queue: list[int] = []
        self._begin(board.blocked)

    def _begin(self, blocked: bytearray) -> None:
        openings = 0
        for cell in range(len(blocked)):
            tile = self.tiles[cell]
            self.ways[cell] = _ALL_WAYS[tile]
            self.loose[cell] = _DEGREE[tile]
            openings += _DEGREE[tile]
            if tile:
                self.count += 1
            if tile == 0 or tile == 15:
                self._queue.append(cell)
        # A tree has one passage fewer than cells. Given that, no loop means that all are joined.
        self.failed = self.count > 0 and openings != 2 * (self.count - 1)
        for cell in range(len(blocked)):
            if blocked[cell]:
                self.keep(cell, _AVOIDING[blocked[cell]], BORDER, -1)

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
        return bytearray([_TILE[ways] for ways in self.ways])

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
            for k in SIDES[15 ^ self.decided[cell]]:
                opening = ways & _OPENING[k]
                if opening == 0 or opening == ways:
                    self._decide(cell * 4 + k, opening > 0)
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
            self.decided[side >> 2] ^= 1 << (side & 3)
            self.decided[self.twin[side] >> 2] ^= 1 << (side & 3 ^ 2)
            if child >= 0:
                self.loose[self.sets.parent[child]] -= self.loose[child] - 2
                self.sets.split(child)
        self.failed = False

    def _decide(self, side: int, is_open: bool) -> None:
        cell = side >> 2
        other = self.twin[side] >> 2
        back = side & 3 ^ 2
        self.decided[cell] |= 1 << (side & 3)
        self.decided[other] |= 1 << back
        child = self._join(cell, other) if is_open else -1
        if self.remember:
            self.decisions.append((side, child, len(self.strikes)))
        self.keep(other, _OPENING[back] if is_open else ~_OPENING[back], NEIGHBOUR, cell)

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
                for k in SIDES[15 ^ self.decided[cell]]:
                    other = self.twin[cell * 4 + k] >> 2
                    if _DEGREE[self.tiles[other]] == 1:
                        self.keep(cell, ~_OPENING[k], DEAD_ENDS, other)
                self.spread()

    def _avoid_loops_and_islands(self, unsettled: list[int]) -> None:
        """A join can matter to a cell far away, so go over all cells until a round is idle."""
        before = -1
        while self.work > before and not self.failed:
            before = self.work
            for cell in unsettled:
                if self.decided[cell] != 15 and not self.failed:
                    self._test_ways(cell)
                    self.spread()

    def _test_ways(self, cell: int) -> None:
        """Strike out each way that would close a loop, or seal off some of the cells."""
        sets = self.sets
        undecided = 15 ^ self.decided[cell]
        own = sets.find(cell)
        beyond = [0, 0, 0, 0]
        for k in SIDES[undecided]:
            beyond[k] = sets.find(self.twin[cell * 4 + k] >> 2)
        for way in WAYS_OF[self.tiles[cell]]:
            if not self.ways[cell] >> way & 1:
                continue
            roots = [own]
            loose = self.loose[own]
            size = sets.size[own]
            for k in SIDES[way & undecided]:
                root = beyond[k]
                if root in roots:
                    self.keep(cell, ~(1 << way), LOOP, -1)
                    break
                roots.append(root)
                loose += self.loose[root] - 2
                size += sets.size[root]
            else:
                if loose == 0 and size < self.count:
                    self.keep(cell, ~(1 << way), ISLAND, -1)
