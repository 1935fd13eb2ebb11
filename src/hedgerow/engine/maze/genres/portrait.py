"""The genre of a scene with an outline. A shape that has art keeps its face, and lends its body."""

from __future__ import annotations

from ...grids.outlines import SHAPE_NAMES
from ...grids.outlines.body import Body, body_of
from .usual import Genre

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.body import BodyCells
    from ...grids.outlines.stencil import Stencil
    from ...grids.tilings.base import Tiling
    from .usual import Size

LEAST_CELLS = 24  # Of a body. With fewer there is hardly a choice to make.
_LEAST_WALLS = 12  # Between its cells.
_WIDEST = 120
_LEAST_SHARE = 88  # In hundredths, of the places that have room for a cell.


class Portrait(Genre):
    needs_pair = True
    has_setting = True
    least_choices = 2
    defaults = (("algorithm", "designed"),)

    def word(self, shape: str) -> str:
        return "scene"

    def outline(self, shape: str, is_for_drawing: bool = False) -> Stencil:
        if shape in SHAPE_NAMES:
            return super().outline(shape, is_for_drawing)
        return body_of(shape)

    def preset_size(self, outline: Stencil, tiling: Tiling, cells: int) -> Size:
        return _grown(outline, tiling, super().preset_size(outline, tiling, cells), 0)

    def grown_size(self, outline: Stencil, tiling: Tiling, size: Size) -> Size:
        """A small body gives up some of its corridors' width, for cells enough to suit the age."""
        return _grown(outline, tiling, size, size[0] * size[1] // 4)


def _grown(outline: Stencil, tiling: Tiling, size: Size, wanted: int) -> Size:
    """The first size from this one on at which a body holds a maze.

    It is to have the ``wanted`` cells too, as long as that makes it at most a quarter wider.
    """
    width, height = size
    across, down = outline.width * tiling.step[1], outline.height * tiling.step[0]
    while isinstance(outline, Body) and width < _WIDEST:
        least = max(LEAST_CELLS, wanted if 4 * width < 5 * size[0] else 0)
        if _holds_maze(outline.cells(type(tiling)(width, height)), least):
            break
        width += 1
        height = max(height, (width * down + across - 1) // across)
    return width, height


def _holds_maze(body: BodyCells, least: int) -> bool:
    """Whether its cells fill nearly all of the body, are wide enough for walls and so for choices,
    and can have gaps that lie well apart.
    """
    grid = body.grid
    walls = len([twin for twin in grid.twin if twin >= 0]) // 2 - (grid.cells - 1)
    return (
        grid.cells >= least
        and 100 * grid.cells >= _LEAST_SHARE * body.room
        and walls >= _LEAST_WALLS
        and 5 * body.spread(body.open_sides()) > 2 * body.spread(body.rim)
    )
