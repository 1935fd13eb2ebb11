"""Draws a theme's kinds of maze, its subjects and its pairs by lot."""

from __future__ import annotations

from ...core.rng import Random
from ...draw.themes.pairs import BOOK_PAIRS
from ...grids.outlines.catalogue import ENTRIES
from .kinds import PLAIN, Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Pair = tuple[str, str, str]  # Its name, its start and its goal.

# For each theme, the shapes of its mazes, and after the bar those that it hides.
_SUBJECTS = {
    "animals": "elephant giraffe lion tiger zebra monkey hippo rhino camel kangaroo koala panda "
    "bear fox deer squirrel hedgehog llama frog turtle dog puppy kitten rabbit bunny mouse horse "
    "cow pig sheep goat rooster chick duck owl penguin parrot flamingo swan bee ladybird snail "
    "caterpillar whale dolphin shark octopus crab seal jellyfish "
    "| cat butterfly duck camel dolphin fish",
    "sea": "whale dolphin shark octopus crab seal jellyfish turtle anchor island sailboat ship "
    "mermaid gem | anchor fish dolphin",
    "dinosaurs": "t-rex diplodocus mammoth volcano bone palm-tree | t-rex diplodocus",
    "space": "spaceship astronaut alien ufo planet earth sun sleepy-moon comet satellite "
    "telescope robot | star rocket moon",
    "vehicles": "car bus taxi police-car fire-engine ambulance truck tractor train tram plane "
    "helicopter ship motorbike scooter | plane rocket",
    "food": "apple pear banana strawberry cherries grapes watermelon pineapple lemon avocado "
    "carrot broccoli pizza burger cheese ice-cream cupcake doughnut cookie lollipop sweet popcorn "
    "teapot | pear ice-cream teapot",
    "fairy-tales": "unicorn dragon castle crown princess mermaid fairy wizard ghost gem key frog "
    "rainbow mushroom | crown heart star",
    "seasons": "snowman snowflake ice-skate umbrella rainbow tulip sunflower blossom leaf "
    "mushroom sun bee hedgehog penguin kite | tree umbrella butterfly",
    "birthday": "cake present balloon pinata candle teddy cupcake sweet lollipop unicorn crown "
    "bow trophy ice-cream | heart star crown",
    "feasts": "christmas-tree santa bell pumpkin hatching-chick clover lantern diya mosque "
    "menorah candle present ghost bunny | star tree bell moon",
    "plain": "circle diamond ring star heart moon | star tree key anchor",
}
# The themes whose pairs one borrows for a shape that none of its own suits.
_KIN = {"animals": ["sea", "dinosaurs", "fairy-tales"], "sea": ["animals"]}

_SHAPED, HIDDEN = Kind("square"), Kind("square")  # These stand for a shape that is yet to be drawn.
_ROUND, _HEX = Kind("polar", least=36), Kind("hex", least=36)
_BRIDGES, _TRIANGLES = Kind("square", "", "0.6", 130), Kind("triangle", least=100)
_TURNS = (_SHAPED, _ROUND, _SHAPED, _SHAPED, _BRIDGES, _SHAPED, _HEX, _SHAPED, _SHAPED, HIDDEN)
_ADULT_TURNS = (PLAIN, _ROUND, _SHAPED, _BRIDGES, _HEX, PLAIN, _TRIANGLES, _ROUND, _SHAPED, HIDDEN)


class Casting:
    """One theme's choices so far. What has been used least comes next, and chance settles ties."""

    def __init__(self, theme: str, seed: str) -> None:
        self._theme, self._random = theme, Random(seed)
        self._shapes, self._hidden = [names.split() for names in _SUBJECTS[theme].split("|")]
        self._pairs = BOOK_PAIRS.get(theme, ())
        self._suiting = {shape: self._pairs_for(shape) for shape in self._shapes}
        self._uses: dict[str, int] = {}
        self._recent: list[str] = []
        self._starts: list[str] = []
        self._turn, self._last = 0, HIDDEN

    def kind(self, cells: int, capacity: float, may_hide: bool) -> Kind:
        """The next in turn, or a simpler one if so few cells would not show it."""
        kind = (_TURNS if self._pairs else _ADULT_TURNS)[self._turn % 10]
        self._turn += 1
        if kind is HIDDEN and may_hide:
            return HIDDEN
        if kind is _SHAPED or kind is HIDDEN:
            shape = "" if kind is HIDDEN else self.shape(min(cells * 1.35, capacity * 0.58), [])
            kind = Kind("square", shape) if shape else PLAIN
        if (not kind.shape and kind.least > cells) or (kind is PLAIN and self._last is PLAIN):
            others = [one for one in (PLAIN, _ROUND, PLAIN, _HEX) if one.least <= cells]
            others = [one for one in others if one is not self._last] or [PLAIN]
            kind = others[self._turn % len(others)]
        self._last = kind
        return kind

    def shape(self, cells: float, avoided: list[str]) -> str:
        """One that shows in so many cells, or none if only the last few pages' subjects would."""
        taken = avoided + self._recent[-min(12, len(self._shapes) // 2) :]
        names = [one for one in self._shapes if ENTRIES[one].least_cells <= cells]
        names = [one for one in names if not self._suiting[one] or self._fresh(self._suiting[one])]
        names = [one for one in names if one not in taken]
        return self._least_used(names, "") if names else ""

    def hidden_shape(self) -> str:
        return self._least_used(self._hidden, "hidden ")

    def pair(self, shape: str) -> str:
        """One with that shape if there is any, and not the last few pages' if there is another."""
        pairs = (self._pairs_for(shape) if shape else []) or self._pairs
        pairs = self._fresh(pairs) or self._fresh(pairs, 1) or pairs
        name = self._least_used([pair[0] for pair in pairs], "pair ")
        self._starts.append(next(pair[1] for pair in pairs if pair[0] == name))
        return name

    def _pairs_for(self, shape: str) -> list[Pair]:
        """Those that a shape starts, or else those that it ends."""
        names = (shape, ENTRIES[shape].icon.replace("-face", ""))
        for theme in [self._theme] + _KIN.get(self._theme, []):
            pairs = BOOK_PAIRS.get(theme, ())
            starts = [one for one in pairs if one[1] in names or one[0].startswith(shape + "-")]
            goals = [one for one in pairs if one[2] in names or one[0].endswith("-" + shape)]
            if starts or goals:
                return starts or goals
        return []

    def _fresh(self, pairs: Sequence[Pair], pages: int = 6) -> list[Pair]:
        recent = self._starts[-max(min(pages, len(self._pairs) // 6), 1) :]
        return [pair for pair in pairs if pair[1] not in recent]

    def _least_used(self, names: list[str], prefix: str) -> str:
        uses = [self._uses.get(prefix + name, 0) for name in names]
        fewest = min(uses)
        rarest = [name for name, count in zip(names, uses) if count == fewest]
        name = rarest[self._random.below(len(rarest))]
        self._uses[prefix + name] = fewest + 1
        self._recent.append(prefix + name)
        return name
