"""Finds the size of each maze: near the cells that its slot plans, and with room for a pencil.

How wide the corridors come out depends on the marks, the walls and the outline. So a trial maze is
laid out in both its areas and measured, and it loses cells until both are wide enough.
"""

from __future__ import annotations

from math import pi, sqrt

from ..core.errors import HedgerowError, either
from ..core.papers import MM
from ..draw.figure import Figure
from ..grids.outlines import LEAST_SHAPE_SIDE
from ..grids.outlines.shapes import shape_named
from ..grids.tilings import tiling_named
from ..maze.making import build
from ..maze.options import PRESETS, Options, Request
from ..maze.recipe import Recipe
from .inks import Painter
from .printer import LEAST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.outlines.stencil import Stencil
    from .ages import Kind
    from .frames import Box, Frames
    from .spec import Book

FEWEST_CELLS = 16
_LEAST_ANSWER_CORRIDOR = 2.2  # So many points hold the thinnest route, with white on both sides.
PRESET_NAMES = [preset[0] for preset in PRESETS]


class Conditions:
    """What all the mazes of one chapter must fit.

    corridor   the least width of a corridor, in millimetres
    prefix     the words that name the chapter in a message
    roomier    the choices by which the user could give the mazes more room
    """

    def __init__(self, book: Book, at: int, frames: Frames) -> None:
        self.chapter = chapter = book.chapters[at]
        self.corridor = chapter.corridor or chapter.age.corridor
        self.painter = Painter(book, chapter)
        self.maze_area = frames.maze_area(frames.mazes(1)[0], chapter)
        self.answer_area = frames.answer_area(frames.answers(1)[0])
        self.prefix = book.chapter_prefix(at)
        self.roomier = ["fewer mazes to a page"] if book.per_page > 1 else []
        if not book.pack and book.trim[1] < 11:
            self.roomier.append("a larger trim")


class Slot:
    """What one maze should be like. With no ``size`` it has about so many ``cells``, if they fit.

    It gets the first of its ``kinds`` in which those cells fit, or else the last with fewer cells.
    """

    def __init__(
        self,
        conditions: Conditions,
        kinds: list[Kind],
        cells: int,
        size: str = "",
        algorithm: str = "",
    ) -> None:
        self.conditions = conditions
        self.kinds = kinds
        self.cells = cells
        self.size = size
        self.algorithm = algorithm


class Trial:
    """A maze of one kind and size, measured in its areas. Its sheet number is yet to be chosen.

    corridor            the width of its corridors, in millimetres
    clearance           the width as a share of what is needed, in the tighter of its two areas
    has_finest_answer   whether its answer could hardly be finer, which then limits its size
    """

    def __init__(self, slot: Slot, kind: Kind, cells: float) -> None:
        conditions = slot.conditions
        self.recipe = _recipe(slot, kind, cells)
        # Stepped, since the choice of sizes is frozen and the rim is free to improve.
        figure = Figure(build(self.recipe), is_stepped=True)
        self.cells = figure.grid.cells
        self.corridor = _corridor(conditions, figure, False)
        in_answer = _corridor(conditions, figure, True) * MM
        self.clearance = min(
            self.corridor / conditions.corridor, in_answer / _LEAST_ANSWER_CORRIDOR
        )
        self.has_finest_answer = in_answer < 1.06 * _LEAST_ANSWER_CORRIDOR


def sized(slot: Slot) -> Trial:
    """The first trial that fits the slot."""
    try:
        for kind in slot.kinds:
            trial = Trial(slot, kind, slot.cells)
            if trial.clearance >= 1:
                return trial
        return _shrunk(slot, trial)
    except HedgerowError as error:
        problem = str(error)
    raise HedgerowError(slot.conditions.prefix + problem)


def _shrunk(slot: Slot, trial: Trial) -> Trial:
    cells = float(slot.cells)
    while trial.clearance < 1:
        if slot.size or cells <= FEWEST_CELLS:
            raise HedgerowError(_too_narrow(slot, trial))
        # The square of the clearance would fit at once. A lower power is less apt to overshoot.
        cells = max(cells * min(max(trial.clearance, 0.5) ** 1.6, 0.97), FEWEST_CELLS)
        trial = Trial(slot, slot.kinds[-1], cells)
    return trial


