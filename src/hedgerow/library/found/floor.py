"""The floor of a plan as a grid of the engine's, so that its search can walk on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops

from ...engine.core.search import Search
from ...engine.grids.grid import Grid
from ...engine.grids.outlines.dots import Dots
from ...engine.grids.tilings.square import DOWN, LEFT, RIGHT, UP, Cells
from ..decoding import dots_where, mask_of, where

WALL, FLOOR, WATER = 0, 1, 2
TO_TILES = bytes([FLOOR] + [WALL] * 255)  # It translates flags that are set for a wall.


class Floor:
    """Two tiles are joined if they touch and are both floor, or both water."""

    def __init__(self, tiles: bytes, width: int) -> None:
        self.tiles, self.width, self.grid = tiles, width, Grid(Cells(width, len(tiles) // width))
        self.area = len(tiles) - tiles.count(WALL)
        # A side that this opens on the plan's border has no twin, and is not walked.
        image = image_of(tiles, self.width)
        opened = Image.new("L", image.size)
        for side, x, y in ((LEFT, 1, 0), (RIGHT, -1, 0), (UP, 0, 1), (DOWN, 0, -1)):
            unlike = ImageChops.difference(image, ImageChops.offset(image, x, y))
            opened = ImageChops.add(opened, unlike.point([1 << side] + [0] * 255))
        walkable = where(image, lambda tile: tile != WALL)
        self.opened = bytearray(ImageChops.darker(opened, walkable).tobytes())

    def search(self, sources: Iterable[int], goal: int = -1) -> Search:
        return Search(self.grid.twin, self.grid.shift, self.opened, sorted(set(sources)), goal)

    def route(self, starts: Sequence[int], goals: Sequence[int]) -> list[int]:
        """The tiles of a shortest route from any start to any goal, or none."""
        search = self.search(goals, starts[0] if len(starts) == 1 else -1)
        return min(filter(None, map(search.way_back, starts)), key=len, default=[])


def sight(tiles: bytes, width: int, tile: int) -> tuple[range, range]:
    """The floor in a straight line with a tile, along its row and along its column."""
    y, x = divmod(tile, width)
    row, column = tiles[y * width : (y + 1) * width] + b"\0", tiles[x::width] + b"\0"
    left, right = row.rfind(WALL, 0, x) + 1, row.find(WALL, x)
    top, bottom = column.rfind(WALL, 0, y) + 1, column.find(WALL, y)
    first = y * width
    return range(first + left, first + right), range(top * width + x, bottom * width + x, width)


def image_of(tiles: bytes, width: int) -> Image.Image:
    return Image.frombytes("L", (width, len(tiles) // width), tiles)


def dots_of(tiles: bytes, width: int, kind: int = WALL) -> Dots:
    """The tiles of one kind."""
    return dots_where(image_of(tiles, width), lambda tile: tile == kind)


def tiles_of(walls: Dots) -> bytes:
    return mask_of(walls).tobytes().translate(TO_TILES)
