"""What the game page asks of the engine. Arguments and answers are JSON values.

A position is a game ID, and for each cell the clockwise turns made since. A side is a cell and the
number of one of its sides.
"""

from __future__ import annotations

from ..core.errors import Clash
from ..core.options import Whole
from ..net.board import BadId, Board, read_id
from ..net.deals import GRADE, GRID, NUMBER, WIDTH, Settings, numbered
from ..net.parse import DealName, read_puzzle
from ..net.solver import TooHard, solve
from ..net.survey import Survey, home
from . import art_of_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Call

SIDE = Whole("side", WIDTH.low, 25)

_WORK_LIMIT = 150_000  # This takes a few seconds in a browser.


class GamePage:
    """All that the game page keeps between calls: the latest board, since each turn asks again."""

    _game_id: str | None = None

    def position(self, game_id: str, turns: list[int]) -> Board:
        if game_id != self._game_id:
            self._board = read_id(game_id, SIDE.high)
            self._game_id, self._dealt = game_id, self._board.tiles
        board = self._board
        board.tiles = bytearray(self._dealt)
        for cell, count in enumerate(turns):
            if count:
                board.tiles[cell] = board.kind.turned(board.tiles[cell], count)
        return board


page = GamePage()


def deal(
    width: str,
    height: str,
    wrap: bool,
    grade: str,
    number: str,
    grid: str = "square",
    shape: str = "",
) -> Call[dict[str, object]]:
    """Deal a numbered board, or name the problem. Its first word is the field that is wrong."""
    for field, option, value in (
        ("width", SIDE, width),
        ("height", SIDE, height),
        ("number", NUMBER, number),
        ("name", GRADE, grade),
        ("name", GRID, grid),
    ):
        if not option.accepts(value):
            return {"problem": field}
    try:
        settings = Settings(width, height, wrap, grade, grid, shape)
        yield art_of_shape(shape)
        dealt = numbered(settings, NUMBER.read(number))
    except Clash as error:
        return {"problem": error.key}
    name = settings.name(NUMBER.read(number))
    return {"name": name, "id": dealt.board.game_id(), "grade": dealt.grade, "par": dealt.par}


def read(text: str) -> Call[dict[str, object]]:
    """Read the puzzle in a link or a pasted text, or name its problem."""
    try:
        board = read_puzzle(text, SIDE.high)
        if isinstance(board, DealName):
            size = board.width, board.height, board.wrap
            return (yield from deal(*size, board.grade, board.number, board.grid, board.shape))
        verdict = solve(board, limit=_WORK_LIMIT)
    except BadId as error:
        return {"problem": "id." + error.problem, "details": error.details}
    except TooHard:
        return {"problem": "id.hard"}
    if not verdict.solutions:
        return {"problem": "id.unsolvable"}
    if Survey(board).is_whole:
        return {"problem": "id.whole"}
    is_unique = len(verdict.solutions) == 1
    fewest = board.kind.par(board.tiles, verdict.solutions[0]) if is_unique else None
    return {"name": None, "id": board.game_id(), "grade": verdict.grade, "par": fewest}


def layout(game_id: str) -> dict[str, object]:
    """Tell what stays the same all game. A tile is given as its lowest way and some turns.

    The cells lie in rows. ``corners`` go round a cell's centre, from the start of its side 0.
    """
    board = page.position(game_id, [])
    kind, grid = board.kind, board.grid
    tiling, shift = grid.tiling, grid.shift
    x, y = tiling.centre(0)
    corners = [tiling.edge(0, k)[0] for k in range(kind.sides)]
    return {
        "grid": kind.name,
        "width": grid.width,
        "height": grid.height,
        "wrap": board.wrap,
        "home": home(board),
        "shapes": [kind.ways_of[tile][0] for tile in board.tiles],
        "turns": [kind.phase[tile] for tile in board.tiles],
        "barriers": [divmod(side, 1 << shift) for side in board.barriers],
        "step": tiling.step,
        "corners": [[corner[0] - x, corner[1] - y] for corner in corners],
        "rows": [tiling.centre(row * grid.width) for row in range(grid.height)],
        "stride": 1 << shift,
        # As one text, which the page's runtime writes far sooner than a list.
        "twins": " ".join([str(twin) for twin in grid.twin]),
    }


def survey(game_id: str, turns: list[int]) -> dict[str, object]:
    board = page.position(game_id, turns)
    seen = Survey(board)
    return {
        "tiles": list(board.tiles),
        "steps": seen.steps,
        "loops": list(seen.loops),
        "sealed": seen.sealed,
        "whole": seen.is_whole,
    }


def hint(
    game_id: str,
    turns: list[int],
    locked: list[int],
    near: int,
    marks: list[tuple[int, int, bool]] | None = None,
) -> dict[str, object] | None:
    """``marks`` are sides, each with whether it is marked as open."""
    from ..net.hints import find_hint

    board = page.position(game_id, turns)
    shift = board.grid.shift
    edges = [(cell << shift | k, is_open) for cell, k, is_open in marks or []]
    edges = [edge for edge in edges if board.grid.twin[edge[0]] >= 0]
    found = find_hint(board, locked, near, edges, 4 * _WORK_LIMIT)
    if not found:
        return None
    return {
        "cell": found.cell,
        "tile": found.tile,
        "turns": board.kind.turns_between(board.tiles[found.cell], found.tile),
        "period": board.kind.period[found.tile],
        "reason": found.reason,
        "because": found.because,
        "side": found.side & ((1 << shift) - 1) if found.side >= 0 else None,
    }
