"""Paints a world's roads, with their markings, their bridges and the clearings at their ends."""

from __future__ import annotations

from ..drawing import Path, mix, nearest
from .terrain import deepened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Place
    from ..style import Style
    from .roads import Roads
    from .worlds import World

# For each kind of road, its marks. Lengths are in widths of the road.
#   how many lie in a cell, and how far each reaches along the road and across it,
#   how far they stand to the left and the right by turns, their width, and their strength
_MARKS = {
    "path": (0, 0, 0, 0, 0, 0),
    "street": (2, 0.18, 0, 0, 0.08, 0),
    "trail": (4, 0, 0, 0, 0.12, 0.55),
    "current": (2, 0.16, 0, 0.13, 0.05, 0.3),
    "rails": (4, 0, 0.28, 0, 0.11, 0.22),
    "tracks": (2, 0.06, 0, 0.12, 0.17, 0.25),
    "stones": (2, 0.07, 0, 0.03, 0.5, 0.1),
}
# In black ink, road and ground are both white. Fine dashes tell them apart.
_BLACK_MARKS = (2, 0.1, 0, 0, 0, 1)
_BLACK_DOTS = (4, 0, 0, 0, 0.06, 1)
_FINE_LINE = 0.6  # In points.
_WITH_VERGE = 1.42
_GAUGE = 0.44
_RAILING = 0.2
_WOOD = "#d9a566"


class Surface:
    """``edge`` is the thickness of a road's edge, in the figure's units."""

    def __init__(self, roads: Roads, world: World, style: Style, place: Place, edge: float) -> None:
        self._roads, self._place, self._edge, self._way = roads, place, edge, world.way
        self._is_black, self._verge = style.is_black, deepened(world.ground, 1.5)
        self._floor = style.background if style.is_black else world.road
        self._ink = style.wall_colour if style.is_black or style.has_wall_colour else world.edge

    def roads(self) -> list[Path]:
        """Wide lines in the edges' colour, and narrower ones over them."""
        roads, place = self._roads, self._place
        lines = roads.paths() + roads.underpasses()
        paths = []
        if not self._is_black:  # Where roads run side by side, this shows which strip is ground.
            paths.append(Path("verge", lines, place, self._verge, _WITH_VERGE * roads.road_width))
        for role, colour, less in (("corridor", self._ink, 0), ("floor", self._floor, 2)):
            paths.append(Path(role, lines, place, colour, roads.road_width - less * self._edge))
            if less:
                paths += self._markings()
            for x, y, radius in roads.clearings[:2]:
                dot = _strokes([(x, y, 0, 0)])
                paths.append(Path(role, dot, place, colour, 2 * radius - less * self._edge))
        light = mix(self._floor, "#ffffff", 0 if self._is_black else 0.75)
        for x, y, radius in roads.clearings[:2]:  # A picture stands out best on this.
            paths.append(Path("floor", _strokes([(x, y, 0, 0)]), place, light, 1.8 * radius))
        return paths

    def bare_roads(self) -> list[Path]:
        """Their edges alone, on bare paper."""
        roads, paths = self._roads, []
        for role, colour, less in (("corridor", self._ink, 0), ("floor", "#ffffff", 2)):
            lines = [(roads.paths() + roads.underpasses(), roads.road_width)]
            lines += [
                (_strokes([(x, y, 0, 0)]), 2 * radius) for x, y, radius in roads.clearings[:2]
            ]
            paths += [Path(role, d, self._place, colour, w - less * self._edge) for d, w in lines]
        return paths

    def railings(self) -> list[Path]:
        """Two on each bridge. They lie over all else, so that nothing seems to lead off a deck."""
        roads, width = self._roads, self._roads.road_width
        aside = (width + _RAILING * width) / 2 - self._edge
        bars = [
            (x - dy * side, y + dx * side, dx * 0.48 * roads.pitch, dy * 0.48 * roads.pitch)
            for x, y, dx, dy in roads.beads(1, sorted(roads.maze.bridges))
            for side in (aside, -aside)
        ]
        data, thick = _strokes(bars), _RAILING * width + self._edge
        if self._is_black:  # Hollow ones would be two more narrow roads.
            return [Path("walls", data, self._place, self._ink, 0.65 * thick)]
        return [
            Path("walls", data, self._place, mix(_WOOD, "#000000", 0.55), thick),
            Path("walls", data, self._place, _WOOD, 0.55 * thick),
        ]

    def _markings(self) -> list[Path]:
        roads, place, width = self._roads, self._place, self._roads.road_width
        marks = _MARKS[self._way]
        if self._is_black:
            marks = _BLACK_DOTS if self._way == "trail" else _BLACK_MARKS
        count, along, across, aside, thick, strength = marks
        strokes = []
        labels = roads.maze.labels
        bare = [cell for cell in range(roads.grid.cells) if not (labels and labels[cell])]
        for at, (x, y, dx, dy) in enumerate(roads.beads(count, bare)):
            out = aside * width * (1 if at & 1 else -1)
            reach = (dx * along - dy * across) * width, (dy * along + dx * across) * width
            strokes.append((x - dy * out, y + dx * out, reach[0], reach[1]))
        colour = mix(self._floor, self._ink, strength) if strength else "#ffffff"
        thick = max(thick * width, _FINE_LINE / place[2])
        paths = [Path("marking", _strokes(strokes), place, colour, thick)]
        if self._way == "rails" and not self._is_black:
            steel = mix(self._floor, self._ink, 0.45)
            paths[:0] = [
                Path("marking", roads.paths(), place, steel, _GAUGE * width),
                Path("marking", roads.paths(), place, self._floor, (_GAUGE - 0.1) * width),
            ]
        return paths


def _strokes(strokes: list[tuple[float, float, float, float]]) -> str:
    """Each has its middle, and the way from there to one end."""
    return "".join(
        [
            f"M{nearest(x - dx)} {nearest(y - dy)}L{nearest(x + dx)} {nearest(y + dy)}"
            for x, y, dx, dy in strokes
        ]
    )
