"""How far a spot is from the nearest of many things, which is most of the work on scenery."""

from __future__ import annotations

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot


def to_points(near: dict[int, list[Spot]], side: int, x: float, y: float, most: float) -> float:
    """Squared. ``near`` has the points in each square of this side, by (row << 12) + column."""
    best = most * most
    first, last = int((x - most) / side), int((x + most) / side) + 1
    for row in range(int((y - most) / side), int((y + most) / side) + 1):
        for square in range(row * 4096 + first, row * 4096 + last):
            if square in near:
                for a, b in near[square]:
                    squared = (a - x) * (a - x) + (b - y) * (b - y)
                    if squared < best:
                        best = squared
    return best


def to_discs(discs: list[tuple[float, float, float]], x: float, y: float, most: float) -> float:
    for a, b, radius in discs:
        if -most - radius < a - x < most + radius:
            most = min(most, sqrt((a - x) * (a - x) + (b - y) * (b - y)) - radius)
    return most


def to_boxes(
    boxes: list[tuple[float, float, float, float]], berth: float, x: float, y: float, most: float
) -> float:
    """Less a berth round each."""
    for left, top, right, bottom in boxes:
        if top - berth - most < y < bottom + berth + most:
            across, down = max(left - x, x - right, 0.0), max(top - y, y - bottom, 0.0)
            most = min(most, sqrt(across * across + down * down) - berth)
    return most
