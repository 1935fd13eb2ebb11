"""Recursive division: split a room across its longer side by a wall with one door, then split
both parts. Rooms end as single cells, so the doors are all the passages."""

from __future__ import annotations

from ..core.arrays import zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..core.rng import Random


def carve(width: int, height: int, random: Random, sides: array[int]) -> None:
    # Rooms yet to split, as first cell, width and height. The smaller part of a room goes on top,
    # so each is at most half of what the one below it was cut from, and 32 places are enough.
    rooms = zeros(3 * 32)
    rooms[1] = width
    rooms[2] = height
    top = 3
    done = 0
    while top:
        top -= 3
        first = rooms[top]
        across = rooms[top + 1]
        down = rooms[top + 2]
        if across * down == 1:
            continue
        if across > down or (across == down and random.word() & 0x8000):
            cut = 1 + random.below(across - 1)
            sides[done] = (first + random.below(down) * width + cut - 1) * 4
            near = top + 3 if 2 * cut < across else top
            far = 2 * top + 3 - near
            _put(rooms, near, first, cut, down)
            _put(rooms, far, first + cut, across - cut, down)
        else:
            cut = 1 + random.below(down - 1)
            sides[done] = (first + (cut - 1) * width + random.below(across)) * 4 + 3
            near = top + 3 if 2 * cut < down else top
            far = 2 * top + 3 - near
            _put(rooms, near, first, across, cut)
            _put(rooms, far, first + cut * width, across, down - cut)
        top += 6
        done += 1


def _put(rooms: array[int], at: int, first: int, across: int, down: int) -> None:
    rooms[at] = first
    rooms[at + 1] = across
    rooms[at + 2] = down
