"""Plans what each maze of a book should be like: its kind, its algorithm and its cells."""

from __future__ import annotations

from ..grids.tilings import NAMES, tiling_named
from ..maze.options import Request
from .ages import PLAIN, Kind
from .options import RECTANGLE
from .sizing import FEWEST_CELLS, Conditions, Slot, sized

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frames import Frames
    from .spec import Book, Chapter

_LEAST_GROWTH = 2.5  # Even on a small page, the last maze has this many times the first's cells.
_SIMPLE_SHAPES = 4  # The first so many shapes of a mix stand in for one that is too fine.
_SUITING_EVERY_KIND = ("braid",)  # A chapter that gives only these options keeps its ages' mix.


def plan_slots(book: Book, counts: list[int], frames: Frames) -> list[list[Slot]]:
    """The slots of each chapter that has no theme, and is no request."""
    own = [
        at
        for at, chapter in enumerate(book.chapters)
        if not (chapter.is_themed or chapter.is_requested)
    ]
    return [_slots(book, counts, at, Conditions(book, at, frames)) for at in own]


def _slots(book: Book, counts: list[int], at: int, conditions: Conditions) -> list[Slot]:
    chapter, count = book.chapters[at], counts[at]
    if chapter.sizes:
        sizes = [chapter.sizes[index * len(chapter.sizes) // count] for index in range(count)]
        targets = [width * height for width, height in map(Request.size.read, sizes)]
    else:
        sizes, targets = [""] * count, _growing_cells(book, counts, at, conditions)
    turns = named_kinds(chapter) if names_its_kinds(chapter) else _mixed_kinds(chapter.age.mix)
    algorithms = chapter.algorithms or [""]
    slots = []
    for index, (size, cells) in enumerate(zip(sizes, targets)):
        kinds = turns[index % len(turns)]
        last = kinds[-1]
        kinds = [kind for kind in kinds[:-1] if kind.least_cells <= cells] + [last]
        cells = cells if size else max(cells, last.least_cells)
        slots.append(Slot(conditions, kinds, cells, size, algorithms[index % len(algorithms)]))
    return slots


def _growing_cells(book: Book, counts: list[int], at: int, conditions: Conditions) -> list[int]:
    """Cells grow by a steady factor through all the chapters that have these ages and no sizes."""
    chapter = book.chapters[at]
    # The last maze has the cells that a plain one has room for, or that its ages ask for if fewer.
    last = sized(Slot(conditions, [PLAIN], chapter.age.last_cells)).cells
    first = max(min(chapter.age.first_cells, last / _LEAST_GROWTH), min(last, FEWEST_CELLS))
    alike = [
        count
        if other.ages == chapter.ages and not (other.sizes or other.is_themed or other.is_requested)
        else 0
        for other, count in zip(book.chapters, counts)
    ]
    before, steps = sum(alike[:at]), max(sum(alike) - 1, 1)
    shares = [(before + index) / steps for index in range(counts[at])]
    return [round(first * (last / first) ** share) for share in shares]


def names_its_kinds(chapter: Chapter) -> bool:
    named = [chapter.sizes, chapter.grids, chapter.shapes, chapter.algorithms, chapter.weave]
    return any(named) or any(key not in _SUITING_EVERY_KIND for key in chapter.options)


def _mixed_kinds(mix: list[Kind]) -> list[list[Kind]]:
    """For each turn, the kinds in order of preference. A plain maze needs the least room."""
    simple = [kind for kind in mix if kind.shape][:_SIMPLE_SHAPES]
    return [
        [kind, simple[at % len(simple)], PLAIN] if kind.shape else [kind, PLAIN]
        for at, kind in enumerate(mix)
    ]


def named_kinds(chapter: Chapter) -> list[list[Kind]]:
    """For each turn, the one kind that the chapter's grids and shapes give it."""
    grids = chapter.grids or [PLAIN.grid]
    shapes = ["" if shape == RECTANGLE else shape for shape in chapter.shapes or [RECTANGLE]]
    shapeable = [grid for grid in grids if tiling_named(grid).takes_outline]
    if not shapeable:  # If there is a shape, the recipe will refuse it and give the reason.
        return [[Kind(grid, shape, chapter.weave)] for grid in grids for shape in shapes]
    turns = [[Kind(grid, shape, chapter.weave)] for grid, shape in _every_pair(shapeable, shapes)]
    # A grid that takes no shape has its turn after each round of the others.
    others = [
        [Kind(grid, "", chapter.weave)] for grid in NAMES if grid in grids and grid not in shapeable
    ]
    rounds = [turns[at : at + len(shapeable)] for at in range(0, len(turns), len(shapeable))]
    return [turn for one_round in rounds for turn in one_round + others]


def _every_pair(grids: list[str], shapes: list[str]) -> list[tuple[str, str]]:
    """Both lists advance at each turn. When the pairs would repeat, the grids skip one ahead."""
    period = len(grids)
    while period % len(shapes):
        period += len(grids)
    return [
        (grids[(turn + turn // period) % len(grids)], shapes[turn % len(shapes)])
        for turn in range(len(grids) * len(shapes))
    ]
