"""From a scene's recipe to its cells and passages. All of this is frozen."""

from __future__ import annotations

from ...algorithms.roads import RoadTree
from ...core.errors import clash
from ...grids.grid import numbers_in
from .clearings import ends, glades, landmarks
from .floor import Floors, draft_of, open_only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid
    from ..model import Draft
    from ..recipe import Recipe
    from .clearings import Clearing

_ROUTE = 32  # The hundredths of the free places that the route is to take.
_TRIED_CELLS = 420  # Small scenes are laid again and again, to so many cells, and the best is kept.
_MORE_TRIES = 60  # At the most, while none is sound: with enough real choices, and a long route.
_SOUND = 1_000_000


def lay_scene(
    recipe: Recipe, whole: Grid, random: Random, given: list[Clearing] | None = None
) -> Draft:
    """A cover has its own clearings ``given``: the hero's, the goal's, and any others."""
    tries = max(_TRIED_CELLS // whole.cells, 1)
    best: tuple[int, Grid, RoadTree, list[Clearing]] | None = None
    own = given or ends(whole.tiling, recipe.start, recipe.end, random)
    floors = Floors(whole, own)
    for done in range(tries + _MORE_TRIES):
        if done >= tries and best and best[0] >= _SOUND:
            break
        clearings = own + landmarks(whole.tiling, own, random)
        clearings += glades(whole.tiling, clearings, random)
        floor, start, end = floors.without(clearings[len(own) :])
        if start != end:
            length = floor.cells * _ROUTE // 100
            roads = RoadTree(floor, start, end, length, recipe.weave, random)
            merit = _merit(roads, whole.cells)
            if not best or merit > best[0]:
                best = (merit, floor, roads, clearings)
    if not best:
        problem = f"size {recipe.size} has no room for a road between this start and this end"
        raise clash("small", f"{problem}: use a preset", size="easy")
    return _draft(recipe, whole, best[1], best[2], best[3], random)


def _merit(roads: RoadTree, places: int) -> int:
    """Being sound comes first. Then a full page, more choices, and a route that is not short.

    A real choice is a decoy that is too long to be seen through at a glance.
    """
    cells, route = len(roads.sides), len(roads.route)
    choices = len([size for size in roads.choices if size > min(2 + cells // 30, 8)])
    is_sound = choices >= 2 + min(cells // 40, 3) and route >= min(places // 8 + 5, 40)
    return (_SOUND if is_sound else 0) + cells + 4 * choices + 2 * min(route, 9 * cells // 20)


def _draft(
    recipe: Recipe,
    whole: Grid,
    floor: Grid,
    roads: RoadTree,
    clearings: list[Clearing],
    random: Random,
) -> Draft:
    """At a crossing, either road may be the upper one."""
    kept = [cell for cell in range(floor.cells) if roads.opened[cell]]
    number = {cell: new for new, cell in enumerate(kept)}
    draft = draft_of(recipe, whole, floor, kept, roads.sides)
    grid, shift, sides = draft.grid, floor.shift, list(draft.order)
    for cell in sorted(roads.crossings):
        axes = numbers_in(roads.opened[cell] & 7)
        upper = random.below(2)
        draft.bridges[number[cell]] = (axes[upper], axes[1 - upper])
        under = [number[cell] << shift | axes[1 - upper] + turn for turn in (0, 3)]
        mouths = [grid.twin[side] for side in under]
        sides = [side for side in sides if side not in under]
        for side in under:
            grid.cut(side)
        grid.pair(mouths[0], mouths[1])
    open_only(draft, sides)
    draft.openings = [(number[roads.route[0]], -1), (number[roads.route[-1]], -1)]
    draft.clearings = clearings
    return draft
