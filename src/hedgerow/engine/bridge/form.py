"""Turns what the mazes page was given into a recipe.

An answer has a ``recipe``, or else tells what is wrong by a key of the page's own texts.
"""

from __future__ import annotations

from ..core.errors import Clash, HedgerowError
from ..core.options import Whole
from ..maze.options import OPTIONS, PRESETS, SHEET, Options, Request
from ..maze.parse import Cut, read_recipe
from ..maze.recipe import Recipe
from ..maze.sizing import plan, size_for
from ..maze.spots import CENTRE, check_farthest
from . import MODULES, art_of_shape
from .needs import modules_for_fields, modules_for_recipe
from .state import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.options import Option
    from ..grids.outlines.stencil import Stencil
    from . import Call

SIDE = Whole("side", 4, 60)
RINGS = Whole("rings", 2, 30)
_MASK_SIDE = Whole("side", 1, 400)  # A word is long and low.
_MOST_PLACES = 40_000
_FIND_PROBLEMS = ("lost", "differs", "more", "disagrees", "unclear", "unread", "mistyped")
_CELLS = ("mask", "picture")


def read_fields(fields: dict[str, str], number: int, like: str) -> Call[dict[str, object]]:
    """The recipe that a form holds, its ``bad`` fields, or a ``problem`` and the ``nearest``.

    ``number`` is that of its outline, if it has a word or a picture. While the form is as a recipe
    from elsewhere left it, ``like`` is that recipe, and only the sheet number counts.
    """
    yield [MODULES] if number else modules_for_fields(fields)
    yield modules_for_recipe(like) if like else art_of_shape(fields.get("shape", ""))
    side = _MASK_SIDE if number or like or "hidden" in fields else SIDE
    kinds: dict[str, Option] = {"width": side, "height": side, "rings": RINGS, "sheet": SHEET}
    kinds.update({option.key: option for option in OPTIONS if option.applies_to})
    bad = [name for name in fields if name in kinds and not kinds[name].accepts(fields[name])]
    try:
        start, end = fields.get("start", CENTRE), fields.get("end", CENTRE)
        check_farthest(Options.start.read(start), Options.end.read(end))
    except HedgerowError:
        bad.append("ends")
    if bad:
        return {"bad": bad, "limits": {"low": side.low, "high": side.high}}
    outline = page.use_outline(number) if number else None
    stencil = outline.stencil if outline and not like else None
    try:
        if like:
            recipe = read_recipe(_numbered(like, SHEET.read(fields["sheet"])))
        else:
            recipe = _planned(fields, stencil)
        recipe = on_cells_of(outline.found if outline else None, recipe)
        if not fits_page(recipe):
            return {"problem": "heavy", "nearest": {"size": "easy"}}
        if stencil:
            page.keep_stencil(recipe, stencil)
        yield from page.make(recipe.text)
    except Clash as error:
        return {"problem": error.key, "nearest": error.nearest}
    except HedgerowError as error:
        return {"problem": "other", "nearest": {}, "cause": str(error)}
    return {"recipe": recipe.text}


