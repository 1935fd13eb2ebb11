"""The mazes page's full-screen views: a walk, the carving and a search."""

from __future__ import annotations

from ..draw.choice import plate_type
from ..draw.drawing import Drawing
from ..draw.film import PLAIN_WALLS, Film
from ..draw.svg import to_svg
from ..grids.compass import COMPASS, WAYS
from ..solvers import NAMES, solve
from ..solvers.words import say
from .sheets import figure_and_style
from .state import page
from .walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Place
    from ..draw.figure import Figure
    from ..draw.style import Style
    from . import Call
    from .state import Looks

_ROOM = 700
_MARGIN = 8
_MOST_FRAMES = 500
_WALKER, _WALKER_ON_ROADS = 0.675, 1.1  # Half its width, in cells.


class _Stage:
    """A maze with nothing around it but its marks."""

    def __init__(self, figure: Figure, style: Style) -> None:
        self.figure = figure
        self.plate = plate = plate_type(figure)(figure, style)
        scale = plate.fit(_ROOM, _ROOM)
        (left, right), (top, bottom) = plate.extent(scale, 0), plate.extent(scale, 1)
        width, height = right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN
        self.place: Place = plate.centred(width / 2, height / 2, scale)
        cell = self.figure.tiling.cell * scale
        self.drawing = Drawing(width, height, cell, plate.style.background, "")
        self.walk = Walk(figure)
        if plate.task:
            from .task_walk import TaskWalk

            self.walk = TaskWalk(figure)
            plate.task.shows_key = False
        self.drawn: list[int] = []  # The trail as the page has it.


def carving(text: str, looks: Looks) -> Call[dict[str, object]]:
    return _film(text, looks, "")


def solving(text: str, looks: Looks, solver: str) -> Call[dict[str, object]]:
    """The film of a search, or of the first solver's, and the words for all the solvers."""
    film = yield from _film(text, looks, solver or NAMES[0])
    language = page.style_of(looks).language
    solvers = [[name, say(language, name), say(language, name + ".how")] for name in NAMES]
    return dict(film, solvers=solvers)


def _film(text: str, looks: Looks, solver: str) -> Call[dict[str, object]]:
    figure, style = yield from figure_and_style(text, dict(looks, **PLAIN_WALLS))
    stage = _Stage(figure, style)
    stage.plate.paint(stage.drawing, stage.place, False)
    trace = solve(stage.figure.maze, solver) if solver else None
    film = Film(stage.plate, stage.drawing, trace, bool(trace), _MOST_FRAMES)
    return {
        "svgs": [to_svg(film.drawing)],
        "cell": film.drawing.cell,
        "spans": [list(span) for span in film.spans],
        "statuses": [film.status(frame) for frame in range(film.last + 1)],
        # To find its dead ends, a solver that fills has looked at every cell.
        "count": stage.figure.grid.cells if trace and trace.fills else film.counts[-1],
        "arrives": bool(trace and trace.route),
        "note": film.note,
    }


def start_walk(text: str, looks: Looks) -> Call[dict[str, object]]:
    """The page puts the trail in the place of the route, and moves the walker from (0, 0)."""
    figure, style = yield from figure_and_style(text, looks)
    stage = _Stage(figure, style)
    if page.stage and page.stage.figure.maze.recipe.text == text and not page.stage.walk.has_won():
        stage.walk = page.stage.walk  # Closing the view by mistake loses nothing.
    page.stage = stage
    stage.plate.paint(stage.drawing, stage.place, True)
    icon = stage.plate.marks.icons[0]
    reach = _WALKER_ON_ROADS if figure.maze.recipe.genre.has_roads else _WALKER
    size = stage.drawing.cell * reach / max(icon.half, 1.2 * icon.tall)
    lift = 0.0
    if stage.plate.task:  # The walker stands above a label.
        lift = 0.46 * figure.tiling.step[1] * stage.place[2]
        size = 0.7 * lift / max(icon.half, icon.tall)
    for path in icon.paths(0, -lift, size):
        path.role = "walker"
        stage.drawing.paths.append(path)
    shortest = len(stage.figure.maze.solution()) - 1
    return {
        "svgs": [to_svg(stage.drawing)],
        "cell": stage.drawing.cell,
        "shortest": shortest,
        "has_own_marks": icon.is_large,
    }


def move(kind: str, x: float = 0, y: float = 0) -> dict[str, object]:
    """Make a move, at a point of the picture or in a direction, and tell what has changed.

    The trail has one piece of path data a cell: ``kept`` of the old ones, then ``pieces``.
    """
    stage: _Stage = page.stage
    left, top, scale = stage.place
    walk, task = stage.walk, stage.plate.task
    if kind == "step":
        walk.step(int(x), int(y))
    elif kind in ("tap", "drag"):
        getattr(walk, kind)((x - left) / scale, (y - top) / scale)
    elif kind in ("back", "climb", "restart", "undo"):
        getattr(walk, kind)()

    trail = walk.trail
    kept = min(len(trail), len(stage.drawn))
    while trail[:kept] != stage.drawn[:kept]:
        kept -= 1
    kept = max(kept - 1, 0)
    stage.drawn = list(trail)
    cells = [-1] + trail + [-1]
    rounded = stage.plate.kind == "rounded"
    a, b = stage.figure.centre(trail[-1])
    return {
        "kept": kept,
        "pieces": [
            stage.figure.trail([trail[at]], cells[at], cells[at + 2], rounded)
            for at in range(kept, len(trail))
        ],
        "at": [left + a * scale, top + b * scale],
        "ways": [_compass(way) for _, way in walk.ways()],
        "stairs": bool(walk.stairs()),
        "steps": walk.steps,
        "undo": bool(walk.jumps),
        "won": walk.has_won(),
        "task": task
        and walk.told(stage.plate.style.language, f"{task.instruction} {task.word(False)}".strip()),
    }


def _compass(way: tuple[float, float]) -> str:
    cosines = [(way[0] * x + way[1] * y) * (0.7071 if x and y else 1) for x, y in WAYS]
    return COMPASS[cosines.index(max(cosines))]
