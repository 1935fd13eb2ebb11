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


class Survey:
    """What all the routes through one level share.

    xs, ys    where each cell lies on paper
    is_inner  whether it is clear of the outer wall, along which a route would be easy to follow
    cell_at   for each place, 1 + its cell, or 0 if it has none
    pairs     how many pairs of cells touch. ``lows`` and ``highs`` have the two cells of each
    """

    def __init__(self, grid: Grid) -> None:
        self.grid, self.twin, self.shift = grid, grid.twin, grid.shift
        self.degree = grid.tiling.sides
        self.xs, self.ys, self.is_inner = (
            zeros(grid.cells),
            zeros(grid.cells),
            bytearray(grid.cells),
        )
        self.cell_at = zeros(grid.tiling.places)
        most = grid.cells * self.degree // 2
        self.lows, self.highs = zeros(most), zeros(most)
        self._look_at_cells()

    def _look_at_cells(self) -> None:
        tiling, twin, shift, pairs = self.grid.tiling, self.twin, self.shift, 0
        # Rows of flat cells repeat in pairs, each pair so much lower than the last.
        is_flat, drop = tiling.is_flat, 2 * tiling.step[1]
        repeat = 2 * tiling.width if is_flat else tiling.places
        spots = [tiling.on_paper(place) for place in range(repeat)]
        for cell, place in enumerate(self.grid.places):
            x, y = spots[place % repeat]
            self.xs[cell], self.ys[cell] = x, y + place // repeat * drop
            self.cell_at[place] = 1 + cell
            degree, is_inner = self.degree if is_flat else len(tiling.numbers(place)), 1
            for side in range(cell << shift, (cell << shift) + degree):
                other = twin[side] >> shift
                if other > cell:
                    self.lows[pairs], self.highs[pairs] = cell, other
                    pairs += 1
                elif other < 0:
                    is_inner = 0
            self.is_inner[cell] = is_inner
        self.pairs = pairs


def lay_route(survey: Survey, start: int, end: int, share: int, random: Random) -> list[int]:
    """The route's sides, in order. Its tour is to take about ``share`` hundredths of the zones."""
    if start == end:
        return []
    seeds = [start, end] + [
        cell for cell in _seeds(survey, random) if cell != start and cell != end
    ]
    zones = _Zones(survey, seeds)
    wanted = len(seeds) * share // 100
    tour: list[int] = []
    best = 0
    for _ in range(_TOURS):
        length = zones.wander(wanted, random)
        merit = min(zones.count_parts(length), 14) * wanted - 14 * abs(length - wanted)
        if merit >= best or not tour:
            best, tour = merit, [zones.tour[at] for at in range(length)]
    return _walk(survey, zones, tour, start, end, random)


