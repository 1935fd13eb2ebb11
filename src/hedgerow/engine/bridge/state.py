"""All that the mazes page keeps in the engine between calls."""

from __future__ import annotations

from ..draw.choice import figure_for
from ..draw.style import Style
from ..maze.making import build
from ..maze.parse import read_recipe
from . import art_of_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.figure import Figure
    from ..draw.own import OwnPicture
    from ..draw.photo import Photo
    from ..grids.outlines.stencil import Stencil
    from ..maze.model import Maze
    from ..maze.recipe import Recipe
    from . import Call

    Looks = dict[str, Any]  # By their keys, as the page's controls have them.


class Outline:
    """``found`` is the recipe from a caption, a link or a file whose cells it stands for."""

    def __init__(self, stencil: Stencil, found: Recipe | None) -> None:
        self.stencil = stencil
        self.found = found


class MazesPage:
    """The page names a maze by its recipe's text, so what that text lacks is kept here.

    outlines  of words, pictures and charts, by the numbers that the page asks for them by
    stencil   that of the latest maze which had one, for the sizes of the presets
    presets   the latest kind of maze and its sizes, which for a portrait are slow to find
    photo     for looks that ask for one
    pictures  the user's files, for a hero or a goal whose look is "own"
    artworks  by `artwork_key`. A word whose letters cannot be drawn has None
    stage     the walk on screen
    class_set the one that is being made
    """

    def __init__(self) -> None:
        self.outlines: dict[int, Outline] = {}
        self.stencil: Stencil | None = None
        self.presets: tuple[object, list[tuple[object, object]]] | None = None
        self.photo: Photo | None = None
        self.pictures: dict[str, OwnPicture] = {}
        self.artworks: dict[str, Stencil | None] = {}
        self.stage: Any = None
        self.class_set: Any = None
        self._maze: tuple[str, Maze] | None = None
        self._figure: tuple[Stencil | None, Figure] | None = None

    def make(self, text: str) -> Call[Maze]:
        """The latest maze is kept, since each letter of a title redraws it."""
        if not self._maze or self._maze[0] != text:
            recipe = read_recipe(text)
            yield art_of_shape(recipe.shape)
            self._maze = (text, build(recipe))
        return self._maze[1]

    def built(self, recipe: Recipe) -> Maze:
        """A maze whose art is at hand, kept for `make`."""
        self._maze = (recipe.text, build(recipe))
        return self._maze[1]

    def figure_of(self, maze: Maze) -> Figure:
        artwork = self.artwork_of(maze.recipe)
        if not self._figure or self._figure[0] is not artwork or self._figure[1].maze is not maze:
            self._figure = (artwork, figure_for(maze, artwork))
        return self._figure[1]

    def artwork_of(self, recipe: Recipe) -> Stencil | None:
        """The letters of its word, or the picture that gave its cells, if the page has them."""
        return self.artworks.get(artwork_key(recipe))

    def style_of(self, looks: Looks) -> Style:
        """The page's ``photo`` says only whether the one on hand is to show."""
        given = dict(looks, photo=self.photo if looks.get("photo") else None)
        given.update({key: one for key, one in self.pictures.items() if looks.get(key) == "own"})
        return Style(**given)

    def keep_outline(self, stencil: Stencil, found: Recipe | None = None) -> dict[str, object]:
        """Returns what the page is to know of it."""
        number = max(self.outlines, default=0) + 1
        self.outlines[number] = Outline(stencil, found)
        return {"number": number, "is_chart": bool(stencil.own_size)}

    def use_outline(self, number: int) -> Outline:
        """The page never goes back to an outline once it has used another, so those can go."""
        outline = self.outlines[number]
        self.outlines, self.stencil = {number: outline}, outline.stencil
        return outline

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
