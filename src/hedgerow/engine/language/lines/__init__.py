"""Further sentences for a children's book. The Arabic and the Russian are model-translated.

Each theme has a module, whose ``TEXT`` has a paragraph for each pair: its name, then each sentence
in the languages of `TAGS`, a row for each. A sentence must stand alone, in any order. It names no
colour, wall or road, since it may head any kind of maze in any ink.
"""

from __future__ import annotations

from .. import TAGS


def sentences_in(module: str, tag: str) -> dict[str, list[str]]:
    """By the names of the paragraphs. ``module`` is a theme's name, or general."""
    text: str = __import__(__name__ + "." + module.replace("-", "_"), None, None, ["TEXT"]).TEXT
    paragraphs = [paragraph.split("\n") for paragraph in text.strip().split("\n\n")]
    first = 1 + TAGS.index(tag)
    return {rows[0]: [rows[at] for at in range(first, len(rows), len(TAGS))] for rows in paragraphs}
