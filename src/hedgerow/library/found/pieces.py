"""Tells a maze from the title, icons, specks and frame round it, by its connected pieces of ink."""

from __future__ import annotations

import re

from ...engine.core.sets import Sets
from .floor import FLOOR, WALL
from .outline import Box, Outline, Spans, box_of, is_walled, sides_of, wall_spans

Run = tuple[int, int, int]  # A row, and the first and the last column of a stretch of ink in it.

_INK = re.compile(re.escape(bytes([WALL])) + b"+")
_LARGE = 5  # A piece of the outer wall reaches at least a fifth as far as the largest piece.
_IN_LINE = 2  # In pixels.


def maze_in(tiles: bytes, width: int) -> tuple[bytes, Outline]:
    """The tiles without the arrows and icons that poke into a gap, and the maze's outline.

    Gaps part the outer wall into pieces, which interlock or stand side by side.
    """
    box = box_of(wall_spans(tiles, width))
    if is_walled(tiles, width, box) and not _is_closed(tiles, width, box):
        return tiles, Outline.of_box(width, box)
    pieces = sorted(((_box(runs), runs) for runs in _pieces(tiles, width)), key=_area, reverse=True)
    while len(pieces) > 1 and _is_frame(tiles, width, *pieces[0], pieces[1][1]):
        frame = pieces[0][0]
        pieces = [piece for piece in pieces[1:] if _overlap(piece[0], frame)]
    whole, spans = pieces[0][0], Spans()
    for box, runs in pieces:
        is_large = _LARGE * _reach(box) >= _reach(whole)
        if is_large and (_overlap(box, whole) or _in_line(box, whole)):
            for y, left, right in runs:
                first, last = spans.get(y, (left, right))
                spans[y] = min(first, left), max(last, right)
            whole = box_of(spans)
    outline, cleared = Outline.around(tiles, width, spans), bytearray(tiles)
    for _, runs in pieces:
        if 2 * sum(outline.holds(y * width + left) for y, left, _ in runs) < len(runs):
            for y, left, right in runs:
                cleared[y * width + left : y * width + right + 1] = [FLOOR] * (right + 1 - left)
    return bytes(cleared), outline


def _pieces(tiles: bytes, width: int) -> list[list[Run]]:
    """Join each run to those that touch it in the row above, if only at a corner."""
    runs: list[Run] = []
    sets = Sets(tiles.count(bytes([FLOOR, WALL])) + len(tiles) // width)  # Enough for all runs.
    above = 0
    for y, first in enumerate(range(0, len(tiles), width)):
        stop = len(runs)
        for match in _INK.finditer(tiles[first : first + width]):
            left, after = match.span()
            while above < stop and runs[above][2] < left - 1:
                above += 1
            other = above
            while other < stop and runs[other][1] <= after:
                sets.link(len(runs), other)
                other += 1
            runs.append((y, left, after - 1))
        above = stop
    pieces: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        pieces.setdefault(sets.find(index), []).append(run)
    return list(pieces.values())


def _is_frame(tiles: bytes, width: int, box: Box, runs: list[Run], within: list[Run]) -> bool:
    """A frame is a plain closed line, round something more intricate."""
    is_plain = len(runs) <= 2 * (box[3] - box[1] + 1) < len(within)
    return is_plain and _overlap(box, _box(within)) and _is_closed(tiles, width, box, corners=20)


def _is_closed(tiles: bytes, width: int, box: Box, corners: int = 0) -> bool:
    """With ``corners``, one part in so many at each end of a side may be rounded off."""
    for side in sides_of(tiles, width, box):
        cut = len(side) // corners if corners else 0
        if any(side[cut : len(side) - cut]):
            return False
    return True


def _box(runs: list[Run]) -> Box:
    rows, lefts, rights = zip(*runs, strict=True)
    return min(lefts), rows[0], max(rights), rows[-1]


def _area(piece: tuple[Box, list[Run]]) -> int:
    left, top, right, bottom = piece[0]
    return (right - left + 1) * (bottom - top + 1)


def _reach(box: Box) -> int:
    return max(box[2] - box[0], box[3] - box[1]) + 1


def _overlap(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def _in_line(a: Box, b: Box) -> bool:
    """As two halves of a maze are, if a straight corridor parts them."""
    return any(max(abs(a[k] - b[k]), abs(a[k + 2] - b[k + 2])) <= _IN_LINE for k in (0, 1))
