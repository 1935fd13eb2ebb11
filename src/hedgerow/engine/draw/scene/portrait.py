"""Paints a portrait: an outline in the world of its pair, with a shape's art round its body."""

from __future__ import annotations

from ...grids.outlines.body import Body
from ...grids.outlines.catalogue import ENTRIES
from ...grids.outlines.shapes import Shape
from ..backdrop import painted_art, paled
from ..decor.cutout import Cutout
from ..drawing import Clipped, Path, lightness
from ..plate import Plate
from .plate import ScenePlate, painted_props
from .props import is_creature
from .scenery import compose
from .surroundings import Surroundings
from .terrain import Terrain
from .worlds import world_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Drawing, Label, Part, Place
    from ..figure import Figure
    from ..icons import Icon
    from ..mark import Box
    from ..style import Style

_HERO = 1.3  # How many times larger the pair is beside a shape than on another sheet.
_STRAW = "#f7bd1e"  # The usual tint is green, as most ground is.
_PALE = 200  # On darker paper there is no ground, which would hide the light arrows and words.
_MOST_SIGHTS = 3
VERGE = 8  # In points: the least ground round the figure and its marks.
_MOST_GROUND = 2.2  # Times their width, or their height.
# Each dot's centre, width and colour, in the shape's units. A pupil has the colour of the walls.
_FEATURES = {
    "cat": (
        (310, 520, 210, "#c3ef3c"), (690, 520, 210, "#c3ef3c"), (500, 720, 220, "#ff8687"),
        (310, 520, 66, ""), (690, 520, 66, ""),
    ),
    "fish": ((790, 277, 120, "#ffffff"), (790, 277, 44, "")),
    "house": ((500, 690, 320, "#83cbff"),),
    "rocket": ((500, 560, 260, "#83cbff"),),
}  # fmt: skip


