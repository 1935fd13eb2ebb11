"""Designs each page of a book: its text, and the rooms for its mazes."""

from __future__ import annotations

from ...output.pictures.pdf import Pdf
from ..core.errors import HedgerowError
from ..core.papers import MM
from ..draw.drawing import Drawing
from ..language import Language
from .choosing import Entry
from .pagination import Page
from .painting import Frames, Look, Painting
from .printer import LEAST_TEXT, Box
from .spec import Book
from .typesetting import Setter

_EMBLEM = "7rings/12"
_EXAMPLE = "7x5/9"


class Designer:
    """``drawings`` has the text of each page. ``paintings`` go to the pages that they name."""

    def __init__(
        self, book: Book, pages: list[Page], entries: list[Entry], frames: Frames, pdf: Pdf
    ) -> None:
        self.book, self.pages, self.entries, self.frames = book, pages, entries, frames
        self.unit = frames.unit
        self.title = book.title or self._say("title")
        # For each maze, the number of its page and its box there.
        self.homes = self._homes("mazes")
        self.answers = self._homes("answers")
        self.paintings: list[tuple[Painting, tuple[int, ...]]] = []
        self.drawings = []
        estimates = [entry.estimate for entry in entries]
        self._easiest, self._range = min(estimates), max(estimates) - min(estimates)
        for number, page in enumerate(pages, 1):
            drawing = Drawing(frames.leaf.width, frames.leaf.height, 0, "#ffffff", "")
            self.drawings.append(drawing)
            setter = Setter(pdf, drawing, book.rtl)
            if page.role != "blank":
                getattr(self, f"_{page.role}")(setter, number, page)
            if page.role not in ("blank", "title", "copyright", "chapter"):
                self._foot(setter, number, page)

    def _homes(self, role: str) -> list[tuple[int, Box]]:
        boxes = self.frames.mazes if role == "mazes" else self.frames.answers
        return [
            (number, box)
            for number, page in enumerate(self.pages, 1)
            if page.role == role
            for box in boxes(number)[: len(page.mazes)]
        ]

    def _say(self, key: str, *values: object) -> str:
        return Language(self.book.language).say("book." + key, *values)

    def _picture(self, recipe: str, number: int, room: Box, solved: bool = False) -> None:
        look = Look("", self.book.language, self.book.colour)
        painting = Painting(recipe, look, self.frames.leaf.height, ((room, solved),))
        self.paintings.append((painting, (number,)))

    def _heading(self, setter: Setter, text: str, box: Box) -> Box:
        """Returns what is left of the box."""
        setter.line(text, box, box.top + 1.6 * self.unit, 1.5 * self.unit, "start", bold=True)
        setter.rule(box.left, box.right, box.top + 2.35 * self.unit)
        return box.less(3.2 * self.unit, 0)

    def _foot(self, setter: Setter, number: int, page: Page) -> None:
        """The page number lies by the outer edge, and the running title by the spine."""
        box, unit = self.frames.leaf.box(number), self.unit
        y = box.bottom - 0.4 * unit
        is_at_end = bool(self.book.pack) or number % 2 == 1
        setter.line(str(number), box, y, 0.9 * unit, "end" if is_at_end else "start", bold=True)
        room, size = 0.85 * box.width, 0.8 * unit
        if page.role == "mazes" and self.book.per_page == 1:
            text = self._say("answer on", self.answers[page.mazes[0]][0])
            setter.line(text, box, y, size, "centre")
            room = min(0.36 * box.width, (box.width - setter.width(text, size)) / 2 - size)
        chapter = self.book.chapters[page.chapter].title if page.role == "mazes" else ""
        parts = [chapter or self.book.title]
        if self.book.pack:
            parts = [self.book.title, chapter, self.book.author, self._sheet_number()]
        # A title that would have to be cut is left out.
        for first in range(len(parts)):
            running = " - ".join(filter(None, parts[first:]))
            if running and setter.width(running, size) <= room:
                setter.line(running, box, y, size, "start" if is_at_end else "end")
                break

    def _sheet_number(self) -> str:
        return f"{Language(self.book.language).say('sheet')} {self.book.sheet}"

    def _title(self, setter: Setter, number: int, page: Page) -> None:
        box, unit, book = self.frames.leaf.box(number), self.unit, self.book
        tenth = box.height / 10
        y = setter.block(
            [self.title], box.less(tenth, 6.6 * tenth), 3.8 * unit, "centre", bold=True
        )
        if book.subtitle:
            room = Box(box.left, y + unit / 2, box.width, 1.1 * tenth)
            y = setter.block([book.subtitle], room, 1.5 * unit, "centre")
        side = min(box.width * 0.62, box.bottom - 1.6 * tenth - y - 3 * unit)
        top = (y + box.bottom - 1.6 * tenth - side) / 2
        self._picture(_EMBLEM, number, Box(box.middle - side / 2, top, side, side))
        if book.author:
            setter.block([book.author], box.less(8.6 * tenth, 0), 1.8 * unit, "centre")

    def _copyright(self, setter: Setter, number: int, page: Page) -> None:
        box, book = self.frames.leaf.box(number), self.book
        usual = [book.author and f"\u00a9 {book.author}", self._say("rights")]
        texts = [
            ": ".join(filter(None, [self.title, book.subtitle])),
            *(book.copyright or usual),
            book.isbn and f"ISBN {book.isbn}",
            self._sheet_number(),
        ]
        room = box.less(box.height / 3, 0)
        spare = room.bottom - setter.block([*filter(None, texts)], room, 0.8 * self.unit, "start")
        for label in setter.drawing.labels:
            label.y += spare

    def _contents(self, setter: Setter, number: int, page: Page) -> None:
        box = self._heading(setter, self._say("contents"), self.frames.body(number))
        rows = [(self._say("how"), number + 1)]
        rows += [
            (self.book.chapters[one.chapter].title, at)
            for at, one in enumerate(self.pages, 1)
            if one.role == "chapter"
        ]
        rows.append((self._say("answers"), self.answers[0][0]))
        step = min(2.8 * self.unit, box.height / len(rows))
        size = min(1.15 * self.unit, step / 1.3)
        if size < LEAST_TEXT:
            problem = f"{len(rows) - 2} chapters with titles are too many for the contents page"
            raise HedgerowError(f"{problem}: use fewer, or choose a larger trim")
        for at, (title, target) in enumerate(rows):
            y = box.top + (at + 0.7) * step
            width = setter.shortened(title, box, box.width - 4 * size, y, size, "start")
            setter.line(str(target), box, y, size, "end")
            spots = range(int(3 * size), int(box.width - width - size / 2), 6)
            setter.dots(
                [(box.left + x if self.book.rtl else box.right - x, y - 0.6) for x in spots], 0.6
            )

    def _how(self, setter: Setter, number: int, page: Page) -> None:
        box = self._heading(setter, self._say("how"), self.frames.body(number))
        features = {feature for entry in self.entries for feature in entry.features}
        keys = [
            "lead",
            "stuck",
            *(name for name in ("weave", "levels", "braid") if name in features),
        ]
        texts = [self._say(f"how.{key}") for key in keys] + [
            self._say("how.dots", self.answers[0][0])
        ]
        y = setter.block(texts, box.less(self.unit, box.height * 0.4), 1.25 * self.unit, "start")
        room = box.less(y - box.top + 2 * self.unit, self.unit)
        width, height = room.width * 0.8, min(room.height, room.width * 0.8)
        example = Box(room.middle - width / 2, room.top + (room.height - height) / 3, width, height)
        self._picture(_EXAMPLE + "/weave=0.5" * ("weave" in features), number, example, solved=True)

    def _chapter(self, setter: Setter, number: int, page: Page) -> None:
        box, unit = self.frames.leaf.box(number), self.unit
        count = sum(bool(one.title) for one in self.book.chapters[: page.chapter + 1])
        y = box.top + box.height * 0.3
        setter.line(self._say("chapter", count), box, y, 1.3 * unit, "centre")
        room = Box(box.left, y + unit, box.width, box.height * 0.4)
        y = setter.block(
            [self.book.chapters[page.chapter].title], room, 2.8 * unit, "centre", bold=True
        )
        setter.rule(box.middle - 4 * unit, box.middle + 4 * unit, y + unit)
        first, last = page.mazes.start + 1, page.mazes.stop
        span = self._say("mazes", first, last) if first < last else self._say("maze", first)
        setter.line(span, box, y + 3.2 * unit, 1.1 * unit, "centre")

    def _mazes(self, setter: Setter, number: int, page: Page) -> None:
        frames, size = self.frames, self.frames.heading
        for at in page.mazes:
            entry, (_, box), (answer_page, answer_box) = (
                self.entries[at],
                self.homes[at],
                self.answers[at],
            )
            radius = size * 0.19
            beside = Box(box.left + 15 * radius * self.book.rtl, 0, box.width - 15 * radius, 0)
            setter.line(
                self._say("maze", at + 1), beside, box.top + 1.05 * size, size, "start", bold=True
            )
            share = (entry.estimate - self._easiest) / self._range if self._range else 0.5
            setter.pips(min(int(5 * share), 4) + 1, box, box.top + 0.7 * size, radius)
            setter.rule(box.left, box.right, box.top + 1.55 * size)
            if self.book.per_page > 1:
                y = box.bottom - 0.3 * self.unit
                setter.line(self._say("answer on", answer_page), box, y, 0.72 * self.unit, "centre")
            rooms = (frames.maze_room(box), False), (frames.answer_room(answer_box), True)
            painting = Painting(entry.recipe, entry.look, frames.leaf.height, rooms)
            self.paintings.append((painting, (number, answer_page)))

    def _answers(self, setter: Setter, number: int, page: Page) -> None:
        self._heading(setter, self._say("answers"), self.frames.body(number))
        for at in page.mazes:
            box = self.answers[at][1]
            text = self._say("maze on", at + 1, self.homes[at][0])
            setter.line(text, box, box.top + 0.85 * self.unit, 0.85 * self.unit, "centre")

    def _own(self, setter: Setter, number: int, page: Page) -> None:
        box = self._heading(setter, self._say("own"), self.frames.body(number)).less(
            self.unit, self.unit
        )
        step = max(min(entry.corridor for entry in self.entries), 8) * MM
        columns, rows = int((box.width - 3) / step), int(box.height / step)
        left = box.middle - columns * step / 2
        points = [
            (left + x * step, box.top + y * step)
            for y in range(rows + 1)
            for x in range(columns + 1)
        ]
        setter.dots(points, 1)
