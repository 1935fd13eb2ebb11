"""Reads Hedgerow's maze JSON, of any kind. A step is a passage."""

from __future__ import annotations

import json

from ...engine.core.errors import HedgerowError
from ...engine.core.search import Search
from ...engine.grids.grid import Grid
from ...output.maze_json import maze_in
from .puzzle import Ends, NoRoute, Point, Solved, written


def solve_saved(content: bytes, ends: Ends) -> Solved:
    """The route is drawn as the cells' numbers, which also tell the levels apart."""
    maze = maze_in(content)
    grid = maze.grid
    first = _cell(grid, "start", ends.start, maze.start) if ends.start else maze.start
    goals = [_cell(grid, "end", end, maze.end) for end in ends.goals] or maze.exits
    cells = Search(grid.twin, grid.shift, maze.opened, goals, first).way_back(first)
    if maze.recipe.task and (first, goals) == (maze.start, maze.exits):
        cells = list(maze.solution())
    if not cells:
        raise NoRoute("there is no route between those cells")
    route = [grid.tiling.position(grid.place(cell)) for cell in cells]
    return Solved(route, json.dumps({"solution": cells}) + "\n")


def _cell(grid: Grid, name: str, point: Point, own: int) -> int:
    """A given start or end lies on the level of the maze's ``own``."""
    for cell, place in enumerate(grid.places, grid.level(own) * len(grid.places)):
        if grid.tiling.position(place) == point:
            return cell
    problem = f"{name} {written(point)} is not a cell of the maze"
    raise HedgerowError(f"{problem}: X counts across and Y down, from 0")
