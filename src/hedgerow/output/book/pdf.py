"""A book's interior and its cover as files. The engine draws them, and measures by our fonts."""

from __future__ import annotations

from ...engine.book.cover.jacket import FrontPicture, Jacket
from ...engine.book.cover.wrap import Wrap
from ...engine.book.interior import Interior
from ...engine.draw.sheet import pixel_size
from ..pictures.pdf import Pdf
from .typefaces import fonts_for


def interior_pdf(interior: Interior) -> bytes:
    """The fonts are checked first, so that a bad one is refused before the mazes are chosen."""
    book = interior.book
    pdf = Pdf(book.properties(of_cover=False), fonts_for(book))
    for drawing in interior.drawings(pdf.fonts.width):
        pdf.add(drawing)
    return pdf.finish()


def cover_file(
    interior: Interior, picture: FrontPicture | None, kind: str
) -> tuple[bytes, list[str]]:
    """The "cover" or its "proof" as a PDF, or its "front" as a PNG, and notes for the publisher."""
    pdf = Pdf(interior.book.properties(of_cover=True), fonts_for(interior.book))
    wrap = Wrap(Jacket(interior.designer(pdf.fonts.width), picture))
    if kind == "front":
        from ..pictures.png import paint

        front = wrap.front_alone()
        return paint(front, *pixel_size(front), pdf.fonts), [*wrap.jacket.notes.values()]
    pdf.add(wrap.proof() if kind == "proof" else wrap.cover())
    return pdf.finish(), [*wrap.jacket.notes.values()]
