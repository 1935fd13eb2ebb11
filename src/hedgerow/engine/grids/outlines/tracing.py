"""The edge of a stencil as loops of points, which run with the inside on their right."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...core.loops import Loop, Spot
    from ..tilings.base import Tiling
    from .stencil import Stencil

_MOST_ROWS = 300


class Outline:
    """The edge of a stencil on a tiling, in that one's units. It is true to within a ``dot``."""

    def __init__(self, loops: list[Loop], dot: float) -> None:
        self.loops = loops
        self.dot = dot


def outline_of(stencil: Stencil, tiling: Tiling) -> Outline:
    left, top, right, _ = stencil.box_on(tiling)
    zoom = (right - left) / stencil.width
    step = max(stencil.height // max(_MOST_ROWS, 4 * tiling.height), 1)
    loops = [[(left + x * zoom, top + y * zoom) for x, y in loop] for loop in traced(stencil, step)]
    return Outline(loops, step * zoom)


def traced(stencil: Stencil, step: int) -> list[Loop]:
    """By every so many of its rows, in its dots."""
    rows = range(step // 2, stencil.height, step)
    return loops_through([(y + 0.5, stencil.spans(y)) for y in rows])


def loops_through(rows: Sequence[tuple[float, Sequence[int]]]) -> list[Loop]:
    """The loops through the ends of spans. Each row, from the top, has its y and those ends.

    Between two rows, the edge runs along wherever just one of them is inside. So the ends of both
    rows, taken from left to right, are joined in pairs. No pair lies within another's reach, and
    so no loop crosses itself or another.
    """
    points: list[Spot] = []
    is_left = bytearray()
    following: dict[int, int] = {}
    above: list[tuple[int, int, int]] = []
    for y, spans in list(rows) + [(0, ())]:
        below = []
        # At a sharp tip a span may be empty, and its two ends would be taken for each other.
        for at, x in enumerate([x for x in spans if spans.count(x) & 1]):
            below.append((x, 1 - at % 2, len(points)))
            points.append((x, y))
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
        loops += [_capped(loop)] if loop else []
    return loops


def _capped(loop: Loop) -> Loop:
    """Rows cut the top off a curve. It is put back, if a parabola ends before the next row."""
    points = []
    for a, b, c, d in zip(loop[-1:] + loop, loop, loop[1:] + loop, loop[2:] + loop):
        points.append(b)
        if b[1] == c[1] and a[1] == d[1]:
            narrow, wide = (c[0] - b[0]) * (c[0] - b[0]), (d[0] - a[0]) * (d[0] - a[0])
            if wide > 2 * narrow > 0:
                points.append(((b[0] + c[0]) / 2, b[1] + (b[1] - a[1]) * narrow / (wide - narrow)))
    return points
