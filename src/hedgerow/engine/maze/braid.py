"""Loops: a share of the dead ends is opened into a neighbour."""

from __future__ import annotations

from ..grids.grid import numbers_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from ..core.rng import Random
    from ..grids.grid import Grid


def braid(
    grid: Grid, opened: bytearray, share: int, bridges: Container[int], random: Random
) -> list[int]:
    """Open walls until that share of the dead ends is gone, or all that can go. Returns them."""
    twin, shift = grid.twin, grid.shift
    dead = [cell for cell, sides in enumerate(opened) if not sides & (sides - 1)]
    wanted = (len(dead) * share + 999) // 1000
    random.shuffle(dead)
    walls = []
    for cell in dead:
        if wanted <= 0 or opened[cell] & (opened[cell] - 1):
            continue
        # A loop of three or four cells has no wall inside it, and looks like a room.
        near = [cell]
        for _ in range(3):
            near += [other for one in near for other in grid.across(one, opened[one])]
        choices = []
        for k in numbers_in(((1 << (1 << shift)) - 1) ^ opened[cell]):
            other = twin[cell << shift | k] >> shift
            if other >= 0 and other not in bridges:
                is_dead = not opened[other] & (opened[other] - 1)
                choices.append((2 * (other not in near) + is_dead, k))
        best = [choice for choice in choices if choice[0] == max(choices)[0]]
        if best:
            merit, k = best[random.below(len(best))]
            walls.append(cell << shift | k)
            for side in (walls[-1], twin[walls[-1]]):
                opened[side >> shift] |= 1 << (side & ((1 << shift) - 1))
            wanted -= 1 + (merit & 1)
    return walls
