"""Where the mazes lie on a book's pages, and how they are painted there."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...output.pictures.pdf_paths import operators
from ..core.papers import INCH, paper_points
from ..draw.drawing import Drawing, Label, Path
from ..draw.figure import Figure
from ..draw.plate import Plate
from ..draw.style import Style
from ..maze.making import build
from ..maze.parse import read_recipe
from .printer import LEAST_LINE, LEAST_TEXT, Box, Leaf
from .spec import Book

BLACK = "#000000"
# In the key the walls step back, so that the route stands out with one ink.
_KEY_WALLS = "#808080"
_TINT = "#e5e5e5"  # A press may lose less than 10% of black.


@dataclass(frozen=True)
class Frames:
    """``unit`` is the size of the plain text, and all spacing follows it."""

    leaf: Leaf
    per_page: int
    answers_per_page: int

    @classmethod
    def of(cls, book: Book, pages: int) -> Frames:
        if book.pack:
            leaf = Leaf(*paper_points(book.pack), INCH / 2, INCH / 2, book.rtl)
        else:
            leaf = Leaf.of_book(book.trim, pages, book.rtl)
        return cls(leaf, book.per_page, book.answers_per_page)

    @property
    def unit(self) -> float:
        return min(max(min(self.leaf.width, self.leaf.height * 0.8) / 52, 8), 11.5)

    @property
    def heading(self) -> float:
        """The size of a maze's number."""
        return self.unit * {1: 1.5, 2: 1.25, 4: 1.05}[self.per_page]

    def body(self, page: int) -> Box:
        """Above the line with the page number."""
        return self.leaf.box(page).less(0, 2 * self.unit)

    def mazes(self, page: int) -> list[Box]:
        """Each has a line for its number at the top, and one for its answer's page at the foot."""
        return self.body(page).split(self.per_page, 1.8 * self.unit, self.leaf.bound_on_the_right)

    def maze_room(self, box: Box) -> Box:
        return box.less(1.9 * self.heading, 0 if self.per_page == 1 else 1.3 * self.unit)

    def answers(self, page: int) -> list[Box]:
        """Each has a line for its number at the top."""
        room = self.body(page).less(3.2 * self.unit, 0)
        return room.split(self.answers_per_page, 1.3 * self.unit, self.leaf.bound_on_the_right)

    def answer_room(self, box: Box) -> Box:
        return box.less(1.4 * self.unit, 0)


@dataclass(frozen=True)
class Look:
    style: str
    language: str
    colour: bool
    usual: str = ""  # The style where none is given, unless an outline or bridges need their own.

    def plate(self, figure: Figure, room: Box, is_key: bool) -> Plate:
        # The corridor style has twice the lines, which a small answer has no room for.
        is_fine = is_key and room.width / figure.grid.width < 20
        recipe = figure.maze.recipe
        name = self.style or ("" if recipe.has_outline or recipe.weave else self.usual)
        style = Style(
            style="thin" if is_fine and name != "rounded" else name or None,
            language=self.language,
            wall_colour=_KEY_WALLS if is_key else BLACK,
            route_colour=None if self.colour else BLACK,
        )
        marks = min(max(min(room.width, room.height * 0.8) / 1700, 0.12), 0.32)
        plate = Plate(figure, style, marks, LEAST_LINE, LEAST_TEXT)
        plate.shows_tunnels = is_fine and bool(figure.maze.bridges)
        if plate.tint and not self.colour:
            plate.tint = "" if is_key else _TINT
        return plate


class Art(NamedTuple):
    """A painted maze: PDF operators, and the text that goes with them."""

    paths: str
    labels: list[Label]


class Painting(NamedTuple):
    """A maze to paint in each of some rooms, and whether it is solved there."""

    recipe: str
    look: Look
    page_height: float
    rooms: tuple[tuple[Box, bool], ...]


def paint(job: Painting) -> list[Art]:
    figure = Figure(build(read_recipe(job.recipe)))
    found = []
    for room, is_key in job.rooms:
        plate = job.look.plate(figure, room, is_key)
        scale = plate.fit(room.width, room.height)
        top, bottom = plate.extent(scale, 1)
        # An answer stays by its number.
        place = plate.centred(
            room.middle, room.top + (bottom - top if is_key else room.height) / 2, scale
        )
        drawing = Drawing(0, 0, 0, "", "")
        plate.paint(drawing, place, is_key)
        for label in drawing.labels:
            label.colour = BLACK
        lines = [path for path in drawing.paths if isinstance(path, Path)]
        paths = drawing.paths if job.look.colour else in_grey(lines)
        found.append(Art(operators(paths, job.page_height), drawing.labels))
    return found


def in_grey(paths: list[Path]) -> list[Path]:
    for path in paths:
        path.stroke, path.fill = _grey(path.stroke), _grey(path.fill)
    return paths


@cache
def _grey(colour: str) -> str:
    """Dark inks become solid black, and faint ones white, since a press would blotch either."""
    if not colour:
        return ""
    red, green, blue = bytes.fromhex(colour[1:])
    level = (30 * red + 59 * green + 11 * blue) // 100
    return "#" + f"{0 if level < 95 else 255 if level > 240 else min(level, 229):02x}" * 3
