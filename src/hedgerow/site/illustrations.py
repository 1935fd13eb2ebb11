"""The pages' small pictures, drawn by the engine when the site is put together."""

import json
from functools import cache

from ..engine.core.paths import read_path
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
from ..output.pictures.png import paint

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
# A theme's tile shows its first start, unless that says too little.
_EMBLEMS = {"food": "pizza", "birthday": "birthday-cake", "feasts": "wrapped-gift"}


def illustrations() -> dict[str, bytes]:
    icons = {f"icon-{size}.png": paint(_icon(), size, size) for size in (192, 512)}
    return (
        icons
        | _gallery()
        | {
            "logo.svg": to_svg(_logo()).encode(),
            "mazes/teaser.svg": to_svg(_teaser()).encode(),
            "mazes/shortcuts.svg": to_svg(_shortcuts()).encode(),
            "example.svg": to_svg(_example()).encode(),
            **{f"mazes/tiles/{name}.svg": to_svg(tile).encode() for name, tile in _tiles().items()},
        }
    )


@cache
def _gallery() -> dict[str, bytes]:
    """A tile for each shape that has art, and in each language the catalogue of all shapes."""
    files = {f"mazes/shapes/{tag}.json": _catalogue(tag) for tag in TAGS}
    for name in ENTRIES.keys() - SHAPES.keys():
        drawing = Drawing(100, 100, 0, BACKGROUND, "")
        place = (4, 4, 92 / PICTURE_WIDTH)
        drawing.paths = [
            Path("art", data, place, fill=colour, even_odd=even_odd)
            for data, colour, even_odd in parts_of(name)
        ]
        files[f"mazes/tiles/shape/{name}.svg"] = to_svg(drawing).encode()
    return dict(sorted(files.items()))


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
    """The pictures of the mazes page's picker, each under its option's name."""
    tiles = {f"shape/{name}": _shape(data) for name, data in (SHAPES | _OUTLINES).items()}
    tiles |= {name: _shape(data) for name, data in _TWISTS.items()}
    for name in Options.grid.choices:
        tiles[f"grid/{name}"] = _sample(Recipe(*tiling_named(name).sample, {"grid": name}), "thin")
    tiles |= {f"theme/{name}": _theme(name) for name in THEME_NAMES}
    return tiles | {f"style/{name}": _sample(Recipe(4, 4, 7), name) for name in Looks.style.choices}


def _theme(name: str) -> Drawing:
    """A picture on its colour, or a maze if it has no pictures."""
    theme = THEMES.get(name)
    if theme and not theme.pairs:
        return _sample(Recipe(5, 5, 3), "thin")
    drawing = Drawing(100, 100, 0, mix(BACKGROUND, theme.tint, 0.3) if theme else BACKGROUND, "")
    drawing.paths += (
        _art(_EMBLEMS.get(name, theme.pairs[0].start), 50, 50, 78)
        if theme
        else HEDGEHOG.paths(50, 50, 0.62)
    )
    return drawing


def _teaser() -> Drawing:
    drawing = Drawing(300, 100, 0, "none", "")
    for index, data in enumerate([SHAPES["heart"], SHAPES["star"], _OUTLINES["word"]]):
        (path,) = _shape(data).paths
        assert isinstance(path, Path)
        path.x += 100 * index
        drawing.paths.append(path)
    return drawing


def _shortcuts() -> Drawing:
    """A shape, a name, a picture and a theme, side by side in one file."""
    drawing = Drawing(400, 100, 0, "none", "")
    for index, icon in ((0, "sauropod"), (2, "framed-picture"), (3, "artist-palette")):
        drawing.paths += _art(icon, 100 * index + 50, 50, 92)
    for x, y, size, colour in ((104, 14, 0.074, "#f03e3e"), (150, 42, 0.046, "#1c9be0")):
        drawing.paths.append(Path("letter", _OUTLINES["word"], (x, y, size), fill=colour))
    return drawing


def _art(icon: str, x: float, y: float, side: float) -> list[Path]:
    """A picture that fits a square, whose middle is given."""
    art = art_named(icon)
    left, top, right, bottom = art.box
    scale = side / max(right - left, bottom - top)
    place = (x - (left + right) * scale / 2, y - (top + bottom) * scale / 2, scale)
    return [Path("art", data, place, fill=fill, even_odd=odd) for data, fill, odd in art.parts]


def _shape(data: str) -> Drawing:
    height = max(y for _, numbers in read_path(data) for y in numbers[1::2])
    scale = 84 / max(1000, height)
    place = (50 - 500 * scale, 50 - height * scale / 2, scale)
    drawing = Drawing(100, 100, 0, BACKGROUND, "")
    drawing.paths = [Path("shape", data, place, WALL_COLOUR, 2.5 / scale, "#c4e0a5")]
    return drawing


def _sample(recipe: Recipe, style: str) -> Drawing:
    figure = Figure(build(recipe))
    scale = 86 / max(figure.width, figure.height)
    place = (50 - figure.width * scale / 2, 50 - figure.height * scale / 2, scale)
    drawing = Drawing(100, 100, 0, BACKGROUND, "")
    Plate(figure, Style(style=style), least_line=2.5).paint(drawing, place, False)
    drawing.paths = [path for path in drawing.paths if path.role not in ("start", "end", "tint")]
    drawing.labels = []
    return drawing


def _icon() -> Drawing:
    """With room around it, since a home screen may crop an icon to a circle."""
    drawing = Drawing(200, 200, 0, "#ffd56b", "Hedgerow")
    drawing.paths += HEDGEHOG.paths(100, 100, 1)
    return drawing


def _logo() -> Drawing:
    drawing = Drawing(150, 110, 0, "none", "Hedgerow")
    drawing.paths += HEDGEHOG.paths(75, 54, 1)
    return drawing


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
