"""Finds the subject of a picture that web/paper/subject.js shows."""

from __future__ import annotations

from ..draw.tones import tones
from ..grids.outlines.subject.finder import Finder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Call


def search(width: int, height: int) -> Call[Finder]:
    """The finder, once it has found the subject of a picture of this size."""
    finder, is_over = Finder(width, height), False
    while not is_over:
        part = {"box": finder.window, "size": finder.size, "is_smooth": not finder.is_pixel_art}
        is_over = finder.look(bytes_in((yield dict(part, ask="pixels"))))
    return finder


def subject_of(finder: Finder) -> dict[str, object]:
    """All that the page needs to make its art."""
    rows = finder.dots.cropped(finder.dots.bounds()).text()
    return {"box": finder.box, "is_smooth": not finder.is_pixel_art, "rows": rows, "tones": tones()}


def bytes_in(pieces: list[str]) -> bytes:
    return b"".join([bytes.fromhex(piece) for piece in pieces])
