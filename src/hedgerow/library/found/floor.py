"""Tiles or pixels as a grid of the engine's, so that its search can walk on them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops

from ...engine.core.search import Search, distances
from ...engine.grids.grid import Grid
from ...engine.grids.tilings.square import DOWN, LEFT, RIGHT, UP, Cells
from ..decoding import where
from .puzzle import Point

WALL, FLOOR, WATER = 0, 1, 2
TO_TILES = bytes([FLOOR] + [WALL] * 255)  # It translates flags that are set for a wall.
STEPS = {RIGHT: (1, 0), UP: (0, -1), LEFT: (-1, 0), DOWN: (0, 1)}


class Floor:
    """Two tiles are joined if they touch and are both floor, or both water."""

    def __init__(self, tiles: Image.Image) -> None:
        self._tiles, self._width, self._grid = (
            tiles.tobytes(),
            tiles.width,
            Grid(Cells(*tiles.size)),
        )
        opened = Image.new("L", tiles.size)
        for side, step in STEPS.items():
            unlike = ImageChops.difference(tiles, moved(tiles, *step))
            opened = ImageChops.add(opened, unlike.point([1 << side] + [0] * 255))
        self._opened = bytearray(ImageChops.darker(opened, where(tiles, bool)).tobytes())

    def route(self, starts: Iterable[Point], goals: Iterable[Point]) -> list[Point]:
        """A shortest route from any start to any goal, or none."""
        first = self._cells(starts)
        search = self._search(goals, first[0] if len(first) == 1 else -1)
        return self._points(min(filter(None, map(search.way_back, first)), key=len, default=[]))

    def reached(self, sources: Iterable[Point]) -> Image.Image:
        """A mask of all that they lead to."""
        found = bytes(map(self._search(sources, -1).reached, range(len(self._tiles))))
        return where(image_of(found, self._width), bool)

    def farthest(self, sources: Iterable[Point]) -> list[Point]:
        steps = distances(self._grid.twin, self._grid.shift, self._opened, self._cells(sources))
        return self._points([steps.index(max(steps))])

    def neighbours(self, point: Point) -> list[Point]:
        cell = self._cells([point])[0]
        return self._points(self._grid.across(cell, self._opened[cell]))

    def _search(self, sources: Iterable[Point], goal: int) -> Search:
        return Search(self._grid.twin, self._grid.shift, self._opened, self._cells(sources), goal)

    def _cells(self, points: Iterable[Point]) -> list[int]:
        return sorted(filter(self._tiles.__getitem__, {y * self._width + x for x, y in points}))

    def _points(self, cells: Sequence[int]) -> list[Point]:
        return [(cell % self._width, cell // self._width) for cell in cells]


def image_of(tiles: bytes, width: int) -> Image.Image:
    return Image.frombytes("L", (width, len(tiles) // width), tiles)


def moved(image: Image.Image, x: int, y: int) -> Image.Image:
    """Each pixel has what lay so far to its right and below it, or 0."""
    return image.crop((x, y, image.width + x, image.height + y))
