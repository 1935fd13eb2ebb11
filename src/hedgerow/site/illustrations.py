"""The pages' small pictures, drawn by the engine when the site is put together."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from ..engine.core.paths import read_path
from ..engine.draw.choice import figure_for, plate_type
from ..engine.draw.drawing import Drawing, Path, mix
from ..engine.draw.figure import Figure
from ..engine.draw.icons import HEDGEHOG
from ..engine.draw.plate import Plate
from ..engine.draw.style import BACKGROUND, THEME_NAMES, WALL_COLOUR, Looks, Style
from ..engine.draw.svg import to_svg
from ..engine.draw.themes.table import THEMES
from ..engine.grids.outlines.art import art_named
from ..engine.grids.outlines.catalogue import ENTRIES, GROUPS
from ..engine.grids.outlines.illustrated import PICTURE_WIDTH, parts_of
from ..engine.grids.outlines.shapes import SHAPES
from ..engine.grids.tilings import tiling_named
from ..engine.language import TAGS
from ..engine.language.shape_words import group_title, shape_words
from ..engine.maze.making import build
from ..engine.maze.options import Options
from ..engine.maze.recipe import Recipe
from ..engine.maze.sizing import plan
from ..output.pictures.png import paint

if TYPE_CHECKING:
    from ..engine.draw.drawing import Part, Place

# In the form of the built-in shapes: a rectangle, the letter A, hills under the sun in a frame.
_OUTLINES = {
    "rectangle": "M110 0L890 0L890 1000L110 1000Z",
    "word": "M370 0L630 0L1000 1000L740 1000L680 810L320 810L260 1000L0 1000Z"
    "M500 260L385 620L615 620Z",
    "picture": "M0 0L1000 0L1000 860L0 860ZM110 750L890 750L680 470L560 610L370 330Z"
    "M740 130C600 130 600 340 740 340C880 340 880 130 740 130Z",
}
# Stairs, one path over another, and a loop.
_TWISTS = {
    "levels": "M0 900L0 675L250 675L250 450L500 450L500 225L750 225L750 0L1000 0L1000 900Z",
    "weave": "M0 370L290 370L290 630L0 630ZM710 370L1000 370L1000 630L710 630Z"
    "M370 0L630 0L630 1000L370 1000Z",
    "braid": "M0 0L1000 0L1000 1000L0 1000ZM260 260L260 740L740 740L740 260Z",
}
# Plus, minus, times and equals.
_SIGNS = (
    ("M19 31L43 31M31 19L31 43M58 62L81 62M58 77L81 77", "#23683a"),
    ("M58 31L81 31M22 60L40 78M40 60L22 78", "#d9480f"),
)
# A theme's tile shows its first start, unless that says too little.
_EMBLEMS = {"food": "pizza", "birthday": "birthday-cake", "feasts": "wrapped-gift"}
_ROADS: dict[str, object] = {"scene": 1, "size": "5x6", "start": "top-left", "end": "bottom-right"}
_PORTRAIT: dict[str, object] = {"scene": 1, "shape": "elephant", "ages": 4}
_SCENE_SHEET, _SCENE_TILE = 3, (210, 140)


@cache
def illustrations() -> dict[str, bytes]:
    # The icon has room around it, since a home screen may crop it to a circle.
    icon = _drawing(HEDGEHOG.paths(100, 100, 1), 200, 200, "#ffd56b")
    drawings = {f"mazes/tiles/{name}": tile for name, tile in _tiles().items()} | {
        "logo": _drawing(HEDGEHOG.paths(75, 54, 1), 150, 110, "none"),
        "mazes/teaser": _teaser(),
        "mazes/shortcuts": _shortcuts(),
        "example": _example(),
    }
    files = {f"{name}.svg": to_svg(drawing).encode() for name, drawing in drawings.items()}
    files |= {f"icon-{size}.png": paint(icon, size, size) for size in (192, 512)}
    return files | {f"mazes/shapes/{tag}.json": _catalogue(tag) for tag in TAGS}


def _catalogue(tag: str) -> bytes:
    """The groups in order. The first of a shape's words is what it is called."""
    groups = [
        {
            "name": group,
            "title": group_title(group, tag),
            "shapes": [{"name": one.name, "words": shape_words(one.name, tag)} for one in entries],
        }
        for group, entries in GROUPS
    ]
    return json.dumps(groups, ensure_ascii=False, separators=(",", ":")).encode()


def _tiles() -> dict[str, Drawing]:
    """The pictures of the mazes page's picker and gallery, each under its option's name."""
    outlines = {f"shape/{name}": data for name, data in (SHAPES | _OUTLINES).items()} | _TWISTS
    tiles = {name: _drawing([_outline(data)]) for name, data in outlines.items()}
    for name in sorted(ENTRIES.keys() - SHAPES.keys()):
        tiles[f"shape/{name}"] = _drawing(_filled(parts_of(name), (4, 4, 92 / PICTURE_WIDTH)))
    for name in Options.grid.choices:
        tiles[f"grid/{name}"] = _sample(Recipe(*tiling_named(name).sample, {"grid": name}), "thin")
    tiles |= {f"theme/{name}": _theme(name) for name in THEME_NAMES}
    for name, thing in (("collect", "red-apple"), ("avoid", "sitting-fox")):
        tiles[f"task/{name}"] = _drawing(_art(thing, 50, 98), background="none")
    roads, portrait = (figure_for(build(plan(one, _SCENE_SHEET))) for one in (_ROADS, _PORTRAIT))
    tiles |= {f"scene/{name}": _scene(roads, name) for name in THEME_NAMES}
    tiles["scene/shape"] = _scene(portrait, Looks.theme.default)
    return tiles | {f"style/{name}": _sample(Recipe(4, 4, 7), name) for name in Looks.style.choices}


