"""A maze as tiles, whatever its file was."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from .outline import Outline
from .puzzle import Point, written

START_LETTERS, GOAL_LETTERS = "SA", "EGBF"
MARK_LETTERS = START_LETTERS + GOAL_LETTERS + (START_LETTERS + GOAL_LETTERS).lower()


@dataclass
class Plan:
    """``marks`` has the tiles of each capital letter, and ``lines`` each row's line in the file.

    In a drawing of posts and walls, ``scale`` is 2: a cell is a tile whose column and row are odd,
    and the tiles between are its sides and corners.
    """

    tiles: bytes
    width: int
    outline: Outline
    marks: dict[str, list[int]] = field(default_factory=dict)
    lines: Sequence[int] = ()
    scale: int = 1

    @property
    def size(self) -> Point:
        """In the user's steps."""
        return self.width // self.scale, len(self.tiles) // self.width // self.scale

    def marked(self) -> tuple[list[int], list[int]]:
        """The starts and the goals. A, B and F count only where the others are missing."""
        marks = self.marks
        goals = marks.get("E", []) + marks.get("G", []) or marks.get("B") or marks.get("F", [])
        return marks.get("S") or marks.get("A", []), goals

    def tile(self, point: Point) -> int:
        x, y = (value * self.scale + self.scale - 1 for value in point)
        return y * self.width + x

    def point(self, tile: int) -> Point:
        """For a side on the rim, this is the cell beside it."""
        y, x = divmod(tile, self.width)
        width, height = self.size
        return min(x // self.scale, width - 1), min(y // self.scale, height - 1)

    def points(self, route: Sequence[int]) -> list[Point]:
        if self.scale == 2:
            cells = [tile for tile in route if tile % self.width % 2 and tile // self.width % 2]
            return [self.point(tile) for tile in cells or route[:1]]
        return [(tile % self.width, tile // self.width) for tile in route]

    def place(self, tile: int) -> str:
        """Words for where a tile is."""
        line = f" (line {self.lines[tile // self.width]})" if self.lines else ""
        return written(self.point(tile)) + line
