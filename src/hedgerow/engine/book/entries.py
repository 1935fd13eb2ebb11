"""What a book knows of each of its mazes."""

from __future__ import annotations

from ..draw.drawing import Picture
from ..maze.difficulty import estimate
from ..maze.parse import read_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing
    from ..grids.outlines.stencil import Stencil
    from ..maze.model import Maze
    from ..maze.recipe import Recipe
    from .inks import Painter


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

    features           the keys of the options that it uses, which the book may explain
    shape              the name of its shape, if it has one that shows
    cells              about how many it has
    dots               how hard it is among the book's mazes, from 1 to 5
    has_finest_answer  whether its answer could hardly be finer, which limited its size
    line               what a themed page says over it
    stencil            of the publisher's own picture
    """

    is_hidden = False

    def __init__(
        self,
        painter: Painter,
        features: list[str],
        *,
        shape: str,
        cells: int,
        is_round: bool,
        dots: int,
        has_finest_answer: bool = False,
        text: str = "",
        line: str = "",
        stencil: Stencil | None = None,
    ) -> None:
        self.painter = painter
        self.features = features
        self.shape = shape
        self.cells = cells
        self.is_round = is_round
        self.dots = dots
        self.has_finest_answer = has_finest_answer
        self.line = line
        self.stencil = stencil
        self._text = text

    def recipe(self) -> Recipe:
        return read_recipe(self._text)
