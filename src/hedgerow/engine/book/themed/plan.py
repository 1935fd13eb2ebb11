"""Plans every maze of a book's themed chapters."""

from __future__ import annotations

from ...core.errors import HedgerowError
from ...core.rng import Random
from ...draw.themes.table import pair_named
from ...grids.tilings import tiling_named
from ...maze.making import build
from ...maze.options import SHEET, Request
from ...maze.room import corridor_for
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
            if chapter.theme:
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
                if "hidden" not in entry.options:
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
            count if other.theme and other.ages == chapter.ages else 0
            for other, count in zip(self._book.chapters, self._counts)
        ]
        ages = Request.ages.read(chapter.ages)
        most = space.capacity(chapter.corridor or corridor_for(ages[1]))
        whole = steps(ages, sum(alike), most * (_LAST_FILL if chapter.has_pairs else 1))
        return whole[sum(alike[:at]) : sum(alike[: at + 1])]

    def _entry(self, chapter: Chapter, index: int, count: int, step: Step, space: Space) -> Themed:
        casting = self._castings[chapter.theme]
        finest = chapter.corridor or corridor_for(Request.ages.read(chapter.ages)[1])
        corridor = chapter.corridor or max(_LEEWAY * step.corridor, finest)
        cells, options = step.cells, {"algorithm": "designed"}
        if names_its_kinds(chapter) or chapter.stencils:
            turns = named_kinds(chapter)
            kind = turns[index % len(turns)][0]
            cells = max(cells, _PICTURE_CELLS if chapter.stencils else kind.least_cells)
            corridor = finest if chapter.sizes or kind.shape or chapter.stencils else corridor
        else:
            may_hide = step.share >= 0.55 and space.capacity(finest) >= _CELLS_TO_HIDE
            kind = casting.kind(cells, space.capacity(corridor), may_hide and not chapter.options)
            kind = kind if kind.shape or kind is HIDDEN or space.holds(kind, corridor) else PLAIN
            cells = max(cells, kind.least_cells) if kind.shape else cells
        if kind is HIDDEN:
            kind, corridor = Kind("square", casting.hidden_shape()), finest
            cells, options["hidden"] = max(cells, _CELLS_TO_HIDE), "yes"
        elif chapter.algorithms:
            options["algorithm"] = chapter.algorithms[index % len(chapter.algorithms)]
        if "hidden" not in options and (chapter.challenge or options["algorithm"] == "designed"):
            options["challenge"] = str(chapter.challenge or step.challenge)
        if chapter.has_pairs and tiling_named(kind.grid).is_round:
            options["end"] = "bottom"  # The middle has no room for the goal's picture.

        entry = Themed(ThemedPainter(self._book, chapter), space, kind, cells, corridor)
        entry.options.update(dict(options, **chapter.options))
        entry.features = list(entry.options) + (["weave"] if kind.weave else [])
        entry.shape = "" if "hidden" in options else kind.shape
        entry.dots = 1 + min(int(5 * step.share), 4)
        if chapter.stencils:
            entry.stencil = chapter.stencils[index % len(chapter.stencils)]
        if chapter.sizes:
            entry.size = chapter.sizes[index * len(chapter.sizes) // count]
            width, height = Request.size.read(entry.size)
            entry.cells = width * height
        return entry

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
        elif "hidden" in entry.options:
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
