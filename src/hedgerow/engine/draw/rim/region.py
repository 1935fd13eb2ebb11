"""Makes the rim: the edge of a region that holds the core.

Shapes are combined row by row, as spans, and the rim is traced through the ends of those. So it is
the edge of some region whatever the shapes are, and can cross neither itself nor the core. The
region is made twice: the first rim is smoothed, and then the core is added again.

Lengths are in cells: the narrowest that a corridor of the tiling gets.
"""

from __future__ import annotations

from math import sqrt

from ...core.loops import area, bounds, direction, distance, encloses, evenly, smoothed, thinned
from ...grids.outlines.tracing import loops_through
from .contour import swollen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...core.loops import Loop, Spot
    from .coast import Coast
    from .contour import Contour

CORE = 0.38  # From the middle of a corridor to the rim, at the least.
_SLACK = 0.04  # The core is at first so much wider, which smoothing may take back.
_STRAIT = 0.33  # From the middle of a strait to the rim.
_SPACING = 0.25  # Of the points that are smoothed, unless that makes fewer than so many across:
_POINTS_ACROSS = 70
_ROUNDS = 5
_LEAST_HOLE = 0.25  # In square cells.
_LEAST_EYE = 0.04
_ROUND_A_FACE = 0.03  # About half the rim's thickness.
_LONGEST_TIP = 3  # As a multiple of the growth.
# The rows and the rim's tolerance are fine enough for the outline to fill a sheet of paper.
_ROWS = 400
_TOLERANCE = 0.22  # In rows.
# A layer of shapes outweighs any number of shapes of the layers before it.
_WEIGHTS = (1, -1 << 8, 1 << 16)


def rim_loops(
    coast: Coast,
    contours: list[Contour],
    discs: list[tuple[Spot, float]],
    face: list[Contour] | None,
) -> list[Loop]:
    """The outer loop, then the holes.

    The ``discs``, each a centre and a radius in the tiling's units, count as part of the core.
    The ``face`` of a portrait is cut out after the smoothing, so that not even an eye is lost.
    Its cells keep well within their outline, which so parts them without any strait.
    """
    cell = coast.tiling.cell
    left, top, right, bottom = bounds(coast.cores)
    longest = max(right - left, bottom - top)
    # With a multiple of six rows to a row of cells, one runs through each cell's centre. The core
    # takes a whole number of rows, so that none of it is lost along a level edge.
    down = coast.tiling.step[1]
    row = down / (6 * max(int(_ROWS * down / (longest + cell) / 6), 3))
    least = (int(CORE * cell / row) + 1.01) * row
    centres = [centre for loop in coast.cores for centre in loop]
    tips: Loop = []
    outline = []
    for one in swollen(contours, centres, least + _SLACK * cell, cell):
        corners = [one.points[at] for at in one.corners]
        outline.append(
            _grown(thinned(one.points, row * _TOLERANCE), one.growth * cell, corners, tips)
        )
    straits = [_grown(line, _STRAIT * cell) for line in coast.straits()] if face is None else []
    cuts = [
        _grown(thinned(one.points, row * _TOLERANCE), _ROUND_A_FACE * cell) for one in face or ()
    ]
    rooms = [_grown([centre], radius) for centre, radius in discs]

    def core(width: float) -> list[Loop]:
        return [_grown(loop, width) for loop in coast.cores] + rooms

    rough = _edge_of([outline, straits, core(least + _SLACK * cell)], 2 * row)
    spacing = min(_SPACING * cell, (longest + cell) / _POINTS_ACROSS)
    smooth = [_smoothed(loop, tips, spacing) for loop in rough]
    loops = [thinned(loop, row * _TOLERANCE) for loop in _edge_of([smooth, cuts, core(least)], row)]
    return _largest_piece(loops, (_LEAST_EYE if face else _LEAST_HOLE) * cell * cell)


