"""Fills the holes in each chapter's list of mazes.

A new book is all holes. A swap makes one, and so does a listed maze that no longer fits its page.
A count that differs from the list adds holes, or thins the list, evenly.
"""

from __future__ import annotations

from ...core.rng import Random
from ...draw.themes.table import pair_named
from ...maze.making import build
from ..candidates import Candidate, Taken
from ..recipes import recipe_in
from ..series import check_groups, level_of
from .casting import Casting
from .growth import PER_CELL
from .ordering import Place, in_order
from .search import search
from .slots import Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..frames import Frames
    from ..sharing import Mapper
    from ..spec import Book
    from ..values import Listed
    from .search import Slot

_APART = 4  # So many pages lie between two with one hero, where the theme has enough.
_NEIGHBOURS = 6  # A new maze is compared with so many listed ones on each side, and all tiny ones.
_TINY = 80  # A hardness.
MOST_KEPT = 200  # A longer book carves its later mazes again to paint them, to keep memory low.


class Known:
    """What has been found out about recipes, by their text. It may serve one book after another."""

    def __init__(self) -> None:
        self.hardness: dict[str, int] = {}
        self.carved: dict[str, Candidate] = {}

    def add(self, one: Candidate) -> None:
        if one.text not in self.carved and len(self.carved) >= MOST_KEPT:
            one.maze = one.body = None
        self.hardness[one.text], self.carved[one.text] = one.hardness, one


