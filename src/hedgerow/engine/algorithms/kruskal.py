"""Kruskal's algorithm: take the walls in random order, and open each that joins two sets."""

from __future__ import annotations

from ..core.arrays import zeros
from ..core.sets import Sets
from ..core.signals import heed_signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random

_HANDFUL = 128


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    walls = Walls(twin, shift, random)
    drawn, beyond = walls.drawn, walls.beyond
    sets = Sets(len(twin) >> shift)
    done = 0
    while done < len(sides):
        # Drawing no more walls than there are passages missing leaves no random number unused.
        for index in range(walls.draw(len(sides) - done)):
            side = drawn[index]
            if sets.link(side >> shift, beyond[index]):
                sides[done] = side
                done += 1


class Walls:
    """The walls that have not been drawn yet. Each is known by the lower of its two sides."""

    def __init__(self, twin: array[int], shift: int, random: Random) -> None:
        self.twin = twin
        self.shift = shift
        self.random = random
        self.drawn = zeros(_HANDFUL)
        self.beyond = zeros(_HANDFUL)
        self.waiting = zeros(len(twin) >> 1)
        self.count = self._list_all()

    def _list_all(self) -> int:
        twin = self.twin
        waiting = self.waiting
        count = 0
        for side in range(len(twin)):
            if twin[side] > side:
                waiting[count] = side
                count += 1
        return count

    def draw(self, most: int) -> int:
        """Move a handful of random walls to ``drawn``, and return how many they are.

        ``beyond`` gets the cell across each. In a large table these look-ups wait for memory all
        at once, where walls drawn one by one would wait in turn.
        """
        waiting, drawn = self.waiting, self.drawn
        count, random, shift = self.count, self.random, self.shift
        handful = min(most, _HANDFUL)
        if count & 0xFFFFF < _HANDFUL < count:
            heed_signals()
        for index in range(handful):
            chosen = random.below(count)
            count -= 1
            drawn[index] = waiting[chosen]
            waiting[chosen] = waiting[count]
        for index in range(handful):
            self.beyond[index] = self.twin[drawn[index]] >> shift
        self.count = count
        return handful
