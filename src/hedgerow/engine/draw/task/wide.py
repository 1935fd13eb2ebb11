"""Square cells drawn wider than they are high, as lines of text are."""

from __future__ import annotations

from ...grids.tilings.square import Cells
from ...maze.task.fitting import stretch_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.tilings.base import Point


class Wide(Cells):
    def __init__(self, width: int, height: int) -> None:
        self.step = (2 * int(10 * stretch_of(width, height) + 0.5), 20)
        super().__init__(width, height)

    def centre(self, place: int) -> Point:
        return self._widened(super().centre(place))

    def edge(self, place: int, k: int) -> tuple[Point, Point]:
        a, b = super().edge(place, k)
        return self._widened(a), self._widened(b)

    def _widened(self, point: Point) -> Point:
        return point[0] * self.step[0] // 20, point[1]
