"""A maze while it is being made, and when it is finished."""

from __future__ import annotations

from ..core.arrays import zeros
from ..core.search import Search, route
from ..grids.grid import numbers_in
from ..grids.tables import passages_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from ..grids.grid import Grid
    from .recipe import Recipe

_BATCH = 4096


class Draft:
    """What the stages of `making` work on.

    carvings  for each level, the sides that its algorithm opened
    routes    for the first levels, the sides of a route that was laid there and must stay open
    order     the sides that were opened in the whole maze, in order
    opened    for each cell, a byte whose bit k is set if its k-th side is a passage
    openings  the start, then each exit: a cell, and the number of its side with the gap, or -1
    stairs, bridges  as in `crossings.Crossings`. Before that stage, the stairs of a laid route
    rooms     the cells of each room
    doors     the passages that lead out of a room, each with the lower cell first
    unpruned  the maze as it was before its dead ends were filled in, if they were
    rock      the cells of that maze which were filled in
    clearings  as in `laying.clearings`: the hero's, the goal's, the landmarks', then the glades
    labels    for each cell, the text that a task gives it. With no task there are none
    answers   for each cell with a question, the one beside it that has the answer
    solution  the cells of the route that does the task
    """

    def __init__(self, recipe: Recipe, grid: Grid) -> None:
        self.recipe = recipe
        self.grid = grid
        self.carvings: list[array[int]] = []
        self.routes: list[list[int]] = []
        self.order = zeros(0)
        self.opened = bytearray()
        self.openings: list[tuple[int, int]] = []
        self.stairs: list[int] = []
        self.bridges: dict[int, tuple[int, int]] = {}
        self.rooms: list[list[int]] = []
        self.doors: list[tuple[int, int]] = []
        self.unpruned: Maze | None = None
        self.rock: list[int] = []
        self.clearings: list[tuple[int, int, int]] = []
        self.labels: list[str] = []
        self.answers: dict[int, int] = {}
        self.solution: tuple[int, ...] = ()


class Maze:
    """A finished draft, with its start and its exits. Nothing changes a maze once it is made."""

    def __init__(self, draft: Draft) -> None:
        self.recipe = draft.recipe
        self.grid = grid = draft.grid
        self.order, self.opened, self.openings = draft.order, draft.opened, draft.openings
        self.stairs, self.bridges = draft.stairs, draft.bridges
        self.rooms, self.doors = draft.rooms, draft.doors
        self.unpruned, self.rock = draft.unpruned, draft.rock
        self.clearings = draft.clearings
        self.labels, self.answers = draft.labels, draft.answers
        self.start = self.openings[0][0]
        self.exits = sorted([cell for cell, _ in self.openings[1:]])
        self.end = self.exits[0]
        self._solution = draft.solution
        self.trail: tuple[int, ...] = ()  # A user's route, to be drawn in place of the solution.
        if len(self.exits) > 1:
            search = Search(grid.twin, grid.shift, self.opened, self.exits, self.start)
            self._solution = tuple(search.way_back(self.start))
            self.end = self._solution[-1]

    def but(self, **changes: object) -> Maze:
        """A copy with another ``order`` of the same passages, or with a ``trail``. For CPython."""
        other = object.__new__(Maze)
        other.__dict__.update(self.__dict__, **changes)
        return other

    def shown_route(self) -> tuple[int, ...]:
        return self.trail or self.solution()

    def neighbours(self, cell: int) -> list[int]:
        """The cells one passage away, in rising order."""
        return sorted(self.grid.across(cell, self.opened[cell]))

    def rock_places(self) -> list[int]:
        """Where cells were filled in."""
        return [self.unpruned.grid.places[cell] for cell in self.rock] if self.unpruned else []

    def side_to(self, cell: int, other: int) -> int:
        """The number of the side by which a passage leads from a cell to another."""
        shift = self.grid.shift
        for k in numbers_in(self.opened[cell]):
            if self.grid.twin[cell << shift | k] >> shift == other:
                return k
        raise ValueError(f"no passage joins {cell} and {other}")

    def passages(self) -> Iterator[tuple[int, int]]:
        """Each passage once, as (lower cell, higher cell), in rising order of the lower."""
        grid = self.grid
        for first in range(0, grid.cells, _BATCH):
            stop = min(first + _BATCH, grid.cells)
            yield from passages_from(grid.twin, grid.shift, self.opened, first, stop)

    def solve(self, start: int, end: int) -> tuple[int, ...]:
        """The cells of a shortest route, both ends included."""
        return tuple(route(self.grid.twin, self.grid.shift, self.opened, start, end))

    def solution(self) -> tuple[int, ...]:
        """The route that does the task, or else a shortest one to the nearest exit."""
        if not self._solution:
            self._solution = self.solve(self.start, self.end)
        return self._solution
