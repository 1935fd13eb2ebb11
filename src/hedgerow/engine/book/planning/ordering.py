"""Puts new mazes in order of hardness.

Each is searched for alone, so some come out harder than the next. Sorting mends that wherever the
order is free. Elsewhere, and where a maze is much shorter than the last, one of the two is redone.
"""

from __future__ import annotations

from .search import search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..candidates import Candidate, Taken
    from .search import Slot

_ROUNDS = 10
_LEAST_REACH = 0.7  # Of that of the maze before.


class Place:
    """The mazes of one ``series`` rise, and those of one ``run`` may change places."""

    def __init__(self, slot: Slot, series: int, run: int, maze: Candidate) -> None:
        self.slot, self.series, self.run, self.maze = slot, series, run, maze


def in_order(places: list[Place], taken: Taken) -> list[Candidate]:
    for place in places:
        place.maze = search(place.slot, taken, place.maze)
    for again in range(1, _ROUNDS + 1):
        ranks = sorted([(one.run, one.maze.hardness, at) for at, one in enumerate(places)])
        ordered = [places[at] for _, _, at in ranks]
        pairs = [(a, b) for a, b in zip(ordered, ordered[1:]) if a.series == b.series]
        if again == _ROUNDS or not [a for a, b in pairs if _mended(a, b, taken, again)]:
            break
    return [one.maze for one in ordered]


def _mended(first: Place, second: Place, taken: Taken, again: int) -> bool:
    """Whether the two needed it."""
    if second.maze.hardness < first.maze.hardness and first.slot.hardness:
        one = first if first.slot.miss(first.maze) > second.slot.miss(second.maze) else second
        other = search(one.slot, taken, again=again)
        one.maze = other if one.slot.miss(other) < one.slot.miss(one.maze) else one.maze
        return True
    if second.maze.reach < _LEAST_REACH * first.maze.reach and first.run == second.run:
        one = second if again % 2 else first
        one.maze = search(one.slot, taken, again=again)
        return True
    return False
