"""Kindle Direct Publishing's rules for a paperback's interior, and the page that keeps them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..core.errors import HedgerowError
from ..core.options import Option
from ..core.papers import INCH, PAGES, page_name, read_page

LEAST_PAGES = 24
MOST_PAGES = 828
# In points, each a hair over the rule, so that no rounding in the file takes it under.
LEAST_TEXT = 7.05
LEAST_LINE = 0.76

_SMALLEST_TRIM, _LARGEST_TRIM = (4, 6), (8.5, 11.69)
# The most pages on white and on cream paper, for the trims that take fewer than the rest.
_MOST_PAGES = {
    PAGES["square"]: (590, 550),
    PAGES["letter"]: (590, 550),
    PAGES["a4"]: (780, 730),
    (8.25, 6.0): (800, 750),
    (8.25, 8.25): (800, 750),
}
_MOST_CREAM_PAGES = 776
STANDARD_COLOUR_PAGES = (72, 600)  # Any other length needs the premium ink.
_DOUBTFUL_LANGUAGES = {"ar": "a paperback in Arabic, bound on the right", "ru": "a book in Russian"}
# Up to so many pages, the least inside margin in inches.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875))
_SPARE = 0.125  # On top of each least margin, since a press cuts and binds inexactly.


class Trim(Option):
    """A page that can be printed, as its width and height in inches."""

    def __init__(self) -> None:
        super().__init__("trim")

    def read(self, value: object) -> tuple[float, float]:
        trim = read_page("trim", value)
        if (nearest := _nearest_trim(trim)) != trim:
            problem = f"trim {page_name(trim)} in is not printed"
            limits = "keep to 4 to 8.5 in wide and 6 to 11.69 in high"
            raise HedgerowError(f"{problem}: {limits}, such as {page_name(nearest)}")
        return trim


def _nearest_trim(trim: tuple[float, float]) -> tuple[float, float]:
    width, height = map(min, map(max, trim, _SMALLEST_TRIM), _LARGEST_TRIM)
    return width, height


TRIM_NAMES = [name for name, size in PAGES.items() if _nearest_trim(size) == size]


def most_pages(trim: tuple[float, float], cream: bool = False) -> int:
    on_white, on_cream = _MOST_PAGES.get(trim, (MOST_PAGES, _MOST_CREAM_PAGES))
    return on_cream if cream else on_white


def cautions(trim: tuple[float, float], pages: int, colour: bool, language: str) -> list[str]:
    """What a publisher should know before uploading a book that keeps the rules."""
    notes = []
    least, most = STANDARD_COLOUR_PAGES
    if colour and not least <= pages <= most:
        notes.append(
            f"At KDP, {pages} pages in colour need the premium ink, which costs more:"
            f" the standard ink takes {least} to {most} pages"
        )
    if not colour and pages > (on_cream := most_pages(trim, cream=True)):
        notes.append(f"At KDP, choose white paper: cream takes up to {on_cream} pages at this trim")
    if language in _DOUBTFUL_LANGUAGES:
        notes.append(
            f"KDP may not print {_DOUBTFUL_LANGUAGES[language]}:"
            " check its list of languages, or use another printer"
        )
    return notes


class Box(NamedTuple):
    """In points from the top left of a page."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def less(self, top: float, bottom: float) -> Box:
        return Box(self.left, self.top + top, self.width, self.height - top - bottom)

    def split(self, count: int, gap: float, rtl: bool) -> list[Box]:
        """Equal parts, in the order of reading."""
        columns, rows = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}[count]
        if self.width > self.height:
            columns, rows = rows, columns
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box(self.left + x * across, self.top + y * down, across - gap, down - gap)
            for y in range(rows)
            for x in sorted(range(columns), reverse=rtl)
        ]


@dataclass(frozen=True)
class Leaf:
    """The size and the margins of a book's pages, in points."""

    width: float
    height: float
    inside: float
    outside: float
    bound_on_the_right: bool

    @classmethod
    def of_book(cls, trim: tuple[float, float], pages: int, rtl: bool) -> Leaf:
        gutter = next(margin for most, margin in _GUTTERS if pages <= most)
        outside = 0.25 + _SPARE * (2 if trim[0] >= 7 else 1)
        inside = max(gutter + _SPARE, outside + _SPARE)
        return cls(trim[0] * INCH, trim[1] * INCH, inside * INCH, outside * INCH, rtl)

    def is_on_the_right(self, page: int) -> bool:
        """Odd pages are, unless the book is read from right to left."""
        return bool(page % 2) != self.bound_on_the_right

    def box(self, page: int) -> Box:
        """What lies inside the margins."""
        left = self.inside if self.is_on_the_right(page) else self.outside
        width = self.width - self.inside - self.outside
        return Box(left, self.outside, width, self.height - 2 * self.outside)
