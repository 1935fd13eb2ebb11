"""Net: mend a scrambled maze by turning its cells.

Game IDs and solutions are in the format of Simon Tatham's Net: ``WxH:`` or ``WxHw:``, then one hex
digit a cell, row by row, adding 1 for an opening to the right, 2 up, 4 left and 8 down. Hexagons
have ``WxHhex:`` or ``WxHwhex:``, then two digits a cell, whose six bits run anticlockwise from the
right. Wherever an ID is taken, so is a deal's name, a link to either, or the text of one of
Tatham's save files.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .engine.core.options import Flag, Whole
from .engine.core.values import plain
from .engine.maze.shape_names import catalogued
from .engine.net import deals, hints, parse, solver
from .library.chance import at_random
from .library.keywords import without_seed

__all__ = ["Answer", "Deal", "Hint", "deal", "hint", "solve"]


@dataclass(frozen=True)
class Deal:
    """A scrambled board with one solution. ``par`` is the fewest turns that reach it."""

    deal: int
    id: str
    solution: str
    grade: str
    par: int


@dataclass(frozen=True)
class Answer:
    """``solutions`` is 0, 1, or 2 for two or more. ``solution`` is one of them, if there is any."""

    id: str
    solutions: int
    solution: str | None


@dataclass(frozen=True)
class Hint:
    """``cell`` needs so many clockwise ``turns``. The cells in ``because`` force it."""

    cell: int
    turns: int
    because: tuple[int, ...]
    reason: str
    text: str


def deal(
    width: int = deals.CLASSIC,
    height: int = deals.CLASSIC,
    *,
    deal: int | None = None,
    wrap: bool = False,
    grade: str | None = None,
    grid: str = "square",
    shape: str | None = None,
) -> Deal:
    """Deal the board with this number, or a random one.

    ``grade`` is easy, medium, hard or any, and ``grid`` is square or hex. With a ``shape`` from the
    library of shapes, the cells outside it are blank.
    """
    outline = "" if shape is None else catalogued(shape)
    settings = deals.Settings(width, height, Flag("wrap").read(wrap), grade, grid, outline)
    numbers = deals.NUMBER
    number = at_random(numbers.low, numbers.high) if deal is None else numbers.read(deal)
    dealt = deals.numbered(settings, number)
    return Deal(number, dealt.board.game_id(), dealt.solution, dealt.grade, dealt.par)


deal = without_seed(deal, "a deal's number decides a board: give it as deal")


def solve(game_id: str) -> Answer:
    """Solve any board. Raises `HedgerowError` for a malformed ID, or at the search's work limit."""
    board = parse.read_board(game_id)
    # A bare ID comes back as it was written. Its barriers may be in either order.
    written = board.game_id()
    if plain(game_id).replace("hv", "vh") == written.replace("hv", "vh"):
        written = game_id.strip()
    solutions = solver.solve(board).solutions
    return Answer(written, len(solutions), board.kind.written(solutions[0]) if solutions else None)


def hint(game_id: str, *, locked: Iterable[int] = (), near: int = 0) -> Hint | None:
    """Find the next step on a board as it lies, or None if it is whole.

    ``locked`` are the cells that the player is sure of. Of equally simple hints, the one nearest to
    the cell ``near`` is given.
    """
    board = parse.read_board(game_id)
    cell = Whole("cell", 0, board.grid.cells - 1)
    found = hints.find_hint(board, sorted(map(cell.read, locked)), cell.read(near))
    if found is None:
        return None
    words = json.loads((Path(__file__).parent / "web/play/text/en.json").read_bytes())
    turns = board.kind.turns_between(board.tiles[found.cell], found.tile)
    return Hint(found.cell, turns, tuple(found.because), found.reason, words[f"why.{found.reason}"])
