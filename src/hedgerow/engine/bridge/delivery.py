"""What the mazes page prints and saves."""

from __future__ import annotations

from ..draw.sheet import pixel_size
from ..maze.document import to_json
from ..text.setter import needs_fonts
from .packing import packed
from .sheets import sheet_of
from .state import page
from .text import needs_of, outlined_svg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Call
    from .state import Looks


def document(text: str) -> Call[str]:
    return "".join(to_json((yield from page.make(text))))


def picture(text: str, looks: Looks, solved: bool, for_png: bool) -> Call[dict[str, object]]:
    """The command's SVG, or one that needs no font, with the ``pixels`` of a PNG."""
    sheet = yield from sheet_of(text, looks)
    drawing = sheet.picture(solved)
    yield needs_of([label for label in drawing.labels if for_png or needs_fonts(label)])
    return {"svgs": [outlined_svg(drawing, for_png)], "pixels": pixel_size(drawing)}


def pages(text: str, looks: Looks) -> Call[dict[str, object]]:
    """The maze and its solution on paper, as drawings for the page's PDF writer."""
    sheet = yield from sheet_of(text, looks)
    return packed([sheet.page(False), sheet.page(True)])
