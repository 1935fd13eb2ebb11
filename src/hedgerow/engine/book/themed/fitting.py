"""Finds the recipe of a themed maze, by sums alone: no maze is carved or drawn for it."""

from __future__ import annotations

from ...core.errors import HedgerowError
from ...core.papers import MM
from ...grids.corridor import scale_for, width_at
from ...grids.tilings import tiling_named
from ...maze.options import Options, Request
from ...maze.recipe import Recipe
from ...maze.sizing import plan
from ...maze.sizing.paper_space import one_level
from ..entries import Entry
from ..frames import Box
from ..sizing import FEWEST_CELLS, PRESET_NAMES, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.stencil import Stencil
    from ..ages import Kind
    from ..inks import Painter

_WALL = 0.08  # The share of a cell that a wall is allowed, since a rounded one is thicker.
# With fewer cells than a shape needs, a maze is squat, to leave room for large pictures.
_FEW, _SQUAT = 70, 0.8
_LEAST_ANSWER_CELL = 3.2  # In points.


class Space:
    """What is left for the cells of a maze and of its answer, beside their marks."""

    def __init__(self, maze_area: Box, answer_area: Box, has_pictures: bool) -> None:
        marks = min(maze_area.width, 0.8 * maze_area.height) * (0.26 if has_pictures else 0.13)
        self.width, self.height = 0.96 * maze_area.width, maze_area.height - marks
        self.has_pictures = has_pictures
        self._answer = (0.94 * answer_area.width, 0.86 * answer_area.height)

    def capacity(self, corridor: float) -> float:
        """The cells of the finest rectangle of squares."""
        squares = tiling_named("square")
        pitch = scale_for(corridor * MM, squares, False, _WALL) * squares.cell
        in_answer = self._answer[0] * self._answer[1] / _LEAST_ANSWER_CELL**2
        return min(self.width * self.height / (pitch * pitch), 0.9 * in_answer)

    def holds(self, kind: Kind, corridor: float) -> bool:
        """Whether the smallest maze that shows a kind of cell has corridors of this width."""
        size = size_of(
            kind, max(kind.least_cells, FEWEST_CELLS), 1, Box(0, 0, self.width, self.height / 0.9)
        )
        return self.corridor(kind, size, 1) >= corridor

    def corridor(self, kind: Kind, size: tuple[int, int], levels: int) -> float:
        """In millimetres. It counts as none if the answer would be too fine."""
        tiling = tiling_named(kind.grid)
        across, down = [size[k] * tiling.step[k] + tiling.overhang[k] for k in (0, 1)]
        scales = []
        for width, height in ((self.width, self.height), self._answer):
            width, height = one_level(width, height, 1, levels)
            scales.append(min(width / across, height / down))
        if scales[1] * tiling.cell < _LEAST_ANSWER_CELL:
            return 0
        return width_at(scales[0], tiling, bool(kind.weave), _WALL) / MM


class Brief:
    """All that decides a maze but its sheet number.

    It has about so many ``cells`` if corridors of that width allow, unless its ``size`` is exact.
    It is sized only when a recipe is needed, since a shape's silhouette is slow to find.
    """

    def __init__(
        self,
        space: Space,
        kind: Kind,
        cells: int,
        corridor: float,
        size: str,
        options: dict[str, object],
        stencil: Stencil | None,
    ) -> None:
        self.space = space
        self.kind = kind
        self.cells = cells
        self.corridor = corridor
        self.size = size
        self.options = options
        self.stencil = stencil
        self.is_hidden = "hidden" in options
        self.shown_shape = "" if self.is_hidden else kind.shape

    def of_kind(self, kind: Kind) -> Brief:
        return Brief(
            self.space, kind, self.cells, self.corridor, self.size, self.options, self.stencil
        )

    def recipe(self, sheet: int) -> Recipe:
        kind = self.kind
        width, height = self._size()
        own = {"grid": kind.grid, "shape": kind.shape, "weave": kind.weave}
        options = dict(self.options, **{key: text for key, text in own.items() if text})
        if self.stencil:
            return plan(dict(options, width=width, height=height), sheet, self.stencil)
        if not kind.shape:
            options = dict(tiling_named(kind.grid).upright_openings(width, height), **options)
        return Recipe(width, height, sheet, options)

    def _size(self) -> tuple[int, int]:
        kind, space = self.kind, self.space
        levels = Options.levels.read(self.options.get("levels", 1))
        # `size_of` allows a tenth of the height for marks, which this space has done already.
        height = space.height * (_SQUAT if space.has_pictures and self.cells < _FEW else 1)
        area = Box(0, 0, space.width, height / 0.9)
        cells = float(self.cells)
        while True:
            if self.size and self.size not in PRESET_NAMES:
                size = Request.size.read(self.size)
            else:
                size = size_of(kind, cells / levels, levels, area, self.stencil)
            corridor = space.corridor(kind, size, levels)
            if corridor >= self.corridor:
                return size
            if self.size or cells <= FEWEST_CELLS:
                raise self._too_narrow(size, corridor)
            cells = max(0.95 * cells, FEWEST_CELLS)

    def _too_narrow(self, size: tuple[int, int], corridor: float) -> HedgerowError:
        name = f"{size[0]}x{size[1]}"
        maze = f"a maze of size {self.size}" if self.size else f"even the smallest maze, {name},"
        smaller = "a smaller size, " if self.size else ""
        if not corridor:
            problem = "would be too fine to read in the answer key"
            return HedgerowError(
                f"{maze} {problem}: choose {smaller}fewer answers to a page or a larger trim"
            )
        problem = (
            f"would have corridors of {int(10 * corridor) / 10:g} mm, not {self.corridor:g} mm"
        )
        remedy = f"{smaller}older ages, fewer mazes to a page or a larger trim"
        return HedgerowError(f"{maze} {problem}: choose {remedy}")


class Themed(Entry):
    def __init__(self, brief: Brief, sheet: int, painter: Painter, line: str, dots: int) -> None:
        super().__init__(
            painter,
            list(brief.options) + (["weave"] if brief.kind.weave else []),
            shape=brief.shown_shape,
            cells=brief.cells,
            is_round=tiling_named(brief.kind.grid).is_round,
            dots=dots,
            line=line,
            stencil=brief.stencil,
        )
        self.brief = brief
        self.sheet = sheet
        self.is_hidden = brief.is_hidden

    def recipe(self) -> Recipe:
        return self.brief.recipe(self.sheet)
