"""Paints a maze and its answer into their rooms, in the inks that the book is printed with."""

from __future__ import annotations

from ..draw.drawing import Drawing, Path
from ..draw.figure import Figure
from ..draw.plate import Plate
from ..draw.style import Style
from ..maze.making import build
from ..maze.parse import read_recipe
from .printer import LEAST_LINE, LEAST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frames import Box
    from .spec import Book, Chapter

BLACK = "#000000"
_ANSWER_WALLS = "#808080"  # The walls of an answer are grey, so that a black route stands out.
_TINT = "#e5e5e5"  # A press may lose less than 10% of black.
_FINE_CELL = 20  # An answer with narrower cells, in points, has no room for the corridor style.


class Painter:
    """Gives the mazes of one chapter their looks. With no chapter, they get the plain ones."""

    def __init__(self, book: Book, chapter: Chapter | None = None) -> None:
        self.in_colour = book.colour
        self._language = book.language
        self._looks = chapter.looks if chapter else {}
        self._style_of_age = chapter.age.style if chapter else ""

    def plate(self, figure: Figure, room: Box, is_answer: bool) -> Plate:
        recipe = figure.maze.recipe
        # An outline and bridges each show best in the style that a plate gives them by itself.
        usual = "" if recipe.has_outline or recipe.weave else self._style_of_age
        style = self._looks.get("style", usual)
        is_fine = is_answer and room.width / figure.grid.width < _FINE_CELL
        looks: dict[str, object] = {
            "language": self._language,
            "ink": None if self.in_colour else "black",
            "wall_colour": _ANSWER_WALLS if is_answer else BLACK,
            "route_colour": None if self.in_colour else BLACK,
        }
        looks.update(self._looks)
        looks["style"] = "thin" if is_fine and style != "rounded" else style or None
        mark_size = min(max(min(room.width, room.height * 0.8) / 1700, 0.12), 0.32)
        plate = Plate(figure, Style(**looks), mark_size, LEAST_LINE, LEAST_TEXT)
        plate.shows_tunnels = is_fine and bool(figure.maze.bridges)
        if plate.tint and not self.in_colour:
            plate.tint = "" if is_answer else _TINT
        return plate


class Painting:
    """A maze that is yet to be painted.

    For each time that it appears, ``views`` has a page's number, a room, and whether it is solved.
    """

    def __init__(self, recipe: str, painter: Painter, views: list[tuple[int, Box, bool]]) -> None:
        self.recipe = recipe
        self.painter = painter
        self.views = views


def paint(painting: Painting) -> list[Drawing]:
    """For each view, the paths and the labels to add to its page."""
    figure = Figure(build(read_recipe(painting.recipe)))
    drawings = []
    for _, room, is_answer in painting.views:
        plate = painting.painter.plate(figure, room, is_answer)
        scale = plate.fit(room.width, room.height)
        top, bottom = plate.extent(scale, 1)
        # A maze lies in the middle of its room. An answer stays at the top, by its number.
        y = room.top + (bottom - top if is_answer else room.height) / 2
        drawing = Drawing(0, 0, 0, "", "")
        plate.paint(drawing, plate.centred(room.middle, y, scale), is_answer)
        for label in drawing.labels:
            label.colour = BLACK
        for path in drawing.paths:
            if isinstance(path, Path) and not painting.painter.in_colour:
                path.stroke, path.fill = _grey(path.stroke), _grey(path.fill)
        drawings.append(drawing)
    return drawings


def _grey(colour: str) -> str:
    """Dark inks become solid black, and faint ones white, since a press would blotch either."""
    if not colour:
        return ""
    red, green, blue = bytes.fromhex(colour[1:])
    level = (30 * red + 59 * green + 11 * blue) // 100
    level = 0 if level < 95 else 255 if level > 240 else min(level, 229)
    return "#" + f"{level:02x}" * 3
