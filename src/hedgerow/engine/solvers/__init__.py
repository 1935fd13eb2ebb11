"""Ways to search a maze for its exit, one module each. Each has a function ``solve``.

step     a cell that a solver goes to, or fills in
trace    all that a solver did: its steps in order, and the route that it found
"""

from __future__ import annotations

from ..core.errors import HedgerowError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.model import Maze
    from .trace import Trace

NAMES = ("breadth-first", "depth-first", "a-star", "wall-follower", "dead-end-filling")
OTHER_NAMES = {"bfs": "breadth-first", "dfs": "depth-first", "a*": "a-star", "astar": "a-star"}


def solve(maze: Maze, name: str) -> Trace:
    """Run the solver that has one of the `NAMES`."""
    if maze.labels:
        problem = "a solver sees only the walls, so it cannot do a task"
        raise HedgerowError(f"{problem}: ask for the maze's solution")
    module = __import__(__name__ + "." + name.replace("-", "_"), None, None, ["solve"])
    trace: Trace = module.solve(maze)
    return trace
