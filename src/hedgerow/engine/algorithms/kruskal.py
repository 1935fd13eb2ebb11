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
    walls = zeros(len(twin) >> 1)
    count = 0
    for side in range(len(twin)):
        if twin[side] > side:
            walls[count] = side
            count += 1
    sets = Sets(len(twin) >> shift)
    others = zeros(_HANDFUL)
    done = 0
    while done < len(sides):
        # Walls are drawn by the handful, so that their look-ups wait for memory side by side. A
        # handful is never more than the passages that are missing, so no draw goes unused.
        handful = min(len(sides) - done, _HANDFUL)
        if count & 0xFFFFF < _HANDFUL < count:
            heed_signals()
        for _ in range(handful):
            index = random.below(count)
            count -= 1
            walls[index], walls[count] = walls[count], walls[index]
        for index in range(handful):
            others[index] = twin[walls[count + index]] >> shift
        for index in range(handful - 1, -1, -1):
            side = walls[count + index]
            if sets.link(side >> shift, others[index]):
                sides[done] = side
                done += 1
