"""The stencil of a subject, such as an animal, whose thin parts matter as much as its body.

A cell's cover is how many of its sample points are inside. The rule, all in integers:

1. The body is the places that are covered by nearly half or more.
2. A limb may be thinner than that. A place with some cover and no chosen neighbour is chosen too,
   the best covered first, which dots each limb with cells.
3. The pieces are linked through the best covered places between them, so along the limbs.
4. A small piece that is still apart is dropped, and a small hole is filled.

A recipe may name a shape without holding its cells, so this rule never changes.
"""

from __future__ import annotations

from ..grid import Grid
from ..pieces import linked, pieces_of
from .bitmaps import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tilings.base import Tiling

# Covers, in 48ths of a cell.
_FULL = 48
_BODY = 21
_LIMB = 12

_LEAST_PIECE = 4  # In cells. A piece apart must also be a fiftieth of the largest.
_LEAST_HOLE = 3
_MOST_SAMPLED = 40_000  # With more places than this, the centre of each tells enough.
_FINE = 16  # Sample points lie on so many steps to a dot.
# A cell is a fan of triangles. These weights of a side's ends, in sixths, quarter each of them.
_SAMPLES = ((1, 1), (4, 1), (1, 4), (2, 2))


class Silhouette(Bitmap):
    """From rows of # and dots, cropped to what is inside. Its art fills the cropped box."""

    _why_empty = "the picture shows nothing: choose one with a clear subject"

    def mask(self, tiling: Tiling) -> bytearray:
        covers = self._covers(tiling)
        grid, mask = Grid(tiling), bytearray([int(cover >= _BODY) for cover in covers])
        edge = sorted([(-cover, place) for place, cover in enumerate(covers) if 0 < cover < _BODY])
        for negated, place in edge:
            if -negated >= _LIMB and not any(mask[one] for one in _around(grid, place)):
                mask[place] = 1
        for place in _links(grid, mask, [place for _, place in edge if not mask[place]]):
            mask[place] = 1
        for place in _islands(grid, mask):
            mask[place] = 0
        for place in _pinholes(grid, mask):
            mask[place] = 1
        return mask

    def _covers(self, tiling: Tiling) -> bytearray:
        (wide, high), (dots, units) = tiling.extent, self.ratio(tiling)
        width, height = self.width, self.height
        inside = "".join(self.text("\x01", "\x00")).encode()
        covers = bytearray(tiling.places)
        known: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for place in range(tiling.places):
            x, y = tiling.centre(place)
            samples = [(0, 0)]
            if tiling.places <= _MOST_SAMPLED:
                corner = tiling.edge(place, 0)[0]
                kind = (corner[0] - x, corner[1] - y)  # Triangles point up or down.
                if kind not in known:
                    known[kind] = _samples(tiling, place, dots * _FINE, units)
                samples = known[kind]
            x = ((2 * x - wide) * dots + width * units) * (_FINE // 2) // units
            y = ((2 * y - high) * dots + height * units) * (_FINE // 2) // units
            count = 0
            for across, down in samples:
                column, row = (x + across) // _FINE, (y + down) // _FINE
                if 0 <= column < width and 0 <= row < height:
                    count += inside[row * width + column]
            covers[place] = count * _FULL // len(samples)
        return covers


def _samples(tiling: Tiling, place: int, steps: int, units: int) -> list[tuple[int, int]]:
    """Points spread evenly over a cell, from its centre. So many steps make so many units."""
    x, y = tiling.centre(place)
    samples = []
    for k in tiling.numbers(place):
        (ax, ay), (bx, by) = tiling.edge(place, k)
        for a, b in _SAMPLES:
            across, down = a * (ax - x) + b * (bx - x), a * (ay - y) + b * (by - y)
            samples.append((across * steps // (6 * units), down * steps // (6 * units)))
    return samples


def _around(grid: Grid, place: int) -> list[int]:
    return grid.across(place, (1 << grid.tiling.sides) - 1)


def _links(grid: Grid, mask: bytearray, spare: list[int]) -> list[int]:
    """The spare places that link pieces, preferring those that come first.

    As in Kruskal's algorithm, each place in turn joins the pieces around it, which makes a
    forest. Its spare leaves link nothing, and are pruned until none is left.
    """
    pieces = linked(grid, mask)
    links: dict[int, list[int]] = {}
    for place in spare:
        links[place] = []
        for _, other in sorted([(1 - mask[one], one) for one in _around(grid, place)]):
            if (mask[other] or other in links) and pieces.link(place, other):
                links[place].append(other)
                links.get(other, []).append(place)
    leaves = list(spare)
    while leaves:
        place = leaves.pop()
        if place in links and len(links[place]) < 2:
            for other in links.pop(place):
                if other in links:
                    links[other].remove(place)
                    leaves.append(other)
    return list(links)


def _islands(grid: Grid, mask: bytearray) -> list[int]:
    pieces = pieces_of(grid, mask)
    largest = max([len(piece) for piece in pieces] + [0])
    least = min(largest, max(_LEAST_PIECE, largest // 50))
    return [place for piece in pieces if len(piece) < least for place in piece]


def _pinholes(grid: Grid, mask: bytearray) -> list[int]:
    places = []
    for hole in pieces_of(grid, bytearray([1 - inside for inside in mask])):
        is_small = len(hole) < _LEAST_HOLE
        if is_small and all(len(_around(grid, one)) == grid.tiling.sides for one in hole):
            places += hole
    return places
