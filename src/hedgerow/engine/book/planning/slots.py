"""Says what each maze of a chapter should be like."""

from __future__ import annotations

from ...core.errors import HedgerowError
from ...core.rng import Random
from ...maze.options import PRESETS, Request
from ..pack import worksheets_of
from ..series import at_level, level_of
from .growth import PER_CELL, hardness_at
from .kinds import ANY_SHAPE, FEWEST_CELLS, PLAIN, SCENE, Kind, is_named, named_kinds, turns_of
from .room import LENIENCE, Room
from .search import SizedSlot, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.outlines.stencil import Stencil
    from ...maze.recipe import Recipe
    from ..frames import Frames
    from ..spec import Book
    from .casting import Casting

_ALL = 100_000  # More cells than any page holds.
_LAST_FILL = 0.68  # Of the page's squares, for the last mazes, so that other kinds can keep up.
_LAST_AGE_FOR_SCENES = 12  # Up to it, no maze is harder than a scene can be.
_LAST_SCENE = 1.15  # The best of the largest scenes are this much harder than their cells say.
_HAIRLINE = 1  # In millimetres.
_OPENING = 0.85  # The first maze is this much easier still, since no sorting moves it.
_LAST_HIDDEN = 0.27  # Of the way. A hidden picture's route is long but easy, so it comes early.
_LEAST_TO_HIDE = 29  # Steps. In a shorter book it would break the rise.
_PICTURE_CELLS = 100  # The publisher's own picture gets so many, if the corridors allow.
_TEACHING_ORDER = (2, 10, 5, 3, 4, 8, 6, 9, 7)
_MIXED_FROM = 0.8  # Of the way through several times tables.
_USUAL_AGE = "8"  # Of worksheets with no task, which would have its own.
_OF_OUTLINES = ("mask", "picture", "rim", "text", "lines")
_NAMING = ("title", "stage", "count")
_PRESET_NAMES = [preset[0] for preset in PRESETS]


