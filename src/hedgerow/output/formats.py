"""The table of formats, and what each accepts. All that can be refused is refused up front."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from ..engine.core.errors import HedgerowError, either, quote
from ..engine.core.options import Choice, Colour, Flag, Option
from ..engine.core.values import hyphenated, plain
from ..engine.draw.reach import DEVICE, reach_of
from ..engine.draw.style import PAPER, PICTURE, WORDS
from ..engine.maze.model import Maze
from ..engine.maze.recipe import MAX_FANCY_CELLS, Recipe
from . import writers
from .artwork import Artwork
from .files import font_file
from .options import CUT, FILE_LOOKS, MODEL, MOTION, SOLID, FileStyle

MAX_PICTURE_SIDE = 2000
MAX_ANIMATED_CELLS = 10_000
DATASETS = ("jsonl", "npz")  # These hold many mazes, and are not in the table.

_WITH_LABELS = ("pdf", "png", "svg", "text", "json")
_LOOKS = {look.key: look for look in FILE_LOOKS}


class Format(NamedTuple):
    write: Callable[[Maze, FileStyle, bool | None], Iterator[bytes]]
    has: tuple[str, ...] = ()  # What looks can apply to: words, a picture, paper.
    is_binary: bool = False
    is_tiled: bool = False
    # Files that must lie beside it, by name.
    companions: Callable[[], dict[str, bytes]] = dict
    lacks: tuple[str, ...] = ()  # The keys of looks that it cannot show, whatever it has.
    # What the command tells its user about such a file.
    notes: Callable[[Maze, FileStyle], list[str]] = lambda maze, style: []

    def takes(self, look: Option) -> bool:
        return look.key not in self.lacks and all(need in self.has for need in look.applies_to)


FORMATS = {
    "svg": Format(writers.svg, (WORDS, PICTURE), notes=writers.sheet_notes),
    "png": Format(writers.png, (WORDS, PICTURE), is_binary=True, notes=writers.sheet_notes),
    "pdf": Format(writers.pdf, (WORDS, PICTURE, PAPER), is_binary=True, notes=writers.sheet_notes),
    "gif": Format(
        writers.gif,
        (WORDS, PICTURE, MOTION),
        is_binary=True,
        lacks=("style", "heat_map", "photo", "qr", "qr_address"),
        notes=writers.solver_notes,
    ),
    "text": Format(writers.text, (WORDS,)),
    "json": Format(writers.json),
    "csv": Format(writers.csv, is_tiled=True),
    "edges": Format(writers.edges),
    "tmx": Format(writers.tmx, is_tiled=True, companions=writers.tileset),
    "tmj": Format(writers.tmj, is_tiled=True, companions=writers.tileset),
    "stl": Format(writers.stl, (MODEL, SOLID), is_binary=True, notes=writers.model_notes),
    "dxf": Format(writers.dxf, (MODEL, CUT), notes=writers.model_notes),
}
_ENDINGS = {f".{name}": name for name in FORMATS} | {".txt": "text", ".edgelist": "edges"}
FORMAT = Choice("format", tuple(FORMATS), {"txt": "text"})


def format_by_ending(path: str | os.PathLike[str]) -> str | None:
    return _ENDINGS.get(PurePath(path).suffix.lower())


def ending_of(name: str) -> str:
    return ".txt" if name == "text" else f".{name}"


def companions(name: str, path: str | os.PathLike[str]) -> list[tuple[Path, list[bytes]]]:
    """What is missing beside a file of this format. One that is there may be the user's own."""
    files = [(Path(path).parent / one, [data]) for one, data in FORMATS[name].companions().items()]
    return [(place, data) for place, data in files if not os.path.lexists(place)]


def format_of(path: str | os.PathLike[str], asked: str | None) -> str:
    """The format that was asked for, or else the one that the file's ending names."""
    found = format_by_ending(path)
    name = found if asked is None else FORMAT.read(asked)
    if name is None and PurePath(path).suffix.lower()[1:] in DATASETS:
        problem = f"{quote(os.fspath(path))} would be a data set"
        raise HedgerowError(f"{problem}: write that with hedgerow maze --count N -o FILE")
    if name is None:
        endings = either([ending for ending in _ENDINGS if ending not in (".text", ".edgelist")])
        problem = f"cannot tell the format of {quote(os.fspath(path))}"
        raise HedgerowError(f"{problem}: end its name with {endings}")
    if found not in (None, name):
        raise mismatch(name, path)
    return name


def mismatch(name: str, path: str | os.PathLike[str]) -> HedgerowError:
    problem = f"format {name} does not match the name {quote(os.fspath(path))}"
    return HedgerowError(f"{problem}: change one of them")


def refuse_unused(looks: Mapping[str, Any], formats: Collection[str]) -> None:
    """Each look that was asked for must be of use to one of the formats."""
    for key, value in looks.items():
        if key not in _LOOKS:
            raise TypeError(f"unexpected keyword argument {key!r}: use {either(list(_LOOKS))}")
        look = _LOOKS[key]
        users = [name for name, kind in FORMATS.items() if kind.takes(look)]
        if _is_set(look, value) and not set(users) & set(formats):
            problem = f"{look.name} does not apply to {either(sorted(set(formats)))}"
            raise HedgerowError(f"{problem}: leave it out, or write {either(users)}")


