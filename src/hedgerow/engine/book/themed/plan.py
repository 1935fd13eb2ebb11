"""Plans every maze of a book's themed chapters."""

from __future__ import annotations

from ...core.errors import HedgerowError
from ...core.rng import Random
from ...draw.themes.table import pair_named
from ...grids.tilings import tiling_named
from ...maze.making import build
from ...maze.options import SHEET, Request
from ...maze.paper_space import corridor_for
from ..ages import PLAIN, Kind
from ..slots import named_kinds, names_its_kinds
from .casting import HIDDEN, Casting
from .fitting import Space, Themed
from .growth import steps
from .looks import ThemedPainter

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
    return planned


class _Planner:
    def __init__(self, book: Book, counts: list[int], frames: Frames) -> None:
        self._book, self._counts, self._frames = book, counts, frames
        self._castings: dict[str, Casting] = {}
        self._entries: dict[int, Themed] = {}  # By their numbers in the book.
        self._cast: dict[int, Chapter] = {}  # Those whose shapes we chose, with their chapters.
        self._walls: set[bytes] = set()

    def chapter(self, at: int) -> list[Themed]:
        chapter, frames = self._book.chapters[at], self._frames
        if chapter.theme not in self._castings:
            seed = f"book/{self._book.sheet}/{chapter.theme}"
            self._castings[chapter.theme] = Casting(chapter.theme, Random(seed))
        area = frames.maze_area(frames.mazes(1)[0], chapter)
        space = Space(area, frames.answer_area(frames.answers(1)[0]), chapter.has_pairs)
        first = sum(self._counts[:at]) + 1
        entries = []
        checked = set()
        for index, step in enumerate(self._steps(at, space)):
            entry = self._entry(chapter, index, self._counts[at], step, space)
            self._give_pair_and_line(entry, chapter, index)
            self._draw_sheet(entry, first + index, 0)
            self._entries[first + index] = entry
            if entry.shape and not names_its_kinds(chapter):
                self._cast[first + index] = chapter
            elif (entry.kind.grid, entry.size, entry.shape) not in checked and not entry.stencil:
                checked.add((entry.kind.grid, entry.size, entry.shape))
                if not entry.is_hidden:
                    entry.recipe()  # What the publisher named is refused now, if at all.
            entries.append(entry)
        return entries

    def swap(self) -> None:
        """Each swap gives one page another maze, and another shape if it has one of ours."""
        done: dict[int, int] = {}
        for number in [number for number in self._book.swaps if number in self._entries]:
            entry, done[number] = self._entries[number], done.get(number, 0) + 1
            if number in self._cast:
                chapter = self._cast[number]
                casting = Casting(chapter.theme, Random(f"swap/{number}/{done[number]}"))
                near = [self._entries.get(number + step, entry).shape for step in (-1, 0, 1)]
                entry.shape = casting.shape(entry.kind.least_cells, near) or entry.shape
                entry.kind = Kind(entry.kind.grid, entry.shape)
                if chapter.has_pairs and not chapter.pairs:
                    self._give_pair(entry, chapter, casting.pair(entry.shape))
            self._draw_sheet(entry, number, done[number])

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

    def _entry(self, chapter: Chapter, index: int, count: int, step: Step, space: Space) -> Themed:
        kind = self._kind(chapter, index, step, space)
        size = chapter.sizes[index * len(chapter.sizes) // count] if chapter.sizes else ""
        cells, corridor = _cells(chapter, kind, step, size), _corridor(chapter, kind, step)
        entry = Themed(ThemedPainter(self._book, chapter), space, kind, cells, corridor)
        entry.size, entry.shape, entry.is_hidden = size, kind.shape, kind is HIDDEN
        entry.options = _options(chapter, kind, index, step)
        entry.features = list(entry.options) + (["weave"] if kind.weave else [])
        entry.dots = 1 + min(int(5 * step.share), 4)
        if entry.is_hidden:
            entry.kind = Kind("square", self._castings[chapter.theme].hidden_shape())
        if chapter.stencils:
            entry.stencil = chapter.stencils[index % len(chapter.stencils)]
        return entry

    def _kind(self, chapter: Chapter, index: int, step: Step, space: Space) -> Kind:
        if _is_named(chapter):
            turns = named_kinds(chapter)
            return turns[index % len(turns)][0]
        corridor = _corridor(chapter, PLAIN, step)
        has_room = space.capacity(_finest(chapter)) >= _CELLS_TO_HIDE
        may_hide = step.share >= 0.55 and has_room and not chapter.options
        kind = self._castings[chapter.theme].kind(step.cells, space.capacity(corridor), may_hide)
        return kind if kind.shape or kind is HIDDEN or space.holds(kind, corridor) else PLAIN

    def _give_pair_and_line(self, entry: Themed, chapter: Chapter, index: int) -> None:
        if chapter.pairs:
            self._give_pair(entry, chapter, pair_named(chapter.pairs[index % len(chapter.pairs)]))
        elif chapter.has_pairs:
            casting = self._castings[chapter.theme]
            self._give_pair(entry, chapter, casting.pair(entry.shape))
        elif chapter.is_illustrated:
            entry.line = self._book.say("book.find")
        if chapter.own_lines:
            entry.line = chapter.own_lines[index % len(chapter.own_lines)]
        elif entry.is_hidden:
            entry.line = self._book.say(
                "book.hidden" if chapter.is_illustrated else "book.hidden.plain"
            )

    def _give_pair(self, entry: Themed, chapter: Chapter, pair: Pair | None) -> None:
        entry.painter = painter = ThemedPainter(self._book, chapter, pair)
        painter.corridor = entry.corridor
        entry.line = pair.line(self._book.words) if pair else ""

    def _draw_sheet(self, entry: Themed, number: int, swaps: int) -> None:
        random = Random(f"book/{self._book.sheet}/themed/{number}/{swaps}")
        for _ in range(_TRIES):
            entry.sheet = 1 + random.below(SHEET.high)
            if entry.cells >= _TINY or entry.kind.shape:
                return
            recipe = entry.recipe()
            walls = (recipe.size + recipe.grid).encode() + bytes(build(recipe).opened)
            if walls not in self._walls:
                self._walls.add(walls)
                return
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
