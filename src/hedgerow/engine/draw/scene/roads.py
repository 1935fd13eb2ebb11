"""Where a scene's roads lie.

A road goes through each cell from door to door, straight or by an arc. On the hexagons, the middles
of roads that do not join then lie 0.86 of a pitch apart or more. To hide the hexagons, all is bent
by a wave across and a wave down. Their slopes are at most `_SLOPE`, so no distance shrinks by more
than that share, and the roads stay apart whatever the maze is. Nothing is tried and repaired.
"""

from __future__ import annotations

from math import sqrt

from ...core.loops import between, direction, distance
from ...core.rng import Random
from ...grids.grid import numbers_in
from ...grids.tilings.fine import Fine
from ..drawing import nearest
from ..figure import Figure
from .distances import to_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ...core.loops import Spot
    from ...grids.tilings.base import Point
    from ...maze.model import Maze

    Disc = tuple[float, float, float]  # Its centre and its radius.

# In pitches.
WIDTH = 0.58  # Of a road, with its edges.
_WITH_LABELS = 0.8  # A label may be wider than its road.
_WAVELENGTH = 7.0
_VERGE = 0.1  # The least ground between a road and a clearing.
_TIP = 0.12  # How far a dead end goes on beyond its cell's centre, if no road lies ahead.

_SLOPE = 0.15
_AS_AN_ARC = 0.62  # With its controls so far from the doors to the centre, a bend is a circle's.


