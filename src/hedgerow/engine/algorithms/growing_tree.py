"""The growing tree: pick a live cell and dig from it, or drop it if it has no new neighbour.

Picking the newest cell is the backtracker, and picking at random is much like Prim's algorithm.
"""

from __future__ import annotations

from ..core.arrays import zeros
from . import PICKS
from .digger import Digger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


# In the order of PICKS.
MIXED = 0
NEWEST = 1
RANDOM = 2
MIDDLE = 3


def carve(twin: array[int], shift: int, random: Random, sides: array[int], way: str) -> None:
    pick = PICKS.index(way)
    digger = Digger(twin, shift, random, sides)
    live = zeros(digger.cells)  # From head up to tail, the newest last.
    live[0] = digger.begin()
    head = 0
    tail = 1
    while digger.left:
        if pick == NEWEST or (pick == MIXED and random.word() & 0x8000):
            index = tail - 1
        elif pick <= RANDOM:
            index = head + random.below(tail - head)
        else:
            index = (head + tail) >> 1 if pick == MIDDLE else head
        side = digger.choose(live[index], False)
        if side >= 0:
            live[tail] = digger.dig(side)
            tail += 1
        elif index == tail - 1:
            tail -= 1
        else:
            live[index] = live[head]
            head += 1
