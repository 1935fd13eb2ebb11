"""Marks a maze's start and exits, each with its icon.

An icon stands outside its gap with an arrow. Where walls are in the way, both turn, move out or
shrink until they are clear. An opening with no gap has its icon in its cell.
Lengths are in the icons' units, unless they are said to be in points.
"""

from __future__ import annotations

from ..core.loops import distance
from .drawing import Path, mix
from .mark import Mark, poses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Part, Place
    from .figure import Figure
    from .icons import Icon
    from .mark import Box, Vector

_HALO = 140  # The width of the tint around an icon in a small cell.
_USUAL_ROOM = (1500, 1900)  # A little less than the maze gets on a sheet.
# A figure whose width over its height lies between these fills a sheet across, but not down.
_SQUAT = (0.85, 1.6)
_LEVEL_NAME = 18  # In points: how far the name of a level may reach above it.


class Marks:
    """The marks of one figure. ``size`` is in points to a unit, and the start's icon is first.

    ``thickness`` is that of the walls as a share of a cell, if the user chose it.
    ``zoom`` enlarges them beyond the usual size for the sheet.
    """

    def __init__(
        self, figure: Figure, size: float, icons: tuple[Icon, Icon], thickness: float, zoom: float
    ) -> None:
        self.figure = figure
        self.size = size * zoom
        self.icons = icons
        # For each opening with a gap: its icon, its cell, the gap's outer edge and the way out.
        self._gaps = []
        self._inside = []
        self._out = out = thickness * figure.tiling.cell / 2
        for cell, k in figure.maze.openings:
            icon = icons[0] if cell == figure.maze.start else icons[1]
            if k >= 0:
                (x, y), way = figure.gap(cell, k)
                self._gaps.append((icon, cell, (x + way[0] * out, y + way[1] * out), way))
            else:
                self._inside.append((icon, cell))
        self._walls = [] if figure.maze.recipe.is_classic else figure.outer_walls()
        self._kept = self._kept_room(size)
        self._at_scale: dict[float, list[Mark | None]] = {}

    def spans(self, axis: int) -> list[tuple[float, float, float]]:
        """What takes room across or down: a spot of the figure, and points before and after it."""
        edge = 8 * self.size
        far = (self.figure.width, self.figure.height)[axis]
        spans = [(0.0, edge, edge), (float(far), edge, edge)]
        for (_, _, gap, _), mark in zip(self._gaps, self._kept):
            if mark:
                low, high = mark.span(axis)
                spans.append((gap[axis], mark.gap[axis] - low, high - mark.gap[axis]))
        return spans

    def extent(self, scale: float, axis: int) -> tuple[float, float]:
        """Where the figure and its marks begin and end, in points from its top left corner."""
        spans = self.spans(axis)
        low = min([at * scale - before for at, before, _ in spans])
        return low, max([at * scale + after for at, _, after in spans])

    def placed(self, scale: float) -> list[Mark | None]:
        """The mark of each gap that has room for one."""
        if scale not in self._at_scale:
            extents = [self.extent(scale, axis) for axis in (0, 1)]
            self._at_scale[scale] = self._placed(scale, extents)
        return self._at_scale[scale]

    def in_cells(self, scale: float) -> list[Icon]:
        """The icons that stand in a cell or a doorway."""
        narrow = [gap[0] for gap, mark in zip(self._gaps, self.placed(scale)) if not mark]
        return narrow + [icon for icon, _ in self._inside]

    def covered(self, scale: float) -> list[Box]:
        """What `walls_near` does not tell of: the levels' names, or the whole of a classic maze."""
        if self._walls:
            return self._level_names(scale)
        edge = 8 * self.size + self._out * scale
        return [(-edge, -edge, self.figure.width * scale + edge, self.figure.height * scale + edge)]

    def paths(self, place: Place, in_lane: bool, wall: float) -> tuple[list[Path], list[Part]]:
        """What goes under the route, to tint the cells that need it, and what goes on top."""
        figure = self.figure
        x, y, scale = place
        tints, paths = [], []
        for (icon, cell, (a, b), way), mark in zip(self._gaps, self.placed(scale)):
            if mark:
                paths += mark.paths(x, y)
            else:  # A narrow inlet. The icon stands in the doorway, where no stairs are.
                gap, room = (a * scale, b * scale), self._room(cell, scale)
                tints += self._tints(icon, cell, place, in_lane, wall)
                a_pt, b_pt = x + gap[0] + way[0] * room / 2, y + gap[1] + way[1] * room / 2
                paths += icon.paths(a_pt, b_pt, self._size_within(icon, room), way[0] > 0.3)
        for icon, cell in self._inside:
            a, b = figure.centre(cell)
            tints += self._tints(icon, cell, place, in_lane, wall)
            size = self._size_within(icon, self._room(cell, scale))
            paths += icon.paths(x + a * scale, y + b * scale, size)
        return tints, paths

    def _kept_room(self, usual_size: float) -> list[Mark | None]:
        """The marks that room is kept for. They must be chosen before the scale that they decide.

        Large ones are those that suit a usual scale. Small ones stand straight ahead.
        """
        figure, size = self.figure, self.size
        if not self.icons[0].is_large:
            return [Mark(icon, (0, 0), way, size, (1, way, 0, 0)) for icon, _, _, way in self._gaps]
        long, short = max(figure.width, figure.height), min(figure.width, figure.height)
        zoom = min(_USUAL_ROOM[1] / long, _USUAL_ROOM[0] / short, 370 / figure.tiling.cell)
        return self._placed(usual_size * zoom, [])

    def _placed(self, scale: float, extents: list[tuple[float, float]]) -> list[Mark | None]:
        """For each gap, the best mark that is clear of walls and marks, and within the extents."""
        figure = self.figure
        is_squat = _SQUAT[0] < figure.width / figure.height < _SQUAT[1]
        names = self._level_names(scale) if self.icons[0].is_large else []
        marks: list[Mark | None] = []
        for icon, _, (a, b), way in self._gaps:
            x, y = gap = a * scale, b * scale
            walls = self.walls_near(gap, 700 * self.size, scale)
            taken = [box for mark in marks if mark for box in mark.boxes]
            inwards = (figure.width * scale / 2 - x, figure.height * scale / 2 - y)
            marks.append(None)
            for pose in poses(icon, way, inwards, is_squat):
                mark = Mark(icon, gap, way, self.size, pose)
                is_on_plate = all(
                    low - 0.01 < mark.span(axis)[0] and mark.span(axis)[1] < high + 0.01
                    for axis, (low, high) in enumerate(extents)
                )
                if is_on_plate and not mark.hides(names) and not mark.meets(walls, taken):
                    marks[-1] = mark
                    break
        return marks

    def _level_names(self, scale: float) -> list[Box]:
        """The strip above each of several levels, somewhere in which its name stands."""
        figure, wide = self.figure, self.figure.level_size[0]
        return [
            (left * scale, top * scale - _LEVEL_NAME, (left + wide) * scale, top * scale)
            for left, top in (figure.boxes if figure.grid.levels > 1 else [])
        ]

    def walls_near(self, gap: Vector, reach: float, scale: float) -> list[tuple[Vector, Vector]]:
        """All in points."""
        reach += self.figure.tiling.cell * scale
        return [
            ((ax * scale, ay * scale), (bx * scale, by * scale))
            for (ax, ay), (bx, by) in self._walls
            if abs(ax * scale - gap[0]) < reach and abs(ay * scale - gap[1]) < reach
        ]

    def _tints(self, icon: Icon, cell: int, place: Place, in_lane: bool, wall: float) -> list[Path]:
        """A large cell is tinted. A small one, lost among so many, is the middle of a target."""
        figure, scale = self.figure, place[2]
        a, b = figure.centre(cell)
        dot = f"M{a} {b}L{a} {b}"
        is_small = self._room(cell, scale) < _HALO / 2 * self.size
        if not is_small and not in_lane:
            return [Path("tint", figure.outline(cell), place, fill=icon.tint)]
        lane = 2 * figure.tiling.lane - wall
        tints = []
        for share, colour in ((1, icon.tint), (0.6, mix(icon.tint, icon.colour, 0.4))):
            width = share * _HALO * self.size / scale
            if is_small and in_lane:  # A disc would hide the corridors' walls.
                cells = range(figure.grid.cells)
                near = [c for c in cells if distance((a, b), figure.centre(c)) < width / 2]
                tints.append(Path("tint", figure.paths(near), place, colour, lane))
            elif is_small:
                tints.append(Path("tint", dot, place, colour, width))
        return tints + [Path("tint", dot, place, icon.tint, lane)]

    def _room(self, cell: int, scale: float) -> float:
        return self.figure.tiling.breadth(self.figure.grid.place(cell)) * scale

    def _size_within(self, icon: Icon, room: float) -> float:
        return min(icon.size_within(room), 1.5 * self.size)
