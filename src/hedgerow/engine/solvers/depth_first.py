"""Depth-first search: go on as far as possible, and then back to the latest fork with a way left.

It always arrives. Where there are loops, its route may be far longer than the shortest.
"""

from __future__ import annotations

from .trace import Trace, route_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.model import Maze


def solve(maze: Maze) -> Trace:
    steps = []
    came_from: dict[int, int] = {}
    stack = [(maze.start, -1)]
    while True:
        cell, previous = stack.pop()
        if cell in came_from:
            continue
        came_from[cell] = previous
        steps.append(cell)
        if cell in maze.exits:
            return Trace(steps, route_to(cell, came_from))
        for neighbour in maze.neighbours(cell):
            if neighbour not in came_from:
                stack.append((neighbour, cell))
