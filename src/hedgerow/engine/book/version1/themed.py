"""Plans the chapters with a theme, by sums alone. Corridors are in millimetres."""

from __future__ import annotations

from math import sqrt

from ...core.papers import MM
from ...core.rng import Random
from ...grids.corridor import width_at
from ...grids.tilings import tiling_named
from ...maze.ages import YOUNGEST
from ...maze.making import build
from ...maze.options import SHEET, Request
from ...maze.sizing.paper_space import corridor_for, one_level
from .casting import HIDDEN, Casting
from .kinds import FEWEST_CELLS, PLAIN, Kind, cells_in, fewer, named_kind, place_among
from .layout import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ...grids.outlines.stencil import Stencil
    from ...maze.recipe import Recipe
    from .layout import Chapter, Values

    Pictures = list[tuple[str, Stencil]]

# For each age from the youngest to an adult's, the cells to start with and to end with.
_FIRST_CELLS = (16, 18, 20, 45, 80, 130, 180, 250, 320, 400, 480, 540, 600, 650, 700)
_LAST_CELLS = (36, 56, 90, 140, 210, 300, 420, 560, 720, 880, 1050, 1250, 1450, 1700, 2000)
_CELLS_TO_HIDE = 520


class _Space:
    """What a chapter leaves for the cells of a maze and of its answer, beside their marks."""

    def __init__(self, chapter: Chapter) -> None:
        width, height = chapter.maze_area
        marks = min(width, 0.8 * height) * (0.26 if chapter.has_pairs else 0.13)
        self.width, self.height = 0.96 * width, height - marks
        self._answer = (0.94 * chapter.answer_area[0], 0.86 * chapter.answer_area[1])

    def capacity(self, corridor: float) -> float:
        """The cells of the finest rectangle of squares."""
        pitch = (corridor * MM + 0.7) / (1 - 0.08)
        in_answer = self._answer[0] * self._answer[1] / 3.2**2
        return min(self.width * self.height / (pitch * pitch), 0.9 * in_answer)

    def holds(self, kind: Kind, size: tuple[int, int], levels: int, corridor: float) -> bool:
        tiling = tiling_named(kind.grid)
        across, down = [size[k] * tiling.step[k] + tiling.overhang[k] for k in (0, 1)]
        areas = [one_level(a, b, 1, levels) for a, b in ((self.width, self.height), self._answer)]
        on_page, in_answer = [min(width / across, height / down) for width, height in areas]
        is_wide = width_at(on_page, tiling, bool(kind.weave), 0.08) / MM >= corridor
        return is_wide and in_answer * tiling.cell >= 3.2


class _Maze:
    """``shape`` is the one that shows. ``listed`` has its pair and its picture, if it has them."""

    def __init__(
        self, chapter: Chapter, kind: Kind, cells: int, corridor: float, size: str, options: Values
    ) -> None:
        self.chapter, self.kind, self.options = chapter, kind, options
        self.cells, self.corridor, self.size = cells_in(size) if size else cells, corridor, size
        self.shape = "" if "hidden" in options else kind.shape
        self.listed: Values = {}
        self.sheet = 1

    def recipe(self) -> Recipe:
        space, levels, cells = _Space(self.chapter), self.chapter.levels, float(self.cells)
        height = space.height * (0.8 if self.chapter.has_pairs and cells < 70 else 1)
        while True:
            size = self.kind.size(cells, levels, space.width / height, self.size)
            if space.holds(self.kind, size, levels, self.corridor):
                return self.kind.recipe(size, self.sheet, self.options)
            cells = fewer(cells, 0.95, self.size)

    def draw_sheet(self, seed: str, taken: set[bytes]) -> None:
        """Tiny mazes may come out alike, so they are carved and compared."""
        random = Random(seed)
        for _ in range(60):
            self.sheet = 1 + random.below(SHEET.high)
            if self.cells >= 60 or self.kind.shape:
                return
            recipe = self.recipe()
            walls = (recipe.size + recipe.grid).encode() + bytes(build(recipe).opened)
            if walls not in taken:
                taken.add(walls)
                return
        raise refusal("a size has too few different mazes")


