"""What every reader takes and gives, and how it says that there is no route."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from ...engine.core.errors import HedgerowError

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # Left, top, right and bottom. The last two are outside.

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


def between(box: Box, scale: int = 1) -> str:
    """Words for where some tiles lie, if a step is so many tiles."""
    left, top, right, bottom = (value // scale for value in box)
    return f"between {left},{top} and {right - 1},{bottom - 1}"
