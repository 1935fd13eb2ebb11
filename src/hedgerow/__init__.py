"""Mazes to print, to play and to build on.

>>> maze = generate(4, 4, sheet=4821)
>>> maze.recipe, len(maze.passages)
('4x4/4821', 15)
"""

from ._maze import Maze, from_recipe, generate, load
from .engine.errors import HedgerowError

__all__ = ["HedgerowError", "Maze", "from_recipe", "generate", "load"]
__version__ = "0.1.0"
