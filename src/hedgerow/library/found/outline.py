"""What lies within a maze's outer wall, and where that wall has gaps.

The outline is the walls' box if they run along all its sides, and otherwise their convex hull.
Either touches the outer wall, so no route within it can go round the maze.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby, pairwise
from math import atan2

from .floor import WALL

Spans = dict[int, tuple[int, int]]  # For each row from the top, its first and its last column.
Box = tuple[int, int, int, int]  # The first column and row, and the last column and row.

_WALLED = 0.6  # The least share of a side that is wall, if the side is an outer wall.


def wall_spans(tiles: bytes, width: int, marks: Iterable[int] = ()) -> Spans:
    """How far the walls and the marks reach in each row that has any."""
    solid = bytearray(tiles)
    for tile in marks:
        solid[tile] = WALL
    return {
        y: (left - first, solid.rfind(WALL, first, first + width) - first)
        for y, first in enumerate(range(0, len(tiles), width))
        if (left := solid.find(WALL, first, first + width)) >= 0
    }


def box_of(spans: Spans) -> Box:
    lefts, rights = zip(*spans.values(), strict=True)
    return min(lefts), min(spans), max(rights), max(spans)


def sides_of(tiles: bytes, width: int, box: Box) -> list[bytes]:
    left, top, right, bottom = box
    rows = [tiles[y * width + left : y * width + right + 1] for y in (top, bottom)]
    return rows + [tiles[top * width + x : bottom * width + x + 1 : width] for x in (left, right)]


def is_walled(tiles: bytes, width: int, box: Box) -> bool:
    return all(side.count(WALL) >= _WALLED * len(side) for side in sides_of(tiles, width, box))


class Outline:
    def __init__(self, width: int, spans: Spans, is_box: bool) -> None:
        self.width = width
        self.spans = spans
        self.is_box = is_box

    @classmethod
    def of_box(cls, width: int, box: Box) -> Outline:
        left, top, right, bottom = box
        return cls(width, dict.fromkeys(range(top, bottom + 1), (left, right)), True)

    @classmethod
    def around(cls, tiles: bytes, width: int, walls: Spans) -> Outline:
        """The outline of walls that reach so far."""
        if is_walled(tiles, width, box_of(walls)):
            return cls.of_box(width, box_of(walls))
        return cls.hull(width, walls)

    @classmethod
    def hull(cls, width: int, walls: Spans) -> Outline:
        lefts = _taut([(y, left) for y, (left, _) in sorted(walls.items())])
        rights = _taut([(y, -right) for y, (_, right) in sorted(walls.items())])
        return cls(width, {y: (left, -rights[y]) for y, left in lefts.items()}, False)

    def holds(self, tile: int) -> bool:
        y, x = divmod(tile, self.width)
        return y in self.spans and self.spans[y][0] <= x <= self.spans[y][1]

    def clip(self, tiles: bytes) -> bytes:
        """The tiles, with all that lies outside made wall."""
        inside = bytearray(len(tiles))
        for y, (left, right) in self.spans.items():
            row = slice(y * self.width + left, y * self.width + right + 1)
            inside[row] = tiles[row]
        return bytes(inside)

    def edge(self) -> list[int]:
        """The tiles inside that touch the outside, in order round the middle."""
        points: set[tuple[int, int]] = set()
        for y, (left, right) in self.spans.items():
            near = [self.spans.get(y + step, (right + 1, right)) for step in (-1, 1)]
            first = max(left + 1, *(span[0] for span in near))
            last = min(right - 1, *(span[1] for span in near))
            columns = *range(left, min(first, right + 1)), *range(max(last + 1, left), right + 1)
            points.update((x, y) for x in columns)
        across, down = (sum(values) / len(points) for values in zip(*points, strict=True))
        ring = sorted(points, key=lambda point: (atan2(point[1] - down, point[0] - across), point))
        return [y * self.width + x for x, y in ring]

    def gaps(self, tiles: bytes) -> list[list[int]]:
        """The stretches of floor along the edge. Those on the top and the left come first."""
        ring = self.edge()
        turn = next((index for index, tile in enumerate(ring) if tiles[tile] == WALL), 0)
        stretches = groupby(ring[turn:] + ring[:turn], lambda tile: tiles[tile] != WALL)
        left, top, _, _ = box_of(self.spans)

        def order(gap: list[int]) -> tuple[bool, int]:
            y, x = divmod(gap[0], self.width)
            return self.is_box and y != top and x != left, gap[0]

        return sorted((sorted(gap) for is_floor, gap in stretches if is_floor), key=order)


def _taut(points: list[tuple[int, int]]) -> dict[int, int]:
    """Stretch a string down the left of points (y, x), and give each row's first x within it."""
    chain: list[tuple[int, int]] = []
    for y, x in points:
        while len(chain) > 1:
            (y0, x0), (y1, x1) = chain[-2:]
            if (x1 - x0) * (y - y0) < (x - x0) * (y1 - y0):
                break
            chain.pop()
        chain.append((y, x))
    columns = {
        y: x0 - (x0 - x1) * (y - y0) // (y1 - y0)
        for (y0, x0), (y1, x1) in pairwise(chain)
        for y in range(y0, y1)
    }
    return columns | dict(chain[-1:])
