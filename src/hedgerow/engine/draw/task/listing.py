"""Questions that are too long for their cells, in a list under the maze.

In the maze, each question is then a number and each of its answers a letter. Both go by where the
cell lies, so that neither tells the route.
"""

from __future__ import annotations

from ...language import is_rtl
from ...language.tasks import TaskWords
from ...language.wrapping import wrapped
from ...maze.task.fitting import ems
from ...maze.task.letters import ALPHABETS
from ..drawing import Label
from .instruction import shown_labels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...maze.model import Maze
    from ..drawing import Drawing
    from ..style import Style

# In ems.
_LINE = 1.35
_ABOVE = 0.5
_AFTER_MARK, _AFTER_TEXT = 0.35, 0.75
_ARABIC_MARKS = "أبج"  # Lists follow the old order of the letters.


class Listing:
    """``marks`` has for each cell what stands for its label. ``size`` is in points."""

    def __init__(self, maze: Maze, style: Style, size: float) -> None:
        language = style.language
        self._labels, self._style, self._size = shown_labels(maze, language), style, size
        letters = _ARABIC_MARKS if language.tag == "ar" else ALPHABETS[language.tag][0]
        self.marks = [""] * len(maze.labels)
        self._rows = []
        for number, fork in enumerate(sorted(maze.answers), 1):
            answers = sorted([cell for cell in maze.neighbours(fork) if maze.labels[cell]])
            self.marks[fork] = TaskWords(language).in_digits(str(number))
            for letter, cell in zip(letters, answers):
                self.marks[cell] = letter
            self._rows.append([fork] + answers)
        self._indent = max(map(ems, self.marks)) + ems(")") + _AFTER_MARK
        self._columns = [
            max([ems(self._labels[row[k]]) for row in self._rows if k < len(row)]) for k in range(4)
        ]

    def height(self, width: float) -> float:
        return (self._places(width)[-1][3] + _LINE / 2) * self._size

    def draw(self, drawing: Drawing, left: float, top: float, width: float) -> None:
        """Each text is a label of its own, so that scripts of both directions can share a line."""
        rtl, size, ink = self._style.language.is_rtl, self._size, self._style.wall_colour
        for text, whole, x, y in self._places(width):
            x = left + (width - x * size if rtl else x * size)
            align, own = "right" if rtl else "left", is_rtl(whole, False) if whole else rtl
            drawing.labels.append(
                Label(text, x, top + y * size, size, ink, align, own, face="school")
            )

    def _places(self, width: float) -> list[tuple[str, str, float, float]]:
        """Each text, the label that it is part of, and where it begins, in ems.

        They stand in columns if there is room. Else a question's answers go on to the next line,
        unless all of them fit beside it.
        """
        room, indent, spare = width / self._size, self._indent, self.spare(width)
        places, y = [], _ABOVE + 1 - _LINE
        for row in self._rows:
            x, y = max(spare, 0) / 2, y + _LINE
            texts = [self._labels[cell] for cell in row]
            is_long = self._length(list(map(ems, texts))) > room
            for k, text in enumerate(texts):
                if k and is_long and (k == 1 or x + indent + ems(text) > room):
                    x, y = indent, y + _LINE
                mark = self.marks[row[k]]  # With a full stop, 1. 7 + 2 would read as a decimal.
                places.append((mark + ")", "", x + indent - _AFTER_MARK - ems(mark) - ems(")"), y))
                lines = wrapped(text, lambda line: 2 * indent + ems(line) <= room)
                places += [(one, text, x + indent, y + at * _LINE) for at, one in enumerate(lines)]
                y += _LINE * (len(lines) - 1)
                x += indent + (self._columns[k] if spare >= 0 else ems(lines[-1])) + _AFTER_TEXT
        return places

    def _length(self, widths: list[float]) -> float:
        return sum(widths) + len(widths) * (self._indent + _AFTER_TEXT) - _AFTER_TEXT

    def spare(self, width: float) -> float:
        """What its columns leave of a line, in ems."""
        return width / self._size - self._length(self._columns)

    def fits(self, width: float) -> bool:
        """Whether each word has room on a line."""
        widest = max([ems(word) for text in self._labels for word in text.split()])
        return (widest + 2 * self._indent) * self._size <= width
