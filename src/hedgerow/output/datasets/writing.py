"""A data set is up to 10 million mazes in one file. No more than a few parts are in memory."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from math import ceil
from typing import BinaryIO

from ...engine.core.errors import HedgerowError
from ...engine.core.options import Whole
from ...engine.maze.document import to_json
from ...engine.maze.recipe import Recipe
from ..files import check_space, check_targets, whole_files
from ..formats import check_task
from ..maps.tiles import check_flat
from ..workers import Workers
from .arrays import arrays_for, piece_of
from .choosing import Wanted, chosen_sheets
from .npz import space_for, write_npz
from .series import Part, consecutive_sheets, part_size, parts_of

COUNT = Whole("count", 1, 10_000_000)
_STAGE = "Making"
_SAMPLE = 20  # Up to so many lines, and up to one in so many, are made to tell a file's size.


def write_dataset(
    target: str | BinaryIO, first: Recipe, wanted: Wanted, name: str, workers: Workers
) -> dict[str, Sequence[int]]:
    """Write mazes like the first to a file for each subset, all or none, or to an open stream.

    Returns the sheet numbers for each path. A stream's path is empty.
    """
    consecutive_sheets(first, wanted.count)
    if name == "npz":
        check_task(name, first)
        check_flat(first)
    paths = wanted.split.paths(target, f".{name}") if isinstance(target, str) else []
    is_piped = not paths or any(one.exists() and not one.is_file() for one in check_targets(paths))
    if name == "npz" and is_piped:
        raise HedgerowError("npz must go to a file: give -o mazes.npz, or write jsonl")
    if isinstance(target, str):
        check_space(target, _least_bytes(first, wanted.count, name))
    subsets = dict(zip(paths or [""], chosen_sheets(first, wanted, workers), strict=True))
    with whole_files(paths) as opened:
        for path, sheets in subsets.items():
            with opened(path) if isinstance(target, str) else nullcontext(target) as file:
                _write(file, first.on_sheet(sheets[0]), sheets, name, workers)
                file.flush()
    return subsets


def _write(
    file: BinaryIO, first: Recipe, sheets: Sequence[int], name: str, workers: Workers
) -> None:
    size = part_size(first)
    parts, total = parts_of(first, sheets, size), ceil(len(sheets) / size)
    if name == "npz":
        write_npz(file, arrays_for(first, len(sheets)), workers.map(_STAGE, piece_of, parts, total))
    else:
        file.writelines(workers.map(_STAGE, _lines_of, parts, total))


def _lines_of(part: Part) -> bytes:
    return "".join([piece for maze in part.mazes() for piece in to_json(maze)]).encode()


def _least_bytes(first: Recipe, count: int, name: str) -> int:
    """Lines differ in length, so the shortest of a few stands for all."""
    if name == "npz":
        return space_for(arrays_for(first, count))
    sample = consecutive_sheets(first, min(count // _SAMPLE, _SAMPLE, part_size(first)))
    return count * min([len(_lines_of(part)) for part in parts_of(first, sample, 1)], default=0)
