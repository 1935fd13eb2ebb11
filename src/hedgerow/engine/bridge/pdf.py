"""What web/paper/pdf.js asks for. Arguments and answers are JSON values."""

from __future__ import annotations

from binascii import hexlify

from ..draw.drawing import Drawing, Label
from ..pdf.document import Document, boxes
from .text import SETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_document = Document(SETTER)  # Each file has an engine of its own.


def page_text(page: dict[str, Any]) -> list[str]:
    """The operators of a page's labels, and its boxes. The page is as `packing.packed` gave it."""
    drawing = Drawing(page["width"], page["height"], 0, "", "", page["bleed"])
    drawing.labels = [Label(**label) for label in page["labels"]]
    return [_document.text(drawing), boxes(drawing)]


def objects(
    first: int, pages: list[tuple[str, int]], pictures: list[int], about: dict[str, str]
) -> list[tuple[str, str]]:
    """As `Document.objects`, with each stream in hexadecimal."""
    made = _document.objects(first, pages, pictures, about)
    return [(entries, hexlify(stream).decode()) for entries, stream in made]
