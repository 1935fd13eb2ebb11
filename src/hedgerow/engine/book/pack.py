"""A pack's pages, from its spec: each maze is a whole sheet, and the key has pages of its own."""

from __future__ import annotations

from ..draw.style import Style
from .entries import Measures
from .pages import Designer
from .painting import figure_of
from .series import is_wide
from .worksheets import Worksheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing
    from .entries import Entry
    from .frames import Box, Frames
    from .pagination import Page
    from .spec import Book
    from .typesetting import Measure

    # An entry, its looks, the boxes of its sheet and of its answer, and its number and level.
    Job = tuple[Worksheets, Entry, dict[str, object], tuple[Box, Box], tuple[int, int]]


def worksheets_of(book: Book, are_wide: bool = False) -> Worksheets:
    counts = (book.per_page, book.answers_per_page)
    return Worksheets(book.pack, counts, book.groups, book.language, book.sheet, are_wide)


def paint_worksheet(job: Job) -> tuple[Drawing, Drawing, Measures]:
    sheets, entry, looks, boxes, tag = job
    figure = figure_of(entry)
    drawing, answer, corridor = sheets.paint(figure, Style(**looks), boxes, tag)
    return drawing, answer, Measures(figure.maze, drawing, corridor)


class PackDesigner(Designer):
    paint = staticmethod(paint_worksheet)

    def __init__(
        self, book: Book, pages: list[Page], entries: list[Entry], frames: Frames, measure: Measure
    ) -> None:
        recipes = [entry.recipe() for entry in entries] if book.per_page == 2 else []
        wide = [one for one in recipes if is_wide(one)]
        self._sheets = worksheets_of(book, 2 * len(wide) > len(recipes))
        super().__init__(book, pages, entries, frames, measure)

    def page(self, number: int) -> Drawing:
        book, role = self.book, self.pages[number - 1].role
        if role == "answers":
            foot = [self.sheet_number(), book.author]
            return self._sheets.key_page(book.title, foot, self.has_art)
        if role == "own":
            return super().page(number)
        drawing = self._sheets.sheets_page()
        if role == "blank":
            drawing.paths = []
        return drawing

    def whole_page(self, number: int) -> Drawing:
        drawing, page = self.page(number), self.pages[number - 1]
        for at in page.mazes:
            sheet, answer, _ = paint_worksheet(self.job(at))
            drawing.add(answer if page.role == "answers" else sheet)
        return drawing

    def job(self, at: int) -> Job:
        (number, box), frame = self.maze_frames[at], self.answer_frames[at][1]
        index = self.pages[number - 1].chapter
        tag, looks = (at + 1, self.entries[at].level), self._looks(self.entries[at], index)
        return self._sheets, self.entries[at], looks, (box, frame), tag

    def _frames_on(self, role: str, number: int) -> list[Box]:
        if role == "mazes":
            return self._sheets.parts
        return self._sheets.answer_frames()

    def _looks(self, entry: Entry, index: int) -> dict[str, object]:
        book, chapter = self.book, self.book.chapters[index]
        looks: dict[str, object] = {
            "title": ": ".join([one for one in (book.title, chapter.title) if one])[:80],
            "name_line": book.name_line,
            "language": book.language,
            "paper": book.pack,
            "ink": "colour" if book.colour else "black",
        }
        if entry.pair:
            looks["pair"] = entry.pair.name
        if chapter.is_themed and (chapter.is_illustrated or not chapter.pairs):
            looks["theme"] = chapter.theme if entry.pair or chapter.scene else "plain"
        if entry.has_own_line:
            looks["line"] = entry.line
        return looks | chapter.looks | book.own_pictures
