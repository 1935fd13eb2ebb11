"""What the game page asks of the engine. Arguments and answers are JSON values.

A position is a game ID, and for each cell the clockwise turns made since.
"""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.options import Whole
from ..net.board import WAYS_OF, BadId, Board, par, read_id, turned, turns_between
from ..net.deals import GRADE, NUMBER, WIDTH, Settings, numbered
from ..net.parse import DealName, read_puzzle
from ..net.solver import TooHard, solve
from ..net.survey import Survey, home

SIDE = Whole("side", WIDTH.low, 25)

_WORK_LIMIT = 150_000  # This takes a few seconds in a browser.
_latest: dict[str, tuple[Board, bytearray]] = {}


def deal(width: str, height: str, wrap: bool, grade: str, number: str) -> dict[str, object]:
    """Deal a numbered board, or name the field that is wrong."""
    for field, option, value in (
        ("width", SIDE, width),
        ("height", SIDE, height),
        ("number", NUMBER, number),
    ):
        if not option.accepts(value):
            return {"problem": field}
    try:
        settings = Settings(width, height, wrap, grade)
    except HedgerowError:
        return {"problem": "grade"}
    dealt = numbered(settings, NUMBER.read(number))
    name = settings.name(NUMBER.read(number))
    return {"name": name, "id": dealt.board.game_id(), "grade": dealt.grade, "par": dealt.par}


def read(text: str) -> dict[str, object]:
    """Read the puzzle in a link or a pasted text, or name its problem."""
    try:
        board = read_puzzle(text, SIDE.high)
        if isinstance(board, DealName):
            if not GRADE.accepts(board.grade):
                return {"problem": "name"}
            return deal(board.width, board.height, board.wrap, board.grade, board.number)
        verdict = solve(board, [], _WORK_LIMIT)
    except BadId as error:
        return {"problem": "id." + error.problem, "details": error.details}
    except TooHard:
        return {"problem": "id.hard"}
    if not verdict.solutions:
        return {"problem": "id.unsolvable"}
    if Survey(board).is_whole:
        return {"problem": "id.whole"}
    fewest = par(board.tiles, verdict.solutions[0]) if len(verdict.solutions) == 1 else None
    return {"name": None, "id": board.game_id(), "grade": verdict.grade, "par": fewest}


def layout(game_id: str) -> dict[str, object]:
    """Tell what stays the same all game. A tile is given as its lowest way and some turns."""
    board = read_id(game_id, SIDE.high)
    return {
        "width": board.grid.width,
        "height": board.grid.height,
        "wrap": board.wrap,
        "home": home(board),
        "shapes": [WAYS_OF[tile][0] for tile in board.tiles],
        "turns": [turns_between(WAYS_OF[tile][0], tile) for tile in board.tiles],
        "barriers": [[side >> 2, side & 3] for side in board.barriers],
    }


def survey(game_id: str, turns: list[int]) -> dict[str, object]:
    board = _position(game_id, turns)
    seen = Survey(board)
    return {
        "tiles": list(board.tiles),
        "steps": seen.steps,
        "loops": list(seen.loops),
        "sealed": seen.sealed,
        "arrivals": _arrivals(board) if board.wrap else [],
        "whole": seen.is_whole,
    }


def hint(game_id: str, turns: list[int], locked: list[int], near: int) -> dict[str, object] | None:
    from ..net.hints import find_hint

    board = _position(game_id, turns)
    found = find_hint(board, locked, near, 4 * _WORK_LIMIT)
    if not found:
        return None
    return {
        "cell": found.cell,
        "tile": found.tile,
        "turns": turns_between(board.tiles[found.cell], found.tile),
        "reason": found.reason,
        "because": found.because,
    }


def _position(game_id: str, turns: list[int]) -> Board:
    """Turn a board's tiles. The latest board is kept, since every turn asks about it again."""
    if game_id not in _latest:
        board = read_id(game_id, SIDE.high)
        _latest.clear()
        _latest[game_id] = board, board.tiles
    board, first = _latest[game_id]
    board.tiles = bytearray([turned(tile, count) for tile, count in zip(first, turns)])
    return board


def _arrivals(board: Board) -> list[tuple[int, int, int]]:
    """List the paths that come round the edge, as (cell reached, its side, cell left)."""
    grid = board.grid
    columns = [range(x, grid.cells, grid.width) for x in (grid.width - 1, 0)]
    rows = [range(first, first + grid.width) for first in (0, grid.cells - grid.width)]
    arrivals = []
    for k, cells in enumerate((columns[0], rows[0], columns[1], rows[1])):
        for cell in cells:
            side = grid.twin[cell * 4 + k]
            if side >= 0 and board.tiles[side >> 2] >> (side & 3) & 1:
                arrivals.append((cell, k, side >> 2))
    return arrivals
