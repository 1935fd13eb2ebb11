"""Reads a mask's file: a text, or the dark part of a picture."""

from __future__ import annotations

from PIL import Image

from ..engine.core.errors import Clash, HedgerowError
from ..engine.grids.outlines.bitmaps import FINEST, MAX_PIXELS, Bitmap, Chart
from ..engine.grids.outlines.dots import Dots
from ..engine.grids.outlines.subject.finder import Finder
from ..engine.grids.outlines.subject.tidying import bold_part
from ..output.files import decode_text
from .decoding import decoded, dots_where, kind_of, on_white
from .pictures import view_for

_DARK = 128  # Any darker grey is inside.
_SPECK = 400  # The largest piece has more than so many times the area of a speck.
_WHITE = 235  # This grey and any lighter one is bare paper.


def read_mask(content: bytes) -> tuple[Bitmap, str]:
    """The stencil, and why it is probably not the outline that was meant, if so."""
    kind = kind_of(content)
    if kind in ("PNG", "JPEG"):
        return _dark_part(content)
    if kind:
        raise HedgerowError(f"--mask reads PNG, JPEG and text, not {kind}: use --picture")
    chart = decode_text(content)
    if chart is None or "\0" in chart or chart.startswith("%PDF"):
        raise HedgerowError("it is not a PNG, a JPEG or a text file: save it as one of those")
    return Chart(chart), ""


def _dark_part(content: bytes) -> tuple[Bitmap, str]:
    """Of the upright picture, laid on white."""
    colour = decoded(content, longest=MAX_PIXELS, most=MAX_PIXELS)
    grey = on_white(colour.convert("LA"))
    cropped = grey.crop(grey.point(lambda tone: tone < _DARK).getbbox())
    cropped.thumbnail((FINEST, FINEST), Image.Resampling.BOX, reducing_gap=None)
    dots = _darker(cropped, _DARK)
    try:
        stencil = Bitmap(dots.text())
    except Clash as error:
        raise HedgerowError(f"{error}, or --picture for a subject of any colour") from None
    return stencil, _doubt_about(colour, grey, dots)


def _doubt_about(image: Image.Image, grey: Image.Image, dots: Dots) -> str:
    """``dots`` is the dark part of ``grey``, cropped and scaled."""
    finder = Finder(*image.size)
    width, height = finder.size
    small = view_for(finder, grey)
    dark = _darker(small, _DARK)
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
    areas = [piece.area for piece in dots.pieces()]
    has_specks = _SPECK * min(areas) < max(areas) and min(areas) < dots.width * dots.height // 4000
    return "makes the specks in this picture part of the maze" if has_specks else ""


def _darker(grey: Image.Image, than: int) -> Dots:
    return dots_where(grey, lambda tone: tone < than)
