"""Designs each page of a book: it sets the text, and says where each maze lies."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.papers import MM
from ..draw.drawing import Drawing
from ..draw.figure import Figure
from ..grids.outlines import SHAPE_NAMES
from ..grids.outlines.art import CREDIT
from ..maze.making import build
from ..maze.parse import read_recipe
from .frames import Box
from .inks import BLACK, Painter, for_the_press
from .options import OF_MAZES
from .ornaments import disc
from .painting import figure_of, paint, paint_with_answer
from .printer import LEAST_TEXT
from .typesetting import Typesetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .entries import Entry, Measures
    from .frames import Frames
    from .pagination import Page
    from .spec import Book
    from .typesetting import Measure

# These are the recipes of the mazes on the title page and on the page about how to play.
_EMBLEM = "7rings/12"
_EXAMPLE = "7x5/9"
_FONT_CREDIT = "{}, Noto (SIL Open Font License), DejaVu Sans (Bitstream Vera License)"
_WITHOUT_FOOT = ("blank", "title", "copyright", "chapter", "belongs", "certificate")


class Designer:
    """It has a method for each role of page, named after that role.

    ``paint`` turns a `job` into a maze and its answer. Both can be sent to another process.
    """

    def __init__(
        self, book: Book, pages: list[Page], entries: list[Entry], frames: Frames, measure: Measure
    ) -> None:
        self.book, self.pages, self.entries, self.frames = book, pages, entries, frames
        self.measure = measure
        self.paint: Callable[[Any], tuple[Drawing, Drawing, Measures]] = paint_with_answer
        self.unit = frames.unit
        self.maze_frames = self._frames_of("mazes")
        self.answer_frames = self._frames_of("answers")
        has_art = any(
            one.is_illustrated or one.pairs or one.scene or one.has_things for one in book.chapters
        )
        has_art = has_art or any(entry.shape not in ("",) + SHAPE_NAMES for entry in entries)
        self._art = CREDIT if has_art else ""

    def page(self, number: int) -> Drawing:
        """A page without the book's own mazes, which go into their `areas`."""
        page = self.pages[number - 1]
        drawing = Drawing(self.frames.width, self.frames.height, 0, "#ffffff", "")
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
            drawing.add(paint(figure_of(entry), entry.painter, area, is_key)[0])
        return drawing

    def _start(self, setter: Typesetter, number: int, page: Page) -> None:
        """Choose a page's type, and paint what lies under everything."""

    def _frames_of(self, role: str) -> list[tuple[int, Box]]:
        """For each maze, the number of its page of this role, and its frame there."""
        return [
            (number, frame)
            for number, page in enumerate(self.pages, 1)
            if page.role == role
            for frame in self._frames_on(role, number)[: len(page.mazes)]
        ]

    def _frames_on(self, role: str, number: int) -> list[Box]:
        return self.frames.mazes(number) if role == "mazes" else self.frames.answers(number)

    def _say(self, key: str, *values: object) -> str:
        return self.book.say("book." + key, *values)

    def _illustrate(self, setter: Typesetter, recipe: str, area: Box, solved: bool = False) -> None:
        figure = Figure(build(read_recipe(recipe)))
        setter.drawing.add(paint(figure, self._illustrator(), area, solved)[0])

    def _illustrator(self) -> Painter:
        return Painter(self.book)

    def _heading(self, setter: Typesetter, text: str, box: Box) -> Box:
        """Set a heading over a rule. Returns the part of the box below them."""
        setter.line(text, box, box.top + 1.6 * self.unit, 1.5 * self.unit, "start", bold=True)
        setter.rule(box.left, box.right, box.top + 2.35 * self.unit)
        return box.less(3.2 * self.unit, 0)

    def _foot(self, setter: Typesetter, number: int, page: Page) -> None:
        """The page number lies by the outer edge, and the running title by the spine."""
        box, unit = self.frames.within_margins(number), self.unit
        y = box.bottom - 0.4 * unit
        is_at_end = number % 2 == 1
        setter.line(str(number), box, y, 0.9 * unit, "end" if is_at_end else "start", bold=True)
        most, size = 0.85 * box.width, 0.8 * unit
        if page.role == "mazes" and self.book.per_page == 1:
            text = self._say("answer on", self.answer_frames[page.mazes[0]][0])
            setter.line(text, box, y, size, "centre")
            most = min(0.36 * box.width, (box.width - setter.width(text, size)) / 2 - size)
        chapter = self.book.chapters[page.chapter].title if page.role == "mazes" else ""
        running = chapter or self.book.title
        if running and setter.width(running, size) <= most:
            setter.line(running, box, y, size, "start" if is_at_end else "end")

    def _sheet_number(self) -> str:
        return f"{self.book.say('sheet')} {self.book.sheet}"

    def _title(self, setter: Typesetter, number: int, page: Page) -> None:
        box, unit, book = self.frames.within_margins(number), self.unit, self.book
        tenth = box.height / 10
        y = setter.block(
            [book.shown_title], box.less(tenth, 6.6 * tenth), 3.8 * unit, "centre", bold=True
        )
        if book.subtitle:
            area = Box(box.left, y + unit / 2, box.width, 1.1 * tenth)
            y = setter.block([book.subtitle], area, 1.5 * unit, "centre")
        side = min(box.width * 0.62, box.bottom - 1.6 * tenth - y - 3 * unit)
        top = (y + box.bottom - 1.6 * tenth - side) / 2
        self._illustrate(setter, _EMBLEM, Box(box.middle - side / 2, top, side, side))
        if book.author:
            setter.block([book.author], box.less(8.6 * tenth, 0), 1.8 * unit, "centre")

    def _copyright(self, setter: Typesetter, number: int, page: Page) -> None:
        box, book = self.frames.within_margins(number), self.book
        usual = [book.author and "\u00a9 " + book.author, self._say("rights")]
        texts = [": ".join(filter(None, [book.shown_title, book.subtitle]))]
        texts += book.copyright.split("\n") if book.copyright else usual
        texts += [book.isbn and "ISBN " + book.isbn, self._sheet_number()]
        fonts = _FONT_CREDIT.format("Lora" if book.theme.face == "elegant" else "Rubik")
        texts += [self._art and self._say("art", self._art), self._say("type", fonts)]
        area = box.less(box.height / 3, 0)
        end = setter.block(list(filter(None, texts)), area, 0.8 * self.unit, "start")
        setter.lower(area.bottom - end)

    def _contents(self, setter: Typesetter, number: int, page: Page) -> None:
        self._list_chapters(setter, self.frames.body(number))

    def _list_chapters(self, setter: Typesetter, box: Box) -> float:
        box = self._heading(setter, self._say("contents"), box)
        starts: dict[int, int] = {}
        for at, one in enumerate(self.pages, 1):
            if one.role in ("chapter", "mazes"):
                starts.setdefault(one.chapter, at)
        rows = [(one.title, starts[at]) for at, one in enumerate(self.book.chapters) if one.title]
        rows.append((self._say("answers"), self.answer_frames[0][0]))
        step = min(2.8 * self.unit, box.height / len(rows))
        size = min(1.15 * self.unit, step / 1.3)
        if size < LEAST_TEXT:
            problem = f"{len(rows) - 1} chapters with titles are too many for the contents page"
            raise HedgerowError(f"{problem}: use fewer, or choose a larger trim")
        for at, (title, target) in enumerate(rows):
            y = box.top + (at + 0.7) * step
            width = setter.shortened(title, box, box.width - 4 * size, y, size)
            setter.line(str(target), box, y, size, "end")
            # A row of dots leads from the title to its page number.
            steps = range(int(3 * size), int(box.width - width - size / 2), 6)
            xs = [box.from_end(away, self.book.is_rtl) for away in steps]
            setter.drawing.paths += [disc(x, y - 0.6, 0.6, BLACK) for x in xs]
        return len(rows) * step + 5 * self.unit

    def _how(self, setter: Typesetter, number: int, page: Page) -> None:
        box = self.frames.body(number)
        if any(one.role == "chapter" for one in self.pages):
            box = box.less(self._list_chapters(setter, box.part(0, 0.35)), 0)
        box = self._heading(setter, self._say("how"), box)
        used = {key for entry in self.entries for key in entry.features}
        # An option that some maze uses is explained, if the languages have words for it.
        keys = [option.key for option in OF_MAZES] + ["hidden"]
        keys = [key for key in keys if key in used and "book.how." + key in self.book.words.words]
        texts = [self._say("how." + key) for key in self._how_keys() + keys]
        texts.append(self._say("how.dots", self.answer_frames[0][0]))
        y = setter.block(texts, box.less(self.unit, box.height * 0.4), 1.25 * self.unit, "start")
        area = box.less(y - box.top + 2 * self.unit, self.unit)
        width, height = area.width * 0.8, min(area.height, area.width * 0.8)
        example = Box(area.middle - width / 2, area.top + (area.height - height) / 3, width, height)
        recipe = _EXAMPLE + "/weave=0.5" if "weave" in used else _EXAMPLE
        self._illustrate(setter, recipe, example, solved=True)

    def _how_keys(self) -> list[str]:
        return ["lead", "stuck"]

    def _chapter(self, setter: Typesetter, number: int, page: Page) -> None:
        box, unit = self.frames.within_margins(number), self.unit
        count = len([one for one in self.book.chapters[: page.chapter + 1] if one.title])
        y = box.top + box.height * 0.3
        setter.line(self._say("chapter", count), box, y, 1.3 * unit, "centre")
        area = Box(box.left, y + unit, box.width, box.height * 0.4)
        y = setter.block(
            [self.book.chapters[page.chapter].title], area, 2.8 * unit, "centre", bold=True
        )
        setter.rule(box.middle - 4 * unit, box.middle + 4 * unit, y + unit)
        first, last = page.mazes.start + 1, page.mazes.stop
        span = self._say("mazes", first, last) if first < last else self._say("maze", first)
        setter.line(span, box, y + 3.2 * unit, 1.1 * unit, "centre")

    def _mazes(self, setter: Typesetter, number: int, page: Page) -> None:
        for at in page.mazes:
            frame = self.maze_frames[at][1]
            self._maze_heading(setter, at, frame, page)
            if self.book.per_page > 1:
                text = self._say("answer on", self.answer_frames[at][0])
                setter.line(text, frame, frame.bottom - 0.3 * self.unit, 0.72 * self.unit, "centre")

    def _maze_heading(self, setter: Typesetter, at: int, frame: Box, page: Page) -> None:
        """A maze's number starts the line. Its dots, at the end, rate it among the book's mazes."""
        size = self.frames.heading
        radius = size * 0.19
        dots = 15 * radius
        rest = Box(frame.left + dots if self.book.is_rtl else frame.left, 0, frame.width - dots, 0)
        setter.line(self._say("maze", at + 1), rest, frame.top + 1.05 * size, size, "start", True)
        setter.rating(self.entries[at].dots, frame, frame.top + 0.7 * size, radius)
        setter.rule(frame.left, frame.right, frame.top + 1.55 * size)

    def _answers(self, setter: Typesetter, number: int, page: Page) -> None:
        self._heading(setter, self._say("answers"), self.frames.body(number))
        for at in page.mazes:
            box = self.answer_frames[at][1]
            text = self._say("maze on", at + 1, self.maze_frames[at][0])
            setter.line(text, box, box.top + 0.85 * self.unit, 0.85 * self.unit, "centre")

    def _own(self, setter: Typesetter, number: int, page: Page) -> None:
        """The reader gets a grid of dots, to draw a maze on."""
        box = self._heading(setter, self._say("own"), self.frames.body(number))
        box = box.less(self.unit, self.unit)
        step = max(min([chapter.age.corridor for chapter in self.book.chapters]), 8) * MM
        columns, rows = int((box.width - 3) / step), int(box.height / step)
        left = box.middle - columns * step / 2
        setter.drawing.paths += [
            disc(left + x * step, box.top + y * step, 1, BLACK)
            for y in range(rows + 1)
            for x in range(columns + 1)
        ]
