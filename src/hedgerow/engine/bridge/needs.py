"""Whether a maze or a sheet needs more modules than the mazes page's first load has."""

from __future__ import annotations

from ..draw.style import LOOKS
from . import MODULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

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
