"""The space that a sheet has for cells that suit an age or a photo, and the size that fills it.

The figures are a judgement, not the result of a study. They decide a maze's size, so they are
frozen, and so is the space: it allows for a title whether the sheet has one or not, since a title
never changes a maze.
"""

from __future__ import annotations

from math import sqrt

from ...core.papers import MM, Paper, paper_points
from ...grids.corridor import scale_for
from ...grids.outlines import LEAST_SHAPE_SIDE
from ...grids.tilings import tiling_named
from ..ages import YOUNGEST
from ..options import Options, Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Protocol

    class Sized(Protocol):
        """A stencil or a photo."""

        width: int
        height: int


# The free width of a corridor in millimetres, for each age from the youngest to an adult's.
_CORRIDORS = (28, 20, 15, 12, 10, 8, 6.5, 5.8, 5.2, 4.8, 4.5, 4.2, 4, 3.8, 3.6)
FINEST_CORRIDOR = 2.5  # The least that a pencil needs. A plain book's last mazes go down to it.
_PHOTO_CORRIDOR = 2.1  # The same, before a photo thickens the walls.
# In points, across and down: the margins, the words, and the marks at the openings.
_AROUND = (72 + 44, 72 + 70 + 90)
_GAIN_FROM_TURNING = 1.15  # A sheet is turned on its side only if that gains so much.
_FEWEST = 4  # Columns or rows.


def corridor_for(age: int) -> float:
    """In millimetres."""
    return _CORRIDORS[age - YOUNGEST]


class PaperSpace:
    """What a paper leaves for a maze whose corridors are so wide, in the units of its tiling.

    ``upright`` and ``turned`` are the width and the height of one level, each way up.
    """

    def __init__(self, request: Mapping[str, object]) -> None:
        """``request`` is that of `sizing.plan`, with ages or a photo, and with no None."""
        corridor = _PHOTO_CORRIDOR
        if "ages" in request:
            corridor = corridor_for(Request.ages.read(request["ages"])[0])
        paper = Paper("paper").read(request.get("paper", "a4"))
        levels = Options.levels.read(request.get("levels", 1))
        self.tiling = tiling = tiling_named(Options.grid.read(request.get("grid", "square")))
        has_bridges = Options.weave.read(request.get("weave", 0)) > 0
        scale = scale_for(corridor * MM, tiling, has_bridges)
        self.corridor = corridor
        self.paper = width, height = paper_points(paper)
        self.upright = one_level(width - _AROUND[0], height - _AROUND[1], scale, levels)
        self.turned = one_level(height - _AROUND[0], width - _AROUND[1], scale, levels)

    def for_shape(self, width: float, height: float) -> tuple[float, float]:
        """The space on the way up that suits something of these proportions."""
        upright, turned = [min(a / width, b / height) for a, b in (self.upright, self.turned)]
        return self.turned if turned > _GAIN_FROM_TURNING * upright else self.upright

    def zoom(self, width: float, height: float) -> float:
        """How many times something of this size can be enlarged."""
        wide, high = self.for_shape(width, height)
        return min(wide / width, high / height)

    def size(self, stencil: Sized | None) -> tuple[int, int]:
        """The columns and the rows of a plain maze that fills the space, or of an outline's box."""
        if stencil is None or not self.tiling.takes_outline:
            return self.cells(self.upright[0], self.upright[1])
        zoom = self.zoom(stencil.width, stencil.height)
        wide, high = self.for_shape(stencil.width, stencil.height)
        # The last column and row are rounded up, where the space allows that.
        wide = min(wide, stencil.width * zoom + self.tiling.step[0] - 1)
        high = min(high, stencil.height * zoom + self.tiling.step[1] - 1)
        return self.cells(wide, high, LEAST_SHAPE_SIDE)

    def cells(self, width: float, height: float, least: int = _FEWEST) -> tuple[int, int]:
        """The columns and the rows that fit into so many units, but no fewer than ``least``."""
        (across, down), (more_across, more_down) = self.tiling.step, self.tiling.overhang
        columns, rows = int((width - more_across) / across), int((height - more_down) / down)
        return max(columns, least), max(rows, least)


def one_level(width: float, height: float, scale: float, levels: int) -> tuple[float, float]:
    """Levels stand in columns, each with a gutter beside it and above it."""
    columns = int(sqrt(levels))
    rows = (levels + columns - 1) // columns
    share = 0.8 if levels > 1 else 1
    return max(share * width / scale / columns, 1), max(share * height / scale / rows, 1)
