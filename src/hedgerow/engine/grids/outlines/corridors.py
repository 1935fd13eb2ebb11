"""Joins the separate pieces of a mask, so that they make one maze."""

from __future__ import annotations

from array import array

from ...core.arrays import zeros
from ...core.search import Search
from ..pieces import linked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Grid


def joined(whole: Grid, mask: bytearray) -> bytearray:
    """The mask with the shortest corridors that link all its pieces.

    A search from all cells at once finds the nearest piece to each empty place. Where two places
    side by side have different nearest pieces, a corridor can run back to both. The shortest such
    corridors are dug until all pieces are linked.
    """
    twin, shift = whole.twin, whole.shift
    cells = [place for place in range(whole.cells) if mask[place]]
    pieces = linked(whole, mask)
    if not cells or pieces.size[pieces.find(cells[0])] == len(cells):
        return mask

    search = Search(twin, shift, bytearray(b"\xff" * whole.cells), cells, -1)
    steps = zeros(whole.cells)
    search.hand_down(steps, 1)
    nearest = array("i", [pieces.find(place) for place in range(whole.cells)])
    search.hand_down(nearest, 0)
    meetings = [
        (steps[side >> shift] + steps[other >> shift], side >> shift, other >> shift)
        for side, other in enumerate(twin)
        if other > side and nearest[side >> shift] != nearest[other >> shift]
    ]
    inside = bytearray(mask)
    for _, a, b in sorted(meetings):
        if pieces.link(nearest[a], nearest[b]):
            for place in search.way_back(a) + search.way_back(b):
                inside[place] = 1
    return inside
