"""From a recipe to a maze. What a classic maze does not need is imported on demand."""

from __future__ import annotations

from ..algorithms import carve
from ..core.errors import clash
from ..core.rng import Random
from ..core.search import Search, route
from ..grids.grid import Grid, numbers_in
from ..grids.tables import open_sides, passages_from
from ..grids.tilings import tiling
from ..grids.tilings.square import DOWN, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .openings import Openings
    from .recipe import Recipe

# A challenge takes every third of so many mazes, in order of effort.
_CANDIDATES = 13
_BATCH = 4096


def seed_of(sheet: int) -> str:
    return f"maze/{sheet}"


def build(recipe: Recipe) -> Maze:
    return Ground(recipe).maze(recipe)


class Ground:
    """What the mazes of one recipe share, whatever their sheet numbers: cells and openings."""

    def __init__(self, recipe: Recipe) -> None:
        self._floor = whole = Grid(tiling(recipe.grid, recipe.width, recipe.height))
        self._openings = None
        if recipe.has_outline:
            self._floor = _outlined(recipe, whole)
        if not recipe.is_classic:
            from .openings import Openings

            self._openings = Openings(recipe, self._floor, whole)

    def maze(self, recipe: Recipe) -> Maze:
        floor, openings = self._floor, self._openings
        seed = seed_of(recipe.sheet)
        if recipe.challenge:
            from .difficulty import measure

            seeds = [f"{seed}/{number}" for number in range(_CANDIDATES)]
            efforts = [
                (measure(Maze(recipe, floor, openings, one))["effort"], one) for one in seeds
            ]
            seed = sorted(efforts)[3 * (recipe.challenge - 1)][1]
        return Maze(recipe, floor, openings, seed)


def _outlined(recipe: Recipe, whole: Grid) -> Grid:
    from ..grids.outlines.corridors import joined

    mask = recipe.mask
    if recipe.shape:
        from ..grids.outlines.shapes import Shape

        mask = Shape(recipe.shape).mask(whole.tiling)
        if sum(mask) < 2:
            message = f"size {recipe.size} is too small for a {recipe.shape}: use a preset"
            raise clash("small", message, size="easy")
    return whole.within(joined(whole, mask))


class Maze:
    """A grid, its passages, a start and its exits. Nothing changes a maze once it is made.

    order     the sides that were opened, in order
    opened    for each cell, a byte whose bit k is set if its k-th side is a passage
    openings  the start, then each exit: a cell, and the number of its side with the gap, or -1
    stairs, bridges  as in `splices.Splice`
    """

    def __init__(self, recipe: Recipe, floor: Grid, openings: Openings | None, seed: str) -> None:
        random = Random(seed)
        levels = [carve(recipe, floor, random) for _ in range(recipe.levels)]
        self.recipe = recipe
        self.grid = floor
        self.order = levels[0]
        self.stairs: list[int] = []
        self.bridges: dict[int, tuple[int, int]] = {}
        if openings and (recipe.weave or recipe.levels > 1):
            from .crossings import Splice

            splice = Splice(floor, levels, recipe.weave, openings.cells, random)
            self.grid, self.order = splice.grid, splice.sides
            self.stairs, self.bridges = splice.stairs, splice.bridges
        grid = self.grid
        self.opened = bytearray(grid.cells)
        open_sides(grid.twin, grid.shift, self.order, self.opened)
        if recipe.braid:
            from .braid import braid

            for side in braid(grid, self.opened, recipe.braid, self.bridges, random):
                self.order.append(side)

        self.openings = (
            openings.on(grid, self.opened) if openings else [(0, UP), (grid.cells - 1, DOWN)]
        )
        self.start = self.openings[0][0]
        self.exits = sorted([cell for cell, _ in self.openings[1:]])
        self.end = self.exits[0]
        self._solution: tuple[int, ...] = ()
        if len(self.exits) > 1:
            search = Search(grid.twin, grid.shift, self.opened, self.exits, self.start)
            self._solution = tuple(search.way_back(self.start))
            self.end = self._solution[-1]

    def neighbours(self, cell: int) -> list[int]:
        """The cells one passage away, in rising order."""
        return sorted(self.grid.across(cell, self.opened[cell]))

    def side_to(self, cell: int, other: int) -> int:
        """The number of the side by which a passage leads from a cell to another."""
        shift = self.grid.shift
        for k in numbers_in(self.opened[cell]):
            if self.grid.twin[cell << shift | k] >> shift == other:
                return k
        raise ValueError(f"no passage joins {cell} and {other}")

    def passages(self) -> Iterator[tuple[int, int]]:
        """Each passage once, as (lower cell, higher cell), in rising order of the lower."""
        grid = self.grid
        for first in range(0, grid.cells, _BATCH):
            stop = min(first + _BATCH, grid.cells)
            yield from passages_from(grid.twin, grid.shift, self.opened, first, stop)

    def solve(self, start: int, end: int) -> tuple[int, ...]:
        """The cells of a shortest route, both ends included."""
        return tuple(route(self.grid.twin, self.grid.shift, self.opened, start, end))

    def solution(self) -> tuple[int, ...]:
        """A shortest route from the start to the nearest exit, found when first asked for."""
        if not self._solution:
            self._solution = self.solve(self.start, self.end)
        return self._solution
