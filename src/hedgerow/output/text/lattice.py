"""Rows of square cells as lines of text, in memory that depends only on the width.

A row has a byte to a cell, and tables translate all its cells at once.
"""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise
from typing import NamedTuple

from ...engine.grids.tilings.square import DOWN, LEFT, RIGHT, UP

Row = bytes | bytearray

DOT = "\x10"  # In a sign, this stands for the route's letter.
ROCK = "#"  # It fills a cell that was pruned.
# This table translates the bits of a cell's open sides into those of its walls.
TO_WALLS = bytes(~sides & 15 for sides in range(256))


class Letters(NamedTuple):
    """``corners`` has the letter where walls meet, by its arms: 1 right, 2 up, 4 left, 8 down."""

    corners: str
    across: str
    upright: str
    arrow: str
    dot: str
    blocks: str  # For a sketch: no dot, the upper, the lower and both.
    inside: int = 3  # The width of a cell between its walls.


ASCII = Letters(" " + "+" * 15, "-", "|", "v", "*", ' "_#')
# Old Windows consoles have no half lines, so a wall's loose end is drawn whole.
_BOX = Letters(" ─│└──┘┴│┌│├┐┬┤┼", "─", "│", "↓", "•", " ▀▄█")

# A cell's walls give arms to its corners: the top left, top right, bottom left and bottom right.
_ARMS = [
    bytes(
        (walls >> level & 1) << sideways | (walls >> upright & 1) << onward for walls in range(256)
    )
    for level, onward in ((UP, DOWN), (DOWN, UP))
    for upright, sideways in ((LEFT, RIGHT), (RIGHT, LEFT))
]
# Codes 0 to 15 are corners, and letters from the space on stand for themselves. These translate a
# corner into the code of what lies to its right, and below it.
_ACROSS = bytes(0x11 if arms >> RIGHT & 1 else ord(" ") for arms in range(256))
_UPRIGHT = bytes(0x12 if arms >> DOWN & 1 else ord(" ") for arms in range(256))


def rows_of(cells: bytearray, width: int) -> Iterator[bytearray]:
    return (cells[first : first + width] for first in range(0, len(cells), width))


def letters_for_stdout(width: int) -> Letters:
    """Choose box-drawing lines if the terminal has them, and cells as wide as fit into it."""
    every = "".join(_BOX[:6])
    if not sys.stdout.isatty() or b"?" in every.encode(sys.stdout.encoding, "replace"):
        return ASCII
    return _BOX._replace(inside=3 if width * 4 < shutil.get_terminal_size().columns else 1)


def classic_lines(
    rows: Iterable[Row], width: int, height: int | None, letters: Letters, signs: Mapping[int, str]
) -> Iterator[str]:
    """Draw rows of open sides, with a way in at the top left and out at the bottom right."""

    def walls() -> Iterator[bytearray]:
        for number, row in enumerate(rows, 1):
            closed = bytearray(row).translate(TO_WALLS)
            if number == 1:
                closed[0] ^= 1 << UP
            if number == height:
                closed[-1] ^= 1 << DOWN
            yield closed

    indent = 1 + letters.inside // 2
    yield " " * indent + letters.arrow
    yield from lattice_lines(walls(), width, letters, signs)
    yield " " * ((width - 1) * (letters.inside + 1) + indent) + letters.arrow


def lattice_lines(
    rows: Iterable[Row], width: int, letters: Letters, signs: Mapping[int, str]
) -> Iterator[str]:
    """Draw rows of walls. ``signs`` has the text in a few cells, counted row by row."""
    table = letters.corners + letters.dot + letters.across + letters.upright
    table += "".join(map(chr, range(len(table), 128)))
    step = letters.inside + 1
    signs_by_row: dict[int, list[tuple[int, bytes]]] = {}
    for cell, sign in signs.items():
        text = sign.center(letters.inside).encode()
        signs_by_row.setdefault(cell // width, []).append((cell % width * step + 1, text))

    outside = bytes(width)
    for y, (above, row) in enumerate(pairwise(chain([outside], rows, [outside]))):
        corners = _corners(above, row)
        line = bytearray(width * step + 1)
        line[::step] = corners
        floors = corners[:-1].translate(_ACROSS)
        for offset in range(1, step):
            line[offset::step] = floors
        yield line.decode().translate(table).rstrip()
        if row is not outside:
            line = bytearray(b" ") * len(line)
            line[::step] = corners.translate(_UPRIGHT)
            for at, text in signs_by_row.get(y, []):
                line[at : at + len(text)] = text
            yield line.decode().translate(table).rstrip()


def _corners(above: Row, below: Row) -> bytes:
    """The arms of each corner between two rows of walls, from the four cells around it."""
    around = (below + b"\0", b"\0" + below, above + b"\0", b"\0" + above)
    arms = 0  # Python has | for integers, and not for bytes.
    for cells, table in zip(around, _ARMS, strict=True):
        arms |= int.from_bytes(cells.translate(table))
    return arms.to_bytes(len(below) + 1)
