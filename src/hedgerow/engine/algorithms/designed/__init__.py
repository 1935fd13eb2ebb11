"""A maze as a person would design it: first the route, then decoys that tempt one away from it.

zone   a patch of about 16 cells
tour   the zones that the route is to pass through, in order
decoy  a wrong branch that starts where it seems to be the better way
lure   a decoy that is led on until it is close to the goal

The route and the decoys are all dug by the backtracker's random walk, so they look alike.
"""

from __future__ import annotations

from array import array

from .decoys import Decoys
from .route import Survey, lay_route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid

# For no challenge, and then for 1 to 5:
#   the hundredths of the zones that the tour is to take,
#   the cells of the route from one decoy to the next, and how deep a decoy is at least,
#   the hundredths of the cells that the route then swells to, which leaves the decoys no room,
#   and the number of lures.
_DESIGNS = (
    (66, 9, 7, 0, 0),
    (60, 12, 3, 100, 0),
    (60, 12, 5, 68, 0),
    (62, 11, 7, 48, 0),
    (62, 10, 7, 0, 1),
    (64, 9, 7, 0, 3),
)
_SMALL = 500  # With fewer cells, decoys stand closer, or there would be hardly any.


def design(
    grid: Grid, start: int, end: int, challenge: int, random: Random
) -> tuple[list[int], array[int]]:
    """The sides of the route from start to end, and those of the maze, which begin with them."""
    toured, spacing, depth, swollen, lures = _DESIGNS[challenge]
    survey = Survey(grid)
    route = lay_route(survey, start, end, toured, random)
    decoys = Decoys(survey, start, route, random)
    for is_to_goal in (True, True, False)[:lures]:
        decoys.lure(is_to_goal)
    decoys.start_all(spacing if grid.cells >= _SMALL else spacing * 3 // 4, depth)
    if swollen:
        from .swelling import Swelling

        swelling = Swelling(grid, start, random)
        cells = swelling.add(route)
        swelling.add(decoys.sides)
        most = grid.cells * swollen // 100 + len(decoys.sides)
        swelling.swell(cells, bytearray(b"\x01" * grid.cells), most)
        route = swelling.sides_to(end)
        decoys.follow(route)
    decoys.grow()
    return route, array("i", route + decoys.sides)
