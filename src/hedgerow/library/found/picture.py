"""Solves a picture, and draws the route over it. A step is a pixel, or a unit of a PDF or SVG."""

from __future__ import annotations

from itertools import pairwise

import cv2
import numpy as np
from PIL import Image

from ...engine.core.errors import HedgerowError
from ...engine.draw.style import Style
from .ends import given, guessed
from .ink import Ink, Pixels, grown, is_flat
from .puzzle import Ends, NoRoute, Point, Solved, written
from .routing import GIVE_BOTH, End, Layout
from .tracing import centred, check, check_faint, check_spots, check_task, traced
from .walls import Walls, mazes_in

_LONGEST = 2100  # In pixels. A larger photo is read at a half, a third and so on.
# What has this share of the walls' depth of ink is a wall. A faint wall must not be walked through,
# so the next level is tried only if a smudge or art leaves no route at this one.
_LEVELS = 0.22, 0.38, 0.55


def solve_picture(picture: Image.Image, ends: Ends, unit: float = 1) -> Solved:
    """``picture`` is in RGB, and has ``unit`` pixels to a step."""
    width, height = (round(side / unit) for side in picture.size)
    for name, point in [("start", ends.start), *(("end", goal) for goal in ends.goals)]:
        if point and (point[0] >= width or point[1] >= height):
            problem = f"is not in the picture, which runs from 0,0 to {width - 1},{height - 1}"
            raise HedgerowError(f"{name} {written(point)} {problem}")
    is_drawn = is_flat(np.asarray(picture))
    zoom = 1 if is_drawn else -(-max(picture.size) // _LONGEST)
    ink = _ink(np.asarray(picture.reduce(zoom)), is_drawn)
    errors = {}
    for level in _LEVELS:
        try:
            reading = _Reading(ink, level, ends, unit / zoom)
            if reading.sees_faint_lines or level > _LEVELS[0]:
                route = np.array(reading.route(ends))
                return Solved(reading.steps(route), reading.drawn(route, picture, zoom))
        except HedgerowError as error:
            errors[level] = error
    raise errors[_LEVELS[1]]


def _ink(colours: Pixels, is_drawn: bool) -> Ink:
    """The walls are dark, unless only the light part makes a maze."""
    inks: list[tuple[bool, int, Ink]] = []
    for tones in (colours, ~colours):
        if not (ink := Ink(tones, is_drawn)).is_blank:
            ink.colours = colours
            maze = next(mazes_in(ink.walls(_LEVELS[1])), None)
            if maze and maze.is_whole and (maze.solid < 0.4 or len(maze.gaps) == 2):
                return ink
            inks += [(maze.solid > 0.7, len(inks), ink)] if maze else []
    if not inks:
        raise HedgerowError("no walls were found in the picture: give one with more contrast")
    return min(inks)[2]


def _listed(points: Pixels) -> list[Point]:
    return [(x, y) for x, y in points.tolist()]


class _Reading(Layout):
    """The maze that a picture has at one level of ink. It has ``unit`` pixels to a step."""

    def __init__(self, ink: Ink, level: float, ends: Ends, unit: float) -> None:
        self._ink, self._level, self._ends, self._unit = ink, level, ends, unit
        self._mazes = mazes = list(mazes_in(ink.walls(level)))
        meant = [maze for maze in mazes if all(self._holds(maze, end) for end in ends.points())]
        if len(mazes) != 1 and len(meant) != 1:
            problem = f"it seems to have {len(mazes)} mazes or levels"
            raise HedgerowError(f"{problem}: crop it to one, or {GIVE_BOTH} within one")
        self._maze = maze = (meant or mazes)[0]
        self.is_box, self.reach, self.near = maze.is_box, maze.reach, 1.5 * maze.corridor
        # In a narrower corridor, the blur of its own walls is as dark as a faint line.
        self.sees_faint_lines = self._maze.corridor > 3

    def _holds(self, maze: Walls, point: Point) -> bool:
        at = [(value + 0.5) * self._unit for value in point]
        return cv2.pointPolygonTest(maze.hull, at, True) > -2 * maze.corridor

    def _points(self, pixels: Pixels) -> list[Point]:
        return _listed(((pixels + self._maze.corner + 0.5) / self._unit).astype(int))

    def place(self, point: Point) -> str:
        return written(self._points(np.array([point]))[0])

    def given(self, name: str, point: Point) -> End:
        pixel = ((np.array(point) + 0.5) * self._unit).astype(int) - self._maze.corner
        return _listed(given(self._maze, self._ink, name, pixel))

    def gaps(self) -> list[End]:
        return [*map(_listed, self._maze.gaps)]

    def usual_ends(self) -> list[End]:
        return [*map(_listed, guessed(self._maze, self._ink))]

    def shortest(self, starts: End, goals: End, known: End) -> list[Point]:
        maze, ink = self._maze, self._ink
        if not len(route := traced(maze, np.array(starts), np.array(goals))):
            raise self._no_route(starts[0], goals[0])
        check(maze, route, is_guess=known != starts + goals)
        if self.sees_faint_lines:
            check_spots(maze, route, maze.cut(ink.vivid))
            check_task(maze, route, maze.cut(ink.vivid))
        if self.sees_faint_lines and self._level > _LEVELS[0]:
            check_faint(maze, route, maze.cut(ink.depth) > _LEVELS[0])
        return _listed(route)

    def _no_route(self, start: Point, goal: Point) -> HedgerowError:
        maze, (first, last) = self._maze, map(self.place, (start, goal))
        depth = maze.cut(self._ink.depth)
        if len(self._mazes) > 1:
            doubt = "stairs may lead through another level"
        elif not self._ink.is_drawn or (~grown((depth < 0.1) | (depth > 0.9), 1)).any():
            doubt = "a shadow, art or a bridge may have been taken for a wall"
        elif not maze.is_box or np.count_nonzero(2 * maze.areas > maze.corridor**2) > 2:
            doubt = "bridges may have been taken for walls, or the outer wall misread"
        else:
            return NoRoute(f"there is no route from {first} to {last}, if a bridge is a wall")
        problem = f"no route was found from {first} to {last}"
        return HedgerowError(f"{problem}, but there may be one: {doubt}")

    def steps(self, route: Pixels) -> list[Point]:
        """In the user's units, a step at a time, between the very points that were given."""
        points, (start, goals) = self._points(route), self._ends
        goal = min(goals, key=lambda goal: np.hypot(*np.subtract(goal, points[-1])), default=None)
        points = [start or points[0], *points, goal or points[-1]]
        steps = {points[0]: None}
        for (x, y), (u, v) in pairwise(points):
            while (x, y) != (u, v):
                is_across = abs(u - x) > abs(v - y)
                x, y = (x + (1 if u > x else -1), y) if is_across else (x, y + (1 if v > y else -1))
                if (x, y) not in steps:
                    steps[x, y] = None
                while next(reversed(steps)) != (x, y):  # It has come back on itself.
                    steps.popitem()
        return list(steps)

    def drawn(self, route: Pixels, picture: Image.Image, zoom: int) -> Image.Image:
        """The line never covers a wall."""
        maze = self._maze
        brush = max(min(maze.corridor, maze.reach // 20) // 3, 1)
        line = np.zeros(maze.floor.shape, np.uint8)
        cv2.polylines(line, [np.rint(centred(maze, route)).astype(np.int32)], False, 255, brush)
        mask = Image.fromarray(line * maze.floor)
        mask = mask.resize((mask.width * zoom, mask.height * zoom), Image.Resampling.BILINEAR)
        picture.paste(Style().route_colour, tuple((maze.corner * zoom).tolist()), mask)
        return picture
