"""Kruskal's algorithm: take the walls in random order, and open each that joins two sets."""

from __future__ import annotations

from ..sets import Sets
from ..tables import zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    walls = zeros(len(twin) >> 1)
    count = 0
    for side in range(len(twin)):
        if twin[side] > side:
            walls[count] = side
            count += 1
    sets = Sets(len(twin) >> shift)
    done = 0
    while done < len(sides):
        index = random.below(count)
        side = walls[index]
        count -= 1
        walls[index] = walls[count]
        if sets.link(side >> shift, twin[side] >> shift):
            sides[done] = side
            done += 1
