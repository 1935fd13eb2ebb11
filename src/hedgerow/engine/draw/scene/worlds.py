"""What a world is, and which one a sheet shows."""

from __future__ import annotations

from ..alike import like
from ..task.things import things_of
from ..themes.pairs import PAIRS
from .props import FLIERS, STOPS
from .world_table import ROWS, USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...maze.recipe import Recipe
    from ..style import Style
    from ..theme import Pair

# At the size of a small prop, the lines of these would cover over 60% of them.
_IN_BLACK = {"fern": "grass-tuft", "sheaf-of-rice": "grass-tuft"}
_HOMES = {pair: name for name, row in ROWS.items() for pair in row[4].split()}


class World:
    """A row of the table, without the props that could be taken for the hero, the goal or a thing.

    way                 path, street, trail, current, rails, tracks or stones
    terrain             grass, sand, snow, water, sky, stars or cloth
    ground, road, edge  colours
    sights              props that a page shows once at the most. The first is the most typical
    plenty              kinds of group, each with the props that it mixes
    stops               props that bar a dead end. What this hero avoids comes first
    """

    def __init__(
        self,
        name: str,
        pair: Pair | None = None,
        things: Iterable[str] = (),
        is_black: bool = False,
    ) -> None:
        look, sights, plenty, stops = [words.split() for words in ROWS[name][:4]]
        self.name = name
        self.way, self.terrain = look[:2]
        if pair and pair.start in FLIERS:
            self.way = "trail"
        self.ground, self.road, self.edge = ["#" + digits for digits in look[2:]]
        barred = like(pair.start) + like(pair.goal) if pair else []
        barred += [one for thing in things for one in like(thing)]
        if pair and _HOMES.get(pair.name) == name and pair.start in STOPS and stops:
            stops = [STOPS[pair.start]] + [one for one in stops if one != STOPS[pair.start]]
        self.sights = [one for one in sights if one not in barred + stops]
        mixes = [
            [_IN_BLACK.get(one, one) if is_black else one for one in mix.split("+")]
            for mix in plenty
        ]
        mixes = [[one for one in mix if one not in barred] for mix in mixes]
        self.plenty = [mix for mix in mixes if mix]
        self.stops = [one for one in stops if one not in barred]

    def art(self) -> list[str]:
        return sorted({name for names in [self.sights, self.stops] + self.plenty for name in names})


def world_of(recipe: Recipe, style: Style) -> World:
    pair = style.pair_for(recipe)
    name = _name(style.own_theme.name, pair) if pair else USUAL["plain"]
    return World(name, pair, things_of(recipe, style).values(), style.is_black)


def _name(theme: str, pair: Pair) -> str:
    """A pair stays at home, unless the theme has no such world. Then it flies, swims or walks."""
    home = _HOMES.get(pair.name) or USUAL[pair.theme]
    own = [_HOMES.get(row[0], USUAL[theme]) for row in PAIRS.get(theme, ())]
    if not own or home in own:
        return home
    way = World(home).way
    alike = [name for name in own if way in ("trail", "current") and World(name).way == way]
    return alike[0] if alike else USUAL[theme]
