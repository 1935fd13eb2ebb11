"""A tiling whose cells near the rim are bent, and whose rim is a curve."""

from __future__ import annotations

from math import sqrt

from ...grids.grid import Grid
from ...grids.tilings.base import Tiling
from .contour import Contour, direction
from .fitting import fit_rims, follow, smooth_rims
from .mesh import Mesh
from .widths import keep_widths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.stencil import Stencil
    from ...grids.tilings.base import Point
    from ...maze.model import Maze
    from .contour import Spot

    Curve = tuple[Point, Point, Point, Point]  # A cubic: its start, two controls and its end.

_FINENESS = 200  # A pitch has at least so many units, since path data is in whole numbers.
_MARGIN = 4  # In pitches. It keeps every point positive.
_PULL = 0.35  # How far a control lies from its end, as a share of the side.
_MOST_INWARDS = 0.06  # In cells. A control lies no farther inside its side, or it would narrow one.


class Bent(Tiling):
    """It has the places of a maze's own tiling, in units that are ``zoom`` times as fine.

    ``rims`` has each rim as the curves of its sides, in order.
    """

    def __init__(self, maze: Maze, stencil: Stencil | None) -> None:
        self._plain = plain = maze.grid.tiling
        mesh, tips = _bent_mesh(maze, stencil)
        self.zoom = zoom = int(_FINENESS / mesh.pitch + 0.999)
        self._margin = margin = int(_MARGIN * mesh.pitch * zoom)
        self.sides = plain.sides
        self.cell, self.lane, self.bend = plain.cell * zoom, plain.lane * zoom, plain.bend * zoom
        self.step = (plain.step[0] * zoom, plain.step[1] * zoom)
        across, down = plain.overhang
        self.overhang = (across * zoom + 2 * margin, down * zoom + 2 * margin)
        super().__init__(plain.width, plain.height)

        points = [self.fine(spot) for spot in zip(mesh.xs, mesh.ys)]
        self._corners = {}
        self._centres = {}
        for cell in mesh.cells:
            place = mesh.floor.places[cell]
            self._corners[place] = [points[corner] for corner in mesh.corners[cell]]
            self._centres[place] = self.fine(mesh.centre(cell))
        self._niches = {mesh.floor.places[cell] for cell in mesh.cells if mesh.is_niche(cell)}
        self.rims = []
        self._curves: dict[int, Curve] = {}
        for rim in mesh.rims:
            is_sharp = [tips.get(corner, False) for corner in rim]
            self.rims.append(self._spline([points[corner] for corner in rim], is_sharp))
            self._curves.update({self._key(curve[0], curve[3]): curve for curve in self.rims[-1]})

    def fine(self, spot: Spot) -> Point:
        """Where a point of the unbent tiling lies in this one's units."""
        shift = self._margin + 0.5
        return int(spot[0] * self.zoom + shift), int(spot[1] * self.zoom + shift)

    def centre(self, place: int) -> Point:
        return self._centres.get(place) or self.fine(self._plain.centre(place))

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        if place not in self._corners:
            a, b = self._plain.edge(place, k)
            return self.fine(a), self.fine(b)
        corners = self._corners[place]
        return corners[k], corners[(k + 1) % self.sides]

    def outwards(self, place: int, k: int) -> Spot:
        """Square to the side, and on the same hand of it as before it was bent."""
        across, down = direction(*self._plain.edge(place, k))
        x, y = self._plain.outwards(place, k)
        hand = 1 if x * down - y * across > 0 else -1
        across, down = direction(*self.edge(place, k))
        return hand * down, -hand * across

    def room(self, place: int) -> int:
        return self._plain.room(place) * self.zoom

    def is_askew(self, place: int, k: int, other: int) -> bool:
        """Whether the straight way between two cells misses the middle of their door by much."""
        if place not in self._corners or place in self._niches or other in self._niches:
            return False
        (x, y), (door_x, door_y) = self.centre(place), self.door(place, k)
        across, down = direction((x, y), self.centre(other))
        return abs((door_y - y) * across - (door_x - x) * down) > self.cell / 10

    def rim_curve(self, a: Point, b: Point) -> Curve | None:
        """The curve from one corner to the next, if that side is on the rim."""
        curve = self._curves.get(self._key(a, b))
        if curve and (curve[3], curve[0]) == (a, b):
            return a, curve[2], curve[1], b
        return curve if curve and (curve[0], curve[3]) == (a, b) else None

    def _key(self, a: Point, b: Point) -> int:
        """A side is looked up by its middle, as one number."""
        return (a[0] + b[0]) * (2 * self.extent[1] + 1) + a[1] + b[1]

    def _spline(self, points: list[Point], is_sharp: list[bool]) -> list[Curve]:
        """At each point it runs midway between the two sides that meet, unless that is sharp."""
        count = len(points)
        ways = [direction(a, b) for a, b in zip(points, points[1:] + points)]
        curves = []
        for at, a in enumerate(points):
            after = (at + 1) % count
            b, way = points[after], ways[at]
            length = sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2)
            controls = []
            for end, other, sign in ((at, ways[at - 1], 1), (after, ways[after], -1)):
                across, down = way if is_sharp[end] else direction((-other[0], -other[1]), way)
                inwards = sign * (way[0] * down - way[1] * across)
                pull = sign * min(_PULL * length, _MOST_INWARDS * self.cell / max(inwards, 0.01))
                x, y = points[end]
                controls.append((int(x + across * pull + 0.5), int(y + down * pull + 0.5)))
            curves.append((a, controls[0], controls[1], b))
        return curves


def _bent_mesh(maze: Maze, stencil: Stencil | None) -> tuple[Mesh, dict[int, bool]]:
    """The mesh of one level, and the corners at the rim's tips, each with whether it is sharp."""
    tiling = maze.grid.tiling
    inside = bytearray(tiling.places)
    for place in maze.grid.places:
        inside[place] = 1
    floor = Grid(tiling).within(inside)  # Bridges and stairs have changed the maze's own grid.
    mesh = Mesh(floor)
    tips = fit_rims(mesh, Contour(stencil, tiling, mesh.pitch)) if stencil else smooth_rims(mesh)
    follow(mesh)
    gaps = {cell % floor.cells << floor.shift | k for cell, k in maze.openings if k >= 0}
    keep_widths(mesh, gaps, set(tips), {cell % floor.cells for cell in maze.bridges})
    return mesh, tips
