"""Breadth-first search: visit all the cells one step from the start, then two steps, and so on.

No cell is visited before a nearer one, so the first exit is the nearest, by a shortest route.
The queue is in `distances`. Cells that are equally far are listed in the order of their numbers.
"""

from __future__ import annotations

from ..core.search import distances
from .trace import Trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.model import Maze


def solve(maze: Maze) -> Trace:
    grid = maze.grid
    distance = distances(grid.twin, grid.shift, maze.opened, [maze.start])
    waves: list[list[int]] = [[] for _ in range(max(distance) + 1)]
    for cell in range(grid.cells):
        waves[distance[cell]].append(cell)
    steps = [cell for wave in waves for cell in wave]

    end = min([(distance[cell], cell) for cell in maze.exits])[1]
    return Trace(steps[: steps.index(end) + 1], list(reversed(maze.solve(end, maze.start))))
