"""Tells when the dark part of a picture is probably not the outline that its user meant."""

from __future__ import annotations

from PIL import Image

from ..engine.core.errors import Clash
from ..engine.grids.outlines.subject.dots import Dots
from ..engine.grids.outlines.subject.finder import Finder
from ..engine.grids.outlines.subject.tidying import bold_part
from .pictures import view_for

_SPECK = 400  # The largest piece has more than so many times the area of a speck.
_WHITE = 235  # This grey and any lighter one is bare paper.


def doubt_about(image: Image.Image, grey: Image.Image, rows: list[str]) -> str:
    """What seems wrong, if anything. ``rows`` has the dark part of ``grey``, cropped and scaled."""
    finder = Finder(*image.size)
    width, height = finder.size
    small = view_for(finder, grey)
    dark = _darker(small, 128)
    try:
        finder.look(view_for(finder, image).tobytes())
    except Clash:
        is_photo = 2 * sum(small.histogram()[48:208]) > width * height
        if is_photo and 2 * sum(grey.histogram()[48:208]) > grey.width * grey.height:
            return "takes every dark patch of this photo"
    else:
        subject = finder.dots
        beside = dark - subject.grown(2)
        at_border = [piece for piece in beside.pieces() if beside.is_at_border(piece)]
        if 10 * sum(piece.area for piece in at_border) > dark.area():
            return "takes this picture's background or a shadow, because that is dark"
        meant = dark
        if 2 * bold_part(dark).area() > dark.area():  # A bold ring's empty middle is no loss.
            meant |= dark.of(dark.holes()) - _darker(small, _WHITE)
        if 2 * (meant & subject).area() < subject.shrunk(1).area():
            return "takes only the dark parts of this picture's subject"
    digits = "".join(rows).replace("#", "1").replace(".", "0")
    areas = [piece.area for piece in _dots(digits, len(rows[0])).pieces()]
    has_specks = _SPECK * min(areas) < max(areas) and min(areas) < len(digits) // 4000
    return "makes the specks in this picture part of the maze" if has_specks else ""


def _darker(grey: Image.Image, than: int) -> Dots:
    return _dots(grey.tobytes().translate(b"1" * than + b"0" * (256 - than)).decode(), grey.width)


def _dots(digits: str, width: int) -> Dots:
    return Dots(width, [int(digits[at : at + width], 2) for at in range(0, len(digits), width)])
