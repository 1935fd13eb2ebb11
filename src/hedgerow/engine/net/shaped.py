"""The cells of a board in the shape of a picture. A deal only names it, so this never changes."""

from __future__ import annotations

from ..core.errors import clash
from ..grids.grid import Grid
from ..grids.outlines.shapes import shape_named
from ..grids.pieces import linked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.tilings.base import Tiling

LEAST_CELLS = 16


def cells_of(shape: str, tiling: Tiling) -> bytearray:
    """Mark the places of the shape's largest piece, since all of a maze must be joined."""
    inside = shape_named(shape).mask(tiling)
    pieces = linked(Grid(tiling), inside)
    roots = [pieces.find(place) for place in range(len(inside))]
    size, largest = max([(pieces.size[root], root) for root in roots])
    if size < LEAST_CELLS:
        problem = f"{tiling.width}x{tiling.height} is too small to show the shape {shape}"
        raise clash("shape.small", f"{problem}: choose a larger size")
    return bytearray([int(root == largest) for root in roots])
