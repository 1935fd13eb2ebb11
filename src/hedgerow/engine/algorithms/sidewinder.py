"""Sidewinder: run to the right until a coin says stop, then open one cell of the run upwards."""

from __future__ import annotations

from ..grids.tilings.square import RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(width: int, height: int, random: Random, sides: array[int]) -> None:
    done = 0
    for y in range(height):
        run = y * width  # The first cell of the run.
        last = run + width - 1
        for cell in range(run, last + 1 if y else last):
            if y and (cell == last or random.word() & 0x8000):
                sides[done] = (run + random.below(cell - run + 1)) * 4 + UP
                run = cell + 1
            else:
                sides[done] = cell * 4 + RIGHT
            done += 1
