"""Makes outlines and art of words, which the page draws."""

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
from .state import page
from .text import SETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.outlines.stencil import Stencil
    from ..maze.recipe import Recipe
    from . import Call


def read_word(
    word: str, fields: dict[str, str], is_by_browser: bool, number: int
) -> Call[dict[str, object]]:
    """The outline of a word as a form with these fields would have it set, or a ``problem``.

    ``number`` may be that of an outline of the same word, which serves if it has as many lines.
    The browser drew the outlines of the sheets that the page printed up to release 1.1.0.
    """
    try:
        lines = name_lines(word, fields)
        groups = to_draw(word, lines)
    except HedgerowError:
        return {"problem": "lines"}
    if number in page.outlines and len(page.outlines[number].stencil.lines) == lines:
        return {"number": number}
    drawn = yield from _drawn(word, groups, NAME_EM if lines else EM, is_by_browser)
    try:
        return page.keep_outline(as_drawn(drawn, word, lines))
    except Clash as error:
        return {"problem": error.key}


def letters_of(recipe: Recipe) -> Call[Stencil | None]:
    """Those that lie in colour behind a maze. None if this device's fonts draw nothing for them."""
    drawn = yield from _drawn(recipe.word, to_draw(recipe.word, recipe.lines), NAME_EM, False)
    tiling = recipe.tiling(recipe.width, recipe.height)
    try:
        return lettering(as_drawn(drawn, recipe.word, recipe.lines), recipe.mask, tiling)
    except Clash:
        return None


def _drawn(
    word: str, groups: list[list[str]], em: int, is_by_browser: bool
) -> Call[list[list[str]]]:
    """Each group of lines as one picture, in rows of # and dots.

    Each has an SVG for resvg to paint, unless the browser must supply a letter that our font lacks.
    """
    yield [HARFBUZZ, BOLD_FONT, "characters.json"]
    spread = [[spaced(line) for line in group] for group in groups]
    font = SETTER.font(BOLD_FONT)
    is_ours = not is_by_browser and font.has(SETTER.composed(word))
    svgs = [word_svg(group, font, em) for group in groups if is_ours]
    rtl = is_rtl(word, False)
    drawn = yield {"ask": "word", "groups": spread, "rtl": rtl, "em": em, "svgs": svgs}
    return list(drawn)
