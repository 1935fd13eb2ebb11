"""Which pictures stand for a task's apples, mushrooms and foxes."""

from __future__ import annotations

from ...maze.task.things import APPLE, FOX, MUSHROOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...maze.recipe import Recipe
    from ..style import Style

_LABELS = (APPLE, MUSHROOM, FOX)
_USUAL = ("red-apple", "brown-mushroom", "sitting-fox")
USUAL_THINGS = dict(zip(_LABELS, _USUAL))
_SPARE = ("star", "daisy", "cloud-with-rain")
_BY_THEME = {
    "sea": ("spiral-shell", "anchor", "crab"),
    "dinosaurs": ("dinosaur-egg", "bone", "volcano"),
    "space": ("star", "ringed-planet", "alien-monster"),
    "vehicles": ("package", "wheel", "construction"),
    "food": ("strawberry", "banana", "hot-pepper"),
    "fairy-tales": ("gem-stone", "brown-mushroom", "ghost"),
    "birthday": ("balloon", "party-hat", "cloud-with-rain"),
    "feasts": ("star", "candy", "cloud-with-rain"),
}


def things_of(recipe: Recipe, style: Style) -> dict[str, str]:
    """The picture for each label of a task that has things. None is like the hero or the goal."""
    if not (recipe.task and recipe.task.things):
        return {}
    pair = style.pair_for(recipe)
    ends = style.own_names + ([pair.start, pair.goal] if pair else [])
    barred = [name.split("-")[-1] for name in ends]  # As a fox is to a sitting-fox.
    rows = (_BY_THEME.get(style.own_theme.name, _USUAL), _USUAL, _SPARE)
    things = {}
    for label in recipe.task.things:
        names = [row[_LABELS.index(label)] for row in rows]
        unlike = [name for name in names if name.split("-")[-1] not in barred]
        things[label] = (unlike or names)[0]
    return things
