"""Suggests what a misspelt word may have meant."""

from __future__ import annotations

_MOST_SUGGESTED = 4
_LEAST_LIKENESS = 55


def near_names(word: str, spellings: list[list[str]]) -> list[str]:
    """The names that are most like a word. Each list has a name, and then other words for it."""
    pairs = _pairs(word[:40])
    ranked = []
    for at, words in enumerate(spellings):
        likeness = max([_likeness(pairs, _pairs(one)) for one in words])
        if sorted(word) == sorted(words[0]):  # Swapped letters spoil most pairs of a short name.
            likeness = 100
        if likeness >= _LEAST_LIKENESS:
            ranked.append((-likeness, at, words[0]))
    ranked.sort()
    return [name for unlike, _, name in ranked[:_MOST_SUGGESTED] if unlike <= ranked[0][0] + 10]


def _pairs(word: str) -> set[str]:
    return {a + b for a, b in zip(" " + word, word + " ")}


def _likeness(ones: set[str], others: set[str]) -> int:
    """The percentage of their pairs of letters that two words share."""
    return 200 * len(ones & others) // (len(ones) + len(others))
