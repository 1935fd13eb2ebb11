"""Gives each page of a themed book its kind of maze, its subject and its pair."""

from __future__ import annotations

from ...draw.themes.table import THEMES
from ...grids.outlines.catalogue import ENTRIES
from ..ages import PLAIN, Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...draw.theme import Pair

# For each theme, the shapes of its mazes, and those that it hides, which have a plain silhouette.
SUBJECTS = {
    "animals": (
        "elephant giraffe lion tiger zebra monkey hippo rhino camel kangaroo koala panda bear "
        "fox deer squirrel hedgehog llama frog turtle dog puppy kitten rabbit bunny mouse horse "
        "cow pig sheep goat rooster chick duck owl penguin parrot flamingo swan bee ladybird "
        "snail caterpillar whale dolphin shark octopus crab seal jellyfish",
        "cat butterfly duck camel dolphin fish",
    ),
    "sea": (
        "whale dolphin shark octopus crab seal jellyfish turtle anchor island sailboat ship "
        "mermaid gem",
        "anchor fish dolphin",
    ),
    "dinosaurs": (
        "t-rex diplodocus mammoth volcano bone palm-tree",
        "t-rex diplodocus",
    ),
    "space": (
        "spaceship astronaut alien ufo planet earth sun sleepy-moon comet satellite telescope "
        "robot ",
        "star rocket moon",
    ),
    "vehicles": (
        "car bus taxi police-car fire-engine ambulance truck tractor train tram plane "
        "helicopter ship motorbike scooter",
        "plane rocket",
    ),
    "food": (
        "apple pear banana strawberry cherries grapes watermelon pineapple lemon avocado carrot "
        "broccoli pizza burger cheese ice-cream cupcake doughnut cookie lollipop sweet popcorn "
        "teapot",
        "pear ice-cream teapot",
    ),
    "fairy-tales": (
        "unicorn dragon castle crown princess mermaid fairy wizard ghost gem key frog rainbow "
        "mushroom",
        "crown heart star",
    ),
    "seasons": (
        "snowman snowflake ice-skate umbrella rainbow tulip sunflower blossom leaf mushroom sun "
        "bee hedgehog penguin kite",
        "tree umbrella butterfly",
    ),
    "birthday": (
        "cake present balloon pinata candle teddy cupcake sweet lollipop unicorn crown bow "
        "trophy ice-cream",
        "heart star crown",
    ),
    "feasts": (
        "christmas-tree santa bell pumpkin hatching-chick clover lantern diya mosque menorah "
        "candle present ghost bunny",
        "star tree bell moon",
    ),
    "plain": (
        "circle diamond ring star heart moon",
        "star tree key anchor",
    ),
}

SHAPED, HIDDEN = Kind("square"), Kind("square")  # These stand for a shape that is yet to be chosen.
_ROUND = Kind("polar", least_cells=36)
_HEX = Kind("hex", least_cells=36)
_BRIDGES = Kind("square", weave="0.6", least_cells=130)
_TRIANGLES = Kind("triangle", least_cells=100)
_TURNS = (SHAPED, _ROUND, SHAPED, SHAPED, _BRIDGES, SHAPED, _HEX, SHAPED, SHAPED, HIDDEN)
_ADULT_TURNS = (PLAIN, _ROUND, SHAPED, _BRIDGES, _HEX, PLAIN, _TRIANGLES, _ROUND, SHAPED, HIDDEN)
_STAND_INS = (PLAIN, _ROUND, PLAIN, _HEX)
_APART = 6  # So many pages lie between two with one subject, where the theme has enough.
_STRETCH = 1.35  # A maze may have this many times its share of cells, for the sake of a shape.
_SHAPE_FILL = 0.58  # About this share of a page's cells can lie within a shape.


class Casting:
    """One theme's choices so far. What has been used least comes next, and chance settles ties."""

    def __init__(self, theme: str, random: Random) -> None:
        self.theme = THEMES[theme]
        self._shapes, self._hidden = [names.split() for names in SUBJECTS[theme]]
        self._random = random
        self._uses: dict[str, int] = {}
        self._recent: list[str] = []
        self._starts: list[str] = []
        self._pairs = {shape: self.theme.suiting(shape) for shape in self._shapes}
        self._turn = 0
        self._last = HIDDEN

    def kind(self, cells: int, capacity: float, may_hide: bool) -> Kind:
        """The next kind in turn, or a simpler one if so few cells would not show it."""
        turns = _TURNS if self.theme.pairs else _ADULT_TURNS
        kind = turns[self._turn % len(turns)]
        self._turn += 1
        if kind is HIDDEN and may_hide:
            return HIDDEN
        if kind is SHAPED or kind is HIDDEN:
            shape = (
                self.shape(min(cells * _STRETCH, capacity * _SHAPE_FILL), [])
                if kind is SHAPED
                else ""
            )
            kind = Kind("square", shape) if shape else PLAIN
        is_too_few = not kind.shape and kind.least_cells > cells
        if is_too_few or (kind is PLAIN and self._last is PLAIN):
            others = [
                one for one in _STAND_INS if one.least_cells <= cells and one is not self._last
            ]
            kind = others[self._turn % len(others)] if others else PLAIN
        self._last = kind
        return kind

    def shape(self, cells: float, avoided: list[str]) -> str:
        """One that shows in so many cells, or none if only the last few pages' subjects would."""
        taken = avoided + self._recent[-min(2 * _APART, len(self._shapes) // 2) :]
        names = [one for one in self._shapes if ENTRIES[one].least_cells <= cells]
        names = [one for one in names if one not in taken and self._is_fresh(self._pairs[one])]
        return self._least_used(names) if names else ""

    def hidden_shape(self) -> str:
        return self._least_used(self._hidden, "hidden ")

    def pair(self, shape: str) -> Pair | None:
        """One with that shape if there is any, and not the last few pages' if there is another."""
        pairs = self._pairs.get(shape) or self.theme.suiting(shape) or self.theme.book_pairs
        others = [pair for pair in pairs if pair.start not in self._starts[-1:]]
        pairs = [pair for pair in pairs if self._is_fresh([pair])] or others or pairs
        if not pairs:
            return None
        name = self._least_used([pair.name for pair in pairs], "pair ")
        pair = next(pair for pair in pairs if pair.name == name)
        self._starts.append(pair.start)
        return pair

    def _is_fresh(self, pairs: list[Pair]) -> bool:
        recent = self._starts[-max(min(_APART, len(self.theme.book_pairs) // 6), 1) :]
        return not pairs or any(pair.start not in recent for pair in pairs)

    def _least_used(self, names: list[str], prefix: str = "") -> str:
        uses = [self._uses.get(prefix + name, 0) for name in names]
        fewest = min(uses)
        rarest = [name for name, count in zip(names, uses) if count == fewest]
        name = rarest[self._random.below(len(rarest))]
        self._uses[prefix + name] = fewest + 1
        self._recent.append(prefix + name)
        return name
