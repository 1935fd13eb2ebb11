"""The rules of walking a maze: where a key or a pointer leads. Points are in a figure's units."""

from __future__ import annotations

from math import sqrt

from ..grids.grid import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.figure import Figure

_SHORT_CUT = 3  # A pointer may cut a corner of so many steps.
_MOST_UNDONE = 20


class Walk:
    """``trail`` leads from the start to the walker. Stepping onto it cuts it back to there."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.maze = figure.maze
        self.trail = [self.maze.start]
        self.steps = 0
        self._visits = {self.maze.start: 0}  # The step at which each cell was last entered.
        self.jumps: list[tuple[list[int], int, dict[int, int]]] = []  # What `undo` brings back.

    def has_won(self) -> bool:
        return self.trail[-1] in self.maze.exits

    def ways(self) -> list[tuple[int, tuple[float, float]]]:
        """The cells that a passage leads to on this level, each with its direction on paper."""
        cell, grid = self.trail[-1], self.maze.grid
        return [
            (grid.across(cell, 1 << k)[0], grid.tiling.outwards(grid.place(cell), k))
            for k in numbers_in(self.maze.opened[cell])
            if not grid.is_stairs(k)
        ]

    def stairs(self) -> list[int]:
        """The cells that stairs lead to from here."""
        cell, grid = self.trail[-1], self.maze.grid
        stairs = 1 << grid.upstairs | 1 << grid.downstairs
        return grid.across(cell, self.maze.opened[cell] & stairs)

    def step(self, dx: int, dy: int) -> None:
        """Take the passage that a key points along.

        Of several that lie as near as the key can tell, the one least recently taken wins. Every
        passage lies within 45 degrees of an arrow, so four keys reach all cells of any grid.
        """
        near = 0.9 if dx and dy else 0.69
        ranked = []
        for cell, (across, down) in self.ways():
            cosine = (across * dx + down * dy) / sqrt(dx * dx + dy * dy)
            if cosine > 0.3:
                visit = self._visits.get(cell, -1) if cosine >= near else self.steps + 1
                ranked.append((visit, -cosine, cell))
        if ranked:
            self._enter(min(ranked)[2])

    def back(self) -> None:
        if len(self.trail) > 1:
            self._enter(self.trail[-2])

    def climb(self) -> None:
        if self.stairs():
            self._enter(min([(self._visits.get(cell, -1), cell) for cell in self.stairs()])[1])

    def tap(self, x: float, y: float) -> None:
        """A tap on the trail goes back to there. Any other walks towards it."""
        gap, index = min([(self._gap(cell, x, y), at) for at, cell in enumerate(self.trail)])
        if gap > self._radius(self.trail[index]) or self.has_won():
            self.drag(x, y)
        else:
            self._jump(index + 1)

    def restart(self) -> None:
        self._jump(1)
        self.steps = 0
        self._visits = {self.maze.start: 0}

    def undo(self) -> None:
        """Take back the latest tap on the trail or restart, and all that was walked since."""
        if self.jumps:
            self.trail, self.steps, self._visits = self.jumps.pop()

    def drag(self, x: float, y: float) -> None:
        """Go to the cell at a point if it is just round the corner, or else straight towards it."""
        routes = [[self.trail[-1]]]
        for route in routes:  # It grows meanwhile.
            if self._gap(route[-1], x, y) <= self._radius(route[-1]):
                for cell in route[1:]:
                    self._enter(cell)
                return
            if len(route) <= _SHORT_CUT:
                onward = [cell for cell in self.maze.neighbours(route[-1]) if cell not in route]
                routes.extend([route + [cell] for cell in onward])
        while not self.has_won():
            a, b = self.figure.centre(self.trail[-1])
            gap = self._gap(self.trail[-1], x, y)
            nearer = [
                (self._gap(cell, x, y), cell)
                for cell, (across, down) in self.ways()
                if across * (x - a) + down * (y - b) > 0.75 * gap and self._gap(cell, x, y) < gap
            ]
            if not nearer:
                return
            self._enter(min(nearer)[1])

    def _jump(self, length: int) -> None:
        if length < len(self.trail):
            self.jumps = self.jumps[1 - _MOST_UNDONE :]
            self.jumps.append((self.trail, self.steps, dict(self._visits)))
            self.trail = self.trail[:length]

    def _enter(self, cell: int) -> None:
        if self.has_won():
            return
        self.steps += 1
        if cell in self._visits and cell in self.trail:
            del self.trail[self.trail.index(cell) :]
        self.trail.append(cell)
        self._visits[cell] = self.steps

    def _gap(self, cell: int, x: float, y: float) -> float:
        a, b = self.figure.centre(cell)
        return sqrt((a - x) * (a - x) + (b - y) * (b - y))

    def _radius(self, cell: int) -> float:
        """A point this near to a cell's centre is in the cell."""
        return self.figure.tiling.room(self.maze.grid.place(cell)) / 2
