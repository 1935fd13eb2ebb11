"""Plans the chapters with no theme.

A trial maze is laid out and measured to find each size. A few mazes of each size are sampled, a
line through their estimates gives each size a band, and sheet numbers are tried until one is in it.
"""

from __future__ import annotations

from hashlib import sha256
from math import inf, log2

from ...core.papers import MM
from ...core.rng import Random
from ...draw.figure import Figure
from ...draw.plate import Plate
from ...draw.style import Style
from ...maze.difficulty import estimate
from ...maze.making import Ground, build
from ...maze.options import SHEET, Request
from ...maze.recipe import Recipe
from .kinds import FEWEST_CELLS, PLAIN, Kind, cells_in, fewer, named_kind, place_among
from .layout import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator, Sequence
    from typing import Any

    from .layout import Chapter, Values

    Mapper = Callable[[str, Callable[[Any], Any], Sequence[Any]], Iterator[Any]]
    # The kinds in order of preference, the cells, the size if it was named, and the algorithm.
    Slot = tuple[Chapter, list[Kind], int, str, str]
    Candidate = tuple[int, bytes, str]  # Its estimate in tenths, its walls' digest, its recipe.
    Band = tuple[float, float]  # The least and the most estimate.

_HEX, _ROUND = Kind("hex", least=40), Kind("polar", least=40)
_EASY = [PLAIN, _ROUND, PLAIN, _HEX]
_ALL = [PLAIN, _ROUND, _HEX, Kind("square", "", "0.6", 150), Kind("triangle", least=100)]
_NAMES = ("heart", "house", "tree", "fish", "star", "moon", "rocket", "cat", "butterfly")
_PICTURES = [Kind("square", name) for name in _NAMES]
_SIMPLE = [Kind("square", name) for name in ("heart", "house", "circle", "diamond")]
_PATTERNS = [_SIMPLE[3], _SIMPLE[2]] + [Kind("hex", name) for name in ("star", "ring", "heart")]
# For 4-6, 6-8, 9-12, adults and no ages: the first maze's cells and the walls' style, and then
# the last maze's cells, the corridor in millimetres, the grids and the shapes.
_FIRST = ((24, "rounded"), (80, "rounded"), (250, ""), (700, ""), (120, ""))
_LAST = (
    (170, 10, _EASY, _SIMPLE),
    (450, 6.5, _EASY, _PICTURES),
    (1000, 4.5, _ALL, _PICTURES),
    (2800, 2.5, _ALL, _PATTERNS),
    (1600, 2.5, _ALL, _PICTURES),
)


def plain_mazes(
    sheet: int, chapters: list[Chapter], swaps: list[int], mapper: Mapper
) -> dict[int, Values]:
    """By their numbers in the book."""
    if not chapters:
        return {}
    jobs: list[tuple[Slot, str]] = []
    spans = []
    for chapter in chapters:
        spans.append(range(len(jobs), len(jobs) + len(chapter.numbers)))
        jobs += zip(_slots(chapter, chapters), [f"book/{sheet}/{at}" for at in spans[-1]])
    likes, cells, samples = zip(*mapper("Sizing", _sample, jobs))
    targets = []
    for chapter, span in zip(chapters, spans):
        bands = _bands([(cells[at], one[0]) for at in span for one in samples[at]], chapter)
        targets += [(likes[at], jobs[at][1], bands[cells[at]]) for at in span]
    chosen = [_nearest(iter(found), target[2]) for found, target in zip(samples, targets)]
    missed = [at for at, target in enumerate(targets) if _distance(chosen[at], target[2])]
    for index, found in enumerate(mapper("Choosing", _search, [targets[at] for at in missed])):
        chosen[missed[index]] = found
    taken: set[bytes] = set()
    for at, (like, seed, band) in enumerate(targets):
        if chosen[at][1] in taken:
            chosen[at] = _search((like, seed + "/again", band), taken)
        taken.add(chosen[at][1])
    mazes = {}
    for chapter, span in zip(chapters, spans):
        order = sorted([(chosen[at][0], cells[at], at) for at in span])
        for number, (_, _, at) in zip(chapter.numbers, order):
            for _ in range(swaps.count(number)):
                chosen[at] = _search((likes[at], chosen[at][2], targets[at][2]), taken)
                taken.add(chosen[at][1])
            mazes[number] = {"recipe": chosen[at][2]}
    return mazes


def _rows(ages: str) -> tuple[int, int]:
    """Those of `_FIRST` and `_LAST`."""
    if not ages:
        return 4, 4
    youngest, oldest = Request.ages.read(ages)
    first = len([age for age in (6, 9, 13) if youngest >= age])
    return first, max(first, len([age for age in (6, 8, 12) if oldest > age]))


