"""A maze of squares as whole tiles: each cell, each wall and each corner between walls is one.

The outer wall is whole, so that nothing can walk off the map.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...engine.core.errors import HedgerowError
from ...engine.grids.tilings.square import DOWN, RIGHT
from ...engine.maze.model import Maze
from ...engine.maze.recipe import Recipe
from ..text.lattice import rows_of

if TYPE_CHECKING:
    import numpy as np

FLOOR, WALL, START, GOAL, ROUTE, ROOM, DOOR = range(7)

# These translate a cell's open sides into tiles. A place outside the outline has no open side.
_TO_THE_RIGHT = bytes(FLOOR if sides >> RIGHT & 1 else WALL for sides in range(256))
_BELOW = bytes(FLOOR if sides >> DOWN & 1 else WALL for sides in range(256))
_ITSELF = bytes([WALL] + [FLOOR] * 255)


@dataclass(frozen=True)
class Tiles:
    """``rows[y][x]`` is 1 for a wall and 0 for floor. ``goal`` is the nearest of the ``exits``.

    Each of the ``rooms`` is the x and y of its top left tile, its width and its height.
    """

    rows: tuple[bytes, ...] = field(repr=False)
    start: tuple[int, int]
    goal: tuple[int, int]
    exits: tuple[tuple[int, int], ...]
    rooms: tuple[tuple[int, int, int, int], ...] = ()
    doors: tuple[tuple[int, int], ...] = ()

    def to_numpy(self) -> np.ndarray[tuple[int, ...], np.dtype[np.uint8]]:
        """Copy the rows into a new array, indexed [y, x]."""
        try:
            import numpy as np
        except ImportError:
            raise HedgerowError("to_numpy needs NumPy: run pip install numpy") from None
        return np.frombuffer(bytearray().join(self.rows), np.uint8).reshape(len(self.rows), -1)


def check_flat(recipe: Recipe) -> None:
    """Refuse a maze that tiles cannot show."""
    for is_wrong, what in (
        (not recipe.tiling.has_rows, f"the {recipe.grid} grid"),
        (recipe.weave, "bridges"),
        (recipe.levels > 1, "levels"),
    ):
        if is_wrong:
            remedy = "use one level of squares, or an edge list or JSON"
            raise HedgerowError(f"tiles cannot show {what}: {remedy}")


def tiles_of(maze: Maze) -> Tiles:
    check_flat(maze.recipe)
    rows = tuple(map(bytes, rows_of(tile_map(maze), 2 * maze.grid.width + 1)))
    exits = tuple(tile_of(maze, cell) for cell in maze.exits)
    start, goal = tile_of(maze, maze.start), tile_of(maze, maze.end)
    return Tiles(rows, start, goal, exits, room_boxes(maze), door_tiles(maze))


def tile_of(maze: Maze, cell: int) -> tuple[int, int]:
    """Find the column and the row of a cell's own tile."""
    x, y = maze.grid.tiling.position(maze.grid.place(cell))
    return 2 * x + 1, 2 * y + 1


def room_boxes(maze: Maze) -> tuple[tuple[int, int, int, int], ...]:
    """Find the top left tile, the width and the height of each room."""
    corners = [(tile_of(maze, room[0]), tile_of(maze, room[-1])) for room in maze.rooms]
    return tuple((x, y, right - x + 1, bottom - y + 1) for (x, y), (right, bottom) in corners)


def door_tiles(maze: Maze) -> tuple[tuple[int, int], ...]:
    pairs = [(tile_of(maze, a), tile_of(maze, b)) for a, b in maze.doors]
    return tuple(((x + u) // 2, (y + v) // 2) for (x, y), (u, v) in pairs)


def tile_rows(rows: Iterable[bytes | bytearray], width: int) -> Iterator[bytearray]:
    """Turn rows of the bits of each cell's open sides into rows of tiles."""
    wall = bytearray([WALL]) * (2 * width + 1)
    yield wall.copy()
    for row in rows:
        middle, below = wall.copy(), wall.copy()
        middle[1::2] = row.translate(_ITSELF)
        middle[2::2] = row.translate(_TO_THE_RIGHT)
        below[1::2] = row.translate(_BELOW)
        yield from (middle, below)


def tile_map(maze: Maze, room_tile: int = FLOOR) -> bytearray:
    """All the tiles, row by row. One tile lies all over each room, so that no posts stand in it."""
    grid, opened, wide = maze.grid, maze.opened, 2 * maze.grid.width + 1
    if grid.cells < grid.tiling.places:
        opened = bytearray(grid.tiling.places)
        for place, sides in zip(grid.places, maze.opened, strict=True):
            opened[place] = sides
    tiles = bytearray().join(tile_rows(rows_of(opened, grid.width), grid.width))
    for x, top, width, height in room_boxes(maze):
        for y in range(top, top + height):
            tiles[y * wide + x : y * wide + x + width] = bytes([room_tile]) * width
    return tiles


def mark_route(tiles: bytearray, maze: Maze, mark: int) -> None:
    """Put the mark on the route's cells, and on the passages between them."""
    places, width = maze.grid.places, maze.grid.width
    before = 0
    for cell in maze.shown_route():
        y, x = divmod(places[cell], width)
        tile = (2 * y + 1) * (2 * width + 1) + 2 * x + 1
        tiles[tile] = tiles[(tile + (before or tile)) // 2] = mark
        before = tile


def marked_rows(maze: Maze, solved: bool, with_ends: bool) -> Iterator[bytearray]:
    """Give the rows of tiles with the route on them, if ``solved``.

    The start, the exits, rooms and doors are marked ``with_ends``, and are otherwise floor.
    """
    tiles, wide = tile_map(maze, ROOM if with_ends else FLOOR), 2 * maze.grid.width + 1
    for x, y in door_tiles(maze) if with_ends else ():
        tiles[y * wide + x] = DOOR
    if solved:
        mark_route(tiles, maze, ROUTE)
    for cell, _ in maze.openings if with_ends else []:
        x, y = tile_of(maze, cell)
        tiles[y * wide + x] = START if cell == maze.start else GOAL
    return rows_of(tiles, wide)


def with_commas(row: bytearray, digits: bytes = b"0123456") -> bytes:
    """Write each tile as one of the digits, with commas between them."""
    line = bytearray(b",") * (2 * len(row) - 1)
    line[::2] = row.translate(digits.ljust(256))
    return bytes(line)
