"""Where a maze's lines lie, as path data in its tiling's units. The levels lie side by side."""

from __future__ import annotations

from math import sqrt

from ..grids.grid import numbers_in
from ..grids.tilings.square import wall_runs
from .strokes import Pen, chains, straightened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ..grids.tilings.base import Point
    from ..maze.model import Maze
    from .smooth.bent import Bent

_PAGE_SHAPE = 0.78  # Width over height of the room that a sheet has for a maze.


class Figure:
    """``boxes`` has the top left corner of each level, and ``gutter`` is the space between them.

    A smooth outline is drawn on a ``bent`` tiling, and ``tiling`` is then that one. The
    ``unpruned`` figure has the cells that were filled in too, and decides the rim and the bounds.
    """

    def __init__(self, maze: Maze, may_bend: bool = True) -> None:
        self.maze = maze
        self.grid = grid = maze.grid
        self.stencil = maze.recipe.true_outline() if may_bend else None
        self._unpruned = Figure(maze.unpruned, may_bend) if maze.unpruned else None
        self.bent: Bent | None = self._unpruned.bent if self._unpruned else None
        if may_bend and maze.recipe.is_smooth and not self.bent:
            from .smooth import bent

            self.bent = bent.Bent(maze, self.stencil)
        self.tiling = tiling = self.bent or grid.tiling
        left, top, right, bottom = self.unpruned._bounds()
        self.level_size = wide, high = right - left, bottom - top
        levels = grid.levels
        self.gutter = gutter = max(wide, high) // 9 + tiling.cell if levels > 1 else 0
        fits = [
            (max(n * (wide + gutter) / _PAGE_SHAPE, (levels + n - 1) // n * (high + gutter)), n)
            for n in range(1, levels + 1)
        ]
        columns = min(fits)[1]
        self.width = columns * (wide + gutter) - gutter
        self.height = (levels + columns - 1) // columns * (high + gutter)
        self.boxes = [
            (level % columns * (wide + gutter), level // columns * (high + gutter) + gutter)
            for level in range(levels)
        ]
        self._pens = [Pen(tiling, (x - left, y - top)) for x, y in self.boxes]
        self._gaps = dict(maze.openings)
        self._made: dict[str, str] = {}

    @property
    def unpruned(self) -> Figure:
        return self._unpruned or self

    def pen(self, cell: int) -> Pen:
        return self._pens[self.grid.level(cell)]

    def centre(self, cell: int) -> Point:
        return self.pen(cell).spot(self.tiling.centre(self.grid.place(cell)))

    def door(self, cell: int, k: int) -> Point:
        return self.pen(cell).spot(self.tiling.door(self.grid.place(cell), k))

    def wall(self, side: int) -> str:
        """What stood at a side before it was opened. Stairs had no wall."""
        cell, k = divmod(side, 1 << self.grid.shift)
        if self.grid.is_stairs(k):
            return ""
        return self.pen(cell).line(self.tiling.edge(self.grid.place(cell), k))

    def doorways(self) -> list[tuple[Point, Point]]:
        """The ends of the side at each door of a dungeon, in the tiling's points."""
        maze = self.maze
        return [self.tiling.edge(self.grid.place(a), maze.side_to(a, b)) for a, b in maze.doors]

    def outline(self, cell: int) -> str:
        place = self.grid.place(cell)
        edges = [self.tiling.edge(place, k) for k in self.tiling.numbers(place)]
        pen = self.pen(cell)
        if not self.bent:
            return pen.line([edges[0][0]] + [edge[1] for edge in edges]) + "Z"
        curves = [self.bent.rim_curve(a, b) or (a, a, b, b) for a, b in edges]
        return "".join([pen.curve(curve, at > 0) for at, curve in enumerate(curves)]) + "Z"

    def ground(self) -> str:
        """All that lies within a smooth rim, or else within the stencil's box."""
        if self.bent:
            return self._rims(False)
        return "".join(
            [f"M{a} {b}L{c} {b}L{c} {d}L{a} {d}Z" for a, b, c, d in self.stencil_boxes()]
        )

    def rim(self) -> str:
        """The wall around a smooth outline and its holes. It is not among the `walls`."""
        return self._rims(True)

    def stencil_boxes(self) -> list[tuple[int, int, int, int]]:
        """Where the stencil lies on each level: left, top, right and bottom."""
        corners = self._stencil_corners()
        return [pen.spot(corners[0]) + pen.spot(corners[1]) for pen in self._pens if corners]

    def walls(self, rounded: bool) -> str:
        name = f"walls{rounded}"
        if name not in self._made:
            if self.maze.recipe.is_classic and not rounded:
                self._made[name] = wall_runs(self.maze.opened, self.grid.width, self.grid.height)
            else:
                levels = [self.segments(level) for level in range(self.grid.levels)]
                self._made[name] = self._joined(levels, rounded)
        return self._made[name]

    def segments(self, level: int) -> list[tuple[Point, Point]]:
        """Each wall of a level once, in the tiling's points. A smooth rim is not among them."""
        grid, tiling = self.grid, self.tiling
        twin, shift = grid.twin, grid.shift
        segments = []
        for cell, place in enumerate(grid.places, level * len(grid.places)):
            opened = self.maze.opened[cell]
            if self._gaps.get(cell, -1) >= 0:
                opened |= 1 << self._gaps[cell]
            if cell in self.maze.bridges:
                under = self.maze.bridges[cell][1]
                opened |= 1 << under | 1 << under + tiling.sides // 2
                for rail in self.rails(cell):
                    segments += [(a, b) for a, b in zip(rail, rail[1:]) if a != b]
            for k in tiling.numbers(place):
                if not (opened >> k & 1 or 0 <= twin[cell << shift | k] < cell << shift):
                    edge = tiling.edge(place, k)
                    if not (self.bent and self.bent.rim_curve(*edge)):
                        segments.append(edge)
        return segments

    def route(self, rounded: bool) -> str:
        """The solution, from gap to gap. It breaks off at stairs, and under a bridge."""
        name = f"route{rounded}"
        if name not in self._made:
            self._made[name] = self.trail(self.maze.solution(), -1, -1, rounded)
        return self._made[name]

    def tunnels(self) -> str:
        """The stretches of the solution that lie under bridges."""
        cells = self.maze.solution()
        sides = [(a, self.maze.side_to(a, b), b) for a, b in zip(cells, cells[1:])]
        return "".join(
            [
                self.pen(a).line([self.tiling.centre(self.grid.place(cell)) for cell in (a, b)])
                for a, k, b in sides
                if not self.grid.is_stairs(k) and self._is_mouth(a, k)
            ]
        )

    def trail(self, cells: Sequence[int], before: int, after: int, rounded: bool) -> str:
        """The way through cells, from the door to one cell before to the door to one after."""
        maze, tiling, grid = self.maze, self.tiling, self.grid
        k_in = maze.side_to(cells[0], before) if before >= 0 else self._gaps.get(cells[0], -1)
        points: list[Point] = []
        lines = []
        for index, cell in enumerate(cells):
            place = grid.place(cell)
            following = cells[index + 1] if index + 1 < len(cells) else after
            if following >= 0:
                k_out = maze.side_to(cell, following)
            else:
                k_out = self._gaps.get(cell, -1) if cell != maze.start else -1
            if not (points and tiling.is_flat):
                points += self._spoke(place, k_in)
            twin = grid.twin[cell << grid.shift | k_out] if following >= 0 else -1
            k_in = twin & ((1 << grid.shift) - 1)
            breaks = index + 1 == len(cells) or grid.is_stairs(k_out) or self._is_mouth(cell, k_out)
            if breaks or not tiling.is_flat:
                points += reversed(self._spoke(place, k_out))
            else:
                points.append(tiling.centre(place))
                if self.bent and self.bent.is_askew(place, k_out, grid.place(following)):
                    points.append(tiling.door(place, k_out))
            if breaks:
                lines.append(self.pen(cell).line(straightened(points, tiling.period), rounded))
                points = []
        return "".join(lines)

    def paths(self, cells: Iterable[int] | None = None) -> str:
        """The middle lines of the corridors in some cells, or in all. None reaches a gap."""
        if cells is None:
            if "paths" not in self._made:
                self._made["paths"] = self.paths(range(self.grid.cells))
            return self._made["paths"]
        tiling = self.tiling
        levels: list[list[tuple[Point, Point]]] = [[] for _ in self._pens]
        for cell in cells:
            place = self.grid.place(cell)
            segments = levels[self.grid.level(cell)]
            hubs = {tiling.hub(place, self._gaps[cell])} if self._gaps.get(cell, -1) >= 0 else set()
            for k in numbers_in(self.maze.opened[cell]):
                spoke = self._spoke(place, k)
                hubs.add(spoke[-1])
                if spoke[0] != spoke[-1]:
                    segments.append((spoke[0], spoke[-1]))
            if not tiling.is_flat:
                ordered = sorted(hubs | {tiling.centre(place)} if len(hubs) == 1 else hubs)
                segments += [(a, b) for a, b in zip(ordered, ordered[1:]) if a[1]]
        return self._joined(levels, False)

    def mouths(self, beyond: int) -> str:
        """From inside each gap's cell to so far outside it."""
        lines = []
        for cell, k in self.maze.openings:
            if k >= 0:
                place = self.grid.place(cell)
                ax, ay = self.pen(cell).spot(self.tiling.hub(place, k))
                x, y = self.door(cell, k)
                share = beyond / sqrt((x - ax) * (x - ax) + (y - ay) * (y - ay))
                lines.append(f"M{ax} {ay}L{x + int((x - ax) * share)} {y + int((y - ay) * share)}")
        return "".join(lines)

    def rails(self, cell: int) -> list[list[Point]]:
        """The two sides of a bridge: from a corner of its cell, along its deck, to another."""
        tiling, place = self.tiling, self.grid.place(cell)
        over = self.maze.bridges[cell][0]
        near, far = tiling.edge(place, over), tiling.edge(place, over + tiling.sides // 2)

        def along(a: Point, b: Point) -> Point:
            side = int(tiling.length(a, b))
            inset = max(side // 2 - tiling.lane, 0)
            across, down = [(b[axis] - a[axis]) * inset // side for axis in (0, 1)]
            return a[0] + across, a[1] + down

        return [[a, along(a, b), along(d, c), d] for (a, b), (c, d) in ((near, far), (far, near))]

    def _rims(self, with_gaps: bool) -> str:
        name = f"rims{with_gaps}"
        if name not in self._made:
            lines = []
            for level, pen in enumerate(self._pens):
                gaps = [
                    self.tiling.edge(self.grid.place(cell), k)
                    for cell, k in self.maze.openings
                    if with_gaps and k >= 0 and self.grid.level(cell) == level
                ]
                gaps += [(b, a) for a, b in gaps]
                for rim in self.bent.rims if self.bent else []:
                    is_wall = [(curve[0], curve[3]) not in gaps for curve in rim]
                    lines += [
                        pen.curve(curve, at > 0 and is_wall[at - 1])
                        for at, curve in enumerate(rim)
                        if is_wall[at]
                    ]
            self._made[name] = "".join(lines)
        return self._made[name]

    def _stencil_corners(self) -> list[Point]:
        if not (self.bent and self.stencil):
            return [(0, 0), self.tiling.extent] if self.stencil else []
        left, top, right, bottom = self.stencil.box_on(self.grid.tiling)
        return [self.bent.fine((left, top)), self.bent.fine((right, bottom))]

    def _spoke(self, place: int, k: int) -> list[Point]:
        """From a door to its hub. With no side, or with stairs, there is only the centre."""
        if k >= 0 and not self.grid.is_stairs(k):
            return [self.tiling.door(place, k), self.tiling.hub(place, k)]
        return [self.tiling.centre(place)]

    def _is_mouth(self, cell: int, k: int) -> bool:
        """Whether an open side leads into a tunnel."""
        if not self.maze.bridges:
            return False
        twin = self.grid.twin[cell << self.grid.shift | k]
        other, back = divmod(twin, 1 << self.grid.shift)
        return self.tiling.door(self.grid.place(cell), k) != self.tiling.door(
            self.grid.place(other), back
        )

    def _joined(self, levels: list[list[tuple[Point, Point]]], rounded: bool) -> str:
        lines = []
        for level, pen in enumerate(self._pens):
            sharp = set(self.tiling.keys(self._sharp_points(level))) if rounded else None
            for chain in chains(levels[level], self.tiling):
                cuts = []
                if sharp:
                    keys = self.tiling.keys(chain)
                    cuts = [at for at in range(1, len(chain) - 1) if keys[at] in sharp]
                    if not cuts and chain[0] == chain[-1] and keys[0] in sharp:
                        cuts = [1]  # A whole loop would be rounded where it begins too.
                for begin, end in zip([0] + cuts, cuts + [len(chain)]):
                    lines.append(pen.line(chain[begin : end + 1], rounded))
        return "".join(lines)

    def _sharp_points(self, level: int) -> list[Point]:
        """Rounding there would bend a bridge's rail, or part a wall from a door or from rock."""
        maze, tiling = self.maze, self.tiling
        cells = [cell for cell in maze.bridges if self.grid.level(cell) == level]
        points = [point for cell in cells for rail in self.rails(cell) for point in rail[1:3]]
        points += [point for edge in self.doorways() for point in edge]
        return points + [
            tiling.edge(at, k)[0] for at in maze.rock_places() for k in tiling.numbers(at)
        ]

    def _bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of one level."""
        grid, tiling = self.grid, self.tiling
        if not self.maze.recipe.has_outline:
            return (0, 0) + tiling.extent
        if self.bent:
            corners = [point for rim in self.bent.rims for curve in rim for point in curve]
            corners += self._stencil_corners() if self.stencil and self.stencil.art else []
        else:
            sides = [divmod(side, 1 << grid.shift) for side in grid.loose_sides()]
            corners = [corner for cell, k in sides for corner in tiling.edge(grid.place(cell), k)]
        xs, ys = [x for x, _ in corners], [y for _, y in corners]
        return min(xs), min(ys), max(xs), max(ys)
