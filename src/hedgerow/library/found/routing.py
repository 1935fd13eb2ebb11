"""Settles the ends of a drawing or a picture, and finds a shortest route between them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import dist

from ...engine.core.errors import HedgerowError
from .puzzle import Ends, Point

End = list[Point]  # One point, or all those of a gap.

GIVE_BOTH = "give --start X,Y and --end X,Y"
OUTSIDE = 3  # An end may lie so many corridors' widths outside its gap.
_LISTED = 4


class Doubt(HedgerowError):
    """Its message has a {} for each of its ``places``, which are points of a layout."""

    def __init__(self, message: str, *places: Point) -> None:
        super().__init__(message)
        self.places = places


class Layout(ABC):
    """A maze that was read. It reaches so far, and what is ``near`` a gap stands for that gap."""

    is_box: bool
    reach: int
    near: float
    starts: Sequence[Point] = ()  # Those that letters name.
    goals: Sequence[Point] = ()

    @abstractmethod
    def given(self, name: str, point: Point) -> End:
        """What the user means by a point, which is in the user's steps."""

    @abstractmethod
    def gaps(self) -> list[End]: ...

    @abstractmethod
    def usual_ends(self) -> list[End]:
        """What may be the ends if nothing names them, with the start first."""

    @abstractmethod
    def shortest(self, starts: End, goals: End, known: End) -> list[Point]:
        """Raises if there is none or it is in doubt. ``known`` has the ends that are no guess."""

    @abstractmethod
    def place(self, point: Point) -> str:
        """The user's words for where a point is."""

    def route(self, ends: Ends) -> list[Point]:
        """An end is the given one, or else the marked one, or else the usual one."""
        try:
            return self._route(ends)
        except Doubt as doubt:
            raise HedgerowError(str(doubt).format(*map(self.place, doubt.places))) from None

    def _route(self, ends: Ends) -> list[Point]:
        if len(self.starts) > 1 and not ends.start:
            raise HedgerowError(f"it has {self._listed(self.starts, 'start')}: give --start X,Y")
        starts = self.given("start", ends.start) if ends.start else [*self.starts]
        goals = [one for end in ends.goals for one in self.given("end", end)] or [*self.goals]
        if starts and goals:
            if len(starts) > 1 and {*starts} <= {*goals}:
                raise Doubt("both ends lie at one gap, {}, which may be a bay", starts[0])
            return self.shortest(starts, goals, starts + goals)
        known = starts + goals
        free = [end for end in self.usual_ends() if is_apart(end, known, self.near)]
        if len(free) != (1 if known else 2):
            lacking = "no goal is" if starts else "no start is" if goals else "no two ends are"
            wanted = "give --end X,Y" if starts else "give --start X,Y" if goals else GIVE_BOTH
            found = self._listed([gap[len(gap) // 2] for gap in self.gaps()], "gap")
            problem = f"the outer wall has {found}" + ("" if self.gaps() else " that leads far in")
            raise HedgerowError(f"{lacking} clearly marked, and {problem}: {wanted}")
        route = self.shortest(starts or free[0], goals or free[-1], known)
        if not self.is_box and 3 * len(route) < self.reach:
            problem = "the route from {} to {} crosses too little of the maze"
            raise Doubt(f"{problem}: {GIVE_BOTH}", route[0], route[-1])
        return route

    def _listed(self, points: Sequence[Point], noun: str) -> str:
        """Such as "2 starts, at 0,0 and 4,1"."""
        places = [self.place(point) for point in points[:_LISTED]]
        if len(points) < 2:
            return f"one {noun}, at {places[0]}" if points else f"no {noun}"
        last = "elsewhere" if len(points) > _LISTED else places.pop()
        return f"{len(points):,} {noun}s, at {', '.join(places)} and {last}"


def is_apart(end: End, points: End, near: float) -> bool:
    return all(dist(end[len(end) // 2], one) > max(near, (len(end) + 1) / 2) for one in points)
