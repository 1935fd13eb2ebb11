"""Plans every maze of a book's themed chapters."""

from __future__ import annotations

from ...core.errors import HedgerowError
from ...core.rng import Random
from ...grids.tilings import tiling_named
from ...maze.making import build
from ...maze.options import SHEET, Request
from ...maze.sizing.paper_space import corridor_for
from ..ages import PLAIN, Kind
from ..inks import Painter
from ..slots import named_kinds, names_its_kinds
from .casting import HIDDEN, Casting
from .fitting import Brief, Space, Themed
from .growth import steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.theme import Pair
    from ..frames import Frames
    from ..spec import Book, Chapter
    from .growth import Step

_LAST_FILL = 0.6  # The last mazes take this share of the page's cells, so that shapes can keep up.
_LEEWAY = 0.75  # Of an age's corridor. Hexagons, rings and shapes need it to keep up with squares.
_CELLS_TO_HIDE = 520  # A page must hold so many cells for a hidden picture to look like anything.
_PICTURE_CELLS = 100  # The publisher's own picture gets so many, if the corridors allow.
_TINY = 60  # Mazes with fewer cells may come out alike, so they are carved and compared.
_TRIES = 60


def plan_themed(book: Book, counts: list[int], frames: Frames) -> dict[int, list[Themed]]:
    """The mazes of each themed chapter, by its index."""
    planner = _Planner(book, counts, frames)
    planned = {}
    for at, chapter in enumerate(book.chapters):
        try:
            if chapter.is_themed and not chapter.is_requested:
                planned[at] = planner.chapter(at)
        except HedgerowError as error:
            raise HedgerowError(book.chapter_prefix(at) + str(error))  # noqa: B904
    planner.swap()
    return {at: [planner.entries[number] for number in planned[at]] for at in planned}


