"""The outline that a rim is to follow, as curves between true corners."""

from __future__ import annotations

from ...core.loops import (
    area,
    between,
    direction,
    distance,
    evenly,
    smoothed,
    straightness,
    to_the_right,
)
from .index import Index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Loop, Spot
    from .coast import Coast

_POINTS_ACROSS = 110
_LEAST_SPACING = 2.5  # In the outline's dots. Closer points would show the steps between those.
_GROWTH = 0.2
_GROWTH_OF_SIMPLE = 0.42  # Round a simple shape, whose straight edges would show any swelling.
_MOST_SWELLING = 0.3  # In cells,
_SWELLING = 4  # as is how far it reaches on either side.
_CORNER = 0.8  # The cosine of the least turn that makes a corner.


class Contour:
    """One loop of an outline. ``corners`` has the numbers of its ``points`` that stay sharp.

    The rim lies ``growth`` cells beyond it. A place has a cell if about its centre lies inside.
    """

    def __init__(self, points: Loop, corners: list[int], growth: float = _GROWTH) -> None:
        self.points = points
        self.corners = corners
        self.growth = growth


def contours_of(loops: list[Loop], dot: float, size: float, is_simple: bool) -> list[Contour]:
    """Of loops that are true to within a ``dot``. One that is too small to show is left out.

    ``size`` is that of the whole outline, or of what is seen of it at a glance.
    """
    contours = []
    for loop in loops:
        points = evenly(loop, max(size / _POINTS_ACROSS, _LEAST_SPACING * dot))
        if len(points) > 9:
            corners = _corners(points)
            for at in corners:
                points[at] = _tip(points, at)
            growth = _GROWTH_OF_SIMPLE if is_simple and area(points) > 0 else _GROWTH
            contours.append(Contour(smoothed(points, 1, corners), corners, growth))
    return contours


def contours_along(coast: Coast, has_corners: bool) -> list[Contour]:
    """With no outline to follow, the coast is smoothed. Two straight reaches may make a corner."""
    contours = []
    for shore in coast.shores:
        ends = [coast.ends(side)[0] for side in shore]
        points: Loop = []
        corners = []
        for at in range(len(ends)):
            a, b, c, d, e = [ends[(at + step) % len(ends)] for step in range(-2, 3)]
            is_straight = not (to_the_right(a, b, c) or to_the_right(c, d, e))
            if has_corners and is_straight and to_the_right(b, c, d):
                corners.append(len(points))
                points.append(c)
            points.append(between(c, d, 0.5))
        contours.append(Contour(smoothed(points, 3 if len(shore) > 12 else 1, corners), corners))
    return contours


def swollen(contours: list[Contour], centres: Loop, depth: float, cell: int) -> list[Contour]:
    """Each swells gently wherever a centre lies less than ``depth`` inside it, once it is grown.

    Otherwise the core would stand out there as a lump. One that is far outside still does.
    """
    index, most = Index([one.points for one in contours], cell), _MOST_SWELLING * cell
    heights = [[0.0] * len(one.points) for one in contours]
    for centre in centres:
        number, along = index.nearest(centre, most) or (-1, 0)
        if number >= 0:
            points, own, at = contours[number].points, heights[number], int(along)
            a, b = points[at % len(points)], points[(at + 1) % len(points)]
            length = distance(a, b) or cell
            inside = contours[number].growth * cell + to_the_right(a, b, centre) / length
            lack = min(depth - inside, most)
            reach = min(int(_SWELLING * cell / length), len(points) // 2) + 1
            for step in range(-reach, reach + 1):
                fall = 1 - step * step / (reach * reach)
                own[(at + step) % len(own)] = max(own[(at + step) % len(own)], lack * fall * fall)
    return [
        Contour(_raised(one.points, own), one.corners, one.growth)
        for one, own in zip(contours, heights)
    ]


def _raised(loop: Loop, heights: list[float]) -> Loop:
    ways = [direction(a, b) for a, b in zip(loop[-1:] + loop, loop[1:] + loop)]
    return [
        (x + down * by, y - across * by) for (x, y), (across, down), by in zip(loop, ways, heights)
    ]


def _corners(points: Loop) -> list[int]:
    """A corner turns as much between near points as between far ones. A curve turns by half."""
    count = len(points)
    line = points[-4:] + points + points[:4]
    near = [straightness(a, b, c) for a, b, c in zip(line[2:], points, line[6:])]
    return [
        at
        for at in range(count)
        if near[at] < _CORNER
        and 1 - near[at] > 0.6 * (1 - straightness(line[at], points[at], line[at + 8]))
        and min([(near[one % count], one % count) for one in range(at - 2, at + 3)])[1] == at
    ]


def _tip(points: Loop, at: int) -> Spot:
    """Where the two arms of a corner meet, since the points seldom hit that."""
    a, b, c, d = [points[(at + step) % len(points)] for step in (-3, -1, 1, 3)]
    before, after = to_the_right(c, d, a), to_the_right(c, d, b)
    tip = between(a, b, before / (before - after)) if before != after else points[at]
    return tip if distance(tip, points[at]) < distance(a, b) else points[at]
