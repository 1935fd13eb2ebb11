"""A series is the mazes of one recipe on many sheet numbers. It is made a part at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.core.errors import HedgerowError
from ...engine.maze.making import Ground
from ...engine.maze.model import Maze
from ...engine.maze.options import SHEET
from ...engine.maze.parse import read_recipe
from ...engine.maze.recipe import Recipe

# A part takes some tens of milliseconds, which makes the cost of sending it to a worker small.
_CELLS_IN_A_PART = 60_000
_CALL_IN_CELLS = 50  # Whatever its size, a maze takes as long as so many more cells would.
_SLOW_KIND = 20  # A maze that is chosen or designed takes at least so many times as long.


class Part(NamedTuple):
    """One job for a worker: the text of a recipe, and the sheet numbers to put in it."""

    recipe: str
    sheets: Sequence[int]

    def mazes(self) -> Iterator[Maze]:
        first, ground = _prepared(self.recipe)
        for sheet in self.sheets:
            try:
                yield ground.maze(first.on_sheet(sheet))
            except HedgerowError as error:
                raise HedgerowError(f"sheet {sheet}: {error}") from None


def consecutive_sheets(first: Recipe, count: int) -> range:
    if first.sheet + count - 1 > SHEET.high:
        problem = f"{count:,} mazes from sheet {first.sheet} would pass the last number"
        raise HedgerowError(f"{problem}, {SHEET.high}: start from a lower one")
    return range(first.sheet, first.sheet + count)


def part_size(recipe: Recipe) -> int:
    """How many mazes make a part. It depends on the recipe alone, and never on the machine."""
    cost = recipe.width * recipe.height * recipe.levels + _CALL_IN_CELLS
    is_slow = recipe.challenge or recipe.hidden or recipe.carver.is_route_first
    return max(_CELLS_IN_A_PART // (cost * _SLOW_KIND if is_slow else cost), 1)


def parts_of(recipe: Recipe, sheets: Sequence[int], size: int) -> Iterator[Part]:
    return (Part(recipe.text, sheets[at : at + size]) for at in range(0, len(sheets), size))


@lru_cache(maxsize=1)
def _prepared(text: str) -> tuple[Recipe, Ground]:
    recipe = read_recipe(text)
    return recipe, Ground(recipe)