class _Zones:
    """Each zone has the cells that are nearest to its seed. The start is 0, and the end is 1.

    A zone's neighbours lie in ``_neighbours``, from its ``_first`` to that of the next zone.
    """

    def __init__(self, survey: Survey, seeds: list[int]) -> None:
        grid, count = survey.grid, len(seeds)
        self.of, self.tour, self._ways = zeros(grid.cells), zeros(count), zeros(count)
        self._far = zeros(count)  # From the end.
        self._part_of = zeros(count)
        self._sow(survey, seeds)
        every_side = bytearray(b"\x3f" * grid.cells)
        Search(grid.twin, grid.shift, every_side, seeds, -1).hand_down(self.of, 0)
        self._find_neighbours(survey)

    def _sow(self, survey: Survey, seeds: list[int]) -> None:
        wide, high = survey.grid.tiling.extent
        end = seeds[1]
        for zone, seed in enumerate(seeds):
            x, y = survey.xs[seed], survey.ys[seed]
            self.of[seed] = zone
            self._far[zone] = abs(x - survey.xs[end]) + abs(y - survey.ys[end])
            self._part_of[zone] = x * _PARTS // wide + y * _PARTS // high * _PARTS

    def _find_neighbours(self, survey: Survey) -> None:
        lows, highs, zone_of = survey.lows, survey.highs, self.of
        around: list[list[int]] = [[] for _ in range(len(self._far))]
        for pair in range(survey.pairs):
            a, b = zone_of[lows[pair]], zone_of[highs[pair]]
            if a != b and b not in around[a]:
                around[a].append(b)
                around[b].append(a)
        neighbours, first = [], [0]
        for zones in around:
            neighbours += zones
            first.append(len(neighbours))
        self._neighbours, self._first = array("i", neighbours), array("i", first)

    def wander(self, wanted: int, random: Random) -> int:
        """Fill ``tour`` with a random walk that backs up at dead ends, and return its length.

        It shuns the end until it is long enough.
        """
        neighbours, first, far = self._neighbours, self._first, self._far
        tour, ways = self.tour, self._ways
        is_new, had_choice = bytearray(b"\x01" * len(far)), bytearray(len(far))
        zone = length = 0
        while zone != 1:
            is_new[zone] = count = 0
            for at in range(first[zone], first[zone + 1]):
                ways[count] = other = neighbours[at]
                count += is_new[other]
            if not count:
                length -= 1
                while not had_choice[length]:
                    length -= 1
                zone = tour[length]
                continue
            tour[length], had_choice[length] = zone, 1 if count > 1 else 0
            length += 1
            zone = ways[0]
            if count > 1:
                zone = ways[random.below(count)]
                other = ways[random.below(count)]
                if (far[zone] > far[other]) != (length < wanted):
                    zone = other
        tour[length] = 1
        return length + 1

    def count_parts(self, length: int) -> int:
        """Those that the tour visits."""
        return len({self._part_of[self.tour[at]] for at in range(length)})


def _seeds(survey: Survey, random: Random) -> list[int]:
    """A cell from each block of columns and rows. A small maze has smaller blocks."""
    tiling, cells = survey.grid.tiling, survey.grid.cells
    block = 4 if cells > 600 else 3 if cells > 60 else 2
    wide, high = tiling.size_like(block, block) if tiling.stride > 1 else (block, block)
    widest = tiling.position(tiling.places - 1)[0] + 1  # On a polar grid, the last ring's cells.
    seeds = []
    for y in range(0, tiling.height, high):
        for x in range(0, widest, wide):
            column = x + random.below(wide)
            place = tiling.place_at(column, y + random.below(high))
            if place >= 0 and survey.cell_at[place]:
                seeds.append(survey.cell_at[place] - 1)
    return seeds


def _walk(
    survey: Survey, zones: _Zones, tour: list[int], start: int, end: int, random: Random
) -> list[int]:
    """The backtracker's walk, kept to one zone of the tour until it finds a way into the next.

    It takes one of the ways that rank highest: an inner cell counts 2, and the next zone 1.
    """
    twin, shift, is_inner, zone_of = survey.twin, survey.shift, survey.is_inner, zones.of
    seen, ways = bytearray(len(zone_of)), zeros(survey.degree)
    route: list[int] = []
    cell = start
    for zone, following in zip(tour, tour[1:] + [-1]):
        while cell != end and zone_of[cell] == zone:
            seen[cell] = 1
            best = count = 0
            for side in range(cell << shift, (cell << shift) + survey.degree):
                other = twin[side] >> shift
                if other < 0 or seen[other]:
                    continue
                if zone_of[other] == following or (other == end and following < 0):
                    rank = 2 * is_inner[other] + 1
                elif zone_of[other] == zone:
                    rank = 2 * is_inner[other]
                else:
                    continue
                if rank > best:
                    best, count = rank, 0
                if rank == best:
                    ways[count] = side
                    count += 1
            if count:
                side = ways[random.below(count) if count > 1 else 0]
                route.append(side)
                cell = twin[side] >> shift
            else:
                side = route.pop()
                cell = side >> shift
    return route