class Planner:
    """Once all its `steps` are taken, ``mazes`` has the book's, as a spec lists them.

    ``known`` gains the book's recipes, and spares the carving of those that it has.
    ``replaced`` has the numbers of the listed mazes that did not fit.
    ``left_out`` has the numbers, in the lists, of those that a lower count had no place for.
    """

    def __init__(
        self, book: Book, counts: list[int], frames: Frames, mapper: Mapper, known: Known
    ) -> None:
        self._book, self._mapper, self._known = book, mapper, known
        self._hardness = known.hardness
        self._casting = Casting(Random(f"cast/{book.sheet}"))
        self._slots = [Slots(book, counts, at, frames, self._casting) for at in range(len(counts))]
        self.mazes = [
            one for slots in self._slots for one in _spread(slots.chapter.mazes, slots.count)
        ]
        kept = {id(one) for one in self.mazes}
        listed = [one for chapter in book.chapters for one in chapter.mazes]
        self.left_out = [number for number, one in enumerate(listed, 1) if id(one) not in kept]
        self._wanted: list[tuple[Slots, int, Slot]] = []
        self.replaced: list[int] = []
        for one in self.mazes:
            self._casting.note(one.get("pair", ""))

    def steps(self) -> Iterator[None]:
        """Each takes about one maze."""
        yield from self._fill()
        for slots in self._slots:
            with slots:
                if slots.chapter.mazes:
                    yield from self._mend(slots)
                for number in self._book.swaps:
                    if slots.first < number <= slots.first + slots.count:
                        self._replace(slots, number - 1, True)

    def new_slots(self) -> list[Slot]:
        """Those of the chapters that list no mazes. They are the jobs of the stage Choosing."""
        for slots in [] if self._wanted else self._slots:
            if not slots.chapter.mazes:
                with slots:
                    check_groups(slots.count, self._book.groups)
                    self._wanted += [(slots, at, slots.slot(at, at)) for at in range(slots.count)]
        return [slot for _, _, slot in self._wanted]

    def opening(self, count: int) -> list[Listed]:
        """What the first mazes of a new book are like, at once. It takes no `steps` after that."""
        slots = self._slots[0]
        for at in range(count):
            self._put(slots, at, search(slots.slot(at, at)), {})
        return self.mazes[:count]

    def _fill(self) -> Iterator[None]:
        places: list[Place] = []
        found, wanted = self._mapper("Choosing", search, self.new_slots()), self._wanted
        for at, maze in enumerate(found):
            self._known.add(maze)
            slots, index, slot = wanted[at]
            series, run = at, at
            if at and slots.follows(wanted[at - 1][0]):
                series = places[-1].series
                is_free = at > series + 1  # The first maze keeps its place.
                run = places[-1].run if is_free and slots.mixes_with(wanted[at - 1][0]) else at
            places.append(Place(slot, series, run, maze))
            yield
        for (slots, index, _), maze in zip(wanted, in_order(places, Taken())):
            self._put(slots, index, maze, {})

    def _mend(self, slots: Slots) -> Iterator[None]:
        places = range(slots.first, slots.first + slots.count)
        listed = [at for at in places if self.mazes[at]]
        unfit = [at for at in listed if not slots.fits(recipe_in(self.mazes[at]["recipe"]))]
        texts = [self.mazes[at]["recipe"] for at in listed if at not in unfit]
        for one in self._mapper(
            "Measuring", _measured, [text for text in texts if text not in self._hardness]
        ):
            self._known.add(one)
            yield
        for at in unfit:
            self._replace(slots, at, False)
            self.replaced.append(at + 1)
            yield
        for turn, at in enumerate([at for at in places if not self.mazes[at]]):
            slot = slots.slot(at - slots.first, turn, self._between(at, listed))
            self._put(slots, at - slots.first, search(slot, self._taken_near(at)), {})
            yield

    def _replace(self, slots: Slots, at: int, is_swap: bool) -> None:
        """The publisher's own line and picture stay, and so does all else unless it is a swap."""
        old, index = self.mazes[at], at - slots.first
        recipe = recipe_in(old["recipe"])
        hardness = self._hardness.get(recipe.text) or PER_CELL * recipe.width * recipe.height
        stencil = slots.chapter.stencils.get(old.get("picture", ""))
        chosen = search(slots.instead(index, recipe, hardness, stencil), self._taken_near(at))
        is_recast = (
            is_swap and slots.chapter.has_pairs and not (old.get("line") or slots.chapter.pairs)
        )
        kept = {key: old[key] for key in old if not (key == "pair" and is_recast)}
        self._put(slots, index, chosen, kept)

    def _put(self, slots: Slots, index: int, chosen: Candidate, kept: Listed) -> None:
        chapter, at = slots.chapter, slots.first + index
        text = chosen.text if kept else slots.with_table(chosen.text, index)
        self._known.add(chosen)
        self._hardness[text] = chosen.hardness
        own = {"line": chapter.line_at(index), "picture": chapter.picture_at(index)}
        if self._book.groups > 1:
            own["level"] = str(1 + level_of(index, slots.count, self._book.groups))
        one = dict(kept or own, recipe=text)
        if chapter.pairs and "pair" not in one:
            one["pair"] = chapter.pairs[index % len(chapter.pairs)]
        elif chapter.has_pairs and "pair" not in one and not (kept and kept.get("line")):
            near = self.mazes[max(at - _APART, 0) : at + _APART + 1]
            heroes = [pair_named(other["pair"]).start for other in near if "pair" in other]
            one["pair"] = self._casting.pair(chapter.theme, chosen.shape, heroes).name
        self.mazes[at] = {key: value for key, value in one.items() if value}

    def _between(self, at: int, listed: list[int]) -> float:
        """A hardness from the listed mazes on both sides of a place, if it has those."""
        before, after = [one for one in listed if one < at], [one for one in listed if one > at]
        if not (before and after):
            return 0
        low, high = [self._hardness[self.mazes[one]["recipe"]] for one in (before[-1], after[0])]
        return low + (high - low) * (at - before[-1]) / (after[0] - before[-1])

    def _taken_near(self, at: int) -> Taken:
        taken = Taken()
        for other, one in enumerate(self.mazes):
            hardness = self._hardness.get(one.get("recipe", ""), 0)
            if hardness and (hardness < _TINY or abs(other - at) <= _NEIGHBOURS):
                near = self._known.carved.get(one["recipe"]) or _measured(one["recipe"])
                self._known.add(near)
                taken.add(near)
        return taken


def _spread(listed: list[Listed], count: int) -> list[Listed]:
    """So many places, over which a list is spread evenly. The holes are empty."""
    places: list[Listed] = [{} for _ in range(count)]
    last = max(len(listed) - 1, 1)
    for at in range(len(listed) - 1, -1, -1):
        is_last = at == len(listed) - 1
        place = (2 * at * (count - 1) + last) // (2 * last)
        if is_last or place < count - 1 or count == 1:
            places[place] = listed[at]
    return places


def _measured(text: str) -> Candidate:
    return Candidate(build(recipe_in(text)))
