"""The binary tree: every cell opens upwards or to the right, as a coin falls.

The top row can only open to the right, and the last column only upwards.
"""

from __future__ import annotations

from ..grids.tilings.square import RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(width: int, height: int, random: Random, sides: array[int]) -> None:
    done = 0
    for y in range(height):
        for x in range(width if y else width - 1):
            if x == width - 1:
                k = UP
            elif y:
                k = random.word() >> 15  # RIGHT is 0 and UP is 1.
            else:
                k = RIGHT
            sides[done] = (y * width + x) * 4 + k
            done += 1
