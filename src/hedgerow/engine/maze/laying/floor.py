"""The places that roads may take, and the draft that keeps those which they took."""

from __future__ import annotations

from array import array

from ...core.search import Search
from ...grids.tables import open_sides
from ..model import Draft
from .clearings import is_clear, square_distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.grid import Grid
    from ..recipe import Recipe
    from .clearings import Clearing


def floor_between(whole: Grid, clearings: list[Clearing]) -> tuple[Grid, int, int]:
    """The places that roads may take, with the cells at which they leave the first two clearings.

    Those are the same cell if the clearings cut the hero off from the goal.
    """
    tiling = whole.tiling
    places = list(whole.places)
    for clearing in clearings:
        places = [at for at in places if is_clear(tiling, at, clearing)]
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


def draft_of(recipe: Recipe, whole: Grid, floor: Grid, kept: list[int], sides: list[int]) -> Draft:
    """Some cells of a floor, numbered afresh, with these of its sides open."""
    inside, shift = bytearray(whole.cells), floor.shift
    first = {cell: new << shift for new, cell in enumerate(kept)}
    for cell in kept:
        inside[floor.places[cell]] = 1
    draft = Draft(recipe, whole.within(inside))
    open_only(draft, [first[side >> shift] + side % (1 << shift) for side in sides])
    return draft


def open_only(draft: Draft, sides: list[int]) -> None:
    draft.order, draft.opened = array("i", sides), bytearray(draft.grid.cells)
    open_sides(draft.grid.twin, draft.grid.shift, draft.order, draft.opened)
