"""Joins segments into long strokes, and writes them as path data."""

from __future__ import annotations

from ..core.loops import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..core.loops import Spot
    from ..grids.tilings.base import Point, Tiling

_AS_A_CIRCLE = 0.58  # With its controls so far towards a right angle, a curve is nearly a circle's.


def chains(segments: list[tuple[Point, Point]], tiling: Tiling) -> list[list[Point]]:
    """Join segments end to end into few lines, which hold each segment once.

    A line goes straight on wherever it can, and turns a corner where only two segments meet.
    """
    joints = _Joints(segments, tiling)
    lines = []
    for index, (a, b) in enumerate(segments):
        if joints.take(index):
            line = [a, b]
            joints.extend(line, 2 * index + 1)
            line.reverse()
            joints.extend(line, 2 * index)
            lines.append(line)
    return lines


class _Joints:
    """Knows which segments meet at each point. Segment n has the ends 2n and 2n + 1."""

    def __init__(self, segments: list[tuple[Point, Point]], tiling: Tiling) -> None:
        self._segments = segments
        self._is_taken = bytearray(len(segments))
        self._points = tiling.keys([point for segment in segments for point in segment])
        self._ends_at: dict[int, list[int]] = {}
        for end, point in enumerate(self._points):
            self._ends_at.setdefault(point, []).append(end)

    def take(self, segment: int) -> bool:
        """Mark a segment as part of a line. Returns False if it was so already."""
        was_free = not self._is_taken[segment]
        self._is_taken[segment] = 1
        return was_free

    def extend(self, line: list[Point], end: int) -> None:
        """Carry a line on as far as it goes. It stops at this end of a segment now."""
        x, y = line[-1]
        dx, dy = x - line[-2][0], y - line[-2][1]
        while True:
            meeting = self._ends_at[self._points[end]]
            for onward in meeting:
                if not self._is_taken[onward >> 1]:
                    segment = self._segments[onward >> 1]
                    near, far = segment[onward & 1], segment[1 - (onward & 1)]
                    next_dx, next_dy = far[0] - near[0], far[1] - near[1]
                    is_straight = next_dx * dy == next_dy * dx
                    if is_straight or len(meeting) == 2:
                        break
            else:
                return
            self._is_taken[onward >> 1] = 1
            # Steps are added up, so that a ring's wall runs on across the period without a leap.
            x, y, dx, dy, end = x + next_dx, y + next_dy, next_dx, next_dy, onward ^ 1
            if is_straight:
                line.pop()
            line.append((x, y))


def straightened(points: list[Point], period: int) -> list[Point]:
    """Return the same line with a point at each bend only, and with no leap across the period."""
    line = points[:1]
    x, y = points[0]
    dx = dy = 0
    for to_x, to_y in points:
        next_dx, next_dy = (to_x - x + period // 2) % period - period // 2, to_y - y
        if next_dx or next_dy:
            is_straight_on = next_dx * dy == next_dy * dx and next_dx * dx + next_dy * dy > 0
            if is_straight_on:
                line.pop()
            x, y, dx, dy = x + next_dx, y + next_dy, next_dx, next_dy
            line.append((x, y))
    return line


class Pen:
    """Writes lines of a tiling's points as path data, moved by ``offset`` on the paper."""

    def __init__(self, tiling: Tiling, offset: Point) -> None:
        self.tiling = tiling
        self.offset = offset

    def spot(self, point: Spot) -> Point:
        x, y = self.tiling.flat(point[0], point[1])
        return _whole(x) + self.offset[0], _whole(y) + self.offset[1]

    def line(self, points: Sequence[Point], rounded: bool = False) -> str:
        if len(points) == 1:
            points = [points[0], points[0]]
        if rounded and len(points) > 2:
            return self.rounded(points, [self.tiling.bend] * len(points), _AS_A_CIRCLE)
        if self.tiling.is_flat:
            dx, dy = self.offset
            return "M" + "L".join([f"{x + dx} {y + dy}" for x, y in points])
        steps = [self._to(a, b) for a, b in zip(points, points[1:])]
        return "M" + self._text(points[0]) + "".join(steps)

    def rounded(self, line: Sequence[Spot], reaches: list[float], pull: float) -> str:
        """Each corner becomes a curve that begins and ends so far from it, or half way to the next.

        A curve's controls lie a share ``pull`` of the way from its ends to the corner.
        """
        if line[0] == line[-1]:  # A loop starts afresh between two corners, to round both.
            middle = between(line[0], line[1], 0.5)
            line = [middle] + list(line[1:]) + [middle]
        at = line[0]
        steps = ["M" + self._text(at)]
        for index in range(1, len(line) - 1):
            corner = line[index]
            before = self._near(corner, line[index - 1], reaches[index])
            after = self._near(corner, line[index + 1], reaches[index])
            if self.spot(at) != self.spot(before):
                steps.append(self._to(at, before))
            if reaches[index]:
                curve = (between(before, corner, pull), between(after, corner, pull), after)
                steps.append("C" + " ".join([self._text(point) for point in curve]))
            at = after
        return "".join(steps) + self._to(at, line[-1])

    def _near(self, corner: Spot, other: Spot, reach: float) -> Spot:
        return between(corner, other, min(0.5, reach / self.tiling.length(corner, other)))

    def _to(self, a: Spot, b: Spot) -> str:
        curves = self.tiling.curves(a, b)
        if not curves:
            return "L" + self._text(b)
        return "".join(
            [
                "C" + " ".join([str(_whole(n) + self.offset[i & 1]) for i, n in enumerate(curve)])
                for curve in curves
            ]
        )

    def _text(self, point: Spot) -> str:
        x, y = self.spot(point)
        return f"{x} {y}"


def _whole(number: float) -> int:
    """Rounds off the mark, since a sine that should be 0.5 may fall on either side of it."""
    return int(number + 1000.500001) - 1000
