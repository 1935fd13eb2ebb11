"""From what a user asks for to a recipe: the size is worked out, and a stencil becomes a mask.

A preset keeps about its number of cells whatever the grid or the outline. An exact size is the box
that the outline is fitted into.
"""

from __future__ import annotations

from ...core.errors import HedgerowError, clash, either, quote
from ...core.values import plain
from ...grids.outlines import MAX_LINES
from ...grids.tilings import tiling, tiling_named
from ...language import ENGLISH, LanguageOption, is_rtl
from ..genres.usual import WIDEST_PRESET
from ..options import KEYS, PRESETS, Options, Request
from ..recipe import Recipe, genre_of
from ..spots import RANDOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ...grids.outlines.stencil import Stencil
    from .paper_space import PaperSpace

_AGE_OF_EASY = 5  # The age whose sheet has about as many cells as an easy one.
# A task's labels would not fit a preset's cells, so there each preset stands for an age.
_TASK_AGES = {"easy": _AGE_OF_EASY, "medium": 8, "hard": 11, "expert": 16}


def plan(request: Mapping[str, object], sheet: object, stencil: Stencil | None = None) -> Recipe:
    """``request`` has a recipe's options, and perhaps a size, rings, ages, or a width and a height.

    With no size, a photo gets a fine one. With that or ages, it may also have the paper to fill.
    """
    given = {name: value for name, value in request.items() if value is not None}
    if "rings" in given:
        given.setdefault("grid", "polar")
    genre = genre_of(given, bool(stencil))
    if "task" in given or "questions" in given:
        given = _with_task(given)
    elif "ages" in given:
        given = dict(genre.suiting(Request.ages.read(given["ages"])[0]), **given)
    options = {name: given[name] for name in KEYS if name in given}
    grid = Options.grid.read(dict(genre.defaults, **given).get("grid", Options.grid.default))
    width, height = size_for(given, grid, stencil)
    if "lines" in given and not (stencil and stencil.lines):
        raise HedgerowError("lines applies to a text: give one, or leave it out")
    if stencil is not None:
        if "shape" in options:
            raise HedgerowError("a maze has one outline: give a shape, a picture, a mask or a text")
        from ...grids.outlines.mask import TO_COME, options_of, write_word

        if stencil.lines:
            _check_whole_words(stencil.word, len(stencil.lines))
            options["lines"] = len(stencil.lines)
        options.pop("rim", None)
        options[stencil.key] = TO_COME
        box = Recipe(width, height, sheet, options)  # All else is checked before the slow part.
        cells = tiling(grid, box.width, box.height)
        if stencil.lies_behind(cells):
            del options[stencil.key]
            if "ages" in given:
                space = _space(given)
                width, height = space.cells(*space.for_shape(stencil.width, stencil.height))
        else:
            options.update(options_of(stencil, cells, genre.shows_outline))
        if stencil.word:
            options["text"] = write_word(stencil.word)
            if is_rtl(stencil.word, False) and "start" not in options and genre.shows_outline:
                options["start"] = "top-right"
    recipe = Recipe(width, height, sheet, options)
    outline = stencil or _shape(given)
    if outline:
        genre.check_outline(outline, recipe.tiling(recipe.width, recipe.height))
    return recipe


def _with_task(given: dict[str, object]) -> dict[str, object]:
    """An alphabet is that of the sheet's language. What is read from the right starts there."""
    from ..task.reading import read_task

    language = LanguageOption("language").read(given.get("language", ENGLISH.tag))
    is_from_right = language.is_rtl
    if "task" in given:
        task = read_task(given["task"], language.tag)
        given = dict(given, task=task.text)
        is_from_right = task.language == "ar" if task.language else is_from_right
    is_free = not ("start" in given or "end" in given)
    return dict(given, start="top-right") if is_from_right and is_free else given


