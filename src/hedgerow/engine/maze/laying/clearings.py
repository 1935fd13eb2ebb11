"""Chooses a scene's clearings, in whole units of its tiling. This is frozen: it decides cells."""

from __future__ import annotations

from ...core.picking import any_of
from ...grids.compass import COMPASS, WAYS
from ..spots import CENTRE, RANDOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.tilings.base import Tiling

    Clearing = tuple[int, int, int]  # Its centre and its radius.

VERGE = 52  # From a clearing to the centre of any cell: half a road, and some ground.
_LEAST_RADIUS = 66
# The radii of the landmarks, in hundredths of the hero's.
_LANDMARKS = (100, 72, 56, 80, 48, 60, 44)
# A glade takes one place, or the three round a corner: its radius, and its drop from a centre.
_GLADES = ((44, 0), (50, 60))
_PLACES_TO_A_GLADE = 64
_TRIES = 8  # Of so many random spots, a landmark takes the one with most room round it.


def ends(tiling: Tiling, start: str, end: str, random: Random) -> list[Clearing]:
    """The hero's and the goal's. A random one lies about opposite the other."""
    if start == end == RANDOM:
        one = _corner_or_side(random)
        start, end = (one, end) if random.below(2) else (start, one)
    start = _opposite(end, random) if start == RANDOM else start
    end = _opposite(start, random) if end == RANDOM else end
    wide, high = tiling.extent
    radius = max(min(wide, high) // 10 + 9, _LEAST_RADIUS)
    clearings = []
    for spot in (start, end):
        across, down = (0, 0) if spot == CENTRE else WAYS[COMPASS.index(spot)]
        x, y = wide // 2 + across * (wide // 2 - radius), high // 2 + down * (high // 2 - radius)
        clearings.append((x, y, radius))
    return clearings


def landmarks(tiling: Tiling, taken: list[Clearing], random: Random) -> list[Clearing]:
    """Fewer in a small scene. Each leaves room for a road between it and any other clearing."""
    (wide, high), clearings = tiling.extent, list(taken)
    count = 1 + (tiling.places > 60) + (tiling.places > 110) + min(tiling.places // 110, 4)
    for share in _LANDMARKS[:count]:
        radius = taken[0][2] * (share if tiling.places > 60 else 70) // 100
        spots = [tiling.centre(random.below(tiling.places)) for _ in range(_TRIES)]
        spots = [(_within(x, radius, wide), _within(y, radius, high)) for x, y in spots]
        ranked = [
            (min(room, radius // 2 + 2 * min(x, y, wide - x, high - y)), x, y)
            for room, x, y in [(_room(x, y, clearings), x, y) for x, y in spots]
            if room >= radius + 2 * VERGE + tiling.step[0] // 2
        ]
        clearings += [max(ranked)[1:] + (radius,)] if ranked else []
    return clearings[len(taken) :]


def glades(tiling: Tiling, taken: list[Clearing], random: Random) -> list[Clearing]:
    """Small clearings, without which the roads of a large scene would leave no room for props."""
    clearings = list(taken)
    for at in range(min(max(tiling.places - 70, 0) // _PLACES_TO_A_GLADE, 16)):
        radius, below = _GLADES[at % len(_GLADES)]
        spots = [tiling.centre(random.below(tiling.places - tiling.width)) for _ in range(_TRIES)]
        room, x, y = max([(_room(x, y + below, clearings), x, y + below) for x, y in spots])
        if room >= radius + 2 * VERGE:
            clearings.append((x, y, radius))
    return clearings[len(taken) :]


def _corner_or_side(random: Random) -> str:
    """Corners come twice as often, since they leave the longest way."""
    return COMPASS[any_of((0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7), random)]


def _opposite(spot: str, random: Random) -> str:
    """It lies at the top or the bottom, which on an upright page are the far ends."""
    if spot == CENTRE:
        return _corner_or_side(random)
    at = COMPASS.index(spot)
    spots = [COMPASS[(at + turn) % 8] for turn in (4, 4, 3, 5)]
    spots = [one for one in spots if one not in ("left", "right")]
    return any_of(spots, random)


def _within(at: int, radius: int, length: int) -> int:
    return max(min(at, length - radius), radius)


def _room(x: int, y: int, clearings: list[Clearing]) -> int:
    """About how far a point lies from the nearest clearing, without a root."""
    gaps = []
    for a, b, radius in clearings:
        dx, dy = abs(x - a), abs(y - b)
        gaps.append(max(dx, dy, 7 * (dx + dy) // 10) - radius)
    return min(gaps)
