"""Draws the lines of a word as rows of # and dots, from which the engine makes an outline."""

import io
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

import resvg_py
from PIL import Image

from ...engine.core.errors import HedgerowError
from ...engine.grids.outlines.bitmaps import EM, spaced
from ...engine.grids.outlines.lettering import lettering, to_draw
from ...engine.grids.outlines.names import NAME_EM, Name
from ...engine.grids.outlines.stencil import Stencil
from ...engine.grids.outlines.weight import TRIAL_EM, emboldening
from ...engine.language import is_rtl
from ...engine.maze.recipe import Recipe
from ...engine.text.characters import clusters, is_emoji
from ...engine.text.fonts import BOLD_FONT
from ...engine.text.runs import path_data, placed, runs
from ...engine.text.words import on_white, word_svg
from .fonts import FAMILY, FontFile, described, lacking, ours, own_font

if TYPE_CHECKING:
    from ...engine.text.fonts import Step

_HAIR_SPACE = "\u200a"
_INK = b"#" * 128 + b"." * 128  # For each grey, from black to white.
_UNITS = 1000  # To the em, in path data.
# In ems, in the user's font: the room around the baselines and the ends, and between two lines.
_MARGIN, _GAP = 2, 0.2


def draw_word(lines: Sequence[str], font: str = "", em: int = EM) -> list[str]:
    """The lines centred under each other, with a margin, in bold letters of ``em`` dots.

    The letters of the user's ``font`` are made bold, and are drawn larger if they are intricate.
    """
    own = own_font(font) if font else None
    for cluster in clusters(unicodedata.normalize("NFC", "".join(lines))):
        _choose(cluster, own)
    return _in_own_font(lines, own, em) if own else _rows(word_svg(lines, ours(BOLD_FONT), em))


def _choose(cluster: str, own: FontFile | None) -> FontFile:
    if own and (own.has(cluster) or cluster == _HAIR_SPACE):  # HarfBuzz makes up any space.
        return own
    if ours(BOLD_FONT).has(cluster):
        return ours(BOLD_FONT)
    raise _refusal(cluster, own)


def _refusal(cluster: str, own: FontFile | None) -> HedgerowError:
    if own or not is_emoji(cluster):
        return lacking("text", cluster, own)
    problem = f"the font {FAMILY} lacks the text's character {described(cluster)}"
    return HedgerowError(
        f"{problem}: put it in the title, use --shape or --picture, or give --font"
    )


class _Line:
    """A line in the user's font, in ems. ``height`` and ``depth`` are those of its ink.

    ``spacing`` is added after each hair space, which is what parts letters that do not join.
    """

    def __init__(self, text: str, rtl: bool, own: FontFile, spacing: float) -> None:
        self.width = 0.0
        self.steps: list[Step] = []
        text = unicodedata.normalize("NFC", spaced(text))
        for run in runs(text, rtl, lambda cluster: _choose(cluster, own)):
            part = text[run.begin : run.end]
            for glyph, at, advance, right, up in run.font.shape(part, 0, len(part), run.rtl):
                self.steps += placed(run.font, glyph, self.width, right, up)
                self.width += advance / run.font.units
                if part[at] == _HAIR_SPACE:
                    self.width += spacing
        ys = [y for _, numbers in self.steps for y in numbers[1::2]]
        self.height, self.depth = -min(ys, default=0), max(ys, default=0)


def _in_own_font(lines: Sequence[str], own: FontFile, em: int) -> list[str]:
    rtl = is_rtl("".join(lines), False)
    trial = _stacked([_Line(line, rtl, own, 0) for line in lines], TRIAL_EM, 0)
    stroke, zoom = emboldening(trial)
    return _stacked([_Line(line, rtl, own, stroke) for line in lines], em * zoom, stroke)


def _stacked(lines: list[_Line], em: float, stroke: float) -> list[str]:
    """Each line clears the ink of the one above. ``stroke`` is in ems."""
    paths, y = [], float(_MARGIN)
    for above, line in zip([None, *lines], lines, strict=False):
        if above:
            y += above.depth + stroke + _GAP + line.height
        data = path_data(line.steps, _UNITS, line.width / 2)
        paths.append(f'<path transform="translate(0 {y * _UNITS})" d="{data}"/>')
    width = int((max(line.width for line in lines) + 2 * _MARGIN) * em)
    look = f'stroke="#000" stroke-width="{stroke * _UNITS}" stroke-linejoin="round"'
    place = f'transform="translate({width // 2} 0) scale({em / _UNITS})"'
    content = f"<g {place} {look}>{''.join(paths)}</g>"
    return _rows(on_white(content, width, int((y + _MARGIN) * em)))


def _rows(svg: str) -> list[str]:
    return list(_painted(svg))


@lru_cache(maxsize=8)
def _painted(svg: str) -> tuple[str, ...]:
    """A name is drawn for its outline, and again for each picture of each of its mazes."""
    image = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))
    dots = image.convert("L").tobytes().translate(_INK).decode()
    return tuple(dots[at : at + image.width] for at in range(0, len(dots), image.width))


def draw_name(text: str, lines: Sequence[str], font: str = "") -> Name:
    return Name([draw_word([line], font, NAME_EM) for line in lines], text)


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
    drawn = [draw_word(group, font, NAME_EM) for group in to_draw(recipe.word, recipe.lines)]
    tiling = recipe.tiling(recipe.width, recipe.height)
    return lettering(drawn, recipe.word, recipe.lines, recipe.mask, tiling)
