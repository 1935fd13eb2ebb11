"""The next thing that a player can work out, and why.

The solver runs from the player's locks and marks, and remembers each strike. A cell that it
settles, and that already lies right, counts as known to the player. A hint is a cell that it
settles otherwise than it lies, without leaning on another such cell. The simplest one wins, and
then the nearest.
"""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.search import route
from .deduction import BORDER, DEAD_ENDS, EASY, HARD, ISLAND, LOOP, MARK, MEDIUM
from .solver import WORK_LIMIT, given, solve
from .survey import Survey
from .tiles import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .board import Board
    from .deduction import Deduction
    from .solver import Mark

# From the easiest to see to the hardest.
_REASONS = ("border", "neighbours", "both", "marks", "either-way", "dead-ends", "island", "loop")
_BY_RULE = {DEAD_ENDS: "dead-ends", ISLAND: "island", LOOP: "loop"}


class NextStep:
    """``cell`` must become ``tile``, for a reason that the cells in ``because`` show.

    For a wrong mark, the step is to put right the mark on ``side``, which is one of that cell's.
    """

    def __init__(
        self, cell: int, tile: int, reason: str, because: list[int], side: int = -1
    ) -> None:
        self.cell = cell
        self.tile = tile
        self.reason = reason
        self.because = because
        self.side = side


def find_hint(
    board: Board,
    locked: list[int],
    near: int,
    marks: Sequence[Mark] = (),
    limit: int = WORK_LIMIT,
) -> NextStep | None:
    """Find the simplest next step near a cell, or None if the board is whole."""
    if Survey(board).is_whole:
        return None
    solutions = solve(board, locked, marks, limit).solutions
    if not solutions:
        return _mistake(board, locked, marks, near, limit)
    goal = solutions[0]
    known = given(board, locked, marks, remember=True)
    for grade in (EASY, MEDIUM, HARD):
        known.solve(grade)
        reasoning = _Reasoning(board, known, goal)
        if reasoning.found:
            return reasoning.best(near)
    wrong = [cell for cell in range(len(goal)) if goal[cell] != board.tiles[cell]]
    cell = _by_distance(board, wrong, near)[0]
    return NextStep(cell, goal[cell], "trial" if len(solutions) == 1 else "choice", [])


def _mistake(
    board: Board, locked: list[int], marks: Sequence[Mark], near: int, limit: int
) -> NextStep:
    """Find a lock that is wrong, or if the locks allow a solution, a mark that is."""
    solutions = solve(board, locked, (), limit).solutions if marks else []
    if not solutions:
        return _wrong_lock(board, locked, near, limit)
    goal, shift = solutions[0], board.grid.shift
    wrong = sorted(
        [
            (board.distance(side >> shift, near), side, is_open)
            for side, is_open in marks
            if bool(goal[side >> shift] >> (side & ((1 << shift) - 1)) & 1) != is_open
        ]
    )
    # As for a lock, prefer one that suits no solution.
    for mark in wrong if len(solutions) > 1 else []:
        if not solve(board, locked, [mark[1:]], limit).solutions:
            wrong = [mark]
            break
    side = wrong[0][1]
    return NextStep(side >> shift, goal[side >> shift], "wrong-mark", [], side)


def _wrong_lock(board: Board, locked: list[int], near: int, limit: int) -> NextStep:
    solutions = solve(board, (), (), limit).solutions
    if not solutions:
        raise HedgerowError("this board has no solution, so it has no hint")
    goal = solutions[0]
    wrong = _by_distance(board, [cell for cell in locked if goal[cell] != board.tiles[cell]], near)
    # A lock that differs from one solution may suit another, so prefer one that suits none.
    for cell in wrong if len(solutions) > 1 else []:
        if not solve(board, [cell], (), limit).solutions:
            return NextStep(cell, goal[cell], "wrong-lock", [])
    return NextStep(wrong[0], goal[wrong[0]], "wrong-lock", [])


def _by_distance(board: Board, cells: list[int], near: int) -> list[int]:
    return sorted(cells, key=lambda cell: (board.distance(cell, near), cell))


