"""The genre of a full rectangle whose solution draws the outline."""

from __future__ import annotations

from ...core.errors import HedgerowError, clash, quote
from ...core.values import four_digits
from ..options import Options
from ..spots import FARTHEST, RANDOM
from .usual import WIDEST_PRESET, Genre

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ...grids.outlines.stencil import Stencil
    from ...grids.tilings.base import Tiling
    from .usual import Size

LEAST_CELLS = 400  # Of the picture. With fewer, a drawn route hardly looks like anything.
_PRESET_CELLS = 600  # A preset gives the picture its own cells and so many more.
_SPOILING = ("algorithm", "lines", "levels", "weave", "braid", "challenge")


def code_of(shape: str) -> str:
    """It stands for a hidden shape in a recipe's text, which is printed under the maze."""
    return four_digits(shape.encode())


def shape_with(code: str) -> str:
    from ...grids.outlines.catalogue import ENTRIES

    for name in list(Options.shape.choices) + list(ENTRIES):
        if code_of(name) == code:
            return name
    problem = f"hidden={quote(code)[1:-1]} is no picture that this version knows"
    raise HedgerowError(f"{problem}: check it, or update Hedgerow")


class Hidden(Genre):
    shows_outline = False
    route_is_picture = True
    instruction = "hidden"

    def check(self, options: Mapping[str, str]) -> None:
        for key in [key for key in _SPOILING if options.get(key, "designed") != "designed"]:
            problem = f"{key} does not apply to a hidden picture, which decides the whole route"
            raise clash("hidden", f"{problem}: leave it out", **{key: ""})
        spots = (options.get("start", ""), options.get("end", ""))
        if FARTHEST in spots or RANDOM in spots or "+" in spots[1]:
            problem = "a hidden picture needs one start and one end that are known beforehand"
            raise clash("hidden", f"{problem}: name them, or leave them out", start="", end="")

    def word(self, shape: str) -> str:
        return "hidden=" + code_of(shape) if shape else "hidden"

    def preset_size(self, outline: Stencil, tiling: Tiling, cells: int) -> tuple[int, int]:
        return outline.box(tiling, cells + _PRESET_CELLS, 2 * WIDEST_PRESET)

    def grown_size(self, outline: Stencil, tiling: Tiling, size: Size) -> Size:
        width, height = outline.box(tiling, LEAST_CELLS * 5 // 4, 1000)
        return max(width, size[0]), max(height, size[1])

    def check_outline(self, outline: Stencil, tiling: Tiling) -> None:
        if sum(outline.mask(tiling)) < LEAST_CELLS:
            width, height = self.grown_size(outline, tiling, (tiling.width, tiling.height))
            wide, high = str(width), str(height)
            problem = f"size {tiling.width}x{tiling.height} is too small to hide this picture"
            remedy = f"use a preset, or {wide}x{high} or more"
            raise clash("small", f"{problem}: {remedy}", width=wide, height=high)
