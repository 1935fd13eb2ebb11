"""A model's measures in millimetres, and what cannot be a model. It needs no geometry library."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec

from ...engine.core.errors import HedgerowError
from ...engine.draw.figure import Figure
from ...engine.maze.recipe import Recipe
from ..options import FileStyle

MAX_CELLS = 10_000
BED = 200  # Most printers take a model of this size.
_LARGEST_CELL, _SMALLEST_CELL = 12, 5
_NOZZLE = 0.4
_LEFT_IN_RINGS = 0.9  # The share of a cell at the narrowest place, by trying marbles in many mazes.


def check_model(recipe: Recipe) -> None:
    for is_wrong, what in ((recipe.weave, "bridges"), (recipe.levels > 1, "levels")):
        if is_wrong:
            raise HedgerowError(f"a model is flat, and cannot have {what}: leave them out")
    if recipe.width * recipe.height > MAX_CELLS:
        problem = f"size {recipe.size} is too large for a model"
        raise HedgerowError(f"{problem}: keep to {MAX_CELLS:,} cells, such as 100x100")
    if not find_spec("shapely") or not hasattr(import_module("shapely"), "orient_polygons"):
        problem = "a model needs Shapely 2.1 or later, from the extra hedgerow[make]"
        remedy = 'run pip install ".[make]" in Hedgerow\'s folder, or pip install -U shapely'
        raise HedgerowError(f"{problem}: {remedy}")


class Measures:
    """Those that the user gave, and others to suit them.

    cell    from the middle of one wall to that of the next, where a corridor is narrowest
    scale   millimetres to a unit of the figure
    marble  the largest that should pass everywhere
    """

    def __init__(self, figure: Figure, style: FileStyle) -> None:
        self.figure = figure
        across = max(figure.width, figure.height) / figure.tiling.cell
        fitting = int(10 * (BED - 3) / across) / 10
        self.cell = style.cell or max(min(fitting, _LARGEST_CELL), _SMALLEST_CELL)
        self.wall = style.wall or min(
            max(round(self.cell / 6 / _NOZZLE), 2) * _NOZZLE, self.cell / 3
        )
        self.height = style.height or round(2 * self.cell / 3, 1)
        self.base, self.kerf = style.base, style.kerf
        self.scale = self.cell / figure.tiling.cell
        share = _LEFT_IN_RINGS if figure.tiling.is_round else 1
        narrowest = min(figure.edge.narrowest * self.scale, self.cell * share)
        self.marble = narrowest - self.wall
        if self.wall + self.kerf > self.cell / 2:
            what = f"wall {self.wall:g}mm" + (f" with kerf {self.kerf:g}mm" if self.kerf else "")
            problem = f"{what} is more than half of the cell, {self.cell:g}mm"
            raise HedgerowError(f"{problem}: make it thinner, or the cell larger")

    def __str__(self) -> str:
        wide, high = (side * self.scale + self.wall for side in self.figure.level_size)
        beyond = f" (over a bed of {BED} mm)" if max(wide, high) > BED else ""
        return (
            f"About {wide:.0f} x {high:.0f} mm{beyond}, with cells of {self.cell:g} and walls of"
            f" {self.wall:.3g} mm, for a marble under {int(10 * self.marble + 1e-6) / 10:g} mm"
        )
