"""The page's end of the search for a picture's subject, and of a photo. All values are JSON.

MicroPython reads a long string of JSON very slowly, so pixels and art come in short pieces.
"""

from __future__ import annotations

from ..core.errors import Clash
from ..draw.photo import Photo
from ..draw.tones import ART_SIDE, tones
from ..grids.outlines.art import Art
from ..grids.outlines.subject.finder import Finder
from .state import page


def start(width: int, height: int) -> dict[str, object]:
    """Which part of a picture of this size `look` is to be given, and at what size."""
    page.finder = Finder(width, height)
    return _next_view()


def look(pieces: list[str]) -> dict[str, object]:
    """Given pixels in hex: another view to show, a ``problem``, or the subject's ``rows``."""
    finder = page.finder
    try:
        if not finder.look(_bytes_in(pieces)):
            return _next_view()
    except Clash as error:
        return {"problem": error.key}
    left, top, right, bottom = finder.dots.bounds()
    rows = [row[left:right] for row in finder.dots.text()[top:bottom]]
    return {"rows": rows, "box": finder.box, "tones": tones(), "side": ART_SIDE}


def offer_subject(image: list[str], grey: list[str]) -> None:
    """As `form.offer_outline`, for the subject that was found, with the data URIs of its art."""
    subject = page.finder.subject()
    subject.art = Art((0, 0, subject.width, subject.height), (), "".join(image), "".join(grey))
    page.offered = subject


def take_photo(width: int, height: int, greys: list[str]) -> str:
    """Keep a photo, with its pixels in hex, for looks that ask for it. Returns what is wrong."""
    try:
        page.photo = Photo(width, height, _bytes_in(greys))
    except Clash as error:
        return error.key
    return ""


def _bytes_in(pieces: list[str]) -> bytes:
    return b"".join([bytes.fromhex(piece) for piece in pieces])


def _next_view() -> dict[str, object]:
    finder = page.finder
    return {"window": finder.window, "size": finder.size, "is_pixel_art": finder.is_pixel_art}
