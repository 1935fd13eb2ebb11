"""A maze's rim, as its figure needs it. Places and sides are the maze's own."""

from __future__ import annotations

from math import sqrt

from ...core.loops import bounds, straightness, thinned
from ...grids.outlines.shapes import SHAPES
from ...grids.outlines.tracing import outline_of
from ...grids.tilings.fine import Fine
from ..edge import Edge
from .border import Border
from .coast import MARGIN, Coast
from .contour import contours_along, contours_of
from .floors import Floors
from .index import Index, rounded
from .region import CORE, rim_loops

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Loop, Spot
    from ...grids.outlines.stencil import Stencil
    from ...grids.outlines.tracing import Outline
    from ...grids.tilings.base import Point
    from ...maze.model import Maze
    from ..edge import Segment
    from ..strokes import Pen
    from .contour import Contour
    from .gap import Gap

_AT_A_GLANCE = 30  # In cells. The corners of a larger outline are sought on this scale.
_ROUND_A_BADGE = 0.72  # As a share of its cell's room.
_ROUND_A_RAIL = 0.25  # In cells, from where a bridge's rail ends.
_SHARP = 0.65  # The cosine of the least turn that is drawn as a corner.
_MOST_ROUNDED_OFF = 0.02  # In cells. It is less than half of the thinnest wall.


