"""Finds the recipe in a text: the short form itself, a link to the page, or a sheet's caption."""

from __future__ import annotations

from .errors import HedgerowError, clash, quote
from .options import is_digits, plain
from .recipe import (
    ALGORITHM,
    GRID,
    MAX_MASK_SIDE,
    OPTIONS,
    RINGS,
    SHAPE,
    Recipe,
)
from .sizes import read_size
from .words import CUT, label_order

_EXAMPLE = "such as 18x26/4821 or 18x26/4821/eller"
_LONGEST = MAX_MASK_SIDE**2 + 2000


def read_recipe(text: object) -> Recipe:
    if isinstance(text, str) and len(text) <= _LONGEST:
        whole = plain(text)
        if "mask=" + CUT in whole or "mask=\u2026" in whole:
            problem = "this recipe lacks its outline, which was too long to print"
            raise clash("cut", f"{problem}: use its link or its JSON file")
        words = whole.split("#")[-1].split()
        for word in words:
            if "/" in word and is_digits(word[0]):
                return _read_short_form(word.replace("%2b", "+").replace("%2c", ","))
        words = _caption_words(words)
        numbers = [word for word in words if is_digits(word)]
        # Other words are passed over, but nothing that would make it another maze.
        options = [word for word in words if _name_of(word) or "=" in word]
        if len(numbers) == 3:
            # A title such as "Cat and mouse" comes first, and names no shape or grid.
            for word in words[: words.index(numbers[0])]:
                if _name_of(word) in ("grid", "shape"):
                    options.remove(word)
            width, height, sheet = [numbers[place] for place in label_order(" ".join(words))]
            return _read_short_form("/".join([f"{width}x{height}", sheet] + options))
    raise HedgerowError(f"{quote(text)} is not a recipe: give one {_EXAMPLE}")


def _caption_words(words: list[str]) -> list[str]:
    found = []
    for word in words:
        if "=" not in word:
            for separator in ",;:\u060c\u00b7" + ("x" if is_digits(word[0]) else ""):
                word = word.replace(separator, " ")
        found += word.split()
    return found


def _name_of(word: str) -> str:
    """The option that a word on its own sets."""
    names = [option.name for option in (GRID, ALGORITHM, SHAPE) if option.accepts(word)]
    return names[0] if names else ""


def _read_short_form(text: str) -> Recipe:
    parts = text.rstrip("/.").split("/")
    if len(parts) < 2:
        raise HedgerowError(f"recipe {quote(text)} has no sheet number: give one {_EXAMPLE}")
    options: dict[str, str] = {}
    if parts[0].endswith("rings"):
        width = height = 2 * RINGS.read(parts[0][:-5])
        options["grid"] = "polar"
    else:
        width, height = read_size(parts[0])
    for part in parts[2:]:
        name, value = part.split("=", 1) if "=" in part else (_name_of(part) or "algorithm", part)
        if name not in OPTIONS:
            problem = f"recipe {quote(text)} has the unknown option {quote(name)}"
            raise HedgerowError(problem + ": check its spelling, or update Hedgerow")
        if name in options:
            raise HedgerowError(f"recipe {quote(text)} gives {name} twice: remove one")
        options[name] = value
    return Recipe(width, height, parts[1], options)
