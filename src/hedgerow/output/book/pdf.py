"""A book's interior and its cover as files. The engine draws them, and measures by our fonts."""

from __future__ import annotations

from ...engine.book.cover.jacket import Jacket, OwnPicture
from ...engine.book.cover.wrap import Wrap
from ...engine.book.interior import Interior
from ..pictures.pdf import Pdf
from ..workers import Workers
from .typefaces import fonts_for


def interior_pdf(interior: Interior, workers: Workers) -> bytes:
    """The fonts are checked first, so that a bad one is refused before the mazes are chosen."""
    book = interior.book
    with _pdf_for(interior) as pdf:
        interior.choose_mazes(workers.map)
        if not book.pack:
            pdf.bind(book.language, book.is_rtl)
        for drawing in interior.drawings(pdf.width, workers.map):
            pdf.add(drawing)
        return pdf.finish()


def cover_file(
    interior: Interior, workers: Workers, picture: OwnPicture | None, kind: str
) -> tuple[bytes, list[str]]:
    """The "cover" or its "proof" as a PDF, or its "front" as a PNG, and notes for the publisher."""
    with _pdf_for(interior) as pdf:
        interior.choose_mazes(workers.map)
        wrap = Wrap(Jacket(interior.designer(pdf.width), picture))
        if kind == "front":
            from ..pictures.png import to_png

            return to_png(wrap.front_alone(), interior.book.font), [*wrap.jacket.notes.values()]
        pdf.add(wrap.proof() if kind == "proof" else wrap.cover())
        return pdf.finish(), [*wrap.jacket.notes.values()]


def _pdf_for(interior: Interior) -> Pdf:
    book = interior.book
    return Pdf(book.title or book.say("book.title"), fonts_for(book), book.author)
