"""The floor of a plan as a grid of the engine's, so that its search can walk on it."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence

from PIL import Image, ImageMath

from ...engine.core.arrays import zeros
from ...engine.core.search import Search
from ...engine.grids.grid import Grid
from ...engine.grids.outlines.subject.dots import Dots
from ...engine.grids.tilings.square import DOWN, LEFT, RIGHT, UP

WALL, FLOOR, WATER = 0, 1, 2
TO_TILES = bytes([FLOOR, WALL]).ljust(256)  # It translates flags that are 1 for a wall.

_ANY = bytes([0] + [1] * 255)


class Floor:
    """Two tiles are joined if they touch and are both floor, or both water."""

    def __init__(self, tiles: bytes, grid: Grid) -> None:
        self.tiles, self.grid, self.width = tiles, grid, grid.tiling.width
        self.area = len(tiles) - tiles.count(WALL)
        # With a byte to a tile, one long integer compares every tile with its neighbour at once.
        # A side that this opens from one row's end to the next row has no twin, and is not walked.
        every, opened = int.from_bytes(tiles, "little"), 0
        for bits, forth, back in ((8, RIGHT, LEFT), (8 * self.width, DOWN, UP)):
            alike = (every & every >> bits).to_bytes(len(tiles), "little")
            joined = int.from_bytes(alike.translate(_ANY), "little")
            opened |= joined << forth | joined << bits + back
        self.opened = bytearray(opened.to_bytes(len(tiles), "little"))

    def search(self, sources: Iterable[int], goal: int = -1) -> Search:
        return Search(self.grid.twin, self.grid.shift, self.opened, sorted(set(sources)), goal)

    def depths(self, sources: Sequence[int]) -> array[int]:
        """For each tile, 1 more than its steps from the nearest source, or 0 if there is no way."""
        return self._depths(self.search(sources), sources)

    def within(self, sources: Sequence[int], steps: int) -> Image.Image:
        """A mask of the tiles that are at most so many steps from a source."""
        size = self.width, len(self.tiles) // self.width
        depths = Image.frombytes("I", size, self.depths(sources).tobytes())
        near = ImageMath.lambda_eval(lambda _: (_["at"] > 0) & (_["at"] <= steps + 1), at=depths)
        return Image.Image.convert(near, "L").point([0] + [255] * 255)

    def route(self, starts: Sequence[int], goals: Sequence[int]) -> list[int]:
        """The tiles of a shortest route from any start to any goal, or none."""
        if len(starts) == 1:
            return self.search(goals, starts[0]).way_back(starts[0])
        search = self.search(goals)
        depths = self._depths(search, goals)
        reached = [tile for tile in starts if depths[tile]]
        return search.way_back(min(reached, key=depths.__getitem__)) if reached else []

    def _depths(self, search: Search, sources: Sequence[int]) -> array[int]:
        depths = zeros(len(self.tiles))
        for tile in sources:
            depths[tile] = 1
        search.hand_down(depths, 1)
        return depths


def breadth(tiles: bytes, width: int, tile: int) -> int:
    """The floor from wall to wall through a tile, along its row or column, whichever is less."""
    y, x = divmod(tile, width)
    least = len(tiles)
    for line, at in ((tiles[y * width : (y + 1) * width], x), (tiles[x::width], y)):
        before, after = line.rfind(WALL, 0, at), line.find(WALL, at)
        if before >= 0 and after >= 0:
            least = min(least, after - before - 1)
    return least


def dots_of(tiles: bytes, width: int, kind: int = WALL) -> Dots:
    """The tiles of one kind."""
    digits = tiles.translate(bytes(ord("0") + (tile == kind) for tile in range(256)))
    return Dots(width, [int(digits[at : at + width], 2) for at in range(0, len(tiles), width)])


def tiles_of(walls: Dots) -> bytes:
    return "".join(walls.text()).encode().translate(bytes.maketrans(b"#.", bytes([WALL, FLOOR])))
