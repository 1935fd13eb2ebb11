"""What web/paper/pdf.js asks for. Arguments and answers are JSON values."""

from __future__ import annotations

from binascii import hexlify

from ..draw.drawing import Drawing, Label
from ..pdf.document import Document
from .text import SETTER, needs_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from . import Call

_document = Document(SETTER)  # Each file has an engine of its own.
add_picture, finish = _document.add_picture, _document.finish


def add_page(page: dict[str, Any]) -> Call[tuple[str, str]]:
    """As `Document.add_page`, for a page as `packing.packed` gave it."""
    drawing = Drawing(page["width"], page["height"], 0, page["background"], "", page["bleed"])
    drawing.labels = [Label(**label) for label in page["labels"]]
    yield needs_of(drawing.labels)
    return _document.add_page(drawing)


def add_fonts() -> list[str]:
    """Each stream is in hexadecimal."""
    return [hexlify(stream).decode() for stream in _document.add_fonts()]
