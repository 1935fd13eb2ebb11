"""What all tasks have in common."""

from __future__ import annotations

from ...core.errors import clash
from ..spots import FARTHEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ...algorithms.network import Network
    from ...core.rng import Random

    # The texts by cell, and for each cell with a question the one beside it that has the answer.
    Labels = tuple[dict[int, str], dict[int, int]]

_SUITED = ("task", "questions", "scene", "start", "end", "challenge")
_MOST_SIDE = 40


class Task:
    """The rest of the engine asks for these traits.

    kind         count, alphabet, spell, add, subtract, times, questions, collect or avoid
    text         what stands for it in a recipe
    is_sequence  whether the route's labels follow each other, as numbers or letters do
    asks         whether each fork has a question, and each cell beside it an answer
    things       its labels, if they name things to draw
    longest      about the longest label that it can have
    steps        how many labels the route is to hold, or 0 if any number will do
    may_stop     whether a small maze may hold only the first of those
    most_forks   how many the route may have
    language     the tag of the language whose letters it has, if it has any
    """

    kind = text = longest = language = ""
    is_sequence = asks = may_stop = False
    things: tuple[str, ...] = ()
    steps = 0
    most_forks = 1000

    def least_places(self, has_roads: bool, is_tight: bool = False) -> int:
        """The width times the height that is enough for it, or if ``is_tight`` just enough."""
        steps = 0 if self.may_stop else self.steps
        if is_tight and self.asks and self.most_forks >= 6:
            return 8 * 12 if has_roads else 5 * 8
        if has_roads:
            return max(9 * 13 if self.asks or self.most_forks < 6 else 8 * 11, 4 * steps + 30)
        return max(6 * 7 if self.asks else 5 * 6, 2 * steps + 10)

    def may_be_listed(self, has_roads: bool) -> bool:
        """Whether its questions may stand under the maze. Between walls, a sum never needs to."""
        return self.asks and has_roads

    def label(self, network: Network, level: int, random: Random) -> Labels:
        """Label the cells so that only the network's route does the task. Levels are 1 to 5."""
        raise NotImplementedError

    def check(self, options: Mapping[str, str], width: int, height: int) -> None:
        """Refuse what does not go with it, of the options that are not at their defaults."""
        for key in sorted([key for key in options if key not in _SUITED]):
            problem = (
                f"{key} does not go with a task, which lays out a plain maze or a scene itself"
            )
            raise clash("task", f"{problem}: leave it out", **{key: ""})
        if FARTHEST in (options.get("start"), options.get("end")) or "+" in options.get("end", ""):
            problem = "a task needs one start and one end that are known beforehand"
            raise clash("task", f"{problem}: name them, or leave them out", start="", end="")
        if max(width, height) > _MOST_SIDE:
            problem = f"size {width}x{height} leaves no room to read a task's labels"
            raise clash("heavy", f"{problem}: keep to {_MOST_SIDE} a side", size="easy")


def wrong_ways(network: Network) -> list[tuple[int, int]]:
    """Each cell off the route, after the one from which it is reached, the nearest first."""
    seen, steps = set(network.route), []
    cells = network.forks()
    for cell in cells:
        for way in network.ways[cell]:
            if way not in seen:
                seen.add(way)
                cells.append(way)
                steps.append((cell, way))
    return steps
