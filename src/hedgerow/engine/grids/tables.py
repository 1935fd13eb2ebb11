"""Loops that fill the flat tables of a grid and of a maze. The caller owns every array."""

from __future__ import annotations

from ..core.arrays import zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_BATCH = 4096


def fill_square(twin: array[int], width: int, height: int) -> None:
    """Pair the sides of a rectangle of square cells: right, up, left and down, in that order."""
    row = width * 4
    side = 0
    for y in range(height):
        for x in range(width):
            twin[side] = side + 6 if x + 1 < width else -1
            twin[side + 1] = side + 3 - row if y else -1
            twin[side + 2] = side - 4 if x else -1
            twin[side + 3] = side + 1 + row if y + 1 < height else -1
            side += 4


def fill_rows(
    twin: array[int],
    shift: int,
    width: int,
    height: int,
    steps: array[int],
    by_column: int,
    wraps: bool = False,
) -> None:
    """Pair the sides of cells of two kinds, which alternate by row, and perhaps by column too.

    For each side of each kind, ``steps`` has the way to the neighbour, across and down, and the
    number of the neighbour's side. With ``wraps``, a step over one edge comes in at the other.
    """
    sides = len(steps) // 6
    side = 0
    for y in range(height):
        for x in range(width):
            kind = (y + x if by_column else y) & 1
            at = kind * sides * 3
            for k in range(1 << shift):
                twin[side] = -1
                if k < sides:
                    column = x + steps[at]
                    row = y + steps[at + 1]
                    if wraps:
                        column, row = (column + width) % width, (row + height) % height
                    if 0 <= column < width and 0 <= row < height and (column != x or row != y):
                        twin[side] = (row * width + column) << shift | steps[at + 2]
                    at += 3
                side += 1


def renumber(
    old: array[int], old_shift: int, cells: array[int], twin: array[int], shift: int
) -> None:
    """Copy a table into another, where cell c is ``cells[c]``, or is left out if that is -1."""
    degree = 1 << old_shift
    for place in range(len(cells)):
        if cells[place] >= 0:
            old_first, first = place << old_shift, cells[place] << shift
            for k in range(1 << shift):
                side = old[old_first + k] if k < degree else -1
                if side >= 0:
                    cell = cells[side >> old_shift]
                    side = cell << shift | (side & (degree - 1)) if cell >= 0 else -1
                twin[first + k] = side


def unpaired(twin: array[int], shift: int, degree: int) -> list[int]:
    """The sides that have no twin, among the first so many of each cell."""
    low = (1 << shift) - 1
    return [side for side in range(len(twin)) if twin[side] < 0 and side & low < degree]


def open_sides(twin: array[int], shift: int, sides: array[int], opened: bytearray) -> None:
    """Set the bit of each side, and of its twin, in the byte of the cell that owns it."""
    low = (1 << shift) - 1
    twins = zeros(min(len(sides), _BATCH))
    for first in range(0, len(sides), _BATCH):
        for index in range(_look_up(twin, sides, first, twins)):
            side = sides[first + index]
            opened[side >> shift] |= 1 << (side & low)
            side = twins[index]
            opened[side >> shift] |= 1 << (side & low)


def open_square_sides(width: int, sides: array[int], opened: bytearray) -> None:
    """Do as `open_sides` on a whole rectangle of squares, whose twins need no looking up."""
    offsets = zeros(4)
    offsets[0], offsets[1], offsets[2], offsets[3] = 1, -width, -1, width
    for index in range(len(sides)):
        cell, k = sides[index] >> 2, sides[index] & 3
        opened[cell] |= 1 << k
        opened[cell + offsets[k]] |= 1 << (k ^ 2)


def _look_up(twin: array[int], sides: array[int], first: int, twins: array[int]) -> int:
    """Fill ``twins`` for the sides from ``first`` on, and return how many there were.

    In a loop of their own, the look-ups in a large table wait for memory all at once.
    """
    count = min(len(sides) - first, len(twins))
    for index in range(count):
        twins[index] = twin[sides[first + index]]
    return count


def passages_from(
    twin: array[int], shift: int, opened: bytearray, first: int, stop: int
) -> list[tuple[int, int]]:
    """List the passages from the cells ``first`` up to ``stop`` that lead to higher cells."""
    pairs = []
    for cell in range(first, stop):
        for k in range(1 << shift):
            if opened[cell] >> k & 1 and twin[cell << shift | k] >> shift > cell:
                pairs.append((cell, twin[cell << shift | k] >> shift))
    return pairs


def runs(opened: bytearray, first: int, step: int, count: int, bit: int) -> list[tuple[int, int]]:
    """Along a line of cells, find where each run of those that lack a bit begins and ends."""
    found = []
    begin = 0
    for at in range(count + 1):
        if at == count or opened[first + at * step] & bit:
            if at > begin:
                found.append((begin, at))
            begin = at + 1
    return found
