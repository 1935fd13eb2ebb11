"""Settles the ends of a plan, and finds a shortest route between them."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.core.errors import HedgerowError
from .floor import WALL, Floor, breadth, usual_breadth
from .outline import box_of
from .plan import Plan
from .puzzle import NoRoute, Point, written

_LISTED = 4


def find_route(plan: Plan, start: Point | None, ends: Sequence[Point]) -> list[Point]:
    """An end is the given one, or else the marked one, or else a gap in the outer wall."""
    starts, goals = plan.marked()
    marks = starts + goals
    if start is not None:
        starts = [_given(plan, "start", start)]
    goals = [_given(plan, "end", end) for end in ends] or goals
    if len(starts) > 1:
        raise HedgerowError(f"it has {_listed(plan, starts, 'start')}: give --start X,Y")
    inside = plan.outline.clip(plan.tiles)
    doors = marks + starts + goals if plan.lines else []  # One pixel never shuts a gap.
    route = _behind_marks(plan, inside, doors, starts, goals)
    if not route:
        floor = _floor(plan, inside)
        from_gap, to_gap = not starts, not goals
        if from_gap or to_gap:
            starts, goals = _from_gaps(plan, inside, floor, starts, goals)
        route = floor.route(starts, goals)
        if not route:
            goal = written(plan.point(goals[0])) if to_gap or len(goals) == 1 else "any goal"
            raise NoRoute(f"there is no route from {written(plan.point(starts[0]))} to {goal}")
        if not plan.outline.is_box:
            route = _within_walls(plan, route, from_gap, to_gap)
    return plan.points(route)


def _given(plan: Plan, name: str, point: Point) -> int:
    width, height = plan.size
    if point[0] >= width or point[1] >= height:
        problem = f"is not in the maze, which runs from 0,0 to {width - 1},{height - 1}"
    elif plan.tiles[plan.tile(point)] == WALL:
        problem = "is in a wall"
    elif not plan.outline.holds(plan.tile(point)):
        left, top, right, bottom = box_of(plan.outline.spans)
        corners = [
            written(plan.point(y * plan.width + x)) for x, y in ((left, top), (right, bottom))
        ]
        problem = f"is outside the outer wall, which lies between {corners[0]} and {corners[1]}"
    else:
        return plan.tile(point)
    raise HedgerowError(f"{name} {written(point)} {problem}: X counts across and Y down, from 0")


def _floor(plan: Plan, tiles: bytes | bytearray) -> Floor:
    """A route between cells never crosses a corner, even one that has no post."""
    walked = bytearray(tiles)
    if plan.scale == 2:
        for first in range(0, len(tiles), 2 * plan.width):
            walked[first : first + plan.width : 2] = bytes(plan.width // 2 + 1)
    return Floor(bytes(walked), plan.width)


def _behind_marks(
    plan: Plan, inside: bytes, marks: list[int], starts: list[int], goals: list[int]
) -> list[int]:
    """The route through a shaped maze whose gaps are all marked, or none for any other.

    Two gaps may face one bay of the shape, which the outline spans. The bays are what can be
    reached from the edge without passing a mark.
    """
    if plan.outline.is_box or not (marks and starts and goals):
        return []
    tiles = bytearray(inside)
    for tile in marks:
        tiles[tile] = WALL
    bays = Floor(bytes(tiles), plan.width).depths([t for t in plan.outline.edge() if tiles[t]])
    rest = bytes(WALL if depth else tile for tile, depth in zip(inside, bays, strict=True))
    return _floor(plan, rest).route(starts, goals)


def _from_gaps(
    plan: Plan, inside: bytes, floor: Floor, starts: list[int], goals: list[int]
) -> tuple[list[int], list[int]]:
    """Fill in the ends that are missing."""
    known = starts + goals
    wanted = "--end X,Y" if starts else "--start X,Y" if goals else "--start X,Y and --end X,Y"
    lacking = "no goal is" if starts else "no start is" if goals else "no ends are"
    gaps = plan.outline.gaps(inside)
    if plan.outline.is_box and 2 * sum(map(len, gaps)) > len(plan.outline.edge()):
        raise HedgerowError(f"{lacking} marked, and there is no outer wall: give {wanted}")
    gaps = [walked for gap in gaps if (walked := [tile for tile in gap if floor.tiles[tile]])]
    count = len(gaps)
    if len(gaps) > 2 or (gaps and not plan.outline.is_box):
        gaps = _leading_in(floor, gaps)
    free = [gap for gap in gaps if not _is_beside(plan, gap, known)]
    if len(free) == (1 if known else 2):
        return starts or free[0], goals or free[-1]
    found = _listed(plan, [gap[0] for gap in gaps], "gap")
    if len(gaps) == 1 < count:
        problem = f"no route leads from the gap near {plan.place(gaps[0][0])} to another"
        raise HedgerowError(f"{lacking} marked, and {problem}: give {wanted}")
    raise HedgerowError(f"{lacking} marked, and the outer wall has {found}: give {wanted}")


def _leading_in(floor: Floor, gaps: list[list[int]]) -> list[list[int]]:
    """Leave out mere dents in the outer wall: keep the gaps that lead to the deepest tile."""
    depths = floor.depths([tile for gap in gaps for tile in gap])
    search = floor.search([depths.index(max(depths))])
    return [gap for gap in gaps if any(map(search.reached, gap))]


def _is_beside(plan: Plan, gap: list[int], tiles: list[int]) -> bool:
    steps = (0, 1, -1, plan.width, -plan.width)
    return not {tile + step for tile in tiles for step in steps}.isdisjoint(gap)


def _within_walls(plan: Plan, route: list[int], from_gap: bool, to_gap: bool) -> list[int]:
    """Cut off the ends of a route that cross a bay before they come to a corridor."""
    widest = 2 * usual_breadth(plan.tiles, plan.width, route)

    def outside(tiles: Sequence[int]) -> int:
        is_narrow = (breadth(plan.tiles, plan.width, tile) <= widest for tile in tiles)
        return next(index for index, narrow in enumerate(is_narrow) if narrow)

    first = outside(route) if from_gap else 0
    return route[first : len(route) - (outside(route[::-1]) if to_gap else 0)]


def _listed(plan: Plan, tiles: list[int], noun: str) -> str:
    """Such as "2 starts, at 0,0 and 4,1"."""
    if len(tiles) < 2:
        return f"one {noun}, at {plan.place(tiles[0])}" if tiles else f"no {noun}"
    places = [plan.place(tile) for tile in tiles[:_LISTED]]
    last = "elsewhere" if len(tiles) > _LISTED else places.pop()
    return f"{len(tiles):,} {noun}s, at {', '.join(places)} and {last}"
