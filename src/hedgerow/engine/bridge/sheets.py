"""The sheet that the mazes page shows, and that the browser prints."""

from __future__ import annotations

from ..core.assets import art_file
from ..core.errors import Clash, HedgerowError
from ..draw.choice import plate_type
from ..draw.sheet import Sheet
from ..draw.svg import to_svg
from ..language import is_rtl
from ..maze.difficulty import difficulty
from ..maze.options import OPTIONS
from . import MODULES
from .form import find, preset_sizes
from .needs import modules_for_looks, modules_for_recipe
from .state import artwork_key, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..draw.drawing import Drawing
    from ..draw.figure import Figure
    from ..draw.style import Style
    from ..maze.recipe import Recipe
    from . import Call
    from .state import Looks


def prepare(text: str) -> Call[None]:
    """Makes the maze that a page which is still loading will ask for, if it is one for the page."""
    yield from find(text)


def show(text: str, looks: Looks, is_first: bool = False) -> Call[dict[str, object] | None]:
    """A maze's facts for the form, and its pictures. None if the sheet has no room for its task.

    options  the text of each option that is not at its default
    values   the text of every option
    pairs    the name and the line of each of the theme's pairs
    svgs     the maze and its solution for the screen, then both for the browser to print. The
             browser's own Print command waits for nothing, so all four come at once, except that a
             page's first maze does not wait for the other three
    """
    sheet = yield from sheet_of(text, looks)
    try:
        pictures = [sheet.picture(False)]
        if not is_first:
            pictures += [sheet.picture(True), sheet.page(False), sheet.page(True)]
    except Clash as error:
        if error.key == "labels":
            return None
        raise
    maze = sheet.figure.maze
    recipe = maze.recipe
    page.keep_only(recipe)
    options = dict(recipe.options)
    is_picture, artwork = "picture" in options, page.artwork_of(recipe)
    if is_picture:  # The form treats all outlines of the user's own alike.
        options["mask"] = options.pop("picture")
    if is_rtl(recipe.word, False) and recipe.start == "top-right":
        del options["start"]  # It comes with the word, and goes with it.
    style = sheet.style
    pairs = list(style.own_theme.pairs)
    if style.own_pair and style.own_pair not in pairs:  # A link may borrow another theme's.
        pairs.append(style.own_pair)
    svgs = yield from previews(pictures)
    return {
        "recipe": recipe.text,
        "width": recipe.width,
        "height": recipe.height,
        "rings": max(min(recipe.width, recipe.height) // 2, 2),
        "sheet": recipe.sheet,
        "is_round": recipe.tiling.is_round,
        "has_roads": recipe.genre.has_roads,
        "options": options,
        "values": {one.key: one.write(getattr(recipe, one.key)) for one in OPTIONS},
        "spots": [recipe.start] + recipe.ends,
        "tiny": sheet.has_tiny_stairs(),
        "word": recipe.word,
        "wants_code": _wants_code(recipe, looks),
        "has_code": sheet.has_code,
        "lacks_picture": is_picture and recipe.has_outline and not artwork,
        "is_rectangle": is_picture and artwork is not None and artwork.is_rectangle(),
        "exits": len(maze.exits),
        "pairs": [[pair.name, pair.line(style.language)] for pair in pairs],
        "presets": preset_sizes(recipe),
        "svgs": svgs,
    }


def takes(looks: Looks) -> Call[bool]:
    """Whether looks, such as those of a link, can be drawn."""
    yield modules_for_looks(looks)
    try:
        page.style_of(looks)
    except HedgerowError:
        return False
    return True


def figures(text: str) -> Call[dict[str, float]]:
    return difficulty((yield from page.make(text)))


def printouts(text: str, looks: Looks) -> Call[dict[str, object]]:
    """The maze and its solution, for the browser to print."""
    sheet = yield from sheet_of(text, looks)
    svgs = yield from previews([sheet.page(False), sheet.page(True)])
    return {"svgs": svgs}


def sheet_of(text: str, looks: Looks) -> Call[Sheet]:
    figure, style = yield from figure_and_style(text, looks)
    code, style = yield from code_for(figure.maze.recipe, looks, style)
    return Sheet(figure, style, code)


def code_for(recipe: Recipe, looks: Looks, style: Style) -> Call[tuple[Sequence[str], Style]]:
    """The rows of a sheet's QR code, if it has one, and the style that goes with them."""
    if not _wants_code(recipe, looks):
        return (), style
    from ..draw import qr
    from ..draw.reach import ANYWHERE, reach_of

    address = looks.get("address")  # The page's own. The code is a link if any phone can open it.
    if address and reach_of(address) == ANYWHERE:
        style = _style_for(recipe, dict(looks, qr_address=address))
    held = qr.code_text(recipe, style)
    code = (yield {"ask": "code", "text": held}) if qr.is_readable(held) else ()
    return code, style


def figure_and_style(text: str, looks: Looks) -> Call[tuple[Figure, Style]]:
    """Once these are given, all the art that a plate of them reads is at hand."""
    yield modules_for_recipe(text) + modules_for_looks(looks)
    maze = yield from page.make(text)
    recipe, style = maze.recipe, _style_for(maze.recipe, looks)
    if recipe.word and artwork_key(recipe) not in page.artworks:
        from .words import letters_of

        try:
            page.artworks[artwork_key(recipe)] = yield from letters_of(recipe)
        except OSError:
            if not recipe.mask:  # An outline can do without its colours.
                raise
    figure = page.figure_of(maze)
    yield [art_file(name) for name in plate_type(figure).art_names(figure, style)]
    return figure, style


def _style_for(recipe: Recipe, looks: Looks) -> Style:
    """The looks of walls stay chosen while a scene or a task is shown, for when those go."""
    if recipe.task:
        return page.style_of(dict(looks, style=None, photo=None, heat_map=None))
    return page.style_of(dict(looks, style=None, photo=None) if recipe.genre.has_roads else looks)


def _wants_code(recipe: Recipe, looks: Looks) -> bool:
    """The sheet of a name or a picture has a QR code unless the user has said no."""
    return bool(recipe.mask or recipe.word if looks.get("qr") is None else looks["qr"])


def previews(drawings: list[Drawing]) -> Call[list[str]]:
    """A browser sets a heading as we do, but it colours emoji, and lets wide ligatures overflow."""
    headings = [label for one in drawings for label in one.labels if label.face != "plain"]
    if all(character < "\ufb50" for label in headings for character in label.text):
        return [to_svg(drawing) for drawing in drawings]
    yield [MODULES]
    from .text import needs_of, outlined_svg

    yield needs_of(headings)
    return [outlined_svg(drawing, every=False) for drawing in drawings]
