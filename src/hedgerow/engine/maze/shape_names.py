"""Finds a shape in the catalogue by its name, or suggests some by what was typed."""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.values import hyphenated
from ..grids.outlines.catalogue import ENTRIES, GROUPS
from ..language import TAGS
from ..language.shape_words import shape_words

_MOST_SUGGESTED = 4
_LEAST_LIKENESS = 55


def catalogued(value: object) -> str:
    word = hyphenated(value) if isinstance(value, str) else ""
    if word in ENTRIES:
        return word
    near = _near_names(word[:40])
    hint = f"did you mean {either(near)}?" if near else "try heart or elephant."
    raise HedgerowError(f"there is no shape {quote(value)}: {hint} `hedgerow shapes` lists all")


def _near_names(word: str) -> list[str]:
    """The shapes whose names, or whose words in any language, are most like this one."""
    pairs = _pairs(word)
    ranked = []
    for at, name in enumerate([entry.name for _, entries in GROUPS for entry in entries]):
        words = [name] + [one for tag in TAGS for one in shape_words(name, tag)]
        likeness = max([_likeness(pairs, _pairs(hyphenated(one))) for one in words])
        if sorted(word) == sorted(name):  # Swapped letters spoil too many pairs of a short name.
            likeness = 100
        if likeness >= _LEAST_LIKENESS:
            ranked.append((-likeness, at, name))
    ranked.sort()
    return [name for unlike, _, name in ranked[:_MOST_SUGGESTED] if unlike <= ranked[0][0] + 10]


def _pairs(word: str) -> set[str]:
    return {a + b for a, b in zip(" " + word, word + " ")}


def _likeness(ones: set[str], others: set[str]) -> int:
    """The percentage of their pairs of letters that two words share."""
    return 200 * len(ones & others) // (len(ones) + len(others))