def _planned(fields: dict[str, str], stencil: Stencil | None) -> Recipe:
    """A size that follows from an age or a photo shrinks to what the page draws."""
    request: dict[str, object] = dict(fields)
    request["photo"] = page.photo if fields.get("photo") else None
    recipe = plan(request, fields["sheet"], stencil)
    longest = max(recipe.width, recipe.height)
    if ("ages" in fields or "photo" in fields) and longest > _side_for(recipe).high:
        sides = [side * _side_for(recipe).high // longest for side in (recipe.width, recipe.height)]
        request.update({"ages": None, "width": max(sides[0], 6), "height": max(sides[1], 6)})
        return plan(request, fields["sheet"], stencil)
    return recipe


def on_cells_of(found: Recipe | None, recipe: Recipe) -> Recipe:
    """At the size of a sheet that was found, its outline gives that sheet's very cells and rim."""
    if not (found and recipe.mask and (recipe.size, recipe.grid) == (found.size, found.grid)):
        return recipe
    options = without_cells(recipe)
    for key in _CELLS + ("rim",) if recipe.has_outline else _CELLS:
        if key in found.options:
            options[key] = found.options[key]
    return Recipe(recipe.width, recipe.height, recipe.sheet, options)


def without_cells(recipe: Recipe) -> dict[str, str]:
    return {key: value for key, value in recipe.options.items() if key not in _CELLS}


def preset_sizes(recipe: Recipe) -> list[tuple[object, object]]:
    """The width and the height that each preset would give to a maze of this kind."""
    stencil = page.stencil if recipe.mask or recipe.word else None
    if recipe.word and (not stencil or stencil.word != recipe.word or stencil.own_size):
        return [(0, 0)] * len(PRESETS)  # A word from a link has yet to be drawn.
    kind = {
        key: value for key, value in recipe.options.items() if key in ("shape", "hidden", "scene")
    }
    asked = (kind, recipe.grid, stencil)
    if not page.presets or page.presets[0] != asked:
        sizes = [size_for(dict(kind, size=name), recipe.grid, stencil) for name, _, _ in PRESETS]
        page.presets = (asked, sizes)
    return page.presets[1]


def without_age(text: str, ages: str) -> Call[dict[str, str]]:
    """The options that an age decides, as a form held them. "" left one to the age."""
    yield modules_for_recipe(text)
    recipe, chosen = read_recipe(text), {"lines": ""}
    for key, suited in recipe.genre.suiting(Request.ages.read(ages)[0]).items():
        own = getattr(Options, key).write(getattr(recipe, key))
        chosen[key] = "" if own == suited else own
    return chosen


def find(text: str, number: int = 0, questions: str | None = None) -> Call[dict[str, object]]:
    """The recipe in a caption or a link.

    If the paper had no room for the outline, the answer says "cut" and tells the ``word``, if any,
    its ``lines`` and the ``option`` that held the cells. The page then gives an outline. It
    likewise gives ``questions`` if those are the problem.
    """
    yield modules_for_recipe(text)
    try:
        try:
            return (yield from _taken(read_recipe(text, questions)))
        except Cut as cut:
            head = read_recipe(cut.head)
            if not fits_page(head, _MASK_SIDE):
                return {"problem": "size"}
            if not number:
                return {
                    "problem": "cut",
                    "word": cut.word,
                    "option": cut.option,
                    "lines": head.lines,
                }
            stencil = page.outlines[number].stencil
            recipe = cut.completed(stencil)
            page.keep_stencil(recipe, stencil)
            return (yield from _taken(recipe))
    except HedgerowError as error:
        if questions or (isinstance(error, Clash) and error.key == "questions"):
            return {"problem": "questions"}
        if isinstance(error, Clash) and error.key in _FIND_PROBLEMS:
            return {"problem": error.key, "blanks": error.nearest}
        return {"problem": "unreadable"}


def open_file(data: dict[str, Any]) -> Call[dict[str, object]]:
    """The recipe in a parsed maze file."""
    yield [MODULES]
    from ..maze.document import FORMAT, VERSION, rebuild, recipe_in

    try:
        if data.get("recipe") is None:
            sides = [data.get("width"), data.get("height")]
            is_large = any(type(side) is int and side > _MASK_SIDE.high for side in sides)
        else:
            is_large = data.get("format") == FORMAT and not fits_page(read_recipe(data["recipe"]))
        if is_large:
            return {"problem": "size"}
        recipe = recipe_in(data)
    except HedgerowError as error:
        if isinstance(error, Clash) and error.key == "edited":
            return {"problem": "edited"}
        version = data.get("version") if data.get("format") == FORMAT else None
        return {"problem": "later" if type(version) is int and version > VERSION else "unreadable"}
    yield art_of_shape(recipe.shape)
    try:
        rebuild(data, recipe)
        return (yield from _taken(recipe))
    except HedgerowError:
        return {"problem": "edited"}


def _numbered(text: str, sheet: int) -> str:
    size, _, *rest = text.split("/")
    return "/".join([size, str(sheet)] + rest)


def _side_for(recipe: Recipe, usual: Whole = SIDE) -> Whole:
    is_own = recipe.mask or recipe.word or recipe.walls
    return _MASK_SIDE if is_own or recipe.genre.route_is_picture else usual


def fits_page(recipe: Recipe, usual: Whole = SIDE) -> bool:
    side = _side_for(recipe, usual)
    places = recipe.width * recipe.height * recipe.levels * (4 if recipe.challenge else 1)
    return side.accepts(recipe.width) and side.accepts(recipe.height) and places <= _MOST_PLACES


def _taken(recipe: Recipe) -> Call[dict[str, object]]:
    """A recipe from elsewhere. If it has a mask, that is an outline for the mazes to come."""
    if not fits_page(recipe):
        return {"problem": "size"}
    yield from page.make(recipe.text)  # It may yet be refused.
    if not recipe.mask:
        return {"recipe": recipe.text, "number": 0}
    picture = page.artwork_of(recipe) if "picture" in recipe.options else None
    page.stencil = picture or _chart_of(recipe)
    return dict(page.keep_outline(page.stencil, recipe), recipe=recipe.text)


def _chart_of(recipe: Recipe) -> Stencil:
    from ..grids.outlines.bitmaps import Chart

    dots, width = "".join([".#"[inside] for inside in recipe.mask]), recipe.width
    text = "\n".join([dots[at : at + width] for at in range(0, len(dots), width)])
    return Chart(text, "picture" if "picture" in recipe.options else "mask", recipe.word)