class _Reasoning:
    """Goes through the solver's strikes in order, to find what each settled cell rests on."""

    def __init__(self, board: Board, known: Deduction, goal: bytearray) -> None:
        self._board = board
        self._known = known
        self._goal = goal
        self._strikes: dict[int, list[int]] = {}  # For each cell, the numbers of its strikes.
        for index, strike in enumerate(known.strikes):
            self._strikes.setdefault(strike[0], []).append(index)
        self.found: list[int] = []  # These cells could each be the hint.
        tiles = board.tiles
        unseen: set[int] = set()  # Cells that the player cannot know about yet.
        for index, (cell, _, rule, cause) in enumerate(known.strikes):
            # Loops and islands can rest on any cell at all.
            if (cause in unseen and rule != DEAD_ENDS) or (rule >= ISLAND and unseen):
                unseen.add(cell)
            elif cell not in unseen and self._settled_by(cell, index) and goal[cell] != tiles[cell]:
                self.found.append(cell)
                unseen.add(cell)

    def best(self, near: int) -> NextStep:
        candidates = []
        for cell in self.found:
            reason, cells, index = self._explain(cell)
            order = (_REASONS.index(reason), self._board.distance(cell, near), cell)
            candidates.append((order, reason, cells, index))
        (_, _, cell), reason, cells, index = min(candidates)
        if reason in ("loop", "island"):
            cells += self._loop_or_island(index)
        return NextStep(cell, self._goal[cell], reason, sorted(set(cells) - {cell}))

    def _settled_by(self, cell: int, index: int) -> bool:
        """Tell whether this strike, or an earlier one, left the cell just one way."""
        last = self._strikes.get(cell, [-1])[-1]
        return last <= index and len(SIDES[self._known.ways[cell]]) == 1

    def _explain(self, cell: int) -> tuple[str, list[int], int]:
        """Find the reason, the cells that show it, and the strike that needed the hardest rule.

        A cause that was not settled itself needs explaining in turn.
        """
        strikes = self._known.strikes
        pending = list(self._strikes[cell])
        hardest = pending[0]
        cells = []
        border = marks = either_way = False
        for index in pending:  # It grows meanwhile.
            _, _, rule, cause = strikes[index]
            border = border or rule == BORDER
            marks = marks or rule == MARK
            if rule > strikes[hardest][2]:
                hardest = index
            if cause >= 0:
                cells.append(cause)
                if rule != DEAD_ENDS and not self._settled_by(cause, index):
                    either_way = True
                    pending += [i for i in self._strikes[cause] if i < index and i not in pending]
        simple = "border" if not cells else "both" if border else "neighbours"
        simple = "marks" if marks else simple
        return (
            _BY_RULE.get(strikes[hardest][2], "either-way" if either_way else simple),
            cells,
            hardest,
        )

    def _loop_or_island(self, index: int) -> list[int]:
        """List the cells of the loop or the island that a struck-out way would have made."""
        known = self._known
        cell, before, rule, _ = known.strikes[index]
        later = [known.strikes[i][1] for i in self._strikes[cell] if i > index]
        struck = before ^ (later[0] if later else known.ways[cell])
        way = known.kind.ways_of[known.tiles[cell]][SIDES[struck][0]]
        grid = self._board.grid
        opened = bytearray(len(self._goal))
        for side, child, strikes in known.decisions:
            if child >= 0 and strikes <= index:
                for end in (side, known.twin[side]):
                    opened[end >> grid.shift] |= 1 << (end & ((1 << grid.shift) - 1))
        ends = [cell] + grid.across(cell, way & ~opened[cell])
        if rule == LOOP:
            pairs = [(a, b) for a in ends for b in ends if a < b]
            routes = [route(grid.twin, grid.shift, opened, a, b) for a, b in pairs]
            return [cell] + next(cells for cells in routes if cells)
        for end in ends:  # It grows meanwhile.
            ends += [other for other in grid.across(end, opened[end]) if other not in ends]
        return ends
