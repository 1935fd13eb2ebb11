"""A theme's marks. Its icons are large, so each stands beside its gap, and the arrow curves.

Behind a straight arrow an icon would take twice the room from the maze. Lengths are in the units
of marks, unless they are said to be in points.
"""

from __future__ import annotations

from ...core.loops import distance
from ..drawing import Path
from ..marks import Marks, crosses, nearest
from .icons import Dot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..figure import Figure
    from ..icons import Icon
    from ..marks import Vector

    Box = tuple[float, float, float, float]  # Left, top, right and bottom, in points.
    # A share of the full size, the way from the maze, the side of the gap (1, -1, or 0 for
    # straight ahead), and how much further out the icon stands.
    Stance = tuple[float, Vector, int, int]

_CLEAR = 24  # From the gap to the arrow, and to the icon's line.
_BESIDE = 105  # From the gap's line to an icon that stands beside it.
_AHEAD = 100  # The length of a straight arrow.
_HEAD = 40
_SHAFT = 13
_SHARES = (1, 0.8, 0.62, 0.45, 0.3)
_LIFTS = (0, 45, 110, 220)
_USUAL_ROOM = (1500, 1900)  # A little less than the maze gets on a sheet.
# A figure whose width over its height lies between these fills a sheet across, but not down.
_SQUAT = (0.85, 1.6)
_LEVEL_NAME = 18  # In points: how far the name of a level may reach above it.


class Badge:
    """An icon and its arrow at a gap, which is in points. ``way`` leads out of the gap."""

    def __init__(self, icon: Icon, gap: Vector, way: Vector, size: float, stance: Stance) -> None:
        share, (across, down), side, lift = stance
        self.icon = icon
        self.gap = gap
        self.size = size * share
        self._is_bare = isinstance(icon, Dot)
        half, tall = (0, 0) if self._is_bare else (icon.half, icon.tall)
        deep, wide = abs(across) * half + abs(down) * tall, abs(down) * half + abs(across) * tall

        def at(out: float, aside: float) -> Vector:
            return across * out - down * aside * side, down * out + across * aside * side

        near = (way[0] * _CLEAR, way[1] * _CLEAR)
        if side:
            level = _CLEAR + lift + min(max(deep, 80), 100)
            self._middle = at(_CLEAR + lift + deep, _BESIDE + wide)
            bend = (way[0] * level * 0.75, way[1] * level * 0.75)
            curve = [near, bend, at(level, 20), at(level, _BESIDE - 14)]
        else:
            far = _CLEAR + _AHEAD + lift
            self._middle = at(far + (14 + deep if deep else 0), 0)
            curve = [near, (way[0] * far / 2, way[1] * far / 2), at(far * 0.7, 0), at(far, 0)]
        self._line = [_along(curve, step / 12) for step in range(13)]
        x, y = self.middle = self._in_points(self._middle)
        half_pt, tall_pt = half * self.size, tall * self.size
        self.boxes: list[Box] = [(x - half_pt, y - tall_pt, x + half_pt, y + tall_pt)]
        for step in range(2, 13, 2):
            (x, y), reach = self._in_points(self._line[step]), 14 * self.size
            self.boxes.append((x - reach, y - reach, x + reach, y + reach))

    def span(self, axis: int) -> tuple[float, float]:
        """Where it begins and ends, across or down."""
        edge = 8 * self.size
        low = min([box[axis] for box in self.boxes])
        return low - edge, max([box[axis + 2] for box in self.boxes]) + edge

    def meets(self, walls: list[tuple[Vector, Vector]], boxes: list[Box]) -> bool:
        """Whether it comes near any of these walls or boxes, or lies behind a wall."""
        edge = 12 * self.size
        left, top, right, bottom = self.boxes[0]
        own = [(left - edge, top - edge, right + edge, bottom + edge)] + self.boxes[1:]
        (left, right), (top, bottom) = self.span(0), self.span(1)
        whole = (left - edge, top - edge, right + edge, bottom + edge)
        # A long arrow could step over a wall between its boxes, so its whole line is followed.
        way = [self._in_points(point) for point in self._line] + [self.middle]
        for a, b in walls:
            if _cuts(a, b, whole) and (
                any(_cuts(a, b, box) for box in own)
                or any(crosses(way[at - 1], way[at], a, b) for at in range(1, len(way)))
            ):
                return True
        return any(_overlap(box, other) for box in own for other in boxes)

    def hides(self, boxes: list[Box]) -> bool:
        """Whether its picture lies on any of these. Its arrow may cross them."""
        return not self._is_bare and any(_overlap(self.boxes[0], box) for box in boxes)

    def paths(self, x: float, y: float) -> list[Path]:
        """With the figure's top left corner at (x, y). The icon looks towards its gap."""
        icon, is_bare = self.icon, self._is_bare
        line = list(reversed(self._line)) if icon.role == "start" else self._line
        tip, head = line[-1], _HEAD * (0.75 if is_bare else 1)
        shaft = [point for point in line if distance(point, tip) > 0.8 * head]
        dx, dy = [(tip[k] - shaft[-1][k]) * head / distance(tip, shaft[-1]) for k in (0, 1)]
        spread = 0.3 if is_bare else 0.55
        barbs = [(tip[0] - dx - dy * s, tip[1] - dy + dx * s) for s in (spread, -spread)]
        neck = (tip[0] - 0.75 * dx, tip[1] - 0.75 * dy)
        # Path data is in whole numbers, and a curve needs finer ones than the units.
        place = (x + self.gap[0], y + self.gap[1], self.size / 4)
        width = 4 * (4 if is_bare else _SHAFT)
        outline = _data([barbs[0], tip, barbs[1], neck]) + "Z"
        arrow = [
            Path(icon.role, _data(shaft + [neck]), place, icon.colour, width),
            Path(icon.role, outline, place, icon.colour, width / 2, icon.colour),
        ]
        if is_bare:
            return arrow
        a, b = self.middle
        return icon.paths(x + a, y + b, self.size, self._middle[0] > 30) + arrow

    def _in_points(self, point: Vector) -> Vector:
        return self.gap[0] + point[0] * self.size, self.gap[1] + point[1] * self.size


