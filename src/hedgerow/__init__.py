"""Mazes to print, to play and to build on.

>>> maze = generate(4, 4, sheet=4821)
>>> maze.recipe, len(maze.passages)
('4x4/4821', 15)
"""

from .engine.core import assets as _assets
from .engine.core.errors import HedgerowError
from .library.book import Book, book
from .library.generating import generate
from .library.maze import Maze, from_recipe, load
from .library.own import from_passages, from_tiles, touching
from .library.stream import Stream, stream
from .output.vendor import vendor_text as _vendor_text

__all__ = [
    "Book",
    "Difficulty",
    "HedgerowError",
    "Look",
    "Maze",
    "NoRoute",
    "Solution",
    "Stream",
    "book",
    "from_passages",
    "from_recipe",
    "from_tiles",
    "generate",
    "load",
    "net",
    "solve",
    "stream",
    "touching",
]
__version__ = "2.0.0"

_assets.set_reader(_vendor_text)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import net
    from .library.found.puzzle import NoRoute
    from .library.found.solving import Solution, solve
    from .library.types import Difficulty, Look
else:
    # These are imported when they are first used, so that `import hedgerow` stays quick.
    _HOMES = {
        "Difficulty": "types",
        "Look": "types",
        "NoRoute": "found.puzzle",
        "Solution": "found.solving",
        "solve": "found.solving",
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name == "net":
            return import_module(".net", __name__)
        if name in _HOMES:
            return getattr(import_module(f".library.{_HOMES[name]}", __name__), name)
        raise AttributeError(f"module 'hedgerow' has no attribute {name!r}")
