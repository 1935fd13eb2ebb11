"""Hunt-and-kill: walk to random new neighbours; when stuck, go on from the first cell that
is not in the maze but touches it."""

from __future__ import annotations

from .digger import Digger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    digger = Digger(twin, shift, random, sides)
    cell = digger.begin()
    first = cell  # No cell before this one touches the maze from outside, so hunts start here.
    while digger.left:
        for k in range(1 << shift):
            other = digger.beyond((cell << shift) + k)
            if 0 <= other < first and not digger.reached[other]:
                first = other
        side = digger.choose(cell, False)
        while side < 0:
            if not digger.reached[first]:
                side = digger.choose(first, True)
                side = twin[side] if side >= 0 else -1
            first += 1
        cell = digger.dig(side)
