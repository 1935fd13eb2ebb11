"""A board of tiles, and its game ID. For squares, that is the ID of Simon Tatham's Net.

barrier  a wall between two cells that no path may cross
whole    every opening meets another, all tiles but blanks are joined, and there is no loop
"""

from __future__ import annotations

from ..core.errors import HedgerowError, quote
from ..core.values import is_digits, plain, split_pair
from ..grids.grid import Grid
from ..grids.tilings.square import DOWN, RIGHT
from .tiles import SQUARE, size_text, split_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from .tiles import Tiles

MAX_SIDE = 200
LONGEST_ID = 3 * MAX_SIDE * MAX_SIDE + 100

_DIGITS = "0123456789abcdef"
_BARRIERS = {"v": RIGHT, "h": DOWN}  # Only squares have letters for them.
_EXAMPLE = "3x3:8628b52ec"

_PROBLEMS = {
    "start": "it must start with a size and a colon, as in " + _EXAMPLE,
    "seed": 'it is a random seed, so copy the "Specific" game ID instead',
    "size": "each side must be from 1 to {most} cells",
    "odd": "hexagons wrap only where the height is even",
    "character": "character {at} is {letter}, where a hex digit should be",
    "tile": "the cell at character {at} is {tile}, and a hexagon is at most 3f",
    "short": "it ends after {found} of its {wanted} cells",
    "long": "it goes on at character {at}, after the last of its {wanted} cells",
}


class BadId(HedgerowError):
    """This error carries its problem and details, so that the game can say them in any language."""

    problem = ""
    details: dict[str, object]


class Board:
    """Tiles of one kind on a grid, which is cut at each barrier and round each blank.

    ``barriers`` are sides: the right or the lower one of a square.
    """

    def __init__(
        self,
        kind: Tiles,
        width: int,
        height: int,
        wrap: bool,
        tiles: bytearray,
        barriers: tuple[int, ...] = (),
    ) -> None:
        self.kind = kind
        self.wrap = wrap
        self.tiles = tiles
        self.barriers = barriers
        self.grid = grid = Grid((kind.wrapped if wrap else kind.flat)(width, height))
        for side in barriers:
            grid.cut(side)
        self.count = grid.cells  # This counts the tiles that are not blank.
        for cell in range(grid.cells) if b"\0" in tiles else ():
            if not tiles[cell]:
                self.count -= 1
                for k in range(kind.sides):
                    grid.cut(cell << grid.shift | k)
        # For each cell, the sides that have no cell beyond them.
        self.blocked = bytearray(grid.cells)
        _mark_blocked(grid.twin, grid.shift, kind.full, self.blocked)

    def game_id(self) -> str:
        texts = self.kind.texts
        cells = [texts[tile] for tile in self.tiles]
        for side in sorted(self.barriers):
            cells[side >> 2] += "v" if side & 3 == RIGHT else "h"
        size = size_text(self.grid.width, self.grid.height, self.wrap, self.kind)
        return size + ":" + "".join(cells)

    def distance(self, a: int, b: int) -> int:
        """Tell how far apart two cells lie on the screen: their columns and rows, to some scale."""
        tiling = self.grid.tiling
        (ax, ay), (bx, by), (across, down) = tiling.centre(a), tiling.centre(b), tiling.step
        return abs(ax - bx) * down + abs(ay - by) * across


def _mark_blocked(twin: array[int], shift: int, full: int, blocked: bytearray) -> None:
    low = (1 << shift) - 1
    for side in range(len(twin)):
        if twin[side] < 0:
            blocked[side >> shift] |= 1 << (side & low) & full


def read_id(game_id: object, max_side: int = MAX_SIDE) -> Board:
    """Read a size such as 5x5, 5x5w or 6x6whex, a colon, and the tiles row by row."""
    if not isinstance(game_id, str):
        raise _bad(game_id, "start")
    # One character past the longest ID that there can be is enough to tell that it is too long.
    text = plain(game_id.strip()[:LONGEST_ID])
    size = text.split(":")[0]
    written, wrap, kind = split_size(size)
    numbers = split_pair(written) or ("", "")
    # An ID has a bare x in its size, and none of the other ways in which people type one.
    if ":" not in text or "x".join(numbers) != written or not all(map(is_digits, numbers)):
        raise _bad(game_id, "seed" if "#" in size and is_digits(size[0]) else "start")
    width, height = int(numbers[0]), int(numbers[1])
    if not (1 <= width <= max_side and 1 <= height <= max_side):
        raise _bad(game_id, "size", most=max_side)
    if wrap and height % kind.wrapped.row_period:
        raise _bad(game_id, "odd")

    wanted = width * height
    tiles = bytearray()
    barriers = set()
    digits = ""  # Those read so far of the next tile.
    for at, letter in enumerate(text[len(size) + 1 :], len(size) + 2):
        is_barrier = kind is SQUARE and letter in _BARRIERS
        side = (len(tiles) - 1) * 4 + _BARRIERS[letter] if is_barrier else -1
        if side >= 0 and side not in barriers:
            barriers.add(side)
        elif len(tiles) == wanted:
            raise _bad(game_id, "long", at=at, wanted=wanted)
        elif letter not in _DIGITS:
            raise _bad(game_id, "character", at=at, letter=quote(letter))
        elif len(digits) + 1 < kind.digits:
            digits += letter
        elif int("0x" + digits + letter, 16) > kind.full:
            raise _bad(game_id, "tile", at=at - len(digits), tile=digits + letter)
        else:
            tiles.append(int("0x" + digits + letter, 16))
            digits = ""
    if len(tiles) < wanted:
        raise _bad(game_id, "short", found=len(tiles), wanted=wanted)
    return Board(kind, width, height, wrap, tiles, tuple(sorted(barriers)))


def _bad(game_id: object, problem: str, **details: object) -> BadId:
    error = BadId(f"game ID {quote(game_id)}: " + _PROBLEMS[problem].format(**details))
    error.problem = problem
    error.details = details
    return error
