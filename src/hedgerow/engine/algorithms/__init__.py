"""The algorithms, one module each. Each is imported when it is first needed.

An algorithm fills ``sides`` with the cells - 1 sides that it opens, in the order in which it opens
them. Most know only a grid's table of twins. Those that need rows know only a width and a height.
"""

from __future__ import annotations

from ..grids.tables import zeros
from ..maze.recipe import NEED_ROWS, PICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random
    from ..grids.grid import Grid
    from ..maze.recipe import Recipe


def carve(recipe: Recipe, grid: Grid, random: Random) -> array[int]:
    name = recipe.algorithm
    module = __import__(__name__ + "." + name.replace("-", "_"), None, None, ["carve"])
    sides = zeros(grid.cells - 1)
    if name == "eller":
        module.carve(module.Rows(grid.width, random, recipe.join, recipe.down), grid.height, sides)
    elif name in NEED_ROWS:
        module.carve(grid.width, grid.height, random, sides)
    elif name == "growing-tree":
        module.carve(grid.twin, grid.shift, random, sides, PICK.choices.index(recipe.pick))
    else:
        module.carve(grid.twin, grid.shift, random, sides)
    return sides
