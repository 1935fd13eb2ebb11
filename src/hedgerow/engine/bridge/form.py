"""Turns what the mazes page was given into a recipe. Arguments and answers are JSON values.

An answer has a ``recipe``, or else tells what is wrong by a key of the page's own texts.
"""

from __future__ import annotations

from ..core.errors import Clash, HedgerowError
from ..core.options import Whole
from ..maze.options import OPTIONS, PRESETS, SHEET, Options
from ..maze.parse import Cut, read_recipe
from ..maze.sizing import plan, size_for
from ..maze.spots import CENTRE, check_farthest
from . import latest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.options import Option
    from ..grids.outlines.stencil import Stencil
    from ..maze.recipe import Recipe

SIDE = Whole("side", 4, 60)
RINGS = Whole("rings", 2, 30)
COPIES = Whole("copies", 1, 40)
_MASK_SIDE = Whole("side", 1, 400)  # A word is long and low.
_MOST_PLACES = 40_000
_FIND_PROBLEMS = ("lost", "differs", "more", "disagrees", "unclear")

_stencil: list[Stencil] = []  # The word, picture or chart of the form.
_offered: list[Stencil] = []  # The one that was read last.


def read_fields(fields: dict[str, str], is_masked: bool) -> dict[str, object]:
    """The recipe that a form holds, its ``bad`` fields, or a ``problem`` and the ``nearest``."""
    side = _MASK_SIDE if is_masked or "hidden" in fields else SIDE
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
    try:
        recipe = _planned(fields, _stencil[0] if is_masked else None)
        if not fits_page(recipe):
            return {"problem": "heavy", "nearest": {"size": "easy"}}
        latest.keep_stencil(recipe)
        latest.maze_of(recipe.text)
    except Clash as error:
        return {"problem": error.key, "nearest": error.nearest}
    except HedgerowError as error:
        return {"problem": "other", "nearest": {}, "cause": str(error)}
    return {"recipe": recipe.text}


def _planned(fields: dict[str, str], stencil: Stencil | None) -> Recipe:
    """A size that follows from an age or a photo shrinks to what the page draws."""
    request: dict[str, object] = dict(fields)
    request["photo"] = latest.photo[0] if fields.get("photo") else None
    recipe = plan(request, fields["sheet"], stencil)
    longest = max(recipe.width, recipe.height)
    if ("ages" in fields or "photo" in fields) and longest > _side_for(recipe).high:
        sides = [side * _side_for(recipe).high // longest for side in (recipe.width, recipe.height)]
        request.update({"ages": None, "width": max(sides[0], 6), "height": max(sides[1], 6)})
        return plan(request, fields["sheet"], stencil)
    return recipe


def offer_outline(kind: str, dots: str) -> str:
    """Read a picture or a chart for `find` or `take_outline`. Returns what is wrong."""
    from ..grids.outlines.bitmaps import Chart, Picture

    try:
        offer(Chart(dots) if kind == "chart" else Picture(dots.split("\n")))
    except Clash as error:
        return error.key
    if kind == "picture":
        _offered[0].key = "picture"
    return ""


def offer(stencil: Stencil) -> None:
    """As `offer_outline`, for a stencil that is made already."""
    _offered[:] = [stencil]


def take_outline() -> None:
    """Make the offered outline the one that `read_fields` uses."""
    _stencil[:] = _offered


def preset_sizes(recipe: Recipe) -> list[tuple[object, object]]:
    """The width and the height that each preset would give to a maze of this kind."""
    stencil = _stencil[0] if (recipe.mask or recipe.word) and _stencil else None
    if recipe.word and (not stencil or stencil.word != recipe.word or stencil.size[0]):
        return [(0, 0)] * len(PRESETS)  # A word from a link has yet to be drawn.
    kind = {key: value for key, value in recipe.options.items() if key in ("shape", "hidden")}
    return [size_for(dict(kind, size=name), recipe.grid, stencil) for name, _, _ in PRESETS]


def find(text: str, has_outline: bool = False) -> dict[str, object]:
    """The recipe in a caption or a link.

    If the paper had no room for the outline, the answer says "cut" and tells the ``word``, if any,
    its ``lines`` and the ``option`` that held the cells. The page offers one, and asks again.
    """
    try:
        try:
            return _taken(read_recipe(text))
        except Cut as cut:
            head = read_recipe(cut.head)
            if not fits_page(head, _MASK_SIDE):
                return {"problem": "size"}
            if not has_outline:
                return {
                    "problem": "cut",
                    "word": cut.word,
                    "option": cut.option,
                    "lines": head.lines,
                }
            return _taken(cut.completed(_offered[0]))
    except HedgerowError as error:
        key = error.key if isinstance(error, Clash) else ""
        return {"problem": key if key in _FIND_PROBLEMS else "unreadable"}


def open_file(data: dict[str, Any]) -> dict[str, object]:
    """The recipe in a parsed maze file."""
    from ..maze.document import FORMAT, VERSION, rebuild, recipe_in

    try:
        if data.get("format") == FORMAT and not fits_page(read_recipe(data.get("recipe"))):
            return {"problem": "size"}
        recipe = recipe_in(data)
    except HedgerowError as error:
        if isinstance(error, Clash) and error.key == "edited":
            return {"problem": "edited"}
        version = data.get("version") if data.get("format") == FORMAT else None
        return {"problem": "later" if type(version) is int and version > VERSION else "unreadable"}
    try:
        rebuild(data, recipe)
        return _taken(recipe)
    except HedgerowError:
        return {"problem": "edited"}


def class_set(text: str, copies: str) -> dict[str, object]:
    """Recipes like this one on consecutive sheet numbers, or what is wrong with their number."""
    if not COPIES.accepts(copies):
        return {"problem": "count"}
    size, first, *rest = text.split("/")
    sheets = range(int(first), int(first) + COPIES.read(copies))
    if sheets[-1] > SHEET.high:
        return {"problem": "last"}
    return {"recipes": ["/".join([size, str(sheet)] + rest) for sheet in sheets]}


def _side_for(recipe: Recipe, usual: Whole = SIDE) -> Whole:
    return _MASK_SIDE if recipe.mask or recipe.hidden or recipe.word else usual


def fits_page(recipe: Recipe, usual: Whole = SIDE) -> bool:
    side = _side_for(recipe, usual)
    places = recipe.width * recipe.height * recipe.levels * (4 if recipe.challenge else 1)
    return side.accepts(recipe.width) and side.accepts(recipe.height) and places <= _MOST_PLACES


def _taken(recipe: Recipe) -> dict[str, object]:
    """A recipe from elsewhere. Its mask becomes the outline for the mazes that follow."""
    if not fits_page(recipe):
        return {"problem": "size"}
    latest.keep_stencil(recipe)
    stencil = latest.maze_of(recipe.text).recipe.stencil
    if stencil and "picture" in recipe.options:
        _stencil[:] = [stencil]
    elif recipe.mask:
        from ..grids.outlines.bitmaps import Chart

        dots = "".join([".#"[inside] for inside in recipe.mask])
        chart = Chart(
            "\n".join([dots[at : at + recipe.width] for at in range(0, len(dots), recipe.width)])
        )
        chart.word = recipe.word
        chart.key = "picture" if "picture" in recipe.options else "mask"
        _stencil[:] = [chart]
    return {"recipe": recipe.text}
