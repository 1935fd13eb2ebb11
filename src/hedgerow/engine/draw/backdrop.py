"""Paints the art of an outline behind its walls.

It is flat and pale, and has no lines, so that nothing in it passes for a wall or hides a pencil.
"""

from __future__ import annotations

from ..core.loops import area
from ..core.paths import read_path
from .drawing import Clipped, Path, Picture, channels, ink_on, lightness, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.outlines.art import Art
    from .drawing import Part, Place
    from .figure import Figure
    from .style import Style

_MOST_CONTRAST = 44  # Of 255, between the paper and the darkest art.
_STRENGTH = 0.3  # The share of its contrast that a light colour keeps,
_HUE = 0.3  # and the share of its hue that any colour keeps.
_FLATTENING = 1 / _MOST_CONTRAST - 1 / (255 * _STRENGTH)
# In black ink there are two tints, as shares of the ink. A press may lose one that is fainter.
_TINTS = (0.102, 0.18)
_DARK = 165  # Of 255: the contrast with the paper from which a part is tinted even if it is large.
_DIFFERENT = (28, 130)  # From the main colour, in any channel: for the first tint and the second.
_LIGHT = 40  # A part with less contrast than this is never tinted.
# The rim lies beyond the art. In colour, the art spreads so many cells to meet it, and is so faint.
_SPREAD = 0.6
_FAINT = 0.4


def painted_art(figure: Figure, art: Art, style: Style, place: Place) -> list[Part]:
    """The art on each level. A piece of it that has no cells lies outside the rim."""
    x, y, scale = place
    cell = figure.tiling.cell * scale
    colours = [colour for _, colour, _ in art.parts]
    by_size = [at for _, at in sorted([(_size(part[0]), at) for at, part in enumerate(art.parts)])]
    if style.is_black and colours:  # A user's own picture has no parts.
        # A word has no main colour that may go untinted, since each letter must show.
        main = style.background if figure.maze.recipe.word else colours[by_size[-1]]
        colours = [_tint(colour, main, style.background) for colour in colours]
    else:
        colours = [paled(colour, style.background) for colour in colours]
    spread: list[Path] = []
    parts: list[Part] = []
    for left, top, right, bottom in figure.stencil_boxes():
        zoom = (right - left) * scale / (art.box[2] - art.box[0])
        left_pt, top_pt = x + left * scale, y + top * scale
        at = (left_pt - art.box[0] * zoom, top_pt - art.box[1] * zoom, zoom)
        if art.image:
            data = art.grey if style.is_black else art.image
            size = (right - left) * scale, (bottom - top) * scale
            parts.append(Picture("art", data, left_pt, top_pt, size[0], size[1]))
        for (data, _, even_odd), colour in zip(art.parts, colours):
            parts.append(Path("art", data, at, fill=colour, even_odd=even_odd))
        width = 2 * _SPREAD * cell / zoom
        for one in [] if style.is_black else by_size:
            faint = mix(style.background, colours[one], _FAINT)
            spread.append(Path("art", art.parts[one][0], at, faint, width))
    if spread and figure.edge.is_smooth:
        parts.insert(0, Clipped(Path("art", figure.ground(), place, fill=style.background), spread))
    return parts


def paled(colour: str, paper: str) -> str:
    """Dark colours are paled most, but stay darker than light ones, so that an eye still shows.

    Mixing with the paper would turn a brown or a navy to grey, so the hue is given back.
    """
    light = lightness(colour)
    # The contrast grows at `_STRENGTH` at first, and ever slower up to `_MOST_CONTRAST`.
    share = 1 / (1 / _STRENGTH + abs(light - lightness(paper)) * _FLATTENING)
    paler = [
        pale + (own - light) * (_HUE - share)
        for pale, own in zip(channels(mix(paper, colour, share)), channels(colour))
    ]
    return "#" + "".join([f"{int(max(0, min(channel, 255))):02x}" for channel in paler])


def _tint(colour: str, main: str, paper: str) -> str:
    """In black ink. The main colour takes none unless it is dark, and others stand out from it."""
    own, usual = [abs(lightness(one) - lightness(paper)) for one in (colour, main)]
    apart = max([abs(a - b) for a, b in zip(channels(colour), channels(main))])
    if own < _LIGHT:
        step = 0
    elif usual >= _DARK:
        step = 1 if apart < _DIFFERENT[0] else 2 if own > usual else 0
    else:
        step = 2 if apart >= _DIFFERENT[1] and own >= _DARK else int(apart >= _DIFFERENT[0])
    return mix(paper, ink_on(paper), _TINTS[step - 1]) if step else paper


def _size(data: str) -> float:
    """About the area of a part."""
    loops: list[list[tuple[int, int]]] = []
    for verb, numbers in read_path(data):
        loops += [[]] if verb == "M" else []
        loops[-1] += [(numbers[at], numbers[at + 1]) for at in range(0, len(numbers), 2)]
    return abs(sum([area(loop) for loop in loops]))
