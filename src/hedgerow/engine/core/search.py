"""Breadth-first search through the open sides of cells, and what follows from it."""

from __future__ import annotations

from .arrays import zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

_SOURCE = 255  # In `Search.back`, this marks a cell from which the search began.


class Search:
    """Spreads from some cells until it reaches ``goal``, or every cell that it can.

    A goal of -1 is never reached. ``queue[:count]`` has the cells reached, the nearest first. For
    each of them, ``back`` has 1 + the number of the side that leads back, and for the others 0.
    """

    def __init__(
        self, twin: array[int], shift: int, opened: bytearray, sources: Sequence[int], goal: int
    ) -> None:
        self.twin = twin
        self.shift = shift
        self.back = bytearray(len(opened))
        self.queue = zeros(len(opened))
        self.count = self.sources = len(sources)
        for index in range(self.count):
            self.queue[index] = sources[index]
            self.back[sources[index]] = _SOURCE
        self.spread(opened, goal)

    def spread(self, opened: bytearray, goal: int) -> None:
        twin = self.twin
        shift = self.shift
        back = self.back
        queue = self.queue
        degree = 1 << shift
        head = 0
        tail = self.count
        while head < tail and (goal < 0 or not back[goal]):
            cell = queue[head]
            head += 1
            sides, first = opened[cell], cell << shift
            for k in range(degree):
                if sides >> k & 1:
                    side = twin[first + k]
                    if side >= 0 and not back[side >> shift]:
                        back[side >> shift] = 1 + (side & (degree - 1))
                        queue[tail] = side >> shift
                        tail += 1
        self.count = tail

    def parent(self, cell: int) -> int:
        """Return the cell from which this one was reached. A source has none."""
        return self.twin[(cell << self.shift) + self.back[cell] - 1] >> self.shift

    def reached(self, cell: int) -> bool:
        return self.back[cell] != 0

    def way_back(self, cell: int) -> list[int]:
        """List the cells from this one to the nearest source, or none if it was not reached."""
        if not self.back[cell]:
            return []
        cells = [cell]
        while self.back[cell] != _SOURCE:
            cell = self.parent(cell)
            cells.append(cell)
        return cells

    def hand_down(self, values: array[int], step: int) -> None:
        """Give each cell the value of its source, plus ``step`` for each passage between them."""
        twin, shift, back, queue = self.twin, self.shift, self.back, self.queue
        for index in range(self.sources, self.count):
            cell = queue[index]
            values[cell] = values[twin[(cell << shift) + back[cell] - 1] >> shift] + step

    def hand_up(self, beyond: array[int]) -> None:
        """Give each cell but the sources the most cells that lie beyond it in a row."""
        for index in range(self.count - 1, self.sources - 1, -1):
            cell = self.queue[index]
            parent = self.parent(cell)
            if self.back[parent] != _SOURCE and beyond[parent] <= beyond[cell]:
                beyond[parent] = beyond[cell] + 1

    def branches(self) -> list[int]:
        """Measure, in cells, the depth of each branch that leaves the sources."""
        beyond = zeros(len(self.back))
        self.hand_up(beyond)
        return self.depths(beyond)

    def depths(self, beyond: array[int]) -> list[int]:
        """The same, from a table that `hand_up` has filled."""
        depths = []
        for index in range(self.sources, self.count):
            cell = self.queue[index]
            if self.back[self.parent(cell)] != _SOURCE:
                break
            depths.append(beyond[cell] + 1)
        return depths


def route(twin: array[int], shift: int, opened: bytearray, start: int, end: int) -> list[int]:
    """List the cells of a shortest route from start to end, or none if there is no route."""
    return Search(twin, shift, opened, [end], start).way_back(start)


def distances(
    twin: array[int], shift: int, opened: bytearray, sources: Sequence[int]
) -> array[int]:
    """Count the fewest passages between each cell and a source."""
    steps = zeros(len(opened))
    Search(twin, shift, opened, sources, -1).hand_down(steps, 1)
    return steps
