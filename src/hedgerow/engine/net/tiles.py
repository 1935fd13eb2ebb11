"""The tiles that can lie on one kind of cell, and how they turn.

tile  what lies on a cell: a bit for each side that it opens. Side 0 is on the right, and the others
      follow anticlockwise. A tile with no opening is a blank, and lies outside the maze
turn  one step of a tile's rotation: a quarter of the way round on a square, a sixth on a hexagon
way   one of the different tiles that a tile can become by turning
"""

from __future__ import annotations

from ..core.arrays import zeros
from ..grids.grid import numbers_in
from ..grids.tilings import hex as hexagons
from ..grids.tilings import square as squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.tilings.base import Tiling

# The sides that each tile opens.
SIDES = [numbers_in(tile) for tile in range(64)]


class Tiles:
    """``flat`` and ``wrapped`` are a tiling whose cells are all alike and have opposite sides."""

    def __init__(self, name: str, suffix: str, flat: type[Tiling], wrapped: type[Tiling]) -> None:
        self.name = name
        self.suffix = suffix  # It follows the size in a game ID and in a deal's name.
        self.flat = flat
        self.wrapped = wrapped
        self.sides = flat.sides
        self.full = (1 << self.sides) - 1  # The tile that opens every side.
        self.digits = len(f"{self.full:x}")  # A game ID has so many for each tile.
        self.texts = [f"{tile:02x}"[2 - self.digits :] for tile in range(self.full + 1)]
        self.ways_of: list[list[int]] = []  # For each tile, its ways in ascending order.
        self.period = zeros(self.full + 1)  # How many they are.
        self.phase = zeros(self.full + 1)  # The clockwise turns from the lowest way to the tile.
        # As bits, by their places in `ways_of`: at `tile * 8 + k`, the ways that open side k.
        self.opening = zeros(8 * (self.full + 1))
        for tile in range(self.full + 1):
            ways = sorted({self.turned(tile, turns) for turns in range(self.sides)})
            self.ways_of.append(ways)
            self.period[tile] = len(ways)
            for index, way in enumerate(ways):
                if self.turned(ways[0], index) == tile:
                    self.phase[tile] = index
                for k in SIDES[way]:
                    self.opening[tile * 8 + k] |= 1 << index

    def turned(self, tile: int, turns: int) -> int:
        """Turn a tile clockwise so many times. Negative turns go the other way."""
        turns = self.sides - -turns % self.sides if turns < 0 else turns % self.sides
        return (tile >> turns | tile << (self.sides - turns)) & self.full

    def turns_between(self, tile: int, goal: int) -> int:
        """Count the fewest turns from a tile to another of its ways. A tie goes clockwise."""
        period = self.period[tile]
        turns = (self.phase[goal] + period - self.phase[tile]) % period
        return turns - period if 2 * turns > period else turns

    def par(self, tiles: bytearray, solution: bytearray) -> int:
        """Count the fewest turns that lead to a solution."""
        total = 0
        for cell in range(len(tiles)):
            total += abs(self.turns_between(tiles[cell], solution[cell]))
        return total

    def written(self, tiles: bytearray) -> str:
        """Write each tile in hex digits."""
        texts = self.texts
        return "".join([texts[tile] for tile in tiles])


SQUARE = Tiles("square", "", squares.Cells, squares.Wrapped)
HEX = Tiles("hex", "hex", hexagons.Cells, hexagons.Wrapped)
KINDS = (SQUARE, HEX)


def split_size(size: str) -> tuple[str, bool, Tiles]:
    """Take a size such as 8x8whex apart: into its sides, whether it wraps, and its tiles."""
    kind = HEX if size.endswith(HEX.suffix) else SQUARE
    sides = size[: len(size) - len(kind.suffix)]
    wrap = sides.endswith("w")
    return sides[: len(sides) - 1] if wrap else sides, wrap, kind


def size_text(width: object, height: object, wrap: bool, kind: Tiles) -> str:
    return f"{width}x{height}" + ("w" if wrap else "") + kind.suffix
