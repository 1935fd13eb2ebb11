"""Loops: a share of the dead ends is opened into a neighbour."""

from __future__ import annotations

from ..grids.grid import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from ..core.rng import Random
    from ..grids.grid import Grid


def braid(
    grid: Grid, opened: bytearray, share: int, spared: Container[int], random: Random
) -> list[int]:
    """Open walls until ``share`` thousandths of the dead ends are gone, or all that can go.

    Return a side of each wall that was opened. None leads into one of the ``spared`` cells.
    """
    twin, shift = grid.twin, grid.shift
    dead_ends = [cell for cell, sides in enumerate(opened) if not sides & (sides - 1)]
    wanted = (len(dead_ends) * share + 999) // 1000
    random.shuffle(dead_ends)
    walls = []
    for cell in dead_ends:
        if wanted <= 0 or opened[cell] & (opened[cell] - 1):
            continue
        best = _best_walls(grid, opened, cell, spared)
        if best:
            (_, ends_two), k = best[random.below(len(best))]
            walls.append(cell << shift | k)
            for side in (walls[-1], twin[walls[-1]]):
                opened[side >> shift] |= 1 << (side & ((1 << shift) - 1))
            wanted -= 2 if ends_two else 1
    return walls


def _best_walls(
    grid: Grid, opened: bytearray, cell: int, spared: Container[int]
) -> list[tuple[tuple[bool, bool], int]]:
    """List the walls of a dead end that are best to open, each as its merits and its number.

    A long loop counts most, since one of three or four cells has no wall inside it and looks like
    a room. The second merit is another dead end beyond the wall.
    """
    near = [cell]
    for _ in range(3):
        near += [other for one in near for other in grid.across(one, opened[one])]
    shift = grid.shift
    choices = []
    for k in numbers_in(((1 << (1 << shift)) - 1) ^ opened[cell]):
        other = grid.twin[cell << shift | k] >> shift
        if other >= 0 and other not in spared:
            is_dead_end = not opened[other] & (opened[other] - 1)
            choices.append(((other not in near, is_dead_end), k))
    return [choice for choice in choices if choice[0] == max(choices)[0]]
