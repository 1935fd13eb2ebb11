"""Measures the corridors of a drawn maze on its geometry, with Shapely."""

import re

from maze_checks import Drawn
from shapely import LineString, MultiLineString, Point, box, unary_union

# The narrowest corridor of unbent cells, over the side of a square as large as a cell.
_NORMAL = {"square": 1, "hex": 0.6204, "triangle": 1.3161}


def assert_wide_enough(maze, centres, pitch, svg, share=0.6):
    """A disc of that share of a normal corridor rolls in at a gap, past every cell, and out.

    ``centres`` and ``pitch``, the side of a square as large as a cell, are in points.
    """
    drawn = Drawn(svg, zoom=0.1)
    walls = []
    for path in list(drawn.paths["walls"]):
        scale = float(re.search(r"scale\((.*)\)", path.get("transform"))[1])
        drawn.paths["one"] = [path]
        walls.append((MultiLineString(drawn.lines("one")), float(path.get("stroke-width")) * scale))
    radius = share * (_NORMAL[maze.grid] * pitch - min(width for _, width in walls)) / 2
    grown = [
        LineString(line).buffer(w / 2 + radius, 4) for lines, w in walls for line in lines.geoms
    ]
    solid = unary_union(grown)
    free = box(*solid.buffer(pitch).bounds).difference(solid)
    # A hole in the outline is a piece of its own, and so is the outside unless a gap lets it in.
    outside = max(getattr(free, "geoms", [free]), key=lambda piece: piece.envelope.area)
    farthest = max(outside.distance(Point(centre)) for centre in centres)
    assert farthest < 0.45 * pitch, (maze.recipe, "a corridor is too narrow")
    assert len(outside.interiors) <= 2, (
        maze.recipe,
        "two gaps part the walls in two, or they leak",
    )
