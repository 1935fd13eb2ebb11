"""From a recipe to a maze."""

from __future__ import annotations

from . import backtracker, eller
from .grid import DOWN, UP, Grid, zeros
from .rng import Random
from .search import route
from .tables import open_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from .recipe import Recipe


def carve(recipe: Recipe, grid: Grid) -> array[int]:
    """The sides that the recipe's algorithm opens, in the order in which it opens them."""
    random = Random(f"maze/{recipe.sheet}")
    sides = zeros(grid.cells - 1)
    if recipe.algorithm == "eller":
        eller.carve(eller.Rows(grid.width, random, recipe.join, recipe.down), grid.height, sides)
    else:
        backtracker.carve(grid.twin, grid.shift, random, sides)
    return sides


class Maze:
    """A grid, its open sides, a start and an end. Nothing changes a maze once it is made."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.grid = grid = Grid(recipe.width, recipe.height)
        self.start = 0
        self.end = grid.cells - 1
        # Bit k of a cell's byte is set if its k-th side is open, be it a passage or a gap.
        self.opened = bytearray(grid.cells)
        open_sides(grid.twin, grid.shift, carve(recipe, grid), self.opened)
        self.opened[self.start] |= 1 << UP
        self.opened[self.end] |= 1 << DOWN
        self._solution: tuple[int, ...] = ()

    def neighbours(self, cell: int) -> list[int]:
        """The cells one passage away, in rising order."""
        return sorted(self.grid.across(cell, self.opened[cell]))

    def passages(self) -> Iterator[tuple[int, int]]:
        """Each passage once, as (lower cell, higher cell), in rising order of the lower."""
        twin = self.grid.twin
        shift = self.grid.shift
        numbers = [[k for k in range(1 << shift) if sides >> k & 1] for sides in range(16)]
        for cell, sides in enumerate(self.opened):
            for k in numbers[sides]:
                other = twin[cell << shift | k] >> shift
                if other > cell:
                    yield cell, other

    def solve(self, start: int, end: int) -> tuple[int, ...]:
        """The cells of a shortest route, both ends included."""
        return tuple(route(self.grid.twin, self.grid.shift, self.opened, start, end))

    def solution(self) -> tuple[int, ...]:
        """The route from start to end, found when first asked for."""
        if not self._solution:
            self._solution = self.solve(self.start, self.end)
        return self._solution
