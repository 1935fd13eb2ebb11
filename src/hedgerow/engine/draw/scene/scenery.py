"""Composes a scene: which props stand where, in the units of its figure.

The landmarks take the largest spaces, and then a few dead ends are barred. The other spaces go to
single sights and to groups. A group grows from its first prop, so it takes the shape of the free
ground. Every prop is given a disc that `Roads.room_at` found free, so none can stand on a road.
"""

from __future__ import annotations

from math import sqrt

from ...core.loops import distance
from ...core.picking import shuffled
from ...core.rng import Random
from ...grids.outlines.art import art_named
from .distances import to_discs
from .props import ALOFT, LANDMARK, LARGEST, TALL, TREE, is_creature, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot
    from .roads import Disc, Roads
    from .surroundings import Surroundings
    from .worlds import World

    Land = Roads | Surroundings
    Prop = tuple[str, Disc, bool | None]  # With whether it looks left, if it may be turned.

_LEAST = 0.56  # The share of its size to which a prop may shrink.
_SHRUB = 50  # A mix of larger props than this overlaps. Like props would melt into one blot.
_MOST_SPACES = 400  # However large the scene, which keeps the time in proportion to the cells.
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
# Where a prop's neighbours may stand, in its widths and heights: beside it, in front or behind.
_BESIDE = ((1, 0.2), (-1, 0.25), (0.55, -0.85), (-0.5, 0.9), (-0.9, -0.45), (0.6, 0.85))


