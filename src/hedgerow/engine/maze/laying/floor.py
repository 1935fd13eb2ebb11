"""The places that roads may take, and the draft that keeps those which they took."""

from __future__ import annotations

from array import array
from heapq import heapify, heappop

from ...core.search import Search
from ...grids.tables import open_sides
from ..model import Draft
from .clearings import VERGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.grid import Grid
    from ..recipe import Recipe
    from .clearings import Clearing


class Floors:
    """The places that roads may take between the first two of some clearings."""

    def __init__(self, whole: Grid, clearings: list[Clearing]) -> None:
        self._whole = whole
        self._centres = [whole.tiling.centre(place) for place in whole.places]
        self._inside = self._cleared(bytearray(b"\x01" * whole.cells), clearings)
        # For each of the two, a heap of the places by their distance from it.
        self._nearest = [
            [((x - a) ** 2 + (y - b) ** 2, place) for place, (x, y) in enumerate(self._centres)]
            for a, b, _ in clearings[:2]
        ]
        for heap in self._nearest:
            heapify(heap)

    def without(self, further: list[Clearing]) -> tuple[Grid, int, int]:
        """The floor round further clearings, with the cells at which roads leave the first two.

        Those are the same cell if the clearings cut the hero off from the goal.
        """
        inside = self._cleared(bytearray(self._inside), further)
        floor = self._whole.within(inside)
        places = list(floor.places)
        doors = [self._door(heap[:], inside) for heap in self._nearest]
        first, last = [places.index(place) if place >= 0 else 0 for place in doors]
        if first == last:
            return floor, first, last
        search = Search(floor.twin, floor.shift, bytearray(b"\x3f" * floor.cells), [first], -1)
        if not search.reached(last):
            return floor, first, first
        cut_off = [place for cell, place in enumerate(places) if not search.reached(cell)]
        if cut_off:
            for place in cut_off:
                inside[place] = 0
            floor = self._whole.within(inside)
            places = list(floor.places)
        return floor, places.index(doors[0]), places.index(doors[1])

    def _cleared(self, inside: bytearray, clearings: list[Clearing]) -> bytearray:
        width, high = self._whole.width, self._whole.tiling.step[1]
        for a, b, radius in clearings:
            reach = radius + VERGE
            top, bottom = max((b - reach) // high - 1, 0), (b + reach) // high + 1
            for place in range(top * width, min(bottom * width, len(inside))):
                x, y = self._centres[place]
                if (x - a) * (x - a) + (y - b) * (y - b) < reach * reach:
                    inside[place] = 0
        return inside

    def _door(self, heap: list[tuple[int, int]], inside: bytearray) -> int:
        """The nearest place but for nooks, which give a road only a sharp way out. Or else -1."""
        while heap:
            place = heappop(heap)[1]
            if inside[place] and sum([inside[at] for at in self._whole.across(place, 63)]) > 2:
                return place
        return -1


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
