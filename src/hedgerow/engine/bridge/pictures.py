"""Makes outlines of the user's pictures and charts, and takes a photo for the walls.

MicroPython reads a long string of JSON very slowly, so pixels and art come in short pieces.
"""

from __future__ import annotations

from ..core.errors import Clash, HedgerowError
from ..draw.photo import Photo
from ..draw.tones import ART_SIDE
from ..grids.outlines.bitmaps import Bitmap, Chart
from ..maze.sizing import plan
from .form import on_cells_of, without_cells
from .state import page
from .subjects import bytes_in, search, subject_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Call

# Devices read a picture a little differently. It is the same if one cell in so many differs.
_LIKENESS = 20


def read_subject(width: int, height: int) -> Call[dict[str, object]]:
    """The outline of the subject of a picture of this size, with its art, or a ``problem``."""
    try:
        finder = yield from search(width, height)
    except Clash as error:
        return {"problem": error.key}
    image, grey = yield dict(subject_of(finder), ask="art", side=ART_SIDE)
    return page.keep_outline(finder.subject("".join(image), "".join(grey)))


def read_dots(dots: str, is_chart: bool) -> dict[str, object]:
    """The outline of a text file or of a picture's dark parts, or a ``problem``."""
    try:
        stencil = Chart(dots) if is_chart else Bitmap(dots.split("\n"), "picture")
    except Clash as error:
        return {"problem": error.key}
    return page.keep_outline(stencil)


def stands_for(number: int, borrowed: int) -> bool:
    """Whether an outline gives the cells of the maze that another came with. It then takes over."""
    outline, found = page.outlines[number], page.outlines[borrowed].found
    if not found or (outline.stencil.art and "picture" not in found.options):
        return False
    request = dict(without_cells(found), width=found.width, height=found.height)
    try:
        own = plan(request, found.sheet, outline.stencil)
    except HedgerowError:
        return False
    if _LIKENESS * sum([a ^ b for a, b in zip(own.mask, found.mask)]) > sum(found.mask):
        return False
    outline.found = on_cells_of(found, own)  # A caption has no rim.
    page.keep_stencil(found, outline.stencil)
    return True


def take_photo(width: int, height: int, greys: list[str]) -> str:
    """Keep a photo, with its pixels in hex, for looks that ask for it. Returns what is wrong."""
    try:
        page.photo = Photo(width, height, bytes_in(greys))
    except Clash as error:
        return error.key
    return ""
