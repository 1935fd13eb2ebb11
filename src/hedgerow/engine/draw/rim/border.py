"""Where the walls of one level meet the rim, and where the rim has its gaps.

In a maze of whole cells, the walls that reach a shore are all joined by that shore. Here the rim
and the runs join the same walls instead. They lie outside the core, and form a forest, so they shut
nothing in and let nothing leak, whatever the rim's form. Runs follow the tiling's own sides, or go
from a corner towards the centre of an empty place, or are too short to meet another. So no two
of them cross, and none crosses the way to a gap.
"""

from __future__ import annotations

from ...core.loops import between, direction, distance, nearest_share
from ...core.sets import Sets
from .gap import gap_at
from .index import rounded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot
    from ...grids.tilings.base import Point
    from ..edge import Segment
    from .coast import Coast
    from .index import Crossing, Index

    # What may be a run: its cost, its line, the side that it lies on or -1, and what it links.
    # That is a corner, or the number of a stretch of the rim.
    Piece = tuple[float, Segment, int, Point | int, Point | int]

# The shortest runs are taken. These count as longer than they are, since they look worse.
_ALONG_THE_COAST = 1.3
_SLANTING = 2
_CLOSE = 0.3  # In cells. A wall that comes so close to the rim may as well meet it there.
_TOUCHING = 0.2  # The same for a run that passes by.


