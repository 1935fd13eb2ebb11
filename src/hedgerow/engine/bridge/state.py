"""All that the mazes page keeps in the engine between calls."""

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
    from ..grids.outlines.subject.finder import Finder
    from ..maze.model import Maze
    from ..maze.recipe import Recipe


class MazesPage:
    """The page names a maze by its recipe's text, so what that text lacks is kept here.

    finder    the search for the subject of the picture that is being read
    offered   the word, picture or chart that was read last
    outline   the one that the form uses
    found     the recipe from a caption, a link or a file whose cells that outline stands for
    photo     for looks that ask for one
    letters   of the latest word, by all that decides them
    scene     the walk on screen
    """

    finder: Finder
    offered: Stencil

    def __init__(self) -> None:
        self.outline: Stencil | None = None
        self.found: Recipe | None = None
        self.photo: Photo | None = None
        self.letters: dict[str, Stencil | None] = {}
        self.scene: Any = None
        self._stencils: dict[str, Stencil | None] = {}  # By the cells that each gave.
        self._maze: tuple[str, Maze] | None = None
        self._figure: Figure | None = None

    def maze_of(self, text: str) -> Maze:
        """The latest maze is kept, since each letter of a title redraws it."""
        if not self._maze or self._maze[0] != text:
            recipe = read_recipe(text)
            recipe.stencil = self._stencils.get(_cells_of(recipe))
            self._maze = (text, build(recipe))
        return self._maze[1]

    def figure_of(self, text: str) -> Figure:
        maze = self.maze_of(text)
        if not self._figure or self._figure.maze is not maze:
            self._figure = Figure(maze)
        return self._figure

    def letter(self, text: str, lettering: Stencil | None) -> None:
        """Give a maze the letters of its word, which its rim follows."""
        recipe = self.maze_of(text).recipe
        if recipe.lettering is not lettering:
            recipe.lettering, self._figure = lettering, None

    def style_of(self, looks: dict[str, Any]) -> Style:
        """The page's ``photo`` says only whether the one on hand is to show."""
        return Style(**dict(looks, photo=self.photo if looks.get("photo") else None))

    def keep_stencil(self, recipe: Recipe, stencil: Stencil) -> None:
        """From now on, every maze on a recipe's cells is drawn with this stencil."""
        cells, fine = _cells_of(recipe), None if stencil.size[0] else stencil  # A chart has no art.
        if cells and fine is not self._stencils.get(cells):
            self._stencils[cells], self._maze = fine, None

    def keep_only(self, recipe: Recipe) -> None:
        """Forget the stencils of all cells but these, if it has any of its own."""
        cells = _cells_of(recipe)
        if cells:
            self._stencils = {key: one for key, one in self._stencils.items() if key == cells}


def _cells_of(recipe: Recipe) -> str:
    """The same text for recipes that have the same cells of their own, and none for any other."""
    mask = recipe.options.get("mask") or recipe.options.get("picture")
    return f"{recipe.size} {recipe.grid} {mask}" if mask else ""


page = MazesPage()
