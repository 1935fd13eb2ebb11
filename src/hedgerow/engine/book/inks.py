"""The looks of a book's mazes, and the inks that it is printed with."""

from __future__ import annotations

from ..draw.choice import plate_type
from ..draw.drawing import Path, lightness
from ..draw.style import Style
from .printer import LEAST_LINE, LEAST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing
    from ..draw.figure import Figure
    from ..draw.plate import Plate
    from .frames import Box
    from .spec import Book, Chapter

BLACK = "#000000"
ANSWER_WALLS = "#808080"  # The walls of an answer are grey, so that a black route stands out.
PALE_GREY = "#e5e5e5"  # A press may lose less than 10% of black.
FINE_CELL = 20  # An answer with narrower cells, in points, has no room for the corridor style.


class Painter:
    """Gives the mazes of one chapter their looks. With no chapter, they get the plain ones."""

    # Whether a solved maze is drawn as its page has it, and not as the key does.
    is_example = False

    def __init__(self, book: Book, chapter: Chapter | None = None) -> None:
        self.in_colour = book.colour
        self._language = book.language
        self._looks = chapter.looks if chapter else {}
        self._style_of_age = chapter.age.style if chapter else ""

    def for_the_cover(self) -> Painter:
        """A copy that paints an example, in colour. MicroPython has no module `copy`."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        twin.in_colour = twin.is_example = True
        return twin

    def plate(self, figure: Figure, area: Box, is_answer: bool) -> Plate:
        recipe = figure.maze.recipe
        if recipe.genre.has_roads:
            return self._scene(figure, is_answer)
        # An outline and bridges each show best in the style that a plate gives them by itself.
        usual = "" if recipe.has_outline or recipe.weave else self._style_of_age
        style = self._looks.get("style", usual)
        is_fine = is_answer and area.width / figure.grid.width < FINE_CELL
        plate = self._plate(
            figure,
            min(max(min(area.width, area.height * 0.8) / 1700, 0.12), 0.32),
            "thin" if is_fine and style != "rounded" else style,
            wall_colour=ANSWER_WALLS if is_answer else BLACK,
            route_colour=None if self.in_colour else BLACK,
        )
        plate.shows_tunnels = is_fine and bool(figure.maze.bridges)
        if is_answer and not self.in_colour:
            plate.tint = ""
        return plate

    def decorate(self, drawing: Drawing, area: Box, height: float, sheet: int) -> Box:
        """Draw in the area that a maze of this height leaves. Returns the part that it keeps."""
        return area

    def _scene(self, figure: Figure, is_answer: bool, **usual: str | None) -> Plate:
        """It has a landscape and ends of its own, at any size."""
        if is_answer and not self.in_colour:
            usual["route_colour"] = BLACK
        return self._plate(figure, 0, self._looks.get("style", ""), **usual)

    def _plate(self, figure: Figure, mark_size: float, style: str, **usual: str | None) -> Plate:
        """The chapter's own looks take the place of the ``usual`` ones."""
        looks = dict(usual, language=self._language, ink=None if self.in_colour else "black")
        looks.update(self._looks)
        looks["style"] = style or None
        plate = plate_type(figure)(figure, Style(**looks), mark_size, LEAST_LINE, LEAST_TEXT)
        if plate.tint and not self.in_colour:
            plate.tint = PALE_GREY
        return plate


def for_the_press(drawing: Drawing, in_colour: bool) -> Drawing:
    """The same drawing, with no line that is too fine, and in greys unless it is in colour."""
    for path in drawing.paths:
        if isinstance(path, Path):
            path.width = max(path.width, LEAST_LINE / path.scale) if path.stroke else path.width
            if not in_colour:
                path.stroke, path.fill = _grey(path.stroke), _grey(path.fill)
    return drawing


def _grey(colour: str) -> str:
    """Dark inks become solid black, and faint ones white, since a press would blotch either."""
    if not colour:
        return ""
    level = lightness(colour)
    level = 0 if level < 95 else 255 if level > 240 else min(level, 229)
    return "#" + f"{level:02x}" * 3
