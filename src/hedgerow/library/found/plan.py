"""A maze as tiles, whatever its text was."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import product

from PIL import Image, ImageChops

from ...engine.core.errors import HedgerowError
from .floor import TO_TILES, WALL, Floor, image_of
from .lines import Marks, TextLine
from .outline import area, edge_of
from .puzzle import Ends, NoRoute, Point, written
from .routing import GIVE_BOTH, OUTSIDE, Doubt, End, Layout

_TORN = 4  # A shape's gap is at most so many tiles wide.


class Plan(Layout):
    """``rows`` has each row's line in the file. With no mask for ``inside``, all is inside.

    In a drawing of posts and walls, ``scale`` is 2: a cell is a tile whose column and row are odd,
    and the tiles between are its sides and corners.
    """

    near = 1

    def __init__(
        self,
        tiles: bytes,
        rows: Sequence[TextLine],
        marks: Marks,
        inside: Image.Image | None = None,
        is_box: bool = True,
        scale: int = 1,
    ) -> None:
        self._tiles = self._walked = image_of(tiles, len(tiles) // len(rows))
        self._inside = inside or Image.new("L", self._tiles.size, 255)
        self._rows, self._scale, self.is_box = rows, scale, is_box
        self._box = left, top, right, bottom = self._inside.getbbox() or (0, 0, 1, 1)
        self.reach = min(right - left, bottom - top)
        self.starts, self.goals = marks
        if scale == 2:  # A route between cells never crosses a corner, even one that has no post.
            width = self._tiles.width
            rows_of_two = (b"\0\1" * width)[:width] + b"\1" * width
            corners = image_of(rows_of_two * (len(rows) // 2 + 1), width)
            self._walked = ImageChops.darker(self._tiles, corners)
        self._clipped = ImageChops.darker(self._walked, self._inside)
        self._edge = edge_of(self._inside)
        self._ways: dict[Point, list[Point]] = {}  # From a gap to an end that is given outside it.

    def steps(self, ends: Ends) -> list[Point]:
        """The route in the user's steps."""
        route = self.route(ends)
        route = self._ways.get(route[0], [])[::-1] + route + self._ways.get(route[-1], [])
        if self._scale == 1:
            return route
        return [(x // 2, y // 2) for x, y in route if x % 2 and y % 2] or [self._step(route[0])]

    def place(self, point: Point) -> str:
        return f"{written(self._step(point))} (line {self._rows[point[1]].number})"

    def _step(self, tile: Point) -> Point:
        """For a side on the rim, this is the cell beside it."""
        (x, y), (width, height), scale = tile, self._tiles.size, self._scale
        return min(x, width - scale) // scale, min(y, height - scale) // scale

    def given(self, name: str, point: Point) -> End:
        tile = x, y = (point[0] + 1) * self._scale - 1, (point[1] + 1) * self._scale - 1
        if x >= self._tiles.width or y >= self._tiles.height:
            last = written(self._step(self._tiles.size))
            problem = f"is not in the maze, which runs from 0,0 to {last}"
        elif self._tiles.getpixel(tile) == WALL:
            problem = "is in a wall"
        elif self._inside.getpixel(tile):
            return [tile]
        elif 0 < len(way := Floor(self._walked).route([tile], sum(self.gaps(), []))) <= OUTSIDE:  # noqa: RUF017
            self._ways[way[-1]] = way[-2::-1]
            return way[-1:]
        else:
            problem = "is outside the outer wall, and by no gap in it"
        raise HedgerowError(
            f"{name} {written(point)} {problem}: X counts across and Y down, from 0"
        )

    @cached_property
    def _floor(self) -> Floor:
        return Floor(self._clipped)

    @cached_property
    def _mouths(self) -> list[End]:
        """The stretches of floor along the edge. Those on the top and the left come first."""
        doors, mouths = dict.fromkeys(filter(self._tiles.getpixel, self._edge)), []
        is_wall = ImageChops.darker(self._tiles.point(TO_TILES), self._inside).getpixel
        for first in [*doors]:
            if first in doors:
                del doors[first]
                mouths.append(mouth := [first])
                for x, y in mouth:
                    for u, v in product(range(x - 1, x + 2), range(y - 1, y + 2)):
                        if (u, v) in doors and not (is_wall((u, y)) or is_wall((x, v))):
                            del doors[u, v]
                            mouth.append((u, v))
        left, top, _, _ = self._box
        mouths.sort(key=lambda one: self.is_box and one[0][0] != left and one[0][1] != top)
        return [*filter(None, (sorted(filter(self._clipped.getpixel, one)) for one in mouths))]

    def gaps(self) -> list[End]:
        """The mouths that lead to the main floor. The others are dents."""
        mouths, floor = self._mouths, self._floor
        if len(mouths) < (3 if self.is_box else 1):
            return mouths
        main = floor.reached(floor.farthest(mouth[0] for mouth in mouths))
        gaps = [mouth for mouth in mouths if main.getpixel(mouth[0])]
        if self.is_box:
            return gaps if len(gaps) > 1 else mouths
        return gaps if 4 * area(main) >= area(self._clipped) else []

    def usual_ends(self) -> list[End]:
        gaps = self.gaps()
        is_torn = not self.is_box and any(len(gap) > _TORN for gap in gaps)
        if is_torn or 2 * sum(map(len, gaps)) > len(self._edge):
            raise Doubt(f"an end is not marked, and no whole outer wall was found: {GIVE_BOTH}")
        return gaps

    def shortest(self, starts: End, goals: End, known: End) -> list[Point]:
        route = self._behind_marks(starts, goals) or self._floor.route(starts, goals)
        if not route:
            first, last = (written(self._step(end[0])) for end in (starts, goals))
            last = "any goal" if len(goals) > 1 and goals[0] in known else last
            raise NoRoute(f"there is no route from {first} to {last}")
        gaps = self._mouths if self.is_box else self.gaps()
        if len(gaps) == 1 and len(gaps[0]) == 1:
            self._check_bay(route, gaps[0][0], known)
        return route

    def _behind_marks(self, starts: End, goals: End) -> list[Point]:
        """The route through a shaped maze whose gaps are all marked, or none for any other.

        Two gaps may face a bay as narrow as a corridor, which the outline spans. Such bays are what
        can be reached from the edge without passing a mark.
        """
        if self.is_box or not (self.starts or self.goals):
            return []
        bays = self._without([*self.starts, *self.goals, *starts, *goals]).reached(self._edge)
        return Floor(ImageChops.subtract(self._clipped, bays)).route(starts, goals)

    def _check_bay(self, route: list[Point], gap: Point, known: End) -> None:
        """The only gap may be the mouth of a bay one corridor wide, onto which the true gaps open.

        Such a bay closes a loop at its first fork. It matters if the route passes that fork, and
        either does not use the gap, or runs straight from it to an end at the side of the bay.
        """
        stem, ahead = {gap}, [gap]
        while len(ahead) == 1:
            stem.add(fork := ahead[0])
            ahead = [one for one in self._floor.neighbours(fork) if one not in stem]
        inwards = route[2:] if route[0] in known else route[:-2]
        is_bent = gap in route and all(len({*line}) > 1 for line in zip(*inwards, strict=True))
        if len(stem) < 2 or fork not in route or stem & {*known} or (is_bent and inwards):
            return
        if sum(map(bool, map(self._without([fork]).reached(known[:1]).getpixel, ahead))) > 1:
            fix = "wall up the gaps into the bay and give both ends, or wall up the corridor's gap"
            raise Doubt(f"at {{}} the route may leave the maze and cross a bay: {fix}", fork)

    def _without(self, points: End) -> Floor:
        tiles = self._clipped.copy()
        for point in points:
            tiles.putpixel(point, WALL)
        return Floor(tiles)
