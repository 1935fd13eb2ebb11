"""Routes that are laid on purpose, and not left to the carving."""

from __future__ import annotations

from array import array
from heapq import heappop, heappush

from ..core.sets import Sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterable

    from ..grids.grid import Grid


def cheapest(
    grid: Grid, sources: Iterable[int], goals: Container[int], cost: Callable[[int], int]
) -> list[int]:
    """The sides of the cheapest way from any source to any goal, or none: Dijkstra's algorithm.

    ``cost`` gives the price of entering a cell, or 0 if it is closed.
    """
    twin, shift, cells = grid.twin, grid.shift, grid.cells
    entered_by = dict.fromkeys(sources, -1)
    waiting = sorted(entered_by)  # Each is the price of a way, times the cells, plus its cell.
    while waiting:
        price, cell = divmod(heappop(waiting), cells)
        if cell in goals:
            sides = []
            while entered_by[cell] >= 0:
                sides.append(entered_by[cell])
                cell = entered_by[cell] >> shift
            sides.reverse()
            return sides
        for side in range(cell << shift, (cell + 1) << shift):
            other = twin[side] >> shift
            # A price belongs to a cell and not to a side, so the first way into a cell is its best.
            if other >= 0 and other not in entered_by:
                more = cost(other)
                if more:
                    entered_by[other] = side
                    heappush(waiting, (price + more) * cells + other)
    return []


def with_route(grid: Grid, route: list[int], carved: array[int]) -> array[int]:
    """A perfect maze that has a route's sides, and all carved ones that close no loop with them."""
    sets, shift = Sets(grid.cells), grid.shift
    sides = route + list(carved)
    return array(
        "i", [side for side in sides if sets.link(side >> shift, grid.twin[side] >> shift)]
    )
