"""The recursive backtracker: walk to a random new neighbour, and back up at a dead end."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from .rng import Random


def carve(twin: array[int], shift: int, random: Random, sides: array[int]) -> None:
    """Fill ``sides`` with the cells - 1 sides that the walk opens, in order.

    There is no stack. A visited cell keeps 1 + the number of the side that leads back.
    """
    degree = 1 << shift
    cells = len(twin) >> shift
    back = bytearray(cells)
    choices = bytearray(degree)
    cell = random.below(cells)
    back[cell] = 1  # Never followed: the walk is over before it can back out of its first cell.
    done = 0
    while done < cells - 1:
        first = cell << shift
        count = 0
        for k in range(degree):
            side = twin[first + k]
            if side >= 0 and not back[side >> shift]:
                choices[count] = k
                count += 1
        if count:
            side = first + choices[random.below(count)]
            sides[done] = side
            done += 1
            side = twin[side]
            cell = side >> shift
            back[cell] = 1 + (side & (degree - 1))
        else:
            cell = twin[first + back[cell] - 1] >> shift
