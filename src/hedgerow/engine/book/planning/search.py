"""Carves mazes on one sheet number after another, until one suits its slot."""

from __future__ import annotations

from ...core.errors import clash
from ...maze.making import build
from ...maze.options import SHEET
from ...maze.recipe import Recipe
from ..candidates import Candidate
from .growth import PER_CELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...maze.model import Maze
    from ..candidates import Taken
    from .kinds import Kind
    from .room import Room

_NEAR = 1.2  # A maze is taken at once if its hardness is within this factor of its slot's.
_TRIES = 4  # To come so near.
_PATIENCE = 24  # To have a route of its own.
_MOST_TRIES = 60  # To have walls of its own.


class Slot:
    """A place for a maze ``like`` a recipe. ``sheets`` has its first number, and their step.

    The step is the count of places, so each has numbers of its own. A ``hardness`` of 0 is any.
    """

    def __init__(self, like: Recipe, sheets: tuple[int, int], hardness: float = 0) -> None:
        self.like, self._sheets, self.hardness = like, sheets, hardness

    def recipe(self, attempt: int, cells: float) -> Recipe:
        first, step = self._sheets
        like, sheet = self._with(cells), 1 + (first - 1 + attempt * step) % SHEET.high
        return Recipe(like.width, like.height, sheet, like.options)

    def miss(self, one: Candidate) -> float:
        """The factor by which a maze is too hard or too easy."""
        return (
            max(one.hardness / self.hardness, self.hardness / one.hardness) if self.hardness else 1
        )

    def _with(self, cells: float) -> Recipe:
        return self.like


class SizedSlot(Slot):
    """Its size follows from its hardness, as far as its room allows.

    A kind that does not fit is refused at once, unless a ``spare`` one can stand in. Then it is
    sized only when it is searched for, which is work that a host can share out.
    """

    def __init__(
        self,
        kind: Kind,
        room: Room,
        hardness: float,
        sheets: tuple[int, int],
        spare: Kind | None = None,
    ) -> None:
        self._kind, self._spare, self._room = kind, spare, room
        self._sheets, self.hardness = sheets, hardness
        self._likes: dict[tuple[int, int], Recipe] = {}
        if not spare:
            self._with(hardness / PER_CELL)

    def _with(self, cells: float) -> Recipe:
        size = self._room.size(self._kind, cells)
        if not (size or self._likes):
            if not self._spare:
                raise self._room.refusal(self._kind)
            self._kind, self._spare = self._spare, None
            return self._with(cells)
        if size:
            if size not in self._likes:
                self._likes[size] = self._room.recipe(self._kind, size)
            self.like = self._likes[size]
        return self.like


def search(
    slot: Slot,
    taken: Taken | None = None,
    found: Candidate | None = None,
    again: int = 0,
    make: Callable[[Recipe], Maze] = build,
) -> Candidate:
    """A maze for a slot that is unlike those ``taken``, and is then among them.

    One that was ``found`` earlier is kept if it will do. A search that is made ``again`` tries
    other sheet numbers, and takes all its tries to come near.
    """

    def faults(one: Candidate) -> tuple[int, float]:
        return taken.likeness(one) if taken else 0, slot.miss(one)

    best = (faults(found), found) if found else None
    cells = slot.hardness / PER_CELL
    for attempt in range(_TRIES if found else 0, _MOST_TRIES):
        likeness, miss = best[0] if best else (2, 0)
        is_near = attempt >= _TRIES or (miss <= _NEAR and not again)
        if is_near and likeness < (2 if attempt >= _PATIENCE else 1):
            break
        one = Candidate(make(slot.recipe(again * _MOST_TRIES + attempt, cells)))
        own = faults(one)
        best = (own, one) if not best or own < best[0] else best
        # Some of a miss is chance, so the cells make up only part of it.
        cells *= 0.3 + 0.7 * min(slot.hardness / one.hardness, 2)
        cells = min(max(cells, slot.hardness / 6), 2 * slot.hardness)
    assert best
    if best[0][0] > 1:
        problem = f"size {slot.like.size} has too few different mazes"
        raise clash("few", f"{problem}: choose a larger size or a lower count")
    if taken:
        taken.add(best[1])
    return best[1]
