"""Draws the lines of a word as rows of # and dots, from which the engine makes an outline."""

import io
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial

import resvg_py
from PIL import Image

from ...engine.core.errors import HedgerowError
from ...engine.grids.outlines.bitmaps import Word, spaced
from ...engine.grids.outlines.lettering import lettering
from ...engine.grids.outlines.names import NAME_EM, as_drawn, to_draw
from ...engine.grids.outlines.stencil import Stencil
from ...engine.grids.outlines.weight import TRIAL_EM, emboldening
from ...engine.maze.recipe import Recipe
from ...engine.text.characters import clusters, is_emoji
from ...engine.text.fonts import BOLD_FONT
from ...engine.text.words import HAIR_SPACE, own_word_svg, word_svg
from .fonts import FAMILY, FontFile, described, lacking, ours, own_font

_INK = b"#" * 128 + b"." * 128  # For each grey, from black to white.


def draw_word(text: str, lines: int, font: str, em: int) -> Word:
    return as_drawn([_drawn(group, font, em) for group in to_draw(text, lines)], text, lines)


def _drawn(lines: Sequence[str], font: str, em: int) -> list[str]:
    """The lines centred under each other, with a margin, in bold letters of ``em`` dots.

    The letters of the user's ``font`` are made bold, and are drawn larger if they are intricate.
    """
    own = own_font(font) if font else None
    for cluster in clusters(unicodedata.normalize("NFC", "".join(lines))):
        _choose(cluster, own)
    if not own:
        return list(_painted(word_svg(lines, ours(BOLD_FONT), em)))
    lines = [unicodedata.normalize("NFC", spaced(line)) for line in lines]
    svg = partial(own_word_svg, lines, lambda cluster: _choose(cluster, own))
    stroke, zoom = emboldening(list(_painted(svg(TRIAL_EM, 0))))
    return list(_painted(svg(em * zoom, stroke)))


def _choose(cluster: str, own: FontFile | None) -> FontFile:
    if own and (own.has(cluster) or cluster == HAIR_SPACE):  # HarfBuzz makes up any space.
        return own
    if ours(BOLD_FONT).has(cluster):
        return ours(BOLD_FONT)
    if own or not is_emoji(cluster):
        raise lacking("text", cluster, own)
    problem = f"the font {FAMILY} lacks the text's character {described(cluster)}"
    raise HedgerowError(f"{problem}: put it in the title, use --shape or --picture, or give --font")


@lru_cache(maxsize=8)
def _painted(svg: str) -> tuple[str, ...]:
    """A name is drawn for its outline, and again for each picture of each of its mazes."""
    image = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))
    dots = image.convert("L").tobytes().translate(_INK).decode()
    return tuple(dots[at : at + image.width] for at in range(0, len(dots), image.width))


def letters_of(recipe: Recipe, word_font: str, title_font: str) -> Stencil | None:
    """The letters of a recipe's word. A maze that has their outline can do without them.

    An outline gets the letters of the first font that fits it.
    """
    if not recipe.mask:
        return _lettering(recipe, word_font or title_font)
    for font in dict.fromkeys([word_font, "", title_font]):
        with suppress(HedgerowError):
            if letters := _lettering(recipe, font):
                return letters
    return None


def _lettering(recipe: Recipe, font: str) -> Stencil | None:
    letters = draw_word(recipe.word, recipe.lines, font, NAME_EM)
    return lettering(letters, recipe.mask, recipe.tiling(recipe.width, recipe.height))
