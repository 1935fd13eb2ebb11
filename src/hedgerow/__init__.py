"""Mazes to print, to play and to build on.

>>> maze = generate(4, 4, sheet=4821)
>>> maze.recipe, len(maze.passages)
('4x4/4821', 15)
"""

from .engine.core import assets as _assets
from .engine.core.errors import HedgerowError
from .library.book import Book, book
from .library.maze import Maze, from_recipe, generate, load
from .library.stream import Stream, stream
from .output.vendor import vendor_text as _vendor_text

__all__ = [
    "Book",
    "HedgerowError",
    "Maze",
    "Stream",
    "book",
    "from_recipe",
    "generate",
    "load",
    "net",
    "stream",
]
__version__ = "1.0.0"

_assets.set_reader(_vendor_text)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import net
else:

    def __getattr__(name: str) -> object:
        """`hedgerow.net` is imported when it is first used."""
        if name != "net":
            raise AttributeError(f"module 'hedgerow' has no attribute {name!r}")
        from importlib import import_module

        return import_module(".net", __name__)
