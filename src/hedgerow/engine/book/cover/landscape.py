"""A child's cover: a scene of the engine under a sky, with its hero and its goal drawn large."""

from __future__ import annotations

from math import sqrt

from ...core.loops import distance
from ...core.picking import shuffled
from ...core.rng import Random
from ...draw.decor.cutout import Cutout
from ...draw.drawing import Path, mix, nearest
from ...draw.scene.plate import painted_props
from ...draw.scene.props import ALOFT, LANDMARK, TALL, is_creature, size_of
from ...draw.scene.roads import Roads
from ...draw.scene.scenery import compose
from ...draw.scene.surface import Surface
from ...draw.scene.terrain import Terrain, deepened
from ...draw.style import Style
from ...grids.grid import Grid
from ...maze.laying.scene import lay_scene
from ...maze.model import Maze
from ...maze.recipe import Recipe
from ..frames import Box
from ..ornaments import motif, panel, picture, sticker
from ..palettes import WHITE
from .grounds import rays, within
from .lettering import Lettering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.drawing import Drawing
    from ...draw.scene.roads import Disc
    from .jacket import Jacket

_HORIZON = 0.42  # As a share of the height.
_PLACES = 112  # About so many make a real maze whose roads still show in a thumbnail.
_LEAST_HEIGHT = 7.8  # In pitches. A lower land would leave one road beside the hero.
_HERO, _GOAL = 0.215, 0.145  # The radii of their clearings, as shares of the land's mean side.
_DEPTHS = {"snow": 1.6, "water": 3.4, "grass": 2.9}  # Times the ink that a page's ground has.
_FLAT = ("pond", "fountain", "hill")  # These make no skyline.
_SHADES = 24  # The sky's bands. A true gradient would need more than the writers have.
_CLOUD = "M-90 20L90 20M-45 -5L-44 -5M0 -22L20 -22L40 0L-20 0Z"


