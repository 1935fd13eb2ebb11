"""The floor of a plan as a grid of the engine's, so that its search can walk on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PIL import Image

from ...engine.core.search import Search
from ...engine.grids.grid import Grid
from ...engine.grids.outlines.subject.dots import Dots
from ...engine.grids.tilings.square import DOWN, LEFT, RIGHT, UP

WALL, FLOOR, WATER = 0, 1, 2
TO_TILES = bytes([FLOOR] + [WALL] * 255)  # It translates flags that are set for a wall.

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

    def route(self, starts: Sequence[int], goals: Sequence[int]) -> list[int]:
        """The tiles of a shortest route from any start to any goal, or none."""
        search = self.search(goals, starts[0] if len(starts) == 1 else -1)
        return min(filter(None, map(search.way_back, starts)), key=len, default=[])


def within(walls: Dots, sources: Iterable[int], steps: int) -> Dots:
    """The floor that is at most so many steps from a source."""
    floor, rows = walls.others().rows, [0] * walls.height
    for y, x in (divmod(tile, walls.width) for tile in sources):
        rows[y] |= 1 << walls.width - 1 - x
    for _ in range(steps):
        beside = zip([0, *rows], rows, [*rows[1:], 0], floor, strict=False)
        rows = [(up | row | row << 1 | row >> 1 | down) & free for up, row, down, free in beside]
    return Dots(walls.width, rows)


def sight(tiles: bytes, width: int, tile: int) -> tuple[range, range]:
    """The floor in a straight line with a tile, along its row and along its column."""
    y, x = divmod(tile, width)
    row, column = tiles[y * width : (y + 1) * width] + b"\0", tiles[x::width] + b"\0"
    left, right = row.rfind(WALL, 0, x) + 1, row.find(WALL, x)
    top, bottom = column.rfind(WALL, 0, y) + 1, column.find(WALL, y)
    first = y * width
    return range(first + left, first + right), range(top * width + x, bottom * width + x, width)


def dots_of(tiles: bytes, width: int, kind: int = WALL) -> Dots:
    """The tiles of one kind."""
    digits = tiles.translate(bytes(ord("0") + (tile == kind) for tile in range(256)))
    return Dots(width, [int(digits[at : at + width], 2) for at in range(0, len(tiles), width)])


def mask_of(dots: Dots) -> Image.Image:
    size, spare = (dots.width + 7) // 8, -dots.width % 8
    packed = b"".join((row << spare).to_bytes(size) for row in dots.rows)
    return Image.frombytes("1", (dots.width, dots.height), packed)


def tiles_of(walls: Dots) -> bytes:
    return mask_of(walls).tobytes("raw", "L").translate(TO_TILES)
