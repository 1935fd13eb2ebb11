"""Reads a picture of dark walls, and draws a route over it. A step is a pixel."""

from __future__ import annotations

from collections.abc import Sequence

from PIL import Image

from ...engine.core.errors import HedgerowError
from ...engine.draw.style import Style
from ..decoding import decoded, on_white, opened
from .floor import WALL, Floor, usual_breadth
from .ink import tiles_of
from .pieces import maze_in
from .plan import Plan
from .puzzle import MAX_TILES, NoRoute, Point
from .routing import find_route

_BRUSH = 3  # The route reaches a third of the way across its corridor.
_MOSTLY = 0.6  # If more than this share is dark, the dark may be the floor.


class Picture:
    def __init__(self, content: bytes, kind: str) -> None:
        if kind == "SVG":
            raise HedgerowError("an SVG has no pixels to step on: save it as a PNG")
        with opened(content, kind, MAX_TILES) as image:
            longest = max(image.size)
        self._picture = on_white(decoded(content, longest))
        tiles, outline = maze_in(tiles_of(self._picture), self._picture.width)
        self._plan = Plan(tiles, self._picture.width, outline)

    def route(self, start: Point | None, ends: Sequence[Point]) -> list[Point]:
        try:
            return find_route(self._plan, start, ends)
        except NoRoute as error:
            raise NoRoute(f"{error}, if all that is dark is wall, as a bridge is") from None
        except HedgerowError as error:
            if self._plan.tiles.count(WALL) > _MOSTLY * len(self._plan.tiles):
                error.args = (f"{error}. If its walls are the light part, invert it",)
            raise

    def drawn(self, route: Sequence[Point]) -> Image.Image:
        """The line is widened along the floor, so it never covers or crosses a wall."""
        plan, picture = self._plan, self._picture.copy()
        tiles = [plan.tile(point) for point in route]
        inside = plan.outline.clip(plan.tiles)
        reach = min(usual_breadth(inside, plan.width, tiles), max(picture.size) // 30) // _BRUSH
        depths = Floor(inside, plan.width).depths(tiles)
        near = Image.frombytes("I", picture.size, depths.tobytes()).convert("L")
        line = near.point([255 * (0 < depth <= min(reach + 1, 254)) for depth in range(256)])
        picture.paste(Style().route_colour, mask=line)
        return picture
