"""Paints a world's ground, and its roads with their bridges and the clearings at their ends."""

from __future__ import annotations

from ..drawing import Path, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Place
    from ..style import Style
    from .roads import Roads
    from .worlds import World


class Surface:
    """``edge`` is the thickness of a road's edge, in the figure's units."""

    def __init__(self, roads: Roads, world: World, style: Style, place: Place, edge: float) -> None:
        self._roads, self._place, self._edge = roads, place, edge
        colours = world.ground, world.road, world.edge
        if style.is_black:
            colours = style.background, style.background, style.wall_colour
        self._ground_colour, self._road_colour, self._edge_colour = colours

    def ground(self) -> list[Path]:
        wide, high = self._roads.level_size
        data = f"M0 0L{wide} 0L{wide} {high}L0 {high}Z"
        return [Path("ground", data, self._place, fill=self._ground_colour)]

    def roads(self) -> list[Path]:
        """Wide lines in the edges' colour, and narrower ones over them. Then the bridges alike."""
        roads, place = self._roads, self._place
        below, decks = roads.paths() + roads.underpasses(), roads.paths(sorted(roads.maze.bridges))
        layers = (("corridor", self._edge_colour, 0), ("floor", self._road_colour, 2 * self._edge))
        paths = []
        for role, colour, less in layers:
            paths.append(Path(role, below, place, colour, roads.road_width - less))
            for x, y, radius in roads.clearings[:2]:
                dot = f"M{nearest(x)} {nearest(y)}L{nearest(x)} {nearest(y)}"
                paths.append(Path(role, dot, place, colour, 2 * radius - less))
        for role, colour, less in layers if decks else ():
            width = roads.road_width - less
            paths.append(Path(role, decks, place, colour, width, butt=bool(not less)))
        return paths
