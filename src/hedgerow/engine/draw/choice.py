"""Gives a maze the figure and the plate of its genre."""

from __future__ import annotations

from .figure import Figure
from .plate import Plate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.outlines.stencil import Stencil
    from ..maze.model import Maze


def figure_for(maze: Maze, artwork: Stencil | None = None) -> Figure:
    if maze.recipe.genre.has_roads:
        from .scene.roads import Roads

        return Roads(maze)
    if maze.answers:
        from .task.wide import Wide

        return Figure(maze, cells=Wide(maze.grid.width, maze.grid.height))
    return Figure(maze, artwork)


def plate_type(figure: Figure) -> type[Plate]:
    if figure.maze.recipe.genre.has_roads:
        from .scene.plate import ScenePlate

        return ScenePlate
    if figure.maze.recipe.genre.has_setting:
        from .scene.portrait import PortraitPlate

        return PortraitPlate
    return Plate
