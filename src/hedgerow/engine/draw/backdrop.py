"""Paints what lies behind the walls of an outline: its art, or else a tint.

Walls and a pencil line must stand out from all of it, so no colour is left far from the paper's.
"""

from __future__ import annotations

from math import sqrt

from .drawing import Clipped, Path, Picture, lightness, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.outlines.art import Art
    from .drawing import Part, Place
    from .figure import Figure
    from .style import Style

_MOST_CONTRAST = 72  # Of 255, between the paper and the art within the rim.
_MOST_COLOUR = 0.62  # The share of its strength that a light colour keeps there.
_BEYOND_RIM = 0.8  # The share that any colour keeps outside it.
_LINE_SHADE = 0.3  # In black ink: of the art's lines, and of what is as dark as an eye.
_LINE_WIDTH = 1.6  # In points. A line of the art is paler than a wall, and not as fine.
_DARK = 70


def painted_art(figure: Figure, art: Art, style: Style, place: Place) -> list[Part]:
    """The art on each level. Thin parts of it, such as a tail, may lie outside the rim."""
    x, y, scale = place
    inside: list[Path | Picture] = []
    outside: list[Part] = []
    for left, top, right, bottom in figure.stencil_boxes():
        zoom = (right - left) * scale / (art.box[2] - art.box[0])
        left_pt, top_pt = x + left * scale, y + top * scale
        at = (left_pt - art.box[0] * zoom, top_pt - art.box[1] * zoom, zoom)
        if art.image:
            data = art.lines if style.is_black else art.image
            size = (right - left) * scale, (bottom - top) * scale
            outside.append(Picture("art", data, left_pt, top_pt, size[0], size[1]))
        elif style.is_black:
            outside += line_drawing(art, at, style.background, _LINE_SHADE, _LINE_WIDTH)
        else:
            for data, colour, even_odd in art.parts:
                strong = mix(style.background, colour, _BEYOND_RIM)
                outside.append(Path("art", data, at, fill=strong, even_odd=even_odd))
                pale = paled(colour, style.background)
                inside.append(Path("art", data, at, fill=pale, even_odd=even_odd))
    if not inside:
        return outside
    # The paper's colour comes first, or the strong art would show at the edges of the pale.
    ground = Path("art", figure.ground(), place, fill=style.background)
    return outside + [ground, Clipped(ground, inside)]


def line_drawing(art: Art, place: Place, paper: str, shade: float, width: float) -> list[Path]:
    """Each part in outline, hiding those behind it. ``width`` is in points."""
    ink = mix(paper, "#000000" if lightness(paper) > 110 else "#ffffff", shade)
    paths = []
    for data, colour, even_odd in art.parts:
        darkness = 1 - lightness(colour) / 255
        fill = mix(paper, ink, 0.8 if lightness(colour) < _DARK else 0.3 * darkness)
        paths.append(Path("art", data, place, ink, width / place[2], fill, even_odd=even_odd))
    return paths


def paled(colour: str, paper: str) -> str:
    """Dark colours are paled most, but stay darker than light ones, so that an eye still shows."""
    contrast = abs(lightness(colour) - lightness(paper)) + 1
    return mix(paper, colour, min(_MOST_COLOUR, _MOST_CONTRAST * sqrt(contrast / 256) / contrast))
