"""Where a maze's cells end, and what the rim must leave inside it and outside it."""

from __future__ import annotations

from ...core.loops import to_the_right
from ...grids.grid import Grid
from ...grids.tilings.fine import Fine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...core.loops import Loop
    from ...grids.tilings.base import Point, Tiling

# So many columns and rows of empty places lie round the maze's own. An even number keeps each
# triangle's way up, and each row of hexagons in its place.
MARGIN = 4
_SHALLOW = 4  # A notch with no more sides than this is a step of the staircase, and no strait.


class Coast:
    """The cells of one level, among empty places that go on for a margin round their tiling.

    Places and sides are numbered in that wider ``grid``, whose geometry is ``tiling``.

    is_cell  for each place, whether it has a cell
    shores   the coast round the outside, and round each hole, as its sides in order
    cores    for each shore, the centres of the cells along it. The core is what they enclose
    """

    def __init__(self, plain: Tiling, places: Sequence[int]) -> None:
        self._width = plain.width
        self.grid = Grid(type(plain)(plain.width + 2 * MARGIN, plain.height + 2 * MARGIN))
        self.tiling = Fine(self.grid.tiling, 0)
        self.is_cell = bytearray(self.grid.cells)
        for place in places:
            self.is_cell[self.place(place)] = 1
        self.shores: list[list[int]] = []
        self.cores: list[Loop] = []
        shift, walked = self.grid.shift, set()
        for side, twin in enumerate(self.grid.twin):
            if twin >= 0 and self._is_coast(side) and side not in walked:
                shore, cells = self._walk(side)
                walked.update(shore)
                self.shores.append(shore)
                self.cores.append([self.tiling.centre(one >> shift) for one in cells])

    def place(self, own: int) -> int:
        """A place of the maze's own tiling, in the wider one."""
        y, x = divmod(own, self._width)
        return (y + MARGIN) * self.grid.width + x + MARGIN

    def sides(self, place: int) -> range:
        first = place << self.grid.shift
        return range(first, first + self.tiling.sides)

    def beyond(self, side: int) -> int:
        """The place on the other hand of a side, or -1 at the edge of the margin."""
        return self.grid.twin[side] >> self.grid.shift

    def ends(self, side: int) -> tuple[Point, Point]:
        """In the order that has the side's own place on the right."""
        place, k = divmod(side, 1 << self.grid.shift)
        a, b = self.tiling.edge(place, k)
        return (a, b) if to_the_right(a, b, self.tiling.centre(place)) > 0 else (b, a)

    def offshore(self, depth: int) -> list[int]:
        """The empty places that lie no more than so many steps from a cell."""
        found = {self.beyond(side) for shore in self.shores for side in shore}
        latest = found
        for _ in range(depth - 1):
            near = {self.beyond(side) for place in latest for side in self.sides(place)}
            latest = {place for place in near - found if place >= 0 and not self.is_cell[place]}
            found = found | latest
        return sorted(found)

    def straits(self) -> list[Loop]:
        """Lines between empty places, where the side between them reaches from coast to coast.

        A hole of one place is a point.
        """
        tiling = self.tiling
        visits: dict[int, list[tuple[int, int]]] = {}  # By corner: a shore, and how far along it.
        straits: list[Loop] = []
        for number, shore in enumerate(self.shores):
            corners = [self.ends(side)[0] for side in shore]
            for at, key in enumerate(tiling.keys(corners)):
                visits.setdefault(key, []).append((number, at))
            if len(shore) == tiling.sides:
                straits.append([tiling.centre(self.beyond(shore[0]))])
        for place in self.offshore(1):
            for side in self.sides(place):
                other = self.beyond(side)
                if not self.is_cell[other]:
                    one, two = [visits.get(key, []) for key in tiling.keys(list(self.ends(side)))]
                    if one and two and min([self._way(a, b) for a in one for b in two]) > _SHALLOW:
                        straits.append([tiling.centre(place), tiling.centre(other)])
        return straits

    def _way(self, one: tuple[int, int], other: tuple[int, int]) -> int:
        """How many sides lie between two corners, along the coast."""
        count, apart = len(self.shores[one[0]]), abs(one[1] - other[1])
        return min(apart, count - apart) if one[0] == other[0] else self.grid.cells

    def _is_coast(self, side: int) -> bool:
        return self.is_cell[side >> self.grid.shift] > self.is_cell[self.beyond(side)]

    def _walk(self, first: int) -> tuple[list[int], list[int]]:
        """Follow the coast with the cells on the right: its sides, and one of each cell passed."""
        shore: list[int] = []
        passed = []
        side = first
        while side != first or not shore:
            if self._is_coast(side):
                shore.append(side)
            else:
                side = self.grid.twin[side]
                passed.append(side)
            place, k = divmod(side, 1 << self.grid.shift)
            turn = 1 if self.ends(side) == self.tiling.edge(place, k) else -1
            side += (k + turn) % self.tiling.sides - k
        return shore, passed
