"""Chooses shapes and pairs. What has waited longest comes next."""

from __future__ import annotations

from ...core.picking import shuffled
from ...draw.themes.table import THEMES
from .kinds import ANY_SHAPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.rng import Random
    from ...draw.theme import Pair
    from ..spec import Chapter
    from .kinds import Kind

_SHAPES = {
    "animals": "elephant giraffe lion tiger zebra monkey hippo rhino camel kangaroo koala panda "
    "bear fox deer squirrel hedgehog llama frog turtle dog puppy kitten rabbit bunny mouse horse "
    "cow pig sheep goat rooster chick duck owl penguin parrot swan bee ladybird snail",
    "sea": "whale dolphin shark octopus crab seal jellyfish turtle island sailboat ship",
    "dinosaurs": "t-rex diplodocus volcano",
    "space": "spaceship astronaut alien ufo planet earth sun sleepy-moon robot",
    "vehicles": "car bus taxi police-car fire-engine ambulance truck tractor train tram plane "
    "helicopter ship",
    "food": "apple pear banana strawberry grapes watermelon pineapple lemon avocado carrot "
    "broccoli pizza burger cheese ice-cream cupcake doughnut cookie popcorn teapot",
    "fairy-tales": "unicorn dragon castle crown mermaid fairy wizard ghost gem frog "
    "rainbow mushroom",
    "seasons": "snowman umbrella rainbow tulip sunflower blossom leaf mushroom sun bee hedgehog "
    "penguin kite",
    "birthday": "cake present balloon pinata teddy cupcake sweet unicorn crown trophy ice-cream",
    "feasts": "christmas-tree santa bell pumpkin hatching-chick clover lantern diya present bunny",
}
_FOR_CHILDREN = "heart house tree fish star moon rocket cat butterfly"
_FOR_ADULTS = "circle diamond ring star heart moon"
_HIDDEN = "star tree key anchor butterfly cat fish rocket"
_LOOKED_AT = 6  # Of the shapes that have waited longest.
_BEST = 4


def shapes_for(chapter: Chapter) -> list[str]:
    """All that its new mazes may have."""
    return list(chapter.shapes) or (_names_for(chapter) + " " + _HIDDEN).split()


def _names_for(chapter: Chapter) -> str:
    is_young = (chapter.is_young or not chapter.ages) and not chapter.is_themed
    return _SHAPES.get(chapter.theme, _FOR_CHILDREN if is_young else _FOR_ADULTS)


class Casting:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._queues: dict[str, list[str]] = {}
        self._uses: dict[str, int] = {}
        self._orders: dict[str, list[Pair]] = {}

    def shaped(self, kind: Kind, chapter: Chapter, suits: Callable[[Kind], bool]) -> Kind | None:
        """The kind if it suits, with a shape if it wants one."""
        if kind.shape != ANY_SHAPE:
            return kind if suits(kind) else None
        names = _HIDDEN if kind.genre.route_is_picture else _names_for(chapter)
        if names not in self._queues:
            self._queues[names] = shuffled(names.split(), self._random)
        queue = self._queues[names]
        for name in queue[: min(_LOOKED_AT, (len(queue) + 1) // 2)]:
            shaped = kind.but(shape=name)
            if suits(shaped):
                queue.append(queue.pop(queue.index(name)))
                return shaped
        queue.append(queue.pop(0))  # So that those which never suit do not bar the others.
        return None

    def note(self, pair: str) -> None:
        self._uses[pair] = self._uses.get(pair, 0) + 1

    def pair(self, theme: str, shape: str, near: list[str]) -> Pair:
        """The least used that suits a shape, with none of the heroes of the pages ``near`` it."""
        if theme not in self._orders:  # The best few open the book.
            cast = THEMES[theme].cast
            self._orders[theme] = [
                pair
                for part in (cast[:_BEST], cast[_BEST:])
                for pair in shuffled(part, self._random)
            ]
        suiting = THEMES[theme].cast_for(shape) or THEMES[theme].cast
        ranked = [
            (pair.start in near, self._uses.get(pair.name, 0), at)
            for at, pair in enumerate(self._orders[theme])
            if pair in suiting
        ]
        pair = self._orders[theme][min(ranked)[2]]
        self.note(pair.name)
        return pair
