"""Reads a picture of dark walls, and draws a route over it. A step is a pixel."""

from __future__ import annotations

from ...engine.core.errors import HedgerowError
from ...engine.draw.style import Style
from ..decoding import decoded, mask_of, on_white
from .floor import FLOOR, WALL, dots_of, tiles_of, within
from .ink import Ink
from .plan import Plan
from .puzzle import MAX_TILES, Ends, NoRoute, Point, Solved, between
from .routing import find_route
from .walls import Walls, mazes_in

_BRUSH = 3  # The route reaches a third of the way across its corridor.
_MOSTLY = 0.6  # If more than this share is dark, the dark may be the floor.


def solve_picture(content: bytes, kind: str, ends: Ends) -> Solved:
    if kind == "SVG":
        raise HedgerowError("an SVG has no pixels to step on: save it as a PNG")
    picture = on_white(decoded(content, longest=MAX_TILES, most=MAX_TILES))
    ink = Ink(picture)
    mazes, pieces = mazes_in(ink.walls)
    maze = _chosen(mazes, ends.points())
    walls = maze.with_islands(pieces)
    tiles = tiles_of(walls)
    plan = Plan(tiles, walls.width, maze.outline, corridor=maze.corridor, ink=ink)
    try:
        route = find_route(plan, ends)
    except NoRoute as error:
        if doubt := _doubt(ink, maze, len(mazes), tiles):
            problem = str(error).replace("there is no route", "no route was found")
            raise HedgerowError(f"{problem}, but there may be one: {doubt}") from None
        raise NoRoute(f"{error}, if all that is dark is wall, as a bridge is") from None
    except HedgerowError as error:
        if tiles.count(WALL) > _MOSTLY * len(tiles):
            error.args = (f"{error}. If its walls are the light part, invert it",)
        raise
    # The line is widened along the floor, so it never covers or crosses a wall.
    reach = min(maze.corridor, max(picture.size) // 30) // _BRUSH
    picture.paste(Style().route_colour, mask=mask_of(within(walls, map(plan.tile, route), reach)))
    return Solved(route, picture)


def _chosen(mazes: list[Walls], ends: list[Point]) -> Walls:
    """The only maze, or the one in which the given ends lie."""

    def holds(maze: Walls, x: int, y: int) -> bool:
        (left, top, right, bottom), near = maze.box, maze.corridor
        return left - near <= x < right + near and top - near <= y < bottom + near

    meant = [maze for maze in mazes if all(holds(maze, *end) for end in ends)]
    if len(mazes) == 1 or len(meant) == 1:
        return (meant or mazes)[0]
    places = " and ".join(between(maze.box) for maze in mazes[:2])
    problem = f"it seems to have {len(mazes)} mazes or levels, such as those {places}"
    raise HedgerowError(f"{problem}: crop it to one, or give --start X,Y and --end X,Y within one")


def _doubt(ink: Ink, maze: Walls, mazes: int, tiles: bytes) -> str:
    """Why a picture may have a route that was not found, if it may."""
    if mazes > 1:
        return "stairs may lead through another level"
    if not ink.is_two_tone(maze.box):
        return "the picture has shades, so a shadow, art or a bridge may have been taken for a wall"
    if not maze.outline.is_box:
        return "the maze is no upright rectangle, so its outer wall may have been misread"
    parts = dots_of(maze.outline.clip(tiles), maze.dots.width, FLOOR).pieces(at_corners=False)
    if sum(2 * part.area > maze.corridor**2 for part in parts) > 2:
        return "its floor lies in several parts, as it does if bridges were taken for walls"
    return ""
