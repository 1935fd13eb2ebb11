"""The rules of walking a maze: where a key or a pointer leads. Points are in a figure's units."""

from __future__ import annotations

from math import sqrt

from ..core.loops import distance
from ..grids.grid import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.figure import Figure
    from ..language import Language

_SHORT_CUT = 3  # A pointer may cut a corner of so many steps.
_CORNER = 1.42  # No point of a square or a hexagon is further from its centre, in its radii.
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
        self._bridges = {self._midway(cell, cell): cell for cell in self.maze.bridges}
        self._pointer = (0.0, 0.0)  # Where the latest drag was, and how far from the one before.
        self._moved = 0.0
        # While that is on a bridge: the bridge, the trail and the steps before the drag came to
        # it, and each route from there that the pointer may have taken, over it or under it.
        self._crossing: tuple[int, list[int], int, list[list[int]]] | None = None

    def told(self, language: Language, instruction: str) -> dict[str, object] | None:
        """What there is to say after a move. Only a task's walk has anything."""
        return None

    def has_won(self) -> bool:
        return self.trail[-1] in self.maze.exits

    def ways(self) -> list[tuple[int, tuple[float, float]]]:
        """The cells that a passage leads to on this level, each with its direction on paper."""
        return self._ways_from(self.trail[-1])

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
            self._crossing = None

    def drag(self, x: float, y: float) -> None:
        """Go to the cell at a point if it is just round the corner, or else straight towards it.

        A point on a bridge is in its tunnel too. A slow pointer is on whichever it has just come
        to. A fast one may be on either, so the walker takes the nearer until the next point tells.
        """
        if self.has_won():
            return
        here = self._crossing[0] if self._crossing else self.trail[-1]
        moved = distance(self._pointer, (x, y))
        # One short move proves nothing: three hexagons lead from under a bridge to its top.
        is_slow = max(moved, self._moved) < self._radius(here)
        self._pointer, self._moved = (x, y), moved
        if is_slow and self._gap(here, x, y) < self._radius(here):
            return
        _, trail, steps, taken = self._crossing or (here, self.trail, self.steps, [[here]])
        routes = [before + onward[1:] for before in taken for onward in self._routes(before[-1])]
        ends = [(self._gap(route[-1], x, y), route[-1], len(route), 0, route) for route in routes]
        for route in routes:
            for bridge, beyond in self._tunnels(route[-1]):  # The walker waits at either mouth.
                for one in (route, route + [beyond]):
                    ends.append((self._gap(bridge, x, y), bridge, len(one) + 1, -1, one))
        ends.sort()
        gap, cell, _, _, route = ends[0]
        if gap > _CORNER * self._radius(cell):
            self._follow(self._straight(self.trail[-1]))
            return
        if cell == here and is_slow:
            return
        self.trail, self.steps = list(trail), steps
        self._follow(route)
        if cell in self.maze.bridges:
            shortest = {one[-1]: one for _, at, _, _, one in reversed(ends) if at == cell}
            self._crossing = (cell, trail, steps, [route] if is_slow else list(shortest.values()))

    def _routes(self, cell: int) -> list[list[int]]:
        """All that lead from a cell round a corner, and the one straight towards the pointer."""
        routes = [[cell]]
        for route in routes:  # It grows meanwhile.
            if len(route) <= _SHORT_CUT:
                onward = [one for one in self.maze.neighbours(route[-1]) if one not in route]
                routes.extend([route + [one] for one in onward])
        return routes + [self._straight(cell)]

    def _straight(self, cell: int) -> list[int]:
        """The route from a cell towards the pointer, as far as the first wall."""
        (x, y), route = self._pointer, [cell]
        while True:
            a, b = self.figure.centre(route[-1])
            gap = self._gap(route[-1], x, y)
            nearer = [
                (self._gap(one, x, y), one)
                for one, (across, down) in self._ways_from(route[-1])
                if across * (x - a) + down * (y - b) > 0.75 * gap and self._gap(one, x, y) < gap
            ]
            if not nearer:
                return route
            route.append(min(nearer)[1])

    def _ways_from(self, cell: int) -> list[tuple[int, tuple[float, float]]]:
        grid = self.maze.grid
        return [
            (grid.across(cell, 1 << k)[0], grid.tiling.outwards(grid.place(cell), k))
            for k in numbers_in(self.maze.opened[cell])
            if not grid.is_stairs(k)
        ]

    def _tunnels(self, cell: int) -> list[tuple[int, int]]:
        """For each tunnel from a cell, the bridge that lies midway and the cell beyond it."""
        if not self._bridges:
            return []
        middles = [(self._midway(cell, one), one) for one, _ in self._ways_from(cell)]
        return [(self._bridges[middle], one) for middle, one in middles if middle in self._bridges]

    def _midway(self, a: int, b: int) -> str:
        """A name for the point midway between two cells of a level."""
        grid = self.maze.grid
        (ax, ay), (bx, by) = [grid.tiling.centre(grid.place(cell)) for cell in (a, b)]
        return f"{ax + bx} {ay + by} {grid.level(a)}"

    def _follow(self, route: list[int]) -> None:
        self._crossing = None
        for cell in route[1:]:
            self._enter(cell)

    def _jump(self, length: int) -> None:
        if length < len(self.trail):
            self.jumps = self.jumps[1 - _MOST_UNDONE :]
            self.jumps.append((self.trail, self.steps, dict(self._visits)))
            self.trail = self.trail[:length]
            self._crossing = None

    def _enter(self, cell: int) -> None:
        if self.has_won():
            return
        self.steps += 1
        self._crossing = None
        if cell in self._visits and cell in self.trail:
            del self.trail[self.trail.index(cell) :]
        self.trail.append(cell)
        self._visits[cell] = self.steps

    def _gap(self, cell: int, x: float, y: float) -> float:
        return distance(self.figure.centre(cell), (x, y))

    def _radius(self, cell: int) -> float:
        """A point this near to a cell's centre is in the cell."""
        return self.figure.tiling.breadth(self.maze.grid.place(cell)) / 2
