"""Reads the recipes that a book lists. The page opens its book anew after each edit."""

from __future__ import annotations

from ..maze.parse import read_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.recipe import Recipe

_MOST_KEPT = 500
_read: dict[str, Recipe] = {}


def recipe_in(text: object) -> Recipe:
    if not isinstance(text, str):
        return read_recipe(text)  # It says what is wrong.
    if text not in _read:
        if len(_read) >= _MOST_KEPT:
            _read.clear()
        _read[text] = read_recipe(text)
    return _read[text]
