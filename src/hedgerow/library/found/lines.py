"""The lines of a text file, and what all drawings in characters share."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from ...engine.core.errors import HedgerowError
from .puzzle import Point

Marks = tuple[list[Point], list[Point]]  # The starts and the goals.

MARK_LETTERS = "SAEGBFsaegbf"
ACROSS, UPRIGHT = "─━═╴╶╸╺", "│┃║╵╷╹╻"
JUNCTIONS = "".join(chr(code) for code in range(0x250C, 0x2571) if chr(code) not in "═║╌╍╎╏")
BLOCKS = "█▓▒■"
DOTS = "*•"  # A route that is already drawn.
ARROWS = "v^<>↓↑←→"

# Each character stays in its column.
_ASCII = {ACROSS: "-", UPRIGHT: "|", JUNCTIONS: "+", BLOCKS: "#", "•": "*", "·░": "."}
TO_ASCII = {ord(c): to for letters, to in _ASCII.items() for c in letters}
TO_ASCII |= zip(map(ord, "↓↑←→"), "v^<>", strict=True)

_WORD = re.compile(r"(?!(?:AB|BA|S[EGF]|[EGF]S)\b)[^\W\d_]{2}")  # Two marks may be neighbours.


class TextLine(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str, column: int | None = None) -> HedgerowError:
        place = "" if column is None else f", column {column + 1}"
        return HedgerowError(f"line {self.number}{place}: {cause}")


def numbered(text: str) -> list[TextLine]:
    """A space that does not break, as web pages have, is a space."""
    texts = re.split(r"\r*\n|\r", text.replace("\xa0", " "))
    return [TextLine(number, line) for number, line in enumerate(texts, 1)]


def has_word(text: str) -> bool:
    return _WORD.search(text) is not None


def marks_in(tiles: str, width: int) -> Marks:
    """A, B and F count only where the others are missing."""

    def first(*kinds: str) -> list[Point]:
        found = ([one.start() for one in re.finditer(f"(?ai)[{kind}]", tiles)] for kind in kinds)
        return [(at % width, at // width) for at in next(filter(None, found), [])]

    return first("S", "A"), first("EG", "B", "F")


def check_whole(rows: list[TextLine], texts: list[str], wall: str) -> None:
    """Empty lines that are no rows must not lie between two outer walls, or equal drawings."""
    breaks = [y for y in range(1, len(rows)) if rows[y].number > rows[y - 1].number + 1]
    for y in breaks if len(breaks) < len(rows) - 1 else ():  # Or else one follows each row.
        is_shut = all(4 * text.count(wall) > 3 * len(text) for text in texts[y - 1 : y + 1])
        if 2 < y < len(rows) - 2 and (is_shut or len(rows) == y * (len(breaks) + 1)):
            empty = TextLine(rows[y].number - 1, "")
            raise empty.fault("an empty line may part two mazes: take it out, or give only one")


def redrawn(
    lines: list[TextLine], cleared: list[TextLine], route: Iterable[tuple[int, int]], dot: str
) -> str:
    """The file's text with a route, of lines' numbers and columns. ``cleared`` lacks an old one."""
    texts = dict(lines + cleared)
    for number, spots in groupby(sorted(route), lambda spot: spot[0]):
        columns = [column for _, column in spots]
        letters = list(texts[number].ljust(columns[-1] + 1))
        for column in columns:
            letters[column] = dot
        texts[number] = "".join(letters)
    return "\n".join(texts.values()).rstrip("\n") + "\n"


def flags(text: str, letters: str) -> bytes:
    """1 for each character that is one of these ASCII letters, and 0 for any other."""
    return text.encode("ascii", "replace").translate(_table(letters))


@cache
def _table(letters: str) -> bytes:
    return bytes(chr(code) in letters for code in range(256))
