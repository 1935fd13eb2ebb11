"""The floor of a plan as a grid of the engine's, so that its search can walk on it."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from statistics import median_low

from ...engine.core.arrays import zeros
from ...engine.core.search import Search
from ...engine.grids.grid import Grid
from ...engine.grids.tilings.square import DOWN, LEFT, RIGHT, UP, Cells

WALL, FLOOR, WATER = 0, 1, 2
TO_TILES = bytes([FLOOR, WALL]).ljust(256)  # It translates flags that are 1 for a wall.

_ANY = bytes([0] + [1] * 255)
_SAMPLES = 101


class Floor:
    """Two tiles are joined if they touch and are both floor, or both water."""

    def __init__(self, tiles: bytes, width: int) -> None:
        self.tiles = tiles
        self.grid = Grid(Cells(width, len(tiles) // width))
        # With a byte to a tile, one long integer compares every tile with its neighbour at once.
        # A side that this opens from one row's end to the next row has no twin, and is not walked.
        every, opened = int.from_bytes(tiles, "little"), 0
        for bits, forth, back in ((8, RIGHT, LEFT), (8 * width, DOWN, UP)):
            alike = (every & every >> bits).to_bytes(len(tiles), "little")
            joined = int.from_bytes(alike.translate(_ANY), "little")
            opened |= joined << forth | joined << bits + back
        self.opened = bytearray(opened.to_bytes(len(tiles), "little"))

    def search(self, sources: Iterable[int], goal: int = -1) -> Search:
        return Search(self.grid.twin, self.grid.shift, self.opened, sorted(set(sources)), goal)

    def depths(self, sources: Sequence[int]) -> array[int]:
        """For each tile, 1 more than its steps from the nearest source, or 0 if there is no way."""
        return self._depths(self.search(sources), sources)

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


def usual_breadth(tiles: bytes, width: int, route: Sequence[int]) -> int:
    """How wide the corridors along a route are."""
    return median_low(breadth(tiles, width, tile) for tile in route[:: len(route) // _SAMPLES + 1])
