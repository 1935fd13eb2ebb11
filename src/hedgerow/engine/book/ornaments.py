"""Panels, discs and pictures for pages and covers, and a drawing made small."""

from __future__ import annotations

from ..draw.decor.frame import MOTIFS
from ..draw.decor.icons import ArtIcon
from ..draw.drawing import Clipped, Path, Picture
from ..draw.style import Style
from .printer import LEAST_LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..draw.drawing import Part
    from .frames import Box

# This circle lies around (0, 0), with a radius of 100.
_CIRCLE = (
    "M0 -100C55 -100 100 -55 100 0C100 55 55 100 0 100"
    "C-55 100 -100 55 -100 0C-100 -55 -55 -100 0 -100Z"
)


def panel(box: Box, radius: float, fill: str, stroke: str = "", line: float = LEAST_LINE) -> Path:
    """A box with round corners."""
    w, h, r = int(10 * box.width), int(10 * box.height), int(10 * radius)
    k = r * 9 // 20
    data = (
        f"M{r} 0L{w - r} 0C{w - k} 0 {w} {k} {w} {r}"
        + f"L{w} {h - r}C{w} {h - k} {w - k} {h} {w - r} {h}"
        + f"L{r} {h}C{k} {h} 0 {h - k} 0 {h - r}L0 {r}C0 {k} {k} 0 {r} 0Z"
    )
    return Path("panel", data, (box.left, box.top, 0.1), stroke, 10 * line, fill)


def disc(x: float, y: float, radius: float, fill: str, stroke: str = "", line: float = 1) -> Path:
    return Path("disc", _CIRCLE, (x, y, radius / 100), stroke, 100 * line / radius, fill)


def motif(name: str, x: float, y: float, side: float, colour: str) -> Path:
    return Path("motif", MOTIFS[name], (x, y, side / 100), fill=colour, even_odd=True)


def picture(
    name: str, x: float, y: float, side: float, in_colour: bool, leftwards: bool = False
) -> list[Path]:
    """One of the themes' pictures, as large as fits a square whose middle is given."""
    icon = ArtIcon("art", name, Style(ink="colour" if in_colour else "black"))
    return icon.paths(x, y, side / (2 * max(icon.half, icon.tall)), leftwards)


def sticker(name: str, x: float, y: float, side: float, leftwards: bool = False) -> list[Path]:
    """The same in colour, with a white edge that lifts it off any ground."""
    parts = picture(name, x, y, side, True, leftwards)
    first, data = parts[0], "".join([one.data for one in parts])
    place, width = (first.x, first.y, first.scale), 0.07 * side / first.scale
    return [Path("art", data, place, "#ffffff", width, is_mirrored=first.is_mirrored)] + parts


def move(parts: Sequence[Part], left: float, top: float, zoom: float) -> None:
    """Scale parts about the origin, and then move them."""
    for part in parts:
        if isinstance(part, Clipped):
            move([part.outline] + part.parts, left, top, zoom)
            continue
        part.x, part.y = left + part.x * zoom, top + part.y * zoom
        if isinstance(part, Picture):
            part.width, part.height = part.width * zoom, part.height * zoom
        else:
            part.scale *= zoom
