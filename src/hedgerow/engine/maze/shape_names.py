"""Finds a shape in the catalogue by its name, or suggests some by what was typed."""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.spelling import near_names
from ..core.values import hyphenated
from ..grids.outlines.catalogue import ENTRIES, GROUPS
from ..language import TAGS
from ..language.shape_words import shape_words


def catalogued(value: object) -> str:
    word = hyphenated(value) if isinstance(value, str) else ""
    if word in ENTRIES:
        return word
    near = near_names(word, [_spellings(one.name) for _, entries in GROUPS for one in entries])
    hint = f"did you mean {either(near)}?" if near else "try heart or elephant."
    raise HedgerowError(f"there is no shape {quote(value)}: {hint} `hedgerow shapes` lists all")


def _spellings(name: str) -> list[str]:
    """A shape's name, and its words in each language."""
    return [name] + [hyphenated(word) for tag in TAGS for word in shape_words(name, tag)]
