"""How wide a corridor comes out on paper, in points. A scale is in points to a unit."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tilings.base import Tiling

# A wall takes so many points and such a share of a cell, so it is about 1 pt among small cells.
WALL_POINTS, WALL_SHARE = 0.7, 0.05


def narrowest(tiling: Tiling | type[Tiling], has_lanes: bool) -> int:
    """From middle to middle of the walls, in units. Bridges and the corridor style have lanes."""
    return min(2 * tiling.lane, tiling.cell) if has_lanes else tiling.cell


def width_at(
    scale: float, tiling: Tiling | type[Tiling], has_lanes: bool, share: float = WALL_SHARE
) -> float:
    return (narrowest(tiling, has_lanes) - share * tiling.cell) * scale - WALL_POINTS


def scale_for(
    width: float, tiling: Tiling | type[Tiling], has_lanes: bool, share: float = WALL_SHARE
) -> float:
    return (width + WALL_POINTS) / (narrowest(tiling, has_lanes) - share * tiling.cell)
