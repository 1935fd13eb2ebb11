"""Which pictures stand for a task's apples, mushrooms and foxes."""

from __future__ import annotations

from ...maze.task.things import APPLE, FOX, MUSHROOM
from ..alike import like

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...maze.recipe import Recipe
    from ..style import Style

_LABELS = (APPLE, MUSHROOM, FOX)
# With no theme, the first that may be used is taken.
_USUAL = (
    ("red-apple", "star", "feather"),
    ("brown-mushroom", "daisy", "ribbon"),
    ("sitting-fox", "cloud-with-rain", "cactus"),
)
USUAL_THINGS = {label: names[0] for label, names in zip(_LABELS, _USUAL)}
# A theme's come by turns, with the sheet number. Each is plain to see at 8 mm in black ink.
_BY_THEME = {
    "animals": (
        ("red-apple", "strawberry", "carrot", "daisy", "feather", "pear"),
        ("brown-mushroom",),
        ("sitting-fox", "snake", "spider", "cactus", "cloud-with-rain"),
    ),
    "sea": (
        ("spiral-shell", "starfish", "gem-stone", "ring-buoy", "old-key"),
        ("anchor", "bubbles"),
        ("crab", "shark", "jellyfish", "octopus", "rocks"),
    ),
    "dinosaurs": (
        ("dinosaur-egg", "bone", "herb", "feather"),
        ("brown-mushroom",),
        ("volcano", "comet", "snake", "rocks", "spider"),
    ),
    "space": (
        ("star", "battery", "gear", "gem-stone", "wrench"),
        ("ringed-planet", "crescent-moon"),
        ("alien-monster", "comet", "asteroid", "satellite"),
    ),
    "vehicles": (
        ("package", "envelope", "wrench", "triangular-flag", "key"),
        ("wheel",),
        ("road-barrier", "traffic-cone", "cloud-with-rain", "rocks", "puddle"),
    ),
    "food": (
        ("strawberry", "cookie", "cupcake", "pear", "carrot", "red-apple"),
        ("banana",),
        ("hot-pepper", "ant", "fly", "honeybee", "spider"),
    ),
    "fairy-tales": (
        ("gem-stone", "crown", "old-key", "rose", "star"),
        ("brown-mushroom", "feather"),
        ("ghost", "bat", "spider", "dragon", "spider-web"),
    ),
    "seasons": (
        ("maple-leaf", "snowflake", "tulip", "red-apple", "strawberry"),
        ("brown-mushroom",),
        ("cloud-with-rain", "puddle", "spider-web", "spider"),
    ),
    "birthday": (
        ("balloon", "wrapped-gift", "candy", "cupcake", "party-hat", "lollipop"),
        ("star",),
        ("cloud-with-rain", "cactus", "puddle", "honeybee"),
    ),
    "feasts": (
        ("star", "candy", "bell", "candle", "wrapped-gift"),
        ("ribbon",),
        ("cloud-with-rain", "puddle", "spider-web", "rocks"),
    ),
}


def things_of(recipe: Recipe, style: Style) -> dict[str, str]:
    """The picture for each label of a task that has things.

    None is like the hero, the goal or another thing.
    """
    if not (recipe.task and recipe.task.things):
        return {}
    pair = style.pair_for(recipe)
    shown = style.own_names + ([pair.start, pair.goal] if pair else [])
    rows = _BY_THEME.get(style.own_theme.name, ((), (), ()))
    things: dict[str, str] = {}
    for label in recipe.task.things:
        at, taken = _LABELS.index(label), shown + list(things.values())
        own, usual = _unlike(rows[at], taken), _unlike(_USUAL[at], taken)
        things[label] = own[recipe.sheet % len(own)] if own else (usual or _USUAL[at])[0]
    return things


def _unlike(names: tuple[str, ...], shown: list[str]) -> list[str]:
    """A name's last word tells its kind, so a green-apple bars a red-apple."""
    barred = [one.split("-")[-1] for name in shown for one in like(name)]
    return [name for name in names if name.split("-")[-1] not in barred]
