"""Prim's algorithm: add a random cell of the frontier, through a random wall to the maze."""

from __future__ import annotations

from ..core.arrays import zeros
from .digger import Digger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    digger = Digger(twin, shift, random, sides)
    cell = digger.begin()
    frontier = zeros(digger.cells)  # The cells that touch the maze from outside.
    listed = bytearray(digger.cells)  # A 1 for each cell of the maze or of the frontier.
    listed[cell] = 1
    count = 0
    while digger.left:
        for k in range(1 << shift):
            side = twin[(cell << shift) + k]
            if side >= 0 and not listed[side >> shift]:
                listed[side >> shift] = 1
                frontier[count] = side >> shift
                count += 1
        index = random.below(count)
        cell = frontier[index]
        digger.dig(twin[digger.choose(cell, digger.sides_to(cell, inside=True))])
        count -= 1
        frontier[index] = frontier[count]