class PortraitPlate(Plate):
    """Its ground fills the room that it was last fitted into."""

    is_framed = False
    art_names = staticmethod(ScenePlate.art_names)

    def __init__(
        self,
        figure: Figure,
        style: Style,
        mark_size: float = 0.27,
        least_line: float = 0,
        least_text: float = 0,
        mark_zoom: float = 0,
    ) -> None:
        mark_zoom = mark_zoom or (_HERO if figure.maze.recipe.shape else 1)
        super().__init__(figure, style, mark_size, least_line, least_text, mark_zoom)
        self._room = (0.0, 0.0)
        self._painted: tuple[Place, list[Part]] | None = None  # A maze and its solution share it.
        self._body = figure.stencil if isinstance(figure.stencil, Body) else None
        paper = style.background
        if self._body:
            self.tint = paper if style.is_black else paled(self._body.colour, paper)
            self.art = self.art if self._body.is_patterned else None
        elif style.is_black and figure.maze.recipe.shape:
            self.tint = paper
        elif self.tint and not style.is_black and not style.own_theme.is_decorated:
            self.tint = paled(_STRAW, paper)

    @property
    def needs_credit(self) -> bool:
        return True

    def fit(self, width: float, height: float) -> float:
        self._room = (width, height)
        return super().fit(width - 2 * VERGE, height - 2 * VERGE)

    def extent(self, scale: float, axis: int) -> tuple[float, float]:
        low, high = super().extent(scale, axis)
        most = self._room[axis] if self.fills_room else _MOST_GROUND * (high - low)
        more = max(min(self._room[axis], most) - (high - low), 0) / 2
        more = VERGE / 2 if self.is_bare else more
        return low - more, high + more

    def signs(self, place: Place, room: Box) -> tuple[list[Label], list[Icon]]:
        """They keep to the ground."""
        (x, y, scale), edge = place, VERGE / 2
        (left, right), (top, bottom) = self.extent(scale, 0), self.extent(scale, 1)
        within = (x + left + edge, y + top + edge, x + right - edge, y + bottom - edge)
        return super().signs(place, within)

    def paint(self, drawing: Drawing, place: Place, solved: bool) -> None:
        if not self._painted or self._painted[0] != place:
            subject = self._subject(self._body, place) if self._body else self._features(place)
            self._painted = place, ([] if self.is_bare else self._setting(place)) + list(subject)
        drawing.paths += self._painted[1]
        super().paint(drawing, place, solved)

    def _setting(self, place: Place) -> list[Part]:
        """The hero and the goal stand in clearings, and no other large creature is about."""
        figure, style, (x, y, scale) = self.figure, self.style, place
        (left, right), (top, bottom) = self.extent(scale, 0), self.extent(scale, 1)
        ground_box = (left, top, right, bottom)
        signs = self.signs((0, 0, scale), ground_box)[0]
        land = Surroundings(figure, scale, ground_box, self.marks.placed(scale), signs)
        world, corner = world_of(figure.maze.recipe, style), (x + left, y + top, land.unit)
        sights = [name for name in world.sights if not is_creature(name)][:_MOST_SIGHTS]
        props = painted_props(compose(land, world, style.is_black, sights), style, corner)
        if lightness(style.background) < _PALE:
            return list(props)
        terrain = Terrain(world, style, corner, (land.width, land.height), figure.maze.recipe.sheet)
        ground = terrain.ground()
        parts: list[Part] = list(ground + terrain.marks(land.unreached(), 0.4 * land.pitch))
        discs = [(f"{int(a)} {int(b)}", 2 * radius) for a, b, radius in land.clearings]
        if discs and self.pair and not style.is_black:
            dots = [Path("clearing", f"M{at}L{at}", corner, world.road, wide) for at, wide in discs]
            parts.append(Clipped(ground[0], dots))
        return parts + list(props)

    def _subject(self, body: Body, place: Place) -> list[Path]:
        """All of its art on each level, within a bold line. The floor then covers the body."""
        x, y, scale = place
        entry = ENTRIES[self.figure.maze.recipe.shape]
        cutout, box = Cutout(entry.icon, self.style), body.art.box
        ink = self.style.wall_colour
        line = (
            2 * self.line
            or min(1.6 * self._rim(self.wall(scale)), 0.3 * self.figure.tiling.cell) * scale
        )
        paths = []
        for left, top, right, bottom in self.figure.stencil_boxes():
            zoom = (right - left) * scale / (box[2] - box[0])
            at = (x + left * scale - box[0] * zoom, y + top * scale - box[1] * zoom, zoom)
            if self.style.is_black:
                a, b = x + (left + right) / 2 * scale, y + (top + bottom) / 2 * scale
                art = cutout.painted("art", a, b, zoom, entry.is_mirrored)
            else:  # On dark paper, a cutout's wide halo would shut the gaps.
                art = [Path("art", d, at, fill=c, even_odd=odd) for d, c, odd in body.art.parts]
            for one in [one for one in art if one.fill]:
                outline = Path("art", one.data, (one.x, one.y, zoom), ink, line / zoom)
                outline.is_mirrored = one.is_mirrored
                paths.append(outline)
            paths += art
        return paths

    def _features(self, place: Place) -> list[Path]:
        """Dots under the floor, which show through the holes of a simple shape."""
        figure, style, (x, y, scale) = self.figure, self.style, place
        paths = []
        for left, top, right, _ in figure.stencil_boxes():
            at = (x + left * scale, y + top * scale, (right - left) * scale / Shape.width)
            for a, b, width, colour in _FEATURES.get(figure.maze.recipe.shape, ()):
                ink = (
                    (style.background if style.is_black else colour)
                    if colour
                    else style.wall_colour
                )
                paths.append(Path("art", f"M{a} {b}L{a} {b}", at, ink, width))
        return paths

    def _ground(self, place: Place) -> list[Part]:
        """An opaque floor, which runs on through each gap to wipe out the line round the art."""
        figure = self.figure
        if not self._body:
            data = figure.ground() or "".join(map(figure.outline, range(figure.grid.cells)))
            paper = Path("ground", data, place, fill=self.style.background)
            return [paper] + super()._ground(place)
        floor = Path("ground", figure.ground(), place, fill=self.tint)
        steps = Path("ground", figure.mouths(0), place, self.tint, 0.95 * figure.tiling.cell)
        if not self.art:
            return [steps, floor]
        pattern = []
        for part in painted_art(figure, self.art, self.style, place):
            pattern += part.parts if isinstance(part, Clipped) else [part]
        return [steps, floor, Clipped(floor, pattern)]
