"""The lines of a text file, and what all drawings in characters share."""

from __future__ import annotations

import re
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


class Line(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str, column: int | None = None) -> HedgerowError:
        place = "" if column is None else f", column {column + 1}"
        return HedgerowError(f"line {self.number}{place}: {cause}")


def lines_of(text: str) -> list[Line]:
    """A space that does not break, as web pages have, is a space."""
    texts = re.split(r"\r*\n|\r", text.replace("\xa0", " "))
    return [Line(number, line) for number, line in enumerate(texts, 1)]


def has_word(text: str) -> bool:
    return _WORD.search(text) is not None


def check_unbroken(rows: list[Line]) -> None:
    """An empty line may be a corridor or a slip, or part two mazes, unless one follows each row."""
    steps = [below.number - above.number for above, below in pairwise(rows)]
    if len(set(steps)) > 1 or steps == [2]:
        empty = Line(rows[steps.index(max(steps))].number + 1, "")
        raise empty.fault("an empty line parts the maze: take it out, or fill it with floor")


def redrawn(lines: list[Line], changed: dict[int, list[str]]) -> str:
    """The file's text, with new characters for some lines, by their numbers."""
    texts = ("".join(changed[number]) if number in changed else text for number, text in lines)
    return "\n".join(texts).rstrip("\n") + "\n"


def flags(text: str, letters: str) -> bytes:
    """1 for each character that is one of these ASCII letters, and 0 for any other."""
    table = bytearray(256)
    for code in letters.encode():
        table[code] = 1
    return text.encode("ascii", "replace").translate(table)
