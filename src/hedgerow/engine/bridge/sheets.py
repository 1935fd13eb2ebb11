"""What the mazes page shows, prints and saves. Arguments and answers are JSON values."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..draw.sheet import Sheet, pixel_size
from ..language import is_rtl
from ..maze.difficulty import difficulty
from ..maze.options import OPTIONS
from .form import preset_sizes
from .preview import preview_svg
from .state import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FULL = 0.95  # An outline that takes this share of all places is a rectangle.


def show(text: str, style: dict[str, Any]) -> dict[str, object]:
    """A maze's facts for the form, and its pictures.

    options  the text of each option that is not at its default
    values   the text of every option
    pairs    the name and the line of each of the theme's pairs
    svgs     the maze and its solution for the screen, then both for the browser to print. The
             browser's own Print command waits for nothing, so all four come at once
    """
    sheet = _sheet(text, style)
    maze = sheet.figure.maze
    recipe = maze.recipe
    page.keep_only(recipe)
    options = dict(recipe.options)
    is_picture = "picture" in options
    if is_picture:  # The form treats all outlines of the user's own alike.
        options["mask"] = options.pop("picture")
    if is_rtl(recipe.word, False) and recipe.start == "top-right":
        del options["start"]  # It comes with the word, and goes with it.
    looks = sheet.style
    pairs = list(looks.own_theme.pairs)
    if looks.own_pair and looks.own_pair not in pairs:  # A link may borrow another theme's.
        pairs = pairs + [looks.own_pair]
    pictures = [
        sheet.picture(False),
        sheet.picture(True),
        sheet.page(False),
        sheet.page(True),
    ]
    return {
        "recipe": recipe.text,
        "width": recipe.width,
        "height": recipe.height,
        "rings": max(min(recipe.width, recipe.height) // 2, 2),
        "sheet": recipe.sheet,
        "is_round": recipe.tiling.is_round,
        "options": options,
        "values": {one.key: one.write(getattr(recipe, one.key)) for one in OPTIONS},
        "spots": [recipe.start] + recipe.ends,
        "tiny": sheet.has_tiny_stairs(),
        "word": recipe.word,
        "lacks_picture": is_picture and recipe.has_outline and not page.artwork_of(recipe),
        "is_rectangle": is_picture and sum(recipe.mask) > _FULL * len(recipe.mask),
        "exits": len(maze.exits),
        "pairs": [[pair.name, pair.line(looks.language)] for pair in pairs],
        "presets": preset_sizes(recipe),
        "svgs": [preview_svg(picture) for picture in pictures],
    }


def code_text(text: str, style: dict[str, Any], address: str) -> dict[str, object]:
    """The ``text`` for a sheet's QR code, which is empty if it would be too long for one.

    It is a link if any phone can open the page's ``address``. The page passes that and the code's
    rows on, as the style's ``qr_address`` and ``code``.
    """
    from ..draw import qr
    from ..draw.reach import ANYWHERE, reach_of

    public = address if reach_of(address) == ANYWHERE else None
    held = qr.code_text(page.maze_of(text).recipe, page.style_of(dict(style, qr_address=public)))
    return {"text": held if qr.is_readable(held) else "", "address": public}


def takes(style: dict[str, Any]) -> bool:
    """Whether looks, such as those of a link, can be drawn."""
    try:
        page.style_of(style)
    except HedgerowError:
        return False
    return True


def figures(text: str) -> dict[str, float]:
    return difficulty(page.maze_of(text))


def document(text: str) -> str:
    from ..maze.document import to_json

    return "".join(to_json(page.maze_of(text)))


def picture(text: str, style: dict[str, Any], solved: bool, for_png: bool) -> dict[str, object]:
    """The command's SVG, or one that needs no font, with the ``pixels`` of a PNG."""
    from .text import outlined_svg

    drawing = _sheet(text, style).picture(solved)
    return {"svgs": [outlined_svg(drawing, for_png)], "pixels": pixel_size(drawing)}


def printouts(text: str, style: dict[str, Any]) -> dict[str, object]:
    """The maze and its solution, for the browser to print."""
    sheet = _sheet(text, style)
    return {"svgs": [preview_svg(sheet.page(solved)) for solved in (False, True)]}


def pages(text: str, style: dict[str, Any]) -> dict[str, object]:
    """The maze and its solution on paper, as drawings for the page's PDF writer."""
    from .packing import packed

    sheet = _sheet(text, style)
    return packed([sheet.page(solved) for solved in (False, True)])


def _sheet(text: str, style: dict[str, Any]) -> Sheet:
    return Sheet(page.figure_of(text), page.style_of(style), style.get("code", ()))
