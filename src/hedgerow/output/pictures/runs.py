"""Cuts a label into runs, each of one font, one direction and one script."""

import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from .fonts import Font, clusters

_TURNING = {"R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI", "PDF", "PDI"}


class Run(NamedTuple):
    """``text`` is in the order of reading. ``font`` is None if no font has it."""

    text: str
    font: Font | None
    rtl: bool


def runs(text: str, rtl: bool, choose: Callable[[str], Font | None]) -> list[Run]:
    """From left to right. ``choose`` gives the font for a cluster."""
    parts = clusters(text)
    found = []
    for (level, font, _), run in groupby(
        _from_the_left("".join(part[0] for part in parts), rtl),
        lambda pair: (pair[1], choose(parts[pair[0]]), _script(parts[pair[0]])),
    ):
        found.append(Run("".join(parts[at] for at, _ in sorted(run)), font, level % 2 == 1))
    return found


def _from_the_left(letters: str, rtl: bool) -> list[tuple[int, int]]:
    """Each letter's index, and its level in Unicode's bidirectional algorithm."""
    if not rtl and _TURNING.isdisjoint(map(unicodedata.bidirectional, letters)):
        return [(at, 0) for at in range(len(letters))]  # This spares importing fpdf2.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    direction = TextDirection.RTL if rtl else TextDirection.LTR
    ordered = BidiParagraph(letters, base_direction=direction).get_reordered_characters()
    return [(letter.character_index, letter.embedding_level) for letter in ordered]


def _script(cluster: str) -> int:
    """HarfBuzz shapes a run by the rules of its first letter, so scripts must not share one.

    Hebrew and the scripts of South and South-East Asia have a block of 128 characters each.
    """
    code = ord(cluster[0])
    has_block = 0x580 <= code < 0x600 or 0x900 <= code < 0x1100 or 0x1780 <= code < 0x1800
    return code >> 7 if has_block else 0
