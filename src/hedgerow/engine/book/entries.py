"""What a book knows of each of its mazes."""

from __future__ import annotations

from ..draw.drawing import Picture
from ..draw.themes.table import pair_named
from ..maze.difficulty import estimate
from .inks import Painter
from .recipes import recipe_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing
    from ..maze.model import Maze
    from ..maze.recipe import Recipe
    from .candidates import Candidate
    from .lines import Lines
    from .spec import Book, Chapter
    from .values import Listed


class Measures:
    """``corridor`` is in millimetres, on the maze's own page.

    ``picture`` is the width in points at which the publisher's own picture is printed, if any.
    """

    def __init__(self, maze: Maze, drawing: Drawing, corridor: float) -> None:
        self.recipe = maze.recipe.text
        self.cells = maze.grid.cells
        self.estimate = estimate(maze)
        self.corridor = corridor
        self.picture = max([0.0] + [one.width for one in drawing.paths if isinstance(one, Picture)])


class Entry:
    """One maze of a book, with the painter of its looks.

    features  the keys of the options that it uses, which the book may explain
    shape     the name of its shape, if it has one that shows
    cells     about how many it has
    dots      how hard it is among the book's mazes, from 1 to 5
    level     in a pack with groups, from 0
    line      what its page says over it
    stencil   of the publisher's own picture
    carved    what the planner has kept of it
    """

    def __init__(
        self,
        book: Book,
        chapter: Chapter,
        listed: Listed,
        rating: tuple[int, int],
        lines: Lines,
        carved: Candidate | None,
    ) -> None:
        self._text, self.carved = listed["recipe"], carved
        recipe = self.recipe()
        self.hardness, self.dots = rating
        self.pair = pair_named(listed["pair"]) if "pair" in listed else None
        self.painter = Painter(book, chapter, self.pair)
        self.features = list(recipe.options)
        self.is_hidden, self.is_round = recipe.genre.route_is_picture, recipe.tiling.is_round
        self.shape = recipe.shape if recipe.has_outline else ""
        self.cells = 2 * self.hardness // 3
        self.level = min(int(listed.get("level", 1)), book.groups or 1) - 1
        self.has_own_line = "line" in listed
        self.line = listed.get("line") or lines.next(chapter, recipe, self.pair)
        self.stencil = chapter.stencils.get(listed.get("picture", ""))

    def recipe(self) -> Recipe:
        maze = self.carved and self.carved.maze
        return maze.recipe if maze else recipe_in(self._text)
