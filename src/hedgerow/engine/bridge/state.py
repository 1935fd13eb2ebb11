"""All that the mazes page keeps in the engine between calls."""

from __future__ import annotations

from ..draw.choice import figure_for
from ..draw.style import Style
from ..maze.making import build
from ..maze.parse import read_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.figure import Figure
    from ..draw.photo import Photo
    from ..grids.outlines.stencil import Stencil
    from ..grids.outlines.subject.finder import Finder
    from ..maze.model import Maze
    from ..maze.recipe import Recipe

    Looks = dict[str, Any]  # By their keys, as the page's controls have them.


class MazesPage:
    """The page names a maze by its recipe's text, so what that text lacks is kept here.

    finder    the search for the subject of the picture that is being read
    offered   the word, picture or chart that was read last
    outline   the one that the form uses
    found     the recipe from a caption, a link or a file whose cells that outline stands for
    photo     for looks that ask for one
    artworks  by `artwork_key`. A word whose letters cannot be drawn has None
    scene     the walk on screen
    """

    finder: Finder
    offered: Stencil

    def __init__(self) -> None:
        self.outline: Stencil | None = None
        self.found: Recipe | None = None
        self.photo: Photo | None = None
        self.artworks: dict[str, Stencil | None] = {}
        self.scene: Any = None
        self._maze: tuple[str, Maze] | None = None
        self._figure: tuple[Stencil | None, Figure] | None = None

    def maze_of(self, text: str) -> Maze:
        """The latest maze is kept, since each letter of a title redraws it."""
        if not self._maze or self._maze[0] != text:
            self._maze = (text, build(read_recipe(text)))
        return self._maze[1]

    def figure_of(self, text: str) -> Figure:
        maze = self.maze_of(text)
        artwork = self.artwork_of(maze.recipe)
        if not self._figure or self._figure[0] is not artwork or self._figure[1].maze is not maze:
            self._figure = (artwork, figure_for(maze, artwork))
        return self._figure[1]

    def artwork_of(self, recipe: Recipe) -> Stencil | None:
        """The letters of its word, or the picture that gave its cells, if the page has them."""
        return self.artworks.get(artwork_key(recipe))

    def style_of(self, looks: Looks) -> Style:
        """The page's ``photo`` says only whether the one on hand is to show."""
        return Style(**dict(looks, photo=self.photo if looks.get("photo") else None))

    def keep_stencil(self, recipe: Recipe, stencil: Stencil) -> None:
        """From now on, every maze on a recipe's cells is drawn with this stencil."""
        if recipe.mask and not (recipe.word or stencil.own_size):  # A chart has no art.
            self.artworks[artwork_key(recipe)] = stencil

    def keep_only(self, recipe: Recipe) -> None:
        """Forget the artworks of all mazes but this one, if it has an outline of its own."""
        if recipe.mask or recipe.word:
            own = artwork_key(recipe)
            self.artworks = {key: one for key, one in self.artworks.items() if key == own}


def artwork_key(recipe: Recipe) -> str:
    """The same text for all recipes that are drawn with the same picture or letters."""
    mask = recipe.options.get("mask") or recipe.options.get("picture")
    return f"{recipe.size} {recipe.grid} {recipe.lines} {mask} {recipe.word}"


page = MazesPage()
