"""Reads a map of wall and floor tiles as the cells, the passages and the ends of a maze.

In a lattice the cells have odd x and y, and the tiles between them are walls or passages. Any other
map has a cell for each floor tile. Either way, the maze has the routes that the map has.
"""

from __future__ import annotations

from array import array
from itertools import chain

from ..engine.core.errors import HedgerowError, quote
from ..engine.grids.outlines import MAX_MASK_SIDE
from ..engine.maze.own import Blank, position_in, several
from ..engine.maze.recipe import Recipe
from ..engine.maze.spots import CENTRE, MAX_ENDS
from ..engine.maze.walls import opened_by, out_of_reach
from ..output.maps.tiles import Tiles
from .arrays import bit_rows

Point = tuple[int, int]

_MEANING = "1 for a wall and 0 for floor"
_FLIPPED = bytes([1, 0]).ljust(256)


def read_tiles(rows: object, start: object, end: object) -> tuple[Recipe, array[int]]:
    """The recipe, and a side of each passage. ``start`` and ``end`` are tiles, or words."""
    if isinstance(rows, Tiles):
        start, end = rows.start if start is None else start, rows.exits if end is None else end
        rows = rows.rows
    tiles = _Map(bit_rows(rows, "the map", _MEANING, 2 * MAX_MASK_SIDE + 1))
    blank, sides = tiles.carved()
    first = None if start is None else tiles.spot(start, "start")
    last = None if end is None else [tiles.spot(one, "end") for one in several(end)]
    gaps = [tiles.spot(gap, "a gap") for gap in tiles.gaps()]
    taken = [one[:2] for one in [first, *(last or [])] if isinstance(one, tuple)]
    gaps = [gap for gap in gaps if gap[:2] not in taken]
    if first is None and gaps:
        first = gaps.pop(0)
        last = last or gaps or [CENTRE]
    if len(last or gaps) > MAX_ENDS:
        problem = f"the map has {len(last or gaps)} ways out, and a maze has at most {MAX_ENDS}"
        raise HedgerowError(f"{problem}: give the start and the end")
    return blank.recipe(sides, first, last or gaps or None), sides


class _Map:
    """A cell's tile is ``step`` times its x and y, plus ``rim``."""

    def __init__(self, rows: list[bytes]) -> None:
        self._rows, self._wide, self._high = rows, len(rows[0]), len(rows)
        is_lattice = _is_lattice(rows)
        if not is_lattice and min(self._wide, self._high) > 3:
            flipped = [row.translate(_FLIPPED) for row in rows]
            if _is_lattice(flipped) and not any(any(row[1::2]) for row in flipped[1::2]):
                raise HedgerowError(f"this map's walls are 0: swap the values, to have {_MEANING}")
        self._step, self._rim = (2, 1) if is_lattice else (1, 0)

    def carved(self) -> tuple[Blank, array[int]]:
        rows, step, rim = self._rows, self._step, self._rim
        lines = [row[rim::step].translate(_FLIPPED) for row in rows[rim::step]]
        mask = bytearray().join(lines)
        if sum(mask) < 2:
            raise HedgerowError(f"the map has no room for a passage: use {_MEANING}")
        width, height = len(lines[0]), len(lines)
        blank = Blank(width, height, "square", mask)
        sides = blank.sides(
            ((x, y), (u, v))
            for y in range(height)
            for x in range(width)
            for u, v in ((x + 1, y), (x, y + 1))
            if u < width and v < height and lines[y][x] and lines[v][u]
            if not (rim and rows[y + v + 1][x + u + 1])
        )
        lost = out_of_reach(blank.grid, opened_by(blank.grid, sides))
        if lost:
            a, b = [tuple(step * at + rim for at in blank.position(one)) for one in (0, lost[0])]
            problem = f"no route leads from the floor at {a} to that at {b}"
            raise HedgerowError(f"{problem}: open a wall between them, or fill one of them in")
        return blank, sides

    def gaps(self) -> list[Point]:
        """One tile of each gap in the outer wall, in reading order. An open edge has no gaps."""
        wide, high = self._wide, self._high
        edge = {(x, y) for y in (0, high - 1) for x in range(wide)}
        edge |= {(x, y) for x in (0, wide - 1) for y in range(high)}
        floor = {(x, y) for x, y in edge if not self._rows[y][x]}
        if 2 * len(floor) > len(edge):
            return []
        firsts = [(x, y) for x, y in floor if not {(x - 1, y), (x, y - 1)} & floor]
        return sorted(firsts, key=lambda tile: tile[::-1])

    def spot(self, value: object, what: str) -> str | Point | tuple[int, int, str]:
        """The cell at a tile. For a tile of the outer wall it is the one within, with its side."""
        if isinstance(value, str):
            if "," in value:
                raise HedgerowError(f"{what} must be a word or a tile's (x, y), not {quote(value)}")
            return value
        try:
            x, y = position_in(value, what)
        except HedgerowError:
            raise HedgerowError(f"{what} must be a tile's (x, y), not {quote(value)}") from None
        step, rim, right, bottom = self._step, self._rim, self._wide - 1, self._high - 1
        if not (0 <= x <= right and 0 <= y <= bottom):
            problem = f"{what} {quote((x, y))} is outside the map"
            raise HedgerowError(f"{problem}: x is 0 to {right} across, and y 0 to {bottom} down")
        u, v = min(max(x, rim), right - rim), min(max(y, rim), bottom - rim)
        if self._rows[v][u] or (u - rim) % step or (v - rim) % step:
            kind = "is a wall" if self._rows[v][u] else "lies between cells, whose x and y are odd"
            raise HedgerowError(f"{what} ({x}, {y}) {kind}: give a cell's tile, as (across, down)")
        sides = (("top", y == 0), ("bottom", y == bottom), ("left", x == 0), ("right", x == right))
        cell = (u - rim) // step, (v - rim) // step
        return next(((*cell, side) for side, is_on in sides if is_on), cell)


def _is_lattice(rows: list[bytes]) -> bool:
    """Whether each floor tile is a cell, a passage, a gap, or a corner amid four passages."""
    wide, high = len(rows[0]), len(rows)
    if not (wide & high & 1) or wide * high < 15 or min(wide, high) < 3:
        return False
    for y, row in enumerate(rows):
        for x in (x for x in range(wide) if not (row[x] or x & y & 1)):
            beside = [(x - 1, y), (x + 1, y)] if x % 2 == 0 else []
            above = [(x, y - 1), (x, y + 1)] if y % 2 == 0 else []
            near = [(u, v) for u, v in chain(beside, above) if 0 <= u < wide and 0 <= v < high]
            if any(rows[v][u] for u, v in near) or (beside and above and len(near) < 4):
                return False
    return True
