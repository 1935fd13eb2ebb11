"""Counts the routes from the start to the end that never cross themselves."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...algorithms.network import Network

_PATIENCE = 500  # Steps from fork to fork. All the routes of a large maze would take for ever.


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
        self._rank = {stop: at for at, stop in enumerate(stops)}
        for links in self._links.values():  # The search takes the last first: nearest to the end.
            links.sort(key=lambda link: (-self._rank[link[1]], link[0]))
        self.corridors = [found[cell] for cell in route if cell in found]

    def count(self, most: int, through: set[int]) -> tuple[int, bool]:
        """How many take all these corridors, up to ``most``, and whether those are surely all."""
        count = 0
        waiting: list[tuple[list[int], int, int]] = [([self._start], -1, len(through))]
        for _ in range(_PATIENCE):
            if not waiting or count == most:
                break
            stops, last, missing = waiting.pop()
            if stops[-1] == self._end:
                count += 0 if missing else 1
                continue
            links = [link for link in self._links[stops[-1]] if link[0] != last]
            needed = [link for link in links if link[0] in through]  # There is no coming back.
            for name, stop in needed or links:
                if stop not in stops and len(needed) < 2:
                    waiting.append((stops + [stop], name, missing - len(needed)))
        return count, not waiting
