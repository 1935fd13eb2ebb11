"""The binary tree: every cell opens upwards or to the right, as a coin falls."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(width: int, height: int, random: Random, sides: array[int]) -> None:
    done = 0
    for y in range(height):
        for x in range(width if y else width - 1):
            up = 1 if x == width - 1 else random.word() >> 15 if y else 0
            sides[done] = (y * width + x) * 4 + up
            done += 1
