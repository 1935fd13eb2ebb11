"""The kinds of maze that a book has, and the turns that they take."""

from __future__ import annotations

from ...grids.outlines.catalogue import ENTRIES
from ...grids.tilings import NAMES, tiling_named
from ...maze.options import Options
from ...maze.recipe import genre_of
from ..options import RECTANGLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...grids.outlines.stencil import Stencil
    from ..spec import Chapter

FEWEST_CELLS = 16
ANY_SHAPE = "?"  # One is yet to be cast.
_SUITING_EVERY_KIND = ("braid",)  # A chapter that gives only these options keeps its mix.


class Kind:
    """A recipe's ``options``, with no size. It needs ``least_cells`` to look like itself."""

    def __init__(
        self, least_cells: int = FEWEST_CELLS, stencil: Stencil | None = None, **options: object
    ) -> None:
        self.options = {key: value for key, value in options.items() if value}
        self.least_cells, self.stencil = least_cells, stencil
        self.shape = str(self.options.get("shape", ""))
        self.genre = genre_of(self.options, bool(stencil))
        grid = dict(self.genre.defaults, **self.options).get("grid", Options.grid.default)
        self.tiling = tiling_named(str(grid))
        self.task: Any = None
        for option in (Options.task, Options.questions):
            if option.key in self.options:
                self.task = option.read(self.options[option.key])
        if self.shape in ENTRIES and not self.genre.has_setting:
            self.least_cells = ENTRIES[self.shape].least_cells

    def but(self, **options: object) -> Kind:
        return Kind(self.least_cells, self.stencil, **dict(self.options, **options))


PLAIN = Kind()
SCENE = Kind(scene=True)
_FACE = Kind(scene=True, shape=ANY_SHAPE)
_SHAPE = Kind(shape=ANY_SHAPE)
_HIDDEN = Kind(700, hidden=True, shape=ANY_SHAPE)
_ROUND = Kind(24, grid="polar")
_HEX = Kind(30, grid="hex")
_BRIDGES = Kind(110, weave="0.6")
_TRIANGLES = Kind(100, grid="triangle")
_COLLECT, _AVOID = Kind(28, task="collect"), Kind(28, task="avoid")

# Each turn has its kinds in order of preference. A plain maze stands in where none of them suits.
_FOR_CHILDREN = [
    [SCENE],
    [_FACE, _HEX],
    [SCENE],
    [_ROUND],
    [SCENE],
    [_COLLECT, _HEX],
    [SCENE],
    [_FACE, _BRIDGES, _HEX],
    [SCENE],
    [_AVOID, _ROUND],
    [SCENE],
    [_FACE, _ROUND],
    [_ROUND],
    [SCENE],
    [_COLLECT, _HEX],
    [_FACE, _HEX],
    [SCENE],
    [_BRIDGES, _HEX],
    [SCENE],
    [_AVOID, _FACE],
]
_QUIET = [
    [PLAIN],
    [_ROUND],
    [_SHAPE],
    [_BRIDGES, _SHAPE],
    [_HEX, _TRIANGLES],
    [_HIDDEN],
    [_TRIANGLES, _HEX],
    [_ROUND, _SHAPE],
    [_SHAPE, _HEX],
]


def turns_of(chapter: Chapter) -> list[list[Kind]]:
    if is_named(chapter):
        return [[kind] for kind in named_kinds(chapter)]
    if chapter.has_task:
        return [[SCENE], [PLAIN]] if chapter.is_illustrated else [[PLAIN]]
    has_loops = bool(chapter.options)  # Roads, tasks and hidden pictures take none.
    turns = _FOR_CHILDREN if chapter.has_pairs and not has_loops else _QUIET
    return [[kind for kind in turn if not (has_loops and kind is _HIDDEN)] for turn in turns]


def is_named(chapter: Chapter) -> bool:
    """Whether the publisher decides its kinds of maze."""
    named = [chapter.sizes, chapter.grids, chapter.shapes, chapter.algorithms, chapter.weave]
    others = [key for key in chapter.options if key not in _SUITING_EVERY_KIND]
    return any(named) or bool(chapter.scene or chapter.pictures or others)


def named_kinds(chapter: Chapter) -> list[Kind]:
    """Its grids and its shapes by turns."""
    grids = chapter.grids or [""]
    shapes = ["" if shape == RECTANGLE else shape for shape in chapter.shapes or [RECTANGLE]]
    shapeable = [grid for grid in grids if not grid or tiling_named(grid).takes_outline]
    # If no grid takes a shape and there is one, the recipe will refuse it and give the reason.
    pairs = _every_pair(shapeable or grids, shapes)
    # A grid that takes no shape has its turn after each round of the others.
    others = [(grid, "") for grid in NAMES if shapeable and grid in grids and grid not in shapeable]
    step = len(shapeable or grids)
    pairs = [pair for at in range(0, len(pairs), step) for pair in pairs[at : at + step] + others]
    return [
        Kind(grid=grid, shape=shape, weave=chapter.weave, scene=chapter.scene)
        for grid, shape in pairs
    ]


def _every_pair(grids: list[str], shapes: list[str]) -> list[tuple[str, str]]:
    """Both lists advance at each turn. When the pairs would repeat, the grids skip one ahead."""
    period = len(grids)
    while period % len(shapes):
        period += len(grids)
    return [
        (grids[(turn + turn // period) % len(grids)], shapes[turn % len(shapes)])
        for turn in range(len(grids) * len(shapes))
    ]
