"""The library's maze: a thin, checked face on the engine's, and its way back from a recipe."""

from __future__ import annotations

from ..engine.core.options import Flag, Whole
from ..engine.maze.making import build
from ..engine.maze.model import Maze as Model
from ..output.artwork import NO_ARTWORK, Artwork
from .keywords import refuse_seed, without_seed
from .request import part, recipe_in
from .route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from os import PathLike
    from typing import Unpack

    from ..output.maps.tiles import Tiles
    from .solving import Solving
    from .types import Difficulty, Look

    Cell = int | Sequence[int]
    Mask = str | PathLike[str] | Iterable[Iterable[object]]


class Maze:
    """A finished maze, such as `generate` or `from_passages` gives. It cannot be changed.

    Cells are integers, counted row by row from 0 at the top left, and level by level. On a
    polar grid they count ring by ring from the centre.
    """

    __module__ = "hedgerow"
    __slots__ = ("_artwork", "_inputs", "_model", "_passages", "_solution")

    def __init__(
        self, model: Model, artwork: Artwork = NO_ARTWORK, inputs: Iterable[str] = ()
    ) -> None:
        if not isinstance(model, Model):
            raise TypeError("make a maze with hedgerow.generate(width, height)")
        self._model = model
        self._artwork = artwork
        self._inputs = tuple(inputs)  # `save` must not replace them.
        self._passages: tuple[tuple[int, int], ...] = ()
        self._solution: tuple[int, ...] = ()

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
    def grid(self) -> str:
        """The kind of cell: square, hex, triangle or polar."""
        return self._model.recipe.grid

    @property
    def levels(self) -> int:
        return self._model.recipe.levels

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
        """The exit that is nearest to the start."""
        return self._model.end

    @property
    def exits(self) -> tuple[int, ...]:
        return tuple(self._model.exits)

    @property
    def bridges(self) -> tuple[int, ...]:
        """The cells under which a passage runs, from a neighbour to the opposite one."""
        return tuple(sorted(self._model.bridges))

    @property
    def rooms(self) -> tuple[tuple[int, ...], ...]:
        """The cells of each room."""
        return tuple(map(tuple, self._model.rooms))

    @property
    def doors(self) -> tuple[tuple[int, int], ...]:
        """The passages that lead out of a room, each with the lower cell first."""
        return tuple(self._model.doors)

    @property
    def difficulty(self) -> Difficulty:
        """The figures that make it hard, and an ``estimate`` that combines them."""
        from typing import cast

        from ..engine.maze.difficulty import difficulty

        return cast("Difficulty", difficulty(self._model))

    @property
    def passages(self) -> tuple[tuple[int, int], ...]:
        """Each pair of joined cells once, the lower cell first."""
        if not self._passages:
            self._passages = tuple(self._model.passages())
        return self._passages

    @property
    def solution(self) -> tuple[int, ...]:
        """The cells from `start` to `end` of the route that does the task, or of a shortest one."""
        if not self._solution:
            self._solution = self._route(self._model.solution())
        return self._solution

    @property
    def labels(self) -> tuple[str, ...]:
        """For each cell, the text that the task gives it, or ""."""
        return tuple(self._model.labels or [""] * self.cells)

    @property
    def carving(self) -> tuple[tuple[int, int], ...]:
        """The `passages` in the order in which they were opened, or given to `from_passages`."""
        twin, shift = self._model.grid.twin, self._model.grid.shift
        pairs = ((side >> shift, twin[side] >> shift) for side in self._model.order)
        return tuple((a, b) if a < b else (b, a) for a, b in pairs)

    def solving(self, solver: str = "breadth-first") -> Solving:
        """What a solver does on its way from `start` to an exit, step by step.

        The solvers are breadth-first, depth-first, a-star, wall-follower and dead-end-filling.
        """
        from .solving import solving

        return solving(self._model, solver)

    def neighbours(self, cell: int) -> tuple[int, ...]:
        """The cells that one passage leads to from this one, in rising order."""
        return tuple(self._model.neighbours(self._cell(cell)))

    def position(self, cell: int) -> tuple[int, int]:
        """A cell's column and row, (x, y), from (0, 0) at the top left.

        On a polar grid, x counts clockwise from the top of ring y, and the centre is ring 0.
        """
        grid = self._model.grid
        return grid.tiling.position(grid.place(self._cell(cell)))

    def level(self, cell: int) -> int:
        """A cell's level, from 0 for the one with the start."""
        return self._model.grid.level(self._cell(cell))

    def solve(self, a: int, b: int) -> tuple[int, ...]:
        """The cells of a shortest route from a to b, both included."""
        return self._route(self._model.solve(self._cell(a), self._cell(b)))

    def tiles(self) -> Tiles:
        """The walls as whole tiles, with the places of start and goal. For one level of squares."""
        from ..output.maps.tiles import tiles_of

        return tiles_of(self._model)

    def to_svg(
        self, *, solution: bool = False, route: Iterable[Cell] | None = None, **look: Unpack[Look]
    ) -> str:
        """The maze as an SVG document, with its ``solution`` or with any other ``route``."""
        return b"".join(self._chunks("svg", solution, route, look)).decode()

    def save(
        self,
        path: str | PathLike[str],
        *,
        solution: bool | None = None,
        route: Iterable[Cell] | None = None,
        format: str | None = None,
        **look: Unpack[Look],
    ) -> None:
        """Write a file in the format that its ending names, whole or not at all.

        With ``solution=True`` the file shows the route. A PDF has the maze and then its solution,
        unless ``solution`` is true or false to ask for just one of them. A GIF animates the
        carving, or the search of a ``solver``. A ``route`` is drawn in the solution's place.
        """
        from ..output.files import at_home, keeping_inputs, write_files
        from ..output.formats import companions, format_of

        path = at_home(path)
        name = format_of(path, format)
        with keeping_inputs(self._inputs):
            write_files(
                [(path, self._chunks(name, solution, route, look)), *companions(name, path)]
            )

    def _chunks(self, name: str, solution: object, route: object, look: Look) -> Iterator[bytes]:
        from ..output.formats import Writer, check_route, refuse_unused
        from .look_files import with_files

        refuse_seed(look)
        solved = None if solution is None else Flag("solution").read(solution)
        looks = with_files(look)
        refuse_unused(looks, [name])
        model = self._model
        if route is not None:
            from ..engine.maze.own import route_in

            check_route(name, solved)
            model, solved = model.but(trail=route_in(model, route)), True
        return Writer(name, model.recipe, self._artwork, looks, solved).chunks(model)

    def _route(self, cells: tuple[int, ...]) -> Route:
        route = Route(cells)
        route.draw = Maze(self._model, self._artwork)._shown  # This one's would make a cycle.
        return route

    def _shown(self, route: Route | None) -> str | None:
        """A notebook shows a picture, unless it would be too fine to read."""
        if max(self.width, self.height) > 300:
            return None
        if route and route == self._model.solution():
            return self.to_svg(solution=True)
        return self.to_svg(route=route)

    def _cell(self, cell: int) -> int:
        return Whole("cell", 0, self.cells - 1).read(cell)

    def __eq__(self, other: object) -> bool:
        return self.recipe == other.recipe if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.recipe)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is drawn as this maze is, so it takes along what the recipe lacks."""
        return from_recipe, (self.recipe,), (None, {"_artwork": self._artwork})

    def __repr__(self) -> str:
        return f"hedgerow.from_recipe({self.recipe!r})"

    def __str__(self) -> str:
        from ..output.text.lines import maze_lines

        return "\n".join(maze_lines(self._model, solved=False))

    def _repr_svg_(self) -> str | None:
        return self._shown(None)


@without_seed
def from_recipe(
    text: str,
    *,
    picture: str | PathLike[str] | None = None,
    mask: Mask | None = None,
    font: str | PathLike[str] | None = None,
    questions: str | PathLike[str] | Sequence[Sequence[object]] | None = None,
) -> Maze:
    """The maze that a recipe, a link to the page or a sheet's caption stands for.

    A caption has no room for a picture's outline, so give the file that it was made from. With
    its ``picture``, a whole recipe gets its art back. A caption's word needs the same ``font``,
    and the caption of a maze with ``questions`` needs those.
    """
    from ..output.files import keeping_inputs

    with keeping_inputs() as inputs:
        given = {"picture": picture, "mask": mask, "font": font, "questions": questions}
        recipe, artwork = recipe_in(text, part(given, has_recipe=True)[0])
    return Maze(build(recipe), artwork, inputs)


@without_seed
def load(path: str | PathLike[str]) -> Maze:
    """The maze in a JSON file that Hedgerow saved, or that has a size and passages."""
    from ..output.files import at_home
    from ..output.maze_json import read_json

    return Maze(read_json(at_home(path)))


# A pickle names the function by its public home, which will not move.
from_recipe.__module__ = "hedgerow"
