"""A genre is the sort of puzzle that a recipe makes. This is the usual one, which others vary."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ..grids.outlines.stencil import Stencil
    from ..grids.tilings.base import Tiling

# A preset is never finer than this, so that a pencil fits between its walls on a sheet of paper.
WIDEST_PRESET = 60


class Genre:
    """The rest of the engine asks for these traits, and never for a genre by its name.

    shows_outline     whether an outline bounds the cells, and may be named on the sheet
    route_is_picture  whether the solution paints the outline, and is drawn thick to show it
    instruction       the key of the words that tell a child what to do, if any are needed
    """

    shows_outline = True
    route_is_picture = False
    instruction = ""

    def check(self, options: Mapping[str, str]) -> None:
        """Refuse what does not go with it, of the options that are not at their defaults."""

    def word(self, shape: str) -> str:
        """What stands for it in a recipe's text."""
        return ""

    def preset_size(self, outline: Stencil, tiling: Tiling, cells: int) -> tuple[int, int]:
        return outline.box(tiling, cells, WIDEST_PRESET)

    def least_size(self, outline: Stencil, tiling: Tiling) -> tuple[int, int]:
        """A size that follows from an age grows to this."""
        return 0, 0

    def check_outline(self, outline: Stencil, tiling: Tiling) -> None:
        """Refuse a size at which an outline would not serve."""
