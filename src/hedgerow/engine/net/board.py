"""A Net board, and the game IDs of Simon Tatham's Net.

tile     what lies on a cell: four bits for its openings, 1 right, 2 up, 4 left and 8 down
way      one of the up to four tiles that a tile can become by turning
turn     a quarter turn of one tile
barrier  a wall between two cells that no path may cross
whole    every opening meets another, all tiles but blanks are joined, and there is no loop
"""

from __future__ import annotations

from ..core.errors import HedgerowError, quote
from ..core.values import is_digits, plain, split_pair
from ..grids.grid import Grid, numbers_in
from ..grids.tilings.square import DOWN, RIGHT, Cells, Wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

MAX_SIDE = 200
LONGEST_ID = 3 * MAX_SIDE * MAX_SIDE + 100

# The sides that each tile opens.
SIDES = [numbers_in(tile) for tile in range(16)]

_DIGITS = list("0123456789abcdef")
_BARRIERS = (("v", RIGHT), ("h", DOWN))
_EXAMPLE = "3x3:8628b52ec"

_PROBLEMS = {
    "start": "it must start with a size and a colon, as in " + _EXAMPLE,
    "seed": 'it is a random seed, so copy the "Specific" game ID instead',
    "size": "each side must be from 1 to {most} cells",
    "character": "character {at} is {letter}, where a hex digit should be",
    "short": "it ends after {found} of its {wanted} cells",
    "long": "it goes on at character {at}, after the last of its {wanted} cells",
}


class BadId(HedgerowError):
    """This error carries its problem and details, so that the game can say them in any language."""

    problem = ""
    details: dict[str, object]


class Board:
    """Tiles on a square grid. ``barriers`` are sides: the right or the lower one of a cell."""

    def __init__(
        self, width: int, height: int, wrap: bool, tiles: bytearray, barriers: tuple[int, ...] = ()
    ) -> None:
        self.wrap = wrap
        self.tiles = tiles
        self.barriers = barriers
        self.grid = Grid((Wrapped if wrap else Cells)(width, height))
        for side in barriers:
            self.grid.cut(side)
        # For each cell, the sides that lie on the border or on a barrier.
        self.blocked = bytearray(self.grid.cells)
        _mark_blocked(self.grid.twin, self.blocked)

    def game_id(self) -> str:
        cells = [_DIGITS[tile] for tile in self.tiles]
        for side in sorted(self.barriers):
            cells[side >> 2] += "v" if side & 3 == RIGHT else "h"
        size = f"{self.grid.width}x{self.grid.height}"
        return size + ("w:" if self.wrap else ":") + "".join(cells)

    def distance(self, a: int, b: int) -> int:
        """Count the rows and columns between two cells, as they lie on the screen."""
        width = self.grid.width
        return abs(a % width - b % width) + abs(a // width - b // width)


def _mark_blocked(twin: array[int], blocked: bytearray) -> None:
    for side in range(len(twin)):
        if twin[side] < 0:
            blocked[side >> 2] |= 1 << (side & 3)


def turned(tile: int, turns: int) -> int:
    """Turn a tile clockwise so many times. Negative turns go the other way."""
    turns &= 3
    return (tile >> turns | tile << (4 - turns)) & 15


# The different ways in which each tile can lie.
WAYS_OF = [sorted({turned(tile, turns) for turns in range(4)}) for tile in range(16)]


def turns_between(tile: int, goal: int) -> int:
    """Count the fewest turns from a tile to another of its ways: -1, 0, 1 or 2."""
    if tile == goal:
        return 0
    return 1 if turned(tile, 1) == goal else -1 if turned(tile, -1) == goal else 2


def par(tiles: bytearray, solution: bytearray) -> int:
    """Count the fewest turns that lead to a solution."""
    total = 0
    for cell in range(len(tiles)):
        total += abs(turns_between(tiles[cell], solution[cell]))
    return total


def digits(tiles: bytearray) -> str:
    """Write each tile as its hex digit."""
    return "".join([_DIGITS[tile] for tile in tiles])


def read_id(game_id: object, max_side: int = MAX_SIDE) -> Board:
    """Read ``WxH[w]:`` and a hex digit a cell, each with v or h after it for a barrier."""
    if not isinstance(game_id, str):
        raise _bad(game_id, "start")
    # One character past the longest ID that there can be is enough to tell that it is too long.
    text = plain(game_id.strip()[:LONGEST_ID])
    size = text.split(":")[0]
    wrap = size.endswith("w")
    written = size[: len(size) - 1] if wrap else size
    numbers = split_pair(written) or ("", "")
    # An ID has a bare x in its size, and none of the other ways in which people type one.
    if ":" not in text or "x".join(numbers) != written or not all(map(is_digits, numbers)):
        raise _bad(game_id, "seed" if "#" in size and is_digits(size[0]) else "start")
    width, height = int(numbers[0]), int(numbers[1])
    if not (1 <= width <= max_side and 1 <= height <= max_side):
        raise _bad(game_id, "size", most=max_side)

    wanted = width * height
    tiles = bytearray()
    barriers = set()
    for at, letter in enumerate(text[len(size) + 1 :], len(size) + 2):
        sides = [side for name, side in _BARRIERS if name == letter]
        side = (len(tiles) - 1) * 4 + sides[0] if sides else -1
        if side >= 0 and side not in barriers:
            barriers.add(side)
        elif len(tiles) == wanted:
            raise _bad(game_id, "long", at=at, wanted=wanted)
        elif letter in _DIGITS:
            tiles.append(_DIGITS.index(letter))
        else:
            raise _bad(game_id, "character", at=at, letter=quote(letter))
    if len(tiles) < wanted:
        raise _bad(game_id, "short", found=len(tiles), wanted=wanted)
    return Board(width, height, wrap, tiles, tuple(sorted(barriers)))


def _bad(game_id: object, problem: str, **details: object) -> BadId:
    error = BadId(f"game ID {quote(game_id)}: " + _PROBLEMS[problem].format(**details))
    error.problem = problem
    error.details = details
    return error
