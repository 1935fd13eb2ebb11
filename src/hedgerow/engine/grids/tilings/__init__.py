"""The kinds of cell, one module each. Each is imported when it is first needed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .base import Tiling

NAMES = ("square", "hex", "triangle", "polar")
OTHER_NAMES = {"hexagon": "hex", "hexagonal": "hex", "triangular": "triangle"}


def tiling_named(name: str) -> type[Tiling]:
    kind: type[Tiling] = __import__(__name__ + "." + name, None, None, ["Cells"]).Cells
    return kind


def tiling(name: str, width: int, height: int) -> Tiling:
    return tiling_named(name)(width, height)
