"""The page draws words, and the engine makes outlines and art of them. All values are JSON.

What is to be drawn is some groups of lines, each group as one picture of rows of # and dots.
Each has an SVG for resvg to paint, unless our font lacks a letter, which the browser must supply.
"""

from __future__ import annotations

from ..core.errors import Clash, HedgerowError
from ..grids.outlines.bitmaps import EM, spaced
from ..grids.outlines.lettering import lettering
from ..grids.outlines.names import NAME_EM, as_drawn, to_draw
from ..language import is_rtl
from ..maze.sizing import name_lines
from ..text.fonts import BOLD_FONT
from ..text.words import word_svg
from . import HARFBUZZ
from .state import artwork_key, page
from .text import SETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Call


def for_outline(word: str, fields: dict[str, str]) -> Call[dict[str, object]]:
    """What `offer_word` is to be given for a form with these fields, or a ``problem``."""
    try:
        lines = name_lines(word, fields)
        groups = to_draw(word, lines)
    except HedgerowError:
        return {"problem": "lines"}
    return (yield from _order(word, groups, NAME_EM if lines else EM))


def offer_word(word: str, drawn: list[list[str]], em: int) -> str:
    """As `form.offer_outline`."""
    try:
        page.offered = as_drawn(drawn, word, len(drawn) if em == NAME_EM else 0)
    except Clash as error:
        return error.key
    return ""


def for_art(text: str) -> Call[dict[str, object] | None]:
    """What `letter` is to be given before a maze is drawn, if its word has no letters yet."""
    recipe = page.maze_of(text).recipe
    if artwork_key(recipe) not in page.artworks:
        return (yield from _order(recipe.word, to_draw(recipe.word, recipe.lines), NAME_EM))
    return None


def letter(text: str, drawn: list[list[str]]) -> None:
    recipe = page.maze_of(text).recipe
    tiling = recipe.tiling(recipe.width, recipe.height)
    try:
        letters = lettering(as_drawn(drawn, recipe.word, recipe.lines), recipe.mask, tiling)
    except Clash:  # This device's fonts draw nothing for the word.
        letters = None
    page.artworks[artwork_key(recipe)] = letters


def _order(word: str, groups: list[list[str]], em: int) -> Call[dict[str, object]]:
    yield [HARFBUZZ, BOLD_FONT, "characters.json"]
    spread = [[spaced(line) for line in group] for group in groups]
    font = SETTER.font(BOLD_FONT)
    svgs = [word_svg(group, font, em) for group in groups if font.has(SETTER.composed(word))]
    return {"groups": spread, "rtl": is_rtl(word, False), "em": em, "svgs": svgs}
