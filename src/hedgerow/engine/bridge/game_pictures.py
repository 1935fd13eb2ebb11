"""The shapes that the game page offers, and the picture that a won board shows."""

from __future__ import annotations

from ..grids.outlines.art import Art
from ..grids.outlines.catalogue import GROUPS
from ..grids.outlines.shapes import SHAPES, shape_named
from ..language.shape_words import group_title, shape_words
from . import art_of_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Call

# The simple shapes have no art, so each is filled with one colour.
_COLOURS = {
    "heart": "#e8455a",
    "star": "#ffc83d",
    "circle": "#ff9a3d",
    "diamond": "#5cc4ef",
    "ring": "#f2b632",
    "moon": "#ffdf7e",
    "house": "#c2472f",
    "tree": "#2f8f4e",
    "fish": "#ff8a3d",
    "cat": "#e99a45",
    "butterfly": "#b07ce8",
    "rocket": "#e05545",
}


def shapes(tag: str) -> list[tuple[str, list[tuple[str, str]]]]:
    """List each group's title with its shapes: their names, and what a language calls them."""
    return [
        (group_title(group, tag), [(one.name, shape_words(one.name, tag)[0]) for one in entries])
        for group, entries in GROUPS
    ]


def picture(shape: str, tag: str) -> Call[dict[str, object]]:
    """Give the parts of a shape's art, the box that holds them, and what a language calls it."""
    yield art_of_shape(shape)
    stencil = shape_named(shape)
    art = stencil.art or Art(
        (0, 0, stencil.width, stencil.height), [(SHAPES[shape], _COLOURS[shape], True)]
    )
    return {"parts": art.parts, "box": art.box, "title": shape_words(shape, tag)[0]}