def themed_mazes(
    sheet: int, chapters: list[Chapter], swaps: list[int], stencils_of: Callable[[str], Pictures]
) -> dict[int, Values]:
    """By their numbers in the book."""
    castings = {one.theme: Casting(one.theme, f"book/{sheet}/{one.theme}") for one in chapters}
    mazes: dict[int, _Maze] = {}
    taken: set[bytes] = set()
    for chapter in chapters:
        pictures = stencils_of(chapter.pictures) if chapter.pictures else []
        planned = _planned(chapter, chapters, castings[chapter.theme], pictures)
        for number, maze in zip(chapter.numbers, planned):
            maze.draw_sheet(f"book/{sheet}/themed/{number}/0", taken)
            mazes[number] = maze
    for at, number in [(at, number) for at, number in enumerate(swaps) if number in mazes]:
        maze, times = mazes[number], swaps[: at + 1].count(number)
        if maze.shape and not maze.chapter.names_its_kinds:
            casting = Casting(maze.chapter.theme, f"swap/{number}/{times}")
            near = [mazes.get(number + step, maze).shape for step in (-1, 0, 1)]
            maze.shape = casting.shape(maze.kind.least, near) or maze.shape
            maze.kind = Kind("square", maze.shape)
            if maze.chapter.has_pairs and not maze.chapter.pairs:
                maze.listed["pair"] = casting.pair(maze.shape)
        maze.draw_sheet(f"book/{sheet}/themed/{number}/{times}", taken)
    return {number: dict(maze.listed, recipe=maze.recipe().text) for number, maze in mazes.items()}


def _planned(
    chapter: Chapter, chapters: list[Chapter], casting: Casting, pictures: Pictures
) -> Iterator[_Maze]:
    """The side of a maze grows evenly, through all the chapters that have the same ages."""
    space, (youngest, oldest) = _Space(chapter), Request.ages.read(chapter.ages)
    finest = chapter.corridor or corridor_for(oldest)
    most = space.capacity(finest) * (0.6 if chapter.has_pairs else 1)
    last = max(min(_LAST_CELLS[oldest - YOUNGEST], most), FEWEST_CELLS)
    first = max(min(_FIRST_CELLS[youngest - YOUNGEST], last / 2.2), FEWEST_CELLS)
    before, total = place_among(chapters, chapter)
    has_room = space.capacity(finest) >= _CELLS_TO_HIDE and not chapter.options
    for index in range(len(chapter.numbers)):
        share = (before + index) / max(total - 1, 1)
        side = sqrt(first) + share * (sqrt(last) - sqrt(first))
        cells = int(side * side + 0.5)
        age = youngest + (before + index) * (oldest + 1 - youngest) // total
        corridor = chapter.corridor or max(0.75 * corridor_for(age), finest)
        if chapter.names_its_kinds or pictures:
            kind = named_kind(chapter, index)
            corridor = finest if chapter.sizes or kind.shape or pictures else corridor
        else:
            kind = casting.kind(cells, space.capacity(corridor), has_room and share >= 0.55)
            if not (kind.shape or kind is HIDDEN):
                least = kind.size(max(kind.least, FEWEST_CELLS), 1, space.width / space.height)
                kind = kind if space.holds(kind, least, 1, corridor) else PLAIN
        if kind is HIDDEN:
            kind, cells = Kind("square", casting.hidden_shape()), max(cells, _CELLS_TO_HIDE)
            maze = _Maze(
                chapter, kind, cells, finest, "", {"algorithm": "designed", "hidden": "yes"}
            )
        else:
            options = _options(chapter, kind, index, cells)
            cells = max(cells, 100 if pictures else kind.least)
            maze = _Maze(chapter, kind, cells, corridor, chapter.size_at(index), options)
        if pictures:
            maze.listed["picture"], kind.stencil = pictures[index % len(pictures)]
        if chapter.pairs:
            maze.listed["pair"] = chapter.pairs[index % len(chapter.pairs)]
        elif chapter.has_pairs:
            maze.listed["pair"] = casting.pair(maze.shape)
        yield maze


def _options(chapter: Chapter, kind: Kind, index: int, cells: int) -> Values:
    algorithms = chapter.algorithms or ["designed"]
    options: Values = dict(chapter.options, algorithm=algorithms[index % len(algorithms)])
    if chapter.challenge or options["algorithm"] == "designed":
        usual = 1 + len([least for least in (45, 110, 450, 800) if cells >= least])
        options["challenge"] = chapter.challenge or usual
    if chapter.has_pairs and kind.grid == "polar":
        options["end"] = "bottom"
    return options
