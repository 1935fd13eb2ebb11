"""A genre is the sort of puzzle that a recipe makes. This is the usual one, which others vary."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ...grids.outlines.stencil import Stencil
    from ...grids.tilings.base import Tiling

    Size = tuple[int, int]  # Columns and rows.

# A preset is never finer than this, so that a pencil fits between its walls on a sheet of paper.
WIDEST_PRESET = 60


class Genre:
    """The rest of the engine asks for these traits, and never for a genre by its name.

    shows_outline     whether an outline bounds the cells, and may be named on the sheet
    route_is_picture  whether the solution paints the outline, and is drawn thick to show it
    instruction       the key of the words that tell a child what to do, if any are needed
    has_roads         whether it is laid and drawn as a scene
    has_setting       whether its outline stands in the world of its pair
    least_choices     how many decoys a small maze is carved again to get
    needs_pair        whether it has a hero and a goal even with no theme
    has_all_places    whether each place has a cell, unless there is an outline
    defaults          the options whose defaults it changes, with their texts
    """

    shows_outline = True
    route_is_picture = False
    instruction = ""
    has_roads = False
    has_setting = False
    least_choices = 0
    needs_pair = False
    has_all_places = True
    defaults: tuple[tuple[str, str], ...] = ()

    def check(self, options: Mapping[str, str]) -> None:
        """Refuse what does not go with it, of the options that are not at their defaults."""

    def check_size(self, width: int, height: int) -> None:
        """Refuse a size that it cannot have."""

    def suiting(self, age: int) -> dict[str, object]:
        """The options that an age gets, unless others are given."""
        return {}

    def plain_size(self, tiling: type[Tiling], width: int, height: int) -> Size:
        """For a preset of so many squares, with no outline."""
        return tiling.size_like(width, height)

    def size_on(self, paper: tuple[float, float], corridor: float) -> Size | None:
        """For corridors of so many millimetres, if `PaperSpace` is not to decide."""
        return None

    def word(self, shape: str) -> str:
        """What stands for it in a recipe's text."""
        return ""

    def preset_size(self, outline: Stencil, tiling: Tiling, cells: int) -> Size:
        return outline.box(tiling, cells, WIDEST_PRESET)

    def grown_size(self, outline: Stencil, tiling: Tiling, size: Size) -> Size:
        """A size that follows from an age, or a larger one if the outline needs that."""
        return size

    def outline(self, shape: str, is_for_drawing: bool = False) -> Stencil:
        """As much of a shape as holds cells."""
        from ...grids.outlines.shapes import shape_named

        return shape_named(shape, is_for_drawing)

    def check_outline(self, outline: Stencil, tiling: Tiling) -> None:
        """Refuse a size at which an outline would not serve."""
