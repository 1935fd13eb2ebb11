"""One watertight solid of a base and walls, as binary STL.

Its skin is four levels, which are the underside, the pits of the marks, the floor and the walls'
tops, and the upright faces between them. A level's triangles have no corners but those of its
outlines, so every edge is shared by exactly two faces.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from .footprint import base_of, marks_of, rings_of, walls_of
from .measures import Measures

Triangles = NDArray[np.float64]  # Indexed by triangle, corner and axis.

_FACE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])


def to_stl(measures: Measures) -> Iterator[bytes]:
    walls, base, marks = walls_of(measures), base_of(measures), marks_of(measures)
    floor, top = measures.base, measures.base + measures.height
    pit = floor / 2
    triangles = np.concatenate(
        [
            _level(base, 0)[:, ::-1],
            _level(marks, pit),
            _level(base.difference(walls).difference(marks), floor),
            _level(walls, top),
            *(_upright(ring, 0, floor) for ring in rings_of(base)),
            *(_upright(ring, floor, pit) for ring in rings_of(marks)),
            *(_upright(ring, floor, top) for ring in rings_of(walls)),
        ]
    )
    normals = _normals(triangles)
    faces = np.zeros(len(triangles), _FACE)
    faces["corners"] = triangles
    faces["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True)
    title = f"Hedgerow, in millimetres: {measures.figure.maze.recipe.text}"
    yield (title if len(title) <= 80 else title.split(":")[0]).encode().ljust(80)
    yield len(faces).to_bytes(4, "little") + faces.tobytes()


def _level(shape: BaseGeometry, z: float) -> Triangles:
    """The shape at a height, facing up."""
    pieces = shapely.orient_polygons(shapely.constrained_delaunay_triangles(shape))
    corners = shapely.get_coordinates(pieces).reshape(-1, 4, 2)[:, :3]
    return np.insert(corners, 2, z, axis=2)


def _upright(ring: shapely.LinearRing, low: float, high: float) -> Triangles:
    """Two triangles for each edge of an outline, facing to its right."""
    below, above = (np.insert(shapely.get_coordinates(ring), 2, z, axis=1) for z in (low, high))
    halves = [(below[:-1], below[1:], above[1:]), (below[:-1], above[1:], above[:-1])]
    return np.concatenate([np.stack(half, axis=1) for half in halves])


def _normals(triangles: Triangles) -> Triangles:
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
