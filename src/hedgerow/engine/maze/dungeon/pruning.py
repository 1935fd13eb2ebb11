"""Fills in dead ends, and numbers the cells that are left afresh.

A dead end is filled back to a cell that keeps two passages or is an opening. That makes no new dead
end, so each filling leaves exactly one fewer, and it cuts no route between the other cells.
"""

from __future__ import annotations

from array import array

from ...core.arrays import zeros
from ...grids.grid import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid
    from ..model import Draft


def prune(draft: Draft, whole: Grid, random: Random) -> None:
    """``whole`` is the draft's grid with no mask."""
    grid, opened = draft.grid, bytearray(draft.opened)
    spared = [cell for cell, _ in draft.openings]

    def is_dead_end(cell: int) -> bool:
        return len(numbers_in(opened[cell])) == 1 and cell not in spared

    dead_ends = [cell for cell in range(grid.cells) if is_dead_end(cell)]
    random.shuffle(dead_ends)
    for cell in dead_ends[: (len(dead_ends) * draft.recipe.prune + 500) // 1000]:
        while is_dead_end(cell):
            back = grid.twin[cell << grid.shift | numbers_in(opened[cell])[0]]
            opened[cell] = 0
            cell, k = divmod(back, 1 << grid.shift)
            opened[cell] ^= 1 << k
    _renumber(draft, whole, opened)


def _renumber(draft: Draft, whole: Grid, opened: bytearray) -> None:
    """Leave out the cells that have no passage. No list or table is changed in place."""
    grid, shift = draft.grid, draft.grid.shift
    low = (1 << shift) - 1
    kept = [cell for cell in range(grid.cells) if opened[cell]]
    inside, number = bytearray(whole.cells), zeros(grid.cells)
    for new, cell in enumerate(kept):
        inside[grid.places[cell]], number[cell] = 1, new
    sides = [side for side in draft.order if opened[side >> shift] >> (side & low) & 1]
    draft.grid = whole.within(inside)
    draft.rock = [cell for cell in range(grid.cells) if not opened[cell]]
    draft.opened = bytearray([opened[cell] for cell in kept])
    draft.order = array("i", [number[side >> shift] << shift | side & low for side in sides])
    draft.openings = [(number[cell], k) for cell, k in draft.openings]
    draft.rooms = [[number[cell] for cell in cells] for cells in draft.rooms]
    draft.doors = [(number[a], number[b]) for a, b in draft.doors if opened[a] and opened[b]]
