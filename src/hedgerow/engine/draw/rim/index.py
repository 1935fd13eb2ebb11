"""Finds where a line meets the rim."""

from __future__ import annotations

from ...core.loops import between, distance, nearest_share, straightness, to_the_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from ...core.loops import Loop, Spot
    from ...grids.tilings.base import Point

    # How far along the line it lies, as a share. The number of the loop, and how far along that, in
    # its points. Whether the line leaves the region there.
    Crossing = tuple[float, int, float, bool]
    Item = TypeVar("Item", int, Spot)

# Each line is moved by this hair, so that it passes through no point of the rim, and ends on no
# piece of it. Lines that meet at a point then agree on which hand of the rim that is.
_ASIDE = (0.0013717, 0.0029311)
_CAPE = 0.97  # The cosine of the least turn.


class Index:
    """The pieces of the rim's ``loops``, by the squares of a lattice that they lie in."""

    def __init__(self, loops: list[Loop], cell: int) -> None:
        self.loops = loops
        self.cell = cell
        self._pieces = [
            (number, at) + a + b
            for number, loop in enumerate(loops)
            for at, (a, b) in enumerate(zip(loop, loop[1:] + loop))
        ]
        self._capes: dict[int, list[Spot]] = {}
        for loop in loops:
            for a, (x, y), c in zip(loop[-1:] + loop, loop, loop[1:] + loop):
                if to_the_right(a, (x, y), c) < 0 and straightness(a, (x, y), c) < _CAPE:
                    for square in self._squares_of(
                        x - cell / 4, y - cell / 4, x + cell / 4, y + cell / 4
                    ):
                        self._capes.setdefault(square, []).append((x, y))
        self._squares: dict[int, list[int]] = {}
        for index, piece in enumerate(self._pieces):
            for square in self._squares_of(piece[2], piece[3], piece[4], piece[5]):
                self._squares.setdefault(square, []).append(index)

    def crossings(self, a: Spot, b: Spot) -> list[Crossing]:
        """In order from a to b."""
        x, y, across, down = a[0] + _ASIDE[0], a[1] + _ASIDE[1], b[0] - a[0], b[1] - a[1]
        found = []
        for index in self._near(self._squares, x, y, x + across, y + down):
            number, at, px, py, qx, qy = self._pieces[index]
            p, q = across * (py - y) - down * (px - x), across * (qy - y) - down * (qx - x)
            if (p > 0) != (q > 0):
                share = ((px - x) * (qy - py) - (py - y) * (qx - px)) / (q - p)
                if 0 <= share < 1:
                    found.append((share, number, at + p / (p - q), q > 0))
        return sorted(found)

    def nearest(self, point: Spot, reach: float) -> tuple[int, float] | None:
        """The nearest spot of the rim, if one lies within reach: its loop, and how far along."""
        (x, y), best = point, None
        for index in self._near(self._squares, x - reach, y - reach, x + reach, y + reach):
            piece = self._pieces[index]
            share = nearest_share(point, piece[2:4], piece[4:])
            apart = distance(point, between(piece[2:4], piece[4:], share))
            if apart < reach:
                best, reach = (piece[0], piece[1] + share), apart
        return best

    def capes(self, a: Spot, b: Spot) -> list[Spot]:
        """The points in the squares of a line at which the rim turns well away from its inside."""
        return self._near(self._capes, a[0], a[1], b[0], b[1])

    def moved(self, loop: int, along: float, by: float) -> float:
        """A little way onwards or back, but not round a point."""
        points = self.loops[loop]
        at = int(along + len(points) + (1e-6 if by > 0 else -1e-6)) - len(points)
        length = distance(points[at % len(points)], points[(at + 1) % len(points)])
        return min(max(along + by / length, at), at + 1) % len(points)

    def spot(self, loop: int, along: float) -> Point:
        points = self.loops[loop]
        at, share = int(along), along - int(along)
        return rounded(between(points[at % len(points)], points[(at + 1) % len(points)], share))

    def stretch(self, loop: int, begin: float, end: float) -> list[Point]:
        """The rim from one spot onwards to another."""
        end += len(self.loops[loop]) if end <= begin else 0
        inner = [float(at) for at in range(int(begin) + 1, int(end) + 1)]
        points = [self.spot(loop, along) for along in [begin] + inner + [end]]
        return [b for a, b in zip([(0, 0)] + points, points) if a != b]

    def _near(
        self, table: dict[int, list[Item]], ax: float, ay: float, bx: float, by: float
    ) -> list[Item]:
        """What a table has in the squares of a box."""
        found: list[Item] = []
        for square in self._squares_of(ax, ay, bx, by):
            if square in table:
                found += table[square]
        return sorted(set(found)) if found else found

    def _squares_of(self, ax: float, ay: float, bx: float, by: float) -> list[int]:
        side = self.cell
        left, top, right, bottom = int(ax / side), int(ay / side), int(bx / side), int(by / side)
        if left == right or top == bottom:
            first, last = (top << 12) + left, (bottom << 12) + right
            first, last = (first, last) if first < last else (last, first)
            return list(range(first, last + 1, 1 if top == bottom else 1 << 12))
        columns = range(min(left, right), max(left, right) + 1)
        rows = range(min(top, bottom), max(top, bottom) + 1)
        return [(row << 12) + column for row in rows for column in columns]


def rounded(spot: Spot) -> Point:
    return int(spot[0] + 0.5), int(spot[1] + 0.5)
