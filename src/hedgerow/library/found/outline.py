"""What lies within a maze's outer wall, and where that wall has gaps.

The outline is the walls' box if they run along all its sides. Otherwise it is their convex hull,
less the bays: what a disc two corridors wide can reach from outside. Either touches the outer
wall, so no route within it can go round the maze, or leave it and come back.
"""

from __future__ import annotations

import re
from functools import cached_property
from itertools import pairwise

from PIL import ImageChops

from ...engine.core.sets import Sets
from ...engine.grids.outlines.dots import Dots, dots_along
from ...engine.grids.pieces import grouped
from ..decoding import mask_of
from .floor import WALL, image_of, sight, tiles_of
from .puzzle import Box

_WALLED = 0.6  # The least share of a side that is wall, if the side is an outer wall.
_ROWS = 40  # So many rows, and about as many places in each, tell the corridors' width.


class Outline:
    def __init__(self, inside: Dots, is_box: bool) -> None:
        self.inside = inside
        self.is_box = is_box

    @classmethod
    def of_box(cls, width: int, height: int, box: Box | None = None) -> Outline:
        left, top, right, bottom = box or (0, 0, width, height)
        return cls(dots_along(width, height, ((y, left, right) for y in range(top, bottom))), True)

    @classmethod
    def around(cls, walls: Dots, corridor: int) -> Outline:
        if is_walled(walls):
            return cls.of_box(walls.width, walls.height, walls.bounds())
        return cls.of_shape(walls, corridor)

    @classmethod
    def of_shape(cls, walls: Dots, corridor: int) -> Outline:
        # The disc needs room to go round, so the picture gets a margin.
        margin, width, height = corridor + 1, walls.width, walls.height
        near = walls.cropped((-margin, -margin, width + margin, height + margin)).grown(corridor)
        closed = (near | near.of(near.holes())).shrunk(corridor)
        closed = closed.cropped((margin, margin, width + margin, height + margin))
        return cls(hull(walls) & closed, False)

    def holds(self, tile: int) -> bool:
        return self.inside.holds(tile % self.inside.width, tile // self.inside.width)

    def clip(self, tiles: bytes) -> bytes:
        """The tiles, with all that lies outside made wall."""
        return ImageChops.darker(image_of(tiles, self.inside.width), mask_of(self.inside)).tobytes()

    @cached_property
    def _rim(self) -> Dots:
        inside, moved = self.inside, self.inside.moved
        return inside - (moved(1, 0) & moved(-1, 0) & moved(0, 1) & moved(0, -1))

    @cached_property
    def edge(self) -> list[int]:
        """The tiles inside that touch the outside."""
        return [match.start() for match in re.finditer(b"\0", tiles_of(self._rim))]

    def walled(self, tiles: bytes) -> float:
        """The share of the edge that is wall."""
        return sum(tiles[tile] == WALL for tile in self.edge) / len(self.edge)

    def gaps(self, tiles: bytes) -> list[list[int]]:
        """The stretches of floor along the edge. Those on the top and the left come first."""
        width, (left, top, _, _) = self.inside.width, self.inside.bounds()
        doors = [tile for tile in self.edge if tiles[tile] != WALL]
        numbers, sets = {divmod(tile, width): at for at, tile in enumerate(doors)}, Sets(len(doors))

        def is_open(y: int, x: int) -> bool:
            return tiles[y * width + x] != WALL or not self.holds(y * width + x)

        for (y, x), at in numbers.items():
            for v, u in ((y, x + 1), (y + 1, x - 1), (y + 1, x), (y + 1, x + 1)):
                if (v, u) in numbers and is_open(y, u) and is_open(v, x):
                    sets.link(at, numbers[v, u])
        gaps = [[doors[at] for at in gap] for gap in grouped(sets, range(len(doors)))]

        def order(gap: list[int]) -> tuple[bool, int]:
            y, x = divmod(gap[0], width)
            return self.is_box and y != top and x != left, gap[0]

        return sorted(gaps, key=order)


def is_walled(walls: Dots) -> bool:
    """Whether walls run along all four sides of their box."""
    left, top, right, bottom = walls.bounds()
    across = min(walls.cropped((left, y, right, y + 1)).area() for y in (top, bottom - 1))
    down = min(walls.cropped((x, top, x + 1, bottom)).area() for x in (left, right - 1))
    return across >= _WALLED * (right - left) and down >= _WALLED * (bottom - top)


def corridor_in(walls: Dots) -> int:
    """How wide the corridors are. Most places between two walls have no more room than this."""
    tiles, width, (_, top, _, bottom) = tiles_of(walls), walls.width, walls.bounds()
    widths = []
    for y in range(top, bottom, (bottom - top) // _ROWS | 1):
        between = list(re.finditer(b"(?<=\0)\1+(?=\0)", tiles[y * width : (y + 1) * width]))
        for match in between[:: len(between) // _ROWS + 1]:
            row, column = sight(tiles, width, y * width + sum(match.span()) // 2)
            is_shut = column[0] >= width and column[-1] + width < len(tiles)
            widths.append(min(len(row), len(column)) if is_shut else len(row))
    return sorted(widths)[len(widths) * 3 // 5] if widths else 1


def hull(walls: Dots) -> Dots:
    width, used = walls.width, [(y, walls.digits(row)) for y, row in enumerate(walls.rows) if row]
    lefts = _left_edge([(y, row.find("1")) for y, row in used])
    rights = _left_edge([(y, width - 1 - row.rfind("1")) for y, row in used])
    runs = ((y, left, max(width - rights[y], left)) for y, left in lefts.items())
    return dots_along(width, walls.height, runs)


def _left_edge(points: list[tuple[int, int]]) -> dict[int, int]:
    """Each row's first x within the convex hull of points (y, x), which come from the top."""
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