class _Planner:
    def __init__(self, book: Book, counts: list[int], frames: Frames) -> None:
        self._book, self._counts, self._frames = book, counts, frames
        self._castings: dict[str, Casting] = {}
        self.entries: dict[int, Themed] = {}  # By their numbers in the book.
        self._cast: dict[int, Chapter] = {}  # Those whose shapes we chose, with their chapters.
        self._walls: set[bytes] = set()

    def chapter(self, at: int) -> range:
        """Plan its entries. Returns their numbers."""
        chapter, frames = self._book.chapters[at], self._frames
        if chapter.theme not in self._castings:
            seed = f"book/{self._book.sheet}/{chapter.theme}"
            self._castings[chapter.theme] = Casting(chapter.theme, Random(seed))
        area = frames.maze_area(frames.mazes(1)[0], chapter)
        space = Space(area, frames.answer_area(frames.answers(1)[0]), chapter.has_pairs)
        first = sum(self._counts[:at]) + 1
        checked = set()
        for index, step in enumerate(self._steps(at, space)):
            brief = self._brief(chapter, index, self._counts[at], step, space)
            pair = self._pair(chapter, index, brief.shown_shape)
            self.entries[first + index] = entry = Themed(
                brief,
                self._sheet(brief, first + index, 0),
                Painter(self._book, chapter, pair, brief.corridor),
                self._line(chapter, index, brief, pair),
                1 + min(int(5 * step.share), 4),
            )
            if entry.shape and not names_its_kinds(chapter):
                self._cast[first + index] = chapter
            elif (brief.kind.grid, brief.size, entry.shape) not in checked and not entry.stencil:
                checked.add((brief.kind.grid, brief.size, entry.shape))
                if not entry.is_hidden:
                    entry.recipe()  # What the publisher named is refused now, if at all.
        return range(first, first + self._counts[at])

    def swap(self) -> None:
        done: dict[int, int] = {}
        for number in [number for number in self._book.swaps if number in self.entries]:
            done[number] = done.get(number, 0) + 1
            self.entries[number] = self._swapped(number, done[number])

    def _swapped(self, number: int, swaps: int) -> Themed:
        """Another maze for a page, with another shape if it has one of ours."""
        old = self.entries[number]
        brief, painter, line = old.brief, old.painter, old.line
        if number in self._cast:
            chapter = self._cast[number]
            casting = Casting(chapter.theme, Random(f"swap/{number}/{swaps}"))
            near = [self.entries.get(number + step, old).shape for step in (-1, 0, 1)]
            shape = casting.shape(brief.kind.least_cells, near) or old.shape
            brief = brief.of_kind(Kind(brief.kind.grid, shape))
            if chapter.has_pairs and not chapter.pairs:
                pair = casting.pair(shape)
                painter = Painter(self._book, chapter, pair, brief.corridor)
                line = self._line(chapter, 0, brief, pair)
        return Themed(brief, self._sheet(brief, number, swaps), painter, line, old.dots)

    def _steps(self, at: int, space: Space) -> list[Step]:
        """The mazes grow through all the themed chapters that have the same ages."""
        chapter = self._book.chapters[at]
        alike = [
            count
            if other.is_themed and other.ages == chapter.ages and not other.is_requested
            else 0
            for other, count in zip(self._book.chapters, self._counts)
        ]
        ages, most = Request.ages.read(chapter.ages), space.capacity(_finest(chapter))
        whole = steps(ages, sum(alike), most * (_LAST_FILL if chapter.has_pairs else 1))
        return whole[sum(alike[:at]) : sum(alike[: at + 1])]

    def _brief(self, chapter: Chapter, index: int, count: int, step: Step, space: Space) -> Brief:
        kind, casting = self._kind(chapter, index, step, space), self._castings[chapter.theme]
        size = chapter.sizes[index * len(chapter.sizes) // count] if chapter.sizes else ""
        return Brief(
            space,
            Kind("square", casting.hidden_shape()) if kind is HIDDEN else kind,
            _cells(chapter, kind, step, size),
            _corridor(chapter, kind, step),
            size,
            _options(chapter, kind, index, step),
            chapter.stencil_at(index),
        )

    def _kind(self, chapter: Chapter, index: int, step: Step, space: Space) -> Kind:
        if _is_named(chapter):
            turns = named_kinds(chapter)
            return turns[index % len(turns)][0]
        corridor = _corridor(chapter, PLAIN, step)
        has_room = space.capacity(_finest(chapter)) >= _CELLS_TO_HIDE
        may_hide = step.share >= 0.55 and has_room and not chapter.options
        kind = self._castings[chapter.theme].kind(step.cells, space.capacity(corridor), may_hide)
        return kind if kind.shape or kind is HIDDEN or space.holds(kind, corridor) else PLAIN

    def _pair(self, chapter: Chapter, index: int, shape: str) -> Pair | None:
        if chapter.pairs:
            return chapter.pair_at(index)
        return self._castings[chapter.theme].pair(shape) if chapter.has_pairs else None

    def _line(self, chapter: Chapter, index: int, brief: Brief, pair: Pair | None) -> str:
        if chapter.own_lines:
            return chapter.line_at(index)
        if brief.is_hidden:
            return self._book.say("book.hidden" if chapter.is_illustrated else "book.hidden.plain")
        if pair:
            return pair.line(self._book.words)
        return self._book.say("book.find") if chapter.is_illustrated else ""

    def _sheet(self, brief: Brief, number: int, swaps: int) -> int:
        random = Random(f"book/{self._book.sheet}/themed/{number}/{swaps}")
        for _ in range(_TRIES):
            sheet = 1 + random.below(SHEET.high)
            if brief.cells >= _TINY or brief.kind.shape:
                return sheet
            recipe = brief.recipe(sheet)
            walls = (recipe.size + recipe.grid).encode() + bytes(build(recipe).opened)
            if walls not in self._walls:
                self._walls.add(walls)
                return sheet
        problem = f"size {recipe.size} has too few different mazes for this book"
        raise HedgerowError(f"{problem}: choose older ages, a larger trim or a lower count")


def _is_named(chapter: Chapter) -> bool:
    """Whether the publisher decides its kinds of maze."""
    return names_its_kinds(chapter) or bool(chapter.stencils)


def _finest(chapter: Chapter) -> float:
    return chapter.corridor or corridor_for(Request.ages.read(chapter.ages)[1])


def _corridor(chapter: Chapter, kind: Kind, step: Step) -> float:
    """A hidden picture, and a size or an outline that was asked for, may take the finest."""
    is_asked_for = chapter.sizes or chapter.stencils or (kind.shape and _is_named(chapter))
    if chapter.corridor or is_asked_for or kind is HIDDEN:
        return _finest(chapter)
    return max(_LEEWAY * step.corridor, _finest(chapter))


def _cells(chapter: Chapter, kind: Kind, step: Step, size: str) -> int:
    if size:
        width, height = Request.size.read(size)
        return width * height
    if kind is HIDDEN:
        return max(step.cells, _CELLS_TO_HIDE)
    return max(step.cells, _PICTURE_CELLS if chapter.stencils else kind.least_cells)


def _options(chapter: Chapter, kind: Kind, index: int, step: Step) -> dict[str, object]:
    if kind is HIDDEN:
        return {"algorithm": "designed", "hidden": "yes"}
    algorithms = chapter.algorithms or ["designed"]
    options: dict[str, object] = {"algorithm": algorithms[index % len(algorithms)]}
    if chapter.challenge or options["algorithm"] == "designed":
        options["challenge"] = str(chapter.challenge or step.challenge)
    if chapter.has_pairs and tiling_named(kind.grid).is_round:
        options["end"] = "bottom"  # The middle has no room for the goal's picture.
    return dict(options, **chapter.options)
