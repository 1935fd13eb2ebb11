"""Paints a maze and its answer into their rooms."""

from __future__ import annotations

from ..core.papers import MM
from ..draw.drawing import Drawing, Picture
from ..draw.figure import Figure
from ..maze.difficulty import estimate
from ..maze.making import build
from .entries import Measures
from .inks import BLACK, for_the_press

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .entries import Entry
    from .frames import Box
    from .inks import Painter


class Painting:
    """A maze that is yet to be painted.

    For each time that it appears, ``views`` has a page's number, a room, and whether it is solved.
    A ``painter`` takes the place of the maze's own.
    """

    def __init__(
        self, entry: Entry, views: list[tuple[int, Box, bool]], painter: Painter | None = None
    ) -> None:
        self.entry = entry
        self.painter = painter or entry.painter
        self.views = views


def paint(painting: Painting) -> tuple[list[Drawing], Measures]:
    """For each view, the paths and the labels to add to its page. The first view is measured."""
    recipe = painting.entry.recipe()
    painter, figure = painting.painter, Figure(build(recipe), painting.entry.stencil)
    drawings, measures = [], None
    for _, room, is_solved in painting.views:
        is_answer = is_solved and not painter.is_example
        plate = painter.plate(figure, room, is_answer)
        scale = plate.fit(room.width, room.height)
        top, bottom = plate.extent(scale, 1)
        drawing = Drawing(0, 0, 0, "", "")
        if not (is_answer or painter.is_example):
            room = painter.decorate(drawing, room, bottom - top, recipe.sheet)
        # A maze lies in the middle of its room. An answer stays at the top, by its number.
        y = room.top + (bottom - top if is_answer else room.height) / 2
        plate.paint(drawing, plate.centred(room.middle, y, scale), is_solved)
        for label in drawing.labels:
            label.colour = BLACK
        drawings.append(for_the_press(drawing, painter.in_colour))
        if not measures:
            corridor = plate.clearance(scale) / MM
            measures = Measures(recipe.text, figure.grid.cells, estimate(figure.maze), corridor)
            widths = [part.width for part in drawing.paths if isinstance(part, Picture)]
            measures.picture = max([0.0] + widths)
    assert measures
    return drawings, measures