def _recipe(slot: Slot, kind: Kind, cells: float) -> Recipe:
    own = {"grid": kind.grid, "shape": kind.shape, "weave": kind.weave, "algorithm": slot.algorithm}
    options = {key: text for key, text in own.items() if text} | slot.conditions.chapter.options
    if slot.size and slot.size not in PRESET_NAMES:
        width, height = Request.size.read(slot.size)
    else:
        levels = Options.levels.read(options.get("levels", 1))
        width, height = size_of(kind, cells / levels, levels, slot.conditions.maze_area)
    if not kind.shape:
        # The mark at a gap that faces sideways would take room from the maze's width.
        options = tiling_named(kind.grid).upright_openings(width, height) | options
    return Recipe(width, height, 1, options)


def size_of(
    kind: Kind, cells: float, levels: int, area: Box, own: Stencil | None = None
) -> tuple[int, int]:
    """The columns and rows that give each level about so many cells, and that fill the area."""
    tiling = tiling_named(kind.grid)
    if tiling.is_round:
        rings = max(round(sqrt(cells / (0.88 * pi))), 3)  # Its cells are wider than they are deep.
        return 2 * rings, 2 * rings
    if own or kind.shape:
        width, height = (own or shape_named(kind.shape)).box(tiling(1, 1), int(cells), 1000)
        return max(width, LEAST_SHAPE_SIDE), max(height, LEAST_SHAPE_SIDE)
    aspect = area.width / (area.height * 0.9)  # The marks above and below take a tenth.
    if levels > 1:  # The levels stand in columns, and each has a heading above it.
        columns = int(sqrt(levels))
        rows = (levels + columns - 1) // columns
        aspect *= rows / columns * 1.2
    width = max(round(sqrt(cells * aspect * tiling.step[1] / tiling.step[0])), 3)
    return width, max(round(cells / width), 3)


def _corridor(conditions: Conditions, figure: Figure, is_answer: bool) -> float:
    """The width of the corridors in millimetres. It counts as less if a stair's letter is tight."""
    recipe = figure.maze.recipe
    area = conditions.answer_area if is_answer else conditions.maze_area
    plate = conditions.painter.plate(figure, area, is_answer)
    scale = max(plate.fit(area.width, area.height), 1e-6)
    width = plate.clearance(scale, bool(recipe.weave))
    # A stair's letter must fit its cell. In an answer it may spill a little over the next.
    cell = figure.tiling.breadth(1) * scale  # The letter's size is a guess, which is frozen.
    share = (
        0.76 * min(max(0.8 * cell, min(cell, 9.3)), 24) / (LEAST_TEXT * (0.7 if is_answer else 1))
    )
    if recipe.levels > 1 and share < 1:
        needed = _LEAST_ANSWER_CORRIDOR if is_answer else conditions.corridor * MM
        width = min(width, share * needed)
    return max(width, 0) / MM


def _too_narrow(slot: Slot, trial: Trial) -> str:
    """The message for a maze that does not fit, with the choices that would help."""
    conditions, chapter, recipe = slot.conditions, slot.conditions.chapter, trial.recipe
    words = [slot.size or recipe.size, recipe.shape, recipe.options.get("grid")]
    name = " ".join([word for word in words if word])
    maze = f"a maze of size {name}" if slot.size else f"even the smallest maze, {name},"
    remedies = ["a smaller size"] if slot.size else []
    if trial.corridor >= conditions.corridor:
        problem = "would be too fine to read in the answer key"
        remedies.append("fewer answers to a page")
    elif recipe.levels > 1:
        problem = f"on {recipe.levels} levels is too fine for a pencil or its stairs' letters"
        remedies += conditions.roomier + ["fewer levels"]
    else:
        usual = f"ages {chapter.ages} need" if chapter.ages else "a pencil needs"
        need = f"{'you asked for' if chapter.corridor else usual} {conditions.corridor:g} mm"
        problem = f"would have corridors of {int(trial.corridor * 10) / 10:g} mm, and {need}"
        remedies += conditions.roomier
        if trial.corridor >= 2:
            remedies.append("a narrower corridor")
    return f"{maze} {problem}: choose {either(remedies or ['a simpler shape'])}"
