"""Kindle Direct Publishing's rules for a paperback's interior, and the page that keeps them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from ...engine.errors import HedgerowError, either, quote
from ...engine.options import Option, plain

INCH = 72
MM = INCH / 25.4

LEAST_PAGES = 24
MOST_PAGES = 828
# In points, each a hair over the rule, so that no rounding in the file takes it under.
LEAST_TEXT = 7.05
LEAST_LINE = 0.76

TRIMS = {
    "pocket": (5.0, 8.0),
    "digest": (5.5, 8.5),
    "a5": (5.83, 8.27),
    "trade": (6.0, 9.0),
    "textbook": (7.0, 10.0),
    "workbook": (8.0, 10.0),
    "square": (8.5, 8.5),
    "a4": (8.27, 11.69),
    "letter": (8.5, 11.0),
}
_MOST_LETTER_PAGES = 590
# Up to so many pages, the least inside margin in inches.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875))
_SPARE = 0.125  # On top of each least margin, since a press cuts and binds inexactly.
_TRIM = re.compile(
    r"(\d{1,3}(?:\.\d{1,4})?)\s*[x*]\s*(\d{1,3}(?:\.\d{1,4})?)\s*(?:in|inch|inches|\")?"
)


class Trim(Option):
    """A page's width and height in inches, or the name of one."""

    def read(self, value: object) -> tuple[float, float]:
        text = plain(value).replace(",", ".") if isinstance(value, str) else ""
        if text in TRIMS:
            return TRIMS[text]
        if not (match := _TRIM.fullmatch(text)):
            choices = either(["inches such as 6x9", *TRIMS])
            raise HedgerowError(f"trim must be {choices}, not {quote(value)}")
        width, height = float(match[1]), float(match[2])
        nearest = min(max(width, 4), 8.5), min(max(height, 6), 11.69)
        if nearest != (width, height):
            problem = f"trim {trim_name((width, height))} is not printed"
            limits = "keep to 4 to 8.5 in wide and 6 to 11.69 in high"
            raise HedgerowError(f"{problem}: {limits}, such as {trim_name(nearest)}")
        return width, height


def trim_name(trim: tuple[float, float]) -> str:
    return f"{trim[0]:g}x{trim[1]:g}"


def most_pages(trim: tuple[float, float]) -> int:
    return _MOST_LETTER_PAGES if trim == TRIMS["letter"] else MOST_PAGES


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
