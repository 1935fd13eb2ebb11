"""The library's maze: a thin, checked face on the engine's."""

from __future__ import annotations

from ._chance import at_random
from .engine.errors import HedgerowError, quote
from .engine.maze import Maze as Model
from .engine.options import Whole
from .engine.recipe import SHEET, Recipe, read_recipe, read_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike
    from typing import TypedDict, Unpack

    class Look(TypedDict, total=False):
        """How a picture looks. The same options as the command's, with the same defaults."""

        title: str | None
        name_line: bool
        language: str | None
        paper: str | None
        wall_thickness: float | None
        wall_colour: str | None
        route_colour: str | None
        background: str | None


class Maze:
    """A finished maze, from `generate`, `from_recipe` or `load`. It cannot be changed.

    Cells are integers, counted row by row from 0 at the top left.
    """

    __module__ = "hedgerow"
    __slots__ = ("_model", "_passages")

    def __init__(self, model: Model) -> None:
        if not isinstance(model, Model):
            raise TypeError("make a maze with hedgerow.generate(width, height)")
        self._model = model
        self._passages: tuple[tuple[int, int], ...] = ()

    @property
    def recipe(self) -> str:
        """The short text that makes this maze again, such as ``18x26/4821``."""
        return self._model.recipe.text

    @property
    def width(self) -> int:
        return self._model.recipe.width

    @property
    def height(self) -> int:
        return self._model.recipe.height

    @property
    def sheet(self) -> int:
        return self._model.recipe.sheet

    @property
    def cells(self) -> int:
        """How many cells there are."""
        return self._model.grid.cells

    @property
    def start(self) -> int:
        return self._model.start

    @property
    def end(self) -> int:
        return self._model.end

    @property
    def passages(self) -> tuple[tuple[int, int], ...]:
        """Each pair of joined cells once, the lower cell first."""
        if not self._passages:
            self._passages = tuple(self._model.passages())
        return self._passages

    @property
    def solution(self) -> tuple[int, ...]:
        """The cells from `start` to `end`."""
        return self._model.solution()

    def neighbours(self, cell: int) -> tuple[int, ...]:
        """The cells that one passage leads to from this one, in rising order."""
        return tuple(self._model.neighbours(self._cell(cell)))

    def position(self, cell: int) -> tuple[int, int]:
        """A cell's column and row, (x, y), from (0, 0) at the top left."""
        y, x = divmod(self._cell(cell), self.width)
        return x, y

    def solve(self, a: int, b: int) -> tuple[int, ...]:
        """The cells of the route from a to b, both included."""
        return self._model.solve(self._cell(a), self._cell(b))

    def to_svg(self, *, solution: bool = False, **look: Unpack[Look]) -> str:
        """The maze as an SVG document, with its route if ``solution`` is true."""
        from .output.formats import prepare

        writer = prepare("svg", self._model.recipe, solution, look)
        return b"".join(writer(self._model)).decode()

    def save(
        self,
        path: str | PathLike[str],
        *,
        solution: bool | None = None,
        format: str | None = None,
        **look: Unpack[Look],
    ) -> None:
        """Write an .svg, .png, .pdf, .txt or .json file, whole or not at all.

        With ``solution=True`` the file shows the route. A PDF has the maze and then its solution,
        unless ``solution`` is true or false to ask for just one of them.
        """
        from .output.files import write_files
        from .output.formats import format_of, prepare

        writer = prepare(format_of(path, format), self._model.recipe, solution, look)
        write_files([(path, writer(self._model))])

    def _cell(self, cell: int) -> int:
        return Whole("cell", 0, self.cells - 1).read(cell)

    def __eq__(self, other: object) -> bool:
        return self.recipe == other.recipe if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.recipe)

    def __reduce__(self) -> tuple[object, ...]:
        return from_recipe, (self.recipe,)

    def __repr__(self) -> str:
        return f"hedgerow.from_recipe({self.recipe!r})"

    def __str__(self) -> str:
        from .output.text import ascii_lines

        return "\n".join(ascii_lines(self._model, solved=False))

    def _repr_svg_(self) -> str | None:
        """A notebook shows a picture, unless it would be too fine to read."""
        return self.to_svg() if max(self.width, self.height) <= 300 else None


def generate(
    width: int | None = None,
    height: int | None = None,
    *,
    size: str | None = None,
    sheet: int | None = None,
    algorithm: str = "backtracker",
    join: float | None = None,
    down: float | None = None,
) -> Maze:
    """A perfect maze. The same arguments give the same maze; with no ``sheet``, one is drawn.

    Give a ``width`` and a ``height``, or a ``size`` such as ``"easy"``. The default is medium.
    ``join`` and ``down`` are the chances, from 0 to 1, with which the algorithm ``"eller"`` joins
    cells across and goes down.
    """
    if width is None and height is None:
        width, height = read_size(size)
    elif size is not None:
        raise HedgerowError(f"size {quote(size)} sets the width and the height: leave them out")
    number = at_random(SHEET.low, SHEET.high) if sheet is None else sheet
    return Maze(Model(Recipe(width, height, number, algorithm, join, down)))


def from_recipe(text: str) -> Maze:
    """The maze that a recipe, a link to the page or a sheet's caption stands for."""
    return Maze(Model(read_recipe(text)))


def load(path: str | PathLike[str]) -> Maze:
    """The maze in a JSON file that `Maze.save` or the command wrote."""
    from .output.maze_json import read_json

    return Maze(read_json(path))


# A pickle names the function by its public home, which will not move.
from_recipe.__module__ = "hedgerow"
