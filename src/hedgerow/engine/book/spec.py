"""What a book is to be. Each key is declared once, for the command and the spec file alike."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from ...output.files import at_home
from ..core.errors import HedgerowError, either, quote
from ..core.options import Choice, Flag, Share, Whole
from ..core.papers import MM, PAGES, Paper, read_length
from ..core.values import decimal, hyphenated, plain, read_line
from ..draw.style import Looks
from ..grids.outlines import SHAPE_NAMES
from ..language import Language
from ..maze.options import SHEET, Options, Request
from .ages import AGES
from .printer import Trim

Reader = Callable[[object], Any]

MOST_MAZES = 3000
MOST_CELLS = 40_000  # More than the largest page holds with the narrowest corridors.
RECTANGLE = "rectangle"
_PENCIL, _WIDEST = 2, 30  # The corridors that can be asked for, in millimetres.


@dataclass(frozen=True)
class Chapter:
    """An empty value leaves the choice to the ages."""

    title: str = ""
    count: int = 0
    ages: str = ""
    corridor: float = 0
    sizes: tuple[str, ...] = ()
    grids: tuple[str, ...] = ()
    shapes: tuple[str, ...] = ()
    algorithms: tuple[str, ...] = ()
    challenge: int = 0
    weave: str = ""
    braid: str = ""
    levels: int = 0
    style: str = ""


@dataclass(frozen=True)
class Book:
    sheet: int
    chapters: tuple[Chapter, ...]
    title: str = ""
    subtitle: str = ""
    author: str = ""
    copyright: tuple[str, ...] = ()
    isbn: str = ""
    language: str = "en"
    font: str = ""
    trim: tuple[float, float] = PAGES["letter"]
    pack: str = ""
    pages: int = 0
    per_page: int = 1
    answers_per_page: int = 4
    blank_backs: bool = False
    colour: bool = False

    @property
    def rtl(self) -> bool:
        return Language(self.language).is_rtl


def _line(name: str, most: int) -> Reader:
    def read(value: object) -> str:
        text = read_line(name, str(value) if type(value) is int else value, most)
        return unicodedata.normalize("NFC", text)

    return read


def _font(value: object) -> str:
    """A path keeps its spaces and its accents as they are. Windows may have written it."""
    read_line("font", value, 4000)
    return at_home(re.sub(r"^~\\", "~/", str(value).strip()))


def _word(option: Choice) -> Reader:
    def read(value: object) -> str:
        try:
            return option.read(value.replace("\u2013", "-") if isinstance(value, str) else value)
        except HedgerowError as error:
            near = get_close_matches(hyphenated(str(value)), option.choices, 1, 0.7)
            raise HedgerowError(
                f"{error}" + (f": did you mean {near[0]}?" if near else "")
            ) from None

    return read


def _one_of(name: str, *numbers: int) -> Reader:
    def read(value: object) -> int:
        if plain(str(value)) not in map(str, numbers):
            raise HedgerowError(
                f"{name} must be {either([*map(str, numbers)])}, not {quote(value)}"
            )
        return int(plain(str(value)))

    return read


def _several(name: str, read: Reader) -> Reader:
    """A list, or one value, or values between commas."""

    def read_all(value: object) -> tuple[str, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        if not items:
            raise HedgerowError(f"{name} is an empty list: put something in it, or leave it out")
        parts = (item.split(",") if isinstance(item, str) else [item] for item in items)
        return tuple(read(one) for part in parts for one in part)

    return read_all


def _share(option: Share) -> Reader:
    return lambda value: decimal(option.read(value))


def _notice(value: object) -> tuple[str, ...]:
    """Each line is a paragraph."""
    _line("copyright", 1000)(value)
    return tuple(filter(None, map(_line("copyright", 1000), str(value).splitlines())))


def _isbn(value: object) -> str:
    text = re.sub(r"^isbn(-1[03]\b)?:?\s*", "", plain(_line("isbn", 40)(value))).upper()
    digits = re.sub("[- ]", "", text)
    if re.fullmatch(r"[0-9]{13}", digits):
        wrong = sum(int(digit) * (1 + at % 2 * 2) for at, digit in enumerate(digits)) % 10
    elif re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        wrong = sum("0123456789X".index(digit) * at for at, digit in enumerate(digits, 1)) % 11
    else:
        wrong = bool(text)
    if wrong:
        problem = f"isbn {quote(value)} is not 10 or 13 digits that fit their check digit"
        raise HedgerowError(f"{problem}: copy it again")
    return text


def _size(value: object) -> str:
    width, height = Request.size.read(value)
    if width * height > MOST_CELLS:
        raise HedgerowError(f"size {width}x{height} fits no page: keep to {MOST_CELLS:,} cells")
    return plain(str(value))


def _corridor(value: object) -> float:
    number, unit = read_length(value) or (0, 0)
    millimetres = round(number * (unit / MM), 3) if unit else round(number, 3)
    if not _PENCIL <= millimetres <= _WIDEST:
        limits = f"from {_PENCIL} to {_WIDEST}"
        raise HedgerowError(
            f"corridor, in millimetres, must be a number {limits}, not {quote(value)}"
        )
    return float(millimetres)


_SHAPE = Choice("shape", (RECTANGLE, *SHAPE_NAMES), {"square": RECTANGLE, "none": RECTANGLE})

# A chapter's keys may stand at the top too, for all chapters.
CHAPTER_KEYS: dict[str, Reader] = {
    "title": _line("title", Looks.title.most),
    "count": Whole("count", 1, MOST_MAZES).read,
    "ages": _word(Choice("ages", tuple(AGES), {"adults": "adult"})),
    "corridor": _corridor,
    "sizes": _several("sizes", _size),
    "grids": _several("grids", _word(Options.grid)),
    "shapes": _several("shapes", _word(_SHAPE)),
    "algorithms": _several("algorithms", _word(Options.algorithm)),
    "challenge": Options.challenge.read,
    "weave": _share(Options.weave),
    "braid": _share(Options.braid),
    "levels": Options.levels.read,
    "style": _word(Looks.style),
}
BOOK_KEYS: dict[str, Reader] = {
    "title": CHAPTER_KEYS["title"],
    "subtitle": _line("subtitle", 160),
    "author": _line("author", 80),
    "copyright": _notice,
    "isbn": _isbn,
    "language": _word(Looks.language.tags),
    "font": _font,
    "sheet": SHEET.read,
    "trim": Trim().read,
    "pack": Paper("pack").read,
    "pages": Whole("pages", 1, 99_999).read,
    "per_page": _one_of("per_page", 1, 2, 4),
    "answers_per_page": _one_of("answers_per_page", 1, 4, 6, 9),
    "blank_backs": Flag("blank_backs").read,
    "colour": Flag("colour").read,
}
TOP_KEYS = CHAPTER_KEYS | BOOK_KEYS
NOT_IN_A_PACK = ("trim", "subtitle", "copyright", "isbn")


def make_book(top: Mapping[str, Any], chapters: list[dict[str, Any]]) -> Book:
    """A book from values that have been read. ``top`` must have a sheet number."""
    shared = {key: value for key, value in top.items() if key not in BOOK_KEYS}
    total = shared.pop("count", 0)
    if total and "pages" in top:
        raise HedgerowError("count and pages each set the book's length: leave one of them out")
    for key in NOT_IN_A_PACK if "pack" in top else ():
        if key in top:
            raise HedgerowError(f"{key} does not apply to a pack: leave it out, or leave out pack")
    parts = tuple(Chapter(**shared | chapter) for chapter in chapters or [{}])
    counted = sum(part.count for part in parts)
    if not all(part.count for part in parts) and not total and "pages" not in top:
        which = "each chapter a count" if chapters else "a count, such as --count 100"
        raise HedgerowError(f"the book has no length: give {which}, or a number of pages")
    if all(part.count for part in parts) and ("pages" in top or total not in (0, counted)):
        key = "pages" if "pages" in top else "count"
        problem = f"the chapters' counts already make {counted} mazes"
        raise HedgerowError(f"{problem}: leave out the book's {key}, or one chapter's count")
    if counted > MOST_MAZES:
        raise HedgerowError(f"the chapters have {counted:,} mazes: the limit is {MOST_MAZES:,}")
    rest = {key: value for key, value in top.items() if key in BOOK_KEYS}
    return Book(chapters=shared_out(parts, total) if total else parts, **rest)


def shared_out(chapters: tuple[Chapter, ...], total: int, step: int = 1) -> tuple[Chapter, ...]:
    """Chapters with no count of their own share what is left of a total, in whole steps."""
    open_ones = [at for at, chapter in enumerate(chapters) if not chapter.count]
    steps = (total - sum(chapter.count for chapter in chapters)) // step
    if steps < len(open_ones):
        least = total - (steps - len(open_ones)) * step
        raise HedgerowError(f"count {total} leaves a chapter empty: make it {least} or more")
    counts = {at: (steps + index) // len(open_ones) * step for index, at in enumerate(open_ones)}
    return tuple(replace(one, count=counts.get(at, one.count)) for at, one in enumerate(chapters))
