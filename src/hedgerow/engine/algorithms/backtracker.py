"""The recursive backtracker: walk to a random new neighbour, and back up at a dead end."""

from __future__ import annotations

from ..core.arrays import zeros
from .digger import Digger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    digger = Digger(twin, shift, random, sides)
    forks = zeros(digger.cells)  # Only a cell that had another way to go is worth backing up to.
    top = 0
    cell = digger.begin()
    while digger.left:
        choices = digger.sides_to(cell, inside=False)
        if choices:
            if choices & (choices - 1):  # There is more than one.
                forks[top] = cell
                top += 1
            cell = digger.dig(digger.choose(cell, choices))
        else:
            top -= 1
            cell = forks[top]
