"""Kindle Direct Publishing's rules for the interior of a paperback."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.options import Option
from ..core.papers import INCH, PAGES, page_name, read_page
from ..language import Language

LEAST_PAGES = 24
MOST_PAGES = 828
# These are in points, and a hair over the rule, so that no rounding in the file takes them under.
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
_STANDARD_COLOUR_PAGES = (72, 600)  # Any other length needs the premium ink.
# A book of up to so many pages needs an inside margin of so many inches.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875))
_SPARE = 0.125  # This is added to each least margin, since a press cuts and binds inexactly.


class Trim(Option):
    """A page that can be printed, as its width and height in inches."""

    form = "WxH"

    def read(self, value: object) -> tuple[float, float]:
        trim = read_page(self.name, value)
        nearest = _nearest_trim(trim)
        if nearest != trim:
            problem = f"trim {page_name(trim)} in is not printed"
            limits = "keep to 4 to 8.5 in wide and 6 to 11.69 in high"
            raise HedgerowError(f"{problem}: {limits}, such as {page_name(nearest)}")
        return trim

    def write(self, value: object) -> str:
        return page_name(value) if isinstance(value, tuple) else str(value)

    def limits(self) -> str:
        names = [name for name, size in PAGES.items() if _nearest_trim(size) == size]
        return "6x9 (inches), 148x210mm and so on, or " + ", ".join(sorted(names))


def _nearest_trim(trim: tuple[float, float]) -> tuple[float, float]:
    width, height = map(min, map(max, trim, _SMALLEST_TRIM), _LARGEST_TRIM)
    return width, height


def most_pages(trim: tuple[float, float], cream: bool = False) -> int:
    on_white, on_cream = _MOST_PAGES.get(trim, (MOST_PAGES, _MOST_CREAM_PAGES))
    return on_cream if cream else on_white


def margins(trim: tuple[float, float], pages: int) -> tuple[float, float]:
    """The margin by the spine, and the margin on the other three sides, in points."""
    gutter = next(margin for most, margin in _GUTTERS if pages <= most)
    outside = 0.25 + _SPARE * (2 if trim[0] >= 7 else 1)
    return (max(gutter, outside) + _SPARE) * INCH, outside * INCH


def cautions(trim: tuple[float, float], pages: int, colour: bool, tag: str) -> list[str]:
    """What a publisher should know before uploading a book that keeps the rules."""
    notes = []
    least, most = _STANDARD_COLOUR_PAGES
    if colour and not least <= pages <= most:
        problem = f"At KDP, {pages} pages in colour need the premium ink, which costs more"
        notes.append(f"{problem}: the standard ink takes {least} to {most} pages")
    on_cream = most_pages(trim, cream=True)
    if not colour and pages > on_cream:
        notes.append(f"At KDP, choose white paper: cream takes up to {on_cream} pages at this trim")
    language = Language(tag)
    if not language.is_printed_by_kdp:
        name = language.english_name
        what = f"paperback in {name}, bound on the right" if language.is_rtl else f"book in {name}"
        remedy = "check its list of languages, or use another printer"
        notes.append(f"KDP may not print a {what}: {remedy}")
    return notes
