"""What makes a maze hard, and an estimate that combines it."""

from __future__ import annotations

from math import log

from ..core.search import Search
from ..grids.grid import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .model import Maze

# A solver is taken to give up on a wrong branch after so many cells.
_PATIENCE = 20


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
    """Give the figures that users see. One more in ``estimate`` means twice the effort."""
    figures: dict[str, float] = dict(measure(maze))
    figures["estimate"] = int(10 * log(1 + figures.pop("effort") / 10) / log(2) + 0.5) / 10
    return figures
