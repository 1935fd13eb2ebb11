"""The rules of two printers for a paperback: Kindle Direct Publishing (KDP) and Lulu."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.options import Option
from ..core.papers import INCH, PAGES, page_name, read_page
from ..language import Language

MOST_PAGES = 828
# These are in points, and a hair over the rule, so that no rounding in the file takes them under.
LEAST_TEXT = 7.05
LEAST_LINE = 0.76
BLEED = 0.125 * INCH
BARCODE = (2 * INCH, 1.2 * INCH)
BARCODE_INSET = 0.25 * INCH  # From the spine and from the foot.

# At KDP, the inches that a page of each stock adds to the spine.
_THICKNESS = {"white": 0.002252, "cream": 0.0025, "colour": 0.002252, "premium": 0.002347}
STOCKS = ("white", "cream", "colour", "premium")
COLOUR_STOCKS = ("colour", "premium")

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


class Press:
    """KDP's rules for books of one trim. ``stock`` is empty unless the publisher named one.

    Lengths that it gives are in points.
    """

    cover_margin = 0.4 * INCH  # Its rule is 0.125 in.
    bleeds_at_spine = False
    _least_pages = 24
    _least_margin = 0.25
    _least_for_spine_text = 79
    _beside_spine_text = 0.0625

    def __init__(self, trim: tuple[float, float], stock: str, colour: bool) -> None:
        self.trim = trim
        self._stock = stock
        self._colour = colour

    def page_limits(self) -> tuple[int, int]:
        on_white, on_cream = _MOST_PAGES.get(self.trim, (MOST_PAGES, _MOST_CREAM_PAGES))
        if self._stock == "colour":
            return _STANDARD_COLOUR_PAGES[0], min(on_white, _STANDARD_COLOUR_PAGES[1])
        return self._least_pages, on_cream if self._stock == "cream" else on_white

    def stock_note(self) -> str:
        """For a message about the page limits, if the stock narrows them."""
        return f" on {self._stock} stock" if self._stock in ("cream", "colour") else ""

    def stock(self, pages: int) -> str:
        """The one that was named, or else the cheapest that will do."""
        least, most = _STANDARD_COLOUR_PAGES
        usual = "white" if not self._colour else "colour" if least <= pages <= most else "premium"
        return self._stock or usual

    def margins(self, pages: int) -> tuple[float, float]:
        """The margin by the spine, and the margin on the other three sides."""
        gutter = next(margin for most, margin in _GUTTERS if pages <= most)
        outside = max(0.25 + _SPARE * (2 if self.trim[0] >= 7 else 1), self._least_margin + 0.07)
        return (max(gutter, outside) + _SPARE) * INCH, outside * INCH

    def spine(self, pages: int) -> float:
        return pages * _THICKNESS[self.stock(pages)] * INCH

    def spine_room(self, pages: int) -> float:
        """How much of the spine's width text may take."""
        room = self.spine(pages) - 2 * self._beside_spine_text * INCH
        return room if pages >= self._least_for_spine_text else 0

    def cautions(self, pages: int, tag: str) -> dict[str, str]:
        """What a publisher should know before uploading. The page words each by its key."""
        notes = {}
        if self.stock(pages) == "premium" and not self._stock:
            least, most = _STANDARD_COLOUR_PAGES
            problem = f"At KDP, {pages} pages in colour need the premium ink, which costs more"
            notes["premium"] = f"{problem}: the standard ink takes {least} to {most} pages"
        on_cream = Press(self.trim, "cream", False).page_limits()[1]
        if not self._colour and pages > on_cream:
            remedy = f"cream takes up to {on_cream} pages at this trim"
            notes["white"] = f"At KDP, choose white paper: {remedy}"
        language = Language(tag)
        if not language.is_printed_by_kdp:
            name = language.english_name
            what = (
                f"paperback in {name}, bound on the right" if language.is_rtl else f"book in {name}"
            )
            remedy = "check its list of languages, or use another printer"
            notes["language"] = f"KDP may not print a {what}: {remedy}"
        return notes


class Lulu(Press):
    """Where its own rule is not known, such as for the most pages, KDP's stands in."""

    cover_margin = 0.52 * INCH
    bleeds_at_spine = True
    _least_pages = 32
    _least_margin = 0.5
    _least_for_spine_text = 100  # Sources say 81 or 100.
    _beside_spine_text = 0.125

    def page_limits(self) -> tuple[int, int]:
        return self._least_pages, Press(self.trim, "", False).page_limits()[1]

    def stock_note(self) -> str:
        return " at Lulu"

    def stock(self, pages: int) -> str:
        return self._stock or ("colour" if self._colour else "white")

    def spine(self, pages: int) -> float:
        return (pages / 444 + 0.06) * INCH

    def cautions(self, pages: int, tag: str) -> dict[str, str]:
        return {}


PRESSES = {"kdp": Press, "lulu": Lulu}
