"""The check that a route passes before it is given. The outline already keeps it in the maze."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.core.errors import HedgerowError
from .floor import WALL, Floor, dots_of, sight, tiles_of, within
from .plan import Plan

# Between guessed ends, a route spans at least one part in so many of the maze, and at least one
# part in so many of the floor can be reached from it.
_SPAN, _REACHED = 4, 4
_WHOLE = 0.9  # Gaps in a rectangle that lead to this share of its floor are its ends, however near.
_SAMPLES = 100_000  # About so many tiles tell how much of the floor is reached.
_FINEST = 4  # In a narrower corridor, the blur of its own walls is as dark as a faint line.
_CRACK = 8  # Walls grow by one part in so many of a corridor's width, which shuts their cracks.


def check(
    plan: Plan, floor: Floor, route: list[int], ends: tuple[list[int], list[int]], is_guess: bool
) -> None:
    """``ends`` has all the tiles at which the route could have begun, and could have ended."""
    is_exact = not plan.ink and plan.outline.is_box  # In such a text, a gap can be nothing else.
    if is_guess and not is_exact and not _crosses_much(plan, floor, route):
        problem = f"the route from {plan.place(route[0])} to {plan.place(route[-1])}"
        doubt = "crosses too little of the maze for those to be its ends"
        raise HedgerowError(f"{problem} {doubt}: give --start X,Y and --end X,Y")
    if (tile := _doubtful_tile(plan, floor, route, ends)) is not None:
        problem = f"near {plan.place(tile)} the route passes a faint line or a narrow crack"
        raise HedgerowError(f"{problem}, which may be a wall: give a sharper picture")


def check_frame(plan: Plan, floor: Floor, route: list[int], is_guess: bool) -> None:
    """A frame that touches the maze, or is broken, passes for its outer wall."""
    inner = plan.inner
    if inner is None or not (outside := [tile for tile in route if not inner.holds(tile)]):
        return
    doors = [tile for tile in inner.edge if floor.tiles[tile]]
    start, goal = (
        [end] if inner.holds(end) else floor.route([end], doors)[-1:]
        for end in (route[0], route[-1])
    )
    through = Floor(inner.clip(floor.tiles), plan.grid).route(start, goal)
    least = max(len(through) - 2 * plan.corridor, plan.corridor if is_guess else 0)
    if len(route) - len(outside) < least:
        problem = f"near {plan.place(outside[len(outside) // 2])} the route may go round the maze"
        raise HedgerowError(f"{problem}, inside a frame: crop the frame off")


def check_bay(plan: Plan, floor: Floor, route: list[int], gap: list[int]) -> None:
    """What seems the only gap may be the mouth of a bay, with the true gaps in its sides."""
    lines = [max(sight(floor.tiles, plan.width, door), key=len) for door in gap]
    bay = {tile for line in lines if len(line) > 2 * plan.corridor for tile in line}
    in_bay = [tile for tile in route if tile in bay]
    if not in_bay or route[0] in bay or route[-1] in bay:
        return
    walls = dots_of(floor.tiles, plan.width)
    shut = within(walls, bay, 0)
    has_two_doors = len((within(walls, bay, 1) - shut).pieces()) <= 2
    if has_two_doors and Floor(tiles_of(walls | shut), plan.grid).route(route[:1], route[-1:]):
        problem = f"near {plan.place(in_bay[0])} the route may leave the maze and cross a bay"
        raise HedgerowError(f"{problem}: if that is no corridor, paint it dark")


def _crosses_much(plan: Plan, floor: Floor, route: list[int]) -> bool:
    left, top, right, bottom = plan.outline.inside.bounds()
    rows, columns = zip(*(divmod(tile, plan.width) for tile in route), strict=True)
    across, down = (max(values) - min(values) + 1 for values in (columns, rows))
    is_long = _SPAN * across >= right - left or _SPAN * down >= bottom - top
    sample = range(0, len(floor.tiles), len(floor.tiles) // _SAMPLES | 1)
    sample_floor = [tile for tile in sample if floor.tiles[tile]]
    share = sum(map(floor.search(route[:1]).reached, sample_floor)) / max(len(sample_floor), 1)
    return (plan.outline.is_box and share > _WHOLE) or (is_long and _REACHED * share >= 1)


def _doubtful_tile(
    plan: Plan, floor: Floor, route: list[int], ends: tuple[list[int], list[int]]
) -> int | None:
    """Where the route is stopped if faint lines are walls and cracks are shut, if that matters.

    In a picture that a computer drew, a pale line across the only way is art.
    """
    if plan.ink is None or plan.corridor < _FINEST:
        return None
    width, margin = plan.width, plan.corridor // _CRACK
    shut = dots_of(plan.tiles, width).grown(margin) | plan.ink.faint
    sure = plan.outline.clip(tiles_of(shut))
    if sure == floor.tiles:
        return None
    starts, goals = (_sure_near(floor, sure, tiles, plan.corridor) for tiles in ends)
    away = within(dots_of(floor.tiles, width), route, plan.corridor).others()
    search = Floor(tiles_of(shut | away), plan.grid).search(starts)
    if any(map(search.reached, goals)):
        return None
    if plan.ink.is_drawn and not Floor(sure, plan.grid).route(starts, goals):
        return None
    return next((tile for tile in reversed(route) if search.reached(tile)), route[0])


def _sure_near(floor: Floor, sure: bytes, end: Sequence[int], reach: int) -> list[int]:
    """A gap must be open as it is. A point may lie on a smudge, or close by a wall."""
    if open_ := [tile for tile in end if sure[tile] != WALL]:
        return open_
    steps = range(-reach, reach + 1)
    around = [end[0] + y * floor.width + x for y in steps for x in steps]
    around = [tile for tile in around if 0 <= tile < len(sure) and sure[tile] != WALL]
    return floor.route(end, around)[-1:] if len(end) == 1 else []
