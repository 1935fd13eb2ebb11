"""Where a maze's walls stand, and where it ends, in its tiling's points."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.loops import Spot
    from ..grids.tilings.base import Point, Tiling
    from ..maze.model import Maze
    from .strokes import Pen

    Segment = tuple[Point, Point]


class Edge:
    """This one follows the sides of the outermost cells. A `rim.Rim` is a curve instead.

    narrowest  what is left of a corridor at the least, from middle to middle of its walls
    """

    is_smooth = False

    def __init__(self, maze: Maze, tiling: Tiling) -> None:
        self._maze = maze
        self._whole = maze.unpruned or maze  # With the cells that were filled in.
        self.tiling = tiling
        self.narrowest = float(max(tiling.extent))

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of one level."""
        grid, tiling = self._whole.grid, self.tiling
        if not self._maze.recipe.has_outline:
            return (0, 0) + tiling.extent
        sides = [divmod(side, 1 << grid.shift) for side in grid.loose_sides()]
        corners = [corner for cell, k in sides for corner in tiling.edge(grid.place(cell), k)]
        xs, ys = [x for x, _ in corners], [y for _, y in corners]
        return min(xs), min(ys), max(xs), max(ys)

    def walls(self, level: int) -> list[Segment]:
        """Each straight wall of a level once."""
        sides = [self.tiling.edge(place, k) for place, k in self._closed(level)]
        return sides + self._rails_on(level)

    def clipped(self, wall: Segment) -> Segment:
        """As much of a wall between two cells as lies inside."""
        return wall

    def joints(self, level: int) -> list[Point]:
        """Where walls meet a curve."""
        return []

    def curve(self, level: int, pen: Pen) -> str:
        """The wall that is not among the straight ones."""
        return ""

    def ground(self, pen: Pen) -> str:
        """All that lies within a curve."""
        return ""

    def pieces(self, level: int) -> list[Segment]:
        """The walls that have no cell beyond them, in short pieces, since a ring's is an arc."""
        grid, pieces = self._whole.grid, []
        for side in grid.loose_sides():
            cell, k = divmod(side, 1 << grid.shift)
            if grid.level(cell) == level and (cell, k) not in self._whole.openings:
                place = grid.place(cell)
                (a, b), door = self.tiling.edge(place, k), self.tiling.door(place, k)
                pieces += [(a, door), (door, b)]
        return pieces

    def way_out(self, cell: int, k: int) -> list[Point]:
        """From an opening's hub to the middle of its gap."""
        place = self._maze.grid.place(cell)
        return [self.tiling.hub(place, k), self.tiling.door(place, k)]

    def outwards(self, cell: int, k: int) -> Spot:
        """The direction on paper that leads out of an opening's gap."""
        return self.tiling.outwards(self._maze.grid.place(cell), k)

    def floor(self, level: int, place: int) -> list[list[Point]]:
        """The outlines of the pieces of a cell's floor."""
        edges = [self.tiling.edge(place, k) for k in self.tiling.numbers(place)]
        return [[edges[0][0]] + [edge[1] for edge in edges]]

    def rails(self, cell: int) -> list[list[Point]]:
        """The two sides of a bridge: from a corner of its cell, along its deck, to another."""
        tiling, place = self.tiling, self._maze.grid.place(cell)
        over = self._maze.bridges[cell][0]
        near, far = tiling.edge(place, over), tiling.edge(place, over + tiling.sides // 2)

        def along(a: Point, b: Point) -> Point:
            side = int(tiling.length(a, b))
            inset = max(side // 2 - tiling.lane, 0)
            across, down = [(b[axis] - a[axis]) * inset // side for axis in (0, 1)]
            return a[0] + across, a[1] + down

        return [[a, along(a, b), along(d, c), d] for (a, b), (c, d) in ((near, far), (far, near))]

    def _rails_on(self, level: int) -> list[Segment]:
        cells = [
            cell for cell in sorted(self._maze.bridges) if self._maze.grid.level(cell) == level
        ]
        rails = [rail for cell in cells for rail in self.rails(cell)]
        return [(a, b) for rail in rails for a, b in zip(rail, rail[1:]) if a != b]

    def _closed(self, level: int) -> list[tuple[int, int]]:
        """Each wall of a level once, as a place and the number of its side."""
        maze, tiling, gaps = self._maze, self.tiling, dict(self._maze.openings)
        twin, shift, places = maze.grid.twin, maze.grid.shift, maze.grid.places
        closed = []
        for cell, place in enumerate(places, level * len(places)):
            opened = maze.opened[cell]
            if gaps.get(cell, -1) >= 0:
                opened |= 1 << gaps[cell]
            if cell in maze.bridges:
                under = maze.bridges[cell][1]
                opened |= 1 << under | 1 << under + tiling.sides // 2
            for k in tiling.numbers(place):
                if not (opened >> k & 1 or 0 <= twin[cell << shift | k] < cell << shift):
                    closed.append((place, k))
        return closed
