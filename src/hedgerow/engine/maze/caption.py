"""Writes the line at the foot of a sheet, from which the maze can be made again."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..language import Language
    from .recipe import Recipe


def caption(recipe: Recipe, language: Language, lead: str = "find", dot: str = " \u00b7 ") -> str:
    """A plain maze has its three numbers. Any other has its digits, after the words of ``lead``.

    No line could hold a programmer's own walls, so that maze has its size and promises nothing.
    """
    if recipe.walls or not recipe.options:
        facts = [("width", recipe.width), ("height", recipe.height)]
        facts += [] if recipe.walls else [("sheet", recipe.sheet)]
        return dot.join([f"{language.say(key)} {value}" for key, value in facts])
    from .digits import in_digits

    # After right-to-left letters, the groups of digits would change places without a mark.
    words = [language.say(lead), ("\u200e" if language.is_rtl else "") + in_digits(recipe)]
    own = "own.questions" if recipe.questions else "own" if recipe.mask and not recipe.word else ""
    return " ".join(words + ([language.say(own)] if own else []))
