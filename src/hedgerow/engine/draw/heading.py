"""What stands above a maze: the title, the line, what to do, and a line for a name."""

from __future__ import annotations

from ..language import is_rtl
from .drawing import Label, Path, ems_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Drawing, Row
    from .plate import Plate

_TITLE_SIZE = 22
_THEMED_TITLE_SIZE = 28
_LINE_SIZES = (21, 15)  # Of a line on its own, and under a title.
_LINE_WIDTH = 600  # A line is broken if `ems_of` makes it wider, and its halves keep within this.
_BARE_SIZE = 16  # Of the word "Solution", on a sheet that has no other heading.
_HINT_SIZE = 11
_GAP = 8  # Under each row.
_LAST_GAP = 6
_NAME_SIZE = 11
_NAME_HEIGHT = 34
_TAG_WIDTH = 34  # What a compact heading leaves free for a worksheet's number.
_TOP_HEIGHT = 20  # Of its first row.
_TOP_SIZES = (9.5, 14)  # The least and the most of a title in that row.
_TOP_SHARE = 0.52  # How much of that row a title may take.


class Heading:
    """It is as high on a maze as on its solution, so that both lie at the same place."""

    def __init__(self, plate: Plate, zoom: float, width: float, is_compact: bool = False) -> None:
        """A task's instruction is broken to keep within ``width``.

        A compact heading begins with the name line, and a title shares that row if it is short.
        """
        self._style = style = plate.style
        self._gap = _GAP * zoom / (2 if is_compact else 1)
        self._rows = _titles(plate, zoom)
        self._has_name_first = is_compact and style.name_line
        self._beside: Row | None = None
        if self._has_name_first and style.title:
            size = min(_TOP_SHARE * (width - _TAG_WIDTH) / ems_of(style.title), _TOP_SIZES[1])
            if size >= _TOP_SIZES[0]:
                self._beside = (style.title, size) + self._rows.pop(0)[2:]
        if not (self._rows or style.no_caption or self._has_name_first):
            self._rows.append(("", _BARE_SIZE * zoom, style.title_colour, "plain", ""))
        self._has_title = bool(self._rows)
        self._rows += [(one, _HINT_SIZE, style.wall_colour, "plain", one) for one in _hints(plate)]
        self._task_rows = [
            plate.task.rows(solved, zoom, width) if plate.task else [] for solved in (False, True)
        ]
        self.height = sum([row[1] + self._gap for row in self._rows + self._task_rows[0]])
        if style.name_line:
            self.height += _TOP_HEIGHT if is_compact else _NAME_HEIGHT
        elif self._rows:
            self.height += _LAST_GAP

    def draw(self, drawing: Drawing, margin: float, solved: bool) -> None:
        language, top = self._style.language, margin
        if self._has_name_first:
            self._first_row(drawing, margin)
            top += _TOP_HEIGHT
        rows = self._rows + self._task_rows[int(solved)]
        if solved and self._has_title:
            own, word = rows[0][0], language.say("solution")
            rows[0] = (f"{word}: {own}" if own else word,) + rows[0][1:4] + (word,)
        middle, across = drawing.width / 2, drawing.width - 2 * margin
        for row in rows:
            if row[0]:
                drawing.labels.append(centred(row, middle, top, across, language.is_rtl))
            top += row[1] + self._gap
        if self._style.name_line and not (solved or self._has_name_first):
            self._name_line(drawing, margin, top + _NAME_HEIGHT - 10, 0)

    def _first_row(self, drawing: Drawing, margin: float) -> None:
        taken, rtl = float(_TAG_WIDTH), self._style.language.is_rtl
        if self._beside:
            text, size, colour, face, _ = self._beside
            x = drawing.width - margin - taken if rtl else margin + taken
            align = "right" if rtl else "left"
            y, wide = margin + _NAME_SIZE, ems_of(text) * size
            drawing.labels.append(
                Label(text, x, y, size, colour, align, is_rtl(text, rtl), face=face, max_width=wide)
            )
            taken += wide + _GAP
        self._name_line(drawing, margin, margin + _NAME_SIZE + 5, taken)

    def _name_line(self, drawing: Drawing, margin: float, y: float, taken: float) -> None:
        """Rules to write on, each with its word where writing starts, after what is ``taken``."""
        colour, language = self._style.wall_colour, self._style.language
        step, rtl = (drawing.width - 2 * margin) / 100, language.is_rtl
        first = int(taken / step)
        rules = [("name", first, 64), ("date", 68, 100)]
        for key, begin, end in [("name", first, 100)] if self._beside else rules:
            x = margin + step * (100 - begin if rtl else begin)
            align = "right" if rtl else "left"
            drawing.labels.append(
                Label(language.say(key), x, y - 5, _NAME_SIZE, colour, align, rtl)
            )
            rule = f"M0 0L{begin - end if rtl else end - begin} 0"
            drawing.paths.append(Path("rule", rule, (x, y, step), colour, 0.75 / step))


def centred(row: Row, middle: float, top: float, width: float, usual_rtl: bool) -> Label:
    """It runs in the direction of its sentence, or in the usual one if that has no letters."""
    text, size, colour, face, whole = row
    rtl = is_rtl(whole, usual_rtl)
    return Label(text, middle, top + size, size, colour, "centre", rtl, face=face, max_width=width)


def _titles(plate: Plate, zoom: float) -> list[Row]:
    """The title, and the user's line, or else the pair's unless a task tells what to do."""
    style, face = plate.style, plate.style.own_theme.face
    line = style.line if plate.task else style.line_for(plate.pair)
    rows: list[Row] = []
    if style.title:
        size = _THEMED_TITLE_SIZE if plate.pair or line else _TITLE_SIZE
        rows.append((style.title, size * zoom, style.title_colour, face, style.title))
    if line:
        colour = style.wall_colour if style.title else style.title_colour
        size = _LINE_SIZES[len(rows)]
        texts = _halves(line) if style.line and ems_of(line) * size > _LINE_WIDTH else [line]
        fitting = min([size] + [_LINE_WIDTH / ems_of(text) for text in texts if text != line])
        rows += [(text, fitting * zoom, colour, face, line) for text in texts]
    return rows


def _halves(line: str) -> list[str]:
    """Broken at the space that is nearest to its middle, if it has any."""
    spaces = [(abs(2 * at - len(line)), at) for at, letter in enumerate(line) if letter == " "]
    return [line[: min(spaces)[1]], line[min(spaces)[1] + 1 :]] if spaces else [line]


def _hints(plate: Plate) -> list[str]:
    """What the picture alone does not tell."""
    maze, say = plate.figure.maze, plate.style.language.say
    keys = (maze.recipe.genre.instruction, maze.bridges and "bridges", maze.stairs and "stairs")
    hints = [say(str(key)) for key in keys if key]
    return hints + ([say("heat", plate.heat.most)] if plate.heat else [])
