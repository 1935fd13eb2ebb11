"""Settles the ends of a plan, and finds a shortest route between them, within its outline."""

from __future__ import annotations

from ...engine.core.errors import HedgerowError
from .floor import FLOOR, WALL, Floor, dots_of, sight
from .plan import Plan
from .puzzle import Ends, NoRoute, Point, between, written

_LISTED = 4
_OUTSIDE = 3  # An end may lie so many tiles outside its gap.
_TORN = 4  # A shape's gap is at most so many tiles wide.
_SPAN = (
    4  # Between a shape's gaps, a route spans a quarter of it, and reaches a quarter of its floor.
)


def find_route(plan: Plan, ends: Ends) -> list[Point]:
    """An end is the given one, or else the marked one, or else a gap in the outer wall."""
    inside = plan.outline.clip(plan.tiles)
    floor = _floor(plan, inside)
    starts, goals = plan.marked()
    marks = starts + goals
    way_in = _way_in(plan, floor, "start", ends.start) if ends.start else []
    ways_out = {way[-1]: way for way in (_way_in(plan, floor, "end", end) for end in ends.goals)}
    starts, goals = way_in[-1:] or starts, list(ways_out) or goals
    if len(starts) > 1:
        raise HedgerowError(f"it has {_listed(plan, starts, 'start')}: give --start X,Y")
    route = _behind_marks(plan, inside, marks + starts + goals, starts, goals)
    known = starts + goals
    is_guess = not (starts and goals)
    if is_guess:
        starts, goals = _from_gaps(plan, floor, starts, goals)
    route = route or floor.route(starts, goals)
    if not route:
        goal = written(plan.point(goals[0])) if is_guess or len(goals) == 1 else "any goal"
        raise NoRoute(f"there is no route from {written(plan.point(starts[0]))} to {goal}")
    if is_guess and not plan.outline.is_box and not _crosses_much(plan, floor, route):
        problem = f"the route from {plan.place(route[0])} to {plan.place(route[-1])}"
        doubt = "crosses too little of the maze for those to be its ends"
        raise HedgerowError(f"{problem} {doubt}: give --start X,Y and --end X,Y")
    if (
        len(gaps := plan.outline.gaps(plan.tiles) if plan.outline.is_box else _gaps(plan, floor))
        == 1
    ):
        _check_bay(plan, floor, route, gaps[0], known)
    return plan.points(way_in[:-1] + route + ways_out.get(route[-1], [])[-2::-1])


def _crosses_much(plan: Plan, floor: Floor, route: list[int]) -> bool:
    left, top, right, bottom = plan.outline.inside.bounds()
    rows, columns = zip(*(divmod(tile, plan.width) for tile in route), strict=True)
    across, down = (max(values) - min(values) + 1 for values in (columns, rows))
    reached = sum(map(floor.search(route[:1]).reached, range(len(floor.tiles))))
    is_long = _SPAN * across >= right - left or _SPAN * down >= bottom - top
    return is_long and _SPAN * reached >= floor.area


def _check_bay(
    plan: Plan, floor: Floor, route: list[int], gap: list[int], known: list[int]
) -> None:
    """The only gap may be the mouth of a bay one corridor wide, onto which the true gaps open.

    Such a bay closes a loop at its first fork. It matters if the route passes that fork, and either
    does not use the gap, or has its known end at the side of the bay.
    """
    stem, ahead = {gap[0]}, gap[:1]
    while len(ahead) == 1:
        stem.add(fork := ahead[0])
        ahead = [one for one in floor.grid.across(fork, floor.opened[fork]) if one not in stem]
    line = max(sight(floor.tiles, plan.width, gap[0]), key=len)
    if len(gap) > 1 or len(stem) < 2 or fork not in route or stem & {*known} or not known:
        return
    near = route[1:3] if route[0] in known else route[-3:-1]
    if gap[0] in route and not any(tile in line for tile in near):
        return
    shut = bytearray(floor.tiles)
    shut[fork] = WALL
    if sum(map(_floor(plan, shut).search(known[:1]).reached, ahead)) > 1:
        problem = f"at {plan.place(fork)} the route may leave the maze and cross a bay"
        fix = "wall up the gaps into the bay and give both ends, or else wall up the corridor's gap"
        raise HedgerowError(f"{problem}: {fix}")


