"""The lines of a text file, and what all drawings in characters share."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ...engine.core.errors import HedgerowError

ACROSS, UPRIGHT = "─━═╴╶╸╺", "│┃║╵╷╹╻"
JUNCTIONS = "".join(chr(code) for code in range(0x250C, 0x2571) if chr(code) not in "═║╌╍╎╏")
BLOCKS = "█▓▒■"
DOTS = "*•"  # A route that is already drawn.
ARROWS = "v^<>↓↑←→"

# Each character stays in its column.
TO_ASCII = str.maketrans(
    dict.fromkeys(ACROSS, "-")
    | dict.fromkeys(UPRIGHT, "|")
    | dict.fromkeys(JUNCTIONS, "+")
    | dict.fromkeys(BLOCKS, "#")
    | dict(zip("•·░↓↑←→", "*..v^<>", strict=True))
)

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


def check_unbroken(rows: list[TextLine]) -> None:
    """An empty line may be a corridor or a slip, or part two mazes, unless one follows each row."""
    steps = [below.number - above.number for above, below in pairwise(rows)]
    if len(set(steps)) > 1 or steps == [2]:
        empty = TextLine(rows[steps.index(max(steps))].number + 1, "")
        raise empty.fault("an empty line parts the maze: take it out, or fill it with floor")


def redrawn(
    lines: list[TextLine], cleared: list[TextLine], route: Iterable[tuple[int, int]], dot: str
) -> str:
    """The file's text with a route, of lines' numbers and columns. ``cleared`` lacks an old one."""
    texts, dotted = dict(lines + cleared), defaultdict(list)
    for number, column in route:
        dotted[number].append(column)
    for number, columns in dotted.items():
        letters = list(texts[number].ljust(max(columns) + 1))
        for column in columns:
            letters[column] = dot
        texts[number] = "".join(letters)
    return "\n".join(texts.values()).rstrip("\n") + "\n"


def flags(text: str, letters: str) -> bytes:
    """1 for each character that is one of these ASCII letters, and 0 for any other."""
    table = bytearray(256)
    for code in letters.encode():
        table[code] = 1
    return text.encode("ascii", "replace").translate(table)
