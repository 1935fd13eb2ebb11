"""Aldous-Broder: wander at random, and open the way into each cell on the first visit.

Every perfect maze of the grid is equally likely.
"""

from __future__ import annotations

from ..core.signals import tell_progress
from .digger import Digger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    digger = Digger(twin, shift, random, sides)
    cell = digger.begin()
    steps = 0
    while digger.left:
        side = digger.wander(cell)
        cell = twin[side] >> shift
        if not digger.reached[cell]:
            digger.dig(side)
        steps = (steps + 1) & 0xFFFFF
        if not steps:
            tell_progress(digger.cells - digger.left, digger.cells)
