"""The mazes page's full-screen views: a walk, and a replay of the carving. All values are JSON."""

from __future__ import annotations

from ..draw.drawing import Drawing, Path
from ..draw.plate import Plate
from ..draw.svg import to_svg
from ..grids.compass import COMPASS, WAYS
from .latest import figure_of, style_of
from .walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.drawing import Place

_ROOM = 700
_MARGIN = 8
_MOST_FRAMES = 500


class _Scene:
    """A maze with nothing around it but its marks."""

    def __init__(self, text: str, style: dict[str, Any]) -> None:
        self.figure = figure_of(text)
        self.plate = plate = Plate(self.figure, style_of(style))
        scale = plate.fit(_ROOM, _ROOM)
        (left, right), (top, bottom) = plate.extent(scale, 0), plate.extent(scale, 1)
        width, height = right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN
        self.place: Place = plate.centred(width / 2, height / 2, scale)
        cell = self.figure.tiling.cell * scale
        self.drawing = Drawing(width, height, cell, plate.style.background, "")
        self.walk = Walk(self.figure)
        self.drawn: list[int] = []  # The trail as the page has it.

    def picture(self) -> dict[str, object]:
        return {"svg": to_svg(self.drawing), "cell": self.drawing.cell}


_scene: list[_Scene] = []


def carving(text: str, style: dict[str, Any]) -> dict[str, object]:
    """The maze, under one path of earth and one of walls for each frame to take away."""
    scene = _Scene(text, dict(style, style="thin", heat_map=False, photo=None))
    figure, place, drawing = scene.figure, scene.place, scene.drawing
    order, grid = figure.maze.order, figure.grid
    frames = min(len(order), _MOST_FRAMES)
    reached = bytearray(grid.cells)
    walls = []
    for frame in range(frames):
        sides = order[frame * len(order) // frames : (frame + 1) * len(order) // frames]
        earth = []
        for side in sides:
            for cell in (side >> grid.shift, grid.twin[side] >> grid.shift):
                if not reached[cell]:
                    reached[cell] = 1
                    earth.append(figure.outline(cell))
        drawing.paths.append(Path("earth", "".join(earth), place, fill="#c9b99b"))
        data = "".join([figure.wall(side) for side in sides])
        colour = scene.plate.style.wall_colour
        walls.append(Path("standing", data, place, colour, scene.plate.wall(place[2])))
    drawing.paths += walls
    scene.plate.tint = ""
    scene.plate.paint(drawing, place, False)
    return dict(scene.picture(), passages=len(order))


def start_walk(text: str, style: dict[str, Any]) -> dict[str, object]:
    """The page puts the trail in the place of the route, and moves the walker from (0, 0)."""
    scene = _Scene(text, style)
    if _scene and _scene[0].figure.maze.recipe.text == text and not _scene[0].walk.has_won():
        scene.walk = _scene[0].walk  # Closing the view by mistake loses nothing.
    _scene[:] = [scene]
    scene.plate.paint(scene.drawing, scene.place, True)
    icon = scene.plate.marks.icons[0]
    size = scene.drawing.cell * 0.675 / max(icon.half, 1.2 * icon.tall)
    for path in icon.paths(0, 0, size):
        path.role = "walker"
        scene.drawing.paths.append(path)
    return dict(scene.picture(), shortest=len(scene.figure.maze.solution()) - 1)


def move(kind: str, x: float = 0, y: float = 0) -> dict[str, object]:
    """Make a move, at a point of the picture or in a direction, and tell what has changed.

    The trail has one piece of path data a cell: ``kept`` of the old ones, then ``pieces``.
    """
    scene = _scene[0]
    left, top, scale = scene.place
    walk = scene.walk
    if kind == "step":
        walk.step(int(x), int(y))
    elif kind in ("tap", "drag"):
        getattr(walk, kind)((x - left) / scale, (y - top) / scale)
    elif kind in ("back", "climb", "restart", "undo"):
        getattr(walk, kind)()

    trail = walk.trail
    kept = min(len(trail), len(scene.drawn))
    while trail[:kept] != scene.drawn[:kept]:
        kept -= 1
    kept = max(kept - 1, 0)
    scene.drawn = list(trail)
    cells = [-1] + trail + [-1]
    rounded = scene.plate.kind == "rounded"
    a, b = scene.figure.centre(trail[-1])
    return {
        "kept": kept,
        "pieces": [
            scene.figure.trail([trail[at]], cells[at], cells[at + 2], rounded)
            for at in range(kept, len(trail))
        ],
        "at": [left + a * scale, top + b * scale],
        "ways": [_compass(way) for _, way in walk.ways()],
        "stairs": bool(walk.stairs()),
        "steps": walk.steps,
        "undo": bool(walk.jumps),
        "won": walk.has_won(),
    }


def _compass(way: tuple[float, float]) -> str:
    cosines = [(way[0] * x + way[1] * y) * (0.7071 if x and y else 1) for x, y in WAYS]
    return COMPASS[cosines.index(max(cosines))]
