"""The growing tree: pick an active cell and dig from it, or drop it if it has no new neighbour.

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


# These are places in PICKS. The mixed pick tosses a coin between the newest and a random cell.
MIXED = 0
NEWEST = 1
RANDOM = 2
MIDDLE = 3


def carve(twin: array[int], shift: int, random: Random, sides: array[int], name: str) -> None:
    pick = PICKS.index(name)
    digger = Digger(twin, shift, random, sides)
    active = zeros(digger.cells)  # They lie from head up to tail, with the newest last.
    active[0] = digger.begin()
    head = 0
    tail = 1
    while digger.left:
        if pick == NEWEST or (pick == MIXED and random.word() & 0x8000):
            index = tail - 1
        elif pick <= RANDOM:  # The mixed pick comes here on the coin's other face.
            index = head + random.below(tail - head)
        else:
            index = (head + tail) >> 1 if pick == MIDDLE else head
        choices = digger.sides_to(active[index], inside=False)
        if choices:
            active[tail] = digger.dig(digger.choose(active[index], choices))
            tail += 1
        elif index == tail - 1:
            tail -= 1
        else:  # The oldest cell fills the gap, so that no others have to move.
            active[index] = active[head]
            head += 1
