"""Kruskal's algorithm: take the walls in random order, and open each that joins two sets."""

from __future__ import annotations

from .sets import Sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from .rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    """Fill ``sides`` with the cells - 1 sides that it opens, in order."""
    walls = [side for side in range(len(twin)) if twin[side] > side]
    sets = Sets(len(twin) >> shift)
    done = 0
    while done < len(sides):
        index = random.below(len(walls))
        side = walls[index]
        walls[index] = walls[-1]
        walls.pop()
        a = sets.find(side >> shift)
        b = sets.find(twin[side] >> shift)
        if a != b:
            sets.join(a, b)
            sides[done] = side
            done += 1
