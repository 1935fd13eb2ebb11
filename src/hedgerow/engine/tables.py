"""Loops that fill the flat tables of a grid and of a maze. The caller owns every array."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array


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


def open_sides(twin: array[int], shift: int, sides: array[int], opened: bytearray) -> None:
    """Set the bit of each side, and of its twin, in the byte of the cell that owns it."""
    low = (1 << shift) - 1
    for index in range(len(sides)):
        side = sides[index]
        opened[side >> shift] |= 1 << (side & low)
        side = twin[side]
        opened[side >> shift] |= 1 << (side & low)
