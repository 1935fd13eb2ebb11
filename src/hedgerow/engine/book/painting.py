"""Paints a maze or its answer into its area, as a drawing to add to its page."""

from __future__ import annotations

from ..core.papers import MM
from ..draw.choice import figure_for
from ..draw.drawing import Drawing
from ..draw.heading import centred
from ..grids.outlines.body import keep_body
from ..maze.making import build
from .entries import Measures
from .inks import BLACK, for_the_press, height_of, task_zoom
from .printer import LEAST_TEXT
from .worksheets import label_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Row
    from ..draw.figure import Figure
    from ..draw.plate import Plate
    from .entries import Entry
    from .frames import Box
    from .inks import Painter

_LIFT = 3  # In points: a task's words stand so much nearer to their heading than to the maze.


def figure_of(entry: Entry) -> Figure:
    carved = entry.carved
    if carved and carved.body:
        keep_body(carved.shape, carved.body)
    return figure_for((carved and carved.maze) or build(entry.recipe()), entry.stencil)


def paint(
    figure: Figure, painter: Painter, area: Box, is_solved: bool, line: str = ""
) -> tuple[Drawing, float]:
    """``line`` is its page's sentence. The width of its corridors comes too, in millimetres."""
    is_answer = is_solved and not painter.is_example
    plate = painter.plate(figure, area, is_answer)
    drawing = Drawing(0, 0, 0, "", "")
    if plate.task and not painter.is_example:
        is_told = painter.is_illustrated and plate.task.is_told_by(line)
        area = _below_instruction(drawing, plate, area, is_answer, is_told)
    scale = plate.fit(area.width, area.height)
    top, bottom = plate.extent(scale, 1)
    # A maze lies in the middle of its area. An answer stays at the top, by its number.
    y = area.top + (bottom - top if is_answer else area.height) / 2
    plate.paint(drawing, plate.centred(area.middle, y, scale), is_solved)
    for label in drawing.labels:
        label.colour, label.size = BLACK, max(label.size, LEAST_TEXT)
    return for_the_press(drawing, painter.in_colour), plate.clearance(scale) / MM


def _below_instruction(
    drawing: Drawing, plate: Plate, area: Box, is_answer: bool, is_told: bool
) -> Box:
    """Write what to do, unless the page has told that, and its word. Returns what is left."""
    task = plate.task
    assert task
    zoom, whole_area = 0.35 if is_answer else task_zoom(area), area

    def rows() -> list[Row]:
        """A list of questions needs an instruction of its own."""
        is_known = is_answer or (is_told and not task.listing)
        every = task.rows(is_answer, zoom, whole_area.width)
        return [row for row in every if not (is_known and row[-1] == task.instruction)]

    def scale_left() -> float:
        above = height_of(rows())
        left = whole_area.less(above, task.list_height(whole_area.width))
        return plate.fit(left.width, left.height)

    if not is_answer:
        task.list_if_needed(area.width, scale_left)
    if task.listing:
        area = area.less(0, task.list_height(area.width))
        task.listing.draw(drawing, area.left, area.top + area.height, area.width)
    rtl = plate.style.language.is_rtl
    for row in rows():
        top = area.top - (0 if is_answer else _LIFT * zoom)
        drawing.labels.append(centred(row, area.middle, top, area.width, rtl))
        area = area.less(height_of([row]), 0)
    scale = plate.fit(area.width, area.height)
    if is_answer:
        label_key(plate, scale)
    else:
        task.check(scale)
    return area


def paint_with_answer(job: tuple[Entry, Box, Box]) -> tuple[Drawing, Drawing, Measures]:
    """The job is an entry, with the areas of its maze and of its answer."""
    entry, maze_area, answer_area = job
    figure = figure_of(entry)
    maze, corridor = paint(figure, entry.painter, maze_area, False, entry.line)
    measures = Measures(figure.maze, maze, corridor)
    return maze, paint(figure, entry.painter, answer_area, True)[0], measures
