"""The land round a portrait, which is painted and filled with props as that round roads is."""

from __future__ import annotations

from ...core.loops import bounds
from ..drawing import SHARE_BEFORE
from .distances import to_boxes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot
    from ..drawing import Label
    from ..figure import Figure
    from ..mark import Box, Mark
    from .roads import Disc

_WIDTH = 2000  # Of its shorter side, in its own units.
_PITCH = 330  # Props are as large as between roads that lie so far apart.
_CLEARING = 1.15  # Times the reach of its picture.
_BERTH = 55  # Between a prop and the figure or a mark.
_STRIP = 80  # The height of the boxes that cover the figure.


class Surroundings:
    """``ground``, ``marks`` and ``signs`` are in points from the corner of the figure.

    Its own units are ``unit`` points long, and count from the ground's top left corner.
    """

    pitch = _PITCH
    road_width = 0

    def __init__(
        self,
        figure: Figure,
        scale: float,
        ground: Box,
        marks: list[Mark | None],
        signs: list[Label],
    ) -> None:
        left, top, right, bottom = ground
        self.maze = figure.maze
        self.unit = unit = min(right - left, bottom - top) / _WIDTH
        self.width, self.height = int((right - left) / unit), int((bottom - top) / unit)
        self.clearings: list[Disc] = []
        boxes = []
        for mark in [mark for mark in marks if mark]:
            x, y = mark.middle
            radius = _CLEARING * mark.icon.reach * mark.size
            self.clearings.append(((x - left) / unit, (y - top) / unit, radius / unit))
            boxes.append(bounds([[box[:2], box[2:]] for box in mark.boxes]))
        for sign in signs:
            x = sign.x - SHARE_BEFORE[sign.align] * sign.max_width
            boxes.append((x, sign.y - sign.size, x + sign.max_width, sign.y))
        self._taken = [
            ((a - left) / unit, (b - top) / unit, (c - left) / unit, (d - top) / unit)
            for a, b, c, d in boxes
        ]
        # In each strip, all from the figure's leftmost wall to its rightmost is taken.
        strips: dict[int, list[float]] = {}
        for wall in figure.outer_walls():
            xs = [(x * scale - left) / unit for x, _ in wall]
            first, last = sorted([int((y * scale - top) / unit / _STRIP) for _, y in wall])
            for strip in range(first, last + 1):
                strips.setdefault(strip, []).extend(xs)
        self._taken += [
            (min(xs), strip * _STRIP, max(xs), (strip + 1) * _STRIP) for strip, xs in strips.items()
        ]

    def room_at(self, x: float, y: float, most: float) -> float:
        """The radius of the largest space round a point, up to ``most``."""
        most = min(most, x, y, self.width - x, self.height - y)
        return to_boxes(self._taken, _BERTH, x, y, most)

    def unreached(self) -> list[Spot]:
        """Spots a pitch apart that lie well clear of the figure and its marks."""
        spots = [
            (x + y // _PITCH % 2 * _PITCH / 2, float(y))
            for y in range(_PITCH // 2, self.height, _PITCH)
            for x in range(_PITCH // 2, self.width, _PITCH)
        ]
        return [(x, y) for x, y in spots if self.room_at(x, y, _PITCH) > 0.25 * _PITCH]

    def tips(self) -> list[tuple[Spot, Spot]]:
        return []
