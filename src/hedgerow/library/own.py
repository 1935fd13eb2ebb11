"""Mazes of the programmer's own. Their readers are imported when they are first used."""

from __future__ import annotations

from ..engine.maze.making import build
from .keywords import without_seed
from .maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterable, Sequence

    from ..engine.maze.recipe import Recipe
    from ..output.maps.tiles import Tiles
    from .generating import Spot
    from .maze import Cell


def touching(width: int, height: int, *, grid: str = "square") -> tuple[tuple[int, ...], ...]:
    """For each cell of a grid, the cells that a passage from it could lead to, in rising order.

    A polar grid's ``width`` and ``height`` are twice its rings.
    """
    from ..engine.maze.own import Blank

    blank = Blank(width, height, grid)
    return tuple(tuple(blank.touching(cell)) for cell in range(blank.grid.cells))


@without_seed
def from_passages(
    width: int,
    height: int,
    passages: Iterable[Iterable[Cell]],
    *,
    grid: str = "square",
    start: int | Spot | None = None,
    end: int | Spot | Sequence[int | Spot] | None = None,
) -> Maze:
    """The maze with these passages, each a pair of cells that are `touching`.

    A cell is its number or its (x, y). There may be loops, but every cell must be within reach.
    """
    from ..engine.maze.own import Blank

    blank = Blank(width, height, grid)
    sides = blank.sides(passages)
    return _carved(blank.recipe(sides, start, end), sides)


@without_seed
def from_tiles(
    rows: Tiles | Iterable[Iterable[int]],
    *,
    start: str | tuple[int, int] | None = None,
    end: str | tuple[int, int] | Sequence[str | tuple[int, int]] | None = None,
) -> Maze:
    """The maze in a map whose ``rows[y][x]`` is 1 for a wall and 0 for floor.

    ``start`` and ``end`` are tiles, as (x, y). Without them, the ends are the outer wall's gaps.
    """
    from .own_tiles import read_tiles

    return _carved(*read_tiles(rows, start, end))


def _carved(recipe: Recipe, order: array[int]) -> Maze:
    return Maze(build(recipe).but(order=order))