class Landscape:
    """``whole`` is a front or a back with its bleed."""

    def __init__(self, jacket: Jacket, drawing: Drawing, whole: Box) -> None:
        assert jacket.pair
        self._jacket, self._drawing, self._whole = jacket, drawing, whole
        self._pair, self._palette, self._unit = jacket.pair, jacket.palette, jacket.unit
        self._random = Random(f"cover/{jacket.book.sheet}")
        self._style = Style()
        self._world = world = jacket.world()
        # A page's ground is pale, to be drawn on. In space there is none.
        self._is_space = world.name == "space"
        if self._is_space:
            world.ground = mix(self._palette.dark, "#2a2280", 0.6)
            world.edge = mix(world.edge, WHITE, 0.35)
        else:
            world.ground = deepened(world.ground, _DEPTHS.get(world.terrain, 2.6))
            world.edge = mix(world.edge, "#000000", 0.25)

    def front(self, box: Box, safe: Box) -> None:
        jacket, palette, unit, drawing = self._jacket, self._palette, self._unit, self._drawing
        letters, sheet = Lettering(jacket, drawing), jacket.book.sheet
        horizon, radius = box.top + _HORIZON * box.height, letters.badge_radius
        foot = safe.bottom - 3.3 * unit if jacket.book.author else box.bottom
        way = 1 if (sheet % 2 == 1) != jacket.book.is_rtl else -1  # From the hero to the goal.
        near, far = (safe.left, safe.right) if way > 0 else (safe.right, safe.left)
        heading = safe.less(0, safe.bottom - horizon + (9.2 if jacket.is_workbook else 8.4) * unit)
        lines = []
        if sheet % 3 == 0:
            shadow, first = (
                (WHITE, palette.ink) if palette.is_light else (palette.dark, palette.accent)
            )
            lines = letters.title(heading, first, palette.ink, shadow)
        self._sky(horizon, sheet % 3 == 1, lines)
        self._hills(horizon)
        if not jacket.practice:
            self._skyline(near + way * 2 * radius, far - way * 13 * unit, horizon + 0.8 * unit)
        land = Box(box.left, horizon, box.width, foot - horizon).grown(-0.8 * unit)
        count = (far - way * radius, min(foot - unit, safe.bottom) - radius, radius)
        if jacket.book.author:
            self._ridge(foot, 0.35 * unit, 5, palette.dark)
            letters.author(safe.less(0, -0.2 * unit), WHITE)
        if jacket.has_art:
            self._maze(land, way, count)
        letters.count(count[0], count[1])
        letters.ages(near + way * radius, horizon - 0.45 * radius)
        if jacket.practice:
            begin = near + way * (2 * radius + unit) if jacket.readers else near
            self._cards(begin, far, horizon - 3.6 * unit)
        if sheet % 3:
            letters.title_on_plaque(heading, (sheet % 3 == 2) == palette.is_light)

    def back(self, foot: Box) -> None:
        """Its land is only a strip, where some of the cast stand in ``foot``."""
        horizon, jacket = foot.top + 0.3 * foot.height, self._jacket
        self._sky(horizon, False, [])
        self._hills(horizon)
        side = min(foot.height, foot.width / 2.2)
        names = jacket.cast(min(int(foot.width / side / 1.1), 4))
        for at, name in enumerate(names):
            x = foot.left + foot.width * (at + 0.5) / len(names)
            self._drawing.paths += sticker(name, x, foot.bottom - side / 2, side, x > foot.middle)

    def _sky(self, horizon: float, has_rays: bool, lines: list[Box]) -> None:
        """Behind the ``lines`` of a title it has the ground's own colour, or a pale cloud."""
        whole, palette, unit, random = self._whole, self._palette, self._unit, self._random
        parts, step = [], 8.4 * unit / _SHADES
        if has_rays:
            light = mix(palette.ground, palette.glow, 0.5 if palette.is_light else 0.3)
            parts.append(rays(whole.middle, horizon, whole.width + whole.height, light))
        for at in range(0 if has_rays else _SHADES):
            band = Box(whole.left, horizon - (_SHADES - at) * step, whole.width, 15 * unit)
            parts.append(panel(band, 0, mix(palette.ground, palette.glow, (at + 1) / _SHADES)))
        is_night = self._world.terrain == "stars" or not palette.is_light
        count = 22 if is_night else 6
        colour = mix(palette.ground, WHITE, 0.6 if palette.is_light else 0.45)
        for at in range(count):
            x = whole.left + whole.width * (at * 7 % count + random.below(80) / 100) / count
            y = whole.top + (horizon - whole.top) * (at + 0.5) / count
            size = unit * (1 + random.below(10) / 10)
            if is_night and any(
                abs(x - one.middle) < one.width / 2 + size
                and one.top - size < y < one.bottom + size
                for one in lines
            ):
                continue
            if is_night:
                parts.append(motif("sparkle", x, y, 1.5 * size, colour))
            else:
                parts.append(Path("cloud", _CLOUD, (x, y, size / 30), colour, 56, colour))
        self._drawing.paths.append(within(whole, parts))

    def _hills(self, horizon: float) -> None:
        ground, unit, terrain = self._world.ground, self._unit, self._world.terrain
        humps = {"water": 9, "sky": 7, "cloth": 5}.get(terrain, 2)
        far = (
            mix(ground, WHITE, 0.15)
            if self._is_space
            else mix(deepened(ground, 1.25), self._palette.dark, 0.1)
        )
        self._ridge(horizon - 2.6 * unit, 3.6 * unit / humps, humps + 1, far)
        self._ridge(horizon - 0.8 * unit, 1.6 * unit / humps, humps, ground)

    def _ridge(self, y: float, height: float, humps: int, colour: str) -> None:
        """Paint all that lies below a wave."""
        whole, turn = self._whole, self._random.below(2)
        wide, down = nearest(10 * whole.width), nearest(10 * (whole.bottom - y))
        xs = [wide * at // (2 * humps - 1) for at in range(2 * humps)]
        ys = [nearest(10 * height) * (-1) ** (at + turn) for at in range(len(xs))]
        data, pull = f"M0 {down}L0 {ys[0]}", xs[1] * 2 // 5
        for at in range(1, len(xs)):
            data += f"C{xs[at - 1] + pull} {ys[at - 1]} {xs[at] - pull} {ys[at]} {xs[at]} {ys[at]}"
        place = (whole.left, y, 0.1)
        self._drawing.paths.append(Path("hill", f"{data}L{wide} {down}Z", place, fill=colour))

    def _skyline(self, first: float, last: float, y: float) -> None:
        """A landmark among the world's tallest things. The maze's own ground has it no more."""
        world, unit = self._world, self._unit
        sights = [name for name in world.sights if not is_creature(name) and name not in _FLAT]
        sights = [name for name in sights if size_of(name) >= LANDMARK][:2] or world.sights[:1]
        landmark = shuffled(sights, self._random)[0]
        world.sights.remove(landmark)
        tall = [name for mix in world.plenty for name in mix if size_of(name) >= TALL]
        tall = [name for name in tall if name not in ALOFT] or world.plenty[0]
        count = int(abs(last - first) / (4.6 * unit)) | 1
        order = [at for at in range(count) if at != count // 2] + [count // 2]
        for at in order if self._jacket.has_art else []:
            is_middle = at == count // 2
            name = landmark if is_middle else tall[at % len(tall)]
            side = unit * (9.2 if is_middle else min(size_of(name) / 15, 6) + at % 2)
            x = first + (last - first) * (at + 0.5) / count
            self._drawing.paths += picture(name, x, y - side / 2, side, True)

    def _maze(self, land: Box, way: int, badge: Disc) -> None:
        """The roads keep clear of the hero below, the goal above, and a badge."""
        roads, drawing, world = self._roads(land, way, badge), self._drawing, self._world
        palette = self._palette
        scale = min(land.width / roads.width, land.height / roads.height)
        left, top = land.middle - scale * roads.width / 2, land.bottom - scale * roads.height
        place = (left, top, scale)
        terrain = Terrain(world, self._style, place, roads.level_size, self._jacket.book.sheet)
        if not self._is_space:
            drawing.paths += terrain.marks(roads.unreached(), 0.42 * roads.pitch)
        scenery = compose(roads, world)
        roads.road_width *= 1.12  # A prop keeps more than this from a road.
        surface = Surface(roads, world, self._style, place, 0.06 * roads.pitch)
        paths = [path for path in surface.roads() if path.data]
        if self._is_space:
            paths = [path for path in paths if path.role != "verge"]
        else:
            paths[0].stroke = mix(world.ground, world.edge, 0.14)
        for path in paths[-2:]:  # The two clearings. On white, a white hero would be lost.
            path.stroke = mix(palette.sky if palette.is_light else palette.glow, WHITE, 0.58)
        spot = (badge[0] - left) / scale, (badge[1] - top) / scale
        props = [
            prop
            for prop in scenery
            if distance(prop[1][:2], spot) > badge[2] / scale + 0.7 * prop[1][2]
        ]
        drawing.paths += paths + painted_props(props, self._style, place)
        for at, name in enumerate((self._pair.start, self._pair.goal)):
            x, y, radius = roads.clearings[at]
            art = Cutout(
                name, self._style
            )  # Its corners stand out of its clearing, but hide no road.
            side = radius * scale * min(1.16 * max(art.wide, art.high) / art.reach, 2.1)
            leftwards = (way < 0) != bool(at)
            drawing.paths += sticker(
                name, left + x * scale, top + y * scale - 0.02 * side, side, leftwards
            )

    def _roads(self, land: Box, way: int, badge: Disc) -> Roads:
        shape = land.width / land.height
        columns = nearest(max(sqrt(0.866 * _PLACES * shape), _LEAST_HEIGHT * shape - 1))
        rows = nearest(((columns + 0.95) / shape - 0.75) / 0.866)
        recipe = Recipe(columns, rows, self._jacket.book.sheet, {"scene": True})
        whole = Grid(recipe.tiling(columns, rows))
        wide, high = whole.tiling.extent
        mean = min(sqrt(wide * high), 1.55 * high)
        hero, goal = int(_HERO * mean), int(_GOAL * mean)
        corner = int(wide * badge[2] / land.width)
        inset = int(wide * (land.width / 2 - abs(badge[0] - land.middle)) / land.width)
        clearings = [
            (hero, high - hero, hero),
            (wide - goal, goal, goal),
            (wide - inset, int(high * (badge[1] - land.top) / land.height), corner),
        ]
        clearings = [(x if way > 0 else wide - x, y, radius) for x, y, radius in clearings]
        return Roads(Maze(lay_scene(recipe, whole, self._random, clearings)))

    def _cards(self, first: float, last: float, y: float) -> None:
        """What a workbook practises, on cards as a teacher holds them up."""
        jacket, palette, unit = self._jacket, self._palette, self._unit
        texts = list(reversed(jacket.practice)) if jacket.book.is_rtl else jacket.practice
        step = min(abs(last - first) / len(texts), 16 * unit)
        widest = max([jacket.setter(self._drawing, "").width(text, 100, True) for text in texts])
        size = min(100 * (0.92 * step - 1.6 * unit) / widest, 5.4 * unit)
        for at, text in enumerate(texts):
            x = (first + last) / 2 + step * (at - (len(texts) - 1) / 2)
            card = Box(x - 0.46 * step, y - (3.4 + at % 2) * unit, 0.92 * step, 7 * unit)
            self._drawing.paths.append(panel(card, 1.4 * unit, WHITE, palette.dark, 0.4 * unit))
            setter = jacket.setter(self._drawing, palette.dark if at % 2 else palette.vivid)
            setter.line(
                text,
                card.grown(-0.8 * unit),
                card.top + 3.5 * unit + 0.35 * size,
                size,
                "centre",
                True,
            )
