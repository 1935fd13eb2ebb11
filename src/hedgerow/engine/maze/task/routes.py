"""Counts the routes from the start to the end that never cross themselves."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...algorithms.network import Network

_PATIENCE = 60  # Steps from fork to fork, in a search that may have to rule out every route.


class Routes:
    """It sees only the forks and the two ends. A corridor is known by its lowest cell.

    corridors  the cells of each one along the network's own route, in order
    """

    def __init__(self, network: Network) -> None:
        ways, route = network.ways, network.route
        self._start, self._end = route[0], route[-1]
        self._links: dict[int, list[tuple[int, int]]] = {}
        found: dict[int, list[int]] = {}
        stops = [self._end]
        for stop in stops:
            self._links[stop] = []
            for way in ways[stop]:
                cells = [stop, way]
                while len(ways[cells[-1]]) == 2 and cells[-1] != self._end:
                    cells.append(sum(ways[cells[-1]]) - cells[-2])
                name = min(cells[1:-1] or [-1])
                found[name] = cells[1:-1]
                self._links[stop].append((name, cells[-1]))
                stops += [] if cells[-1] in stops else [cells[-1]]
        self.corridors = [found[cell] for cell in route if cell in found]

    def count(self, most: int, through: set[int]) -> tuple[int, bool]:
        """How many take all these corridors, up to ``most``, and whether those are surely all."""
        count, waiting = 0, [([self._start], set(through))]
        for _ in range(_PATIENCE if through else most * len(self._links)):
            if not waiting or count == most:
                break
            stops, missing = waiting.pop()
            if stops[-1] == self._end:
                count += 0 if missing else 1
                continue
            links = self._links[stops[-1]]
            needed = [link for link in links if link[0] in missing]  # There is no coming back.
            ahead = self._ahead(stops, missing) if len(needed) < 2 else []
            for stop in ahead:
                for name, other in needed or links:
                    waiting += [(stops + [stop], missing - {name})] if other == stop else []
        return count, not waiting

    def _ahead(self, stops: list[int], missing: set[int]) -> list[int]:
        """The forks next to the last of these that lead on to the end, the farthest first.

        There are none if a corridor that is still to be taken has been cut off.
        """
        reached, seen, names = [self._end], set(stops + [self._end]), set()
        for stop in reached:
            for name, other in self._links[stop]:
                names.add(name)
                if other not in seen:
                    seen.add(other)
                    reached.append(other)
        beside = [other for _, other in self._links[stops[-1]]]
        return [] if missing - names else [stop for stop in reversed(reached) if stop in beside]
