"""What a board shows as it lies: which paths are lit, where they loop, and whether it is whole."""

from __future__ import annotations

from .tiles import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board


def home(board: Board) -> int:
    """Find the home, from which light spreads. It is the tile nearest to the middle."""
    grid = board.grid
    middle = grid.height // 2 * grid.width + grid.width // 2
    if board.tiles[middle]:
        return middle
    candidates = [
        (board.distance(cell, middle), cell) for cell in range(grid.cells) if board.tiles[cell]
    ]
    return min(candidates)[1] if candidates else middle


class Survey:
    """Follows every path of a board.

    steps   for each cell, how far it is from the home, or -1 if no path leads there
    loops   for each cell, the bits of its sides that lie on a loop
    sealed  the cells of islands that have no opening left
    """

    def __init__(self, board: Board) -> None:
        tiles = board.tiles
        self._board = board
        self._depth = [-1] * len(tiles)
        self._back = [-1] * len(tiles)  # The side towards the first cell of each group.
        self.loops = bytearray(len(tiles))
        self.sealed: list[int] = []
        count = board.count

        lit, loose = self._explore(home(board), count)
        self.steps = list(self._depth)
        for cell, tile in enumerate(tiles):
            if tile and self._depth[cell] < 0:
                self._explore(cell, count)
        self.is_whole = lit >= count and not loose and not any(self.loops)

    def _explore(self, first: int, count: int) -> tuple[int, bool]:
        """Walk one joined group. Return its size, and whether it has an unmatched opening."""
        tiles = self._board.tiles
        twin = self._board.grid.twin
        shift = self._board.grid.shift
        low = (1 << shift) - 1
        depth = self._depth
        back = self._back
        depth[first] = 0
        group = [first]
        loose = False
        for cell in group:  # It grows meanwhile.
            for k in SIDES[tiles[cell]]:
                side = twin[cell << shift | k]
                other = side >> shift
                if side < 0 or not tiles[other] >> (side & low) & 1:
                    loose = True
                elif depth[other] < 0:
                    depth[other] = depth[cell] + 1
                    back[other] = side
                    group.append(other)
                elif back[cell] != cell << shift | k and not self.loops[cell] >> k & 1:
                    self._mark_loop(side)
        if not loose and len(group) < count:
            self.sealed += group
        return len(group), loose

    def _mark_loop(self, side: int) -> None:
        """A passage that the walk did not need closes a loop with the ways back from its ends."""
        twin = self._board.grid.twin
        shift = self._board.grid.shift
        a = side >> shift
        b = twin[side] >> shift
        while True:
            for end in (side, twin[side]):
                self.loops[end >> shift] |= 1 << (end & ((1 << shift) - 1))
            if a == b:
                return
            if self._depth[a] < self._depth[b]:
                a, b = b, a
            side = self._back[a]
            a = twin[side] >> shift
