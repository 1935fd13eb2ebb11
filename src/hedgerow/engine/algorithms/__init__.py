"""The algorithms, one module each. Each is imported when it is first needed.

A module's ``carve`` fills ``sides`` with the cells - 1 sides that it opens, in the order in which
it opens them. Most know only a grid's table of twins, and those that need rows only its size:

    carve(twin, shift, random, sides, *settings)
    carve(width, height, random, sides, *settings)

The settings are the values of the options that apply to that algorithm alone. One that lays its
route first needs the maze's openings too, so `maze.designing` calls it in its own way.
"""

from __future__ import annotations

from ..core.arrays import zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random
    from ..grids.grid import Grid

EVEN_CHANCE = 500  # Both of Eller's choices have this chance, in thousandths, by default.
PICKS = ("mixed", "newest", "random", "middle", "oldest")  # The growing tree has these picks.


class Algorithm:
    """An algorithm's name and traits, which are known without importing its module."""

    def __init__(
        self,
        name: str,
        needs_rows: bool = False,
        longest_side: int = 0,
        is_route_first: bool = False,
    ) -> None:
        self.name = name
        self.needs_rows = needs_rows
        self.longest_side = longest_side  # 0 if it has no limit of its own.
        self.is_route_first = is_route_first

    def carve(self, grid: Grid, random: Random, *settings: object) -> array[int]:
        """Carve a perfect maze, and return the sides that were opened, in order."""
        module = __import__(__name__ + "." + self.name.replace("-", "_"), None, None, ["carve"])
        sides = zeros(grid.cells - 1)
        if self.needs_rows:
            module.carve(grid.width, grid.height, random, sides, *settings)
        else:
            module.carve(grid.twin, grid.shift, random, sides, *settings)
        return sides


_LONGEST_WALK = 10_000  # A random walk takes the square of a side to cross it.

ALGORITHMS = (
    Algorithm("backtracker"),
    Algorithm("designed", is_route_first=True),
    Algorithm("wilson", longest_side=_LONGEST_WALK),
    Algorithm("aldous-broder", longest_side=_LONGEST_WALK),
    Algorithm("kruskal"),
    Algorithm("prim"),
    Algorithm("hunt-and-kill"),
    Algorithm("growing-tree"),
    Algorithm("eller", needs_rows=True),
    Algorithm("recursive-division", needs_rows=True),
    Algorithm("sidewinder", needs_rows=True),
    Algorithm("binary-tree", needs_rows=True),
)
NAMES = tuple([algorithm.name for algorithm in ALGORITHMS])
OTHER_NAMES = {
    "recursive-backtracker": "backtracker",
    "division": "recursive-division",
    "tricky": "designed",
}


def algorithm_named(name: str) -> Algorithm:
    return ALGORITHMS[NAMES.index(name)]
