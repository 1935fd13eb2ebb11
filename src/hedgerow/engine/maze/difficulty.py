"""What makes a maze hard, and an estimate that combines it."""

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
    figures["real_forks"], figures["wrong_turns"] = _choices(maze)
    return figures


def estimate(maze: Maze) -> float:
    """One more means twice the effort."""
    return _estimate(measure(maze)["effort"])


def _estimate(effort: float) -> float:
    return int(10 * log(1 + effort / 10) / log(2) + 0.5) / 10


def _choices(maze: Maze) -> tuple[int, float]:
    """Count the real forks, and the wrong turns that a walker from the start is expected to take.

    The walker ignores shallow branches. It takes the way that is nearest to the goal 7 times in 10,
    and otherwise any way.
    """
    grid, route = maze.grid, maze.solution()
    beyond = zeros(grid.cells)
    Search(grid.twin, grid.shift, maze.opened, route, -1).hand_up(beyond)
    goal_x, goal_y = grid.tiling.on_paper(grid.place(route[-1]))
    forks, wrong = 0, 0.0
    for at, cell in enumerate(route):
        ways = grid.across(cell, maze.opened[cell])
        deep = [one for one in ways if 1 + beyond[one] >= _REAL_DEPTH]
        forks += 1 if deep else 0
        if deep and at + 1 < len(route):
            spots = [grid.tiling.on_paper(grid.place(one)) for one in [route[at + 1]] + deep]
            away = [(x - goal_x) ** 2 + (y - goal_y) ** 2 for x, y in spots]
            by_sight = 1 / away.count(away[0]) if away[0] == min(away) else 0
            wrong += 1 - 0.7 * by_sight - 0.3 / len(away)
    return forks, int(10 * wrong + 0.501) / 10
