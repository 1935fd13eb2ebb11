"""Shares the search for a book's new mazes among the page's engines."""

from __future__ import annotations

from ..book.candidates import Candidate
from ..book.planning.planner import MOST_KEPT
from ..book.planning.search import search
from ..maze.making import build

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from ..book.planning.planner import Known
    from ..book.planning.search import Slot
    from ..maze.model import Maze
    from ..maze.recipe import Recipe


class Choosing:
    """It keeps what it carved for the book before, since another theme has most of the same mazes.

    ``chosen`` has the facts of a maze for each slot, if other engines have searched for those.
    """

    def __init__(self, known: Known) -> None:
        self._known = known
        self._slots: list[Slot] = []
        self._mazes: dict[str, Maze] = {}
        self._earlier: dict[str, Maze] = {}
        self.chosen: list[list[Any]] = []

    def start(self, slots: list[Slot]) -> int:
        self._slots = slots
        if slots:
            self._known.carved.clear()
            self._earlier, self._mazes = self._mazes or self._earlier, {}
        return len(slots)

    def choose(self, at: int) -> dict[str, object]:
        one = self._search(self._slots[at])
        self._known.add(one)
        return {"recipe": one.text, "facts": one.facts()}

    def mapper(self, stage: str, work: Callable[[Any], Any], jobs: Sequence[Any]) -> Iterator[Any]:
        if work is not search:
            return map(work, jobs)
        return map(Candidate.of, self.chosen) if self.chosen else map(self._search, jobs)

    def _search(self, slot: Slot) -> Candidate:
        return search(slot, make=self._make)

    def _make(self, recipe: Recipe) -> Maze:
        maze = self._earlier.get(recipe.text) or build(recipe)
        if len(self._mazes) < MOST_KEPT:
            self._mazes[recipe.text] = maze
        return maze
