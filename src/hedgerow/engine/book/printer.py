"""The rules of two printers for a paperback: Kindle Direct Publishing (KDP) and Lulu."""

from __future__ import annotations

from ..core.errors import clash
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
_MOST_PREMIUM_ON_A4 = 590
_STANDARD_COLOUR_PAGES = (72, 600)  # Any other length needs the premium ink.
# A book of up to so many pages needs an inside margin of so many inches.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875))
_SPARE = 0.125  # This is added to each least margin, since a press cuts and binds inexactly.

_LULU_TRIMS = (
    (4.25, 6.875),
    (5, 8),
    (5.5, 8.5),
    (5.83, 8.27),
    (6, 9),
    (6.14, 9.21),
    (6.625, 10.25),
    (7, 10),
    (7.44, 9.68),
    (7.5, 7.5),
    (8.27, 11.69),
    (8.5, 8.5),
    (8.5, 11),
    (9, 7),
    (11, 8.5),
    (11.69, 8.27),
)
_SAME_TRIM = 0.02  # In inches. Lulu itself writes 6.625 as 6.63.
_MOST_LULU_PAGES = 800
# The inside margins that Lulu recommends, as in _GUTTERS.
_LULU_GUTTERS = ((150, 0.625), (400, 1), (600, 1.125), (MOST_PAGES, 1.25))


class Trim(Option):
    """A page that one of the printers prints, as its width and height in inches."""

    form = "WxH"

    def read(self, value: object) -> tuple[float, float]:
        trim = read_page(self.name, value)
        if not _is_lulus(trim):
            _check_range(trim, "")
        return trim

    def write(self, value: object) -> str:
        return page_name(value) if isinstance(value, tuple) else str(value)

    def limits(self) -> str:
        names = [name for name, size in PAGES.items() if _nearest_trim(size) == size]
        return "6x9 (inches), 148x210mm and so on, or " + ", ".join(sorted(names))


def _nearest_trim(trim: tuple[float, float]) -> tuple[float, float]:
    width, height = map(min, map(max, trim, _SMALLEST_TRIM), _LARGEST_TRIM)
    return width, height


def _check_range(trim: tuple[float, float], where: str) -> None:
    nearest = page_name(_nearest_trim(trim))
    if _nearest_trim(trim) != trim:
        problem = f"trim {page_name(trim)} in is not printed{where}"
        limits = "keep to 4 to 8.5 in wide and 6 to 11.69 in high"
        raise clash("trim", f"{problem}: {limits}, such as {nearest}", trim=nearest)


def _distance(a: tuple[float, float], b: tuple[float, float]) -> float:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _nearest_at_lulu(trim: tuple[float, float]) -> tuple[float, float]:
    return min([(_distance(trim, one), one) for one in _LULU_TRIMS])[1]


def _is_lulus(trim: tuple[float, float]) -> bool:
    return _distance(trim, _nearest_at_lulu(trim)) < _SAME_TRIM


def _gutter(table: tuple[tuple[int, float], ...], pages: int) -> float:
    return next(margin for most, margin in table if pages <= most)


