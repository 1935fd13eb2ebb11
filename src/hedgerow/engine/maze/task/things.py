"""Tasks with things on the way: apples to collect, and foxes to avoid."""

from __future__ import annotations

from ...core.picking import any_of, shuffled
from .base import Task, wrong_ways
from .routes import Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...algorithms.network import Network
    from ...core.rng import Random
    from .base import Labels

APPLE, MUSHROOM, FOX = "apple", "mushroom", "fox"


class Collect(Task):
    kind = text = "collect"
    things = (APPLE, MUSHROOM)

    def label(self, network: Network, level: int, random: Random) -> Labels:
        """With an apple in each of its corridors, the route is the only one that has them all.

        Each apple is then taken away if a search proves that this stays so.
        """
        routes, labels = Routes(network), {}
        apples = {min(cells) for cells in routes.corridors}
        for cells in shuffled(routes.corridors, random):
            fewer = apples - {min(cells)}
            if routes.count(2, fewer) == (1, True):
                apples = fewer
            else:
                labels[cells[len(cells) // 2]] = APPLE
        others = [cell for _, cell in wrong_ways(network) if len(network.ways[cell]) == 2]
        for cell in shuffled(others, random)[: len(apples) * len(others) // len(network.route) + 1]:
            if not any(way in labels for way in network.ways[cell]):
                labels[cell] = MUSHROOM
        return labels, {}


class Avoid(Task):
    kind = text = "avoid"
    things = (FOX,)

    def label(self, network: Network, level: int, random: Random) -> Labels:
        """Each cell off the route belongs to its nearest fork, and a fox guards every border.

        So a wrong way meets a fox as late as can be, but always before it finds the route again.
        """
        owner, labels = {cell: cell for cell in network.route}, {}
        steps = wrong_ways(network)
        for before, cell in steps:
            owner[cell] = owner[before]
        for _, cell in steps:
            for way in network.ways[cell]:
                if owner[way] != owner[cell] and cell not in labels and way not in labels:
                    spots = [one for one in (cell, way) if owner[one] != one]
                    spots = [one for one in spots if len(network.ways[one]) == 2] or spots
                    labels[any_of(spots, random)] = FOX
        return labels, {}
