"""A word that is to hold a maze, as an SVG. Every host paints it with resvg, to get the same dots.

A caption finds its maze only by those dots, so all of this is frozen.
"""

from __future__ import annotations

from ..grids.outlines.bitmaps import spaced
from ..language import is_rtl
from .runs import runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .fonts import Font

_LEADING = 1.15


def word_svg(lines: Sequence[str], font: Font, em: int) -> str:
    """The lines centred under each other, with a margin, in letters of ``em`` dots."""
    width, height = (max(map(len, lines)) + 2) * 2 * em, (len(lines) + 2) * 2 * em
    rtl = is_rtl("".join(lines), False)
    datas = [
        _line(spaced(line), rtl, font, em / font.units, (width // 2, em * (2 + _LEADING * at)))
        for at, line in enumerate(lines)
    ]
    paths = "".join([f'<path d="{data}"/>' for data in datas])
    return on_white(f'<g stroke="#000" stroke-width="{em / 32}">{paths}</g>', width, height)


def on_white(content: str, width: int, height: int) -> str:
    size = f'width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="#fff"/>{content}</svg>'
    )


def _line(text: str, rtl: bool, font: Font, zoom: float, middle: tuple[float, float]) -> str:
    """The font's own curves, unrounded: a dot at an edge would change with any other."""
    glyphs = []
    for run in runs(text, rtl, lambda _: font):
        glyphs += font.shape(text, run.begin, run.end, run.rtl)
    steps, pen = [], -sum([glyph[2] for glyph in glyphs]) / 2
    for glyph, _, advance, right, up in glyphs:
        x, y = middle[0] + (pen + right) * zoom, middle[1] - up * zoom
        for verb, numbers in font.outline(glyph):
            moved = [y - one * zoom if at % 2 else x + one * zoom for at, one in enumerate(numbers)]
            steps.append(verb + " ".join([f"{one:.8f}" for one in moved]))
        pen += advance
    return "".join(steps)
