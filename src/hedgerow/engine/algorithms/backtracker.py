"""The recursive backtracker: walk to a random new neighbour, and back up at a dead end."""

from __future__ import annotations

from .digger import Digger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    digger = Digger(twin, shift, random, sides)
    cell = digger.begin()
    while digger.left:
        side = digger.choose(cell, False)
        if side >= 0:
            cell = digger.dig(side)
        else:
            cell = twin[(cell << shift) + digger.back[cell] - 1] >> shift
