"""Draws the lines of a word as rows of # and dots, from which the engine makes an outline."""

import io
from collections.abc import Sequence
from html import escape

import resvg_py
from PIL import Image

from ...engine.core.errors import HedgerowError
from ...engine.grids.outlines.bitmaps import EM, spaced
from ...engine.grids.outlines.lettering import lettering, to_draw
from ...engine.grids.outlines.names import NAME_EM, Name
from ...engine.language import is_rtl
from ...engine.maze.recipe import Recipe
from .fonts import FAMILY, check_glyphs, font_path

_INK = b"#" * 128 + b"." * 128  # For each grey, from black to white.


def draw_word(lines: Sequence[str], font: str | None = None, em: int = EM) -> list[str]:
    """The lines centred under each other, with a margin, in bold letters of ``em`` dots."""
    check_glyphs("text", "".join(lines), bold=True)
    width, height = (max(map(len, lines)) + 2) * 2 * em, (len(lines) + 2) * 2 * em
    embedding = "\u202b" if is_rtl("".join(lines), False) else ""
    spans = "".join(
        f'<text x="{width // 2}" y="{em * (2 + 1.15 * index)}">{embedding}{escape(line)}</text>'
        for index, line in enumerate(map(spaced, lines))
    )
    look = f'font-family="{FAMILY}" font-weight="bold" font-size="{em}" text-anchor="middle"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    png = resvg_py.svg_to_bytes(
        svg_string=f'{svg}<g {look} stroke="#000" stroke-width="{em / 32}">{spans}</g></svg>',
        background="#ffffff",
        skip_system_fonts=True,
        font_files=[font or font_path(bold=True)],
    )
    dots = Image.open(io.BytesIO(png)).convert("L").tobytes().translate(_INK).decode()
    return [dots[at : at + width] for at in range(0, len(dots), width)]


def draw_name(text: str, lines: Sequence[str], font: str | None = None) -> Name:
    return Name([draw_word([line], font, NAME_EM) for line in lines], text)


def add_lettering(recipe: Recipe, font: str | None = None) -> None:
    """Give a recipe its word's letters. A maze that has their outline can do without them."""
    if recipe.lettering:
        return
    try:
        drawn = [draw_word(group, font, NAME_EM) for group in to_draw(recipe.word, recipe.lines)]
    except HedgerowError:
        if recipe.mask:
            return
        raise
    tiling = recipe.tiling(recipe.width, recipe.height)
    recipe.lettering = lettering(drawn, recipe.word, recipe.lines, recipe.mask, tiling)
