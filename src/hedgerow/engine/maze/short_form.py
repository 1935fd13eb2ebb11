"""Reads a recipe's short form, such as 18x26/4821/eller. `Recipe` writes it."""

from __future__ import annotations

from ..core.errors import Clash, HedgerowError, clash, quote
from ..core.values import four_digits, hyphenated, is_digits, split_pair
from .options import GENRE_KEYS, KEYS, Options, Request
from .recipe import Recipe

EXAMPLE = "such as 18x26/4821 or 18x26/4821/eller"
CUT = "..."  # It stands for the cells of a mask, which are too many to print.


def is_short_form(word: str) -> bool:
    """Whether a word begins with a size and a slash, as a date or a fraction does not."""
    size = word.split("/")[0]
    return "/" in word and is_digits(word[0]) and bool(size.endswith("rings") or split_pair(size))


def abridged(recipe: Recipe) -> str:
    """A recipe's text without its word, and with `four_digits` in place of a mask or questions."""
    if recipe.questions:
        code = four_digits(recipe.questions.text.encode())
        return recipe.text.replace("/questions=" + recipe.questions.text, f"/questions={CUT}{code}")
    key = "picture" if "picture" in recipe.options else "mask"
    head = recipe.text.split("/text=")[0].split(f"/{key}=")[0]
    return f"{head}/{key}={CUT}{four_digits(recipe.mask)}" if recipe.mask else head


def option_named(word: str) -> str:
    """The option that a word on its own sets.

    Of the shapes only the simple ones count: "Elephant" beside a caption is the sheet's title.
    """
    names = [option.name for option in (Options.grid, Options.algorithm) if option.accepts(word)]
    return names[0] if names else "shape" if hyphenated(word) in Options.shape.choices else ""


def unread(word: str) -> Clash:
    problem = f"cannot read {quote(word)} as part of this recipe"
    return clash("unread", f"{problem}: correct it, or leave it out if it is a title", word=word)


def _spelt_out(part: str) -> list[str]:
    """A part of a recipe, as the options that it stands for."""
    if not part.startswith("hidden="):
        return [part + "=yes" if part in GENRE_KEYS else part]
    from .genres.hidden import shape_with

    return ["hidden=yes", "shape=" + shape_with(part.split("=", 1)[1])]


def read_short_form(text: str) -> Recipe:
    parts = text.rstrip("/.,;").split("/")
    if len(parts) < 2:
        raise HedgerowError(f"recipe {quote(text)} has no sheet number: give one {EXAMPLE}")
    options: dict[str, str] = {}
    if parts[0].endswith("rings"):
        width = height = 2 * Request.rings.read(parts[0][:-5])
        options["grid"] = "polar"
    else:
        width, height = Request.size.read(parts[0])
    for part in [one for written in parts[2:] for one in _spelt_out(written)]:
        name, value = part.split("=", 1) if "=" in part else (_option_of(part), part)
        if name not in KEYS:
            problem = f"recipe {quote(text)} has the unknown option {quote(name)}"
            raise HedgerowError(problem + ": check its spelling, or update Hedgerow")
        if name in options:
            raise HedgerowError(f"recipe {quote(text)} gives {name} twice: remove one")
        options[name] = value
    return Recipe(width, height, parts[1], options)


def _option_of(part: str) -> str:
    """Between a recipe's slashes there is no title, so any shape may go without its key."""
    return option_named(part) or ("shape" if Options.shape.accepts(part) else "algorithm")
