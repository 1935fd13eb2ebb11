"""The pages' small pictures, drawn by the engine when the site is put together."""

from .engine.drawing import Drawing, Path
from .engine.figure import Figure
from .engine.marks import HEDGEHOG
from .engine.maze import build
from .engine.recipe import Recipe
from .engine.style import BACKGROUND, WALL_COLOUR
from .engine.svg import to_svg
from .output.png import paint


def illustrations() -> dict[str, bytes]:
    icons = {f"icon-{size}.png": paint(_icon(), size, size) for size in (192, 512)}
    return icons | {
        "logo.svg": to_svg(_logo()).encode(),
        "example.svg": to_svg(_example()).encode(),
    }


def _icon() -> Drawing:
    """With room around it, since a home screen may crop an icon to a circle."""
    drawing = Drawing(200, 200, 0, "#ffd56b", "Hedgerow")
    drawing.paths = HEDGEHOG.paths(100, 100, 1)
    return drawing


def _logo() -> Drawing:
    drawing = Drawing(150, 110, 0, "none", "Hedgerow")
    drawing.paths = HEDGEHOG.paths(75, 54, 1)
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
