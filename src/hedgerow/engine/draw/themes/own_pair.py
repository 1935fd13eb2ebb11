"""The pair of a sheet whose hero or goal is the user's own. It gives the other, and the world."""

from __future__ import annotations

from ...grids.outlines.catalogue import ENTRIES
from ..theme import Pair
from .company import NEIGHBOURS
from .table import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...language import Language
    from ...maze.recipe import Recipe
    from ..theme import Theme

_EVERY_PAIR = [pair for name in sorted(THEMES) for pair in THEMES[name].pairs]
# A hero of whom we know nothing, such as a photo, stays on foot and near home.
_HOMELY = ("rabbit-carrot", "dog-bone", "turtle-strawberry", "horse-apple", "squirrel-nut")


class OwnPair(Pair):
    """A pair with other pictures, of which its line would be false. An empty name changes none."""

    def __init__(self, pair: Pair, hero: str, goal: str) -> None:
        super().__init__(pair.theme, pair.name, hero or pair.start, goal or pair.goal)

    def line(self, language: Language) -> str:
        return ""


def suiting(usual: Pair, theme: Theme, recipe: Recipe, hero: str | None, goal: str) -> Pair:
    """Of the theme's pairs, or of any if it has none. ``hero`` is None if it is the pair's own.

    Each wish narrows the choice if any pair meets it, and the usual pair stays as long as it can.
    """
    pairs = list(theme.pairs) or _EVERY_PAIR
    pairs = [one for one in pairs if one.goal != hero and one.start != goal] or pairs
    kin = [one for one in pairs if one.start == hero]
    kin = kin or [one for one in pairs if hero and one.name.startswith(hero + "-")]
    neighbours = _neighbours(hero) if hero else []
    kin = kin or [one for one in pairs if one.name in neighbours]
    if not kin and recipe.shape and usual in pairs:  # It was chosen for the shape.
        return usual
    pairs = kin or pairs
    pairs = [one for one in pairs if one.goal == goal] or pairs
    pairs = [one for one in pairs if hero is not None and one.name in _HOMELY] or pairs
    pairs = [one for one in pairs if one.theme == usual.theme] or pairs
    return usual if usual in pairs else pairs[(recipe.sheet - 1) % len(pairs)]


def _neighbours(name: str) -> list[str]:
    """The pairs that live where a picture belongs, if it is that of a shape."""
    for shapes, pairs in NEIGHBOURS:
        if any(name in (shape, ENTRIES[shape].icon) for shape in shapes.split()):
            return pairs.split()
    return []
