"""Turns what a user asks for into a recipe, its artwork and the looks, for command and library.

An option decides the maze, and a look only how it is drawn. Some looks can do both: a font draws
the word, a photo may choose the size, and a paper chooses it with ages or a photo. A language
chooses a task's letters and direction. The maze's `Artwork` keeps those, so that its files have
them without being asked again.
"""

from __future__ import annotations

from os import PathLike

from ..engine.core.errors import HedgerowError
from ..engine.maze.options import OPTIONS, REQUEST
from ..engine.maze.parse import Cut, cut_from, read_recipe
from ..engine.maze.sizing import plan
from ..output.artwork import Artwork

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ..engine.grids.outlines.stencil import Stencil
    from ..engine.maze.recipe import Recipe

OPTION_KEYS = [option.key for option in REQUEST + OPTIONS]


def part(
    given: Mapping[str, object], has_recipe: bool = False
) -> tuple[dict[str, Any], dict[str, Any]]:
    """What decides the maze, and the looks that a file must show. None is as good as left out."""
    options = {key: value for key, value in given.items() if value is not None}
    looks = {key: options.pop(key) for key in list(options) if key not in OPTION_KEYS}
    if "font" in looks and ("text" in options or has_recipe):
        options["font"] = looks.pop("font")
    if "paper" in looks and options.keys() & {"ages", "task", "questions"}:
        options["paper"] = looks.pop("paper")
    if "language" in looks and options.keys() & {"task", "questions"}:
        options["language"] = looks["language"]
    if isinstance(options.get("questions"), (str, PathLike)):
        options["questions"] = questions_in(options["questions"])
    if looks:
        from .look_files import with_files

        looks = with_files(looks)
    if "photo" in looks:
        options |= {key: looks[key] for key in ("photo", "paper") if key in looks}
    return options, looks


def questions_in(path: object) -> str:
    """Those of a file, as a recipe holds them."""
    from unicodedata import normalize

    from ..engine.maze.task.table import read_questions
    from ..output.files import decode_text, from_file

    def read(content: bytes) -> str:
        text = decode_text(content)
        if text is None or "\0" in text:
            raise HedgerowError("it is not text in UTF-8 or UTF-16: save it as CSV UTF-8")
        return read_questions(normalize("NFC", text)).text

    return from_file("questions", path, read)


def recipe_for(options: Mapping[str, object], sheet: object) -> tuple[Recipe, Artwork]:
    """The recipe for some options, with their file read or their text drawn."""
    outlines = {key: options.get(key) for key in ("picture", "mask", "text")}
    stencil = None
    if outlines.keys() & options.keys():
        from .outlines import read_stencil

        stencil = read_stencil(**outlines, request=options)
    return plan({**options, **dict.fromkeys(outlines)}, sheet, stencil), _artwork(stencil, options)


def recipe_in(text: str, options: Mapping[str, object]) -> tuple[Recipe, Artwork]:
    """The recipe in a text. An outline that was too long to print is made again, and checked."""
    mask, picture = options.get("mask"), options.get("picture")
    has_file = mask is not None or picture is not None
    try:
        recipe = read_recipe(text, options.get("questions"))
    except Cut as error:
        if not (has_file or error.word):
            raise
        cut = error
    else:
        if not has_file:
            return recipe, _artwork(None, options)
        if mask is not None or "picture" not in recipe.options:
            given = "picture" if mask is None else "mask"
            raise HedgerowError(f"this recipe decides the whole maze: leave the {given} out")
        cut = cut_from(recipe)
    from .outlines import completed

    recipe, stencil = completed(cut, mask, picture, options.get("font"))
    return recipe, _artwork(stencil, options)


def _artwork(stencil: Stencil | None, options: Mapping[str, object]) -> Artwork:
    font = ""
    if options.get("font") is not None:
        from ..output.pictures.fonts import own_path

        font = own_path(options["font"])
    looks = {key: options[key] for key in ("photo", "paper", "language") if key in options}
    return Artwork(None if stencil and stencil.word else stencil, font, looks)
