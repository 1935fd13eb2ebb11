"""The edge of a stencil as loops of points, which run with the inside on their right."""

from __future__ import annotations

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .stencil import Stencil

    Spot = tuple[float, float]


def traced(stencil: Stencil, step: int) -> list[list[Spot]]:
    """The loops through the ends of the spans of every so many rows.

    Between two rows, the edge runs along wherever just one of them is inside. So the ends of both
    rows, taken from left to right, are joined in pairs.
    """
    points: list[Spot] = []
    is_left = bytearray()
    following: dict[int, int] = {}
    above: list[tuple[int, int, int]] = []
    for y in list(range(step // 2, stencil.height, step)) + [-1]:
        below = []
        spans = stencil.spans(y) if y >= 0 else []
        # At a sharp tip a span may be empty, and its two ends would be taken for each other.
        for at, x in enumerate([x for x in spans if spans.count(x) & 1]):
            below.append((x, 1 - at % 2, len(points)))
            points.append((x, y + 0.5))
            is_left.append(1 - at % 2)
        lower = len(points) - len(below)
        ends = [end for _, _, end in sorted(above + below)]
        for at in range(0, len(ends), 2):
            a, b = ends[at], ends[at + 1]
            # The edge goes up through a left end, and down through a right one.
            is_leaving = bool(is_left[a]) == (a >= lower)
            following[a if is_leaving else b] = b if is_leaving else a
        above = below
    loops = []
    for end in range(len(points)):
        loop = []
        while end in following:
            loop.append(points[end])
            end = following.pop(end)
        loops += [loop] if loop else []
    return loops


def evenly(loop: list[Spot], spacing: float) -> list[Spot]:
    """The same loop by points that lie this far apart along it."""
    points = []
    ahead = 0.0  # From the start of a stretch to the next point.
    for at, (x, y) in enumerate(loop):
        to_x, to_y = loop[(at + 1) % len(loop)]
        length = sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
        while ahead < length:
            points.append((x + (to_x - x) * ahead / length, y + (to_y - y) * ahead / length))
            ahead += spacing
        ahead -= length
    return points
