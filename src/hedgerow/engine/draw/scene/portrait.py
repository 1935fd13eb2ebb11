"""Paints a portrait: an outline in the world of its pair, with a shape's art round its body."""

from __future__ import annotations

from ...grids.outlines.body import Body
from ...grids.outlines.catalogue import ENTRIES
from ..backdrop import painted_art, paled
from ..decor.cutout import Cutout
from ..drawing import Clipped, Path
from ..plate import Plate
from .plate import ScenePlate, painted_props
from .props import is_creature
from .scenery import compose
from .surroundings import Surroundings
from .terrain import Terrain
from .worlds import world_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Drawing, Part, Place
    from ..figure import Figure
    from ..style import Style

_HERO = 1.3  # How many times larger the pair is beside a shape than on another sheet.
_MOST_SIGHTS = 3
_VERGE = 8  # In points: the least ground round the figure and its marks.
_MOST_GROUND = 2.2  # Times their width, or their height.


class PortraitPlate(Plate):
    """Its ground fills the room that it was last fitted into."""

    is_framed = False

    def __init__(self, figure: Figure, style: Style, *sizes: float) -> None:
        self.mark_zoom = _HERO if figure.maze.recipe.shape else 1
        super().__init__(figure, style, *sizes)
        self._room = (0.0, 0.0)
        self._painted: tuple[Place, list[Part]] | None = None  # A maze and its solution share it.
        self._body = figure.stencil if isinstance(figure.stencil, Body) else None
        if self._body:
            paper = style.background
            self.tint = paper if style.is_black else paled(self._body.colour, paper)
            self.art = self.art if self._body.is_patterned else None

    art_names = staticmethod(ScenePlate.art_names)

    @property
    def needs_credit(self) -> bool:
        return True

    def fit(self, width: float, height: float) -> float:
        self._room = (width, height)
        return super().fit(width - 2 * _VERGE, height - 2 * _VERGE)

    def extent(self, scale: float, axis: int) -> tuple[float, float]:
        low, high = super().extent(scale, axis)
        more = max(min(self._room[axis], _MOST_GROUND * (high - low)) - (high - low), 0) / 2
        return low - more, high + more

    def paint(self, drawing: Drawing, place: Place, solved: bool) -> None:
        if not self._painted or self._painted[0] != place:
            self._painted = (place, self._setting(place))
        drawing.paths += self._painted[1]
        if self._body:
            drawing.paths += self._subject(self._body, place)
        super().paint(drawing, place, solved)

    def _setting(self, place: Place) -> list[Part]:
        """The hero and the goal stand in clearings, and no other creature is about."""
        figure, style, (x, y, scale) = self.figure, self.style, place
        (left, right), (top, bottom) = self.extent(scale, 0), self.extent(scale, 1)
        land = Surroundings(figure, scale, (left, top, right, bottom), self.marks.placed(scale))
        world, corner = world_of(figure.maze.recipe, style), (x + left, y + top, land.unit)
        world.sights = [name for name in world.sights if not is_creature(name)][:_MOST_SIGHTS]
        terrain = Terrain(world, style, corner, (land.width, land.height), figure.maze.recipe.sheet)
        ground = terrain.ground()
        parts: list[Part] = list(ground + terrain.marks(land.unreached(), 0.4 * land.pitch))
        discs = [(f"{int(a)} {int(b)}", 2 * radius) for a, b, radius in land.clearings]
        if discs and self.pair and not style.is_black:
            dots = [Path("clearing", f"M{at}L{at}", corner, world.road, wide) for at, wide in discs]
            parts.append(Clipped(ground[0], dots))
        return parts + list(painted_props(compose(land, world, style.is_black), style, corner))

    def _subject(self, body: Body, place: Place) -> list[Path]:
        """All of its art on each level, within a line as bold as the rim. The floor then covers
        the body.
        """
        x, y, scale = place
        entry = ENTRIES[self.figure.maze.recipe.shape]
        cutout, box = Cutout(entry.icon, self.style), body.art.box
        ink = self.style.wall_colour
        paths = []
        for left, top, right, bottom in self.figure.stencil_boxes():
            zoom = (right - left) * scale / (box[2] - box[0])
            at = (x + left * scale - box[0] * zoom, y + top * scale - box[1] * zoom, zoom)
            line = (
                min(1.6 * self._rim(self.wall(scale)), 0.3 * self.figure.tiling.cell) * scale / zoom
            )
            paths += [Path("art", part[0], at, ink, line) for part in body.art.parts]
            middle = x + (left + right) / 2 * scale, y + (top + bottom) / 2 * scale
            paths += cutout.painted("art", middle[0], middle[1], zoom, entry.is_mirrored)
        return paths

    def _ground(self, place: Place) -> list[Part]:
        """An opaque floor, which runs on through each gap to wipe out the line round the art."""
        figure, cell = self.figure, self.figure.tiling.cell
        colour = self.tint or self.style.background
        if not self._body:
            paper = figure.ground() or "".join(map(figure.outline, range(figure.grid.cells)))
            return [Path("ground", paper, place, fill=self.style.background)] + super()._ground(
                place
            )
        floor = Path("ground", figure.ground(), place, fill=colour)
        parts: list[Part] = [floor]
        if self.art:
            pattern = painted_art(figure, self.art, self.style, place)
            parts += [one for one in pattern if isinstance(one, Clipped)]
            parts.append(Clipped(floor, [one for one in pattern if isinstance(one, Path)]))
        return [Path("ground", figure.mouths(0), place, colour, 0.95 * cell)] + parts
