"""The gap that an opening makes in the rim.

Its way leads out from centre to centre, so no side that it does not pass comes within half a cell.
The gap is where the way first comes near the rim, and takes only what lies within half a cell of
the way. So no wall ends in it, and the answer, which follows the way, touches nothing.
"""

from __future__ import annotations

from ...core.loops import between, direction, distance, nearest_share, to_the_right
from .index import rounded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot
    from ...grids.tilings.base import Point
    from .coast import Coast
    from .index import Index

# In cells.
_NEAR = 0.34  # Less than the core, so the way begins farther than this from the rim.
_HALF = 0.49
_WIDE_ENOUGH = 0.85
_ROOM = 1.2  # What a gap wants to have free, from the way onwards.
_STEP = 0.03  # In which the gap and its ends are sought.

_MOST_DETOUR = 2  # In places, for a good gap.


class Gap:
    """The gap of a way through these ``centres``, which comes ``near`` a spot of the rim.

    passed    the sides by which the way leaves one place for the next, from the opening's own
    way       from the cell's centre to the middle of the gap
    loop      the one that has the gap, which lies from ``begin`` to ``end`` along it
    outwards  the direction square to the gap
    merit     1 or more if it is wide, and opens neither into a hole nor into a narrow inlet
    """

    def __init__(
        self,
        index: Index,
        passed: list[int],
        centres: list[Point],
        near: Spot,
        spot: tuple[int, float],
    ) -> None:
        self.passed = passed
        self.loop, self.begin = spot
        self.end = self.begin
        self._index, self._legs = index, list(zip(centres, centres[1:]))
        self._widen()
        a, b = index.spot(self.loop, self.begin), index.spot(self.loop, self.end)
        (x, y), (across, down) = between(a, b, 0.5), direction(a, b)
        self.outwards = (down, -across)
        self.way = centres[:-1] + [rounded(near), rounded((x, y))]
        far = (x + down * (_ROOM - _NEAR) * index.cell, y - across * (_ROOM - _NEAR) * index.cell)
        met = index.crossings(near, (x, y)) + index.crossings((x, y), far)
        is_open = self.loop == 0 and all(self.has(loop, along) for _, loop, along, _ in met)
        # Seen from the way, a gap that lies aslant is narrower.
        width = abs(to_the_right(a, b, near)) / (distance(near, (x, y)) or 1)
        self.merit = width / index.cell / _WIDE_ENOUGH * (1 if is_open else 0.6)

    def has(self, loop: int, along: float) -> bool:
        count = len(self._index.loops[loop])
        return (
            loop == self.loop and 0 < (along - self.begin) % count < (self.end - self.begin) % count
        )

    def _widen(self) -> None:
        """At both ends by turns, for as long as it stays near the way and no wider than a cell."""
        index, loop, step = self._index, self.loop, _STEP * self._index.cell
        for _ in range(int(3 / _STEP)):
            before = (self.begin, self.end)
            begin, end = index.moved(loop, self.begin, -step), index.moved(loop, self.end, step)
            if self._may_open(begin, self.end):
                self.begin = begin
            if self._may_open(end, self.begin):
                self.end = end
            if before == (self.begin, self.end):
                return

    def _may_open(self, along: float, other_end: float) -> bool:
        spot, half = self._index.spot(self.loop, along), _HALF * self._index.cell
        return distance(spot, self._index.spot(self.loop, other_end)) < 2 * half and any(
            distance(spot, between(a, b, nearest_share(spot, a, b))) < half for a, b in self._legs
        )


def gap_at(coast: Coast, index: Index, first: int) -> Gap:
    """The nearest good gap for an opening's side, or else the best. Straight on comes first."""
    shift, centre = coast.grid.shift, coast.tiling.centre
    ahead = direction(centre(first >> shift), centre(coast.beyond(first)))
    ways, seen = [[first]], set()
    gaps: list[Gap] = []
    for way in ways:  # It grows meanwhile.
        place = coast.beyond(way[-1])
        if place in seen or (gaps and len(way) > len(gaps[0].passed) + _MOST_DETOUR):
            continue
        centres = [centre(side >> shift) for side in way] + [centre(place)]
        count = int(distance(centres[-2], centres[-1]) / (_STEP * index.cell))
        for near in [between(centres[-2], centres[-1], (at + 1) / count) for at in range(count)]:
            spot = index.nearest(near, _NEAR * index.cell)
            if spot:
                gaps.append(Gap(index, way, centres, near, spot))
                if gaps[-1].merit >= 1:
                    return gaps[-1]
                break
        else:
            seen.add(place)
            onward = []
            for side in coast.sides(place):
                if not coast.is_cell[coast.beyond(side)]:
                    across, down = direction(centre(place), centre(coast.beyond(side)))
                    onward.append((-across * ahead[0] - down * ahead[1], side))
            ways += [way + [side] for _, side in sorted(onward)]
    return gaps[min([(-gap.merit, at) for at, gap in enumerate(gaps)])[1]]
