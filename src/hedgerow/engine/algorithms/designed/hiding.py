"""A maze whose route fills a picture, which does not show until the route is drawn.

The route swells until the picture has no room left. The decoys around it swell in the same way, so
their corridors bend as often, and the cells that are left over make as many dead ends in both.
"""

from __future__ import annotations

from array import array

from ...core.arrays import zeros
from ...core.search import distances
from ...grids.pieces import pieces_of
from ..routes import cheapest, with_route
from .swelling import Swelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid

_PRICE_OUTSIDE = 12  # Of a cell of the first route. One of the picture costs 1 to 10.
_LEAST_POCKET = 4  # A smaller part of the picture is not worth a run across the outside.
_ROUNDS = 4
_CELLS_TO_A_DECOY = 90
# By a cell's sides, the thousandths of the picture that the route leaves out, to be dead ends. The
# more sides, the fewer cells it misses by itself.
_LEFT_OUT = {3: 0, 4: 10, 6: 22}


def hide(
    grid: Grid, picture: bytearray, start: int, end: int, random: Random
) -> tuple[list[int], array[int]]:
    """The sides of the route, and those of the maze. ``picture`` has a 1 for each of its cells."""
    tree = Swelling(grid, start, random)
    prices = [(0 if inside else _PRICE_OUTSIDE) + 1 + random.below(4) ** 2 for inside in picture]
    left_out = _LEFT_OUT[grid.tiling.sides]
    allowed = bytearray([inside and int(random.below(1000) >= left_out) for inside in picture])
    tree.swell(tree.add(cheapest(grid, [start], (end,), array("i", prices))), allowed)
    for _ in range(_ROUNDS):
        for pocket in _pockets(tree, allowed):
            tree.swell(_reach(tree, pocket), allowed)
    route = tree.sides_to(end)

    everywhere = bytearray(b"\x01" * grid.cells)
    tree.swell(_branches(tree, picture), everywhere)
    rest = _leftover_order(tree, picture)
    decoys = [side for side in tree.entered_by if side >= 0]
    return route, with_route(grid, route, array("i", decoys + rest))


def _leftover_order(tree: Swelling, picture: bytearray) -> list[int]:
    """All sides, in the order in which they are tried for the cells that are left over.

    Outside, the decoys' own tips are dead ends too. So there those cells form chains, which make
    few, and within the picture each hangs on the route by itself.
    """
    grid = tree.grid
    sides = [side for side, twin in enumerate(grid.twin) if twin > side]
    tree.random.shuffle(sides)
    ranks: list[list[int]] = [[], [], []]
    for side in sides:
        one, other = side >> grid.shift, grid.twin[side] >> grid.shift
        is_chain = tree.free[one] and tree.free[other]
        ranks[2 * picture[one] if is_chain else 1].append(side)
    return ranks[0] + ranks[1] + ranks[2]


def _pockets(tree: Swelling, picture: bytearray) -> list[list[int]]:
    """The parts of the picture that the route has yet to enter."""
    grid = tree.grid
    free = bytearray([inside and tree.free[cell] for cell, inside in enumerate(picture)])
    least = max(_LEAST_POCKET, grid.cells // 1000)
    return [pocket for pocket in pieces_of(grid, free) if len(pocket) >= least]


def _reach(tree: Swelling, pocket: list[int]) -> list[int]:
    """Push a loop of the route out until it enters a pocket. Returns the cells that it gains."""
    grid = tree.grid
    everywhere = bytearray(b"\x01" * grid.cells)
    steps = distances(grid.twin, grid.shift, bytearray([255 * f for f in tree.free]), pocket)
    reached = [(far, cell) for cell, far in enumerate(steps) if far and cell in tree]
    ends = [cell for _, cell in sorted(reached)[:16]]
    gained: list[int] = []
    nearest = grid.cells
    while nearest:
        ranked = [
            (min([steps[side >> grid.shift] for side in detour[1:]]), len(detour), detour)
            for cell in ends
            if cell in tree
            for detour in tree.detours(cell, everywhere)
        ]
        if not ranked or min(ranked)[0] >= nearest:
            break
        nearest, _, detour = min(ranked)
        ends = tree.take(detour)
        gained += ends
    return gained


def _branches(tree: Swelling, picture: bytearray) -> list[int]:
    """Join cells here and there outside the picture to the tree. Returns all the new cells."""
    grid, random = tree.grid, tree.random
    tips = [cell for cell in range(grid.cells) if tree.free[cell] and not picture[cell]]
    random.shuffle(tips)
    prices = array("i", [1 + random.below(4) ** 2 for _ in range(grid.cells)])
    prices[tree.root] = 0
    cells, table = [], zeros(grid.cells)
    for tip in tips[: len(tips) // _CELLS_TO_A_DECOY + 1]:
        if tree.free[tip]:
            way = cheapest(grid, [tip], tree, prices, table)
            cells += tree.add([grid.twin[side] for side in reversed(way)])
    return cells
