"""How much room labels take. A maze is sized and laid out before there are fonts, so it is a guess.

Lengths are in ems of the labels' size. A pitch is the distance from a cell to the next in its row.
"""

from __future__ import annotations

from ...language.wrapping import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LEAST_SIZE = 12  # In points.
LINE_HEIGHT = 1.25
_PADDING = (0.6, 0.25)  # Of a box round its text, across and down.
# The width and the height of the largest box, in pitches: between walls, and on roads.
_BOXES = ((0.84, 0.8), (0.84, 0.55))
_LEAST_SPAN = 2.2  # A single letter leaves some of its cell free.
# No letter of the face "school" is wider than its row says.
_WIDTHS = (
    (0.3, " .,:;'!ijl"),
    (0.45, "ftr()-/"),
    (0.6, "0123456789×+−=?abcdeghknopqsuvxyzIабвгеёзийклнопрстухчьэя"),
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


def lines_of(text: str, span: float, has_roads: bool) -> list[str]:
    """Broken to suit a pitch of ``span`` ems. A sum stays whole."""
    if not text.strip("0123456789٠١٢٣٤٥٦٧٨٩×+− "):
        return [text]
    most = span * _BOXES[int(has_roads)][0] - _PADDING[0] + 0.001
    return wrapped(text, lambda line: ems(line) <= most)


def span_of(texts: Iterable[str], has_roads: bool) -> float:
    """The least pitch, to a tenth of an em, at which the box of each text fits."""
    span, (wide, high) = _LEAST_SPAN, _BOXES[int(has_roads)]
    for text in sorted(set(texts)):
        while text:
            width, height = box_of(lines_of(text, span, has_roads))
            if width <= span * wide and height <= span * high:
                break
            span += 0.1
    return span
