"""A book's interior as a PDF. The engine draws the pages, with this file's fonts to measure by."""

from __future__ import annotations

from ...engine.book.interior import Interior
from ..pictures.pdf import Pdf
from ..workers import Workers
from .typefaces import fonts_for


def to_pdf(interior: Interior, workers: Workers) -> bytes:
    """The fonts are checked first, so that a bad one is refused before the mazes are chosen."""
    book = interior.book
    with Pdf(book.title or book.say("book.title"), fonts_for(book), book.author) as pdf:
        interior.choose_mazes(workers.map)
        if not book.pack:
            pdf.bind(book.language, book.is_rtl)
        for drawing in interior.drawings(pdf.width, workers.map):
            pdf.add(drawing)
        return pdf.finish()
