"""A book's interior and its cover as files. The engine draws them, and measures by our fonts."""

from __future__ import annotations

from ...engine.book.cover.jacket import Jacket, OwnPicture
from ...engine.book.cover.wrap import Wrap
from ...engine.book.interior import Interior
from ...engine.draw.sheet import pixel_size
from ..pictures.pdf import Pdf
from ..workers import Workers
from .typefaces import fonts_for


def interior_pdf(interior: Interior, workers: Workers) -> bytes:
    """The fonts are checked first, so that a bad one is refused before the mazes are chosen."""
    book = interior.book
    pdf = _pdf_for(interior)
    interior.choose_mazes(workers.map)
    if not book.pack:
        pdf.bind(book.language, book.is_rtl)
    for drawing in interior.drawings(pdf.fonts.width, workers.map):
        pdf.add(drawing)
    return pdf.finish()


def cover_file(
    interior: Interior, workers: Workers, picture: OwnPicture | None, kind: str
) -> tuple[bytes, list[str]]:
    """The "cover" or its "proof" as a PDF, or its "front" as a PNG, and notes for the publisher."""
    pdf = _pdf_for(interior)
    interior.choose_mazes(workers.map)
    wrap = Wrap(Jacket(interior.designer(pdf.fonts.width), picture))
    if kind == "front":
        from ..pictures.png import paint

        front = wrap.front_alone()
        return paint(front, *pixel_size(front), pdf.fonts), [*wrap.jacket.notes.values()]
    pdf.add(wrap.proof() if kind == "proof" else wrap.cover())
    return pdf.finish(), [*wrap.jacket.notes.values()]


def _pdf_for(interior: Interior) -> Pdf:
    book = interior.book
    return Pdf(book.title or book.say("book.title"), fonts_for(book), book.author)
