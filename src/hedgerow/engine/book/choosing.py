"""Chooses a book's mazes, so that in each chapter both size and estimated difficulty rise.

Mazes of one size differ widely in difficulty. A few samples for each place show how the estimate
grows with the size. That gives each place a band of estimates, the bands meet only at their ends,
and sheet numbers are tried until one falls into its band.
"""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from itertools import islice, pairwise
from math import inf, log2
from statistics import linear_regression
from typing import NamedTuple

from ...output.workers import Workers
from ..core.errors import HedgerowError
from ..core.rng import Random
from ..maze.difficulty import difficulty
from ..maze.making import Ground
from ..maze.options import SHEET
from ..maze.recipe import Recipe
from .painting import Look
from .sizing import Fit, Wish, fit

_SAMPLES = 40  # For a chapter, but at least two for a maze.
_TRIES = 120
_SLOPE = (0.6, 1.0)  # Of the estimate, for twice the cells.


class Candidate(NamedTuple):
    tenths: int  # The estimate.
    recipe: str
    walls: bytes  # A digest.


class Entry(NamedTuple):
    """One maze of the book. ``corridor`` is in millimetres."""

    recipe: str
    estimate: float
    cells: int
    corridor: float
    look: Look
    features: frozenset[str]
    is_held_back: bool


class _Hunt(NamedTuple):
    recipe: Recipe
    seed: str
    low: float
    high: float
    taken: frozenset[bytes] = frozenset()

    def miss(self, candidate: Candidate) -> float:
        return max(self.low - candidate.tenths, candidate.tenths - self.high, 0)


def choose(sheet: int, chapters: list[list[Wish]], workers: Workers) -> list[Entry]:
    wishes = [wish for chapter in chapters for wish in chapter]
    seeds = [f"book/{sheet}/{at}" for at in range(len(wishes))]
    surveys = list(workers.map("Sizing", _survey, list(zip(wishes, seeds, strict=True))))
    # A given size is one step, whatever a shape makes of it.
    ranks = [w.cells if w.size else s[0].cells for w, s in zip(wishes, surveys, strict=True)]

    places = iter(range(len(wishes)))
    parts = [list(islice(places, len(chapter))) for chapter in chapters]
    hunts = []
    for part in parts:
        samples = [(ranks[at], one.tenths) for at in part for one in surveys[at][1]]
        bands = _bands(samples, wishes[part[0]].chapter.challenge)
        hunts += [_Hunt(surveys[at][0].recipe, seeds[at], *bands[ranks[at]]) for at in part]
    chosen = [min(found, key=hunt.miss) for hunt, (_, found) in zip(hunts, surveys, strict=True)]
    missed = [at for at, hunt in enumerate(hunts) if hunt.miss(chosen[at])]
    for at, found in zip(
        missed, workers.map("Choosing", _hunt, [hunts[at] for at in missed]), strict=True
    ):
        chosen[at] = found

    taken: set[bytes] = set()
    for at, hunt in enumerate(hunts):
        if chosen[at].walls in taken:
            chosen[at] = _hunt(hunt._replace(seed=f"{hunt.seed}/again", taken=frozenset(taken)))
        taken.add(chosen[at].walls)

    def entry(at: int) -> Entry:
        found, one = surveys[at][0], chosen[at]
        features = frozenset(found.recipe.options)
        return Entry(
            one.recipe,
            one.tenths / 10,
            found.cells,
            found.corridor,
            wishes[at].look,
            features,
            found.is_held_back,
        )

    # Where a hunt has missed its band, the order of difficulty wins.
    return [
        entry(at)
        for part in parts
        for at in sorted(part, key=lambda at: (chosen[at].tenths, ranks[at]))
    ]


def _bands(samples: list[tuple[int, int]], challenge: int) -> dict[int, tuple[float, float]]:
    """For each number of cells, the least and the greatest estimate, in tenths."""
    sizes = sorted({cells for cells, _ in samples})
    slope = 10 * _SLOPE[0]
    if len(sizes) > 1:
        line = linear_regression([log2(cells) for cells, _ in samples], [t for _, t in samples])
        slope = min(max(line.slope, slope), 10 * _SLOPE[1])
    offsets = sorted(tenths - slope * log2(cells) for cells, tenths in samples)
    # The five challenges are the five fifths of what comes up by chance.
    offset = offsets[len(offsets) * (2 * (challenge or 3) - 1) // 10]
    middles = [offset + slope * log2(cells) for cells in sizes]
    edges = [-inf, *(round((a + b) / 2) for a, b in pairwise(middles)), inf]
    reach = 1 if challenge else 3 if len(sizes) > 4 else inf
    return {
        cells: (max(low, round(middle) - reach), min(high, round(middle) + reach))
        for cells, middle, (low, high) in zip(sizes, middles, pairwise(edges), strict=True)
    }


def _survey(job: tuple[Wish, str]) -> tuple[Fit, list[Candidate]]:
    wish, seed = job
    found = fit(wish)
    count = max(_SAMPLES // wish.chapter.count, 2)
    return found, list(islice(_candidates(found.recipe, seed + "/sample"), count))


def _hunt(hunt: _Hunt) -> Candidate:
    tried = []
    for candidate in islice(_candidates(hunt.recipe, hunt.seed), _TRIES):
        if candidate.walls not in hunt.taken:
            if not hunt.miss(candidate):
                return candidate
            tried.append(candidate)
    if not tried:
        problem = f"size {hunt.recipe.size} has too few different mazes for this book"
        raise HedgerowError(f"{problem}: choose a larger size or a lower count")
    return min(tried, key=hunt.miss)


def _candidates(like: Recipe, seed: str) -> Iterator[Candidate]:
    ground, random = Ground(like), Random(seed)
    shape = f"{like.size} {like.grid} {like.shape}".encode()
    while True:
        recipe = Recipe(like.width, like.height, 1 + random.below(SHEET.high), like.options)
        maze = ground.maze(recipe)
        tenths = round(10 * difficulty(maze)["estimate"])
        yield Candidate(tenths, recipe.text, sha256(shape + maze.opened).digest())
