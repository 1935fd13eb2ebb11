"""From a scene's recipe to its cells and passages. All of this is frozen."""

from __future__ import annotations

from array import array

from ...algorithms.roads import RoadTree
from ...core.errors import clash
from ...core.search import Search
from ...grids.grid import numbers_in
from ...grids.tables import open_sides
from ..model import Draft
from .clearings import ends, glades, is_clear, landmarks, square_distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid
    from ..recipe import Recipe
    from .clearings import Clearing

_ROUTE = 32  # The hundredths of the free places that the route is to take.
_TRIED_CELLS = 420  # Small scenes are laid again and again, to so many cells, and the best is kept.
_MORE_TRIES = 60  # At the most, while none is sound: with enough real choices, and a long route.
_SOUND = 1_000_000


def lay_scene(recipe: Recipe, whole: Grid, random: Random) -> Draft:
    tries = max(_TRIED_CELLS // whole.cells, 1)
    best: tuple[int, Grid, RoadTree, list[Clearing]] | None = None
    own = ends(whole.tiling, recipe.start, recipe.end, random)
    for done in range(tries + _MORE_TRIES):
        if done >= tries and best and best[0] >= _SOUND:
            break
        clearings = own + landmarks(whole.tiling, own, random)
        clearings += glades(whole.tiling, clearings, random)
        floor, start, end = floor_between(whole, clearings)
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


def floor_between(whole: Grid, clearings: list[Clearing]) -> tuple[Grid, int, int]:
    """The places that roads may take, with the cells at which they leave the first two clearings.

    Those are the same cell if the clearings cut the hero off from the goal.
    """
    tiling = whole.tiling
    places = [at for at in whole.places if all(is_clear(tiling, at, one) for one in clearings)]
    inside = bytearray(whole.cells)
    for place in places:
        inside[place] = 1
    floor = whole.within(inside)
    # A cell in a nook would give the road only a sharp way out, or none.
    roomy = [cell for cell in range(floor.cells) if len(floor.across(cell, 63)) > 2] or [0]
    first, last = [
        min([(square_distance(tiling, places[cell], one), cell) for cell in roomy])[1]
        for one in clearings[:2]
    ]
    search = Search(floor.twin, floor.shift, bytearray(b"\xff" * floor.cells), [first], -1)
    if not search.reached(last):
        return floor, first, first
    for cell, place in enumerate(places):
        inside[place] = search.reached(cell)
    floor = whole.within(inside)
    kept = list(floor.places)
    return floor, kept.index(places[first]), kept.index(places[last])


def _merit(roads: RoadTree, places: int) -> int:
    """Being sound comes first. Then a full page, more choices, and a route that is not short.

    A real choice is a decoy that is too long to be seen through at a glance.
    """
    cells, route = len(roads.sides), len(roads.route)
    choices = len([size for size in roads.choices if size > min(2 + cells // 30, 8)])
    is_sound = choices >= 2 + min(cells // 40, 3) and route >= min(places // 8 + 5, 40)
    return (_SOUND if is_sound else 0) + cells + 4 * choices + 2 * min(route, 9 * cells // 20)


def draft_of(recipe: Recipe, whole: Grid, floor: Grid, kept: list[int], sides: list[int]) -> Draft:
    """Some cells of a floor, numbered afresh, with these of its sides open."""
    inside, shift = bytearray(whole.cells), floor.shift
    first = {cell: new << shift for new, cell in enumerate(kept)}
    for cell in kept:
        inside[floor.places[cell]] = 1
    draft = Draft(recipe, whole.within(inside))
    _open(draft, [first[side >> shift] + side % (1 << shift) for side in sides])
    return draft


def _open(draft: Draft, sides: list[int]) -> None:
    draft.order, draft.opened = array("i", sides), bytearray(draft.grid.cells)
    open_sides(draft.grid.twin, draft.grid.shift, draft.order, draft.opened)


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
    _open(draft, sides)
    draft.openings = [(number[roads.route[0]], -1), (number[roads.route[-1]], -1)]
    draft.clearings = clearings
    return draft
