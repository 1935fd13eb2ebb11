"""Marks a maze's start and exits, each with its icon.

An icon stands outside its gap, behind an arrow, so that it needs no word. Where walls are in the
way, the arrow leans, grows longer or shrinks until both are clear. An opening with no gap has its
icon in its cell. Lengths are in the icons' units, unless they are said to be in points.
"""

from __future__ import annotations

from math import cos, sin

from ..core.loops import to_the_right
from .drawing import Path, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Place
    from .figure import Figure
    from .icons import Icon

    Vector = tuple[float, float]
    Disc = tuple[float, float, float]  # Its centre and its radius, in points.

_ARROW_GAP = 22  # From the gap to the arrow.
_ARROW_LENGTH = 40
_ARROW_ROOM = 72  # From the gap to the icon.
_HALO = 140  # The width of the tint around an icon in a small cell.

# What is tried, best first: a share of the full size, and how much longer the arrow is.
_SIZES = ((1, 0), (0.8, 0), (0.8, 60), (0.65, 0), (0.65, 90), (0.5, 0), (0.5, 130), (0.5, 300))
_LEANS = (0, 0.45, -0.45, 0.85, -0.85, 1.15, -1.15)  # In radians.


class Mark:
    """An icon and its arrow, on a line that leaves a gap in some direction.

    ``gap`` is in points, and ``size`` is in points to a unit.
    """

    def __init__(self, icon: Icon, gap: Vector, way: Vector, size: float, longer: int = 0) -> None:
        self.icon = icon
        self.gap = gap
        self.way = way
        self.size = size
        self.longer = longer
        self.middle = self._at(_ARROW_ROOM + longer + abs(way[0]) * icon.half + abs(way[1]) * 50)

    def discs(self) -> list[Disc]:
        """They cover the icon, then the arrow."""
        tip, neck, tail = self._arrow()
        stem = [(far, 12) for far in range(min(tip, tail) + 4, max(tip, tail), 16)]
        arrow = [self._at(far) + (radius * self.size,) for far, radius in stem + [(neck, 23)]]
        return [self.middle + ((self.icon.half + 12) * self.size,)] + arrow

    def span(self, axis: int) -> tuple[float, float]:
        """Where the icon begins and ends, across or down."""
        half = (75, 54)[axis] * self.size
        return self.middle[axis] - half, self.middle[axis] + half

    def paths(self, x: float, y: float) -> list[Path]:
        """With the figure's top left corner at (x, y)."""
        icon, (across, down) = self.icon, self.way
        tip, neck, tail = self._arrow()
        half = [(tail, 7), (neck, 7), (neck, 19)]
        corners = [
            f"{nearest(across * along - down * aside)} {nearest(down * along + across * aside)}"
            for along, aside in half + [(tip, 0)] + [(a, -b) for a, b in reversed(half)]
        ]
        place = (x + self.gap[0], y + self.gap[1], self.size)
        arrow = Path(icon.role, "M" + "L".join(corners) + "Z", place, icon.colour, 3, icon.colour)
        return icon.paths(x + self.middle[0], y + self.middle[1], self.size, across > 0.3) + [arrow]

    def _arrow(self) -> tuple[int, int, int]:
        """How far from the gap its tip, its neck and its tail are. The start's points in."""
        near, far = _ARROW_GAP, _ARROW_GAP + _ARROW_LENGTH + self.longer
        return (near, near + 24, far) if self.icon.role == "start" else (far, far - 24, near)

    def _at(self, far: float) -> Vector:
        far *= self.size
        return self.gap[0] + self.way[0] * far, self.gap[1] + self.way[1] * far


