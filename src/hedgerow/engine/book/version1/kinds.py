"""The kinds of maze, their sizes and their recipes."""

from __future__ import annotations

from math import pi, sqrt

from ...grids.outlines import LEAST_SHAPE_SIDE
from ...grids.outlines.catalogue import ENTRIES
from ...grids.outlines.shapes import shape_named
from ...grids.tilings import tiling_named
from ...maze.options import PRESETS, Request
from ...maze.recipe import Recipe
from ...maze.sizing import plan
from .layout import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.stencil import Stencil
    from .layout import Chapter, Values

FEWEST_CELLS = 16


class Kind:
    """It needs ``least`` cells to look like itself. ``stencil`` is the publisher's own outline."""

    stencil: Stencil | None = None

    def __init__(self, grid: str, shape: str = "", weave: str = "", least: int = 0) -> None:
        self.grid, self.shape, self.weave = grid, shape, weave
        self.least = ENTRIES[shape].least_cells if shape else least

    def size(self, cells: float, levels: int, aspect: float, named: str = "") -> tuple[int, int]:
        """The size that was named, or one with about so many cells and these proportions."""
        if named and named not in [preset[0] for preset in PRESETS]:
            return Request.size.read(named)
        tiling, cells = tiling_named(self.grid), cells / levels
        if tiling.is_round:
            rings = max(round(sqrt(cells / (0.88 * pi))), 3)
            return 2 * rings, 2 * rings
        if self.stencil or self.shape:
            box = (self.stencil or shape_named(self.shape)).box(tiling(1, 1), int(cells), 1000)
            return max(box[0], LEAST_SHAPE_SIDE), max(box[1], LEAST_SHAPE_SIDE)
        if levels > 1:
            columns = int(sqrt(levels))
            aspect *= (levels + columns - 1) // columns / columns * 1.2
        width = max(round(sqrt(cells * aspect * tiling.step[1] / tiling.step[0])), 3)
        return width, max(round(cells / width), 3)

    def recipe(self, size: tuple[int, int], sheet: int, options: Values) -> Recipe:
        options = dict(options, grid=self.grid, shape=self.shape, weave=self.weave)
        options = {key: value for key, value in options.items() if value}
        if self.stencil:
            return plan(dict(options, width=size[0], height=size[1]), sheet, self.stencil)
        if not self.shape:
            options = dict(tiling_named(self.grid).upright_openings(*size), **options)
        return Recipe(size[0], size[1], sheet, options)


PLAIN = Kind("square")


def named_kind(chapter: Chapter, index: int) -> Kind:
    """Grids and shapes both advance at each turn. Where a pair would repeat, the grids skip one."""
    grids = chapter.grids or ["square"]
    shapes = [shape.replace("rectangle", "") for shape in chapter.shapes or [""]]
    flat = [grid for grid in grids if grid != "polar"] or grids
    period = len(flat)
    while period % len(shapes):
        period += len(flat)
    turns = []
    for at in range(len(flat) * len(shapes)):
        turns.append((flat[(at + at // period) % len(flat)], shapes[at % len(shapes)]))
        if len(flat) < len(grids) and (at + 1) % len(flat) == 0:
            turns.append(("polar", ""))
    grid, shape = turns[index % len(turns)]
    return Kind(grid, shape, chapter.weave)


def cells_in(size: str) -> int:
    width, height = Request.size.read(size)
    return width * height


def fewer(cells: float, factor: float, named_size: str) -> float:
    """The cells to try after a maze that did not fit."""
    if named_size or cells <= FEWEST_CELLS:
        raise refusal("a maze is too fine for its page or for the answer key")
    return max(cells * factor, FEWEST_CELLS)


def place_among(alike: list[Chapter], chapter: Chapter) -> tuple[int, int]:
    """How many mazes those with a chapter's ages have before it, and in all."""
    numbers = [number for one in alike if one.ages == chapter.ages for number in one.numbers]
    return numbers.index(chapter.numbers[0]), len(numbers)
