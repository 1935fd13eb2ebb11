"""Picks from items of any type, where the compiled `Random` knows only integers."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from .rng import Random

    Item = TypeVar("Item")


def any_of(items: Sequence[Item], random: Random) -> Item:
    return items[random.below(len(items))]


def shuffled(items: Sequence[Item], random: Random) -> list[Item]:
    order = list(range(len(items)))
    random.shuffle(order)
    return [items[at] for at in order]
