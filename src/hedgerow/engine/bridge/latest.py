"""What the mazes page has on hand between calls: its latest maze, that maze's art, and a photo."""

from __future__ import annotations

from ..draw.figure import Figure
from ..draw.style import Style
from ..maze.making import build
from ..maze.parse import read_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.photo import Photo
    from ..grids.outlines.stencil import Stencil
    from ..maze.model import Maze
    from ..maze.recipe import Recipe

photo: list[Photo] = []
_mazes: dict[str, Maze] = {}
_figures: list[Figure] = []
_sources: list[Recipe] = []  # The latest recipe that came with its stencil.


def maze_of(text: str) -> Maze:
    """The latest maze is kept, since each letter of a title redraws it."""
    if text not in _mazes:
        recipe = read_recipe(text)
        if recipe.mask and _sources and _cells_of(recipe) == _cells_of(_sources[0]):
            recipe.stencil = _sources[0].stencil
        maze = build(recipe)
        _mazes.clear()
        _mazes[text] = maze
    return _mazes[text]


def figure_of(text: str) -> Figure:
    maze = maze_of(text)
    if not _figures or _figures[0].maze is not maze:
        _figures[:] = [Figure(maze)]
    return _figures[0]


def letter(text: str, lettering: Stencil | None) -> None:
    """Give a maze the letters of its word, which its rim follows."""
    recipe = maze_of(text).recipe
    if recipe.lettering is not lettering:
        recipe.lettering = lettering
        _figures.clear()


def style_of(looks: dict[str, Any]) -> Style:
    """The page's ``photo`` says only whether the one on hand is to show."""
    return Style(**dict(looks, photo=photo[0] if looks.get("photo") else None))


def keep_stencil(recipe: Recipe) -> None:
    """The page knows a maze by its recipe's text, which holds neither the art nor the true edge."""
    if recipe.stencil and not recipe.stencil.size[0]:
        if not _sources or recipe.stencil is not _sources[0].stencil:
            _mazes.clear()
        _sources[:] = [recipe]
    elif recipe.stencil and _sources:  # A chart with the same cells has no art.
        _mazes.clear()
        _sources.clear()


def _cells_of(recipe: Recipe) -> tuple[str, str, bytearray]:
    return recipe.size, recipe.grid, recipe.mask
