"""What suits each age. The figures are a judgement, not the result of a study."""

from __future__ import annotations

from ..grids.outlines.catalogue import ENTRIES
from ..maze.options import Request
from ..maze.sizing.paper_space import FINEST_CORRIDOR, corridor_for


class Kind:
    """A kind of maze. It needs ``least_cells`` to look like itself."""

    def __init__(self, grid: str, shape: str = "", weave: str = "", least_cells: int = 0) -> None:
        self.grid = grid
        self.shape = shape
        self.weave = weave
        self.least_cells = ENTRIES[shape].least_cells if shape else least_cells


class Age:
    """The mazes for one range of ages.

    corridor  the least width of a corridor, in millimetres
    cells     how many cells the first maze and the last maze have
    style     the style of the walls, if it is not the usual one
    mix       the kinds that take turns
    """

    def __init__(
        self, corridor: float, cells: tuple[int, int], style: str, mix: list[Kind]
    ) -> None:
        self.corridor = corridor
        self.first_cells, self.last_cells = cells
        self.style = style
        self.mix = mix


def _shapes(names: str, grid: str = "square") -> list[Kind]:
    return [Kind(grid, name) for name in names.split()]


def _mix(grids: list[Kind], shapes: list[Kind]) -> list[Kind]:
    """Before each shape come two mazes that fill the page, on the next two grids."""
    kinds = []
    for at, shape in enumerate(shapes):
        kinds += [grids[2 * at % len(grids)], grids[(2 * at + 1) % len(grids)], shape]
    return kinds


PLAIN = Kind("square")
_HEX = Kind("hex", least_cells=40)
_ROUND = Kind("polar", least_cells=40)
_TRIANGLES = Kind("triangle", least_cells=100)
_BRIDGES = Kind("square", weave="0.6", least_cells=150)
_EASY_GRIDS = [PLAIN, _ROUND, PLAIN, _HEX]
_ALL_GRIDS = [PLAIN, _ROUND, _HEX, _BRIDGES, _TRIANGLES]

_SIMPLE = _shapes("heart house circle diamond")
_PICTURES = _shapes("heart house tree fish star moon rocket cat butterfly")
_PATTERNS = _shapes("diamond circle") + _shapes("star ring heart", "hex")

# They are pairs, since MicroPython does not keep a dict in order.
AGES = (
    ("4-6", Age(corridor_for(6), (24, 170), "rounded", _mix(_EASY_GRIDS, _SIMPLE))),
    ("6-8", Age(corridor_for(8), (80, 450), "rounded", _mix(_EASY_GRIDS, _PICTURES))),
    ("9-12", Age(corridor_for(12), (250, 1000), "", _mix(_ALL_GRIDS, _PICTURES))),
    ("adult", Age(FINEST_CORRIDOR, (700, 2800), "", _mix(_ALL_GRIDS, _PATTERNS))),
)
ANY_AGE = Age(FINEST_CORRIDOR, (120, 1600), "", _mix(_ALL_GRIDS, _PICTURES))


def age_for(ages: str) -> Age:
    """Another range than those of `AGES` runs from its youngest's band to its oldest's."""
    if not ages or ages in dict(AGES):
        return dict(AGES).get(ages, ANY_AGE)
    youngest, oldest = Request.ages.read(ages)
    first = AGES[len([age for age in (6, 9, 13) if youngest >= age])][1]
    last = AGES[len([age for age in (6, 8, 12) if oldest > age])][1]
    last = first if first.corridor < last.corridor else last
    return Age(last.corridor, (first.first_cells, last.last_cells), first.style, last.mix)
