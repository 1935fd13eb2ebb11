"""A maze that has been carved for a book, and whether it is like those that the book has."""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256

from ..grids.outlines.body import Body
from ..maze.difficulty import hardness_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..maze.model import Maze

_SMALL = 200  # The routes of mazes with more cells are never alike by chance.
_COMPARED = 60  # The latest of those small mazes.
_ACROSS = 181  # More than a small maze's cells in a row, so that a step is one small integer.
_FACTS = ("text", "shape", "hardness", "reach", "grid", "cells", "walls")
_WINDING = 0.7  # A route through more of the cells than this is told from others by its steps.


class Candidate:
    """A maze that might be chosen, with what tells it from others.

    ``reach`` counts the cells of its route, and of each wrong branch up to 20.
    ``maze`` and a portrait's ``body`` are for painting, which makes them again if they are gone.
    """

    maze: Maze | None = None
    body: Body | None = None

    def __init__(self, maze: Maze) -> None:
        recipe, grid, route = maze.recipe, maze.grid, maze.solution()
        self.text, self.shape = recipe.text, recipe.shape if recipe.has_outline else ""
        self.hardness, self.reach = hardness_of(maze)
        self.grid, self.cells = recipe.grid, grid.cells
        kind = f"{recipe.size} {recipe.grid} {maze.labels}"
        self.walls = hexlify(sha256(kind.encode() + bytes(maze.opened)).digest()[:16]).decode()
        places = [grid.place(cell) for cell in route] if grid.cells <= _SMALL else []
        spots = [a * _ACROSS + b for a, b in map(grid.tiling.position, places)]
        if len(route) > _WINDING * grid.cells:
            spots = [(a + 1) * _ACROSS * _ACROSS + b for a, b in zip(spots, spots[1:])]
        self.route, self.maze = set(spots), maze
        outline = recipe.genre.has_setting and self.shape and recipe.genre.outline(self.shape)
        self.body = outline if isinstance(outline, Body) else None

    def facts(self) -> list[object]:
        """JSON values, from which another engine makes it again, but for its maze."""
        return [list(self.route)] + [getattr(self, name) for name in _FACTS]

    @staticmethod
    def of(facts: list[Any]) -> Candidate:
        one = object.__new__(Candidate)
        one.route = set(facts[0])
        for name, value in zip(_FACTS, facts[1:]):
            setattr(one, name, value)
        return one


class Taken:
    """The mazes that have been chosen. One child meets all of a book's, so their routes count."""

    def __init__(self, by_routes: bool = True) -> None:
        self._by_routes = by_routes
        self._walls: set[str] = set()
        self._small: list[Candidate] = []

    def add(self, one: Candidate) -> None:
        self._walls.add(one.walls)
        if self._by_routes and one.cells <= _SMALL:
            self._small = self._small[-_COMPARED:] + [one]

    def likeness(self, one: Candidate) -> int:
        """2 if a maze has its walls, 1 if one of about its size has four fifths of its route."""
        if one.walls in self._walls:
            return 2
        for other in self._small if one.cells <= _SMALL else []:
            is_near = other.grid == one.grid and one.cells < 3 * other.cells < 9 * one.cells
            shorter = min(len(one.route), len(other.route))
            if is_near and 5 * len(one.route & other.route) >= 4 * shorter:
                return 1
        return 0
