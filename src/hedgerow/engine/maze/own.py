"""Reads what a programmer gives: cells, the passages of a maze, and a route through one.

A cell is its number, or its (x, y). Any sequence may be a NumPy array.
"""

from __future__ import annotations

from array import array

from ..core.errors import HedgerowError, quote
from ..core.values import native
from ..grids.grid import Grid
from ..grids.outlines.mask import write_mask
from .recipe import Recipe
from .walls import SHEET, opened_by, out_of_reach, write_walls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .model import Maze


class Cells:
    """Reads and names the cells of a grid."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._cell_in: dict[int, int] = {}  # By its place. It is filled when it is first needed.

    def read(self, value: object, what: str) -> int:
        grid, number = self.grid, whole(value)
        if number is not None and 0 <= number < grid.cells:
            return number
        if number is not None:
            problem = f"{what} has cell {quote(number)}"
            raise HedgerowError(f"{problem}, but the cells are 0 to {grid.cells - 1}")
        x, y = position_in(value, what)
        if grid.levels > 1:
            raise HedgerowError(f"{what} has ({x}, {y}), which tells no level: give cell numbers")
        if not self._cell_in:
            self._cell_in = {place: cell for cell, place in enumerate(grid.places)}
        cell = self._cell_in.get(grid.tiling.place_at(x, y), -1) if min(x, y) >= 0 else -1
        if cell < 0:
            problem = f"{what} has {quote((x, y))}, which is no cell of this maze"
            order = "x counts round ring y" if grid.tiling.is_round else "x is across and y down"
            raise HedgerowError(f"{problem}: {order}, from 0")
        return cell

    def position(self, cell: int) -> tuple[int, int]:
        return self.grid.tiling.position(self.grid.place(cell))

    def name(self, cell: int) -> str:
        return "cell {} at ({}, {})".format(cell, *self.position(cell))


class Blank(Cells):
    """The cells of a maze that has no passages yet. ``mask`` marks the places that have one."""

    def __init__(
        self, width: object, height: object, grid: object, mask: bytearray | None = None
    ) -> None:
        self._options: dict[str, object] = {"grid": grid, "walls": "0"}
        box = self._box = Recipe(width, height, SHEET, self._options)
        cells = Grid(box.tiling(box.width, box.height))
        if mask is not None and sum(mask) < len(mask):
            self._options["mask"] = write_mask(mask, box.width)
            cells = cells.within(Recipe(width, height, SHEET, self._options).mask)
        super().__init__(cells)

    def touching(self, cell: int) -> list[int]:
        return sorted(self.grid.across(cell, (1 << (1 << self.grid.shift)) - 1))

    def sides(self, passages: object) -> array[int]:
        """A side of each passage, once, in the order in which they were given."""
        if isinstance(passages, dict):
            passages = [(a, b) for a in passages for b in each(passages[a], "a cell's neighbours")]
        grid, sides = self.grid, array("i")
        twin, shift, seen = grid.twin, grid.shift, bytearray(len(grid.twin))
        for passage in each(passages, "passages"):
            pair = list(each(passage, "a passage"))
            if len(pair) != 2:
                raise HedgerowError(f"a passage must be two cells, not {quote(pair)}")
            a, b = self.read(pair[0], "a passage"), self.read(pair[1], "a passage")
            for side in range(a << shift, (a + 1) << shift):
                if twin[side] >= 0 and twin[side] >> shift == b:
                    break
            else:
                problem = f"a passage joins {self.name(a)} and {self.name(b)}, which do not touch"
                others = ", ".join([str(cell) for cell in self.touching(a)])
                raise HedgerowError(f"{problem}: cell {a} touches {others}")
            if not seen[side]:
                seen[side] = seen[twin[side]] = 1
                sides.append(side)
        return sides

    def recipe(self, sides: array[int], start: object, end: object) -> Recipe:
        box, opened = self._box, opened_by(self.grid, sides)
        lost = out_of_reach(self.grid, opened)
        if lost:
            more = f", nor to {len(lost) - 1:,} more" if len(lost) > 1 else ""
            problem = f"no route leads from {self.name(0)} to {self.name(lost[0])}{more}"
            raise HedgerowError(f"{problem}: add passages until every cell is within reach")
        options = dict(self._options, walls=write_walls(self.grid, opened))
        first = None if start is None else self._spot(start, "start")
        last = None if end is None else [self._spot(one, "end") for one in several(end)]
        # From corner to corner, a rectangle has the usual gaps, and so one recipe however it came.
        corners = ("0,0", [f"{box.width - 1},{box.height - 1}"])
        if not (box.tiling.has_rows and "mask" not in options and (first, last) == corners):
            options.update({"start": first, "end": last})
        return Recipe(box.width, box.height, SHEET, options)

    def _spot(self, value: object, what: str) -> object:
        """A cell as `Spot` has it. Words, and a cell with its side, are left for that to read."""
        if isinstance(value, str) or _has_side(value):
            return value
        return "{},{}".format(*self.position(self.read(value, what)))


def route_in(maze: Maze, route: object) -> tuple[int, ...]:
    """It may turn back, cross itself and wait in a cell. Each step must take a passage."""
    cells, steps = Cells(maze.grid), array("i")
    for at, one in enumerate(each(route, "route")):
        cell = cells.read(one, "route")
        if steps and cell == steps[-1]:
            continue
        if steps and cell not in maze.neighbours(steps[-1]):
            step = f"route[{at}] goes from {cells.name(steps[-1])} to {cells.name(cell)}"
            raise HedgerowError(f"{step}, which no passage joins: give each cell on the way")
        steps.append(cell)
    if not steps:
        raise HedgerowError("route is empty: give its cells, or leave it out")
    return tuple(steps)


def each(values: Any, what: str) -> Iterator[Any]:  # noqa: ANN401
    try:
        if not isinstance(values, str):
            items: Iterable[Any] = values.tolist() if hasattr(values, "tolist") else values
            return iter(items)
    except TypeError:
        pass
    raise HedgerowError(f"{what} must be a list, not {quote(values)}")


def whole(value: object) -> int | None:
    """A float counts if it is whole, as those are that NumPy reads from a text."""
    if type(value) is int:
        return value
    number = native(value)
    if isinstance(number, float):
        return int(number) if number % 1 == 0 else None
    return number if isinstance(number, int) and not isinstance(number, bool) else None


def position_in(value: object, what: str) -> tuple[int, int]:
    parts = [whole(one) for one in each(value, what)] if _is_list(value) else []
    if len(parts) != 2 or parts[0] is None or parts[1] is None:
        raise HedgerowError(f"{what} has {quote(value)}: give a cell's number, or its (x, y)")
    return parts[0], parts[1]


def several(end: object) -> list[object]:
    """One end or a list of them. Two numbers are always an x and a y."""
    ends = list(each(end, "end")) if _is_list(end) else [end]
    is_position = len(ends) == 2 and whole(ends[0]) is not None and whole(ends[1]) is not None
    return [end] if is_position or _has_side(end) else ends


def _has_side(value: object) -> bool:
    if not isinstance(value, (list, tuple)) or len(value) != 3:
        return False
    return whole(value[0]) is not None and isinstance(value[2], str)


def _is_list(value: object) -> bool:
    return isinstance(value, (list, tuple)) or bool(getattr(value, "ndim", 0))
