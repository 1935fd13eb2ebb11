"""What makes a maze hard, and two figures that combine it.

The hardness orders a book. The estimate is frozen, since a challenge picks its maze by it.
"""

from __future__ import annotations

from math import log

from ..core.arrays import zeros
from ..core.search import Search
from ..grids.grid import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .model import Maze

# A solver is taken to give up on a wrong branch after so many cells.
_PATIENCE = 20
_LONGEST_DETOUR = 40  # The same, for the hardness.
_DOUBT = 10  # A wrong turn costs as much as so many cells.
_QUESTION = 3  # The same for a task's question, times its challenge.
_REAL_DEPTH = 6  # A shallower branch is seen to be wrong at a glance.


def measure(maze: Maze) -> dict[str, int]:
    """Count the figures of docs/kinds.md, and ``effort``, from which the estimate follows."""
    grid = maze.grid
    cells = maze.solution()
    headings = []
    decisions = 0
    for index in range(len(cells) - 1):
        cell = cells[index]
        k = maze.side_to(cell, cells[index + 1])
        headings.append(k if grid.is_stairs(k) else grid.tiling.heading(grid.place(cell), k))
        if len(numbers_in(maze.opened[cell])) > (2 if index else 1):
            decisions += 1
    turns = len([a for a, b in zip(headings, headings[grid.tiling.stride :]) if a != b])
    depths = Search(grid.twin, grid.shift, maze.opened, cells, -1).branches()
    dead_ends = sum([maze.opened.count(bytes([1 << k])) for k in range(1 << grid.shift)])
    dead_ends -= len([cell for cell, _ in maze.openings if len(numbers_in(maze.opened[cell])) == 1])
    wasted = sum([min(depth, _PATIENCE) for depth in depths])
    return {
        "length": len(cells),
        "turns": turns,
        "decisions": decisions,
        "branch_depth": max(depths + [0]),
        "dead_ends": dead_ends,
        "effort": len(cells) + turns + 2 * decisions + wasted // 2 + dead_ends // 8,
    }


def difficulty(maze: Maze) -> dict[str, float]:
    """Give the figures that users see."""
    figures: dict[str, float] = dict(measure(maze))
    figures["estimate"] = _estimate(figures.pop("effort"))
    figures["real_forks"], figures["wrong_turns"] = _choices(maze, maze.solution())[:2]
    figures["hardness"] = hardness_of(maze)[0]
    return figures


def hardness_of(maze: Maze) -> tuple[int, int]:
    """About how many cells a pencil passes: the route, and each wrong branch there and back.

    Second comes the plain count of the cells of the route, and of each branch up to 20.
    """
    route = maze.solution()
    _, wrong_turns, depths = _choices(maze, route)
    detours = 2 * sum([min(depth, _LONGEST_DETOUR) for depth in depths])
    reach = len(route) + sum([min(depth, _PATIENCE) for depth in depths])
    questions = len([cell for cell in route if cell in maze.answers]) if maze.answers else 0
    thought = _QUESTION * questions * (maze.recipe.challenge or 3) + int(_DOUBT * wrong_turns + 0.5)
    return len(route) + detours + thought, reach


def estimate(maze: Maze) -> float:
    """One more means twice the effort."""
    return _estimate(measure(maze)["effort"])


def _estimate(effort: float) -> float:
    return int(10 * log(1 + effort / 10) / log(2) + 0.5) / 10


def _choices(maze: Maze, route: tuple[int, ...]) -> tuple[int, float, list[int]]:
    """Count the real forks, and the wrong turns that a walker from the start is expected to take.

    The walker ignores shallow branches. It takes the way that is nearest to the goal 7 times in 10,
    and otherwise any way. The depths of all wrong branches come last.
    """
    grid = maze.grid
    beyond = zeros(grid.cells)
    search = Search(grid.twin, grid.shift, maze.opened, route, -1)
    search.hand_up(beyond)
    goal_x, goal_y = grid.tiling.on_paper(grid.place(route[-1]))
    forks, wrong = 0, 0.0
    for at, cell in enumerate(route):
        if 0 < at < len(route) - 1 and len(numbers_in(maze.opened[cell])) == 2:
            continue  # The route only passes through.
        ways = grid.across(cell, maze.opened[cell])
        deep = [one for one in ways if 1 + beyond[one] >= _REAL_DEPTH]
        forks += 1 if deep else 0
        if deep and at + 1 < len(route):
            spots = [grid.tiling.on_paper(grid.place(one)) for one in [route[at + 1]] + deep]
            away = [(x - goal_x) ** 2 + (y - goal_y) ** 2 for x, y in spots]
            by_sight = 1 / away.count(away[0]) if away[0] == min(away) else 0
            wrong += 1 - 0.7 * by_sight - 0.3 / len(away)
    return forks, int(10 * wrong + 0.501) / 10, search.depths(beyond)
