"""Plans the chapters that are one request in a `Series`: worksheets, and those with a task."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.rng import Random
from ..draw.themes.table import THEMES
from ..maze.options import Request
from .entries import Entry
from .inks import Painter
from .pack import worksheets_of
from .series import Series, at_level, check_groups, level_of, paper_of
from .slots import named_kinds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.theme import Pair
    from ..maze.recipe import Recipe
    from .frames import Frames
    from .spec import Book, Chapter

_USUAL_AGE = "8"  # With no task, which would have its own.
_AROUND = (72, 130)  # What a single sheet has round the area of a book's maze, in points.
_CHALLENGES = 5


def plan_requested(book: Book, counts: list[int], frames: Frames) -> dict[int, list[Entry]]:
    """The mazes of each such chapter, by its index."""
    series = Series(100_000 + Random(f"series/{book.sheet}").below(800_000), sum(counts))
    planned: dict[int, list[Entry]] = {}
    for at, chapter in enumerate(book.chapters):
        if not chapter.is_requested:
            continue
        check_groups(counts[at], book.groups)
        try:
            likes = _likes(book, chapter, counts[at], frames)
            planned[at] = []
            for index, like in enumerate(likes):
                place = sum(counts[:at]) + index
                recipe = series.recipe(like, place, book.swaps.count(place + 1))
                planned[at].append(_entry(book, chapter, index, recipe))
        except HedgerowError as error:
            if not book.chapter_prefix(at):
                raise
            raise HedgerowError(book.chapter_prefix(at) + str(error))  # noqa: B904
    return planned


def _likes(book: Book, chapter: Chapter, count: int, frames: Frames) -> list[Recipe]:
    """Each maze's recipe but for its sheet number. A printed book rises through every challenge."""
    if book.pack:
        space = worksheets_of(book).space(chapter.scene)
    else:
        area = frames.maze_area(frames.mazes(1)[0], chapter)
        space = {"paper": paper_of(area.width + _AROUND[0], area.height + _AROUND[1])}
    levels = book.groups if book.pack or chapter.challenge else min(count, _CHALLENGES)
    likes = []
    for index in range(count):
        request = _request(chapter, index, count)
        request.update(dict(space, language=book.language))
        if request.get("ages") and book.groups < 2:
            youngest, oldest = Request.ages.read(request["ages"])
            request["ages"] = youngest + index * (oldest + 1 - youngest) // count
        stencil = chapter.stencil_at(index)
        likes.append(at_level(request, level_of(index, count, levels), levels, stencil))
    return likes


def _request(chapter: Chapter, index: int, count: int) -> dict[str, object]:
    turns = named_kinds(chapter)
    kind = turns[index % len(turns)][0]
    request: dict[str, object] = {
        "grid": chapter.grids and kind.grid,
        "shape": kind.shape,
        "weave": kind.weave,
        "task": chapter.task,
        "questions": chapter.questions,
        "scene": chapter.scene,
        "challenge": chapter.challenge,
        "algorithm": chapter.algorithms and chapter.algorithms[index % len(chapter.algorithms)],
    }
    if chapter.sizes:
        request["size"] = chapter.sizes[index * len(chapter.sizes) // count]
    else:
        request["ages"] = chapter.ages or ("" if chapter.has_task else _USUAL_AGE)
    return dict(request, **chapter.options)


def _entry(book: Book, chapter: Chapter, index: int, recipe: Recipe) -> Entry:
    pair = _pair(chapter, index, recipe)
    painter = Painter(book, chapter, pair)
    return Entry(
        painter,
        list(recipe.options),
        shape=recipe.shape,
        cells=recipe.width * recipe.height,
        is_round=recipe.tiling.is_round,
        dots=recipe.challenge or 3,
        text=recipe.text,
        line=_line(book, chapter, index, pair),
        stencil=chapter.stencil_at(index),
    )


def _line(book: Book, chapter: Chapter, index: int, pair: Pair | None) -> str:
    if chapter.own_lines or not chapter.is_illustrated:
        return chapter.line_at(index)
    return pair.line(book.words) if pair else book.say("book.find")


def _pair(chapter: Chapter, index: int, recipe: Recipe) -> Pair | None:
    if chapter.pairs:
        return chapter.pair_at(index)
    return THEMES[chapter.theme].pair_for(recipe) if chapter.has_pairs else None