def _drawing(
    paths: Iterable[Part], width: int = 100, height: int = 100, background: str = BACKGROUND
) -> Drawing:
    drawing = Drawing(width, height, 0, background, "")
    drawing.paths += paths
    return drawing


def _theme(name: str) -> Drawing:
    """A picture on its colour, or a maze if it has no pictures."""
    theme = THEMES.get(name)
    if not theme:
        return _drawing(HEDGEHOG.paths(50, 50, 0.62))
    if not theme.pairs:
        return _sample(Recipe(5, 5, 3), "thin")
    emblem = _art(_EMBLEMS.get(name, theme.cast[0].start), 50, 78)
    return _drawing(emblem, background=mix(BACKGROUND, theme.tint, 0.3))


def _scene(figure: Figure, theme: str) -> Drawing:
    """A portrait, or the upper part of some roads, with a theme's first pair."""
    pairs = THEMES[theme].cast if theme in THEMES else ()
    style = Style(theme=theme, pair=pairs[0].name if pairs else None)
    plate, (width, height) = plate_type(figure)(figure, style, 0.04), _SCENE_TILE
    scale = plate.fit(width, 2 * height if figure.maze.recipe.genre.has_roads else height)
    tile = _drawing([], width, height)
    plate.paint(tile, (-plate.extent(scale, 0)[0], -plate.extent(scale, 1)[0], scale), False)
    tile.paths = [part for part in tile.paths if not isinstance(part, Path) or part.y < height]
    return tile


def _teaser() -> Drawing:
    row = {50: SHAPES["heart"], 150: SHAPES["star"], 250: _OUTLINES["word"]}
    return _drawing([_outline(data, x) for x, data in row.items()], 300, 100, "none")


def _shortcuts() -> Drawing:
    """A shape, a name, a picture, a theme and a task, side by side in one file."""
    row = {50: "sauropod", 250: "framed-picture", 350: "artist-palette"}
    paths = [path for x, icon in row.items() for path in _art(icon, x, 92)]
    for place, colour in (((104, 14, 0.074), "#f03e3e"), ((150, 42, 0.046), "#1c9be0")):
        paths.append(Path("letter", _OUTLINES["word"], place, fill=colour))
    paths.append(Path("sign", "M4 4L96 4L96 96L4 96Z", (400, 0, 1), "#8f8468", 4, "#ffe9a8"))
    paths += [Path("sum", data, (400, 0, 1), colour, 8) for data, colour in _SIGNS]
    return _drawing(paths, 500, 100, "none")


def _art(icon: str, x: float, side: float) -> list[Path]:
    """A picture that fits a square, whose middle is at x and halfway down a tile."""
    art = art_named(icon)
    left, top, right, bottom = art.box
    scale = side / max(right - left, bottom - top)
    place = (x - (left + right) * scale / 2, 50 - (top + bottom) * scale / 2, scale)
    return _filled(art.parts, place)


def _filled(parts: Iterable[tuple[str, str, bool]], place: Place) -> list[Path]:
    return [Path("art", data, place, fill=fill, even_odd=odd) for data, fill, odd in parts]


def _outline(data: str, x: float = 50) -> Path:
    height = max(y for _, numbers in read_path(data) for y in numbers[1::2])
    scale = 84 / max(1000, height)
    place = (x - 500 * scale, 50 - height * scale / 2, scale)
    return Path("shape", data, place, WALL_COLOUR, 2.5 / scale, "#c4e0a5")


def _sample(recipe: Recipe, style: str) -> Drawing:
    figure = Figure(build(recipe))
    scale = 86 / max(figure.width, figure.height)
    place = (50 - figure.width * scale / 2, 50 - figure.height * scale / 2, scale)
    whole = _drawing([])
    Plate(figure, Style(style=style), least_line=2.5).paint(whole, place, False)
    return _drawing(path for path in whole.paths if path.role not in ("start", "end", "tint"))


def _example() -> Drawing:
    """A 4x4 maze with a dot in each of its 16 cells and a line along each of its 15 passages."""
    figure = Figure(build(Recipe(4, 4, 7)))
    point = ["{} {}".format(*figure.centre(cell)) for cell in range(16)]
    lines = "".join(f"M{point[a]}L{point[b]}" for a, b in figure.maze.passages())
    place = (10, 10, 2)
    drawing = Drawing(180, 180, 40, BACKGROUND, figure.maze.recipe.text)
    drawing.paths = [
        Path("walls", figure.walls(False), place, WALL_COLOUR, 1.6),
        Path("passages", lines, place, "#8cc474", 2.2),
        Path("cells", "".join(f"M{dot}L{dot}" for dot in point), place, "#23793b", 6),
    ]
    return drawing
