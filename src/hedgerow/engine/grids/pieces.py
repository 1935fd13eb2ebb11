"""Connected pieces: whatever touches is linked in `Sets`, and `grouped` then lists the pieces."""

from __future__ import annotations

from ..core.sets import Sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .grid import Grid


def grouped(sets: Sets, members: Iterable[int]) -> list[list[int]]:
    """The members of each set, in the order given. The sets are sorted by their first members."""
    groups: dict[int, list[int]] = {}
    for member in members:
        groups.setdefault(sets.find(member), []).append(member)
    return sorted(groups.values())


def linked(grid: Grid, mask: bytearray) -> Sets:
    """Marked cells that touch are in one set. Deals depend on the roots, and so on this order."""
    sets, shift = Sets(grid.cells), grid.shift
    for side, twin in enumerate(grid.twin):
        if twin > side and mask[side >> shift] and mask[twin >> shift]:
            sets.link(side >> shift, twin >> shift)
    return sets


def pieces_of(grid: Grid, mask: bytearray) -> list[list[int]]:
    """The cells of each piece. All is in rising order."""
    return grouped(linked(grid, mask), [cell for cell in range(grid.cells) if mask[cell]])