class Marks:
    """The marks of one figure. ``size`` is in points to a unit, and the start's icon is first."""

    def __init__(self, figure: Figure, size: float, icons: tuple[Icon, Icon]) -> None:
        self.figure = figure
        self.size = size
        self.icons = icons
        # For each opening with a gap: its icon, its cell, the gap and the way out.
        self._gaps = []
        self._inside = []
        for cell, k in figure.maze.openings:
            icon = icons[0] if cell == figure.maze.start else icons[1]
            if k >= 0:
                self._gaps.append((icon, cell) + figure.gap(cell, k))
            else:
                self._inside.append((icon, cell))
        self._walls = [] if figure.maze.recipe.is_classic else figure.outer_walls()

    def spans(self, axis: int) -> list[tuple[float, float, float]]:
        """What takes room across or down: a spot of the figure, and points before and after it."""
        edge = 8 * self.size
        far = (self.figure.width, self.figure.height)[axis]
        return [(0.0, edge, edge), (float(far), edge, edge)] + self._spans_of_marks(axis)

    def extent(self, scale: float, axis: int) -> tuple[float, float]:
        """Where the figure and its marks begin and end, in points from its top left corner."""
        spans = self.spans(axis)
        low = min([at * scale - before for at, before, _ in spans])
        return low, max([at * scale + after for at, _, after in spans])

    def paths(self, place: Place, in_lane: bool, wall: float) -> tuple[list[Path], list[Path]]:
        """What goes under the route, to tint the cells that need it, and what goes on top."""
        figure = self.figure
        x, y, scale = place
        tints, paths = [], []
        for (icon, cell, (a, b), way), mark in zip(self._gaps, self._painted_marks(x, y, scale)):
            paths += mark
            if not mark:  # A narrow inlet. The icon stands in the doorway, where no stairs are.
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

    def _spans_of_marks(self, axis: int) -> list[tuple[float, float, float]]:
        spans: list[tuple[float, float, float]] = []
        for icon, _, gap, way in self._gaps:
            low, high = Mark(icon, (0, 0), way, self.size).span(axis)
            spans.append((gap[axis], -low, high))
        return spans

    def _painted_marks(self, x: float, y: float, scale: float) -> list[list[Path]]:
        """For each gap, the paths of its mark, or none if there is no room for one."""
        marks = []
        taken: list[Disc] = []
        for icon, _, (a, b), way in self._gaps:
            mark = self._clear_mark(icon, (a * scale, b * scale), way, taken, scale)
            taken += mark.discs() if mark else []
            marks.append(mark.paths(x, y) if mark else [])
        return marks

    def _walls_near(self, gap: Vector, reach: float, scale: float) -> list[tuple[Vector, Vector]]:
        """All in points."""
        reach += self.figure.tiling.cell * scale
        return [
            ((ax * scale, ay * scale), (bx * scale, by * scale))
            for (ax, ay), (bx, by) in self._walls
            if abs(ax * scale - gap[0]) < reach and abs(ay * scale - gap[1]) < reach
        ]

    def _clear_mark(
        self, icon: Icon, gap: Vector, way: Vector, taken: list[Disc], scale: float
    ) -> Mark | None:
        """The best mark for a gap that meets no wall and no taken disc, and stays on the plate."""
        walls = self._walls_near(gap, 400 * self.size, scale)
        near = taken + [(x, y, 0.0) for a, b in walls for x, y in (a, b)]
        near += [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, 0.0) for a, b in walls]
        extents = [self.extent(scale, axis) for axis in (0, 1)]
        for share, longer in _SIZES:
            for lean in _LEANS:
                c, s = cos(lean), sin(lean)
                leaning = (way[0] * c - way[1] * s, way[0] * s + way[1] * c)
                mark = Mark(icon, gap, leaning, self.size * share, longer)
                is_on_plate = all(
                    low - 0.01 < mark.span(axis)[0] and mark.span(axis)[1] < high + 0.01
                    for axis, (low, high) in enumerate(extents)
                )
                if (
                    is_on_plate
                    and not any(crosses(gap, mark.middle, a, b) for a, b in walls)
                    and not any(_meets(disc, near) for disc in mark.discs())
                ):
                    return mark
        return None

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
                near = [c for c in cells if _meets((a, b, width / 2), [figure.centre(c) + (0,)])]
                tints.append(Path("tint", figure.paths(near), place, colour, lane))
            elif is_small:
                tints.append(Path("tint", dot, place, colour, width))
        return tints + [Path("tint", dot, place, icon.tint, lane)]

    def _room(self, cell: int, scale: float) -> float:
        return self.figure.tiling.room(self.figure.grid.place(cell)) * scale

    def _size_within(self, icon: Icon, room: float) -> float:
        return min(icon.size_within(room), 1.5 * self.size)


def _meets(disc: Disc, others: list[Disc]) -> bool:
    x, y, radius = disc
    return any((a - x) * (a - x) + (b - y) * (b - y) < (radius + r) ** 2 for a, b, r in others)


def crosses(a: Vector, b: Vector, c: Vector, d: Vector) -> bool:
    """Whether the line from a to b crosses the one from c to d."""
    is_across = (to_the_right(a, b, c) > 0) != (to_the_right(a, b, d) > 0)
    return is_across and (to_the_right(c, d, a) > 0) != (to_the_right(c, d, b) > 0)


def nearest(number: float) -> int:
    """Rounds alike in CPython and MicroPython, and takes a half upwards despite a tiny error."""
    return int(number + 100_000.51) - 100_000
