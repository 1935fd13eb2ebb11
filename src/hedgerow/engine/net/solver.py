"""Finds out whether a board has no solution, one or several: by deduction, and then by search."""

from __future__ import annotations

from ..core.errors import HedgerowError
from .deduction import GIVEN, GRADES, Deduction
from .tiles import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .board import Board

    Mark = tuple[int, bool]  # A side, and whether its edge is open.

WORK_LIMIT = 3_000_000  # The search may look at a cell so many times.
_SUSPECTS = 12  # It remembers about so many cells whose guesses failed.


class TooHard(HedgerowError):
    """The search reached its work limit."""


class Verdict:
    """A verdict has up to two solutions, and the board's grade if deduction alone settled it."""

    def __init__(self, solutions: list[bytearray], grade: str | None = None) -> None:
        self.solutions = solutions
        self.grade = grade


def given(
    board: Board, locked: Sequence[int], marks: Sequence[Mark], remember: bool = False
) -> Deduction:
    """Begin from what a player is sure of: cells that lie right, and edges."""
    known = Deduction(board, remember)
    for cell in locked:
        known.lock(cell)
    for side, is_open in marks:
        known.mark_edge(side, is_open)
    return known


def solve(
    board: Board, locked: Sequence[int] = (), marks: Sequence[Mark] = (), limit: int = WORK_LIMIT
) -> Verdict:
    """Solve a board without turning the ``locked`` cells, and as the ``marks`` say."""
    known = given(board, locked, marks)
    if known.solve():
        return Verdict([known.solution()], GRADES[known.grade])
    return Verdict([] if known.failed else _search(known, limit))


def _search(known: Deduction, limit: int) -> list[bytearray]:
    """Guess a way and deduce. On failure, or to find a second solution, strike that way out.

    Cells whose guesses failed lately are tried first. Otherwise a contradiction in one corner would
    be found again for every combination of the free choices elsewhere.
    """
    known.remember = True
    known.work = 0
    full = known.full
    cells = known.unsettled()
    solutions: list[bytearray] = []
    # Each guess has the mark to undo to, `done` as it was, the cell and the way.
    guesses: list[tuple[tuple[int, int], int, int, int]] = []
    suspects: list[int] = []
    done = 0  # All of cells[:done] are settled.
    while known.work <= limit:
        while not known.failed and done < len(cells) and known.decided[cells[done]] == full:
            done += 1
            known.work += 1
        if not known.failed and done < len(cells):
            cell = ([cell for cell in suspects if known.decided[cell] != full] + [cells[done]])[0]
            way = SIDES[known.ways[cell]][0]
            guesses.append((known.mark(), done, cell, way))
            known.keep(cell, 1 << way, GIVEN, -1)
        else:
            if not known.failed:
                solutions.append(known.solution())
            if len(solutions) == 2 or not guesses:
                return solutions
            mark, done, cell, way = guesses.pop()
            if cell not in suspects:
                suspects = [cell] + suspects[:_SUSPECTS]
            known.undo(mark)
            known.keep(cell, ~(1 << way), GIVEN, -1)
        known.spread()
    raise TooHard(f"the search gave up on this board at its work limit of {limit:,} steps")
