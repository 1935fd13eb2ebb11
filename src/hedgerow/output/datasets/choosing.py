"""Finds the sheet numbers of a set, before anything is written.

From the recipe's own number upwards, a sheet is kept if its route is long enough, if its subset is
not full yet, and if it repeats no earlier one where that is asked for. Sheets are judged in their
order, so the number of workers changes nothing.

Two mazes have the same walls if they have the same cells and passages. They are the same if their
starts and exits agree too. Each is known by a hash of 64 bits. So a repeat is never kept, and among
10 million mazes the chance that a new one is mistaken for a repeat is about 1 in 400,000.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b

from ...engine.core.errors import HedgerowError
from ...engine.core.options import Whole
from ...engine.maze.model import Maze
from ...engine.maze.options import SHEET
from ...engine.maze.recipe import Recipe
from ..workers import Workers
from .series import Part, Sheets, consecutive_sheets, most_cells, part_size, parts_of
from .split import WHOLE, Split

MIN_ROUTE = Whole("min route", 1, 999_999_999)
_STAGE = "Choosing"
_LEAST_TRIED = 4000  # Fewer sheets tell too little about the rare mazes.
_LEAST_PARTS = 100  # A long route is looked for in so many parts, which take a few seconds.
_PATIENCE = 100  # In sheets, for each maze that was asked for.
_TREND = 20  # So many finds tell whether they are getting rarer.


@dataclass(frozen=True)
class Wanted:
    """``min_route`` is in cells, both ends included."""

    count: int
    is_distinct: bool = False
    min_route: int = 0
    split: Split = WHOLE

    def sizes(self) -> list[int]:
        return self.split.sizes(self.count)


def with_route(first: Recipe, min_route: object) -> Recipe:
    """The recipe on the first sheet, from its own on, whose route has so many cells or more."""
    wanted = Wanted(1, min_route=MIN_ROUTE.read(min_route))
    return first.on_sheet(chosen_sheets(first, wanted, Workers(1))[0][0])


def chosen_sheets(first: Recipe, wanted: Wanted, workers: Workers) -> list[Sequence[int]]:
    """The sheet numbers of each subset."""
    consecutive = consecutive_sheets(first, wanted.count)
    if wanted == Wanted(wanted.count):
        return [consecutive]
    if wanted.min_route > (cells := most_cells(first)):
        problem = (
            f"a route of {wanted.min_route:,} cells is longer than a maze of at most {cells:,}"
        )
        raise HedgerowError(f"{problem}: ask for a shorter route or a larger maze")
    size = part_size(first)
    choice = _Choice(wanted, _LEAST_PARTS * size if wanted.min_route else _LEAST_TRIED)
    size = min(size, wanted.count)
    parts = parts_of(first, range(first.sheet, SHEET.high + 1), size)
    workers.report(_STAGE, 0, wanted.count)
    # A job of a few small mazes is done sooner than it is sent.
    judges = workers if size * _PATIENCE >= part_size(first) else Workers(1)
    work = partial(_facts, bool(wanted.min_route))
    with closing(judges.stream(work, parts, wanted.count // size)) as results:
        for facts in results:
            for route, walls, whole in facts:
                choice.judge(first.sheet + choice.tried, route, walls, whole)
                if not choice.missing:
                    return [subset.sheets for subset in choice.subsets]
            workers.report(_STAGE, wanted.count - choice.missing, wanted.count)
            choice.check_hope()
    found = f"found only {wanted.count - choice.missing:,} of {wanted.count:,} mazes"
    remedy = f"{SHEET.high} is the last number, so start from a lower one"
    raise HedgerowError(f"{found} in {choice.tried:,} sheets: {remedy}")


class _Subset:
    def __init__(self, name: str, size: int) -> None:
        self.name, self.size, self.missing = name, size, size
        self.sheets = Sheets()
        self.lately = 0  # How many were kept since the last check.
        self.last = 0  # How many sheets had been tried when the last was kept.


class _Choice:
    """The sheets that are kept so far. ``least`` are tried before it may give up."""

    def __init__(self, wanted: Wanted, least: int) -> None:
        self._wanted, self._least = wanted, least
        self._seen = _Hashes(wanted.count) if wanted.is_distinct else None
        self.subsets = list(map(_Subset, wanted.split.shares, wanted.sizes()))
        self.missing, self.tried = wanted.count, 0
        self._checked = self._long = self._longest = self._repeats = 0

    def judge(self, sheet: int, route: int, walls: int, whole: int) -> None:
        self.tried += 1
        self._longest = max(self._longest, route)
        if route < self._wanted.min_route:
            return
        self._long += 1
        subset = self.subsets[self._wanted.split.subset_of(walls)]
        if not subset.missing:
            return
        if self._seen and not self._seen.add(whole):
            self._repeats += 1
            return
        subset.sheets.append(sheet)
        subset.missing -= 1
        subset.lately += 1
        subset.last = self.tried
        self.missing -= 1

    def check_hope(self) -> None:
        """Each time that the sheets have doubled, give up if a subset cannot be filled in time.

        If n mazes are equally likely, all but the last are found in about n ln n sheets, and the
        last stays hidden for three times as many more with a chance of 1 in n cubed. Most
        algorithms have rare mazes too, which trickle in for very long. New mazes only ever get
        rarer, so the pace since the last check is the most that can be hoped for from here on.
        """
        if self.tried < max(self._least, 2 * self._checked):
            return
        most = _PATIENCE * self._wanted.count + 10 * self._least
        for subset in self.subsets:
            is_dry = len(subset.sheets) >= _TREND and subset.last < self.tried // 4
            needed = subset.missing * (self.tried - self._checked) // (subset.lately + 1)
            if subset.missing and (not self._long or is_dry or self.tried + needed > most):
                raise HedgerowError(self._cause(subset))
            subset.lately = 0
        self._checked = self.tried

    def _cause(self, subset: _Subset) -> str:
        wanted, kept, sheets = self._wanted, len(subset.sheets), f"{self.tried:,} sheets"
        route = f"a route of {wanted.min_route:,} cells or more"
        is_rare = _PATIENCE * self._long < 2 * self.tried and 2 * self._repeats <= self._long
        if wanted.min_route and (is_rare or not (wanted.is_distinct or subset.name)):
            found = f"only {self._long:,}" if self._long else "none"
            problem = f"{found} of {sheets} had {route}, and the longest had {self._longest:,}"
            return f"{problem}: ask for a shorter route or a larger maze"
        found = f"only {kept:,}" if kept else "no"
        found += f"{' distinct' if wanted.is_distinct else ''} maze{'' if kept == 1 else 's'}"
        found += f" with {route}" if wanted.min_route else ""
        if subset.name:
            problem = f"found {found} for the {subset.size:,} of {subset.name} in {sheets}"
            return f"{problem}: too few mazes differ in their walls, so ask for larger ones"
        remedy = "new ones have run out or become too rare, so ask for fewer or larger ones"
        return f"found {found} of {subset.size:,} in {sheets}: {remedy}"


def _facts(with_routes: bool, part: Part) -> list[tuple[int, int, int]]:
    """For each maze, its route's length and its two hashes."""
    return [(len(maze.solution()) if with_routes else 0, *_hashes(maze)) for maze in part.mazes()]


def _hashes(maze: Maze) -> tuple[int, int]:
    """Of its walls, and of those with its ends, which is never 0.

    The places say which cells there are, and their open sides which are joined. A change to the
    first hash would move mazes from a training set of the past into a test set.
    """
    digest = blake2b(maze.opened, digest_size=8)
    if len(maze.grid.places) < maze.grid.tiling.places:
        digest.update(array("i", maze.grid.places))
    walls = int.from_bytes(digest.digest())
    digest.update(array("i", [maze.grid.cells, maze.start, *maze.exits]))
    return walls, int.from_bytes(digest.digest()) or 1


class _Hashes:
    """A set with linear probing, in 10 bytes a member where Python's own takes about 65."""

    def __init__(self, most: int) -> None:
        self._slots = array("Q", [0]) * (most + most // 4 + 1)

    def add(self, value: int) -> bool:
        """Returns whether it was new."""
        slots = self._slots
        at = value % len(slots)
        while found := slots[at]:
            if found == value:
                return False
            at -= 1  # Past the first slot, a negative index goes on from the last.
        slots[at] = value
        return True
