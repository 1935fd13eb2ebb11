"""Stencils from rows of # and dots: a text file, a picture, or a word that a font has drawn.

Decoding a picture and drawing a word are for the host: Pillow and resvg, or the browser.
"""

from __future__ import annotations

from math import sqrt

from ...core.errors import HedgerowError, clash, quote
from ...core.values import read_line
from . import MAX_MASK_SIDE, MAX_TEXT
from .dots import pieces_in, runs_in, spans_in
from .stencil import Stencil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tilings.base import Tiling
    from .art import Art

MAX_PIXELS = 50_000_000  # In a picture that is to be read.
FINEST = 600  # A host scales a picture down to this many dots a side.
EM = 64  # A host draws a word this many dots high.

# In cells to the em. A bold letter's strokes are a fifth of it.
_LEGIBLE = 8
HANDSOME = 15
_WIDEST_WORD = 200

_CONVENTIONS = "use # for inside with . or a space for outside, or X for outside with . for inside"
_CROSSES = "X is outside and . is inside. If the Xs are the maze, write # for each"


class Bitmap(Stencil):
    """Cropped to what is inside. Each separate piece gets a cell, however small it is."""

    _why_empty = "the picture has nothing dark in it: dark is inside, so use black on white"

    def __init__(
        self, rows: list[str], key: str = "mask", word: str = "", art: Art | None = None
    ) -> None:
        self.key, self.word, self.art = key, word, art
        self._rows = [spans_in(row.replace(" ", "."), "#", ".") for row in rows]
        used = [y for y, spans in enumerate(self._rows) if spans]
        if not used:
            raise clash("empty", self._why_empty)
        self._rows = self._rows[used[0] : used[-1] + 1]
        left = min([spans[0] for spans in self._rows if spans])
        self._rows = [[x - left for x in spans] for spans in self._rows]
        self.width = max([spans[-1] for spans in self._rows if spans])
        self.height = len(self._rows)

    def spans(self, y: int) -> list[int]:
        return self._rows[y]

    def text(self, inside: str = "#", outside: str = ".") -> list[str]:
        """Its rows, all of one length."""
        rows = []
        for spans in self._rows:
            runs = enumerate(zip([0] + spans, spans + [self.width]))
            rows.append("".join([(inside if at & 1 else outside) * (b - a) for at, (a, b) in runs]))
        return rows

    def mask(self, tiling: Tiling) -> bytearray:
        (wide, high), (dots, units) = tiling.extent, self.ratio(tiling)
        mask, met = self._sampled(tiling)
        for x, y in self._missed(met, tiling.step[0] * dots // units):
            x = ((2 * x + 1 - self.width) * units + wide * dots) * tiling.width // (2 * dots * wide)
            y = ((2 * y + 1 - self.height) * units + high * dots) * tiling.height
            mask[tiling.place_at(x, y // (2 * dots * high))] = 1
        return mask

    def _missed(self, met: set[int], cell: int) -> list[tuple[int, int]]:
        """One dot of each piece that no centre met, or all along lines that are finer than a cell.

        ``cell`` is a width in dots.
        """
        runs = runs_in(self._rows)
        if not self.word and self._area(range(self.height)) < cell * len(runs):
            return [
                (x, y)
                for y, start, end in runs
                for x in list(range(start, end, cell // 2 + 1)) + [end - 1]
            ]
        missed = []
        for piece in pieces_in(runs):
            if not any(y * self.width + start in met for y, start, _ in piece.runs):
                y, start, end = piece.runs[len(piece.runs) // 2]
                missed.append(((start + end) // 2, y))
        return missed


class Chart(Bitmap):
    """A text file. At its own size, each character is one cell.

    # is inside, and a dot or a space is outside. A file with X and no # is read as in *Mazes for
    Programmers*: X is outside, and a dot is inside.
    """

    _why_empty = "the mask is empty: put a # for each cell that is inside"

    def __init__(self, text: str, key: str = "mask", word: str = "") -> None:
        lines = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").split("\n")
        self._lines = [line.rstrip() for line in lines]
        while self._lines and not self._lines[-1]:
            self._lines.pop()
        longest = max([len(line) for line in self._lines] + [0])
        if max(longest, len(self._lines)) > MAX_MASK_SIDE:
            problem = f"the mask is {longest:,} by {len(self._lines):,} characters"
            raise clash("large", f"{problem}: keep to {MAX_MASK_SIDE:,} a side")
        if "#" not in text and ("X" in text or "x" in text):
            self._lines = _from_crosses(self._lines)
        _check_letters(self._lines, "#. ", _CONVENTIONS)
        super().__init__(self._lines, key, word)
        self.own_size = (max([len(line) for line in self._lines]), len(self._lines))

    def mask(self, tiling: Tiling) -> bytearray:
        if (tiling.width, tiling.height) != self.own_size:
            return super().mask(tiling)
        rows = [line + "." * (tiling.width - len(line)) for line in self._lines]
        return bytearray([int(letter == "#") for letter in "".join(rows)])


class Word(Bitmap):
    """The lines of `word_lines`, drawn in a bold font of size ``em``."""

    em = EM

    def __init__(self, rows: list[str], word: str) -> None:
        word = " ".join(word_lines(word))
        self._why_empty = f"text {quote(word)} draws nothing: give a word or a name"
        super().__init__(rows, word=word)

    def mask(self, tiling: Tiling) -> bytearray:
        wide, high = tiling.extent
        least = self.zoom_for(tiling, _LEGIBLE)
        if min(wide / self.width, high / self.height) < least:
            width, height = self._box_at(tiling, least)
            size = f"{max(width, tiling.width)}x{max(height, tiling.height)}"
            problem = f"{quote(self.word)} cannot be read at size {tiling.width}x{tiling.height}"
            raise clash("illegible", f"{problem}: use a preset, or {size} or more", size="medium")
        return super().mask(tiling)

    def zoom_for(self, tiling: Tiling, cells: int) -> float:
        """The tiling's units to a dot at which an em is about so many cells high."""
        pitch = sqrt(tiling.step[0] * tiling.step[1])
        return cells * pitch * (1.25 if tiling.sides == 3 else 1) / self.em

    def _limited(self, tiling: Tiling, zoom: float, widest: int) -> float:
        zoom = max(zoom, self.zoom_for(tiling, HANDSOME))
        return max(super()._limited(tiling, zoom, _WIDEST_WORD), self.zoom_for(tiling, _LEGIBLE))


def _check_letters(lines: list[str], allowed: str, remedy: str) -> None:
    for number, line in enumerate(lines, 1):
        rest = line.lstrip(allowed)
        if rest:
            where = f"line {number}, column {len(line) - len(rest) + 1} of the mask"
            raise clash("chart", f"{where} is {quote(rest[0])}: {remedy}")


def _from_crosses(lines: list[str]) -> list[str]:
    """The same cells with # for inside. A gap or a short row could mean either, so is refused."""
    _check_letters(lines, "Xx. ", _CONVENTIONS)
    first = min([at for at, line in enumerate(lines) if line])
    indent = min([len(line) - len(line.lstrip()) for line in lines if line])
    _check_letters(["." * indent + line[indent:] for line in lines], "Xx.", _CROSSES)
    rows = [line[indent:] for line in lines[first:]]
    for number, row in enumerate(rows, first + 1):
        if len(row) != len(rows[0]):
            problem = f"line {number} of the mask has {len(row)} characters, not {len(rows[0])}"
            raise clash("chart", f"{problem}: fill every row, since {_CROSSES}")
    if "." not in "".join(rows):
        raise clash("empty", f"the mask has nothing inside: {_CROSSES}")
    return ["".join(["#" if letter == "." else "." for letter in row]) for row in rows]


def word_lines(text: object) -> list[str]:
    """Short words share a line. Long ones go under each other, to be larger on the page."""
    words = read_line("text", text, MAX_TEXT).split()
    if not words:
        raise HedgerowError("text is empty: give a word or a name")
    longest = max([len(word) for word in words] + [7])
    lines = words[:1]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < longest:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def spaced(line: str) -> str:
    """A line as it is drawn: with hair spaces between the letters, unless its script joins."""
    if any(0x590 <= ord(letter) < 0x1E00 or ord(letter) >= 0xFB00 for letter in line):
        return line
    gaps = ["" if 0x300 <= ord(letter) < 0x370 else "\u200a" for letter in line[1:]] + [""]
    return "".join([letter + gap for letter, gap in zip(line, gaps)])
