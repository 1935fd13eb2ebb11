"""Mazes as the arrays of an NPZ file. A place is (x, y), in tiles, as in `Tiles`."""

from __future__ import annotations

import struct
from itertools import chain

from ...engine.maze.model import Maze
from ...engine.maze.recipe import Recipe
from ..maps.tiles import tiles_of
from .npz import Array
from .series import Part


def arrays_for(first: Recipe, count: int) -> list[Array]:
    picture = (count, 2 * first.height + 1, 2 * first.width + 1)
    return [
        Array("tiles", "|u1", picture),
        Array("routes", "|u1", picture),
        Array("starts", "<i4", (count, 2)),
        Array("goals", "<i4", (count, 2)),
        Array("exits", "<i4", (count, len(first.ends), 2)),
        Array("sheets", "<i4", (count,)),
        Array("recipe", f"<U{len(first.text)}", ()),
    ]


def piece_of(part: Part) -> list[bytes]:
    """A part's bytes of each array, in the order of `arrays_for`."""
    walls: list[bytes] = []
    routes: list[bytearray] = []
    starts: list[int] = []
    goals: list[int] = []
    exits: list[int] = []
    recipe = b""
    for maze in part.mazes():
        tiles = tiles_of(maze)
        walls += tiles.rows
        routes.append(_route_of(maze))
        starts += tiles.start
        goals += tiles.goal
        exits += chain(*tiles.exits)
        if maze.recipe.text == part.recipe:
            recipe = part.recipe.encode("utf-32-le")
    numbers = [struct.pack(f"<{len(one)}i", *one) for one in (starts, goals, exits, part.sheets)]
    return [b"".join(walls), b"".join(routes), *numbers, recipe]


def _route_of(maze: Maze) -> bytearray:
    """All the tiles, row by row: 1 on the route's cells and on the passages between them."""
    grid = maze.grid
    places, width = grid.places, grid.width
    marks = bytearray((2 * width + 1) * (2 * grid.height + 1))
    before = 0
    for cell in maze.solution():
        place = places[cell]
        tile = 2 * (place + place // width * (width + 1) + width + 1)
        marks[tile] = marks[(tile + (before or tile)) // 2] = 1
        before = tile
    return marks
