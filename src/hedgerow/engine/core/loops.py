"""Closed lines of points, which run with their inside on the right, where y points down.

Only sums, products and square roots are used, which are the same on every runtime.
"""

from __future__ import annotations

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    Spot = tuple[float, float]
    Loop = list[Spot]


def distance(a: Spot, b: Spot) -> float:
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))


def direction(a: Spot, b: Spot) -> Spot:
    """From a to b, with a length of 1."""
    length = distance(a, b) or 1
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def between(a: Spot, b: Spot, share: float) -> Spot:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def nearest_share(point: Spot, a: Spot, b: Spot) -> float:
    """How far along the line from a to b its nearest spot to a point is."""
    across, down = b[0] - a[0], b[1] - a[1]
    along = (point[0] - a[0]) * across + (point[1] - a[1]) * down
    return min(max(along / (across * across + down * down or 1), 0), 1)


def straightness(a: Spot, b: Spot, c: Spot) -> float:
    """The cosine of the turn at b, on the way from a to c."""
    (ax, ay), (bx, by) = direction(a, b), direction(b, c)
    return ax * bx + ay * by


def to_the_right(a: Spot, b: Spot, point: Spot) -> float:
    """How far a point lies to the right of the line from a to b, times the length of that."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def area(loop: Sequence[Spot]) -> float:
    """That of a hole is negative."""
    total = 0.0
    ax, ay = loop[-1]
    for x, y in loop:
        total += ax * y - x * ay
        ax, ay = x, y
    return total / 2


def bounds(loops: Sequence[Sequence[Spot]]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = [[point[axis] for loop in loops for point in loop] for axis in (0, 1)]
    return min(xs), min(ys), max(xs), max(ys)


def encloses(loop: Loop, point: Spot) -> bool:
    """Whether a point lies within a loop, whichever way that runs."""
    y = point[1]
    level = [(a, b) for a, b in zip(loop, loop[1:] + loop) if (a[1] > y) != (b[1] > y)]
    return len([a for a, b in level if (to_the_right(a, b, point) > 0) == (b[1] > y)]) % 2 == 1


def evenly(loop: Loop, spacing: float) -> Loop:
    """The same loop by points that lie this far apart along it."""
    points = []
    ahead = 0.0  # From the start of a stretch to the next point.
    x, y = loop[0]
    for to_x, to_y in loop[1:] + loop[:1]:
        length = sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
        while ahead < length:
            points.append((x + (to_x - x) * ahead / length, y + (to_y - y) * ahead / length))
            ahead += spacing
        ahead -= length
        x, y = to_x, to_y
    return points


def smoothed(loop: Loop, rounds: int, corners: Container[int] = ()) -> Loop:
    """In each round a point moves half way to the middle of its neighbours, unless it is a corner.

    ``corners`` has their numbers in the loop.
    """
    held = [(at, point) for at, point in enumerate(loop) if at in corners]
    for _ in range(rounds):
        loop = [
            ((a[0] + c[0]) / 4 + b[0] / 2, (a[1] + c[1]) / 4 + b[1] / 2)
            for a, b, c in zip(loop[-1:] + loop, loop, loop[1:] + loop)
        ]
        for at, point in held:
            loop[at] = point
    return loop


def thinned(loop: Loop, tolerance: float) -> Loop:
    """Few of the loop's points, from whose lines no other strays by more than the tolerance.

    This is the method of Douglas and Peucker: a stretch is halved at the point that strays most.
    """
    first = loop.index(min(loop))
    line = loop[first:] + loop[: first + 1]
    far = line.index(max(line))
    kept = [0, far]
    stretches = [(0, far), (far, len(loop))]
    while stretches:
        begin, end = stretches.pop()
        (x, y), (across, down) = line[begin], direction(line[begin], line[end])
        strays = [abs((b - y) * across - (a - x) * down) for a, b in line[begin:end]]
        if strays and max(strays) > tolerance:
            kept.append(begin + strays.index(max(strays)))
            stretches += [(begin, kept[-1]), (kept[-1], end)]
    return [line[at] for at in sorted(kept)]
