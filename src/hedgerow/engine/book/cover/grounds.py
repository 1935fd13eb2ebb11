"""What lies behind the rest of a cover."""

from __future__ import annotations

from math import cos, pi, sin

from ...draw.drawing import Clipped, Path, mix, nearest
from ...draw.figure import Figure
from ...maze.making import build
from ...maze.recipe import Recipe
from ..ornaments import motif, panel
from ..palettes import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...draw.drawing import Picture
    from ..frames import Box
    from .jacket import Jacket

_RAYS = 20


def within(box: Box, parts: Sequence[Path | Picture]) -> Clipped:
    return Clipped(panel(box, 0, WHITE), parts)


def rays(x: float, y: float, reach: float, colour: str) -> Path:
    ends = [
        f"{nearest(reach * cos(pi * k / _RAYS))} {nearest(reach * sin(pi * k / _RAYS))}"
        for k in range(2 * _RAYS)
    ]
    data = "".join([f"M0 0L{ends[k]}L{ends[k + 1]}Z" for k in range(0, len(ends), 2)])
    return Path("rays", data, (x, y, 1), fill=colour)


def scatter(jacket: Jacket, box: Box) -> Clipped:
    """The theme's motifs, or a maze's walls, in a tone near the ground's."""
    unit, names = jacket.unit, jacket.book.theme.motifs if jacket.layout != "pattern" else ()
    colour = mix(jacket.ground, WHITE, 0.1 if jacket.on_ground != jacket.palette.dark else 0.38)
    step = (6 if names else 2.6) * unit
    columns, rows = int(box.width / step) + 2, int(box.height / step) + 2
    if not names:
        figure = Figure(build(Recipe(columns, rows, jacket.book.sheet)))
        place = (box.left - step / 2, box.top - step / 2, step / figure.tiling.cell)
        walls = Path("pattern", figure.walls(False), place, colour, figure.tiling.cell / 6)
        return within(box, [walls])
    spots = [(x, y, box.left + (x + y % 2 / 2) * step) for y in range(rows) for x in range(columns)]
    return within(
        box,
        [
            motif(names[(x + y) % len(names)], across, box.top + y * step, 2.8 * unit, colour)
            for x, y, across in spots
        ],
    )
