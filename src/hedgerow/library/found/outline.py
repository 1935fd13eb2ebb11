"""What lies within the outer wall of a drawing in characters. A mask has 255 for what it holds.

The outline is the walls' box if they run along all its sides. Otherwise it is all that a square
two corridors wide cannot reach from outside. Either touches the outer wall, so no route within it
can go round the maze, or leave it and come back.
"""

from __future__ import annotations

import re
from functools import reduce
from statistics import mode

from PIL import Image, ImageChops, ImageFilter, ImageOps

from ..decoding import where
from .floor import STEPS, Floor, moved
from .puzzle import Point

_WALLED = 0.6  # The least share of a side that is wall, if the side is an outer wall.
_ROWS = 40  # So many rows tell the corridors' width.
_WIDEST = 200  # A wider blur would round a lone wall away.


def box_within(walls: Image.Image) -> Image.Image | None:
    """None unless walls run along all four sides of their box."""
    left, top, right, bottom = box = walls.getbbox() or (0, 0, 1, 1)
    sides = [walls.crop((left, y, right, y + 1)) for y in (top, bottom - 1)]
    sides += [walls.crop((x, top, x + 1, bottom)) for x in (left, right - 1)]
    inside = Image.new("L", walls.size)
    inside.paste(255, box)
    return inside if all(area(side) >= _WALLED * max(side.size) for side in sides) else None


def shape_within(walls: Image.Image, corridor: int = 0) -> Image.Image:
    turned = walls.transpose(Image.Transpose.TRANSPOSE)
    corridor = corridor or min(_usual_run(walls), _usual_run(turned), _WIDEST)
    free = ImageOps.invert(_grown(ImageOps.expand(walls, corridor + 1), corridor))
    outside = _grown(Floor(free).reached([(0, 0)]), corridor)
    return ImageOps.invert(ImageOps.crop(outside, corridor + 1))


def _usual_run(walls: Image.Image) -> int:
    """Of floor between two walls in a row."""
    ys = range(0, walls.height, walls.height // _ROWS | 1)
    rows = (walls.crop((0, y, walls.width, y + 1)).tobytes().strip(b"\0") for y in ys)
    return mode(sorted(len(run) for row in rows for run in re.findall(b"\0+", row)) or [1])


def _grown(mask: Image.Image, steps: int) -> Image.Image:
    for radii in ((steps, 0), (0, steps)):
        mask = where(mask.filter(ImageFilter.BoxBlur(radii)), bool)
    return mask


def edge_of(inside: Image.Image) -> list[Point]:
    """What is inside and touches the outside, from the top left."""
    core = reduce(ImageChops.darker, (moved(inside, *step) for step in STEPS.values()))
    found = re.finditer(b"\xff", ImageChops.subtract(inside, core).tobytes())
    return [divmod(match.start(), inside.width)[::-1] for match in found]


def area(mask: Image.Image) -> int:
    return sum(mask.histogram()[1:])