def compose(
    roads: Land, world: World, is_black: bool = False, sights: list[str] | None = None
) -> list[Prop]:
    """The props from the back to the front. Only those of one group overlap.

    ``sights`` take the place of the world's own.
    """
    page = _Page(roads, world, is_black, world.sights if sights is None else sights)
    spaces = page.spaces()
    page.add_landmarks(spaces, 1)
    page.add_stops()
    page.add_landmarks(spaces, 1 + len(spaces) // 30)
    for room, x, y in spaces:
        page.fill(x, y, room)
    feet = [(prop[1][1] + prop[1][2], at) for at, prop in enumerate(page.props)]
    return [page.props[at] for _, at in sorted(feet)]


class _Page:
    def __init__(self, roads: Land, world: World, is_black: bool, sights: list[str]) -> None:
        self.props: list[Prop] = []
        self._roads, self._world = roads, world
        self._random = Random(f"scenery/{roads.maze.recipe.sheet}")
        # Props shrink with the roads, but more slowly, so that older children can still see them.
        side = min(roads.width, roads.height, 30 * roads.pitch)
        self._unit = 0.0028 * sqrt(side * roads.pitch)
        # The radius of the smallest prop. A line drawing needs more, or it would be a blot.
        self._least = side * (0.021 if is_black else 0.014)
        self._verge = 0.06 * roads.pitch
        # For each band across the page, the discs that a space in it could meet.
        self._taken: dict[int, list[Disc]] = {}
        for x, y, radius in roads.clearings[:2]:
            self._take(x, y, radius + self._verge)
        self._sights = sights[:1] + shuffled(sights[1:], self._random)[:9]
        self._lone: list[Disc] = []
        self._groups: list[tuple[float, float, str]] = []
        self._shapes: dict[str, Spot] = {}

    def spaces(self) -> list[Disc]:
        """The radius and the centre of each space, from the largest on."""
        roads, pitch = self._roads, self._roads.pitch
        spots = roads.unreached()
        for along in range(int(pitch / 2), roads.height, 3 * pitch // 2):
            spots += [(0.42 * pitch, along), (roads.width - 0.42 * pitch, along)]
        for along in range(int(pitch / 2), roads.width, 3 * pitch // 2):
            spots += [(along, 0.42 * pitch), (along, roads.height - 0.42 * pitch)]
        spots = shuffled(spots, self._random)[:_MOST_SPACES]
        spots += [one[:2] for one in roads.clearings[2:]]
        # Most spaces are small, and a search to a short distance is much faster.
        small, large = 0.8 * pitch, LARGEST * self._unit
        spaces = [(self._room(x, y, small), x, y) for x, y in spots]
        spaces = [(r if r < 0.99 * small else self._room(x, y, large), x, y) for r, x, y in spaces]
        return sorted([one for one in spaces if one[0] > 21 * self._unit], reverse=True)

    def add_landmarks(self, spaces: list[Disc], count: int) -> None:
        """They keep apart, and leave some of the large spaces to the groups."""
        for _, x, y in spaces[:14]:
            names = [name for name in self._sights if size_of(name) >= LANDMARK]
            if names and count and self._is_apart(x, y, 300):
                x, y, room = self._widest(x, y, size_of(names[0]) * self._unit, (0.35, 0.2, 0.1))
                count -= 1 if self._add_sight(names, x, y, room) else 0

    def add_stops(self) -> None:
        """Most dead ends stay open, or the stops would give the answer away."""
        tips = self._roads.tips()
        tips = shuffled(tips, self._random)[:20]
        for name in self._world.stops[: 1 + len(tips) // 6]:
            radius = min(size_of(name), TALL) * self._unit
            far = self._roads.road_width / 2 + 0.8 * radius + self._verge
            spots = [
                (x + far * (ahead * dx - aside * dy), y + far * (ahead * dy + aside * dx), x)
                for ahead, aside in ((1, 0), (0.87, 0.5), (0.87, -0.5))
                for (x, y), (dx, dy) in tips
            ]
            for x, y, tip in spots:
                room = self._room(x, y, radius)
                if room > max(_LEAST * radius, self._least):
                    self._keep([(name, (x, y, room), tip < x if is_creature(name) else None)])
                    break

    def fill(self, x: float, y: float, room: float) -> None:
        """With a sight where none is near, or else a group. Bare ground is left round both."""
        gap = self._gap(x, y, room + 40 * self._unit)
        if gap < 42 * self._unit:
            return
        if gap < room + 10 * self._unit:  # A prop has taken some of this space since.
            x, y, room = self._widest(x, y, 110 * self._unit, (0.22,))
        is_due = len(self._lone) < len(self._groups) + 3 and self._is_apart(x, y, 190)
        if is_due and self._add_sight(self._sights, x, y, room):
            return
        mixes = [mix for mix in self._world.plenty if self._fits(mix[0], room)]
        ranks = [(self._crowding(mix, x, y), at) for at, mix in enumerate(mixes)]
        if ranks and min(ranks)[0] < 1:
            mix = mixes[min(ranks)[1]]
            self._groups.append((x, y, mix[0]))
            props = self._grown(mix, x, y, room)
            if props and size_of(mix[0]) >= TREE:
                props += self._companions(props[0][1], size_of(mix[0]))
            self._keep(props)

    def _crowding(self, mix: list[str], x: float, y: float) -> float:
        """From 1 on, there are enough such groups round a spot. Trees may stand closer."""
        gaps = [distance((a, b), (x, y)) for a, b, name in self._groups if name == mix[0]]
        if 0 in gaps:  # A clearing's centre can be listed twice among the spaces.
            return 1
        if size_of(mix[0]) >= TREE:
            return sum([90 * self._unit / gap for gap in gaps]) - 0.3
        return sum([260 * self._unit / gap for gap in gaps]) + self._random.below(20) / 100

    def _grown(self, mix: list[str], x: float, y: float, room: float) -> list[Prop]:
        """A copse, a village, a bed or a shoal. Its props take the mix's names by turns."""
        size = size_of(mix[0])
        radius = min(max(0.7 * room, _LEAST * size * self._unit), size * self._unit)
        radius = max(radius, self._least)
        if mix[0] not in self._shapes:
            self._shapes[mix[0]] = _shape(mix[0])
        spread = radius * (1.5 if len(mix) > 1 and size > _SHRUB else 2)
        wide, high = [spread * half for half in self._shapes[mix[0]]]
        leftwards = x > self._roads.width / 2 if is_creature(mix[0]) else None
        turn, count = (
            self._random.below(len(mix)),
            (2 if _SHRUB < size < TREE else 3) + self._random.below(3),
        )
        props: list[Prop] = []
        places: list[Spot] = []  # Of the props, in their own widths and heights.
        # Where there is room to spare, the first prop steps aside for the second.
        spots = [(x - min(room - radius, wide / 2), y)]
        for tries, (a, b) in enumerate(spots):  # The list grows on the way.
            if len(props) == count or tries > 2 * len(_BESIDE):
                break
            if all(distance((a / wide, b / high), one) > 0.9 for one in places):
                name = mix[(turn + len(props)) % len(mix)]
                most = radius * min(size_of(name) / size, 1) * (1 - len(props) % 3 / 10)
                room = self._room(a, b, max(most, 1.01 * self._least))
                if room > max(0.75 * most, self._least) and self._fits(name, 1.25 * room):
                    props.append((name, (a, b, room), leftwards))
                    places.append((a / wide, b / high))
                    spots += [(a + across * wide, b + down * high) for across, down in _BESIDE]
        return props

    def _add_sight(self, names: list[str], x: float, y: float, room: float) -> bool:
        """The first that suits the room. A creature looks into the page."""
        names = [name for name in names if self._fits(name, room)]
        names = [name for name in names if 1.7 * size_of(name) * self._unit > room]
        names = [name for name in names if name not in ALOFT or y < 0.4 * self._roads.height]
        if not names:
            return False
        name = names[0]
        disc = (x, y, min(room, size_of(name) * self._unit))
        self._sights.remove(name)
        self._lone.append(disc)
        leftwards = x > self._roads.width / 2 if is_creature(name) else None
        around = [] if name in ALOFT else self._companions(disc, size_of(name))
        self._keep([(name, disc, leftwards)] + around)
        return True

    def _companions(self, disc: Disc, size: int) -> list[Prop]:
        """Something tall behind a landmark, and something low at each side of a prop's foot."""
        x, y, radius = disc
        props: list[Prop] = []
        names = [name for mix in self._world.plenty for name in mix]
        names = [name for name in names if not is_creature(name) and name not in ALOFT]
        tall = [mix[-1] for mix in self._world.plenty if size_of(mix[-1]) >= TALL]
        tall = [name for name in tall if name in names]
        low = [name for name in names if size_of(name) < min(TALL, max(0.65 * size, 33))]
        for some, share, drop in (
            (tall if size >= LANDMARK else [], 0.75, -0.15),
            (low, 0.5, 0.55),
        ):
            for name, side in zip(shuffled(some, self._random), (-1, 1)):
                most = min(size_of(name) * self._unit, max(share * radius, 24 * self._unit))
                a, b = x + side * (0.8 * radius + 0.65 * most), y + drop * radius
                room = self._room(a, b, most)
                if self._fits(name, room):
                    props.append((name, (a, b, room), None))
        return props

    def _widest(self, x: float, y: float, most: float, steps: tuple[float, ...]) -> Disc:
        """A larger space near a spot, found by a few steps away from what is nearest."""
        room = self._room(x, y, most)
        for step in [share * self._roads.pitch for share in steps]:
            for across, down in _STEPS if room < most else ():
                wider = self._room(x + across * step, y + down * step, most)
                if wider > room:
                    x, y, room = x + across * step, y + down * step, wider
        return x, y, room

    def _room(self, x: float, y: float, most: float) -> float:
        most = self._gap(x, y, most)
        return self._roads.room_at(x, y, most + self._verge) - self._verge if most > 0 else 0

    def _gap(self, x: float, y: float, most: float) -> float:
        """How far a spot is from the props and the two clearings, up to ``most``."""
        return to_discs(self._taken.get(int(y / self._roads.pitch), []), x, y, most)

    def _keep(self, props: list[Prop]) -> None:
        self.props += props
        for prop in props:
            self._take(*prop[1])

    def _take(self, x: float, y: float, radius: float) -> None:
        reach, pitch = radius + LARGEST * self._unit, self._roads.pitch
        for band in range(int((y - reach) / pitch), int((y + reach) / pitch) + 1):
            self._taken.setdefault(band, []).append((x, y, radius))

    def _fits(self, name: str, room: float) -> bool:
        return room >= max(_LEAST * size_of(name) * self._unit, self._least)

    def _is_apart(self, x: float, y: float, far: int) -> bool:
        return all(distance((x, y), one[:2]) > far * self._unit for one in self._lone)


def _shape(name: str) -> Spot:
    """Half a picture's width and height, in its radii."""
    art = art_named(name)
    left, top, right, bottom = art.box
    return (right - left) / 2 / art.reach, (bottom - top) / 2 / art.reach
