"""What a maze or a sheet will need, told before it is made."""

from __future__ import annotations

from ..core.assets import art_file
from ..draw.style import LOOKS
from . import MODULES, art_of_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ..draw.style import Style
    from ..maze.recipe import Recipe

# The mazes page's first load makes a maze of these fields, and draws it with these looks.
_PLAIN_FIELDS = ("width", "height", "size", "sheet")
_PLAIN_LOOKS = ("title", "name_line", "paper", "ink", "language")


def modules_for_recipe(text: str) -> list[str]:
    """``text`` may be anything. A plain recipe has a width, a height and a sheet number alone."""
    size, _, sheet = text.partition("/")
    width, _, height = size.partition("x")
    return [] if width.isdigit() and height.isdigit() and sheet.isdigit() else [MODULES]


def modules_for_fields(fields: Mapping[str, str]) -> list[str]:
    return [] if all(key in _PLAIN_FIELDS for key in fields) else [MODULES]


def modules_for_looks(looks: Mapping[str, object]) -> list[str]:
    chosen = [look.key for look in LOOKS if (looks.get(look.key) or look.default) != look.default]
    return [] if all(key in _PLAIN_LOOKS for key in chosen) else [MODULES]


def art_of_sheet(recipe: Recipe, style: Style) -> list[str]:
    pair = style.pair_for(recipe)
    icons = [pair.start, pair.goal] if pair else []
    if recipe.genre.has_roads:
        from ..draw.scene.worlds import world_of

        icons += world_of(recipe, style).art()
    return art_of_shape(recipe.shape) + [art_file(icon) for icon in icons]
