"""Recursive division: split a room across its longer side by a wall with one door, then split
both parts. Rooms end as single cells, so the doors are all the passages."""

from __future__ import annotations

from ..core.arrays import zeros
from ..grids.tilings.square import DOWN, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(width: int, height: int, random: Random, sides: array[int]) -> None:
    # This stack has the rooms that are yet to be split: a top left cell, a width and a height.
    # The smaller part of a room goes on top. It is at most half, so 32 places are enough.
    rooms = zeros(3 * 32)
    top = _push(rooms, 0, 0, width, height)
    for door in range(len(sides)):
        top -= 3
        first, across, down = rooms[top], rooms[top + 1], rooms[top + 2]
        if across > down or (across == down and random.word() & 0x8000):
            cut = 1 + random.below(across - 1)
            sides[door] = (first + random.below(down) * width + cut - 1) * 4 + RIGHT
            other, other_across, other_down = first + cut, across - cut, down
            across = cut
        else:
            cut = 1 + random.below(down - 1)
            sides[door] = (first + (cut - 1) * width + random.below(across)) * 4 + DOWN
            other, other_across, other_down = first + cut * width, across, down - cut
            down = cut
        if across * down < other_across * other_down:
            top = _push(rooms, top, other, other_across, other_down)
            top = _push(rooms, top, first, across, down)
        else:
            top = _push(rooms, top, first, across, down)
            top = _push(rooms, top, other, other_across, other_down)


def _push(rooms: array[int], top: int, first: int, across: int, down: int) -> int:
    """Put a room on the stack, unless it is a single cell, and return the new top."""
    if across * down == 1:
        return top
    rooms[top], rooms[top + 1], rooms[top + 2] = first, across, down
    return top + 3
