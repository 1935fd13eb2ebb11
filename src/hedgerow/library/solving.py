"""What a solver did, as the library gives it."""

from dataclasses import dataclass

from ..engine import solvers
from ..engine.language import ENGLISH
from ..engine.maze.model import Maze
from ..engine.solvers.words import say
from ..output.options import SOLVER


@dataclass(frozen=True)
class Solving:
    """One solver's search of one maze, from `Maze.solving`."""

    solver: str
    cells: tuple[int, ...]
    """In the order in which they were visited, or filled in. A wall follower repeats some."""
    visited: int
    """How many different cells those are."""
    route: tuple[int, ...]
    """From the start to an exit. It is empty if the solver did not arrive."""
    note: str
    """Why it did not arrive, or what dead-end filling left beside the route. Otherwise empty."""


def solving(maze: Maze, solver: object) -> Solving:
    name = SOLVER.read(solver)
    trace = solvers.solve(maze, name)
    cells, note = tuple(trace.steps), say(ENGLISH, trace.note)
    return Solving(name, cells, len(set(cells)), tuple(trace.route), note)
