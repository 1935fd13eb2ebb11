"""What the pages of a book know of each other, and the parts that several of them have."""

from __future__ import annotations

from ..draw.choice import figure_for
from ..draw.task.instruction import wordings
from ..grids.outlines import SHAPE_NAMES
from ..maze.making import build
from ..maze.parse import read_recipe
from .frames import Box
from .inks import Painter, theme_of
from .options import ABSTRACTS
from .painting import paint
from .typesetting import Typesetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.theme import Theme
    from ..maze.task.base import Task
    from .entries import Entry
    from .frames import Frames
    from .pagination import Page
    from .spec import Book
    from .typesetting import Measure


class Design:
    """``theme`` is that of the pages which belong to no chapter."""

    def __init__(
        self, book: Book, pages: list[Page], entries: list[Entry], frames: Frames, measure: Measure
    ) -> None:
        self.book, self.pages, self.entries, self.frames = book, pages, entries, frames
        self.measure = measure
        self.unit = frames.unit
        self.maze_frames = self._frames_of("mazes")
        self.answer_frames = self._frames_of("answers")
        themes = [theme_of(chapter) for chapter in book.chapters]
        is_for_adults = all(theme.name == "plain" for theme in themes)
        self.theme = themes[0] if is_for_adults else book.theme
        self.has_art = any(
            one.is_illustrated or one.pairs or one.scene or one.has_things for one in book.chapters
        ) or any(one.pair or one.shape not in ("",) + SHAPE_NAMES for one in entries)
        self.has_art = self.has_art or (not book.pack and _has_art_on_cover(book))

    def say(self, key: str, *values: object) -> str:
        return self.book.say("book." + key, *values)

    def sheet_number(self) -> str:
        return f"{self.book.say('sheet')} {self.book.sheet}"

    def mazes_of(self, chapter: int) -> range:
        own = [one.mazes for one in self.pages if one.role == "mazes" and one.chapter == chapter]
        return range(own[0].start, own[-1].stop)

    def span(self, mazes: range) -> str:
        first, last = mazes.start + 1, mazes.stop
        return self.say("mazes", first, last) if first < last else self.say("maze", first)

    def faces(self) -> list[str]:
        """Those that its text is set in, as in `drawing.Label`."""
        faces = [self.theme_on(page).face for page in self.pages]
        for entry in self.entries:
            if task_of(entry):
                recipe, painter = entry.recipe(), entry.painter
                is_told = entry.line in wordings(recipe, self.book.words, painter.things(recipe))
                faces += [] if is_told and painter.is_illustrated else ["school"]
            faces += ["plain"] if "levels" in entry.features else []
        return faces

    def heading(self, setter: Typesetter, text: str, box: Box) -> Box:
        """Set a heading over a rule. Returns the part of the box below them."""
        setter.line(text, box, box.top + 1.6 * self.unit, 1.5 * self.unit, "start", bold=True)
        setter.rule(box.left, box.right, box.top + 2.35 * self.unit)
        return box.less(3.2 * self.unit, 0)

    def illustrate(self, setter: Typesetter, recipe: str, area: Box, example: int = 0) -> None:
        """A maze that is none of the book's. The examples, which count from 1, are solved."""
        chapters, pairs = self.book.chapters, self.theme.cast
        chapter = ([one for one in chapters if theme_of(one) is self.theme] + chapters)[0]
        painter = Painter(self.book, chapter, pairs[(example - 1) % len(pairs)] if pairs else None)
        painter.is_example = True
        figure = figure_for(build(read_recipe(recipe)))
        setter.drawing.add(paint(figure, painter, area, bool(example))[0])

    def theme_on(self, page: Page) -> Theme:
        theme = theme_of(self.book.chapters[page.chapter])
        return theme if theme.is_decorated and page.role in ("mazes", "chapter") else self.theme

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


def task_of(entry: Entry) -> Task | None:
    has_task = "task" in entry.features or "questions" in entry.features
    return entry.recipe().task if has_task else None


def _has_art_on_cover(book: Book) -> bool:
    if book.cover_scene:
        return book.cover_scene not in ABSTRACTS
    return book.is_for_children