class Badges(Marks):
    """Room is kept for the stance that is best at a usual scale, since the scale depends on it.

    ``thickness`` is that of the walls as a share of a cell, if the user chose it.
    """

    def __init__(
        self, figure: Figure, size: float, icons: tuple[Icon, Icon], thickness: float
    ) -> None:
        super().__init__(figure, size, icons)
        self._thickness = thickness * figure.tiling.cell / 2
        long, short = max(figure.width, figure.height), min(figure.width, figure.height)
        scale = size * min(_USUAL_ROOM[1] / long, _USUAL_ROOM[0] / short, 370 / figure.tiling.cell)
        self._spans: list[list[tuple[float, float, float]]] = [[], []]
        for (_, _, door, way), badge in zip(self._gaps, self._placed(scale, [])):
            if not badge:
                continue
            for axis in (0, 1):
                low, high = [end - badge.gap[axis] for end in badge.span(axis)]
                self._spans[axis].append((door[axis] + way[axis] * self._thickness, -low, high))

    def _spans_of_marks(self, axis: int) -> list[tuple[float, float, float]]:
        return self._spans[axis]

    def _painted_marks(self, x: float, y: float, scale: float) -> list[list[Path]]:
        badges = self._placed(scale, [self.extent(scale, axis) for axis in (0, 1)])
        return [badge.paths(x, y) if badge else [] for badge in badges]

    def _placed(self, scale: float, extents: list[tuple[float, float]]) -> list[Badge | None]:
        """For each gap, the best badge that is clear of the others and within the extents."""
        figure = self.figure
        is_squat = _SQUAT[0] < figure.width / figure.height < _SQUAT[1]
        names = self._level_names(scale)
        badges: list[Badge | None] = []
        for icon, _, door, way in self._gaps:
            x, y = gap = (
                (door[0] + way[0] * self._thickness) * scale,
                (door[1] + way[1] * self._thickness) * scale,
            )
            walls = self._walls_near(gap, 700 * self.size, scale)
            taken = [box for badge in badges if badge for box in badge.boxes]
            inwards = (figure.width * scale / 2 - x, figure.height * scale / 2 - y)
            badges.append(None)
            for stance in _stances(way, inwards, isinstance(icon, Dot), is_squat):
                badge = Badge(icon, gap, way, self.size, stance)
                is_on_plate = all(
                    low - 0.01 < badge.span(axis)[0] and badge.span(axis)[1] < high + 0.01
                    for axis, (low, high) in enumerate(extents)
                )
                if is_on_plate and not badge.hides(names) and not badge.meets(walls, taken):
                    badges[-1] = badge
                    break
        return badges

    def _level_names(self, scale: float) -> list[Box]:
        """The strip above each of several levels, somewhere in which its name stands."""
        figure, wide = self.figure, self.figure.level_size[0]
        return [
            (left * scale, top * scale - _LEVEL_NAME, (left + wide) * scale, top * scale)
            for left, top in (figure.boxes if figure.grid.levels > 1 else [])
        ]


def _stances(way: Vector, inwards: Vector, is_bare: bool, is_squat: bool) -> list[Stance]:
    """Best first: large, near, square to the page, and on the side of the maze's middle.

    A picture beside a squat figure would make the maze smaller, so above or below is tried first.
    """
    x, y = way
    ways = [(1.0 if x > 0 else -1.0, 0.0), (0.0, 1.0 if y > 0 else -1.0)]
    if abs(y) > abs(x) - 0.01:
        ways.reverse()
    if min(abs(x), abs(y)) < 0.3:
        ways.pop()
    places = [(way, 0)] if is_bare else []
    for out in ways:
        side = 1 if out[0] * inwards[1] - out[1] * inwards[0] > -0.01 else -1
        places += [(out, 0)] if is_bare else [(out, side), (out, -side)]
    if not is_bare:
        places.append((way, 0))
    spots = [(out, side, lift) for lift in _LIFTS for out, side in places]
    if is_squat and not is_bare:
        upright = [(out, side) for out, side in places if side and not out[0]][:1]
        spots = [(out, side, lift) for out, side in upright for lift in _LIFTS] + spots
    return [(share, out, side, lift) for share in _SHARES for out, side, lift in spots]


def _along(curve: list[Vector], t: float) -> Vector:
    s = 1 - t
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = curve
    a, b, c, d = s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t
    return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy


def _data(points: list[Vector]) -> str:
    return "M" + "L".join([f"{nearest(4 * x)} {nearest(4 * y)}" for x, y in points])


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _cuts(a: Vector, b: Vector, box: Box) -> bool:
    """Whether a line meets a box: their bounds overlap, and it has corners on both its sides."""
    left, top, right, bottom = box
    (ax, ay), (bx, by) = a, b
    if (ax < left and bx < left) or (ax > right and bx > right):
        return False
    if (ay < top and by < top) or (ay > bottom and by > bottom):
        return False
    hands = [
        (bx - ax) * (y - ay) - (by - ay) * (x - ax) for x in (left, right) for y in (top, bottom)
    ]
    return min(hands) <= 0 <= max(hands)
