"""Lays a route that wanders through most of the maze, by way of a tour of its zones."""

from __future__ import annotations

from array import array

from ...core.arrays import zeros
from ...core.search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid

_TOURS = 10  # So many are tried, and the one that gets around most is taken.
_PARTS = 4  # It is judged by the parts that it visits, of so many each way.


def lay_route(grid: Grid, start: int, end: int, share: int, random: Random) -> list[int]:
    """The route's sides, in order. Its tour is to take about ``share`` hundredths of the zones."""
    if start == end:
        return []
    zones = _Zones(grid, start, end, random)
    wanted = len(zones.seeds) * share // 100
    tours = [zones.tour(wanted, random) for _ in range(_TOURS)]
    best = max([(zones.merit(tour, wanted), at) for at, tour in enumerate(tours)])[1]
    return _walk(grid, zones.of, tours[best], start, end, random)


class _Zones:
    """Each zone has the cells that are nearest to its seed. The start is 0, and the end is 1."""

    def __init__(self, grid: Grid, start: int, end: int, random: Random) -> None:
        self.seeds = [start, end] + [c for c in _seeds(grid, random) if c not in (start, end)]
        twin, shift = grid.twin, grid.shift
        self.of = zone_of = zeros(grid.cells)
        for zone, seed in enumerate(self.seeds):
            zone_of[seed] = zone
        Search(twin, shift, bytearray(b"\xff" * grid.cells), self.seeds, -1).hand_down(zone_of, 0)
        self.neighbours: list[list[int]] = [[] for _ in self.seeds]
        for side, other in enumerate(twin):
            if other > side and zone_of[side >> shift] != zone_of[other >> shift]:
                a, b = zone_of[side >> shift], zone_of[other >> shift]
                if b not in self.neighbours[a]:
                    self.neighbours[a].append(b)
                    self.neighbours[b].append(a)
        self._spots = [grid.tiling.on_paper(grid.places[seed]) for seed in self.seeds]
        wide, high = grid.tiling.extent
        self._parts = [x * _PARTS // wide + y * _PARTS // high * _PARTS for x, y in self._spots]

    def tour(self, wanted: int, random: Random) -> list[int]:
        """A random walk that backs up at dead ends. It shuns the end until it is long enough."""
        seen = bytearray(len(self.seeds))
        seen[0] = 1
        tour = [0]
        end_x, end_y = self._spots[1]
        while tour[-1] != 1:
            ways = [zone for zone in self.neighbours[tour[-1]] if not seen[zone]]
            if not ways:
                tour.pop()
                continue
            pair = [ways[random.below(len(ways))], ways[random.below(len(ways))]]
            far = [abs(self._spots[z][0] - end_x) + abs(self._spots[z][1] - end_y) for z in pair]
            is_early = len(tour) < wanted
            zone = pair[0 if (far[0] > far[1]) == is_early else 1]
            seen[zone] = 1
            tour.append(zone)
        return tour

    def merit(self, tour: list[int], wanted: int) -> int:
        parts = len({self._parts[zone] for zone in tour})
        return min(parts, 14) * wanted - 14 * abs(len(tour) - wanted)


def _seeds(grid: Grid, random: Random) -> list[int]:
    """A cell from each block of columns and rows. A small maze has smaller blocks."""
    tiling = grid.tiling
    block = 4 if grid.cells > 600 else 3 if grid.cells > 60 else 2
    wide, high = tiling.size_like(block, block) if tiling.stride > 1 else (block, block)
    widest = tiling.position(tiling.places - 1)[0] + 1  # On a polar grid, the last ring's cells.
    places = [
        tiling.place_at(x + random.below(wide), y + random.below(high))
        for y in range(0, tiling.height, high)
        for x in range(0, widest, wide)
    ]
    if grid.cells == tiling.places:
        return [place for place in places if place >= 0]
    cells = {place: cell for cell, place in enumerate(grid.places)}
    return [cells[place] for place in places if place in cells]


def _walk(
    grid: Grid, zone_of: array[int], tour: list[int], start: int, end: int, random: Random
) -> list[int]:
    """The backtracker's walk, kept to one zone of the tour until it finds a way into the next."""
    twin, shift = grid.twin, grid.shift
    seen = bytearray(grid.cells)
    seen[start] = 1
    route: list[int] = []
    cell = start
    for zone, following in zip(tour, tour[1:] + [-1]):
        while cell != end and zone_of[cell] == zone:
            ways, inner, onward = [], [], []
            for side in range(cell << shift, (cell + 1) << shift):
                other = twin[side] >> shift
                if other >= 0 and not seen[other]:
                    if zone_of[other] == following or (other == end and following < 0):
                        onward.append(side)
                    elif zone_of[other] == zone:
                        ways.append(side)
                        inner += [side] if _is_inner(grid, other) else []
            best = [side for side in onward if _is_inner(grid, twin[side] >> shift)]
            ways = best or inner or onward or ways
            if ways:
                route.append(ways[random.below(len(ways))])
                cell = twin[route[-1]] >> shift
                seen[cell] = 1
            else:
                cell = route.pop() >> shift
    return route


def _is_inner(grid: Grid, cell: int) -> bool:
    """Whether a cell is clear of the outer wall, along which a route would be easy to follow."""
    first = cell << grid.shift
    return min(grid.twin[first : first + len(grid.tiling.numbers(grid.places[cell]))]) >= 0
