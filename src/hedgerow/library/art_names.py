"""Finds a picture of the art by its name or by an everyday word, and suggests some for a miss."""

from __future__ import annotations

from functools import cache

from ..engine.core.errors import HedgerowError, either, quote
from ..engine.core.spelling import near_names
from ..engine.core.values import hyphenated
from ..engine.draw.themes.pairs import PAIRS
from ..engine.grids.outlines.catalogue import ENTRIES
from ..engine.language import TAGS
from ..engine.language.shape_words import shape_words
from ..output.vendor import FOLDER

# What neither the art's names, nor the shapes' words, nor the pairs' names lead to. The Arabic and
# the Russian are model-translated.
_EVERYDAY = {
    "red-heart": "heart",
    "blue-circle": "circle",
    "large-blue-diamond": "diamond",
    "crescent-moon": "moon",
    "deciduous-tree": "tree",
    "house-with-garden": "home",
    "girl": "بنت فتاة девочка",
    "boy": "ولد صبي мальчик",
    "baby": "رضيع малыш",
    "woman": "mum mom mummy mommy mother أم ماما мама",
    "man": "dad daddy father أب بابا папа",
    "old-woman": "grandma granny grandmother جدة бабушка",
    "old-man": "grandpa grandad grandfather جد дедушка",
    "soccer-ball": "ball",
    "birthday-cake": "birthday",
    "blossom": "flower",
    "sauropod": "dinosaur dino",
    "treasure-chest": "treasure",
    "person-with-crown": "king queen ملك ملكة король королева",
    "pirate-flag": "pirate",
    "chocolate-bar": "chocolate",
    "bicycle": "bike",
    "sailboat": "boat",
    "ewe": "lamb",
}
_MOST_SUGGESTED = 6


@cache
def art_words() -> dict[str, list[str]]:
    """Every picture's name, with the other words for it in all our languages."""
    words: dict[str, list[str]] = {path.stem: [] for path in sorted(FOLDER.glob("art/*.json"))}
    for word, name in _meanings():
        if name in words and word != name and word not in words[name]:
            words[name].append(word)
    return words


def picture_of_shape(shape: str) -> str:
    """The shapes that the engine draws itself have no icon, but the art has their like."""
    like = [name for name, words in _EVERYDAY.items() if shape in words.split()]
    return ENTRIES[shape].icon or (like[0] if like else shape)


def art_called(text: str) -> str:
    """The name of the picture that some words mean, or "" if they mean none."""
    word = _bare(text)
    if word in art_words():
        return word
    return next((name for one, name in _meanings() if _bare(one) == word), "")


def unknown(option: str, text: str) -> HedgerowError:
    """It suggests the pictures that have the word in their names, or else a spelling like it."""
    word, words = _bare(text), art_words()
    holding = sorted((name for name in words if f"-{word}-" in f"-{name}-"), key=len)
    spellings = [[_bare(one)] for name, others in words.items() for one in (name, *others)]
    near = holding[:_MOST_SUGGESTED] or list(dict.fromkeys(near_names(word, spellings)))
    hint = f"did you mean {either(near)}?" if near else "try dog or cake."
    problem = f"the {option} {quote(text)} is neither a picture's name nor a file"
    return HedgerowError(f"{problem}: {hint} `hedgerow pictures` lists the names")


def _meanings() -> list[tuple[str, str]]:
    """Words and their pictures. Where a word has several, the first is what it means."""
    called = [
        (at, word, picture_of_shape(shape))
        for shape in ENTRIES
        for tag in TAGS
        for at, word in enumerate(shape_words(shape, tag))
    ]
    meanings = [(shape, picture_of_shape(shape)) for shape in ENTRIES]
    meanings += [(word, name) for name, words in _EVERYDAY.items() for word in words.split()]
    meanings += [(word, name) for at, word, name in called if not at]
    for rows in PAIRS.values():
        for pair, *names in rows:
            if pair.count("-") == 1:
                meanings += zip(pair.split("-"), names, strict=True)
    return meanings + [(word, name) for at, word, name in called if at]


def _bare(text: str) -> str:
    return hyphenated(text.replace(".", " ").replace("'", "").replace("\u2019", ""))
