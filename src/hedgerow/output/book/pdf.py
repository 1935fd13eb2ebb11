"""From a book's spec to its PDF."""

from __future__ import annotations

import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from ...engine.book.choosing import Entry, choose
from ...engine.book.pages import Designer
from ...engine.book.pagination import Page, paginate
from ...engine.book.painting import Frames, paint
from ...engine.book.sizing import wishes
from ...engine.book.spec import Book
from ...engine.language import Language
from ..pictures.pdf import Pdf
from ..workers import Workers
from .typefaces import Faces, faces_for


class Made(NamedTuple):
    """``places`` has, for each entry, the number of its page and that of its answer."""

    pdf: bytes
    pages: int
    entries: list[Entry]
    places: list[tuple[int, int]]


def make(book: Book, workers: Workers) -> Made:
    book, pages = paginate(book)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return _make(book, pages, faces_for(book, Path(scratch)), workers)


def _make(book: Book, pages: list[Page], faces: Faces, workers: Workers) -> Made:
    frames = Frames.of(book, len(pages))
    entries = choose(book.sheet, wishes(book, frames), workers)
    pdf = Pdf(
        book.title or Language(book.language).say("book.title"),
        faces.fonts,
        book.author,
        faces.spare,
    )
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
