"""Where things lie on a book's pages. Lengths are in points, from the top left of a page."""

from __future__ import annotations

from ..core.papers import INCH, paper_points
from .printer import BLEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .spec import Book, Chapter


class Box:
    def __init__(self, left: float, top: float, width: float, height: float) -> None:
        self.left, self.top, self.width, self.height = left, top, width, height
        self.right, self.bottom, self.middle = left + width, top + height, left + width / 2

    def less(self, top: float, bottom: float) -> Box:
        """The box with so much cut off its top and its bottom."""
        return Box(self.left, self.top + top, self.width, self.height - top - bottom)

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def part(self, top: float, bottom: float) -> Box:
        """What lies between two shares of its height."""
        return self.less(top * self.height, (1 - bottom) * self.height)

    def narrowed(self, share: float) -> Box:
        """The box with a share of its width cut off each side."""
        cut = share * self.width
        return Box(self.left + cut, self.top, self.width - 2 * cut, self.height)

    def from_end(self, away: float, rtl: bool) -> float:
        """The x that lies so far from where a line ends."""
        return self.left + away if rtl else self.right - away

    def split(self, count: int, gap: float, rtl: bool) -> list[Box]:
        """Equal parts of the box, in the order of reading."""
        columns, rows = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}[count]
        if self.width > self.height:
            columns, rows = rows, columns
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box(self.left + x * across, self.top + y * down, across - gap, down - gap)
            for y in range(rows)
            for x in sorted(range(columns), reverse=rtl)
        ]


class Frames:
    """The boxes on the pages of a book of a given length. Page numbers count from 1.

    ``unit`` is the size of plain text, which all spacing follows. ``heading`` is the size of a
    maze's number, and ``banner`` the height of what stands over a child's maze. With bleed, the
    page's ``width`` and ``height`` include that.
    """

    def __init__(self, book: Book, pages: int) -> None:
        self._book = book
        if book.pack:
            self.width, self.height = paper_points(book.pack)
            self._inside = self._outside = INCH / 2
        else:
            self.width, self.height = book.trim[0] * INCH, book.trim[1] * INCH
            self._inside, self._outside = book.rules.margins(pages)
        self.unit = min(max(min(self.width, self.height * 0.8) / 52, 8), 11.5)
        self.heading = self.unit * {1: 1.5, 2: 1.25, 4: 1.05}[book.per_page]
        self.banner = 3.7 * self.heading
        if book.bleed:
            at_spine = BLEED if book.rules.bleeds_at_spine else 0
            self._inside, self._outside = self._inside + at_spine, self._outside + BLEED
            self.width, self.height = self.width + BLEED + at_spine, self.height + 2 * BLEED

    def within_margins(self, page: int) -> Box:
        # Odd pages lie on the right, unless the book is read from right to left.
        left = self._inside if bool(page % 2) != self._book.is_rtl else self._outside
        width = self.width - self._inside - self._outside
        return Box(left, self._outside, width, self.height - 2 * self._outside)

    def body(self, page: int) -> Box:
        """The part of a page above the line with its number."""
        return self.within_margins(page).less(0, 2 * self.unit)

    def mazes(self, page: int) -> list[Box]:
        return self.body(page).split(self._book.per_page, 1.8 * self.unit, self._book.is_rtl)

    def maze_area(self, frame: Box, chapter: Chapter) -> Box:
        """A maze's number stands above it. If it shares a page, its answer's page stands below."""
        above = self.banner if chapter.is_illustrated else 1.9 * self.heading
        return frame.less(above, 0 if self._book.per_page == 1 else 1.3 * self.unit)

    def answers(self, page: int) -> list[Box]:
        below_heading = self.body(page).less(3.2 * self.unit, 0)
        return below_heading.split(self._book.answers_per_page, 1.3 * self.unit, self._book.is_rtl)

    def answer_area(self, frame: Box) -> Box:
        """An answer's number stands above it."""
        return frame.less(1.4 * self.unit, 0)
