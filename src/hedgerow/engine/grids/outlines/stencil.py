"""A stencil is an outline of any fineness. Laid over a tiling, it gives a mask."""

from __future__ import annotations

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..tilings.base import Tiling
    from .art import Art, Box


class Stencil:
    width = 0
    height = 0
    key = "mask"  # The option under which a recipe holds its cells.
    word = ""  # What it spells, if anything.
    own_size: tuple[int, int] | None = None  # Its columns and rows, if each dot means a cell.
    lines: Sequence[Stencil] = ()  # Of a name whose letters the route is to visit in order.
    art: Art | None = None  # What is drawn behind the walls.

    def spans(self, y: int) -> list[int]:
        """Where the inside begins and ends, by turns, along one row."""
        raise NotImplementedError

    def box(self, tiling: Tiling, cells: int, widest: int) -> tuple[int, int]:
        """The columns and rows in which about so many cells are inside."""
        rows = range(0, self.height, self.height // 40 + 1)
        ink = 0
        for y in rows:
            ink += sum([x if at & 1 else -x for at, x in enumerate(self.spans(y))])
        across, down = tiling.step
        zoom = sqrt(cells * across * down * len(rows) / (max(ink, 1) * self.height))
        return self._box_at(tiling, self._limited(tiling, zoom, widest))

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

    def mask(self, tiling: Tiling) -> bytearray:
        """The places whose centres are inside."""
        wide, high = tiling.extent
        dots, units = self.ratio(tiling)
        mask = bytearray(tiling.places)
        rows: dict[int, list[int]] = {}
        for place in range(tiling.places):
            x, y = tiling.centre(place)
            x = ((2 * x - wide) * dots + self.width * units) // (2 * units)
            y = ((2 * y - high) * dots + self.height * units) // (2 * units)
            if y not in rows:
                rows[y] = self.spans(y) if 0 <= y < self.height else []
            passed = _count_up_to(rows[y], x)
            if passed & 1:
                mask[place] = 1
                self._hit(y, passed >> 1)
        for x, y in self._missed(tiling.step[0] * dots // units):
            x = ((2 * x + 1 - self.width) * units + wide * dots) * tiling.width // (2 * dots * wide)
            y = ((2 * y + 1 - self.height) * units + high * dots) * tiling.height
            mask[tiling.place_at(x, y // (2 * dots * high))] = 1
        return mask

    def _hit(self, y: int, span: int) -> None:
        """Told of each span that has a cell's centre in it."""

    def _missed(self, cell: int) -> list[tuple[int, int]]:
        """Dots that need a cell though no centre may have met them. ``cell`` is in dots."""
        return []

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
