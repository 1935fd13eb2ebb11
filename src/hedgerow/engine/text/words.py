"""A word that is to hold a maze, as an SVG. Every host paints it with resvg, to get the same dots.

A printed caption finds its maze only by those dots, so all of this is frozen, down to its rounding.
That is why our font and a user's are shaped alike here, but are not placed alike.
"""

from __future__ import annotations

from ..grids.outlines.bitmaps import spaced
from ..language import is_rtl
from .runs import path_data, placed, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .fonts import Font, Glyph, Step

HAIR_SPACE = "\u200a"  # `spaced` parts the letters with it, unless they join.
_LEADING = 1.15
_UNITS = 1000  # To the em, in path data.
# In ems, in the user's font: the margin around the baselines and the ends, and between two lines.
_MARGIN, _GAP = 2, 0.2


def word_svg(lines: Sequence[str], font: Font, em: int) -> str:
    """In our bold font: the lines centred under each other, in letters of ``em`` dots.

    It has the font's own curves, unrounded: a dot at an edge would change with any other.
    """
    width, height = (max(map(len, lines)) + 2) * 2 * em, (len(lines) + 2) * 2 * em
    rtl, zoom, paths = is_rtl("".join(lines), False), em / font.units, []
    for row, line in enumerate(lines):
        glyphs = [glyph for _, glyph in _shaped(spaced(line), rtl, lambda _: font)]
        data, pen = "", -sum([glyph[2] for glyph in glyphs]) / 2
        for glyph, _, advance, right, up in glyphs:
            x, y = width // 2 + (pen + right) * zoom, em * (2 + _LEADING * row) - up * zoom
            for verb, numbers in font.outline(glyph):
                moved = [y - n * zoom if at % 2 else x + n * zoom for at, n in enumerate(numbers)]
                data += verb + " ".join([f"{one:.8f}" for one in moved])
            pen += advance
        paths.append(f'<path d="{data}"/>')
    return _on_white(f'stroke-width="{em / 32}"', paths, width, height)


def own_word_svg(
    lines: Sequence[str], choose: Callable[[str], Font], em: float, stroke: float
) -> str:
    """In the fonts that ``choose`` gives, thickened by ``stroke`` ems. The lines are `spaced`.

    Letters may be of any height, so each line clears the ink of the one above.
    """
    rtl = is_rtl("".join(lines), False)
    paths: list[str] = []
    y, widest, depth = float(_MARGIN), 0.0, 0.0
    for line in lines:
        steps: list[Step] = []
        pen = 0.0
        for font, (glyph, at, advance, right, up) in _shaped(line, rtl, choose):
            steps += placed(font, glyph, pen, right, up)
            pen += advance / font.units
            if line[at] == HAIR_SPACE:
                pen += stroke
        ys = [one for _, numbers in steps for at, one in enumerate(numbers) if at % 2] or [0]
        if paths:
            y += depth + stroke + _GAP - min(ys)
        data, widest, depth = path_data(steps, _UNITS, pen / 2), max(widest, pen), max(ys)
        paths.append(f'<path transform="translate(0 {y * _UNITS})" d="{data}"/>')
    width = int((widest + 2 * _MARGIN) * em)
    place = f'transform="translate({width // 2} 0) scale({em / _UNITS})"'
    look = f'{place} stroke-width="{stroke * _UNITS}" stroke-linejoin="round"'
    return _on_white(look, paths, width, int((y + _MARGIN) * em))


def _shaped(text: str, rtl: bool, choose: Callable[[str], Font]) -> list[tuple[Font, Glyph]]:
    """From left to right. No letter joins one of another font."""
    return [
        (run.font, (glyph, run.begin + at, advance, right, up))
        for run in runs(text, rtl, choose)
        for glyph, at, advance, right, up in run.font.shape(
            text[run.begin : run.end], 0, run.end - run.begin, run.rtl
        )
    ]


def _on_white(look: str, paths: list[str], width: int, height: int) -> str:
    size = f'width="{width}" height="{height}"'
    content = f'<rect {size} fill="#fff"/><g stroke="#000" {look}>{"".join(paths)}</g>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{content}</svg>'
