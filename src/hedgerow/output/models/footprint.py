"""A model as it is seen from above: its walls and its base, as polygons in millimetres.

The y axis points up, so the model reads as the printed sheet does.
"""

from __future__ import annotations

from math import cos, sin, tau

import shapely
from shapely.geometry.base import BaseGeometry

from ...engine.core.paths import curve_points, read_path
from .measures import Measures

_FINE = 16  # Curves are cut up on a lattice so much finer than the figure's own.
_PIECES = 12
_TOLERANCE = 0.01  # Far below what a printer or a cutter resolves.
# The base stands out by this much, so that it shares no edge with the walls upon it.
_LIP = 0.2
_MARK = 0.4  # The radius of a mark, as a share of the marble's width.


def walls_of(measures: Measures, allowance: float = 0) -> BaseGeometry:
    """The walls, grown on every side by the allowance."""
    return _thickened(measures, "", allowance)


def base_of(measures: Measures) -> shapely.Polygon:
    """All that the outer wall would enclose if it had no gaps."""
    figure = measures.figure
    shift = figure.grid.shift
    gaps = [figure.wall(cell << shift | k) for cell, k in figure.maze.openings if k >= 0]
    closed = _thickened(measures, figure.ground() or "".join(gaps), _LIP)
    outlines = [shapely.Polygon(part.exterior) for part in shapely.get_parts(closed)]
    return max(outlines, key=lambda outline: outline.area)


def marks_of(measures: Measures) -> BaseGeometry:
    """For the openings that have no gap: a triangle at the start, and a disc at each goal."""
    figure, radius = measures.figure, _MARK * measures.marble
    marks = []
    for cell in [cell for cell, k in figure.maze.openings if k < 0]:
        x, y = _lines(measures, "M{} {}".format(*figure.centre(cell)))[0][0]
        corners = 3 if cell == figure.maze.start else 32
        turns = [tau * at / corners for at in range(corners)]
        marks.append(shapely.Polygon([(x + radius * sin(a), y + radius * cos(a)) for a in turns]))
    return shapely.set_precision(shapely.MultiPolygon(marks), _TOLERANCE / 10)


def rings_of(shape: BaseGeometry) -> list[shapely.LinearRing]:
    """Every outline, each with the shape on its left."""
    return list(shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape))))


def _lines(measures: Measures, data: str) -> list[list[tuple[float, float]]]:
    """The figure's path data as lines of points."""
    lines: list[list[tuple[int, int]]] = []
    for verb, numbers in read_path(data):
        fine = [number * _FINE for number in numbers]
        if verb == "M":
            lines.append([(fine[0], fine[1])])
        else:
            lines[-1] += curve_points(lines[-1][-1], fine, _PIECES) if fine else lines[-1][:1]
    scale, margin = measures.scale / _FINE, measures.wall / 2 + _LIP
    top = measures.figure.height * _FINE
    return [[(margin + x * scale, margin + (top - y) * scale) for x, y in line] for line in lines]


def _thickened(measures: Measures, more: str, allowance: float) -> BaseGeometry:
    """The walls, a dungeon's rock, and any more lines."""
    figure = measures.figure
    walls = _lines(measures, figure.walls(False) + figure.rim_wall() + more)
    rock = _lines(measures, figure.floors(figure.maze.rock_places()))
    # Square ends and mitres would stick out of any joint that is not a right angle.
    is_square = figure.grid.tiling.has_rows and not figure.edge.is_smooth
    thick = shapely.buffer(
        [*map(shapely.LineString, walls), *map(shapely.Polygon, rock)],
        measures.wall / 2 + allowance,
        quad_segs=3,
        cap_style="square" if is_square else "round",
        join_style="mitre" if is_square else "round",
    )
    # Growing and shrinking it by a hair fuses parts that only touch, which no solid can have.
    fused = shapely.union_all(thick).buffer(_TOLERANCE, join_style="mitre")
    shape = fused.buffer(-_TOLERANCE, join_style="mitre").simplify(_TOLERANCE)
    return shapely.set_precision(shape, _TOLERANCE / 10)
