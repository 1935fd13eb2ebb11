"""A maze that a programmer has carved. Its recipe holds its walls, in the option ``walls``.

The pairs of cells that touch are taken in rising order, the lower cell first. Each has a bit, which
is 1 for a passage. Five bits make a digit of base 32, and the first is the highest.
"""

from __future__ import annotations

from array import array

from ..core.errors import HedgerowError, clash, quote
from ..core.search import Search
from ..core.values import plain
from ..grids.tables import open_sides
from .spots import RANDOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

    from ..grids.grid import Grid

SHEET = 1  # Nothing is left to chance, so there is no other.
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_KEPT = ("grid", "start", "end", "mask", "walls")


def read_walls(given: Mapping[str, object], options: Mapping[str, str], sheet: int) -> str:
    """The text of a recipe's walls, if none of its ``options`` would have a say in them."""
    own = [key for key in ("text", "picture", "rim") if key in given]
    others = sorted([key for key in list(options) + own if key not in _KEPT])
    if others:
        raise clash("walls", f"{others[0]} does not apply to a maze of your own: leave it out")
    if RANDOM in options.get("start", "") + options.get("end", ""):
        problem = f"a maze of your own cannot start or end at {RANDOM}"
        raise clash("walls", f"{problem}: choose the cells, and give those")
    check_sheet(sheet)
    text = plain(str(given["walls"]))
    if not text or text.strip(_DIGITS):
        raise _damaged(text)
    return text


def check_sheet(sheet: int) -> None:
    if sheet != SHEET:
        problem = "this recipe holds its walls, so no other sheet number can vary it"
        raise clash("walls", f"{problem}: keep to one maze, with the number {SHEET}")


def write_walls(grid: Grid, opened: bytearray) -> str:
    low = (1 << grid.shift) - 1
    bits = bytearray([opened[side >> grid.shift] >> (side & low) & 1 for side in _sides(grid)])
    bits.extend(bytes(-len(bits) % 5))
    digits = bytearray()
    for at in range(0, len(bits), 5):
        a, b, c, d, e = bits[at : at + 5]
        digits.append(ord(_DIGITS[a << 4 | b << 3 | c << 2 | d << 1 | e]))
    return bytes(digits).decode()


def passages_in(text: str, grid: Grid) -> array[int]:
    """A side of each passage. Every cell is within reach by them."""
    sides, digits = array("i", _sides(grid)), [int(digit, 32) for digit in text]
    spare = 5 * len(digits) - len(sides)
    if not 0 <= spare < 5 or digits[-1] & ((1 << spare) - 1):
        raise _damaged(text)
    order = array("i", [one for at, one in enumerate(sides) if digits[at // 5] >> (4 - at % 5) & 1])
    if out_of_reach(grid, opened_by(grid, order)):
        raise _damaged(text)
    return order


def opened_by(grid: Grid, sides: array[int]) -> bytearray:
    opened = bytearray(grid.cells)
    open_sides(grid.twin, grid.shift, sides, opened)
    return opened


def out_of_reach(grid: Grid, opened: bytearray, first: int = 0) -> list[int]:
    search = Search(grid.twin, grid.shift, opened, [first], -1)
    return [cell for cell in range(grid.cells) if not search.reached(cell)]


def _sides(grid: Grid) -> Iterator[int]:
    """The lower cell's side of each pair that touches, in the order of the bits."""
    twin, count = grid.twin, 1 << grid.shift
    for first in range(0, len(twin), count):
        for other in sorted([one for one in twin[first : first + count] if one >= first + count]):
            yield twin[other]


def _damaged(text: str) -> HedgerowError:
    problem = f"walls {quote(text)} are not those of a whole maze of the recipe's size"
    return HedgerowError(f"{problem}: copy the whole recipe or link")
