"""What every kind of cell tells about itself.

place  a spot for a cell, numbered row by row. A mask leaves some places without a cell
point  two whole numbers, in coordinates in which every wall is straight
door   the middle of a side, where a passage crosses it
hub    where the way from a door meets the other ways through its cell
"""

from __future__ import annotations

from ...core.loops import direction, distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    Point = tuple[int, int]


def shift_for(sides: int) -> int:
    """How many bits the number of a side takes."""
    return 2 if sides <= 4 else 3


class Tiling:
    """Rows of flat cells. A subclass sets the figures, and gives `fill`, `centre` and `edge`."""

    # What it can be used for.
    has_rows = False  # Full rows of squares, as the row algorithms and maps of tiles need.
    has_opposite_sides = False  # As a bridge and its tunnel need.
    takes_outline = True
    is_round = False  # Its size is counted in rings, and its usual exit is in the middle.
    row_period = 1  # Its rows repeat after so many, and only whole repeats can wrap.
    least_width = 1  # With fewer columns, its cells do not all touch.

    sides = 0  # A cell's open sides are the bits of a byte, so with stairs there are at most 6.
    step = (0, 0)  # From one column, and from one row, to the next.
    overhang = (0, 0)  # How much more than their steps the cells take up.
    cell = 0  # The narrowest that a corridor gets.
    lane = 0  # Half the width of a path in the corridor style.
    bend = 0  # How far from a corner its rounding starts.
    is_flat = True  # Whether points are as they lie on paper.
    period = 1 << 29  # Points this far apart in x are the same point.
    stride = 1  # A straight route leaves a cell as it left the one this many before.
    # As text: the units to a character and to a line, and where the first of each begins.
    text_ruler = (0, 0, 0, 0)
    sample = (5, 5, 3)  # The width, height and sheet number of a small maze that shows it well.

    @classmethod
    def size_like(cls, width: int, height: int) -> tuple[int, int]:
        """The size that has about the cells of so many squares, and their proportions."""
        return width, height

    @classmethod
    def upright_openings(cls, width: int, height: int) -> dict[str, str]:
        """A start that faces up and an end that faces down, if the usual ones may face sideways."""
        return {}

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.places = width * height
        self.shift = shift_for(self.sides)
        across, down = self.step
        self.extent = (width * across + self.overhang[0], height * down + self.overhang[1])

    def fill(self, twin: array[int]) -> None:
        """Pair the sides of all places. A side on the outline, or one that is not there, has -1."""
        raise NotImplementedError

    def keys(self, points: list[Point]) -> list[int]:
        """One number for each point, to look it up by, since MicroPython hashes pairs badly."""
        period, rows = self.period, self.extent[1] + 1
        return [x % period * rows + y for x, y in points]

    def centre(self, place: int) -> Point:
        raise NotImplementedError

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        """The ends of a side. All sides of a cell run the same way round it."""
        raise NotImplementedError

    def numbers(self, place: int) -> range:
        """The sides that a place has, in order around it."""
        return range(self.sides)

    def door(self, place: int, k: int) -> Point:
        (ax, ay), (bx, by) = self.edge(place, k)
        return (ax + bx) // 2, (ay + by) // 2

    def hub(self, place: int, k: int) -> Point:
        return self.centre(place)

    def outwards(self, place: int, k: int) -> tuple[float, float]:
        """The direction on paper in which one leaves by a side. Its length is 1."""
        return direction(self.flat(*self.hub(place, k)), self.flat(*self.door(place, k)))

    def heading(self, place: int, k: int) -> int:
        """The same number for sides that lead the same way."""
        return k

    def breadth(self, place: int) -> int:
        """The width of a picture that fits in a cell."""
        return self.cell

    def position(self, place: int) -> Point:
        """Column and row."""
        return place % self.width, place // self.width

    def place_at(self, x: int, y: int) -> int:
        """The place in a column and a row, or -1."""
        return y * self.width + x if x < self.width and y < self.height else -1

    def reach(self, place: int, way: Point) -> Point:
        """How far a place lies in a direction, then how near it is to the middle line."""
        x, y = self.centre(place)
        x, y = 2 * x - self.extent[0], 2 * y - self.extent[1]
        return x * way[0] + y * way[1], -abs(x * way[1] - y * way[0])

    def remoteness(self, place: int) -> int:
        """Least for the place in the middle."""
        x, y = self.centre(place)
        return (2 * x - self.extent[0]) ** 2 + (2 * y - self.extent[1]) ** 2

    def spot(self, plain: tuple[float, float]) -> tuple[float, float]:
        """Where a point of the maze's own tiling lies in this one, which may be finer."""
        return plain

    def flat(self, x: float, y: float) -> tuple[float, float]:
        """Where a point lies on paper."""
        return x, y

    def on_paper(self, place: int) -> Point:
        """Where a place's centre lies on paper, in whole numbers that no runtime differs on."""
        if self.is_flat:
            return self.centre(place)
        x, y = self.flat(*self.centre(place))
        return int(x + 0.500001), int(y + 0.500001)

    def length(self, a: tuple[float, float], b: tuple[float, float]) -> float:
        """Of the line from a to b, on paper."""
        return distance(a, b)

    def curves(self, a: tuple[float, float], b: tuple[float, float]) -> list[list[float]]:
        """The line from a to b on paper, as cubic curves. None are needed if it is straight."""
        return []
