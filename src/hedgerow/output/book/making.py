"""From a book's spec to its PDF."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ...engine.errors import HedgerowError, quote
from ...engine.words import word
from ..files import named
from ..fonts import FAMILY, check_font, first_missing, font_path
from ..pdf import Pdf
from ..workers import Workers
from .choosing import Entry, choose
from .pages import Designer
from .pagination import paginate
from .plates import Frames, paint
from .sizing import wishes
from .spec import Book
from .words import every_phrase, phrase


class Made(NamedTuple):
    """``places`` has, for each entry, the number of its page and that of its answer."""

    pdf: bytes
    pages: int
    entries: list[Entry]
    places: list[tuple[int, int]]


def make(book: Book, workers: Workers) -> Made:
    book, pages = paginate(book)
    fonts = _fonts(book)
    frames = Frames.of(book, len(pages))
    entries = choose(book.sheet, wishes(book, frames), workers)
    pdf = Pdf(book.title or phrase("title", book.language), fonts, book.author)
    if not book.pack:
        pdf.bind(book.language, book.rtl)
    design = Designer(book, pages, entries, frames, pdf)

    art: dict[int, list[str]] = defaultdict(list)
    painted = workers.map("Drawing", paint, [painting for painting, _ in design.paintings])
    for (_, numbers), parts in zip(design.paintings, painted, strict=True):
        # A painting's first page is complete once a later one has begun.
        while pdf.pages + 1 < numbers[0]:
            pdf.add(design.drawings[pdf.pages], art.pop(pdf.pages + 1, []))
        for number, part in zip(numbers, parts, strict=True):
            art[number].append(part.paths)
            design.drawings[number - 1].labels += part.labels
    while pdf.pages < len(pages):
        pdf.add(design.drawings[pdf.pages], art.pop(pdf.pages + 1, []))
    places = [
        (home[0], answer[0]) for home, answer in zip(design.homes, design.answers, strict=True)
    ]
    return Made(pdf.finish(), len(pages), entries, places)


def _fonts(book: Book) -> list[str]:
    """The regular face, and the bold one if there is one. Each has all the book's characters."""
    if book.font:
        check_font(book.font)
    fonts = [book.font] if book.font else [font_path(), font_path(bold=True)]
    own = [
        book.title,
        book.subtitle,
        book.author,
        book.copyright,
        book.isbn and f"ISBN {book.isbn}",
    ]
    own += [chapter.title for chapter in book.chapters]
    fixed = [*every_phrase(book.language), word("sheet", book.language), "0123456789:-\u00a9"]
    if any(chapter.levels > 1 for chapter in book.chapters):
        fixed += [word("level", book.language).format(1), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
    for font in fonts:
        if what := first_missing("".join(own + fixed), font):
            text = next((text for text in own if first_missing(text, font)), "")
            where = f"in {quote(text)}" if text else "in the book's fixed text"
            name = named(font) if book.font else FAMILY
            raise HedgerowError(f"the font {name} lacks {what}, {where}: give a font that has it")
    return fonts
