"""A split parts a set into subsets, for training, validation and test.

A maze's subset follows from a hash of its walls and from the shares, and from nothing else. So two
subsets never hold the same walls, even in separate runs, and nothing has to be remembered.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import ceil
from pathlib import Path

from ...engine.core.errors import HedgerowError, quote
from ...engine.core.values import plain
from ..files import FileError, named

NAMES = ("train", "validation", "test")
_SHARE = re.compile(r"([0-9]{1,3}|[0-9]{0,3}\.[0-9]{1,9})%?")


class Split:
    """``shares`` has each subset's name, with its share of the whole."""

    def __init__(self, shares: Mapping[str, Fraction]) -> None:
        self.shares = shares
        self._bounds = [int(share * 2**64) for share in accumulate(shares.values())]

    def subset_of(self, walls: int) -> int:
        """The index of the subset, for a hash of 64 bits."""
        return bisect_right(self._bounds, walls)

    def sizes(self, count: int) -> list[int]:
        """What is left by rounding down goes to the subsets that lost most by it."""
        exact = [share * count for share in self.shares.values()]
        sizes = [int(one) for one in exact]
        for at in sorted(range(len(sizes)), key=lambda at: -(exact[at] % 1))[: count - sum(sizes)]:
            sizes[at] += 1
        if 0 in sizes:
            problem = f"a count of {count:,} leaves no maze for {[*self.shares][sizes.index(0)]}"
            enough = ceil(1 / min(self.shares.values()))
            raise HedgerowError(f"{problem}: ask for {enough:,} or more")
        return sizes

    def paths(self, target: str, ending: str) -> list[str]:
        """Each subset's name goes before the ``ending``, if the target has that."""
        if self is WHOLE:
            return [target]
        path_of = _namer(target, ending)
        for name in NAMES:
            if name not in self.shares and Path(path_of(name)).exists():
                problem = f"{named(path_of(name))} is of another split, and may share its walls"
                raise FileError(f"{problem} with this one: remove it, or choose another name")
        return [path_of(name) for name in self.shares]


WHOLE = Split({"": Fraction(1)})


def read_split(text: str) -> Split:
    """Percentages or fractions. Two are train and test, and a share of 0 gets no file."""
    words = re.split(r" ?[,;:/] ?| ", plain(text).replace(" %", "%"))
    if len(words) not in (2, 3) or not all(map(_SHARE.fullmatch, words)):
        forms = "such as 80,10,10 for train, validation and test, or 80,20 for train and test"
        raise HedgerowError(f"split must be two or three shares, {forms}, not {quote(text)}")
    numbers = [Fraction(word.rstrip("%")) for word in words]
    total = sum(numbers)
    if total != 100 and (total != 1 or "%" in text):
        problem = f"the shares of split {quote(text)} add up to {float(total):.12g}"
        raise HedgerowError(f"{problem}: make that 100, or 1 for fractions")
    names = NAMES if len(words) == 3 else NAMES[::2]
    shares = {name: number / total for name, number in zip(names, numbers, strict=True) if number}
    if len(shares) < 2:
        raise HedgerowError(f"split {quote(text)} has only one share above 0: leave it out")
    return Split(shares)


def _namer(target: str, ending: str) -> Callable[[str], str]:
    path = Path(target)
    is_device = path.exists() and not (path.is_file() or path.is_dir())
    is_folder = path.is_dir() or not target.endswith(path.name)
    if path.name in ("", "..") or is_device or (ending and is_folder):
        problem = f"a split cannot name its subsets after {named(target)}"
        raise FileError(f"{problem}: give -o a name such as mazes{ending}")
    kept = path.suffix if path.suffix.lower() == ending else ""
    return lambda name: str(path.with_name(f"{path.name.removesuffix(kept)}-{name}{kept}"))
