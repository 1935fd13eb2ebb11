"""Routes that are laid on purpose, and not left to the carving."""

from __future__ import annotations

from array import array

from ..core.arrays import zeros
from ..core.sets import Sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container

    from ..grids.grid import Grid


def cheapest(
    grid: Grid,
    sources: list[int],
    goals: Container[int],
    prices: array[int] | Callable[[int], int],
    lent: array[int] | None = None,
) -> list[int]:
    """The sides of the cheapest way from any source to any goal, or none: Dijkstra's algorithm.

    ``prices`` has, or gives, the price of entering a cell, or 0 if it is closed.
    Of two ways that cost the same, the one from the lower cell is taken. For many short
    searches, a table with a zero for each cell can be ``lent``, which comes back as it was.
    """
    twin, shift, degree = grid.twin, grid.shift, 1 << grid.shift
    ask = prices if callable(prices) else None
    table = zeros(0) if callable(prices) else prices
    # For each cell that is reached, 1 + the price of the way to it.
    paid = zeros(grid.cells) if lent is None else lent
    for cell in sources:
        paid[cell] = 1
    waiting = {1: sources}  # By what was paid.
    sides: list[int] = []
    passed: list[int] = []
    while waiting:
        price = min(waiting)
        cells = waiting.pop(price)
        if lent is not None:
            passed += cells
        reached = [one for one in cells if one in goals]
        if reached:
            sides = _way_to(min(reached), twin, shift, paid)
            break
        for cell in cells:
            for side in range(cell << shift, (cell << shift) + degree):
                other = twin[side] >> shift
                # A price belongs to a cell and not to a side, so the first way in is the best.
                if other >= 0 and not paid[other]:
                    more = table[other] if ask is None else ask(other)
                    if more:
                        paid[other] = price + more
                        if price + more in waiting:
                            waiting[price + more].append(other)
                        else:
                            waiting[price + more] = [other]
    for cells in list(waiting.values()) + [passed]:
        for cell in cells:
            paid[cell] = 0
    return sides


def _way_to(cell: int, twin: array[int], shift: int, paid: array[int]) -> list[int]:
    """Each cell was entered from its cheapest neighbour."""
    sides = []
    while paid[cell] > 1:
        ways_in = [twin[side] for side in range(cell << shift, (cell + 1) << shift)]
        side = min([(paid[s >> shift], s) for s in ways_in if s >= 0 and paid[s >> shift]])[1]
        sides.append(side)
        cell = side >> shift
    sides.reverse()
    return sides


def with_route(grid: Grid, route: list[int], carved: array[int]) -> array[int]:
    """A perfect maze that has a route's sides, and all carved ones that close no loop with them."""
    sets, shift = Sets(grid.cells), grid.shift
    sides = route + list(carved)
    return array(
        "i", [side for side in sides if sets.link(side >> shift, grid.twin[side] >> shift)]
    )
