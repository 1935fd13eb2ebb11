"""Reads lengths, and the size of a page, as people write them: 6"x9", 148x210mm, US Letter."""

from __future__ import annotations

from .errors import HedgerowError, quote
from .options import Option
from .values import hyphenated, is_digits, plain, read_number, split_pair

INCH = 72
MM = INCH / 25.4

# In inches, as printers list them.
PAGES = {
    "pocket": (5.0, 8.0),
    "digest": (5.5, 8.5),
    "a6": (4.13, 5.83),
    "a5": (5.83, 8.27),
    "trade": (6.0, 9.0),
    "textbook": (7.0, 10.0),
    "workbook": (8.0, 10.0),
    "square": (8.5, 8.5),
    "a4": (8.27, 11.69),
    "letter": (8.5, 11.0),
    "legal": (8.5, 14.0),
    "tabloid": (11.0, 17.0),
    "a3": (11.69, 16.54),
}
# In points, since these are no whole hundredths of an inch.
_METRIC_PAPERS = {"a5": (419.53, 595.28), "a4": (595.28, 841.89), "a3": (841.89, 1190.55)}

# Each with its points. A unit comes before any that it ends with.
_UNITS = (
    ("mm", MM),
    ("мм", MM),
    ("cm", 10 * MM),
    ("см", 10 * MM),
    ("inches", INCH),
    ("inch", INCH),
    ("in", INCH),
    ("''", INCH),
    ('"', INCH),
    ("\u201c", INCH),
    ("\u201d", INCH),
    ("\u2033", INCH),
)
_FRACTIONS = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅛": "1/8", "⅜": "3/8", "⅝": "5/8", "⅞": "7/8"}
_MOST_BARE = 19  # A larger side with no unit, as in 21x29.7, is hardly meant as inches.
_WHOLE_MM = 0.025  # In inches: a page in whole millimetres is this close to the one that is meant.
_LEAST_PAPER, _MOST_PAPER = (4, 5.8), 48  # A6 still holds a sheet's text and marks.


def read_length(value: object) -> tuple[float, float] | None:
    """A number, and the points in its unit, or 0 if it names none. None if it is no length."""
    if not isinstance(value, str):
        number = read_number(value)
        return None if number is None else (number, 0)
    text, points = plain(value).rstrip("."), 0.0
    for name, size in _UNITS:
        if text.endswith(name):
            text, points = text[: len(text) - len(name)], size
            break
    number = _mixed_number(text)
    return None if number is None else (number, points)


def _mixed_number(text: str) -> float | None:
    """8.5, 8½, 8 1/2 or 8-1/2."""
    for sign, fraction in _FRACTIONS.items():
        text = text.replace(sign, " " + fraction)
    if "/" not in text:
        return read_number(text)
    left, right = text.split("/", 1)
    parts = left.replace("-", " ").split() + [right.strip()]
    if text.startswith("-") or len(parts) > 3 or len(parts) < 2:
        return None
    if not all(is_digits(part) for part in parts):
        return None
    whole, above, below = [int(part) for part in ["0"] * (3 - len(parts)) + parts]
    return whole + above / below if above < below else None


def read_page(name: str, value: object) -> tuple[float, float]:
    """A page's width and height in inches. A unit after one side holds for both."""
    word = hyphenated(value) if isinstance(value, str) else ""
    for known, size in PAGES.items():
        if word in (known, "us-" + known, "din-" + known, "iso-" + known):
            return size
    first, second = [read_length(side) for side in split_pair(value) or ("", "")]
    if first is None or second is None:
        forms = "a size such as 6x9 (inches) or 148x210mm, or a name: " + ", ".join(sorted(PAGES))
        raise HedgerowError(f"{name} must be {forms}; not {quote(value)}")
    units = first[1] or second[1], second[1] or first[1]
    if not units[0] and max(first[0], second[0]) > _MOST_BARE:
        raise HedgerowError(f"{name} {quote(value)} needs its unit: add mm, cm or in")
    if units[0] in (0, INCH) and units[1] in (0, INCH):
        return first[0], second[0]
    width, height = first[0] * units[0] / INCH, second[0] * units[1] / INCH
    for size in PAGES.values():
        if abs(size[0] - width) < _WHOLE_MM and abs(size[1] - height) < _WHOLE_MM:
            return size
    return int(width * 1000 + 0.5) / 1000, int(height * 1000 + 0.5) / 1000


def page_name(size: tuple[float, float]) -> str:
    return f"{size[0]:g}x{size[1]:g}"


class Paper(Option):
    """A sheet of paper. It is kept as its name, or else as its inches: a4, or 9x12 in."""

    form = "PAPER"

    def limits(self) -> str:
        return "a4, letter, a5 and so on, or 6x9 (inches), or 148x210mm"

    def read(self, value: object) -> str:
        size = read_page(self.name, value)
        if min(size) < _LEAST_PAPER[0] or not _LEAST_PAPER[1] <= max(size) <= _MOST_PAPER:
            limits = f"keep to {page_name(_LEAST_PAPER)} in or more, and {_MOST_PAPER} in a side"
            raise HedgerowError(f"{self.name} {quote(value)} is {page_name(size)} in: {limits}")
        names = [name for name, known in PAGES.items() if known == size]
        return names[0] if names else page_name(size) + " in"


def paper_points(paper: str) -> tuple[float, float]:
    """The width and the height of what `Paper.read` gave."""
    width, height = read_page("paper", paper)
    return _METRIC_PAPERS.get(paper, (width * INCH, height * INCH))
