"""The icon and the arrow at a gap, and the ways in which they may stand there.

A small icon stands behind a straight arrow. A large one would then take twice the room from the
maze, so it stands beside its gap, and the arrow curves. Lengths are in the icons' units, unless
they are said to be in points.
"""

from __future__ import annotations

from math import cos, sin

from ..core.loops import bounds, distance, to_the_right
from .drawing import Path, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Part
    from .icons import Icon

    Vector = tuple[float, float]
    Box = tuple[float, float, float, float]  # Left, top, right and bottom, in points.
    # A share of the full size, the way from the maze, the side of the gap (1, -1, or 0 for
    # straight ahead), and how much further out the icon stands.
    Pose = tuple[float, Vector, int, int]

_CLEAR = 22  # From the gap to the arrow, and to the icon's line.
_BESIDE = 105  # From the gap's line to an icon that stands beside it.
# What is tried for a large icon, best first.
_SHARES = (1, 0.8, 0.62, 0.45, 0.3)
_LIFTS = (0, 45, 110, 220)
# The same for a small one, whose arrow leans by so many radians.
_SIZES = ((1, 0), (0.8, 0), (0.8, 60), (0.65, 0), (0.65, 90), (0.5, 0), (0.5, 130), (0.5, 300))
_LEANS = (0, 0.45, -0.45, 0.85, -0.85, 1.15, -1.15)


class Mark:
    """An icon and its arrow at a gap, which is in points. ``way`` leads out of the gap."""

    def __init__(self, icon: Icon, gap: Vector, way: Vector, size: float, pose: Pose) -> None:
        share, (across, down), side, lift = pose
        self.icon = icon
        self.gap = gap
        self.way = way
        self.size = size * share
        half, tall = (icon.half, icon.tall) if icon.stands_outside else (0, 0)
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
            far = _CLEAR + icon.arrow.length + lift
            self._middle = at(far + (10 + deep if deep else 0), 0)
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
        high = max([box[axis + 2] for box in self.boxes])
        kept = self.icon.kept[axis] * self.size
        if kept:
            return self.middle[axis] - kept, self.middle[axis] + kept
        return low - edge, high + edge

    def meets(self, walls: list[tuple[Vector, Vector]], boxes: list[Box]) -> bool:
        """Whether it comes near any of these walls or boxes, or lies behind a wall."""
        edge = 12 * self.size
        left, top, right, bottom = self.boxes[0]
        own = [(left - edge, top - edge, right + edge, bottom + edge)] + self.boxes[1:]
        whole = bounds([[box[:2], box[2:]] for box in own + [self.gap + self.gap]])
        # A long arrow could step over a wall between its boxes, so its whole line is followed.
        way = [self._in_points(point) for point in self._line] + [self.middle]
        walls = about(walls, whole)
        for box in own:
            if any(cuts(a, b, box) for a, b in about(walls, box)):
                return True
        for (x, y), (u, v) in zip(way, way[1:]) if walls else ():
            near = about(walls, (min(x, u), min(y, v), max(x, u), max(y, v)))
            if any(crosses((x, y), (u, v), a, b) for a, b in near):
                return True
        return any(overlap(box, other) for box in own for other in boxes)

    def hides(self, boxes: list[Box]) -> bool:
        """Whether its picture lies on any of these. Its arrow may cross them."""
        return self.icon.stands_outside and any(overlap(self.boxes[0], box) for box in boxes)

    def paths(self, x: float, y: float) -> list[Part]:
        """With the figure's top left corner at (x, y). The icon looks towards its gap."""
        icon = self.icon
        line = list(reversed(self._line)) if icon.role == "start" else self._line
        tip, head = line[-1], icon.arrow.head
        shaft = [point for point in line if distance(point, tip) > 0.8 * head]
        dx, dy = [(tip[k] - shaft[-1][k]) * head / distance(tip, shaft[-1]) for k in (0, 1)]
        spread = icon.arrow.spread
        barbs = [(tip[0] - dx - dy * s, tip[1] - dy + dx * s) for s in (spread, -spread)]
        neck = (tip[0] - 0.75 * dx, tip[1] - 0.75 * dy)
        # Path data is in whole numbers, and a curve needs finer ones than the units.
        place = (x + self.gap[0], y + self.gap[1], self.size / 4)
        width = 4 * icon.arrow.shaft
        outline = _data([barbs[0], tip, barbs[1], neck]) + "Z"
        arrow: list[Part] = [
            Path(icon.role, _data(shaft + [neck]), place, icon.colour, width),
            Path(icon.role, outline, place, icon.colour, width / 2, icon.colour),
        ]
        if not icon.stands_outside:
            return arrow
        a, b = self.middle
        return list(icon.paths(x + a, y + b, self.size, self._middle[0] > 30)) + arrow

    def _in_points(self, point: Vector) -> Vector:
        return self.gap[0] + point[0] * self.size, self.gap[1] + point[1] * self.size


def poses(icon: Icon, way: Vector, inwards: Vector, is_squat: bool) -> list[Pose]:
    """Best first: large, near, square to the page, and on the side of the maze's middle.

    A picture beside a squat figure would make the maze smaller, so above or below is tried first.
    """
    (x, y), is_bare = way, not icon.stands_outside
    if not icon.is_large:
        leaning = [(x * cos(a) - y * sin(a), x * sin(a) + y * cos(a)) for a in _LEANS]
        return [(share, out, 0, lift) for share, lift in _SIZES for out in leaning]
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


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def crosses(a: Vector, b: Vector, c: Vector, d: Vector) -> bool:
    """Whether the line from a to b crosses the one from c to d."""
    is_across = (to_the_right(a, b, c) > 0) != (to_the_right(a, b, d) > 0)
    return is_across and (to_the_right(c, d, a) > 0) != (to_the_right(c, d, b) > 0)


def about(walls: list[tuple[Vector, Vector]], box: Box) -> list[tuple[Vector, Vector]]:
    """Those whose bounds meet a box. No other can meet anything within it."""
    left, top, right, bottom = box
    return [
        (a, b)
        for a, b in walls
        if (a[0] >= left or b[0] >= left)
        and (a[0] <= right or b[0] <= right)
        and (a[1] >= top or b[1] >= top)
        and (a[1] <= bottom or b[1] <= bottom)
    ]


def cuts(a: Vector, b: Vector, box: Box) -> bool:
    """Whether a line meets a box: their bounds overlap, and it has corners on both its sides."""
    left, top, right, bottom = box
    (ax, ay), (bx, by) = a, b
    if (ax < left and bx < left) or (ax > right and bx > right):
        return False
    if (ay < top and by < top) or (ay > bottom and by > bottom):
        return False
    hands = [to_the_right(a, b, (x, y)) for x in (left, right) for y in (top, bottom)]
    return min(hands) <= 0 <= max(hands)
