"""Designs each page of a book: it sets the text, and says where each maze lies."""

from __future__ import annotations

from ..core.papers import MM
from ..draw.drawing import Drawing, mix
from ..language.shape_words import shape_words
from ..language.tasks import TaskWords
from ..maze.task.quiz import Sums
from . import front
from .design import Design, task_of
from .frames import Box
from .how import how_to_play
from .inks import BLACK, PALE_GREY, WHITE, for_the_press
from .ornaments import disc, motif, panel
from .painting import figure_of, paint, paint_with_answer
from .printer import LEAST_TEXT
from .typesetting import Typesetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..draw.theme import Theme
    from .entries import Entry, Measures
    from .pagination import Page

_WITHOUT_FOOT = ("blank", "title", "copyright", "chapter", "certificate")
_MOTIF_GREY = "#a6a6a6"


class Designer(Design):
    """It has a method for each role of page, named after that role.

    ``paint`` turns a `job` into a maze and its answer. Both can be sent to another process.
    """

    paint: Callable[[Any], tuple[Drawing, Drawing, Measures]] = staticmethod(paint_with_answer)

    def page(self, number: int) -> Drawing:
        """A page without the book's own mazes, which go into their `areas`."""
        page = self.pages[number - 1]
        drawing = Drawing(self.frames.width, self.frames.height, 0, WHITE, "")
        setter = Typesetter(drawing, self.measure, self.book.is_rtl)
        self._start(setter, number, page)
        if page.role != "blank":
            getattr(self, "_" + page.role)(setter, number, page)
        if page.role not in _WITHOUT_FOOT:
            self._foot(setter, number, page)
        return for_the_press(drawing, self.book.colour)

    def areas(self, at: int) -> tuple[Box, Box]:
        """Those of one of the book's mazes, on its own page and in the key."""
        number, frame = self.maze_frames[at]
        chapter = self.book.chapters[self.pages[number - 1].chapter]
        answer_frame = self.answer_frames[at][1]
        return self.frames.maze_area(frame, chapter), self.frames.answer_area(answer_frame)

    def job(self, at: int) -> object:
        return (self.entries[at],) + self.areas(at)

    def whole_page(self, number: int) -> Drawing:
        """One page with its mazes, without the rest of the book."""
        drawing, page = self.page(number), self.pages[number - 1]
        is_key = page.role == "answers"
        for at in page.mazes if is_key or page.role == "mazes" else []:
            entry, area = self.entries[at], self.areas(at)[int(is_key)]
            drawing.add(paint(figure_of(entry), entry.painter, area, is_key, entry.line)[0])
        return drawing

    def _pale(self, theme: Theme) -> str:
        return mix(WHITE, theme.tint, 0.22) if self.book.colour else PALE_GREY

    def _start(self, setter: Typesetter, number: int, page: Page) -> None:
        """Choose a page's type. With bleed, a tint runs off the page around a white panel."""
        theme = self.theme_on(page)
        setter.face = theme.face
        setter.heading_colour = (self.book.colour and theme.title) or BLACK
        if self.book.bleed and theme.pairs and page.role not in ("blank", "copyright"):
            whole = Box(0, 0, self.frames.width, self.frames.height)
            inner = self.frames.within_margins(number).grown(0.9 * self.unit)
            setter.drawing.paths.append(panel(whole, 0, self._pale(theme)))
            setter.drawing.paths.append(panel(inner, self.unit, WHITE))

    def _foot(self, setter: Typesetter, number: int, page: Page) -> None:
        """The page number lies by the outer edge, and the running title by the spine."""
        box, unit = self.frames.within_margins(number), self.unit
        y = box.bottom - 0.4 * unit
        is_at_end = number % 2 == 1
        setter.line(str(number), box, y, 0.9 * unit, "end" if is_at_end else "start", bold=True)
        most, size = 0.85 * box.width, 0.8 * unit
        if page.role == "mazes" and self.book.per_page == 1:
            text = self.say("answer on", self.answer_frames[page.mazes[0]][0])
            setter.line(text, box, y, size, "centre")
            most = min(0.36 * box.width, (box.width - setter.width(text, size)) / 2 - size)
        chapter = self.book.chapters[page.chapter].title if page.role == "mazes" else ""
        running = chapter or self.book.title
        if running and setter.width(running, size) <= most:
            setter.line(running, box, y, size, "start" if is_at_end else "end")

    def _title(self, setter: Typesetter, number: int, page: Page) -> None:
        front.title(self, setter, number)

    def _copyright(self, setter: Typesetter, number: int, page: Page) -> None:
        front.imprint(self, setter, number)

    def _certificate(self, setter: Typesetter, number: int, page: Page) -> None:
        front.certificate(self, setter, number)

    def _contents(self, setter: Typesetter, number: int, page: Page) -> None:
        front.contents(self, setter, self.frames.body(number))

    def _how(self, setter: Typesetter, number: int, page: Page) -> None:
        box = self.frames.body(number)
        if any(one.role == "chapter" for one in self.pages):
            end = front.contents(self, setter, box.part(0, 0.35))
            box = box.less(end - box.top + 1.5 * self.unit, 0)
        how_to_play(self, setter, box)

    def _chapter(self, setter: Typesetter, number: int, page: Page) -> None:
        box, unit = self.frames.within_margins(number), self.unit
        count = len([one for one in self.book.chapters[: page.chapter + 1] if one.title])
        y = box.top + box.height * 0.3
        setter.line(self.say("chapter", count), box, y, 1.3 * unit, "centre")
        area = Box(box.left, y + unit, box.width, box.height * 0.4)
        y = setter.block(
            [self.book.chapters[page.chapter].title], area, 2.8 * unit, "centre", bold=True
        )
        setter.rule(box.middle - 4 * unit, box.middle + 4 * unit, y + unit)
        setter.line(self.span(page.mazes), box, y + 3.2 * unit, 1.1 * unit, "centre")
        if self.theme_on(page).is_decorated:
            recipe = f"{4 + min(page.chapter, 6)}rings/{page.chapter + 1}"
            self.illustrate(setter, recipe, box.part(0.62, 0.92))

    def _mazes(self, setter: Typesetter, number: int, page: Page) -> None:
        for at in page.mazes:
            frame = self.maze_frames[at][1]
            if self.book.chapters[page.chapter].is_illustrated:
                self._banner(setter, at, frame, page)
            else:
                self._maze_heading(setter, at, frame)
            if self.book.per_page > 1:
                text = self.say("answer on", self.answer_frames[at][0])
                setter.line(text, frame, frame.bottom - 0.3 * self.unit, 0.72 * self.unit, "centre")

    def _maze_heading(self, setter: Typesetter, at: int, frame: Box) -> None:
        """A maze's number starts the line. Its dots, at the end, rate it among the book's mazes."""
        entry, size = self.entries[at], self.frames.heading
        radius, y = size * 0.19, frame.top + 1.05 * size
        dots = 15 * radius
        rest = Box(frame.left + dots if self.book.is_rtl else frame.left, 0, frame.width - dots, 0)
        setter.line(self.say("maze", at + 1), rest, y, size, "start", True)
        setter.rating(entry.dots, frame, frame.top + 0.7 * size, radius)
        setter.rule(frame.left, frame.right, frame.top + 1.55 * size)
        # A task's instruction stands below the rule, where it has the whole width.
        if entry.line and (entry.has_own_line or not task_of(entry)):
            setter.line(entry.line, frame.narrowed(0.25), y, 0.7 * size, "centre")

    def _banner(self, setter: Typesetter, at: int, frame: Box, page: Page) -> None:
        """A child's maze has its number and its dots, its sentence, and the table it practises."""
        entry, size, rtl = self.entries[at], self.frames.heading, self.book.is_rtl
        banner = Box(frame.left, frame.top, frame.width, self.frames.banner - 0.5 * size)
        setter.drawing.paths.append(panel(banner, 0.7 * size, self._pale(self.theme_on(page))))
        setter.drawing.paths[-1].role = "banner"

        def plaque(text: str, is_at_end: bool, y: float) -> Box:
            x = banner.from_end(1.85 * size, rtl == is_at_end)
            box = Box(x - 1.55 * size, banner.top + 0.3 * size, 3.1 * size, 2.6 * size)
            setter.drawing.paths.append(panel(box, 0.45 * size, WHITE))
            setter.line(text, box.narrowed(0.04), box.top + y * size, 1.5 * size, "centre", True)
            return box

        box = plaque(str(at + 1), False, 1.5)
        setter.rating(entry.dots, box.narrowed(0.09), box.top + 2.08 * size, 0.17 * size)
        table = self._table(entry)
        if table:
            plaque(table, True, 1.8)
        before, after = 3.8 * size, (3.8 if table else 0.9) * size
        left = banner.left + (after if rtl else before)
        text = Box(left, banner.top, banner.width - before - after, banner.height)
        is_long = setter.width(entry.line, LEAST_TEXT, True) > 1.8 * text.width
        is_spare = not (entry.has_own_line or task_of(entry))
        setter.fill(self.say("find") if is_long and is_spare else entry.line, text, 1.35 * size)

    def _table(self, entry: Entry) -> str:
        task = task_of(entry)
        if not (isinstance(task, Sums) and task.kind == "times"):
            return ""
        low, high = min(task.numbers), max(task.numbers)
        is_range = len(task.numbers) == high - low + 1
        if len(task.numbers) > 2 and not is_range:
            return "\u00d7"
        numbers = (
            str(low) if low == high else f"{low}\u2013{high}" if is_range else f"{low}, {high}"
        )
        return TaskWords(self.book.words).in_digits("\u00d7" + numbers)

    def _answers(self, setter: Typesetter, number: int, page: Page) -> None:
        self.heading(setter, self.say("answers"), self.frames.body(number))
        for at in page.mazes:
            box, size = self.answer_frames[at][1], 0.85 * self.unit
            text = self.say("maze on", at + 1, self.maze_frames[at][0])
            shape = self.entries[at].is_hidden and self.entries[at].recipe().shape
            if shape:
                name = shape_words(shape, self.book.language)[0]
                is_long = setter.width(f"{text}: {name}", LEAST_TEXT) > box.width
                text = f"{at + 1 if is_long else text}: {name}"
            setter.line(text, box, box.top + size, size, "centre")

    def _own(self, setter: Typesetter, number: int, page: Page) -> None:
        """The reader gets a grid of dots, to draw a maze on."""
        theme, box, unit = self.theme, self.frames.body(number), self.unit
        for at, name in enumerate(theme.motifs):
            x = box.from_end((1 + 2.2 * at) * unit, self.book.is_rtl)
            colour = theme.accents[at] if self.book.colour else _MOTIF_GREY
            setter.drawing.paths.append(motif(name, x, box.top + unit, 1.7 * unit, colour))
        box = self.heading(setter, self.say("own"), box).less(unit, unit)
        step = max(1.5 * min([one.finest for one in self.book.chapters]), 8) * MM
        columns, rows = int((box.width - 3) / step), int(box.height / step)
        left = box.middle - columns * step / 2
        setter.drawing.paths += [
            disc(left + x * step, box.top + y * step, 1, BLACK)
            for y in range(rows + 1)
            for x in range(columns + 1)
        ]
