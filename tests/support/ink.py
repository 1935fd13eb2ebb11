"""Checks a shaped sheet by its ink, as resvg paints it. It knows the SVG, and no engine code."""

import io
import re
from xml.etree import ElementTree

import numpy as np
import resvg_py
import shapely
from maze_checks import Drawn
from PIL import Image
from scipy import ndimage

_EIGHT_WAYS = np.ones((3, 3))


class Layers:
    """An SVG's parts, painted apart by their classes."""

    def __init__(self, svg, pixels=700):
        self.svg = svg
        self.zoom = pixels / max(map(float, re.search(r'viewBox="0 0 (.*?)"', svg)[1].split()))

    def has(self, role):
        """Where a class shows on the paper."""
        return self.greys_of(lambda part: part.get("class") == role) < 235

    def covered_by(self, role):
        """Where a class paints, be it white."""
        root = self._only(lambda part: part.get("class") == role)
        root.remove(root.find("{*}rect"))
        return np.asarray(self._painted(root).getchannel("A")) > 127

    def greys_of(self, is_kept):
        return np.asarray(self._painted(self._only(is_kept)).convert("L"))

    def _only(self, is_kept):
        root = ElementTree.fromstring(self.svg)
        for group in root.iterfind("{*}g"):
            group[:] = [part for part in group if is_kept(part) or part.tag.endswith("clipPath")]
        return root

    def _painted(self, root):
        text = ElementTree.tostring(root, "unicode")
        png = resvg_py.svg_to_bytes(svg_string=text, zoom=self.zoom, dpi=72, skip_system_fonts=True)
        return Image.open(io.BytesIO(png))


class Ink(Layers):
    """``walls`` and ``route`` say of each pixel whether it has that.

    Whatever is darker than half way counts as wall, be it art. The marks are left out.
    """

    def __init__(self, svg, pixels=700):
        super().__init__(svg, pixels)
        hidden = (None, "route", "start", "end", "stairs")
        self.greys = self.greys_of(lambda part: part.get("class") not in hidden)
        self.walls = self.greys < 128
        self.route = self.has("route")

    def pixels(self, points):
        """As an index into the arrays."""
        xs, ys = (np.array(points) * self.zoom).astype(int).T
        return ys, xs


def rims_of(svg):
    """The closed lines round all that is tinted or has art, in points."""
    drawn = Drawn(svg, 0.01)
    clips = [path for clip in drawn.paths[None] for path in clip]
    drawn.paths["rims"] = clips or drawn.paths["ground"][:1]
    return drawn.lines("rims")


def assert_sound(maze, svg, centres, cell, share=0.45, pixels=700):
    """Of a perfect maze on one level, with two gaps, drawn with its answer.

    ``centres`` are those of its cells, and ``cell`` is a corridor's width, all in points.
    """
    ink, name = Ink(svg, pixels), maze.recipe
    drawn = Drawn(svg, 0.01)
    del drawn.paths["walls"][:-1]
    rims = drawn.lines("walls")
    assert shapely.MultiLineString(rims).is_simple, (name, "the rim crosses itself")
    assert not (ink.route & ink.walls).any(), (name, "the answer touches a wall")
    assert ndimage.label(ink.route, _EIGHT_WAYS)[1] == 1, (name, "the answer is broken")

    # The answer parts the walls in two. Any leak would make a third piece, and a shut gap one.
    assert ndimage.label(ink.walls, _EIGHT_WAYS)[1] == 2, (name, "the walls leak")

    wall = min(_widths(svg))
    spaces, count = ndimage.label(~ink.walls)
    depth = ndimage.distance_transform_edt(~ink.walls) / ink.zoom
    outer = [point for line in rims if line[0] != line[-1] for point in line]
    land = shapely.Polygon(outer, [line for line in rims if line[0] == line[-1]])
    # A speck that is thinner than a wall is no space.
    for space in set(range(1, count + 1)) - {spaces[0, 0]}:
        y, x = ndimage.maximum_position(depth, spaces, space)
        is_inside = shapely.contains_xy(land, x / ink.zoom, y / ink.zoom)
        assert not is_inside or depth[y, x] < wall / 2 + 1 / ink.zoom, (
            name,
            "something is shut in",
            x,
            y,
        )

    # A pencil of that share of a corridor's free width comes in from outside, and reaches all.
    is_wide = depth > share * (cell - wall) / 2 - 1 / ink.zoom
    ways = ndimage.label(is_wide, _EIGHT_WAYS)[0]
    assert (ways[ink.pixels(centres)] == ways[0, 0]).all(), (name, "a corridor is too narrow")
    return ink


def _widths(svg):
    found = re.findall(r'class="walls" transform=".*?scale\((.*?)\)".*?stroke-width="(.*?)"', svg)
    return [float(scale) * float(width) for scale, width in found]
