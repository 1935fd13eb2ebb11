"""Dead-end filling: fill in every dead end, and each cell that this turns into one.

No route passes through a dead end, so all routes stay open. In a maze with one exit and no loops,
nothing else does. Otherwise the method cannot choose among what is left, and its note says so.
"""

from __future__ import annotations

from .trace import Trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.model import Maze


def solve(maze: Maze) -> Trace:
    kept = [maze.start] + maze.exits
    ways = [len(maze.neighbours(cell)) for cell in range(maze.grid.cells)]
    steps = [cell for cell, count in enumerate(ways) if count == 1 and cell not in kept]
    for cell in steps:  # It grows meanwhile.
        ways[cell] = 0
        for neighbour in maze.neighbours(cell):
            if ways[neighbour]:
                ways[neighbour] -= 1
                if ways[neighbour] == 1 and neighbour not in kept:
                    steps.append(neighbour)
    route = list(maze.solution())
    return Trace(steps, route, _what_else_is_left(ways, route), fills=True)


def _what_else_is_left(ways: list[int], route: list[int]) -> str:
    """Joined cells have a loop just if they have as many passages as cells, or more."""
    cells, passages = len(ways) - ways.count(0), sum(ways) // 2
    if passages < len(route):
        return ""
    return "loops" if passages >= cells else "exits"
