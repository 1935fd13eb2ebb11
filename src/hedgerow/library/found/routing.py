"""Settles the ends of a plan, and finds a shortest route between them, within its outline."""

from __future__ import annotations

from ...engine.core.errors import HedgerowError
from .checking import check, check_bay, check_frame
from .floor import FLOOR, WALL, Floor, dots_of
from .plan import Plan
from .puzzle import Ends, NoRoute, Point, between, written

_LISTED = 4
_OUTSIDE = 3  # An end may lie so many corridors' widths outside its gap.
_NICK = 6  # A corridor is at most so many times as wide as a gap.
_TORN = 4  # A shape's gap is at most so many corridors wide.
_MOST = 0.55  # Hollow walls have less than this share of the floor.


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
    doors = [] if plan.ink else marks + starts + goals  # One pixel never shuts a gap.
    route = _behind_marks(plan, inside, doors, starts, goals)
    is_guess = not (starts and goals)
    if is_guess:
        starts, goals = _from_gaps(plan, floor, starts, goals)
    route = route or floor.route(starts, goals)
    if not route:
        goal = written(plan.point(goals[0])) if is_guess or len(goals) == 1 else "any goal"
        raise NoRoute(f"there is no route from {written(plan.point(starts[0]))} to {goal}")
    check(plan, floor, route, (starts, goals), is_guess)
    if plan.ink:
        check_frame(plan, floor, route, is_guess)
        if not is_guess and len(gaps := _gaps(plan, floor)) == 1:
            check_bay(plan, floor, route, gaps[0])
    return plan.points(way_in[:-1] + route + ways_out.get(route[-1], [])[-2::-1])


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
        if 0 < len(way) <= _OUTSIDE * plan.corridor:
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
    return Floor(bytes(walked), plan.grid)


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
    bays = Floor(bytes(tiles), plan.grid).search(t for t in plan.outline.edge if tiles[t])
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
    is_torn = not plan.outline.is_box and any(len(gap) > _TORN * plan.corridor for gap in gaps)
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
    if plan.ink and plan.inner and len(plan.inner.gaps(plan.tiles)) > 1:
        problem, wanted = f"{problem}, but it may be a frame", f"{wanted}, or crop the frame off"
    raise HedgerowError(f"{lacking} marked, and {problem}: give {wanted}")


def _gaps(plan: Plan, floor: Floor) -> list[list[int]]:
    """Without the nicks in the outer wall. Of a shape's dents and gaps, those to the most floor."""
    gaps = [[tile for tile in gap if floor.tiles[tile]] for gap in plan.outline.gaps(plan.tiles)]
    gaps = [gap for gap in gaps if _NICK * len(gap) >= plan.corridor]
    if not gaps or (plan.outline.is_box and len(gaps) == 2):
        return gaps
    doors = {divmod(gap[0], plan.width): gap for gap in gaps}
    rows = {y for y, _ in doors}
    least = min(plan.corridor**2 * (0.5 if plan.outline.is_box else 2), floor.area / 10)
    leading: list[list[int]] = []
    parts = dots_of(floor.tiles, plan.width, FLOOR).pieces(at_corners=False)
    for part in sorted((one for one in parts if one.area >= least), key=lambda one: -one.area):
        own = {(y, x) for y, a, b in part.runs if y in rows for x in range(a, b)} & doors.keys()
        leading += [doors[door] for door in own]
        # In a picture, a lesser part may be the inside of hollow walls, and then so may this.
        if leading and (not plan.ink or part.area > _MOST * floor.area):
            break
    if plan.outline.is_box and len(leading) == 1:
        return gaps
    return [gap for gap in gaps if gap in leading]


def _is_beside(plan: Plan, gap: list[int], tiles: list[int]) -> bool:
    """Whether one of the tiles is in the gap, or within a corridor's width of it."""
    doors = [divmod(tile, plan.width) for tile in gap]
    places = [divmod(tile, plan.width) for tile in tiles]
    return any(abs(x - u) + abs(y - v) <= plan.corridor for y, x in places for v, u in doors)


def _listed(plan: Plan, tiles: list[int], noun: str) -> str:
    """Such as "2 starts, at 0,0 and 4,1"."""
    if len(tiles) < 2:
        return f"one {noun}, at {plan.place(tiles[0])}" if tiles else f"no {noun}"
    places = [plan.place(tile) for tile in tiles[:_LISTED]]
    last = "elsewhere" if len(tiles) > _LISTED else places.pop()
    return f"{len(tiles):,} {noun}s, at {', '.join(places)} and {last}"
