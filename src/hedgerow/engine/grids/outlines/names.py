"""A name set on a given number of lines, whose letters the route visits in reading order.

The name is either the maze's outline, or lies as a picture behind a plain maze. How it is broken
into lines needs no font, and is frozen, since a recipe holds only the number of lines.
"""

from __future__ import annotations

from ...core.errors import HedgerowError, quote
from .bitmaps import Word, word_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..tilings.base import Tiling

    Zoom = Callable[[float, float], float]
    Setting = tuple[int, int, list[str]]  # Its cost, how many words it breaks, and its lines.

NAME_EM = 160  # A host draws each line this many dots high.
# In hundredths of an em. At the fewest cells that a name gets, the gap holds a corridor.
LINE_HEIGHT = 86
LINE_GAP = 36
_LEAST_CELLS = 12  # To the em. With fewer, a letter's strokes are too narrow to hold a maze.
_IDEOGRAPHS = (0x2E80, 0x9FFF)  # With kana. They have no spaces, and a line may end after any.
# What belongs to the letter before it: accents, a joiner, variation selectors and skin tones.
_MARKS = ((0x300, 0x36F), (0x200D, 0x200D), (0xFE00, 0xFE0F), (0x1F3FB, 0x1F3FF))


class Name(Word):
    """``drawn`` has the rows of # and dots of each line of `lines_of`."""

    em = NAME_EM

    def __init__(self, drawn: Sequence[list[str]], text: str) -> None:
        self.lines: Sequence[Word] = [Word(rows, text) for rows in drawn]
        widest = max([line.width for line in self.lines])
        rows = []
        for line in self.lines:
            rows += ["." * ((widest - line.width) // 2) + row for row in line.text()]
            rows += [""] * (NAME_EM * LINE_GAP // 100)
        super().__init__(rows, text)

    def lies_behind(self, tiling: Tiling) -> bool:
        dots, units = self.ratio(tiling)
        return units / dots < self.zoom_for(tiling, _LEAST_CELLS)


def to_draw(text: str, lines: int) -> list[list[str]]:
    """Groups of lines, each for a host to draw as one picture. A plain word has 0 ``lines``."""
    return [[line] for line in lines_of(text, lines)] if lines else [word_lines(text)]


def as_drawn(drawn: list[list[str]], text: str, lines: int) -> Word:
    """The stencil, from the rows of # and dots of each group of `to_draw`."""
    return Name(drawn, text) if lines else Word(drawn[0], text)


def letters_of(text: str) -> list[str]:
    """The pieces between which a line may break. A word whose letters join up is one piece."""
    letters: list[str] = []
    for letter in " ".join(word_lines(text)):
        clings = letter == "-" or _is_mark(letter) or (letters and letters[-1][-1] == "\u200d")
        if letters and (clings or (_joins(letter) and _joins(letters[-1][-1]))):
            letters[-1] += letter
        else:
            letters.append(letter)
    return letters


def lines_of(text: str, count: int) -> list[str]:
    """The text on so many lines, with the widest as narrow as can be. It prefers whole words."""
    best = _breaks(letters_of(text), count)
    if not best:
        raise HedgerowError(f"{quote(text)} cannot be set on {count} lines: give fewer")
    return best[2]


def best_count(text: str, most: int, zoom: Zoom) -> int:
    """On how many lines the letters come out largest, with every word whole.

    ``zoom`` enlarges a width and a height.
    """
    ranked = []
    for count in whole_counts(text, most):
        ranked.append((-zoom(*box_of(lines_of(text, count))) / (100 + 4 * count), count))
    return min(ranked)[1]


def whole_counts(text: str, most: int) -> list[int]:
    """The numbers of lines on which `lines_of` breaks no word. Only old recipes have others."""
    letters = letters_of(text)
    is_unspaced = all(_IDEOGRAPHS[0] <= ord(letter[0]) <= _IDEOGRAPHS[1] for letter in letters)
    settings = [(count, _breaks(letters, count)) for count in range(1, most + 1)]
    return [count for count, best in settings if best and (is_unspaced or not best[1])]


def box_of(lines: list[str]) -> tuple[int, int]:
    """A guess at the width and the height of some lines, in hundredths of an em."""
    return max([width_of(line) for line in lines]), len(lines) * (LINE_HEIGHT + LINE_GAP) - LINE_GAP


def width_of(text: str) -> int:
    """A guess at the width of bold letters, in hundredths of an em."""
    return sum([_width(letter) for letter in text])


def _breaks(letters: list[str], count: int) -> Setting | None:
    """The best way to make so many lines, if any."""
    # For each number of letters, the best way to set them on the lines made so far.
    ways: dict[int, Setting] = {0: (0, 0, [])}
    for _ in range(count):
        longer = {}
        for end in range(1, len(letters) + 1):
            is_clean = end == len(letters) or " " in (letters[end], letters[end - 1])
            broken = 0 if is_clean or letters[end - 1].endswith("-") else 1
            options = []
            for start, (cost, breaks, lines) in ways.items():
                line = "".join(letters[start:end]).strip()
                if line:
                    cost += width_of(line) ** 2 // 100 + 400 * broken
                    options.append((cost, breaks + broken, lines + [line]))
            if options:
                longer[end] = min(options)
        ways = longer
    return ways.get(len(letters))


def _width(letter: str) -> int:
    if _is_mark(letter):
        return 0
    if letter in " .,'-iljtfrI":
        return 48
    if letter in "mwMWЖШЩЮЫМФжшщюф" or ord(letter) >= 0x2000:
        return 110
    return 62 if _joins(letter) else 80


def _is_mark(letter: str) -> bool:
    code = ord(letter)
    return any(first <= code <= last for first, last in _MARKS)


def _joins(letter: str) -> bool:
    """Whether it is of a script, such as Arabic or Devanagari, whose words are not to be broken."""
    return 0x590 <= ord(letter) < 0x1E00 or 0xFB00 <= ord(letter) < 0xFF00
