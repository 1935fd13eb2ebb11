"""Opens rooms in a carved maze, and joins all that they have cut apart.

This is Kruskal's algorithm with the walls in a chosen order. Doors come first. The corridors then
keep each passage that closes no loop, so that routes often lead through rooms. Walls between
corridors join the pieces that are left. Last, some rooms get one more door, which closes a loop.
"""

from __future__ import annotations

from array import array

from ...core.sets import Sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...core.rng import Random
    from ..model import Draft
    from .corners import Corners

# A room draws one of these: the most doors that it has before loops are closed, and after.
_DOORS = ((1, 1), (1, 2), (2, 2), (2, 2), (2, 3), (2, 3))


def open_rooms(draft: Draft, corners: Corners, random: Random) -> None:
    """Set a draft's ``order`` and ``doors`` for its ``rooms``."""
    joining = _Joining(draft, corners)
    plans = []
    for cells in draft.rooms:
        plans.append((joining.open_room(cells, random), _DOORS[random.below(len(_DOORS))]))
    for walls, (most, _) in plans:
        joining.add_doors(walls, most, False)
    joining.keep_corridors(draft.order)
    joining.join_the_rest(random)
    for walls, (_, most) in plans:
        joining.add_doors(walls, most, True)
    draft.order, draft.doors = array("i", joining.order), joining.doors()


class _Joining:
    """``order`` has the sides that are open so far."""

    def __init__(self, draft: Draft, corners: Corners) -> None:
        self._grid = grid = draft.grid
        self._corners = corners
        self._sets = Sets(grid.cells)
        self._in_room = bytearray(grid.cells)
        for cell in [cell for cells in draft.rooms for cell in cells]:
            self._in_room[cell] = 1
        self._is_open = bytearray(len(grid.twin))
        self._walls: list[int] = []  # Of all rooms.
        self.order: list[int] = []

    def open_room(self, cells: list[int], random: Random) -> list[int]:
        """Open all within a room, and return the sides around it, the best for a door first.

        Their order is random, except that cells with more walls, as in a corner, come later.
        """
        grid, walls = self._grid, []
        for cell in cells:
            for k in grid.tiling.numbers(grid.places[cell]):
                side = cell << grid.shift | k
                other = self._cells(side)[1]
                if not self._in_room[other]:
                    walls.append(side)
                elif other > cell:
                    self._open(side)
        random.shuffle(walls)
        owners = [side >> grid.shift for side in walls]
        ranks = sorted([(owners.count(cell), at) for at, cell in enumerate(owners)])
        walls = [walls[at] for _, at in ranks]
        self._walls += walls
        return walls

    def add_doors(self, walls: list[int], most: int, may_loop: bool) -> None:
        """Bring a room up to so many doors, as far as they can lie well apart."""
        doors = [side for side in walls if self._is_open[side]]
        for side in walls:
            is_wanted = len(doors) < most and (may_loop or self._parts(side))
            if is_wanted and all(self._are_apart(side, door) for door in doors):
                self._open(side)
                doors.append(side)

    def keep_corridors(self, carved: Iterable[int]) -> None:
        for side in carved:
            if self._is_in_corridor(side) and self._parts(side):
                self._open(side)

    def join_the_rest(self, random: Random) -> None:
        """Corridor runs round every room, so more doors are needed only if one encloses some."""
        sides = [side for side, other in enumerate(self._grid.twin) if other > side]
        sides = [side for side in sides if self._is_in_corridor(side) and self._parts(side)]
        random.shuffle(sides)
        for side in sides + self._walls:
            if self._parts(side):
                self._open(side)

    def doors(self) -> list[tuple[int, int]]:
        pairs = [self._cells(side) for side in self._walls if self._is_open[side]]
        return sorted([(min(pair), max(pair)) for pair in pairs])

    def _cells(self, side: int) -> tuple[int, int]:
        return side >> self._grid.shift, self._grid.twin[side] >> self._grid.shift

    def _is_in_corridor(self, side: int) -> bool:
        a, b = self._cells(side)
        return not (self._in_room[a] or self._in_room[b])

    def _parts(self, side: int) -> bool:
        """Whether no route joins the cells at a side yet."""
        a, b = self._cells(side)
        return self._sets.find(a) != self._sets.find(b)

    def _are_apart(self, side: int, door: int) -> bool:
        """Two doors face different ways, and the cells outside them share no corner."""
        headings, corners = [], []
        for one in (side, door):
            cell, k = divmod(one, 1 << self._grid.shift)
            headings.append(self._grid.tiling.heading(self._grid.places[cell], k))
            corners.append(set(self._corners.of_cell[self._cells(one)[1]]))
        return headings[0] != headings[1] and not corners[0] & corners[1]

    def _open(self, side: int) -> None:
        self._sets.link(*self._cells(side))
        self._is_open[side] = 1
        self.order.append(side)
