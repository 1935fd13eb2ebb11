"""How much room labels take. A maze is sized and laid out before there are fonts, so it is a guess.

Lengths are in ems of the labels' size. A pitch is the distance from a cell to the next in its row.
"""

from __future__ import annotations

from ...grids.corridor import WALL_SHARE
from ...language.wrapping import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LEAST_SIZE = 12  # In points.
LINE_HEIGHT = 1.2
_PADDING = (0.52, 0.3)  # Of a box round its text, across and down.
_LEAST_SPAN = 2.3  # A single letter leaves some of its cell free.
# No letter of the face "school" is wider than its row says.
_WIDTHS = (
    (0.27, " "),
    (0.3, ".,:;'!ijl"),
    (0.45, "ftr()-/"),
    (0.59, "0123456789×+−="),
    (0.58, "?abcdeghknopqsuvxyzI"),
    (0.6, "абвгеёзийклнопрстухчьэя"),
    (0.83, "mwджмфцшщъыю"),
    (0.76, "ABCDEFGHJKLNOPQRSTUVXYZАБВГДЕЁЗИЙКЛНОПРСТУФХЦЧЬЭЯ"),
    (0.47, "٠١٢٣٤٥٦٧٨٩اأإآدذرزو"),
    (0.75, "سشصض"),
)
_WIDTH_OF = {letter: width for width, letters in _WIDTHS for letter in letters}


def ems(text: str) -> float:
    total = 0.0
    for letter, following in zip(text, text[1:] + " "):
        if "\u0621" <= letter <= "\u064a":  # An Arabic letter is widest at the end of a word.
            total += _WIDTH_OF.get(letter, 0.5) + (0.4 if following == " " else 0)
        elif not "\u064b" <= letter <= "\u0652":  # Vowel marks take no room.
            total += _WIDTH_OF.get(letter, 1.05 if letter < "\u2300" else 1.3)
    return total


def box_of(lines: list[str]) -> tuple[float, float]:
    return max(map(ems, lines)) + _PADDING[0], LINE_HEIGHT * len(lines) + _PADDING[1]


def stretch_of(columns: int, rows: int) -> float:
    """How many times wider than high cells with questions are, to fill an upright page.

    The smallest mazes are for a quarter of a page, where the room is about square.
    """
    hundredths = 112 if columns * rows <= 5 * 8 else 85
    return min(max(hundredths * rows // (10 * columns), 10), 24) / 10


class Fitting:
    """Sets texts in the largest box that a cell holds. On a road, a question may overhang."""

    def __init__(self, asks: bool, has_roads: bool, stretch: float) -> None:
        # A box is so many pitches wide and high, less a gap of so many ems.
        self._wide, self._high, self._gap = (
            1 - WALL_SHARE / stretch,
            (1 - WALL_SHARE) / stretch,
            0.35,
        )
        if has_roads:
            self._wide, self._high, self._gap = (0.97, 0.58, 0) if asks else (0.78, 0.55, 0)

    def lines(self, text: str, span: float) -> list[str]:
        """Broken to suit a pitch of ``span`` ems. A sum stays whole."""
        if all(letter in "0123456789٠١٢٣٤٥٦٧٨٩×+− " for letter in text):
            return [text]
        most = span * self._wide - self._gap - _PADDING[0]
        return wrapped(text, lambda line: ems(line) <= most)

    def span(self, texts: Iterable[str]) -> float:
        """The least pitch, to a tenth of an em, at which the box of each text fits."""
        span = _LEAST_SPAN
        for text in sorted(set(texts)):
            widest = max([ems(word) for word in text.split()] or [0])
            while span * self._wide < widest:  # No breaking of lines could help yet.
                span += 0.1
            while text:
                width, height = box_of(self.lines(text, span))
                if max(width - span * self._wide, height - span * self._high) <= -self._gap:
                    break
                span += 0.1
        return span
