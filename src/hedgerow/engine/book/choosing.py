"""Chooses a book's mazes, so that in each chapter both size and estimated difficulty rise.

Mazes of one size differ widely in difficulty. So a few are sampled for each slot, `bands` tells
from them which estimates the slot should have, and sheet numbers are tried until one has such an
estimate.
"""

from __future__ import annotations

from hashlib import sha256

from ..core.errors import HedgerowError
from ..core.rng import Random
from ..maze.difficulty import estimate
from ..maze.making import Ground
from ..maze.options import SHEET
from ..maze.recipe import Recipe
from .bands import bands
from .entries import Entry
from .sizing import sized

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Protocol, TypeVar

    from .sizing import Slot, Trial

    Job = TypeVar("Job")
    Result = TypeVar("Result")

    class Mapper(Protocol):
        """The host's way to do a stage's jobs. It gives the results in order, as `map` does."""

        def __call__(
            self, stage: str, work: Callable[[Job], Result], jobs: Sequence[Job]
        ) -> Iterator[Result]: ...


_SAMPLES = 40  # A chapter takes about so many samples, and at least two for each slot.
_TRIES = 120


class Candidate:
    """A maze that might be chosen. ``tenths`` is its estimate, and ``walls`` a digest of them."""

    def __init__(self, recipe: str, tenths: int, walls: bytes) -> None:
        self.recipe = recipe
        self.tenths = tenths
        self.walls = walls


class _Target:
    """What is looked for: a maze like a recipe, with an estimate in a band."""

    def __init__(self, like: Recipe, seed: str, band: tuple[float, float]) -> None:
        self.like = like
        self.seed = seed
        self.band = band

    def distance(self, candidate: Candidate) -> float:
        """How far a candidate's estimate lies outside the band."""
        return max(self.band[0] - candidate.tenths, candidate.tenths - self.band[1], 0)


def choose(sheet: int, chapters: list[list[Slot]], mapper: Mapper, swaps: list[int]) -> list[Entry]:
    """The mazes for each chapter's slots, in the order in which the book prints them.

    ``swaps`` tells, in that order, how often the publisher has asked for another maze.
    """
    slots: list[Slot] = []
    jobs, spans = [], []
    for chapter in chapters:
        spans.append(range(len(slots), len(slots) + len(chapter)))
        slots += chapter
        count = max(_SAMPLES // len(chapter), 2)
        jobs += [(slots[at], f"book/{sheet}/{at}", count) for at in spans[-1]]
    trials, samples = zip(*mapper("Sizing", _sample, jobs))
    # Slots that were given one size count as equal, whatever cells their shapes leave them.
    cells = [slot.cells if slot.size else trial.cells for slot, trial in zip(slots, trials)]

    targets = []
    for span in spans:
        points = [(cells[at], one.tenths) for at in span for one in samples[at]]
        by_cells = bands(points, slots[span[0]].conditions.chapter.challenge)
        targets += [_Target(trials[at].recipe, jobs[at][1], by_cells[cells[at]]) for at in span]
    chosen = [min(found, key=target.distance) for target, found in zip(targets, samples)]
    missed = [at for at, target in enumerate(targets) if target.distance(chosen[at])]
    for index, found in enumerate(mapper("Choosing", _nearest, [targets[at] for at in missed])):
        chosen[missed[index]] = found
    _replace_repeats(chosen, targets)

    # Where a maze lies outside its band, the order of difficulty wins over the order of size.
    orders = [sorted([(chosen[at].tenths, cells[at], at) for at in span]) for span in spans]
    printed = [at for order in orders for _, _, at in order]
    taken = {candidate.walls for candidate in chosen}
    for at in [at for at, count in zip(printed, swaps) for _ in range(count)]:
        chosen[at] = _nearest(_Target(targets[at].like, chosen[at].recipe, targets[at].band), taken)
        taken.add(chosen[at].walls)
    tenths = [candidate.tenths for candidate in chosen]
    scale = (min(tenths), max(tenths))
    return [_entry(slots[at], trials[at], chosen[at], scale) for at in printed]


def _entry(slot: Slot, trial: Trial, chosen: Candidate, scale: tuple[int, int]) -> Entry:
    """Its dots divide the book's range of estimates evenly."""
    low, high = scale
    return Entry(
        slot.conditions.painter,
        list(trial.recipe.options),
        shape=trial.recipe.shape,
        cells=trial.cells,
        is_round=trial.recipe.tiling.is_round,
        dots=min(5 * (chosen.tenths - low) // (high - low), 4) + 1 if high > low else 3,
        has_finest_answer=trial.has_finest_answer,
        text=chosen.recipe,
    )


def _sample(job: tuple[Slot, str, int]) -> tuple[Trial, list[Candidate]]:
    slot, seed, count = job
    trial = sized(slot)
    return trial, list(_candidates(trial.recipe, seed + "/sample", count))


def _replace_repeats(chosen: list[Candidate], targets: list[_Target]) -> None:
    """No two mazes of a book may have the same walls, as small ones easily would."""
    taken: set[bytes] = set()
    for at, target in enumerate(targets):
        if chosen[at].walls in taken:
            chosen[at] = _nearest(_Target(target.like, target.seed + "/again", target.band), taken)
        taken.add(chosen[at].walls)


def _nearest(target: _Target, taken: set[bytes] | None = None) -> Candidate:
    """The first candidate in the target's band, or else the one that comes nearest to it."""
    tried = []
    for candidate in _candidates(target.like, target.seed, _TRIES):
        if candidate.walls not in (taken or ()):
            if not target.distance(candidate):
                return candidate
            tried.append(candidate)
    if not tried:
        problem = f"size {target.like.size} has too few different mazes for this book"
        raise HedgerowError(f"{problem}: choose a larger size or a lower count")
    return min(tried, key=target.distance)


def _candidates(like: Recipe, seed: str, count: int) -> Iterator[Candidate]:
    """Mazes that differ from a recipe only in their sheet numbers."""
    ground, random = Ground(like), Random(seed)
    outline = f"{like.size} {like.grid} {like.shape}".encode()
    for _ in range(count):
        recipe = Recipe(like.width, like.height, 1 + random.below(SHEET.high), like.options)
        maze = ground.maze(recipe)
        tenths = round(10 * estimate(maze))
        yield Candidate(recipe.text, tenths, sha256(outline + maze.opened).digest())
