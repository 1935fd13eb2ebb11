"""Checks a scene by its ink, as resvg paints it. It knows the SVG, and no engine code."""

import numpy as np
from ink import Layers
from maze_checks import as_json
from scipy import ndimage

_EIGHT_WAYS = np.ones((3, 3))


def assert_scene_is_sound(maze, pixels=900, **looks):
    """Roads join only as the maze says, the answer keeps to them, and no prop stands on one."""
    layers, name = Layers(maze.to_svg(solution=True, **looks), pixels), (maze.recipe, looks)
    roads, floor, route = map(layers.covered_by, ("corridor", "floor", "route"))
    bridges = len(as_json(maze).get("bridges", []))
    assert ndimage.label(floor)[1] == 1, (name, "the roads are in pieces")
    # A tree shuts in no ground. Each bridge shuts in one piece, and so would two roads that touch.
    grounds, _ = ndimage.label(~roads, _EIGHT_WAYS)
    assert (np.bincount(grounds.ravel())[1:] > 3).sum() == 1 + bridges, (name, "two roads touch")
    assert not (route & ~floor).any(), (name, "the answer leaves the road")
    assert ndimage.label(route, _EIGHT_WAYS)[1] <= 1 + bridges, (name, "the answer is broken")
    assert not (layers.covered_by("prop") & roads).any(), (name, "a prop stands on a road")
    assert not (roads & ~layers.covered_by("ground")).any(), (name, "a road leaves the ground")

    # Each end of the answer lies in a disc far wider than a road, which holds a picture.
    depth = ndimage.distance_transform_edt(floor)
    for role in ("start", "end"):
        picture = layers.covered_by(role)
        spot = ndimage.maximum_position(depth, picture)
        ys, xs = np.nonzero(route)
        assert np.hypot(ys - spot[0], xs - spot[1]).min() < 1.15 * depth[spot], (name, role)
        assert picture.sum() > 0.002 * picture.size, (name, role, "is small")
    return layers
