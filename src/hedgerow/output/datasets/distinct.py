"""Finds sheet numbers whose mazes all differ, before anything is written.

Two mazes are the same if they have the same cells, the same passages, the same start and the same
exits. Each is known by a hash of 64 bits. So a repeat is never kept, and among 10 million mazes the
chance that a new one is mistaken for a repeat is about 1 in 400,000.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import closing
from hashlib import blake2b

from ...engine.core.errors import HedgerowError
from ...engine.maze.model import Maze
from ...engine.maze.options import SHEET
from ...engine.maze.recipe import Recipe
from ..workers import Workers
from .series import Part, part_size, parts_of

_STAGE = "Skipping repeats"
_LEAST_TRIED = 4000  # Fewer sheets tell too little about the rare mazes.
_PATIENCE = 100  # In further sheets, for each maze that was asked for.


def distinct_sheets(first: Recipe, count: int, workers: Workers) -> Sequence[int]:
    """From the recipe's own number upwards, the first sheets that repeat no earlier one."""
    seen, kept = _Hashes(count), array("i")
    size = min(part_size(first), count)
    sheets = range(first.sheet, SHEET.high + 1)
    tried = 0
    workers.report(_STAGE, 0, count)
    with closing(workers.stream(_hashes, parts_of(first, sheets, size), count // size)) as results:
        for hashes in results:
            for sheet, value in enumerate(hashes, first.sheet + tried):
                if seen.add(value):
                    kept.append(sheet)
                    if len(kept) == count:
                        return kept
            tried += len(hashes)
            workers.report(_STAGE, len(kept), count)
            if _has_run_out(kept, tried, count):
                remedy = "new ones have run out or become too rare, so ask for fewer or larger ones"
                break
        else:
            remedy = f"{SHEET.high} is the last number, so start from a lower one"
    found = f"{len(kept):,} distinct maze{'' if len(kept) == 1 else 's'}"
    raise HedgerowError(f"found only {found} of {count:,} in {tried:,} sheets: {remedy}")


def _has_run_out(kept: Sequence[int], tried: int, count: int) -> bool:
    """Whether to give up, once so many sheets from ``kept[0]`` on have been tried.

    If n mazes are equally likely, all but the last are found in about n ln n sheets, and the last
    stays hidden for three times as many more with a chance of 1 in n cubed. Most algorithms have
    rare mazes too, which trickle in for very long. New mazes only ever get rarer, so the pace of
    the later half of the sheets is more than can be hoped for from here on.
    """
    if tried < _LEAST_TRIED:
        return False
    half = tried // 2
    lately = len(kept) - bisect_left(kept, kept[0] + tried - half)
    is_dry = kept[-1] - kept[0] < tried // 4
    sheets_needed = (count - len(kept)) * half // (lately + 1)
    return is_dry or sheets_needed > _PATIENCE * count


def _hashes(part: Part) -> Sequence[int]:
    return array("Q", map(_hash_of, part.mazes()))


def _hash_of(maze: Maze) -> int:
    """Never 0. The places say which cells there are, and their open sides which are joined."""
    digest = blake2b(array("i", [maze.grid.cells, maze.start, *maze.exits]), digest_size=8)
    digest.update(maze.opened)
    if len(maze.grid.places) < maze.grid.tiling.places:
        digest.update(array("i", maze.grid.places))
    return int.from_bytes(digest.digest()) or 1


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
