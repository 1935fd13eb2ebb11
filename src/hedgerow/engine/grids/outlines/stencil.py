"""A stencil is an outline of any fineness. Laid over a tiling, it gives a mask."""

from __future__ import annotations

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..grid import Grid
    from ..tilings.base import Point, Tiling
    from .art import Art, Box

_FULL = 0.95  # A stencil that fills this share of its box is a rectangle.


class Stencil:
    width = 0
    height = 0
    key = "mask"  # The option under which a recipe holds its cells.
    word = ""  # What it spells, if anything.
    own_size: tuple[int, int] | None = None  # Its columns and rows, if each dot means a cell.
    lines: Sequence[Stencil] = ()  # Of a name whose letters the route is to visit in order.
    art: Art | None = None  # What is drawn behind the walls.
    whole: Stencil | None = None  # The shape whose body it is, if it is one,
    kept: Stencil | None = None  # and the face of that.

    def spans(self, y: int) -> list[int]:
        """Where the inside begins and ends, by turns, along one row."""
        raise NotImplementedError

    def box(self, tiling: Tiling, cells: int, widest: int) -> tuple[int, int]:
        """The columns and rows in which about so many cells are inside."""
        rows = range(0, self.height, self.height // 40 + 1)
        across, down = tiling.step
        zoom = sqrt(cells * across * down * len(rows) / (max(self._area(rows), 1) * self.height))
        return self._box_at(tiling, self._limited(tiling, zoom, widest))

    def is_rectangle(self) -> bool:
        return self._area(range(self.height)) > _FULL * self.width * self.height

    def lies_behind(self, tiling: Tiling) -> bool:
        """Whether it is to be a picture behind a plain maze, since these cells are too few."""
        return False

    def ratio(self, tiling: Tiling) -> tuple[int, int]:
        """So many dots take so many of the tiling's units, with the stencil as large as fits.

        The stencil always lies in the middle of the tiling.
        """
        wide, high = tiling.extent
        is_taller = self.height * wide > self.width * high
        return (self.height, high) if is_taller else (self.width, wide)

    def box_on(self, tiling: Tiling) -> Box:
        """Where it lies, in the tiling's units."""
        dots, units = self.ratio(tiling)
        (wide, high), zoom = tiling.extent, units / dots
        left, top = (wide - self.width * zoom) / 2, (high - self.height * zoom) / 2
        return left, top, wide - left, high - top

    def dot_under(self, tiling: Tiling, point: Point) -> Point:
        """The column and the row at a point of the tiling. They may lie outside."""
        (wide, high), (dots, units) = tiling.extent, self.ratio(tiling)
        return (
            ((2 * point[0] - wide) * dots + self.width * units) // (2 * units),
            ((2 * point[1] - high) * dots + self.height * units) // (2 * units),
        )

    def mask(self, tiling: Tiling) -> bytearray:
        return self._sampled(tiling)[0]

    def open_sides(self, grid: Grid, rim: dict[int, list[int]]) -> dict[int, list[int]]:
        """Of the sides that each cell has in the rim, those that may be a gap."""
        return rim

    def drawn_round(self, grid: Grid) -> Stencil:
        """What the rim round these cells follows."""
        return self

    def _sampled(self, tiling: Tiling) -> tuple[bytearray, set[int]]:
        """The places whose centres are inside, and the first dot of each span that holds one."""
        mask, met = bytearray(tiling.places), set()
        rows: dict[int, list[int]] = {}
        for place in range(tiling.places):
            x, y = self.dot_under(tiling, tiling.centre(place))
            if y not in rows:
                rows[y] = self.spans(y) if 0 <= y < self.height else []
            passed = _count_up_to(rows[y], x)
            if passed & 1:
                mask[place] = 1
                met.add(y * self.width + rows[y][passed - 1])
        return mask, met

    def _area(self, rows: range) -> int:
        return sum([x if at & 1 else -x for y in rows for at, x in enumerate(self.spans(y))])

    def _limited(self, tiling: Tiling, zoom: float, widest: int) -> float:
        across, down = tiling.step
        return min(zoom, widest * across / self.width, widest * down / self.height)

    def _box_at(self, tiling: Tiling, zoom: float) -> tuple[int, int]:
        """``zoom`` is the tiling's units to a dot."""
        across, down = tiling.step
        columns, rows = self.width * zoom / across, self.height * zoom / down
        return max(int(columns + 0.999), 4), max(int(rows + 0.999), 4)


def _count_up_to(numbers: list[int], limit: int) -> int:
    low, high = 0, len(numbers)
    while low < high:
        middle = (low + high) >> 1
        if numbers[middle] <= limit:
            low = middle + 1
        else:
            high = middle
    return low