class Kdp:
    """KDP's rules for books of one trim. ``stock`` is empty unless the publisher named one.

    Lengths that it gives are in points. A saved book must open with the mazes that it had, even
    if it breaks a rule. So `allows` never grows stricter: a stricter rule goes into `faults`.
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
        if not self._has_own_trim():
            _check_range(trim, " by KDP, only by Lulu")

    def _has_own_trim(self) -> bool:
        """Whether the trim is one that this printer takes beyond KDP's range."""
        return False

    def _usual_limits(self) -> tuple[int, int]:
        on_white, on_cream = _MOST_PAGES.get(self.trim, (MOST_PAGES, _MOST_CREAM_PAGES))
        if self._stock == "colour":
            return _STANDARD_COLOUR_PAGES[0], min(on_white, _STANDARD_COLOUR_PAGES[1])
        return self._least_pages, on_cream if self._stock == "cream" else on_white

    def page_limits(self) -> tuple[int, int]:
        """The fewest and the most pages that the printer binds."""
        least, most = self._usual_limits()
        if self.trim == PAGES["a4"] and self._colour and self._stock != "colour":
            most = _MOST_PREMIUM_ON_A4 if self._stock else _STANDARD_COLOUR_PAGES[1]
        return least, most

    def allows(self, pages: int) -> bool:
        """Whether a book of so many pages is laid out."""
        least, most = self._usual_limits()
        return least <= pages <= max(most, self.page_limits()[1])

    def faults(self, pages: int) -> dict[str, str]:
        """Why the printer would refuse a book that was laid out. The page words each by its key."""
        most = self.page_limits()[1]
        if pages <= most:
            return {}
        problem = f"a book of trim {page_name(self.trim)}{self.stock_note()} has up to {most} pages"
        return {"long": f"{problem}, and this one has {pages}: make it shorter"}

    def stock_note(self) -> str:
        """For a message about the page limits, if the stock narrows them."""
        if self._stock in ("cream", "colour"):
            return f" on {self._stock} stock"
        return " in colour" if self.page_limits() != self._usual_limits() else ""

    def stock(self, pages: int) -> str:
        """The one that was named, or else the cheapest that will do."""
        least, most = _STANDARD_COLOUR_PAGES
        usual = "white" if not self._colour else "colour" if least <= pages <= most else "premium"
        return self._stock or usual

    def margins(self, pages: int) -> tuple[float, float]:
        """The margin by the spine, and the margin on the other three sides."""
        gutter = _gutter(_GUTTERS, pages)
        outside = max(0.25 + _SPARE * (2 if self.trim[0] >= 7 else 1), self._least_margin + 0.07)
        return (max(gutter, outside) + _SPARE) * INCH, outside * INCH

    def spine(self, pages: int) -> float:
        return pages * _THICKNESS[self.stock(pages)] * INCH

    def spine_text_width(self, pages: int) -> float:
        """How much of the spine's width text may take."""
        width = self.spine(pages) - 2 * self._beside_spine_text * INCH
        return width if pages >= self._least_for_spine_text else 0

    def cautions(self, pages: int, tag: str) -> dict[str, str]:
        """What a publisher should know before uploading. The page words each by its key."""
        notes = {}
        if self.stock(pages) == "premium" and not self._stock:
            least, most = _STANDARD_COLOUR_PAGES
            problem = f"At KDP, {pages} pages in colour need the premium ink, which costs more"
            notes["premium"] = f"{problem}: the standard ink takes {least} to {most} pages"
        on_cream = Kdp(self.trim, "cream", False).page_limits()[1]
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


class Lulu(Kdp):
    """Lulu's rules. Where its own is not known, such as for the barcode, KDP's stands in."""

    cover_margin = 0.52 * INCH
    bleeds_at_spine = True
    _least_pages = 32
    _least_margin = 0.5
    _least_for_spine_text = 100  # Sources say 81 or 100.
    _beside_spine_text = 0.125

    def _has_own_trim(self) -> bool:
        return _is_lulus(self.trim)

    def _usual_limits(self) -> tuple[int, int]:
        return self._least_pages, _MOST_PAGES.get(self.trim, (MOST_PAGES, 0))[0]

    def page_limits(self) -> tuple[int, int]:
        return self._least_pages, _MOST_LULU_PAGES

    def faults(self, pages: int) -> dict[str, str]:
        faults = super().faults(pages)
        if not self._has_own_trim():
            problem = f"trim {page_name(self.trim)} in is not printed by Lulu"
            nearest = page_name(_nearest_at_lulu(self.trim))
            faults["trim"] = f"{problem}: choose its nearest, {nearest}, or the printer kdp"
        return faults

    def margins(self, pages: int) -> tuple[float, float]:
        inside, outside = super().margins(pages)
        # A maze's ink may pass its box by half a point.
        return max(inside, _gutter(_LULU_GUTTERS, pages) * INCH + 1), outside

    def stock_note(self) -> str:
        return " at Lulu"

    def stock(self, pages: int) -> str:
        return self._stock or ("colour" if self._colour else "white")

    def spine(self, pages: int) -> float:
        return (pages / 444 + 0.06) * INCH

    def cautions(self, pages: int, tag: str) -> dict[str, str]:
        notes = {
            "shops": "Lulu prints puzzle books, but does not distribute them to Amazon or Ingram"
        }
        (inside, outside), planned = self.margins(pages), super().margins(pages)[0]
        if inside > planned:
            share = (inside - planned) / (self.trim[0] * INCH - planned - outside)
            rule = f"At {pages} pages, Lulu wants {_gutter(_LULU_GUTTERS, pages):g} in by the spine"
            notes["margin"] = (
                f"{rule}, so the mazes are drawn up to {int(100 * share) + 1}% smaller"
            )
        return notes


PRINTERS = {"kdp": Kdp, "lulu": Lulu}
