# cython: wraparound=True
"""Digs a route and then detours, so that many ways lead to the end and none stops short.

A detour is a corridor through free cells, from the network back to the network. No two neighbours
of a cell may touch. So it is on squares, and on hexagons of which every third is a hole, where that
keeps the rule of `roads`. All of this is frozen.
"""

from __future__ import annotations

from ..core.search import distances

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random
    from ..grids.grid import Grid

_WALKS = 8  # At the most, to find a route of the wanted length.


class Site:
    """What all the networks between two cells of a grid share.

    around  for each cell, those that touch it, but for the ``holes``, which stay empty
    away    for each cell, the fewest steps to the end
    """

    def __init__(self, grid: Grid, start: int, end: int, holes: set[int]) -> None:
        self.grid, self.start, sides = grid, start, (1 << grid.tiling.sides) - 1
        touching = [grid.across(cell, sides) for cell in range(grid.cells)]
        self.around = [[cell for cell in cells if cell not in holes] for cells in touching]
        self.is_inner = [len(cells) == grid.tiling.sides for cells in touching]
        leavable = bytearray([0 if cell in holes else sides for cell in range(grid.cells)])
        self.away = list(distances(grid.twin, grid.shift, leavable, [end]))


class Network:
    """It has only its route until `add_detours`. ``lengths`` are the least and the most cells.

    route  the cells from the start to the end, or none if no walk had one of the ``lengths``
    ways   for each cell, those that its passages lead to
    """

    def __init__(self, site: Site, lengths: tuple[int, int], random: Random) -> None:
        self._grid, self.around, self._random = site.grid, site.around, random
        self.ways: list[list[int]] = [[] for _ in self.around]
        self.route: list[int] = []
        for _ in range(_WALKS):
            self.route = self.route or self._walk(site, lengths[0], lengths[1])
        self._join(self.route)
        self._on_route = set(self.route)
        self._crowded: set[int] = set()  # The cells that are too near to a fork to become one.

    def forks(self) -> list[int]:
        """Those of the route, in order."""
        return [cell for cell in self.route if len(self.ways[cell]) > 2]

    def has_short_cut(self, at: int = 0) -> bool:
        """Whether one who has followed the route for ``at`` steps has a shorter way to the end."""
        route = self.route
        return route[-1] in self._near(route[at], len(route) - at - 2, tuple(route[:at]))

    def sides(self) -> list[int]:
        """One for each passage, the route's first."""
        twin, shift, done = self._grid.twin, self._grid.shift, set()
        sides, cells = [], list(self.route)
        listed = set(cells)
        for cell in cells:
            done.add(cell)
            for side in range(cell << shift, (cell + 1) << shift):
                other = twin[side] >> shift
                if other not in done and other in self.ways[cell]:
                    sides.append(side)
                    cells += [] if other in listed else [other]
                    listed.add(other)
        return sides

    def add_detours(self, spacing: int, most_forks: int, reach: int) -> None:
        """Forks lie ``spacing`` steps apart or more, and the route gets ``most_forks`` at most.

        A detour has two cells or more, and is to have up to ``reach`` more than the spacing.
        """
        self._spacing, self._spare_forks = spacing, most_forks
        self._crowded.update(self._near(self.route[0], spacing - 2) | self._near(self.route[-1], 1))
        later = self.route[4:]
        self._random.shuffle(later)
        origins = self.route[:4] + later  # So the first choice comes early.
        for origin in origins:
            for first in self.around[origin]:
                if not self.ways[first] and self._may_fork(origin, self._spare_forks):
                    cells = self._detour(origin, first, reach)
                    if cells:
                        self._add(cells)
                        cells = cells[1:-1]
                        self._random.shuffle(cells)
                        origins += cells

    def take_in_spare_cells(self, longest_route: int) -> None:
        """Lead passages of squares through each pair of free cells that lies beside one."""
        ways, around, route = self.ways, self.around, self.route
        cells = [cell for cell in range(len(ways)) if not ways[cell]]
        for a in cells:
            for b, c, d in [] if ways[a] else self._beside(a):
                is_route = c in self._on_route and d in self._on_route
                if is_route and len(route) + 2 > longest_route:
                    continue
                if is_route:
                    at = max(route.index(c), route.index(d))
                    route[at:at] = [a, b] if route[at] == d else [b, a]
                    self._on_route.update([a, b])
                ways[c].remove(d)
                ways[d].remove(c)
                self._join([c, a, b, d])
                cells += [cell for cell in around[a] + around[b] if not ways[cell]]
                break

    def _beside(self, cell: int) -> list[tuple[int, int, int]]:
        """Each free neighbour of a cell, with each passage that runs beside the two."""
        around, ways = self.around, self.ways
        free = [b for b in around[cell] if not ways[b]]
        return [(b, c, d) for b in free for c in around[cell] for d in ways[c] if d in around[b]]

    def _walk(self, site: Site, least: int, most: int) -> list[int]:
        """A random walk, which leans towards the end as much as its remaining steps require.

        It shuns the rim, so that there is room for detours on both its sides.
        """
        around, away, is_inner, random = self.around, site.away, site.is_inner, self._random
        walk, seen, length = [site.start], bytearray(len(around)), 1
        while length:
            last = walk[-1]
            seen[last], here = 1, away[last]
            if not here:
                break
            left = least - length if least - length > here else here + 1
            chosen, total = -1, 0
            for cell in around[last]:
                if seen[cell]:
                    continue
                there = away[cell]
                if length + 1 + there <= most and (there or length + 1 >= least):
                    weight = (left + (here - there) * here) * (3 if is_inner[cell] else 1)
                    total += weight
                    chosen = cell if random.below(total) < weight else chosen
            if total:
                walk.append(chosen)
                length += 1
            else:
                walk.pop()
                length -= 1
        return walk

    def _detour(self, origin: int, first: int, reach: int) -> list[int]:
        """The first that is long enough, or else the longest, with both its ends.

        The search goes deep, for winding ones. With no reach it goes wide, for the shortest.
        """
        length = self._spacing + 1 + reach // 2 + self._random.below(reach + 1)
        waiting, seen = [[origin, first]], bytearray(len(self.ways))
        seen[first], shortest = 1, max(self._spacing, 3)
        best: list[int] = []
        near = self._near(origin, self._spacing - (0 if reach else 1))
        spare = self._spare_forks - self._is_new_fork(origin)
        while waiting and len(best) < length:
            walk = waiting.pop(-1 if reach else 0)
            last, cells = walk[-1], []
            may_end = len(walk) >= len(best) and len(walk) >= shortest
            for cell in self.around[last]:
                if seen[cell]:
                    continue
                if not self.ways[cell]:
                    cells.append(cell)
                    seen[cell] = 1
                elif may_end and cell not in near and self._may_fork(cell, spare):
                    best = walk + [cell]
            if len(cells) > 1:
                self._random.shuffle(cells)
            for cell in cells:
                waiting.append(walk + [cell])
        return best

    def _may_fork(self, cell: int, spare_forks: int) -> bool:
        """Squares may also have two ways into the end, and crossroads where forks lie close."""
        ways = self.ways[cell]
        if cell == self.route[-1]:
            return len(ways) == 1 and self._grid.tiling.sides == 4
        if len(ways) > 2:
            return self._spacing == 2
        return cell not in self._crowded and spare_forks >= self._is_new_fork(cell)

    def _is_new_fork(self, cell: int) -> int:
        """1 if a detour would make it a further fork of the route."""
        return 1 if cell in self._on_route and len(self.ways[cell]) == 2 else 0

    def _add(self, detour: list[int]) -> None:
        ends = detour[:1] + detour[-1:]
        self._spare_forks -= sum([self._is_new_fork(cell) for cell in ends])
        self._join(detour)
        for cell in ends:
            self._crowded.update(
                self._near(cell, 1 if cell == self.route[-1] else self._spacing - 1)
            )

    def _near(self, cell: int, steps: int, behind: tuple[int, ...] = ()) -> set[int]:
        """The cells within so many steps along passages, with those ``behind``, which none pass."""
        cells, last = set(behind + (cell,)), [cell]
        for _ in range(steps):
            before, last = last, []
            for one in before:
                for way in self.ways[one]:
                    if way not in cells:
                        cells.add(way)
                        last.append(way)
        return cells

    def _join(self, cells: list[int]) -> None:
        for cell, following in zip(cells, cells[1:]):
            self.ways[cell].append(following)
            self.ways[following].append(cell)
