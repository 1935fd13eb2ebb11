"""Paints a scene: the ground, the roads, and what stands beside them."""

from __future__ import annotations

from ...core.errors import clash
from ..decor.cutout import Cutout
from ..drawing import Path, nearest
from ..plate import Plate
from .ribbon import draw_end
from .scenery import compose
from .surface import Surface
from .terrain import Terrain
from .worlds import world_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Drawing, Label, Place
    from ..figure import Figure
    from ..icons import Icon
    from ..mark import Box
    from ..style import Style
    from .roads import Roads
    from .scenery import Prop


class ScenePlate(Plate):
    figure: Roads
    is_framed = False
    _room = (0.0, 0.0)
    # A plate is painted four times for the page, at two places.
    _props: list[Prop] | None = None
    _painted: tuple[Place, list[Path], list[Path]] | None = None

    @staticmethod
    def art_names(figure: Figure, style: Style) -> list[str]:
        return Plate.art_names(figure, style) + world_of(figure.maze.recipe, style).art()

    def check(self) -> None:
        """A road's edges are thin, so that style is the only true one."""
        super().check()
        for name, is_given in (("photo", self.style.photo), ("style", self.style.style != "thin")):
            if is_given and getattr(self.style, name):
                problem = f"this {name} is for walls, and a scene has roads"
                raise clash("scene", f"{problem}: leave it out", **{name: ""})

    @property
    def needs_credit(self) -> bool:
        return True  # Every world has props from Fluent Emoji.

    def fit(self, width: float, height: float) -> float:
        self._room = (width, height) if self.fills_room else (0, 0)
        return min(width / self.figure.width, height / self.figure.height)

    def extent(self, scale: float, axis: int) -> tuple[float, float]:
        own = self.figure.level_size[axis] * scale
        more = max(self._room[axis] - own, 0) / 2
        return -more, own + more

    def signs(self, place: Place, room: Box) -> tuple[list[Label], list[Icon]]:
        return [], []  # Its ribbons are part of the picture.

    def wall(self, scale: float) -> float:
        """The thickness of a road's edge."""
        usual = (1.15 if self.style.is_black else 0.85) / scale + 0.022 * self.figure.pitch
        own = self.style.wall_thickness / 1000 * self.figure.road_width / 2
        own = own or min(self.line / scale, self.figure.road_width / 6)
        return max(own or usual, self.least_line / scale)

    def clearance(self, scale: float, has_bridges: bool = False) -> float:
        return (self.figure.road_width - 2 * self.wall(scale)) * scale

    def route_width(self, scale: float) -> float:
        return min(0.42 * self.clearance(scale), 4.5 if self.is_bare else 9) / scale

    def patch(self, role: str, data: str, place: Place, colour: str) -> Path:
        return Path(role, data, place, colour, self.clearance(place[2]) / place[2])

    def paint(self, drawing: Drawing, place: Place, solved: bool) -> None:
        figure, style, (left, top, scale) = self.figure, self.style, place
        if not self._painted or self._painted[0] != place:
            self._painted = self._landscape(place)
        _, below, above = self._painted
        drawing.paths += below
        if solved:
            width = self.route_width(scale)
            drawing.paths.append(
                Path("route", figure.route(True), place, style.route_colour, width)
            )
        drawing.paths += above
        if self.task:
            self.task.paint(drawing, place, solved, self.route_width(scale))
        ends = zip(self.marks.icons, figure.clearings, (figure.maze.start, figure.maze.end))
        for icon, (x, y, radius), cell in ends:
            (a, b), clearing = figure.centre(cell), (left + x * scale, top + y * scale)
            road = (left + a * scale, top + b * scale)
            inner = (radius - self.wall(scale)) * scale
            if self.is_bare:
                size = 0.9 * inner / icon.reach
                drawing.paths += icon.paths(clearing[0], clearing[1], size, road[0] < clearing[0])
            else:
                draw_end(style, drawing, icon, clearing + (inner,), road, self.least_text)

    def _landscape(self, place: Place) -> tuple[Place, list[Path], list[Path]]:
        """With its place, what lies under the route and what lies over it."""
        figure, style, scale = self.figure, self.style, place[2]
        world = world_of(figure.maze.recipe, style)
        surface = Surface(figure, world, style, place, self.wall(scale))
        above = [path for path in surface.railings() if path.data]
        if self.is_bare:
            return place, surface.bare_roads(), above
        (left, right), (top, bottom) = self.extent(scale, 0), self.extent(scale, 1)
        size = nearest((right - left) / scale), nearest((bottom - top) / scale)
        corner = (place[0] + left, place[1] + top, scale)
        terrain = Terrain(world, style, corner, size, figure.maze.recipe.sheet)
        spots = [(x - left / scale, y - top / scale) for x, y in figure.unreached()]
        below = terrain.ground() + terrain.marks(spots, 0.42 * figure.pitch)
        below += surface.roads()
        if self.heat:
            below += self.heat.paths(place, self.clearance(scale) / scale)
        if self._props is None:
            self._props = compose(figure, world, style.is_black)
        above += painted_props(self._props, style, place)
        return place, [path for path in below if path.data], above


def painted_props(props: list[Prop], style: Style, place: Place) -> list[Path]:
    left, top, scale = place
    cutouts = {name: Cutout(name, style) for name in {prop[0] for prop in props}}
    paths = []
    for name, (x, y, radius), looks_left in props:
        zoom = 0.97 * radius * scale / cutouts[name].reach
        paths += cutouts[name].paths("prop", left + x * scale, top + y * scale, zoom, looks_left)
    return paths
