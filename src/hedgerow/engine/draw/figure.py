"""Where a maze's lines lie, as path data in its tiling's units. The levels lie side by side."""

from __future__ import annotations

from ..core.loops import direction
from ..grids.grid import numbers_in
from ..grids.tilings.square import wall_runs
from .edge import Edge
from .strokes import Pen, chains, straightened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ..core.loops import Spot
    from ..grids.outlines.stencil import Stencil
    from ..grids.tilings.base import Point, Tiling
    from ..maze.model import Maze
    from ..maze.recipe import Recipe

_PAGE_SHAPE = 0.78  # Width over height of the room that a sheet has for a maze.


def _stencil_of(recipe: Recipe, artwork: Stencil | None) -> Stencil | None:
    if recipe.has_outline and recipe.shape:
        return recipe.genre.outline(recipe.shape, is_for_drawing=True)
    return artwork if recipe.word or recipe.is_smooth else None


class Figure:
    """``boxes`` has the top left corner of each level, and ``gutter`` is the space between them.

    The ``edge`` of a smooth outline is a rim, and ``tiling`` then has the rim's finer units.

    ``artwork`` is what a recipe cannot hold: the user's picture, or the letters of its word as in
    `outlines.lettering`. The ``stencil`` is that or the shape, and has the art.
    ``cells`` is a tiling to draw in place of the maze's own.
    """

    def __init__(
        self,
        maze: Maze,
        artwork: Stencil | None = None,
        is_stepped: bool = False,
        cells: Tiling | None = None,
    ) -> None:
        self.maze = maze
        self.grid = grid = maze.grid
        self.stencil = None if is_stepped else _stencil_of(maze.recipe, artwork)
        self.edge = Edge(maze, cells or grid.tiling)
        if maze.recipe.is_smooth and not is_stepped:
            from .rim.rim import Rim

            self.edge = Rim(maze, self.stencil)
        self.tiling = tiling = self.edge.tiling
        left, top, right, bottom = self.edge.bounds()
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
        self._outer_walls: list[tuple[Point, Point]] = []

    def pen(self, cell: int) -> Pen:
        return self._pens[self.grid.level(cell)]

    def centre(self, cell: int) -> Point:
        return self.pen(cell).spot(self.tiling.centre(self.grid.place(cell)))

    def gap(self, cell: int, k: int) -> tuple[Point, Spot]:
        """The middle of an opening's gap, and the direction that leads out of it."""
        return self.pen(cell).spot(self.edge.way_out(cell, k)[-1]), self.edge.outwards(cell, k)

    def wall(self, side: int) -> str:
        """What stood at a side before it was opened. Stairs had no wall."""
        cell, k = divmod(side, 1 << self.grid.shift)
        if self.grid.is_stairs(k):
            return ""
        edge = self.tiling.edge(self.grid.place(cell), k)
        return self.pen(cell).line(self.edge.clipped(edge))

    def doorways(self) -> list[tuple[Point, Point]]:
        """The ends of the side at each door of a dungeon, in the tiling's points."""
        maze = self.maze
        return [self.tiling.edge(self.grid.place(a), maze.side_to(a, b)) for a, b in maze.doors]

    def outline(self, cell: int) -> str:
        """Of a cell's floor."""
        return self._floor(self.grid.level(cell), self.grid.place(cell))

    def deck(self, cell: int) -> str:
        """The outline of what is walked on in a bridge's cell."""
        one, other = self.edge.rails(cell)
        return self.pen(cell).line(one + other) + "Z"

    def floors(self, places: Iterable[int]) -> str:
        """Of places on the first level, whose cells may have been filled in."""
        return "".join([self._floor(0, place) for place in places])

    def ground(self) -> str:
        """All that lies within the rim."""
        if "ground" not in self._made:
            self._made["ground"] = "".join([self.edge.ground(pen) for pen in self._pens])
        return self._made["ground"]

    def rim_wall(self) -> str:
        """The wall around a smooth outline and its holes. It is not among the `walls`."""
        if "rim" not in self._made:
            self._made["rim"] = "".join(
                [self.edge.curve(at, pen) for at, pen in enumerate(self._pens)]
            )
        return self._made["rim"]

    def outer_walls(self) -> list[tuple[Point, Point]]:
        """Those that have no cell beyond them, in short pieces, on paper."""
        if not self._outer_walls:
            self._outer_walls = [
                (pen.spot(a), pen.spot(b))
                for level, pen in enumerate(self._pens)
                for a, b in self.edge.pieces(level)
            ]
        return self._outer_walls

    def stencil_boxes(self) -> list[tuple[int, int, int, int]]:
        """Where the stencil lies on each level: left, top, right and bottom."""
        if not self.stencil:
            return []
        left, top, right, bottom = self.stencil.box_on(self.grid.tiling)
        first, last = self.tiling.spot((left, top)), self.tiling.spot((right, bottom))
        return [pen.spot(first) + pen.spot(last) for pen in self._pens]

    def walls(self, rounded: bool) -> str:
        name = f"walls{rounded}"
        if name not in self._made:
            if self.maze.recipe.is_classic and not rounded:
                self._made[name] = wall_runs(self.maze.opened, self.grid.width, self.grid.height)
            else:
                levels = [self.edge.walls(level) for level in range(self.grid.levels)]
                self._made[name] = self._joined(levels, rounded)
        return self._made[name]

    def route(self, rounded: bool) -> str:
        """The solution from gap to gap, or a user's route. It breaks off at stairs and tunnels."""
        name = f"route{rounded}"
        if name not in self._made:
            rounded = rounded and not self.maze.trail  # That would cut its turns back short.
            self._made[name] = self.trail(self.maze.shown_route(), -1, -1, rounded)
        return self._made[name]

    def tunnels(self) -> str:
        """The stretches of the solution that lie under bridges."""
        cells = self.maze.shown_route()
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
                points += self._spoke(cell, k_in)
            twin = grid.twin[cell << grid.shift | k_out] if following >= 0 else -1
            k_in = twin & ((1 << grid.shift) - 1)
            breaks = index + 1 == len(cells) or grid.is_stairs(k_out) or self._is_mouth(cell, k_out)
            if breaks or not tiling.is_flat:
                points += reversed(self._spoke(cell, k_out))
            else:
                points.append(tiling.centre(place))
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
                spoke = self._spoke(cell, k)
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
                way = [self.pen(cell).spot(point) for point in self.edge.way_out(cell, k)]
                (x, y), (across, down) = way[-1], direction(way[-2], way[-1])
                way[-1] = (x + int(across * beyond), y + int(down * beyond))
                lines.append("M" + "L".join([f"{x} {y}" for x, y in way]))
        return "".join(lines)

    def _floor(self, level: int, place: int) -> str:
        outlines = self.edge.floor(level, place)
        return "".join([self._pens[level].line(outline) + "Z" for outline in outlines])

    def _spoke(self, cell: int, k: int) -> list[Point]:
        """From a door or a gap to its hub. With no side, or stairs, there is only the centre."""
        place = self.grid.place(cell)
        if k < 0 or self.grid.is_stairs(k):
            return [self.tiling.centre(place)]
        if self._gaps.get(cell) == k:
            return list(reversed(self.edge.way_out(cell, k)))
        return [self.tiling.door(place, k), self.tiling.hub(place, k)]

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
        """Rounding there would bend a rail, or part a wall from a door, rock or the rim."""
        maze, tiling = self.maze, self.tiling
        cells = [cell for cell in maze.bridges if self.grid.level(cell) == level]
        points = [point for cell in cells for rail in self.edge.rails(cell) for point in rail[1:3]]
        points += self.edge.joints(level)
        points += [point for edge in self.doorways() for point in edge]
        return points + [
            tiling.edge(at, k)[0] for at in maze.rock_places() for k in tiling.numbers(at)
        ]
