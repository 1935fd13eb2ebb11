"""Gives each size of maze in a chapter a band of estimates, such that larger mazes are harder.

The estimate of difficulty grows in a straight line with the logarithm of the cells. That line is
fitted to some samples, and each size gets the estimates around it. Neighbouring bands meet only at
their ends. Estimates are in tenths here, so they are whole numbers.
"""

from __future__ import annotations

from math import inf, log2

_LEAST_SLOPE, _MOST_SLOPE = 6.0, 10.0  # Twice the cells add so many tenths to the estimate.


def bands(samples: list[tuple[int, int]], challenge: int) -> dict[int, tuple[float, float]]:
    """A sample is a maze's cells and its estimate. A band is the least and the most estimate."""
    sizes = sorted({cells for cells, _ in samples})
    slope = _LEAST_SLOPE
    if len(sizes) > 1:
        fitted = _slope([(log2(cells), tenths) for cells, tenths in samples])
        slope = min(max(fitted, _LEAST_SLOPE), _MOST_SLOPE)
    offsets = sorted([tenths - slope * log2(cells) for cells, tenths in samples])
    # The five challenges are the five fifths of what comes up by chance.
    offset = offsets[len(offsets) * (2 * (challenge or 3) - 1) // 10]
    middles = [offset + slope * log2(cells) for cells in sizes]
    edges = [-inf] + [round((a + b) / 2) for a, b in zip(middles, middles[1:])] + [inf]
    # A challenge keeps close to the line. With few sizes and no challenge, any estimate will do.
    reach = 1 if challenge else 3 if len(sizes) > 4 else inf
    return {
        cells: (max(low, round(middle) - reach), min(high, round(middle) + reach))
        for cells, middle, low, high in zip(sizes, middles, edges, edges[1:])
    }


def _slope(points: list[tuple[float, float]]) -> float:
    """The slope of the line of least squares."""
    mean_x = _sum([x for x, _ in points]) / len(points)
    mean_y = _sum([y for _, y in points]) / len(points)
    centred = [(x - mean_x, y - mean_y) for x, y in points]
    return _sum([x * y for x, y in centred]) / _sum([x * x for x, _ in centred])


def _sum(values: list[float]) -> float:
    """Neumaier's sum stands in for `math.fsum`, which MicroPython lacks.

    With two sizes, an edge can fall exactly on a half. The last bit then decides a book's mazes.
    """
    total = lost = 0.0
    for value in values:
        large, small = (total, value) if abs(total) >= abs(value) else (value, total)
        total = large + small
        lost += large - total + small
    return total + lost
