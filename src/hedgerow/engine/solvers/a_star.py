"""A*: visit next the cell with the least sum of the steps to it and an estimate of those left.

The estimate is the number of steps to the nearest exit if there were no walls. On a rectangle of
squares that is the Manhattan distance. Walls can only lengthen a route, so on no grid is it too
high, and a step changes it by at most one. So each cell is first visited by a shortest route.
"""

from __future__ import annotations

from heapq import heappop, heappush

from ..core.search import distances
from .trace import Trace, route_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ..maze.model import Maze


def solve(maze: Maze) -> Trace:
    estimate = _steps_without_walls(maze)
    steps = []
    came_from: dict[int, int] = {}
    # Of equal sums, the cell that seems nearest to an exit comes first.
    frontier = [(estimate[maze.start], estimate[maze.start], maze.start, -1)]
    while True:
        total, left, cell, previous = heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = previous
        steps.append(cell)
        if cell in maze.exits:
            return Trace(steps, route_to(cell, came_from))
        walked = total - left + 1
        for neighbour in maze.neighbours(cell):
            if neighbour not in came_from:
                left = estimate[neighbour]
                heappush(frontier, (walked + left, left, neighbour, cell))


def _steps_without_walls(maze: Maze) -> array[int]:
    """For each cell. The grid's table has the tunnels and the stairs, so they are counted in."""
    grid = maze.grid
    return distances(grid.twin, grid.shift, bytearray(b"\xff" * grid.cells), maze.exits)