class Roads(Figure):
    """A figure with no walls. Each cell has a piece of road for every two of its doors.

    pitch       in the figure's units
    road_width  the same
    clearings   the hero's, the goal's, then the landmarks', each as large as the roads leave it
    """

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.tiling = tiling = Fine(maze.grid.tiling, 0)
        self.pitch = pitch = tiling.step[0]
        self.road_width = WIDTH * pitch
        # From a road's middle to where the free ground begins.
        self._berth = (_WITH_LABELS if maze.labels else WIDTH) * pitch / 2
        random = Random(f"scene/{maze.recipe.sheet}")
        self._phases = random.below(1000) / 1000, random.below(1000) / 1000
        self._margin = int(0.15 * pitch + 0.012 * min(tiling.extent))
        self.level_size = (tiling.extent[0] + 2 * self._margin, tiling.extent[1] + 2 * self._margin)
        self.width, self.height = self.level_size
        self._hubs = [self.bent(tiling.centre(place)) for place in self.grid.places]
        centres = [self.bent(tiling.spot(one[:2])) for one in maze.clearings]
        # For each cell, where its road meets the next: by its sides, then towards a clearing.
        self._doors = [self._doors_of(cell) for cell in range(self.grid.cells)]
        # The same in the order of the sides, which a dict does not keep on every runtime.
        self._door_lists = [[doors[k] for k in sorted(doors)] for doors in self._doors]
        self._lanes = {maze.start: 0, maze.end: 1}  # The clearings that these cells lead into.
        self._near: dict[int, list[Spot]] = {}
        for cell in range(self.grid.cells):
            self._note([self.centre(cell)] + self._door_lists[cell])
        self._note([tip for tip, _ in self.tips()])
        self.clearings = [
            self._fitted(centre, one[2] * tiling.zoom)
            for centre, one in zip(centres, maze.clearings)
        ]
        for cell in self._lanes:
            self._note([between(self._hubs[cell], self._end(cell, False), n / 4) for n in range(4)])

    def bent(self, point: Spot) -> Spot:
        """Where a point of the tiling lies in the figure."""
        length = _WAVELENGTH * self.pitch
        x = point[0] + _SLOPE * length * _wave(point[1] / length + self._phases[0])
        y = point[1] + _SLOPE * length * _wave(x / length + self._phases[1])
        return x + self._margin, y + self._margin

    def room_at(self, x: float, y: float, most: float) -> float:
        """The radius of the largest space round a point, up to ``most``. It may be negative.

        The roads are known by points half a pitch apart, and between two a road comes nearer.
        """
        best = to_points(self._near, self.pitch, x, y, most + self._berth + 0.1 * self.pitch)
        apart = sqrt(max(best - 0.03 * self.pitch * self.pitch, 0))
        inside = min(x, y, self.width - x, self.height - y) - self._margin / 2
        return min(apart - self._berth, most, inside)

    def centre(self, cell: int) -> Point:
        """The middle of its piece of road."""
        (x, y), doors = self._hubs[cell], self._door_lists[cell]
        if len(doors) == 2:
            x, y = between((x, y), between(doors[0], doors[1], 0.5), 1 - 0.75 * _AS_AN_ARC)
        return nearest(x), nearest(y)

    def unreached(self) -> list[Spot]:
        """The centres of the places that have no cell. Most spaces lie round these."""
        places = set(self.grid.places)
        tiling = self.tiling
        return [self.bent(tiling.centre(at)) for at in range(tiling.places) if at not in places]

    def tips(self) -> list[tuple[Spot, Spot]]:
        """Where the road of each dead end stops, and its direction there."""
        cells = [cell for cell, doors in enumerate(self._doors) if len(doors) == 1]
        ends = [(cell, self._end(cell, False)) for cell in cells if cell not in self._lanes]
        return [(end, direction(self._door_lists[cell][0], end)) for cell, end in ends]

    def beads(self, count: int, cells: Iterable[int]) -> list[tuple[float, float, float, float]]:
        """Points along the roads, so many to a cell, each with the road's direction.

        The middle of a fork has none, and neither has a dead end's tip.
        """
        beads = []
        shares = [(at + 0.5) / count for at in range(count)]
        for cell in cells:
            doors, (x, y) = self._door_lists[cell], self._hubs[cell]
            if len(doors) == 2:
                ways = [(doors[0], doors[1], shares)]
            else:  # Only the half of each straight way across that begins at a door.
                halves = [share for share in shares if share < 0.4]
                ways = [((a, b), (2 * x - a, 2 * y - b), halves) for a, b in doors]
            for (ax, ay), (bx, by), some in ways:
                # This parabola lies within a hundredth of a pitch of the arc.
                for t in some:
                    dx, dy = (1 - t) * (x - ax) + t * (bx - x), (1 - t) * (y - ay) + t * (by - y)
                    length = sqrt(dx * dx + dy * dy)
                    spot = ax + t * (x - ax + dx), ay + t * (y - ay + dy)
                    beads.append((spot[0], spot[1], dx / length, dy / length))
        return beads

    def outline(self, cell: int) -> str:
        """A cell's floor is painted along its middle lines."""
        return self.paths([cell])

    def deck(self, cell: int) -> str:
        return self.paths([cell])

    def wall(self, side: int) -> str:
        return ""

    def outer_walls(self) -> list[tuple[Point, Point]]:
        return []

    def paths(self, cells: Iterable[int] | None = None) -> str:
        """The middle lines of the roads in some cells, or in all. Tunnels are not among them."""
        if cells is None:
            if "paths" not in self._made:
                self._made["paths"] = self.paths(range(self.grid.cells))
            return self._made["paths"]
        pieces = []
        for cell in cells:
            sides = sorted(self._doors[cell])
            pairs = [(a, b) for a in sides for b in sides if a < b] or [(sides[0], -1)]
            pieces += [self._piece(cell, a, b, True) for a, b in pairs]
        return "".join(pieces)

    def underpasses(self) -> str:
        """The middle lines of all the roads that pass under bridges."""
        return "".join([self._underpass(cell) for cell in sorted(self.maze.bridges)])

    def trail(self, cells: Sequence[int], before: int, after: int, rounded: bool) -> str:
        ends = [before] + list(cells) + [after]
        pieces, last = [], None
        for previous, cell, following in zip(ends, ends[1:], ends[2:]):
            a, b = [
                self.maze.side_to(cell, one) if one >= 0 else -1 for one in (previous, following)
            ]
            door = self._doors[cell].get(a)
            pieces.append(self._piece(cell, a, b, not last or door != last, is_trail=True))
            last = self._doors[cell].get(b)
        return "".join(pieces)

    def _piece(self, cell: int, a: int, b: int, is_first: bool, is_trail: bool = False) -> str:
        """From side to side. With -1 it ends: in its clearing, at its tip or in its middle."""
        hub, doors = self._hubs[cell], self._doors[cell]
        rest = self._end(cell, is_trail) if min(a, b) < 0 else hub
        if a < 0 and b < 0:
            return f"M{_text(rest)}L{_text(rest)}"
        first, last = doors.get(a, rest), doors.get(b, rest)
        curve = [between(first, hub, _AS_AN_ARC), between(last, hub, _AS_AN_ARC), last]
        return (f"M{_text(first)}" if is_first else "") + "C" + " ".join(map(_text, curve))

    def _end(self, cell: int, is_trail: bool) -> Spot:
        hub = self._hubs[cell]
        if cell in self._lanes:
            x, y, radius = self.clearings[self._lanes[cell]]
            middle = x, y
            return between(
                middle, hub, (0.97 if is_trail else 0.6) * radius / distance(middle, hub)
            )
        if is_trail:
            return self.centre(cell)
        ahead = (min(self._doors[cell]) + 3) % 6
        if self.grid.across(cell, 1 << ahead):
            return hub
        across, down = direction(self._door_lists[cell][0], hub)
        return hub[0] + across * _TIP * self.pitch, hub[1] + down * _TIP * self.pitch

    def _underpass(self, cell: int) -> str:
        hub, k = self._hubs[cell], self.maze.bridges[cell][1]
        first, last = [between(hub, self._beside(cell, side), 0.5) for side in (k, k + 3)]
        return f"M{_text(first)}C{_text(hub)} {_text(hub)} {_text(last)}"

    def _doors_of(self, cell: int) -> dict[int, Spot]:
        sides = numbers_in(self.maze.opened[cell])
        return {k: between(self._hubs[cell], self._beside(cell, k), 0.5) for k in sides}

    def _beside(self, cell: int, k: int) -> Spot:
        """The centre of the place beyond a side, which may be a bridge that the road goes under."""
        place = self.grid.place(cell)
        return self.bent(between(self.tiling.centre(place), self.tiling.door(place, k), 2))

    def _fitted(self, centre: Spot, radius: float) -> Disc:
        """The waves may bring a road nearer to a clearing, or the clearing nearer to the edge."""
        edge = radius + self._margin
        x, y = [max(min(at, far - edge), edge) for at, far in zip(centre, self.level_size)]
        return x, y, self.room_at(x, y, radius + _VERGE * self.pitch) - _VERGE * self.pitch / 2

    def _note(self, points: list[Spot]) -> None:
        """Points of the roads, from which `room_at` keeps its distance."""
        for point in points:
            self._near.setdefault(self._square(point[0], point[1]), []).append(point)

    def _square(self, x: float, y: float) -> int:
        return (int(y / self.pitch) << 12) + int(x / self.pitch)


def _wave(turns: float) -> float:
    """Like a sine, with a slope of 1 at the most, but the same on every runtime."""
    share = (turns + 8) % 1
    return share * (1 - 2 * share) if share < 0.5 else (share - 1) * (2 * share - 1)


def _text(point: Spot) -> str:
    return f"{nearest(point[0])} {nearest(point[1])}"