def _way_in(plan: Plan, floor: Floor, name: str, point: Point) -> list[int]:
    """A given end's tile. If that lies just outside a gap, then the tiles on to the gap."""
    width, height = plan.size
    tile = plan.tile(point)
    if point[0] >= width or point[1] >= height:
        problem = f"is not in the maze, which runs from 0,0 to {width - 1},{height - 1}"
    elif plan.tiles[tile] == WALL:
        problem = "is in a wall"
    elif plan.outline.holds(tile):
        return [tile]
    else:
        doors = [door for gap in _gaps(plan, floor) for door in gap]
        way = _floor(plan, plan.tiles).route([tile], doors)
        if 0 < len(way) <= _OUTSIDE:
            return way
        place = between(plan.outline.inside.bounds(), plan.scale)
        problem = f"is outside the outer wall, which lies {place}"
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

    Two gaps may face a bay as narrow as a corridor, which the outline spans. Such bays are what
    can be reached from the edge without passing a mark.
    """
    if plan.outline.is_box or not (marks and starts and goals):
        return []
    tiles = bytearray(inside)
    for tile in marks:
        tiles[tile] = WALL
    bays = Floor(bytes(tiles), plan.width).search(t for t in plan.outline.edge if tiles[t])
    rest = bytes(WALL if bays.reached(at) else tile for at, tile in enumerate(inside))
    return _floor(plan, rest).route(starts, goals)


def _from_gaps(
    plan: Plan, floor: Floor, starts: list[int], goals: list[int]
) -> tuple[list[int], list[int]]:
    """Fill in the ends that are missing."""
    known = starts + goals
    wanted = "--end X,Y" if starts else "--start X,Y" if goals else "--start X,Y and --end X,Y"
    lacking = "no goal is" if starts else "no start is" if goals else "no ends are"
    gaps = _gaps(plan, floor)
    is_torn = not plan.outline.is_box and any(len(gap) > _TORN for gap in gaps)
    if is_torn or 2 * sum(map(len, gaps)) > len(plan.outline.edge):
        raise HedgerowError(f"{lacking} marked, and no whole outer wall was found: give {wanted}")
    free = [gap for gap in gaps if not _is_beside(plan, gap, known)]
    if len(free) == (1 if known else 2):
        return starts or free[0], goals or free[-1]
    found = _listed(plan, [gap[0] for gap in gaps], "gap")
    if plan.outline.is_box:
        problem = f"the outer wall has {found}"
    elif len(gaps) > 1:
        problem = f"the outer wall seems to have {found}"
    elif gaps:
        problem = f"no route was found from the gap near {plan.place(gaps[0][0])} to another"
    else:
        problem = "the outer wall has no gap that leads far in"
    raise HedgerowError(f"{lacking} marked, and {problem}: give {wanted}")


def _gaps(plan: Plan, floor: Floor) -> list[list[int]]:
    """Of a shape's dents and gaps, those to the most floor."""
    gaps = [[tile for tile in gap if floor.tiles[tile]] for gap in plan.outline.gaps(plan.tiles)]
    gaps = [gap for gap in gaps if gap]
    if not gaps or (plan.outline.is_box and len(gaps) == 2):
        return gaps
    doors = {divmod(gap[0], plan.width): gap for gap in gaps}
    rows = {y for y, _ in doors}
    least = min(0 if plan.outline.is_box else 2, floor.area / 10)
    leading: list[list[int]] = []
    parts = dots_of(floor.tiles, plan.width, FLOOR).pieces(at_corners=False)
    for part in sorted((one for one in parts if one.area >= least), key=lambda one: -one.area):
        own = {(y, x) for y, a, b in part.runs if y in rows for x in range(a, b)} & doors.keys()
        leading += [doors[door] for door in own]
        if leading:
            break
    if plan.outline.is_box and len(leading) == 1:
        return gaps
    return [gap for gap in gaps if gap in leading]


def _is_beside(plan: Plan, gap: list[int], tiles: list[int]) -> bool:
    """Whether one of the tiles is in the gap, or next to it."""
    doors = [divmod(tile, plan.width) for tile in gap]
    places = [divmod(tile, plan.width) for tile in tiles]
    return any(abs(x - u) + abs(y - v) <= 1 for y, x in places for v, u in doors)


def _listed(plan: Plan, tiles: list[int], noun: str) -> str:
    """Such as "2 starts, at 0,0 and 4,1"."""
    if len(tiles) < 2:
        return f"one {noun}, at {plan.place(tiles[0])}" if tiles else f"no {noun}"
    places = [plan.place(tile) for tile in tiles[:_LISTED]]
    last = "elsewhere" if len(tiles) > _LISTED else places.pop()
    return f"{len(tiles):,} {noun}s, at {', '.join(places)} and {last}"