class Rim(Edge):
    """It is the same on every level, but for its gaps.

    It follows the outline that the recipe holds, or else the ``stencil``, or else the coast.
    Its ``tiling`` is the maze's own in finer units.
    """

    is_smooth = True

    def __init__(self, maze: Maze, stencil: Stencil | None) -> None:
        plain = maze.grid.tiling
        tiling = Fine(plain, MARGIN)
        super().__init__(maze, tiling)
        self.narrowest = 2 * (CORE - 2 * _MOST_ROUNDED_OFF) * tiling.cell
        self._coast = coast = Coast(plain, self._whole.grid.places)
        self._corners = set(
            tiling.keys([coast.ends(side)[0] for shore in coast.shores for side in shore])
        )
        loops: list[Loop] = []
        outline, whole, face = maze.recipe.rim, None, None
        if stencil and "picture" not in maze.recipe.options and not outline:
            outline = outline_of(stencil.drawn_round(self._whole.grid), plain)
        if stencil and stencil.kept:
            whole, face = stencil.whole, self._contours(outline_of(stencil.kept, plain))
        if outline and outline.loops:
            loops = [[tiling.spot(point) for point in loop] for loop in outline.loops]
            contours = self._contours(outline)
        else:
            contours = contours_along(coast, bool(maze.recipe.word))
        self._index = Index(rim_loops(coast, contours, self._discs(), face), tiling.cell)
        self._round_art = [
            [rounded(tiling.spot(point)) for point in thinned(loop, plain.cell / 10)]
            for loop in (outline_of(whole, plain).loops if whole else [])
        ]
        left, top, right, bottom = bounds(loops + self._index.loops + self._round_art)
        self._bounds = int(left), int(top), int(right) + 1, int(bottom) + 1
        self._joints: list[list[Point]] = []
        self._borders: list[Border] = []
        self._gaps: dict[int, Gap] = {}
        self._floors: dict[int, Floors] = {}
        self._walls = [self._walls_of(level) for level in range(maze.grid.levels)]

    def bounds(self) -> tuple[int, int, int, int]:
        return self._bounds

    def walls(self, level: int) -> list[Segment]:
        return self._walls[level]

    def joints(self, level: int) -> list[Point]:
        return self._joints[level]

    def _contours(self, outline: Outline) -> list[Contour]:
        tiling, zoom = self.tiling, self._coast.tiling.zoom
        loops = [[tiling.spot(point) for point in loop] for loop in outline.loops]
        size = min(max(self._maze.grid.tiling.extent) * zoom, _AT_A_GLANCE * tiling.cell)
        return contours_of(loops, outline.dot * zoom, size, self._maze.recipe.shape in SHAPES)

    def _walls_of(self, level: int) -> list[Segment]:
        """Every wall within the rim. It also finds the level's border, joints and gaps."""
        coast, grid, rails = self._coast, self._maze.grid, self._rails_on(level)
        walls, ends, joints = list(rails), [], []
        for place, k in self._closed(level):
            if coast.is_cell[coast.beyond(self._side(place, k))]:
                edge = self.tiling.edge(place, k)
                walls.append(self.clipped(edge))
                ends += [a for a, b in zip(edge, walls[-1]) if a is b]
                joints += [b for a, b in zip(edge, walls[-1]) if a is not b]
        ends += [end for rail in rails for end in rail]
        openings = [
            (cell, self._side(grid.place(cell), k))
            for cell, k in self._maze.openings
            if k >= 0 and grid.level(cell) == level
        ]
        ashore = [end for end, key in zip(ends, self.tiling.keys(ends)) if key in self._corners]
        border = Border(coast, self._index, [side for _, side in openings], ashore)
        self._borders.append(border)
        self._joints.append(joints + border.joints)
        self._gaps.update({cell: gap for (cell, _), gap in zip(openings, border.gaps)})
        return [(a, b) for a, b in walls + border.runs if a != b]

    def clipped(self, wall: Segment) -> Segment:
        """A wall between two cells, from its middle to each of its own ends, or else to the rim."""
        a, b = wall
        if not self._corners.intersection(self.tiling.keys([a, b])):
            return wall
        for share, loop, along, _ in self._index.crossings(*wall):
            if share > 0.5:
                return a, self._index.spot(loop, along)
            a = self._index.spot(loop, along)
        return a, b

    def way_out(self, cell: int, k: int) -> list[Point]:
        return self._gaps[cell].way

    def outwards(self, cell: int, k: int) -> Spot:
        return self._gaps[cell].outwards

    def curve(self, level: int, pen: Pen) -> str:
        return "".join([self._curve(line, pen) for line in self._borders[level].rim])

    def pieces(self, level: int) -> list[Segment]:
        """With the edge of the art round a body. None is longer than half a cell."""
        pieces = []
        for line in self._borders[level].rim + [loop + loop[:1] for loop in self._round_art]:
            for (ax, ay), (bx, by) in zip(line, line[1:]):
                count = 2 * (abs(bx - ax) + abs(by - ay)) // self.tiling.cell + 1
                ends = [
                    (ax + (bx - ax) * at // count, ay + (by - ay) * at // count)
                    for at in range(count + 1)
                ]
                pieces += list(zip(ends, ends[1:]))
        return pieces

    def ground(self, pen: Pen) -> str:
        loops = range(len(self._index.loops))
        return "".join([self._curve(self._index.stretch(one, 0, 0), pen) + "Z" for one in loops])

    def floor(self, level: int, place: int) -> list[list[Point]]:
        if level not in self._floors:
            self._floors[level] = Floors(self._coast, self._index, self._borders[level])
        return self._floors[level].of(self._coast.place(place))

    def _side(self, place: int, k: int) -> int:
        return self._coast.place(place) << self._coast.grid.shift | k

    def _discs(self) -> list[tuple[Spot, float]]:
        """The room that is needed beyond the core, by the badges in cells and by bridges."""
        maze, tiling = self._maze, self.tiling
        cells = maze.stairs + [cell for cell, k in maze.openings if k < 0]
        discs: list[tuple[Spot, float]] = [
            (tiling.centre(place), _ROUND_A_BADGE * tiling.breadth(place))
            for place in map(maze.grid.place, cells)
        ]
        places = [maze.grid.place(cell) for cell in maze.bridges]
        ends = [tiling.edge(place, k)[0] for place in places for k in tiling.numbers(place)]
        for a, b in maze.doors:
            ends += tiling.edge(maze.grid.place(a), maze.side_to(a, b))
        ashore = [end for end, key in zip(ends, tiling.keys(ends)) if key in self._corners]
        return discs + [(end, _ROUND_A_RAIL * tiling.cell) for end in ashore]

    def _curve(self, line: list[Point], pen: Pen) -> str:
        """Each gentle turn is rounded off, from so near that the curve keeps to the line."""
        reaches = [0.0]
        for a, b, c in zip(line, line[1:], line[2:] + line[1:2]):
            cosine = straightness(a, b, c)
            reach = 2 * _MOST_ROUNDED_OFF * self.tiling.cell / sqrt((1.0001 - cosine) / 2)
            reaches.append(reach if cosine > _SHARP else 0)
        return pen.rounded(line, reaches, 2 / 3)
