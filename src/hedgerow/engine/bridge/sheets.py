"""The sheet that the mazes page shows, and that the browser prints."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..draw.sheet import Sheet
from ..draw.svg import to_svg
from ..language import is_rtl
from ..maze.difficulty import difficulty
from ..maze.options import OPTIONS
from . import MODULES
from .form import preset_sizes
from .needs import art_of_sheet, modules_for_looks, modules_for_recipe
from .state import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing
    from . import Call
    from .state import Looks

_FULL = 0.95  # An outline that takes this share of all places is a rectangle.


def show(text: str, looks: Looks) -> Call[dict[str, object]]:
    """A maze's facts for the form, and its pictures.

    options  the text of each option that is not at its default
    values   the text of every option
    pairs    the name and the line of each of the theme's pairs
    svgs     the maze and its solution for the screen, then both for the browser to print. The
             browser's own Print command waits for nothing, so all four come at once
    """
    sheet = yield from sheet_of(text, looks)
    maze = sheet.figure.maze
    recipe = maze.recipe
    page.keep_only(recipe)
    options = dict(recipe.options)
    is_picture = "picture" in options
    if is_picture:  # The form treats all outlines of the user's own alike.
        options["mask"] = options.pop("picture")
    if is_rtl(recipe.word, False) and recipe.start == "top-right":
        del options["start"]  # It comes with the word, and goes with it.
    style = sheet.style
    pairs = list(style.own_theme.pairs)
    if style.own_pair and style.own_pair not in pairs:  # A link may borrow another theme's.
        pairs.append(style.own_pair)
    pictures = [sheet.picture(False), sheet.picture(True), sheet.page(False), sheet.page(True)]
    svgs = yield from _previews(pictures)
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
        "pairs": [[pair.name, pair.line(style.language)] for pair in pairs],
        "presets": preset_sizes(recipe),
        "svgs": svgs,
    }


def code_text(text: str, looks: Looks, address: str) -> Call[dict[str, object]]:
    """The ``text`` for a sheet's QR code, which is empty if it would be too long for one.

    It is a link if any phone can open the page's ``address``. The page passes that and the code's
    rows on, as the looks ``qr_address`` and ``code``.
    """
    yield [MODULES]
    from ..draw import qr
    from ..draw.reach import ANYWHERE, reach_of

    public = address if reach_of(address) == ANYWHERE else None
    held = qr.code_text(page.maze_of(text).recipe, page.style_of(dict(looks, qr_address=public)))
    return {"text": held if qr.is_readable(held) else "", "address": public}


def takes(looks: Looks) -> Call[bool]:
    """Whether looks, such as those of a link, can be drawn."""
    yield modules_for_looks(looks)
    try:
        page.style_of(looks)
    except HedgerowError:
        return False
    return True


def figures(text: str) -> dict[str, float]:
    return difficulty(page.maze_of(text))


def printouts(text: str, looks: Looks) -> Call[dict[str, object]]:
    """The maze and its solution, for the browser to print."""
    sheet = yield from sheet_of(text, looks)
    svgs = yield from _previews([sheet.page(False), sheet.page(True)])
    return {"svgs": svgs}


def sheet_of(text: str, looks: Looks) -> Call[Sheet]:
    yield modules_for_recipe(text) + modules_for_looks(looks)
    style = page.style_of(looks)
    yield art_of_sheet(page.maze_of(text).recipe, style)
    return Sheet(page.figure_of(text), style, looks.get("code", ()))


def _previews(drawings: list[Drawing]) -> Call[list[str]]:
    """A browser sets a heading as we do, but it colours emoji, and lets wide ligatures overflow."""
    headings = [label for label in drawings[0].labels if label.face != "plain"]
    if all(character < "\ufb50" for label in headings for character in label.text):
        return [to_svg(drawing) for drawing in drawings]
    yield [MODULES]
    from .text import needs_of, outlined_svg

    yield needs_of(headings)
    return [outlined_svg(drawing, every=False) for drawing in drawings]
