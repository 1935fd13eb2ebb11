"""Shortest routes, by breadth-first search."""

from __future__ import annotations

from array import array


def route(twin: array[int], shift: int, opened: bytearray, start: int, end: int) -> list[int]:
    """The cells of a shortest route from start to end, or none if there is no route.

    The search spreads from the end, so that following the ways back gives the cells in order.
    """
    degree = 1 << shift
    back = bytearray(len(opened))
    queue = array("i", bytes(4 * len(opened)))
    back[end] = 1
    queue[0] = end
    head = 0
    tail = 1
    while head < tail and not back[start]:
        cell = queue[head]
        head += 1
        sides = opened[cell]
        for k in range(degree):
            if sides >> k & 1:
                side = twin[(cell << shift) + k]
                if side >= 0 and not back[side >> shift]:
                    back[side >> shift] = 1 + (side & (degree - 1))
                    queue[tail] = side >> shift
                    tail += 1
    if not back[start]:
        return []
    cell = start
    cells = [cell]
    while cell != end:
        cell = twin[(cell << shift) + back[cell] - 1] >> shift
        cells.append(cell)
    return cells
