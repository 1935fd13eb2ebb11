"""The wall follower: keep the right hand on the wall, and walk.

It leaves each cell by the first passage anticlockwise from the one by which it came. That rule can
be run backwards, so the first move that it ever repeats is its first. Without loops it takes every
passage both ways before then, and so it arrives. With loops its round may pass no exit.
"""

from __future__ import annotations

from .trace import Trace, route_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.model import Maze


def solve(maze: Maze) -> Trace:
    grid = maze.grid
    steps, k = _walk_to_a_wall(maze)
    cell = steps[-1]
    first_move = None
    while cell not in maze.exits:
        k = _passage_to_the_right(maze, cell, k)
        if (cell, k) == first_move:
            return Trace(steps, [], "circled")
        first_move = first_move or (cell, k)
        cell, k = divmod(grid.twin[cell << grid.shift | k], 1 << grid.shift)
        steps.append(cell)
    return Trace(steps, _without_detours(steps))


def _passage_to_the_right(maze: Maze, cell: int, behind: int) -> int:
    """The first open side anticlockwise from the side ``behind``. Stairs have a turn among them."""
    tiling, place, count = maze.grid.tiling, maze.grid.place(cell), 1 << maze.grid.shift
    # The sides are numbered one way round or the other: triangles have both.
    (ax, ay), (bx, by) = tiling.outwards(place, 0), tiling.outwards(place, 1)
    turn = 1 if ax * by < ay * bx else count - 1
    k = (behind + turn) % count
    while not maze.opened[cell] >> k & 1:
        k = (k + turn) % count
    return k


def _walk_to_a_wall(maze: Maze) -> tuple[list[int], int]:
    """The cells up to the first that has a wall or the entrance, and the number of that side.

    From a start in the open it walks towards ever higher cells, and the last of a level has a wall.
    """
    grid = maze.grid
    cell, gap = maze.openings[0]
    steps = [cell]
    while gap < 0 and cell not in maze.exits:
        sides = grid.tiling.numbers(grid.place(cell))
        walls = [k for k in sides if not maze.opened[cell] >> k & 1]
        if walls:
            return steps, walls[0]
        cell = max(grid.across(cell, (1 << len(sides)) - 1))
        steps.append(cell)
    return steps, gap


def _without_detours(steps: list[int]) -> list[int]:
    """The route back from the last cell, by the way that each cell was first entered."""
    came_from = {steps[0]: -1}
    for previous, cell in zip(steps, steps[1:]):
        came_from.setdefault(cell, previous)
    return route_to(steps[-1], came_from)
