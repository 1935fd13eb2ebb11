"""Mazes as the arrays of an NPZ file. A place is (x, y), in tiles, as in `Tiles`."""

from __future__ import annotations

import struct

from ...engine.maze.recipe import Recipe
from ..maps.tiles import mark_route, tile_map, tile_of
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
    walls, routes, recipe = bytearray(), bytearray(), b""
    starts: list[int] = []
    goals: list[int] = []
    exits: list[int] = []
    for maze in part.mazes():
        tiles = tile_map(maze)
        route = bytearray(len(tiles))
        mark_route(route, maze, 1)
        walls += tiles
        routes += route
        starts += tile_of(maze, maze.start)
        goals += tile_of(maze, maze.end)
        for cell in maze.exits:
            exits += tile_of(maze, cell)
        if maze.recipe.text == part.recipe:
            recipe = part.recipe.encode("utf-32-le")
    numbers = [struct.pack(f"<{len(one)}i", *one) for one in (starts, goals, exits, part.sheets)]
    return [bytes(walls), bytes(routes), *numbers, recipe]
