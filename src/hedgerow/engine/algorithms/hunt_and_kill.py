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
    first = cell  # No cell before this one touches the maze from outside.
    while digger.left:
        for k in range(1 << shift):
            other = twin[(cell << shift) + k] >> shift
            if 0 <= other < first and not digger.reached[other]:
                first = other
        choices = digger.sides_to(cell, inside=False)
        if choices:
            cell = digger.dig(digger.choose(cell, choices))
        else:
            while not choices:
                cell = first
                first += 1
                if not digger.reached[cell]:
                    choices = digger.sides_to(cell, inside=True)
            digger.dig(twin[digger.choose(cell, choices)])
