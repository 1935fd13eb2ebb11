"""The carving of mazes whose route comes first: designed ones, and those that hide a picture."""

from __future__ import annotations

from ..algorithms.designed import design
from ..core.errors import HedgerowError
from ..core.search import distances

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random
    from ..grids.grid import Grid
    from .model import Draft

_TRIES = 12  # Of so many cells, the route takes its stairs at the one farthest from its ends.


def carve_designed(draft: Draft, floor: Grid, ends: tuple[int, int], random: Random) -> None:
    """Design each level, from where the route enters it to where it leaves."""
    start, levels = ends[0], draft.recipe.levels
    for level in range(levels):
        end = ends[1]
        if level + 1 < levels:
            end = _far_from(floor, [start, ends[1]] if level + 2 == levels else [start], random)
            draft.stairs.append(level * floor.cells + end)
        route, sides = design(floor, start, end, draft.recipe.challenge, random)
        draft.routes.append(route)
        draft.carvings.append(sides)
        start = end


def carve_hidden(draft: Draft, floor: Grid, ends: tuple[int, int], random: Random) -> None:
    from ..algorithms.designed.hiding import hide

    recipe = draft.recipe
    if not (recipe.shape or recipe.mask):
        raise HedgerowError("hidden needs something to hide: a shape, text, picture or mask")
    route, sides = hide(floor, recipe.inside(floor.tiling), ends[0], ends[1], random)
    draft.routes.append(route)
    draft.carvings.append(sides)


def _far_from(floor: Grid, cells: list[int], random: Random) -> int:
    steps = distances(floor.twin, floor.shift, bytearray(b"\xff" * floor.cells), sorted(set(cells)))
    tried = [random.below(floor.cells) for _ in range(_TRIES)]
    return max([(steps[cell], cell) for cell in tried])[1]
