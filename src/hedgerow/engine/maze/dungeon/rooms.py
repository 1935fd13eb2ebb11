"""Chooses the cells of the rooms.

The smallest room is the cells around one corner. As many of those as fit are packed row by row, and
these sites are the same for every sheet number. Some that lie far apart are chosen, and they grow
by turns. So any number of rooms up to that of the sites is sure to fit.

A room grows when each of its inner corners takes a step along a side, all in one direction. That
keeps it a rectangle on squares, and compact on any other grid.
"""

from __future__ import annotations

from math import sqrt

from ...core.errors import HedgerowError
from .corners import Corners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid
    from ...grids.tilings.base import Point
    from ..recipe import Recipe

_SHARE = 33  # Rooms aim at so many of a hundred cells,
_MOST_CELLS = 30  # but at no more than so many each, on average.
_ROUNDS = 14  # Each room has so many turns to grow.
_TRIES = 5  # Of so many sites, a room takes the one farthest from the other rooms.
_FREE, _RIM = 0, -1


class Sites:
    """Where the rooms of a recipe can begin. It refuses one that has more rooms than sites."""

    def __init__(self, recipe: Recipe, floor: Grid) -> None:
        self.corners = Corners(floor)
        self._floor, self._count = floor, recipe.rooms
        packing = _Layout(self.corners)
        self._sites = [corner for corner in range(len(self.corners.cells)) if packing.add(corner)]
        most = len(self._sites)
        if most < recipe.rooms:
            space = f"{most:,} room{'' if most == 1 else 's'}, not {recipe.rooms:,}"
            remedy = "ask for fewer, or" if most else "leave them out, or"
            problem = f"size {recipe.size} has space for {space}"
            raise HedgerowError(f"{problem}: {remedy} make it larger")

    def rooms(self, random: Random) -> list[list[int]]:
        """The cells of each room, all in rising order."""
        layout = _Layout(self.corners)
        for corner in self._spread(random):
            layout.add(corner)
        mean = min(self._floor.cells * _SHARE // 100 // self._count, _MOST_CELLS)
        sizes = [mean * (30 + random.below(111)) // 100 for _ in range(self._count)]
        for _ in range(_ROUNDS):
            for room, size in enumerate(sizes):
                if len(layout.cells[room]) < size:
                    layout.grow(room, random)
        return sorted([sorted(cells) for cells in layout.cells])

    def _spread(self, random: Random) -> list[int]:
        """A site for each room. Those chosen are kept in square boxes, about one to a box."""
        floor, tiling = self._floor, self._floor.tiling
        box = int(sqrt(floor.cells / self._count * tiling.step[0] * tiling.step[1])) + 1
        columns = tiling.extent[0] // box + 3
        near = [down * columns + across for down in range(3) for across in range(3)]
        boxes: dict[int, list[Point]] = {}
        free, chosen = list(self._sites), []
        for _ in range(self._count):
            tried: list[tuple[int, int, int, int, Point]] = []
            for at in [random.below(len(free)) for _ in range(_TRIES)]:
                x, y = tiling.on_paper(floor.places[self.corners.cells[free[at]][0]])
                first = y // box * columns + x // box
                others = [one for offset in near for one in boxes.get(first + offset, [])]
                away = min([max(abs(a - x), abs(b - y)) for a, b in others] + [box])
                tried.append((away, -len(tried), at, first + columns + 1, (x, y)))
            _, _, at, own, point = max(tried)
            boxes.setdefault(own, []).append(point)
            chosen.append(free[at])
            free[at] = free[-1]
            free.pop()
        return chosen


class _Layout:
    """Rooms that share no corner with one another or with the rim. ``cells`` has each one's."""

    def __init__(self, corners: Corners) -> None:
        self._corners = corners
        self._owner = [_RIM if is_on_rim else _FREE for is_on_rim in corners.is_on_rim]
        self._inner: list[list[int]] = []
        self.cells: list[set[int]] = []

    def add(self, corner: int) -> bool:
        """Begin a room around a corner, and tell whether it fitted."""
        room = len(self.cells)
        cells = self._corners.cells[corner]
        if self._owner[corner] != _FREE or not self._claim(room, cells):
            return False
        self._inner.append([corner])
        self.cells.append(set(cells))
        return True

    def grow(self, room: int, random: Random) -> None:
        """Of two random directions it tries the one that adds more, so few rooms are long."""
        corners, inner = self._corners, self._inner[room]
        steps = [step for corner in inner for step in corners.steps(corner) if step[1] not in inner]
        ways = sorted({way for way, _ in steps})
        choices: list[tuple[int, int, list[int], list[int]]] = []
        for chosen in [ways[random.below(len(ways))] for _ in range(2)]:
            reached = sorted({corner for way, corner in steps if way == chosen})
            cells = {cell for corner in reached for cell in corners.cells[corner]}
            added = sorted(cells - self.cells[room])
            choices.append((len(added), -len(choices), reached, added))
        _, _, reached, added = max(choices)
        if self._claim(room, added):
            inner.extend(reached)
            self.cells[room].update(added)

    def _claim(self, room: int, cells: list[int]) -> bool:
        """Give a room every corner of these cells, unless one is taken."""
        wanted = [corner for cell in cells for corner in self._corners.of_cell[cell]]
        if any(self._owner[corner] not in (_FREE, room + 1) for corner in wanted):
            return False
        for corner in wanted:
            self._owner[corner] = room + 1
        return True
