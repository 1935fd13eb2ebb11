"""Wilson's algorithm: wander from a new cell to the maze, and add the walk without its loops.

Every perfect maze of the grid is equally likely. A cell remembers only the side by which the walk
last left it, and that erases the loops.
"""

from __future__ import annotations

from ..core.arrays import zeros
from ..core.signals import tell_progress
from .digger import Digger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    digger = Digger(twin, shift, random, sides)
    digger.begin()
    left_by = bytearray(digger.cells)
    walk = zeros(digger.cells)
    steps = 0
    for start in range(digger.cells):
        cell = start
        while not digger.reached[cell]:
            side = digger.wander(cell)
            left_by[cell] = side - (cell << shift)
            cell = twin[side] >> shift
            steps = (steps + 1) & 0xFFFFF
            if not steps:
                tell_progress(digger.cells - digger.left, digger.cells)
        # The walk is retraced without its loops, and dug from the maze back to its start.
        cell = start
        length = 0
        while not digger.reached[cell]:
            walk[length] = side = twin[(cell << shift) + left_by[cell]]
            length += 1
            cell = side >> shift
        while length:
            length -= 1
            digger.dig(walk[length])
