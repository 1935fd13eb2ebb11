"""Reads Hedgerow's maze JSON, of any kind. A step is a passage."""

from __future__ import annotations

import json
from collections.abc import Sequence

from ...engine.core.errors import HedgerowError
from ...engine.core.search import Search
from ...engine.maze.document import rebuild, recipe_in
from .puzzle import NoRoute, Point, written


class Saved:
    def __init__(self, text: str) -> None:
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            place = ""
            if isinstance(error, json.JSONDecodeError):
                place = f"line {error.lineno}, column {error.colno}: "
            raise HedgerowError(f"{place}this is not valid JSON: save the maze again") from None
        self._maze = rebuild(data, recipe_in(data))
        self._cells: list[int] = []

    def route(self, start: Point | None, ends: Sequence[Point]) -> list[Point]:
        """A given start lies on the level of the maze's own, and so does a given end."""
        maze, grid = self._maze, self._maze.grid
        first = maze.start if start is None else self._cell("start", start, maze.start)
        goals = [self._cell("end", end, maze.end) for end in ends] or maze.exits
        self._cells = Search(grid.twin, grid.shift, maze.opened, goals, first).way_back(first)
        if not self._cells:
            raise NoRoute("there is no route between those cells")
        return [grid.tiling.position(grid.place(cell)) for cell in self._cells]

    def drawn(self, route: Sequence[Point]) -> str:
        """The cells' numbers, which also tell the levels apart."""
        return json.dumps({"solution": self._cells}) + "\n"

    def _cell(self, name: str, point: Point, own: int) -> int:
        grid = self._maze.grid
        for cell, place in enumerate(grid.places, grid.level(own) * len(grid.places)):
            if grid.tiling.position(place) == point:
                return cell
        problem = f"{name} {written(point)} is not a cell of the maze"
        raise HedgerowError(f"{problem}: X counts across and Y down, from 0")
