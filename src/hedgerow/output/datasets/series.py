"""A series is the mazes of one recipe on many sheet numbers. It is made a part at a time."""

from __future__ import annotations

import tempfile
import weakref
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, overload

from ...engine.core.errors import HedgerowError
from ...engine.maze.making import Ground
from ...engine.maze.model import Maze
from ...engine.maze.options import SHEET
from ...engine.maze.parse import read_recipe
from ...engine.maze.recipe import Recipe
from ..files import explained

# A part takes some tens of milliseconds, which makes the cost of sending it to a worker small.
_CELLS_IN_A_PART = 60_000
_CALL_IN_CELLS = 50  # Whatever its size, a maze takes as long as so many more cells would.
_SLOW_KIND = 20  # A maze that is chosen, designed or laid takes at least so many times as long.
_HELD = 16_384  # So many sheet numbers wait in memory.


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


class Sheets(Sequence[int]):
    """A list of sheet numbers that grows on disk. A slice of it has no step."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(4 * _HELD)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._latest, self._stored = array("i"), 0

    def append(self, sheet: int) -> None:
        self._latest.append(sheet)
        if len(self._latest) == _HELD:
            with explained("write", tempfile.gettempdir()):
                self._file.seek(4 * self._stored)
                self._file.write(self._latest)
            self._latest, self._stored = array("i"), self._stored + _HELD

    def __len__(self) -> int:
        return self._stored + len(self._latest)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[int]: ...
    def __getitem__(self, index: int | slice) -> int | Sequence[int]:
        at = range(len(self))[index]
        if isinstance(at, int):
            return self[at : at + 1][0]
        self._file.seek(4 * at.start)
        stored = array("i", self._file.read(4 * len(at)))
        return stored + self._latest[max(at.start - self._stored, 0) :][: len(at) - len(stored)]


def most_cells(recipe: Recipe) -> int:
    """No maze of the series has more."""
    return _prepared(recipe.text)[1].floor.cells * recipe.levels


def consecutive_sheets(first: Recipe, count: int) -> range:
    if first.sheet + count - 1 > SHEET.high:
        problem = f"{count:,} mazes from sheet {first.sheet} would pass the last number"
        raise HedgerowError(f"{problem}, {SHEET.high}: start from a lower one")
    return range(first.sheet, first.sheet + count)


def part_size(recipe: Recipe) -> int:
    """How many mazes make a part. It depends on the recipe alone, and never on the machine."""
    cost = recipe.width * recipe.height * recipe.levels + _CALL_IN_CELLS
    is_laid = recipe.hidden or recipe.task or recipe.genre.has_roads
    is_slow = is_laid or recipe.challenge or recipe.carver.is_route_first
    return max(_CELLS_IN_A_PART // (cost * _SLOW_KIND if is_slow else cost), 1)


def parts_of(recipe: Recipe, sheets: Sequence[int], size: int) -> Iterator[Part]:
    return (Part(recipe.text, sheets[at : at + size]) for at in range(0, len(sheets), size))


@lru_cache(maxsize=1)
def _prepared(text: str) -> tuple[Recipe, Ground]:
    recipe = read_recipe(text)
    return recipe, Ground(recipe)
