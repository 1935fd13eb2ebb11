"""The separate pieces of a mask, which marks some cells of a grid."""

from __future__ import annotations

from ..core.sets import Sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid


def linked(grid: Grid, mask: bytearray) -> Sets:
    """Marked cells that touch are in one set. Deals depend on the roots, and so on this order."""
    sets, shift = Sets(grid.cells), grid.shift
    for side, twin in enumerate(grid.twin):
        if twin > side and mask[side >> shift] and mask[twin >> shift]:
            sets.link(side >> shift, twin >> shift)
    return sets


def pieces_of(grid: Grid, mask: bytearray) -> list[list[int]]:
    """The cells of each piece. All is in rising order."""
    sets = linked(grid, mask)
    pieces: dict[int, list[int]] = {}
    for cell in range(grid.cells):
        if mask[cell]:
            pieces.setdefault(sets.find(cell), []).append(cell)
    return sorted(pieces.values())