class Border:
    """``gaps`` are the openings' sides, and ``ends`` the corners of the coast that a wall reaches.

    gaps     a `gap.Gap` for each of those sides
    rim      the stretches that they leave
    runs     each a straight line
    blocked  the sides that a run lies on
    joints   the points where runs meet the rim
    """

    def __init__(self, coast: Coast, index: Index, gaps: list[int], ends: list[Point]) -> None:
        self._coast, self._index = coast, index
        self.gaps = [gap_at(coast, index, side) for side in gaps]
        self.rim: list[list[Point]] = []
        # For each loop, where each of its stretches begins, and its number in `rim`.
        self._stretches: list[list[tuple[float, int]]] = []
        for loop in range(len(index.loops)):
            self._cut(loop)
        runs = self._runs(ends)
        self.runs = [line for _, line, _, _, _ in runs]
        self.blocked = {side for _, _, side, _, _ in runs}
        self.joints = [
            line[at] for _, line, _, a, b in runs for at in (0, 1) if isinstance((a, b)[at], int)
        ]

    def _cut(self, loop: int) -> None:
        count = len(self._index.loops[loop])
        cuts = [(gap.begin, gap.end) for gap in self.gaps if gap.loop == loop] or [(0, 0)]
        stretches = []
        for _, end in cuts:
            if not self._is_cut(loop, end):
                following = min([((begin - end) % count, begin) for begin, _ in cuts])[1]
                stretches.append((end, len(self.rim)))
                self.rim.append(self._index.stretch(loop, end, following))
        self._stretches.append(sorted(stretches))

    def _is_cut(self, loop: int, along: float) -> bool:
        return any(gap.has(loop, along) for gap in self.gaps)

    def _stretch_at(self, crossing: Crossing) -> int:
        stretches = self._stretches[crossing[1]]
        return ([one for one in stretches if one[0] <= crossing[2]] or stretches)[-1][1]

    def _runs(self, ends: list[Point]) -> list[Piece]:
        """As in Kruskal's algorithm, the shortest lines link all that they can. Then those are
        pruned that lead to no wall. A node is a stretch of the rim, or after those a corner.
        """
        tiling = self._coast.tiling
        nodes: dict[int, int] = {}

        def node(end: Point | int) -> int:
            if isinstance(end, int):
                return end
            return nodes.setdefault(tiling.keys([end])[0], len(self.rim) + len(nodes))

        pieces = sorted(self._pieces(), key=lambda piece: piece[:3])
        pairs = [(node(a), node(b)) for _, _, _, a, b in pieces]
        needed = {node(end) for end in ends}
        linked = Sets(len(self.rim) + len(nodes))
        links: list[list[int]] = [[] for _ in range(len(self.rim) + len(nodes))]
        for number, (a, b) in enumerate(pairs):
            if linked.link(a, b):
                links[a].append(number)
                links[b].append(number)
        leaves = list(range(len(self.rim), len(links)))
        while leaves:
            leaf = leaves.pop()
            if leaf >= len(self.rim) and leaf not in needed and len(links[leaf]) == 1:
                number = links[leaf].pop()
                leaves.append(sum(pairs[number]) - leaf)
                links[leaves[-1]].remove(number)
        return [pieces[number] for number in sorted({one for own in links for one in own})]

    def _pieces(self) -> list[Piece]:
        """All that may be a run."""
        coast, tiling, shift = self._coast, self._coast.tiling, self._coast.grid.shift
        passed = {coast.grid.twin[side] for gap in self.gaps for side in gap.passed}
        on_a_way = {side >> shift for side in passed}
        passed |= {coast.grid.twin[side] for side in passed}
        places = coast.offshore(2 * tiling.stride)
        known, corners, near = set(places), {}, set(coast.offshore(tiling.stride))
        pieces: list[Piece] = []
        for place in places:
            for side in coast.sides(place):
                a, b = tiling.edge(place, side - (place << shift))
                other = coast.beyond(side)
                if side not in passed and not (other in known and other < place):
                    cost = _ALONG_THE_COAST if other >= 0 and coast.is_cell[other] else 1
                    for piece in self._inner_pieces(a, b, cost, side):
                        pieces += [piece] + self._past_capes(piece)
                if place in near:
                    corners[tiling.keys([a])[0]] = a
                if place in near and place not in on_a_way:
                    pieces += self._stub(a, tiling.centre(place))
        for corner in corners.values():
            nearest = self._index.nearest(corner, _CLOSE * tiling.cell)
            pieces += self._stub(corner, self._index.spot(*nearest)) if nearest else []
        return pieces

    def _past_capes(self, piece: Piece) -> list[Piece]:
        """A run that all but touches the rim may end there, or in ink it would shut a nook in."""
        cost, (a, b), side, first, last = piece
        pieces: list[Piece] = []
        done = 0.0  # The run is cut at each foot in turn, so that no two of its parts overlap.
        start = a
        for share, cape in sorted([(nearest_share(c, a, b), c) for c in self._index.capes(a, b)]):
            foot = rounded(between(a, b, share))
            if foot not in (start, b) and distance(foot, cape) < _TOUCHING * self._index.cell:
                for stub in self._stub(foot, cape):
                    pieces += [stub, (cost * (share - done), (start, foot), side, first, foot)]
                    done, start, first = share, foot, foot
        return pieces + [(cost * (1 - done), (start, b), side, first, last)] if pieces else []

    def _stub(self, start: Point, towards: Spot) -> list[Piece]:
        """From within the rim to its wall, if that lies no farther than a point."""
        across, down = direction(start, towards)
        crossings = self._index.crossings(start, (towards[0] + 2 * across, towards[1] + 2 * down))
        if not crossings or not crossings[0][3] or self._is_cut(*crossings[0][1:3]):
            return []
        end = self._index.spot(*crossings[0][1:3])
        cost = _SLANTING * distance(start, end)
        return [(cost, (start, end), -1, start, self._stretch_at(crossings[0]))]

    def _inner_pieces(self, a: Point, b: Point, cost: float, side: int) -> list[Piece]:
        """Of a line that meets the rim. Any other is whole, and outside the rim links no wall."""
        crossings = self._index.crossings(a, b)
        points = [a] + [self._index.spot(one[1], one[2]) for one in crossings] + [b]
        ends: list[Point | int] = [a]
        ends += [self._stretch_at(one) for one in crossings] + [b]
        pieces: list[Piece] = []
        for at in range(1 if crossings and not crossings[0][3] else 0, len(points) - 1, 2):
            line = (points[at], points[at + 1])
            pieces.append((cost * distance(*line), line, side, ends[at], ends[at + 1]))
        return pieces
