"""What every reader takes and gives, and how it says that there is no route."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from ...engine.core.errors import HedgerowError

Point = tuple[int, int]

MAX_TILES = 4096 * 4096  # The search takes about 30 bytes for each.


class NoRoute(HedgerowError):
    """The maze was read, and no route joins its ends."""

    __module__ = "hedgerow"


class Ends(NamedTuple):
    """Those that the user gave. What is not given is taken from the file."""

    start: Point | None
    goals: Sequence[Point]

    def points(self) -> list[Point]:
        return [self.start, *self.goals] if self.start else [*self.goals]


class Solved(NamedTuple):
    """A shortest route to the nearest goal, and the maze with it in the file's own notation."""

    route: list[Point]
    drawn: str | Image.Image


def check_size(width: int, height: int, unit: str, most: int = MAX_TILES) -> None:
    if width * height > most:
        problem = f"it has {width}x{height} {unit}, over the limit of {most:,}"
        raise HedgerowError(f"{problem}: give a smaller maze")


def written(point: Point) -> str:
    return f"{point[0]},{point[1]}"
