"""What only a dungeon shows: rock, the floors of its rooms, and doors."""

from __future__ import annotations

from .drawing import Path, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..grids.tilings.base import Point
    from .drawing import Place
    from .figure import Figure
    from .overlays import Heat
    from .style import Style

# Both are light, so that neither the eye nor a program takes a door for a wall.
_WOOD, _WOOD_EDGE = "#f0cd94", "#b5803c"
_JAMB = 0.18  # The share of a doorway that stays wall, at each end.
_LEAF = 0.16  # Half a door's thickness, as a share of its doorway.
_FINENESS = 10  # A door needs finer units than its figure has.


def around_lanes(
    figure: Figure, style: Style, place: Place, wall: float, heat: Heat | None
) -> tuple[list[Path], list[Path]]:
    """In the corridor style, what goes under the lanes, and the floors of the rooms over them.

    Lanes are narrower than their cells. So if there is rock, it lies under every cell.
    """
    cells = [cell for room in figure.maze.rooms for cell in room]
    data, paper = "".join(map(figure.outline, cells)), style.background
    floors = [Path("floor", data, place, paper, figure.tiling.cell / 40, paper)]
    walls = [Path("corridor", data, place, style.wall_colour, 2 * wall)]
    if figure.maze.rock:
        walls.append(
            _rock(figure, list(figure.grid.places) + figure.maze.rock_places(), style, place, wall)
        )
    return walls, heat.cells(place, set(cells)) if heat else floors


def doors_and_rock(
    figure: Figure, style: Style, place: Place, wall: float, in_lanes: bool
) -> tuple[list[Path], list[Path]]:
    """What goes under the route, and over it. Lanes need no jambs, and have their rock already."""
    pen = figure.pen(0)
    leaves, jambs = [], []
    for edge in figure.doorways():
        (ax, ay), (bx, by) = [_along(figure, edge, share) for share in (_JAMB, 1 - _JAMB)]
        across, down = [span * _LEAF / (1 - 2 * _JAMB) for span in (by - ay, ax - bx)]
        corners = [(ax + across, ay + down), (bx + across, by + down)]
        corners += [(bx - across, by - down), (ax - across, ay - down)]
        leaves.append(_line(corners, pen.offset) + "Z")
        for share, end in ((0, (ax, ay)), (1, (bx, by))):
            jambs.append(_line([_along(figure, edge, share), end], pen.offset))
    fine, line = (place[0], place[1], place[2] / _FINENESS), wall * _FINENESS
    edge_width = figure.tiling.cell * _FINENESS / 20
    wood, wood_edge = style.inked(_WOOD), style.inked(_WOOD_EDGE)
    below = [Path("door", "".join(leaves), fine, wood_edge, edge_width, wood)]
    if in_lanes:
        return below, []
    rock = _rock(figure, figure.maze.rock_places(), style, place, wall)
    return below, [Path("jamb", "".join(jambs), fine, style.wall_colour, line), rock]


def _rock(figure: Figure, places: Iterable[int], style: Style, place: Place, wall: float) -> Path:
    colour = style.wall_colour
    return Path("rock", figure.floors(places), place, colour, wall, colour)


def _along(figure: Figure, edge: tuple[Point, Point], share: float) -> tuple[float, float]:
    (ax, ay), (bx, by) = edge
    return figure.tiling.flat(ax + (bx - ax) * share, ay + (by - ay) * share)


def _line(points: list[tuple[float, float]], offset: Point) -> str:
    texts = [
        " ".join([str(nearest((point[axis] + offset[axis]) * _FINENESS)) for axis in (0, 1)])
        for point in points
    ]
    return "M" + "L".join(texts)
