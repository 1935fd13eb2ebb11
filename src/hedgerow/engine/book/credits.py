"""The credits that a book prints by itself. They hold names alone, and need no translation."""

from __future__ import annotations

from ..grids.outlines import SHAPE_NAMES
from ..grids.outlines.art import CREDIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .entries import Entry
    from .spec import Book


def art_credit(book: Book, entries: list[Entry]) -> str:
    """It is empty if the book shows none of that art."""
    has_art = any(chapter.is_illustrated or chapter.pairs for chapter in book.chapters)
    has_art = has_art or any(entry.shape not in ("",) + SHAPE_NAMES for entry in entries)
    return CREDIT if has_art else ""


def type_credit(book: Book) -> str:
    """Every font that the book or its cover may draw on."""
    faces = "Lora, Noto" if book.look == "plain" else "Rubik, Noto"
    return f"{faces} (SIL Open Font License), DejaVu Sans (Bitstream Vera License)"