def size_for(
    given: Mapping[str, object], grid: str, stencil: Stencil | None
) -> tuple[object, object]:
    kind, genre = tiling_named(grid), genre_of(given, bool(stencil))
    sides = [name for name in ("width", "height") if name in given]
    ways = [name for name in ("size", "rings", "ages") if name in given] + sides[:1]
    if len(ways) > 1:
        raise HedgerowError(f"{ways[0]} sets the width and the height: leave {ways[1]} out")
    if sides:
        return given.get("width"), given.get("height")
    if "rings" in given:
        if not kind.is_round:
            problem = f"rings does not apply to the {grid} grid"
            raise HedgerowError(f"{problem}: leave it out, or choose polar")
        across = 2 * Request.rings.read(given["rings"])
        return across, across
    preset = plain(str(given.get("size")))
    if ("task" in given or "questions" in given) and ("size" not in given or preset in _TASK_AGES):
        from .task import task_size

        given = dict(given, ages=_TASK_AGES[preset]) if preset in _TASK_AGES else given
        option = Options.task if "task" in given else Options.questions
        task: Any = option.read(given[option.key])
        return task_size(task, given, genre.has_roads)
    if stencil and stencil.own_size and not ways:
        return stencil.own_size
    if "ages" in given:
        stencil = stencil or _shape(given)
        space = _space(given)
        suiting = genre.size_on(space.paper, space.corridor) or space.size(stencil)
        if stencil and kind.takes_outline:
            return genre.grown_size(stencil, kind(1, 1), suiting)
        return suiting
    if "photo" in given and not ways and not (stencil and stencil.word):
        photo: Any = given["photo"]
        return _space(given).size(stencil or _shape(given) or photo)

    size = given.get("size", Request.size.default)
    width, height = Request.size.read(size)
    if plain(str(size)) not in [preset[0] for preset in PRESETS]:
        return width, height
    if stencil and stencil.word and not stencil.own_size and _is_too_long(stencil.word, given):
        space = _space(dict(given, ages=_AGE_OF_EASY, grid=grid))
        return space.cells(*space.for_shape(stencil.width, stencil.height))
    stencil = stencil or _shape(given)
    if stencil is not None and kind.takes_outline:
        return genre.preset_size(stencil, kind(1, 1), width * height)
    return genre.plain_size(kind, width, height)


def name_lines(text: str, request: Mapping[str, object]) -> int:
    """On how many lines a `names.Name` is to be set, or 0 for a plain `Word`."""
    given = {name: value for name, value in request.items() if value is not None}
    if "lines" in given:
        return Options.lines.read(given["lines"])
    if _is_too_long(text, given):
        given["ages"] = _AGE_OF_EASY
    if not ("ages" in given and genre_of(given).shows_outline):
        return 0
    from ...grids.outlines.names import best_count

    space = _space(given)
    rows = space.cells(*space.turned)[1]
    return best_count(text, min(MAX_LINES, max((rows + 1) // 3, 1)), space.zoom)


def _is_too_long(text: str, given: Mapping[str, object]) -> bool:
    """Whether an easy maze is asked for, whose corridors would be too fine in these letters.

    The name then lies behind a plain maze, which cannot be a dungeon or have a random opening.
    """
    if plain(str(given.get("size"))) != PRESETS[0][0] or not genre_of(given).shows_outline:
        return False
    from ...grids.outlines.bitmaps import HANDSOME, word_lines
    from ...grids.outlines.names import box_of, lines_of

    count = Options.lines.read(given["lines"]) if "lines" in given else 0
    width, height = box_of(lines_of(text, count) if count else word_lines(text))
    is_dungeon = any(one.read(given.get(one.key, 0)) for one in (Options.rooms, Options.prune))
    is_random = RANDOM in plain(str([given.get("start"), given.get("end")]))
    is_fine = max(width, height * 3 // 2) * HANDSOME > 100 * WIDEST_PRESET
    return is_fine and not (is_dungeon or is_random)


def _check_whole_words(text: str, count: int) -> None:
    from ...grids.outlines.names import whole_counts

    counts = whole_counts(text, MAX_LINES)
    if count not in counts:
        nearest = min([(abs(one - count), one) for one in counts])[1]
        problem = f"{quote(text)} on {count} lines would have a word broken"
        remedy = "give " + either([str(one) for one in counts])
        raise clash("broken", f"{problem}: {remedy}", lines=str(nearest))


def _space(given: Mapping[str, object]) -> PaperSpace:
    from .paper_space import PaperSpace

    return PaperSpace(given)


def _shape(given: Mapping[str, object]) -> Stencil | None:
    if "shape" not in given:
        return None
    return genre_of(given).outline(Options.shape.read(given["shape"]))