def _grown(loop: Loop, by: float, corners: Sequence[Spot] = (), tips: Loop | None = None) -> Loop:
    """A loop that winds round all that lies within a distance of this one's inside.

    It is round at each outward turn, but for ``corners``. Where those now lie is added to ``tips``.
    At an inward turn it goes by the old point, so that it winds round nothing the wrong way.
    """
    loop = [a for a, b in zip(loop, loop[1:] + loop) if a != b] or loop[:1]
    ways = [direction(a, b) for a, b in zip(loop, loop[1:] + loop)]
    if len(loop) == 1:
        loop, ways = loop * 2, [(1, 0), (-1, 0)]
    points: Loop = []
    for (x, y), (ax, ay), (bx, by_) in zip(loop, ways[-1:] + ways, ways):
        cosine, is_inward = ax * bx + ay * by_, ax * by_ - ay * bx < -1e-9
        normals = [(ay, -ax), (by_, -bx)]
        mitre = (normals[0][0] + normals[1][0], normals[0][1] + normals[1][1])
        is_tip = (x, y) in corners and (1 + cosine) * _LONGEST_TIP**2 > 2
        if is_tip and tips is not None:
            tips.append((x + mitre[0] * by / (1 + cosine), y + mitre[1] * by / (1 + cosine)))
        if cosine > 0.9999:
            normals.pop()
        elif is_inward:
            normals.insert(1, (0, 0))
        elif is_tip:
            normals = [(mitre[0] / (1 + cosine), mitre[1] / (1 + cosine))]
        else:
            normals = _arc(normals[0], direction((bx, by_), (ax, ay)), normals[1])
        points += [(x + across * by, y + down * by) for across, down in normals]
    return points


def _arc(first: Spot, middle: Spot, last: Spot) -> Loop:
    """Directions from the first to the last, a few degrees apart."""
    arc = [first, middle, last]
    while distance(arc[0], arc[1]) > 0.3:
        halves = [direction((-a[0], -a[1]), b) for a, b in zip(arc, arc[1:])]
        arc = [way for pair in zip(arc, halves) for way in pair] + [last]
    return arc


def _edge_of(layers: list[list[Loop]], row: float) -> list[Loop]:
    """Of the first layer's shapes, less those of the second, with those of the third."""
    rows: dict[int, list[tuple[int, int]]] = {}  # Where the winding changes, and by how much.
    for shapes, weight in zip(layers, _WEIGHTS):
        for loop in shapes:
            ax, ay = loop[-1]
            first = int(ay / row)
            for x, y in loop:
                last = int(y / row)
                if first != last:
                    slope, change = (x - ax) / (y - ay), weight if y < ay else -weight
                    for at in range(min(first, last) + 1, max(first, last) + 1):
                        rows.setdefault(at, []).append((int(ax + (at * row - ay) * slope), change))
                ax, ay, first = x, y, last
    spans = []
    for at in range(min(rows), max(rows) + 1):
        ends: list[int] = []
        winding = 0
        for place, change in sorted(rows.get(at, ())):
            winding += change
            if (winding > 0) != (len(ends) & 1):
                ends = ends[:-1] if ends and ends[-1] == place else ends + [place]
        spans.append((at * row, ends))
    return loops_through(spans)


def _smoothed(loop: Loop, tips: Loop, spacing: float) -> Loop:
    """A tip that the loop passes stays sharp."""
    points = evenly(loop, spacing)
    corners = set()
    for x, y in tips:
        near = [
            ((a - x) * (a - x) + (b - y) * (b - y), at)
            for at, (a, b) in enumerate(points)
            if -spacing < a - x < spacing
        ]
        if near and sqrt(min(near)[0]) < spacing:
            points[min(near)[1]] = (x, y)
            corners.add(min(near)[1])
    return smoothed(points, _ROUNDS, corners) if len(points) > 2 else loop


def _largest_piece(loops: list[Loop], least_hole: float) -> list[Loop]:
    """Without the islands, which have no cell, and with the smallest holes filled."""
    sizes = sorted([(-area(loop), at) for at, loop in enumerate(loops)])
    outer, *islands = [loops[at] for size, at in sizes if size < 0]
    holes = [loops[at] for size, at in sizes if size > least_hole]
    return [outer] + [one for one in holes if not any(encloses(isle, one[0]) for isle in islands)]
