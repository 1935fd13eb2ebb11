"""Rings of cells around a round one. A point is an angle, clockwise from the top, and a radius.

A ring has twice the cells of the one inside it as soon as they would be half again as wide as they
are deep. So every cell but the middle one is from 0.75 to 1.5 times as wide as deep.
"""

from __future__ import annotations

from array import array
from math import cos, pi, sin, sqrt, tan

from ..compass import WAYS
from .base import Tiling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .base import Point

# The last two face outwards: OUT alone, unless the next ring has twice the cells.
# The middle cell has six sides, which all face outwards.
CLOCKWISE = 0
IN = 1
ANTICLOCKWISE = 2
OUT = 3

_DEPTH = 400
_FIRST = 6


class Cells(Tiling):
    """The circle that is ``width`` cells across. Its rings count from 0, the middle cell."""

    takes_outline = False
    is_round = True

    sides = 6
    step = (_DEPTH, _DEPTH)
    overhang = (-_DEPTH // 2, -_DEPTH // 2)
    cell = 300
    lane = 116
    bend = 160
    is_flat = False
    text_ruler = (100, 200, -50, -50)
    sample = (8, 8, 2)

    @classmethod
    def size_like(cls, width: int, height: int) -> tuple[int, int]:
        rings = int(sqrt(width * height / pi) + 0.5)
        return 2 * rings, 2 * rings

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.counts = [1, _FIRST]
        for ring in range(2, width // 2):
            count = self.counts[-1]
            # The ring's middle line is 2 pi (ring + 1/4) long, and 355 / 113 stands for pi.
            self.counts.append(2 * count if 355 * (4 * ring + 1) >= 339 * count else count)
        self.firsts = [0]
        self.rings = array("H")
        for ring, count in enumerate(self.counts):
            self.firsts.append(self.firsts[-1] + count)
            self.rings.extend(array("H", [ring] * count))
        self.places = self.firsts[-1]
        self.period = 2 * self.counts[-1]
        self.counts.append(self.counts[-1])

    def fill(self, twin: array[int]) -> None:
        for side in range(len(twin)):
            twin[side] = -1
        for place in range(1, self.places):
            index, ring = self.position(place)
            count = self.counts[ring]
            split = count // self.counts[ring - 1]
            inner = (self.firsts[ring - 1] + index // split) << 3
            inner += index if ring == 1 else OUT + index % split
            following = (self.firsts[ring] + (index + 1) % count) << 3
            for k, other in ((IN, inner), (CLOCKWISE, following + ANTICLOCKWISE)):
                twin[place << 3 | k] = other
                twin[other] = place << 3 | k

    def numbers(self, place: int) -> range:
        ring = self.rings[place]
        return range(OUT + self.counts[ring + 1] // self.counts[ring] if ring else _FIRST)

    def centre(self, place: int) -> Point:
        index, ring = self.position(place)
        angle = (2 * index + 1) * (self.period // 2 // self.counts[ring])
        return (angle, ring * _DEPTH + _DEPTH // 4) if ring else (0, 0)

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        index, ring = self.position(place)
        inner = ring * _DEPTH - _DEPTH // 4
        outer = inner + _DEPTH
        wide = self.period // self.counts[ring]
        left = index * wide
        if k >= OUT or not ring:
            wide = self.period // self.counts[ring + 1]
            left += (k - OUT if ring else k) * wide
            return (left, outer), (left + wide, outer)
        corners = ((left + wide, outer), (left + wide, inner), (left, inner), (left, outer))
        return corners[k], corners[k + 1]

    def hub(self, place: int, k: int) -> Point:
        return self.door(place, k)[0], self.centre(place)[1]

    def outwards(self, place: int, k: int) -> tuple[float, float]:
        angle = 2 * pi * (self.door(place, k)[0] - 1) / self.period
        x, y = sin(angle), -cos(angle)
        return ((-y, x), (-x, -y), (y, -x), (x, y))[self.heading(place, k)]

    def heading(self, place: int, k: int) -> int:
        return min(k, OUT) if place else OUT

    def breadth(self, place: int) -> int:
        return 320 if place else 540

    def position(self, place: int) -> Point:
        """The number of a cell in its ring, clockwise from the top, and the ring."""
        ring = self.rings[place]
        return place - self.firsts[ring], ring

    def place_at(self, x: int, y: int) -> int:
        return self.firsts[y] + x if y < self.width // 2 and x < self.counts[y] else -1

    def reach(self, place: int, way: Point) -> Point:
        index, ring = self.position(place)
        whole = 8 * self.counts[ring]
        apart = (8 * index - WAYS.index(way) * self.counts[ring]) % whole
        return -min(apart, whole - apart), 0

    def remoteness(self, place: int) -> int:
        return place

    def flat(self, x: float, y: float) -> tuple[float, float]:
        # Less half a cell of the last ring, which puts its first cell straight at the top.
        angle = 2 * pi * (x - 1) / self.period
        middle = self.extent[0] / 2
        return middle + y * sin(angle), middle - y * cos(angle)

    def length(self, a: tuple[float, float], b: tuple[float, float]) -> float:
        return max(abs(b[1] - a[1]) + abs(b[0] - a[0]) * 2 * pi * a[1] / self.period, 1)

    def curves(self, a: tuple[float, float], b: tuple[float, float]) -> list[list[float]]:
        """An arc, in pieces of at most 45 degrees, which stray by 5 millionths of the radius."""
        radius = a[1]
        if a[0] == b[0] or not radius or radius != b[1]:
            return []
        count = int(abs(b[0] - a[0]) * 7.999 / self.period) + 1
        step = (b[0] - a[0]) / count
        pull = 4 / 3 * tan(pi * step / self.period / 2)
        middle = self.extent[0] / 2
        curves = []
        x, y = self.flat(a[0], radius)
        for index in range(1, count + 1):
            start = [x - pull * (y - middle), y + pull * (x - middle)]
            x, y = self.flat(a[0] + index * step, radius)
            curves.append(start + [x + pull * (y - middle), y - pull * (x - middle), x, y])
        return curves