class Slots:
    """Those of one chapter. ``first`` is the place of its first maze in the book, from 0."""

    def __init__(
        self, book: Book, counts: list[int], at: int, frames: Frames, casting: Casting
    ) -> None:
        self._book, self._casting = book, casting
        self.chapter = chapter = book.chapters[at]
        self.count, self.first, self._total = counts[at], sum(counts[:at]), sum(counts)
        self._prefix = book.chapter_prefix(at)
        self._values = {key: one for key, one in book.tables[at].items() if key not in _NAMING}
        self._room = Room(book, chapter, frames)
        self._lenient = Room(book, chapter, frames, LENIENCE)
        self._first_sheet = 100_000 + Random(f"series/{book.sheet}").below(800_000)
        # The mazes grow through all the chapters that have the same ages.
        alike = [
            count if chapter.grows_with(one) else 0 for one, count in zip(book.chapters, counts)
        ]
        alike[at] = self.count
        self._before, self._steps = sum(alike[:at]), max(sum(alike) - 1, 1)
        self._turns: list[list[Kind]] = []
        self._limits = (0.0, 0.0)
        self._last: Recipe | None = None

    def __enter__(self) -> None:
        """Within this, an error names the chapter."""

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        if isinstance(error, HedgerowError) and self._prefix:
            raise HedgerowError(self._prefix + str(error))

    def follows(self, other: Slots) -> bool:
        """Whether its mazes rise on from the other's. Worksheets do not rise."""
        return not self._book.is_for_class and (
            other is self or self.chapter.grows_with(other.chapter)
        )

    def mixes_with(self, other: Slots) -> bool:
        """Whether a maze of either would do for both, at any place."""
        return not self.chapter.has_own_order and self._values == other._values

    def slot(self, index: int, turn: int, hardness: float = 0) -> Slot:
        """A new maze has the kind of its ``turn``, and the hardness of its place unless given."""
        chapter, sheets = self.chapter, (self._first_sheet + self.first + index, self._total)
        if self._book.is_for_class:
            return Slot(self._worksheet(index), sheets)
        if not self._turns:
            self._turns = turns_of(chapter)
            self._limits = self._find_limits()
        share = (self._before + index) / self._steps
        hardness = 0 if chapter.has_task else hardness
        hardness = hardness or hardness_at(share, chapter.years, chapter.challenge, self._limits)
        hardness *= _OPENING if not (self._before or index) else 1
        cells = hardness / PER_CELL
        kinds = self._turns[(turn + (0 if is_named(chapter) else self._before)) % len(self._turns)]
        kinds = [self._completed(kind, index, share) for kind in kinds]
        if chapter.sizes:
            return Slot(self._of_named_size(kinds[0], index), sheets)
        if not is_named(chapter):
            may_hide = (
                share < _LAST_HIDDEN and self._steps >= _LEAST_TO_HIDE and chapter.challenge < 4
            )
            kinds = [kind for kind in kinds if may_hide or not kind.genre.route_is_picture]
            kind, plain = self._suiting(kinds, cells), self._completed(PLAIN, index, share)
            if kind and not chapter.has_task:
                return SizedSlot(kind, self._room, hardness, sheets, plain)
            kinds = [kind or plain]
        slot = SizedSlot(kinds[0], self._room, hardness, sheets)
        # A task leaves little choice of size, and grows harder mostly by its challenge.
        return Slot(slot.like, sheets) if chapter.has_task else slot

    def instead(self, index: int, old: Recipe, hardness: float, stencil: Stencil | None) -> Slot:
        """For a maze in place of another: as hard, of its kind, and perhaps of another shape."""
        sheets = (old.sheet + self._total, self._total)
        if old.walls:  # No number varies those, so an ordinary maze on its grid takes its place.
            old, sheets = old.plainest(), (index + 1 + self._total, self._total)
        if self._book.is_for_class:
            return Slot(old if self.fits(old) else self._worksheet(index), sheets)
        kind = PLAIN.but(**old.options)
        if old.mask or old.word:  # Its cells are the user's own.
            if self.fits(old):
                return Slot(old, sheets, hardness)
            others = {key: old.options[key] for key in old.options if key not in _OF_OUTLINES}
            kind = Kind(FEWEST_CELLS, stencil, **others)
        if old.shape and not is_named(self.chapter):
            kind = (
                self._suiting([kind.but(shape=ANY_SHAPE)] * 2, hardness / PER_CELL, old.shape)
                or kind
            )
        if self.fits(old) and kind.shape == old.shape:
            return Slot(old, sheets, hardness)
        if not self._lenient.size(kind, _ALL):
            kind = Kind(FEWEST_CELLS, stencil, algorithm="designed")
        return SizedSlot(kind, self._lenient, hardness, sheets)

    def with_table(self, text: str, index: int) -> str:
        """Several times tables come one by one, in the order of teaching, and then mixed.

        The table changes no wall, so it is given to a recipe once that has its place.
        """
        tables, pages = self.chapter.tables, _MIXED_FROM * (self._steps + 1)
        if self._book.is_for_class or not 1 < len(tables) <= pages or self._before + index >= pages:
            return text
        order = [one for one in _TEACHING_ORDER if one in tables]
        order += [one for one in tables if one not in order]
        table = order[int((self._before + index) * len(order) / pages)]
        return text.replace("times:" + ",".join(map(str, tables)), f"times:{table}")

    def fits(self, recipe: Recipe) -> bool:
        """Whether a maze that the spec lists can stay.

        On the page that it was made for, only a maze that no book ever had is too fine.
        """
        book, kind = self._book, PLAIN.but(**recipe.options)
        sizes = [(recipe.width, recipe.height)]
        sizes += [(recipe.height, recipe.width)] if book.pack else []  # A sheet can be turned.
        if not book.has_shrunk() and (book.pack or not kind.task):
            return any(self._room.corridor(kind, size) >= _HAIRLINE for size in sizes)
        if book.is_for_class:  # It may be as fine as the last sheet of a new pack.
            like = self._last = self._last or self._worksheet(self.count - 1)
            if LENIENCE**2 * recipe.width * recipe.height <= like.width * like.height:
                return True
        return any(self._lenient.clearance(kind, size) >= 1 for size in sizes)

    def _find_limits(self) -> tuple[float, float]:
        """The least hardness and the most that all the kinds can have which must keep up."""
        chapter, room = self.chapter, self._room
        leading = [turn[0] for turn in self._turns if turn]
        if not (is_named(chapter) or chapter.has_task):
            has_scenes = SCENE in leading and chapter.years[1] <= _LAST_AGE_FOR_SCENES
            leading = [SCENE] if has_scenes else []
        ranges = []
        for kind in [self._completed(kind, 0, 0) for kind in leading]:
            smallest, largest = room.size(kind, 0), room.size(kind, _ALL)
            if smallest and largest:
                has_least = kind.task or kind.shape or kind.stencil or kind.genre.has_roads
                least = room.cells_of(kind, smallest) if has_least else 0
                ranges.append((least, room.cells_of(kind, largest)))
        plain = room.cells_of(PLAIN, room.size(PLAIN, _ALL) or (4, 4))
        ranges = ranges or [(0, _LAST_FILL * plain)]
        most = min([b for _, b in ranges]) * (_LAST_SCENE if SCENE in leading else 1)
        if not (is_named(chapter) or chapter.has_task):  # Or the book would end with scenes alone.
            most = min(most, _LAST_SCENE * plain)
        return PER_CELL * max([a for a, _ in ranges]), PER_CELL * most

    def _suiting(self, kinds: list[Kind], cells: float, barred: str = "") -> Kind | None:
        def suits(kind: Kind) -> bool:
            return not (barred and kind.shape == barred) and self._room.suits(kind, cells)

        for kind in kinds:
            found = self._casting.shaped(kind, self.chapter, suits)
            if found:
                return found
        return None

    def _completed(self, kind: Kind, index: int, share: float) -> Kind:
        """With the chapter's own options, and a challenge that rises."""
        chapter, options = self.chapter, dict(kind.options)
        if chapter.has_task:
            options.update({"task": chapter.task, "questions": chapter.questions})
        if chapter.algorithms:
            options["algorithm"] = chapter.algorithms[index % len(chapter.algorithms)]
        if chapter.has_task:
            options["challenge"] = chapter.challenge or 1 + min(int(5 * share), 4)
        elif kind.task:  # Under 3, a page has too few things on it.
            options["challenge"] = max(chapter.challenge or 3 + min(int(3 * share), 2), 3)
        elif not (kind.genre.has_roads or kind.genre.route_is_picture):
            options.setdefault("algorithm", "designed")
            rising = 3 + min(int(3 * share), 2) if options["algorithm"] == "designed" else 0
            # Under 3, a route winds through most cells, and is far longer than a scene's as hard.
            is_mixed = chapter.has_pairs and not is_named(chapter)
            options["challenge"] = (
                max(chapter.challenge, 3 if is_mixed else 0) if chapter.challenge else rising
            )
        stencil = chapter.stencil_at(index)
        least = _PICTURE_CELLS if stencil else kind.least_cells
        return Kind(least, stencil, **dict(options, **chapter.options))

    def _named_size(self, index: int) -> str:
        return self.chapter.sizes[index * len(self.chapter.sizes) // self.count]

    def _of_named_size(self, kind: Kind, index: int) -> Recipe:
        name, room = self._named_size(index), self._room
        size = Request.size.read(name)
        if name in _PRESET_NAMES:
            cells = size[0] * size[1]
            size = (room.size(kind, cells) if kind.task else None) or room.size_of(kind, cells)
        recipe = room.recipe(kind, size)
        if room.clearance(kind, size) < 1:
            raise room.refusal(kind, size)
        return recipe

    def _worksheet(self, index: int) -> Recipe:
        """It is sized as a single sheet is, for its age and its level."""
        book, chapter, kinds = self._book, self.chapter, named_kinds(self.chapter)
        request = dict(
            kinds[index % len(kinds)].options, **worksheets_of(book).space(chapter.scene)
        )
        request.update({"task": chapter.task, "questions": chapter.questions})
        request.update({"challenge": chapter.challenge, "language": book.language})
        if chapter.algorithms:
            request["algorithm"] = chapter.algorithms[index % len(chapter.algorithms)]
        if chapter.sizes:
            request["size"] = self._named_size(index)
        elif chapter.ages and book.groups < 2:
            youngest, oldest = chapter.years
            request["ages"] = youngest + index * (oldest + 1 - youngest) // self.count
        else:
            request["ages"] = chapter.ages or ("" if chapter.has_task else _USUAL_AGE)
        level = level_of(index, self.count, book.groups)
        return at_level(
            dict(request, **chapter.options), level, book.groups, chapter.stencil_at(index)
        )
