"""Writes the line at the foot of a sheet, from which the maze can be made again."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..language import Language
    from .recipe import Recipe


def caption(recipe: Recipe, language: Language, key: str = "find") -> str:
    """The words of ``key``, the recipe in digits, and what else it takes to find the maze."""
    # After right-to-left letters, the groups of digits would change places without a mark.
    mark = "\u200e" if language.is_rtl else ""
    words = [language.say(key), mark + in_digits(recipe)]
    return " ".join(words + ([language.say("own")] if recipe.mask and not recipe.word else []))


def in_digits(recipe: Recipe) -> str:
    """The width, the height and the sheet number, as in 18-26-4821, and then any options."""
    numbers = f"{recipe.width}-{recipe.height}-{recipe.sheet}"
    if not recipe.options:
        return numbers
    from .digits import with_options

    return with_options(numbers, recipe)
