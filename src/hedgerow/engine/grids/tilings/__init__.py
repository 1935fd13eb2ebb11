"""The kinds of cell, one module each. Each is imported when it is first needed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .base import Tiling


def tiling(name: str, width: int, height: int) -> Tiling:
    module = __import__(__name__ + "." + name, None, None, ["Cells"])
    cells: Tiling = module.Cells(width, height)
    return cells