class Writer:
    """Writes mazes like the recipe's in one format, with those of the looks that it can show."""

    def __init__(
        self,
        name: str,
        recipe: Recipe,
        artwork: Artwork,
        looks: Mapping[str, Any],
        solution: bool | None,
    ) -> None:
        self.name = name
        self.solution = solution
        self.style = style = _style_for(FORMATS[name], artwork, looks)
        _check_size(name, recipe, style)
        _check_needs(name, recipe, style, solution)
        if PICTURE in FORMATS[name].has and (FORMATS[name].is_binary or style.font):
            from .pictures.fonts import Fonts

            fonts = Fonts(style.font)
            fonts.check("title", style.title)
            fonts.check("line", style.line)
            if recipe.task:
                from ..engine.draw.task.instruction import own_texts

                for what, text in own_texts(recipe.task):
                    fonts.check(what, text)

    def chunks(self, maze: Maze) -> Iterator[bytes]:
        return FORMATS[self.name].write(maze, self.style, self.solution)


def _is_set(look: Option, value: object) -> bool:
    return look.read(value) if isinstance(look, Flag) else value is not None and value is not False


def _style_for(kind: Format, artwork: Artwork, looks: Mapping[str, Any]) -> FileStyle:
    """The font that drew the maze's word also serves the title."""
    given = {
        key: _as_rgb(value) if isinstance(_LOOKS[key], Colour) else value
        for key, value in {**artwork.looks, **looks}.items()
        if kind.takes(_LOOKS[key]) and _is_set(_LOOKS[key], value)
    }
    given["font"] = font_file(given.get("font")) or artwork.font
    if MOTION in kind.has:
        from ..engine.draw.film import PLAIN_WALLS

        given |= PLAIN_WALLS
    return FileStyle(artwork, **given)


def _check_size(name: str, recipe: Recipe, style: FileStyle) -> None:
    kind = FORMATS[name]
    if MOTION in kind.has and recipe.width * recipe.height * recipe.levels > MAX_ANIMATED_CELLS:
        size = recipe.size + (f" on {recipe.levels} levels" if recipe.levels > 1 else "")
        remedy = f"keep width times height times levels to {MAX_ANIMATED_CELLS:,}, or write png"
        raise HedgerowError(f"size {size} is too large for {name}: {remedy}")
    if PICTURE in kind.has and max(recipe.width, recipe.height) > MAX_PICTURE_SIDE:
        problem = f"size {recipe.size} is too large for {name}"
        remedy = f"keep to {MAX_PICTURE_SIDE:,} cells a side, or write text or json"
        raise HedgerowError(f"{problem}: {remedy}")
    is_ornate = style.heat_map or style.photo or style.style not in ("", "thin")
    if is_ornate and recipe.width * recipe.height > MAX_FANCY_CELLS:
        problem = f"size {recipe.size} is too large for that style, a photo or a heat map"
        raise HedgerowError(f"{problem}: keep to {MAX_FANCY_CELLS:,} cells, or to thin walls")


def check_route(name: str, solution: bool | None) -> None:
    """A user's route takes the place of the solution."""
    if name in ("json", "gif") or MODEL in FORMATS[name].has:
        raise HedgerowError(f"{name} cannot show a route: write that as pdf, png or svg")
    if solution:
        raise HedgerowError("a file shows one route: give route or solution, not both")


def check_task(name: str, recipe: Recipe) -> None:
    if recipe.task and name not in (*_WITH_LABELS, "jsonl"):
        raise HedgerowError(f"{name} cannot show a task's labels: write {either(_WITH_LABELS)}")


def _check_needs(name: str, recipe: Recipe, style: FileStyle, solution: bool | None) -> None:
    kind = FORMATS[name]
    check_task(name, recipe)
    if kind.is_tiled:
        from .maps.tiles import check_flat

        check_flat(recipe)
    if MODEL in kind.has:
        from .models.measures import check_model

        check_model(recipe)
        if CUT in kind.has and not find_spec("ezdxf"):
            problem = "dxf needs ezdxf, from the extra hedgerow[make]"
            raise HedgerowError(f"{problem}: run pip install ezdxf")
        if solution:
            raise HedgerowError(f"{name} cannot show a solution: write that as pdf, png or svg")
    if style.qr_address and reach_of(style.qr_address) == DEVICE:
        problem = (
            f"qr address {quote(style.qr_address)} opens only on this computer, not on a phone"
        )
        raise HedgerowError(f"{problem}: give the page's public address, or qr alone")
    if style.qr:
        from .pictures.qr import check_code

        check_code(recipe, style)


def _as_rgb(value: object) -> object:
    """A colour as #rrggbb. What is no opaque colour comes back as it is, to be refused."""
    from PIL import ImageColor

    text = plain(str(value))
    joined = hyphenated(text).replace("-", "")  # CSS has Light Blue as one word.
    # A shell takes # as the start of a comment, so the digits alone are accepted too.
    for spelling in (text, "#" + text, joined if joined.isalpha() else text):
        try:
            red, green, blue, *alpha = ImageColor.getrgb(spelling)
        except ValueError:
            continue
        if isinstance(value, str) and alpha in ([], [255]) and max(red, green, blue) <= 255:
            return f"#{red:02x}{green:02x}{blue:02x}"
    return value