def _slots(chapter: Chapter, chapters: list[Chapter]) -> Iterator[Slot]:
    """Cells grow by a steady factor. Two mazes that fill the page come before each shape."""
    young, old = _rows(chapter.ages)
    last, _, grids, shapes = _LAST[old]
    if not chapter.sizes:
        last = _sized((chapter, [PLAIN], last, "", ""))[1]
        first = max(min(_FIRST[young][0], last / 2.5), min(last, FEWEST_CELLS))
        before, total = place_among([one for one in chapters if not one.sizes], chapter)
    algorithms = chapter.algorithms or [""]
    for index in range(len(chapter.numbers)):
        size, turn = chapter.size_at(index), index % (3 * len(shapes))
        if size:
            cells = cells_in(size)
        else:
            cells = round(first * (last / first) ** ((before + index) / max(total - 1, 1)))
        if chapter.names_its_kinds:
            kinds = [named_kind(chapter, index)]
            cells = cells if size else max(cells, kinds[0].least)
        else:
            mixed = [grids[(turn - turn // 3) % len(grids)]]
            mixed = [shapes[turn // 3], shapes[turn % 4]] if turn % 3 == 2 else mixed
            kinds = [kind for kind in mixed if kind.least <= cells] + [PLAIN]
        yield chapter, kinds, cells, size, algorithms[index % len(algorithms)]


def _sized(slot: Slot) -> tuple[Recipe, int]:
    """The first kind that fits, or else the last with fewer cells, and the cells that it has."""
    chapter, kinds, _, named, algorithm = slot
    cells, aspect = float(slot[2]), chapter.maze_area[0] / (chapter.maze_area[1] * 0.9)
    while True:
        size = kinds[0].size(cells, chapter.levels, aspect, named)
        recipe = kinds[0].recipe(size, 1, dict(chapter.options, algorithm=algorithm))
        figure = Figure(build(recipe), is_stepped=True)
        share = min(_clearance(chapter, figure, False), _clearance(chapter, figure, True))
        if share >= 1:
            return recipe, figure.grid.cells
        if len(kinds) == 1:
            cells = fewer(cells, min(max(share, 0.5) ** 1.6, 0.97), named)
        kinds = kinds[1:] or kinds


def _clearance(chapter: Chapter, figure: Figure, is_answer: bool) -> float:
    """The width of a corridor, or the size of a stair's letter, as a share of what is needed."""
    recipe, (young, old) = figure.maze.recipe, _rows(chapter.ages)
    width, height = chapter.answer_area if is_answer else chapter.maze_area
    style = chapter.style or ("" if recipe.has_outline or recipe.weave else _FIRST[young][1])
    if is_answer and width / figure.grid.width < 20 and style != "rounded":
        style = "thin"
    mark_size = min(max(min(width, height * 0.8) / 1700, 0.12), 0.32)
    plate = Plate(figure, Style(style=style or None), mark_size, 0.76)
    scale = max(plate.fit(width, height), 1e-6)
    needed = 2.2 if is_answer else (chapter.corridor or _LAST[old][1]) * MM
    share = plate.clearance(scale, bool(recipe.weave)) / needed
    cell = figure.tiling.breadth(1) * scale
    letter = 0.76 * min(max(0.8 * cell, min(cell, 9.3)), 24) / (7.05 * (0.7 if is_answer else 1))
    return min(share, letter) if recipe.levels > 1 else share


def _sample(job: tuple[Slot, str]) -> tuple[Recipe, int, list[Candidate]]:
    """Slots that were given one size count as equal, whatever cells their shapes leave them."""
    (chapter, _, planned, named, _), seed = job
    like, cells = _sized(job[0])
    samples = _candidates(like, seed + "/sample", max(40 // len(chapter.numbers), 2))
    return like, planned if named else cells, list(samples)


def _search(target: tuple[Recipe, str, Band], taken: Container[bytes] = ()) -> Candidate:
    like, seed, band = target
    return _nearest((one for one in _candidates(like, seed, 120) if one[1] not in taken), band)


def _nearest(candidates: Iterator[Candidate], band: Band) -> Candidate:
    tried = []
    for candidate in candidates:
        if not _distance(candidate, band):
            return candidate
        tried.append(candidate)
    if not tried:
        raise refusal("a size has too few different mazes")
    return min(tried, key=lambda one: _distance(one, band))


def _distance(candidate: Candidate, band: Band) -> float:
    return max(band[0] - candidate[0], candidate[0] - band[1], 0)


def _candidates(like: Recipe, seed: str, count: int) -> Iterator[Candidate]:
    ground, random = Ground(like), Random(seed)
    outline = f"{like.size} {like.grid} {like.shape}".encode()
    for _ in range(count):
        recipe = Recipe(like.width, like.height, 1 + random.below(SHEET.high), like.options)
        maze = ground.maze(recipe)
        yield round(10 * estimate(maze)), sha256(outline + maze.opened).digest(), recipe.text


def _bands(samples: list[tuple[int, int]], chapter: Chapter) -> dict[int, Band]:
    """By cells. A sample is a maze's cells and its estimate, and the line is of least squares."""
    sizes, slope = sorted({cells for cells, _ in samples}), 6.0
    points = [(log2(cells), tenths) for cells, tenths in samples]
    if len(sizes) > 1:
        mean_x, mean_y = [_sum([point[k] for point in points]) / len(points) for k in (0, 1)]
        centred = [(x - mean_x, y - mean_y) for x, y in points]
        slope = _sum([x * y for x, y in centred]) / _sum([x * x for x, _ in centred])
        slope = min(max(slope, 6.0), 10.0)
    offsets = sorted([y - slope * x for x, y in points])
    offset = offsets[len(offsets) * (2 * (chapter.challenge or 3) - 1) // 10]
    middles = [offset + slope * log2(cells) for cells in sizes]
    edges = [-inf] + [round((a + b) / 2) for a, b in zip(middles, middles[1:])] + [inf]
    reach = 1 if chapter.challenge else 3 if len(sizes) > 4 else inf
    return {
        cells: (max(low, round(middle) - reach), min(high, round(middle) + reach))
        for cells, middle, low, high in zip(sizes, middles, edges, edges[1:])
    }


def _sum(values: list[float]) -> float:
    """Neumaier's. With two sizes an edge can fall exactly on a half, so the last bit counts."""
    total = lost = 0.0
    for value in values:
        large, small = (total, value) if abs(total) >= abs(value) else (value, total)
        total = large + small
        lost += large - total + small
    return total + lost
