"""Measures labels from tables, since the engine cannot wait for the browser as it sets a page."""

from __future__ import annotations

from ..language import is_rtl

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Label

_ALWAYS = "".join([chr(code) for code in range(32, 127)]) + "\u00a9\u00b7\u2013"
_UNKNOWN = 1.0  # In ems.


def pieces_of(texts: list[str]) -> list[str]:
    """What is to be measured: each letter, and each word whose letters join."""
    words = [word for text in texts for word in text.split()]
    return sorted(set(list(_ALWAYS + "".join(words)) + [one for one in words if _joins(one)]))


class Widths:
    """``tables`` has the ems of each piece for each font: "friendly", "friendly bold" and so on."""

    def __init__(self, tables: dict[str, dict[str, float]]) -> None:
        self._tables = tables

    def of(self, label: Label) -> float:
        """The page's PDF has Arabic in the plain face, and no kerning."""
        words, weight = label.text.split(" "), " bold" if label.bold else ""
        face = "plain" if "plain" in self._tables and any(map(_joins, words)) else label.face
        table = self._tables.get(face + weight, {})
        ems = (len(words) - 1) * table.get(" ", _UNKNOWN)
        for word in words:
            ems += table.get(word) or sum([table.get(letter, _UNKNOWN) for letter in word])
        return ems * label.size


def _joins(word: str) -> bool:
    return is_rtl(word, False)
