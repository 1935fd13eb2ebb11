"""Cuts a line into runs, and turns their glyphs into path data."""

from __future__ import annotations

import math

from .bidi import from_the_left
from .characters import clusters, script_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .fonts import Font, Step


class Run:
    """It holds the line's characters from ``begin`` up to ``end``."""

    def __init__(self, font: Font, rtl: bool, begin: int, end: int) -> None:
        self.font = font
        self.rtl = rtl
        self.begin = begin
        self.end = end


def runs(text: str, rtl: bool, choose: Callable[[str], Font]) -> list[Run]:
    """From left to right. ``choose`` gives the font for a cluster."""
    parts = clusters(text)
    starts = [0]
    for part in parts:
        starts.append(starts[-1] + len(part))
    found: list[Run] = []
    last = None
    for at, level in from_the_left([part[0] for part in parts], rtl):
        font, begin, end = choose(parts[at]), starts[at], starts[at + 1]
        kind = (level, font, script_of(parts[at][0]))
        if kind == last:
            found[-1].begin, found[-1].end = min(found[-1].begin, begin), max(found[-1].end, end)
        else:
            found.append(Run(font, level % 2 == 1, begin, end))
        last = kind
    return found


def placed(font: Font, glyph: int, x: float, right: int, up: int) -> list[Step]:
    """A glyph's outline in ems, with y downwards, and in the verbs that a `Path` may have.

    Its origin is at ``x`` ems, and from there so many of the font's units ``right`` and ``up``.
    """
    steps = []
    pen: list[float] = []
    for verb, numbers in font.outline(glyph):
        if verb == "Q":
            a, b, c, d = numbers
            numbers = [(pen[0] + 2 * a) / 3, (pen[1] + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3]
            verb, numbers = "C", numbers + [c, d]
        pen = numbers[-2:]
        moved = [
            -(number + up) / font.units if at % 2 else x + (number + right) / font.units
            for at, number in enumerate(numbers)
        ]
        steps.append((verb, moved))
    return steps


def path_data(steps: list[Step], units: int, left: float = 0) -> str:
    """With so many ``units`` to the em, and with its origin at ``left`` ems."""
    pieces = []
    for verb, numbers in steps:
        lengths = [number if at % 2 else number - left for at, number in enumerate(numbers)]
        pieces.append(verb + " ".join([str(math.floor(one * units + 0.5)) for one in lengths]))
    return "".join(pieces)
