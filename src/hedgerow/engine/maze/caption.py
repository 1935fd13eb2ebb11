"""Writes the caption at the foot of a sheet, from which the sheet can be made again."""

from __future__ import annotations

from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..language import Language
    from .recipe import Recipe

CUT = "..."  # It stands for a mask that is too long to print.
_LONGEST_RECIPE = 80


def caption(
    recipe: Recipe,
    language: Language,
    separator: str = " \u00b7 ",
    can_spell: bool = True,
    has_code: bool = False,
) -> list[str]:
    """Its lines. ``can_spell`` is whether the writer's font has the letters of the maze's word."""
    say = language.say
    facts = [("width", recipe.width), ("height", recipe.height), ("sheet", recipe.sheet)]
    if recipe.rings:
        facts[:2] = [("rings", recipe.rings)]
    lines = [separator.join([f"{say(key)} {value}" for key, value in facts])]
    if recipe.text.split("/")[2:] == ["designed"]:  # The page has a switch with this word.
        lines[0] += " + " + say("tricky")
    elif recipe.text.count("/") > 1:  # The numbers alone would give another maze.
        lines[0] += " " + say("more")
    if recipe.options:
        # After right-to-left letters, the width would be parted from the rest without a mark.
        mark = "\u200e" if language.is_rtl else ""
        text = _printable(recipe)
        lines.append(say("recipe") + " " + mark + text + (mark if CUT in text else ""))
        if CUT in text and recipe.word and can_spell:
            lines.append(say("word", recipe.word))
        elif CUT in text and not has_code:
            lines.append(say("picture") + separator + say("rest"))
    return lines


def mask_digits(mask: bytearray) -> str:
    """Four digits of a mask's hash, so that two sheets with one caption are one maze."""
    return "".join([f"{byte:02x}" for byte in sha256(mask).digest()[:2]])


def abridged(recipe: Recipe) -> str:
    """The text of a recipe that has a mask, with `mask_digits` in place of its cells and word."""
    key = "picture" if "picture" in recipe.options else "mask"
    head = recipe.text.split("/text=")[0].split(f"/{key}=")[0]
    return f"{head}/{key}={CUT}{mask_digits(recipe.mask)}"


def without_rim(recipe: Recipe) -> str:
    """A recipe's text without a picture's outline, which changes no cell."""
    return recipe.text.split("/rim=")[0]


def _printable(recipe: Recipe) -> str:
    """A recipe's text, abridged if its mask is too long to print."""
    text = without_rim(recipe)
    return abridged(recipe) if recipe.mask and len(text) > _LONGEST_RECIPE else text
