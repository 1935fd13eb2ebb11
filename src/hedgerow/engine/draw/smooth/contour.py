"""A stencil's true edge, as points in a tiling's units, for the rim to be fitted to."""

from __future__ import annotations

from math import sqrt

from ...grids.outlines.tracing import evenly, traced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.stencil import Stencil
    from ...grids.tilings.base import Tiling

    Spot = tuple[float, float]

_ROWS_TO_A_PITCH = 12
_POINTS_TO_A_PITCH = 5
_LEAST_SPACING = 2.5  # In rows. Closer points would show the steps between the stencil's dots.
# A tip turns by more than this within about a pitch. It is a true corner if its arms are straight.
_TIP = 0.64  # Both are cosines.
_STRAIGHT = 0.94


class Contour:
    """Evenly spaced points, each with the direction in which the edge runs on, inside to the right.

    ``tips`` are the points where it turns most, each with whether it is a true corner.
    """

    def __init__(self, stencil: Stencil, tiling: Tiling, pitch: float) -> None:
        left, top, right, _ = stencil.box_on(tiling)
        zoom = (right - left) / stencil.width
        step = max(int(pitch / zoom / _ROWS_TO_A_PITCH), 1)
        spacing = max(pitch / _POINTS_TO_A_PITCH, _LEAST_SPACING * step * zoom)
        self._pitch = pitch
        self.points: list[Spot] = []
        self.ways: list[Spot] = []
        self.tips: list[tuple[int, bool]] = []
        self._squares: dict[int, list[int]] = {}
        for loop in traced(stencil, step):
            self._add(evenly([(left + x * zoom, top + y * zoom) for x, y in loop], spacing))

    def nearest(self, x: float, y: float, way: Spot, reach: float) -> int:
        """The nearest point where the edge runs this way, or -1. The reach is at most a pitch."""
        best, least = -1, reach * reach
        middle = self._square(x, y)
        for square in (-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097):
            for index in self._squares.get(middle + square, ()):
                a, b = self.points[index]
                apart = (a - x) * (a - x) + (b - y) * (b - y)
                if apart < least and dot(self.ways[index], way) > 0.2:
                    best, least = index, apart
        return best

    def _square(self, x: float, y: float) -> int:
        return int(y / self._pitch + 2) * 4096 + int(x / self._pitch + 2)

    def _add(self, loop: list[Spot]) -> None:
        count, first = len(loop), len(self.points)
        if count < 2 * _POINTS_TO_A_PITCH:
            return
        turns = [turn_at(loop, at, 3) for at in range(count)]
        for at, point in enumerate(loop):
            self._squares.setdefault(self._square(*point), []).append(first + at)
            self.points.append(point)
            self.ways.append(direction(loop[at - 1], loop[(at + 1) % count]))
            if turns[at] < _TIP and is_sharpest(turns, at, 3):
                arms = [turn_at(loop, (at + step) % count, 1) for step in (-2, 2)]
                self.tips.append((first + at, min(arms) > _STRAIGHT))


def direction(a: Spot, b: Spot) -> Spot:
    """From a to b, with a length of 1."""
    across, down = b[0] - a[0], b[1] - a[1]
    length = sqrt(across * across + down * down) or 1
    return across / length, down / length


def dot(a: Spot, b: Spot) -> float:
    return a[0] * b[0] + a[1] * b[1]


def turn_at(loop: list[Spot], at: int, arm: int) -> float:
    """The cosine of a loop's turn at a point, judged by the points so many before and after."""
    before, after = loop[(at - arm) % len(loop)], loop[(at + arm) % len(loop)]
    return dot(direction(before, loop[at]), direction(loop[at], after))


def is_sharpest(turns: list[float], at: int, within: int) -> bool:
    others = [(at + step) % len(turns) for step in range(-within, within + 1)]
    return min([(turns[other], other) for other in others])[1] == at
