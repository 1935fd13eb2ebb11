"""Paints what lies behind the walls of an outline: its art, or else a tint.

Walls and a pencil line must stand out from all of it, so no colour is left far from the paper's.
"""

from __future__ import annotations

from .drawing import Clipped, Path, Picture, lightness, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.outlines.art import Art
    from .drawing import Part, Place
    from .figure import Figure
    from .style import Style

_MOST_CONTRAST = 104  # Of 255, between the paper and the darkest art.
_STRENGTH = 0.56  # The share of its contrast that a light colour keeps,
_HUE = 0.62  # and the share of its hue that any colour keeps.
_FLATTENING = 1 / _MOST_CONTRAST - 1 / (255 * _STRENGTH)
# In black ink, as shares of the ink's strength.
_DARKEST_FILL = 0.38
_LINE_SHADE = 0.2
_LINE_WIDTH = 0.26  # In cells. A line of the art is far paler than a wall, and broader.
_WIDEST_LINE = 4.5  # In points.


def painted_art(figure: Figure, art: Art, style: Style, place: Place) -> list[Part]:
    """The art on each level. Thin parts of it, such as a tail, may lie outside the rim."""
    x, y, scale = place
    paper, cell = style.background, figure.tiling.cell * scale
    spilt: list[Path] = []
    parts: list[Part] = []
    for left, top, right, bottom in figure.stencil_boxes():
        zoom = (right - left) * scale / (art.box[2] - art.box[0])
        left_pt, top_pt = x + left * scale, y + top * scale
        at = (left_pt - art.box[0] * zoom, top_pt - art.box[1] * zoom, zoom)
        if art.image:
            data = art.lines if style.is_black else art.image
            size = (right - left) * scale, (bottom - top) * scale
            parts.append(Picture("art", data, left_pt, top_pt, size[0], size[1]))
        elif style.is_black:
            width = min(_LINE_WIDTH * cell, _WIDEST_LINE)
            parts += _line_drawing(art, at, paper, width)
        else:
            for data, colour, even_odd in art.parts:
                pale = paled(colour, paper)
                parts.append(Path("art", data, at, fill=pale, even_odd=even_odd))
                spilt.append(Path("art", data, at, pale, 1.4 * cell / zoom))
    if style.is_black:  # The art's own outline would lie across each gap.
        mouths = figure.mouths(figure.tiling.cell // 2)
        parts.append(Path("art", mouths, place, paper, figure.tiling.cell, butt=True))
    if spilt and figure.bent:  # Where the rim bulges beyond the art, the nearest colour fills it.
        parts.insert(0, Clipped(Path("art", figure.ground(), place, fill=paper), spilt))
    return parts


def _line_drawing(art: Art, place: Place, paper: str, width: float) -> list[Path]:
    """Each part in outline and lightly shaded, hiding those behind it. ``width`` is in points."""
    ink = "#000000" if lightness(paper) > 110 else "#ffffff"
    contrasts = [abs(lightness(colour) - lightness(paper)) for _, colour, _ in art.parts]
    least = min(contrasts)  # The palest part is left unshaded, whatever its colour.
    paths = []
    for (data, _, even_odd), contrast in zip(art.parts, contrasts):
        shade = _DARKEST_FILL * (contrast - least) * contrast / ((256 - least) * 256)
        line, fill = mix(paper, ink, max(shade, _LINE_SHADE)), mix(paper, ink, shade)
        paths.append(Path("art", data, place, line, width / place[2], fill, even_odd=even_odd))
    return paths


def paled(colour: str, paper: str) -> str:
    """Dark colours are paled most, but stay darker than light ones, so that an eye still shows.

    Mixing with the paper would turn a brown or a navy to grey, so the hue is given back.
    """
    light = lightness(colour)
    # The contrast grows at `_STRENGTH` at first, and ever slower up to `_MOST_CONTRAST`.
    share = 1 / (1 / _STRENGTH + abs(light - lightness(paper)) * _FLATTENING)
    pale = mix(paper, colour, share)
    channels = [
        int(pale[at : at + 2], 16) + (int(colour[at : at + 2], 16) - light) * (_HUE - share)
        for at in (1, 3, 5)
    ]
    return "#" + "".join([f"{int(max(0, min(channel, 255))):02x}" for channel in channels])
