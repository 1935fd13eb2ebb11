"""`hedgerow maze --count`: many mazes, as a folder, a ZIP or a data set."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

import click

from ..engine.core.errors import HedgerowError
from ..engine.maze.recipe import Recipe
from ..output import formats
from ..output.artwork import Artwork
from ..output.formats import DATASETS
from .options import STDOUT
from .progress import progress_bar

_NO_FOLDERS = (".npy", ".gz", ".ndjson", ".parquet", ".h5")  # One who writes these wants data.


def dataset_format(output: str, asked: str | None) -> str | None:
    """The format of a data set, if the file's ending or ``--format`` names one."""
    ending = PurePath(output).suffix.lower().removeprefix(".")
    name = asked or ending
    if name not in DATASETS and ending not in DATASETS:
        return None
    is_known = ending in (*DATASETS, "zip") or formats.format_by_ending(output)
    if is_known and name != ending:
        raise formats.mismatch(name, output)
    return name


def write_many(
    output: str,
    first: Recipe,
    count: str,
    name: str,
    artwork: Artwork,
    looks: Mapping[str, Any],
    jobs: str | None,
    is_distinct: bool,
    min_route: str | None,
    split: str | None,
) -> None:
    from ..output import batch
    from ..output.datasets import writing
    from ..output.datasets.choosing import MIN_ROUTE, Wanted
    from ..output.datasets.split import WHOLE, read_split
    from ..output.workers import Workers

    is_dataset, is_shown = name in DATASETS, output == STDOUT
    if is_shown and split is not None:
        remedy = "give -o a name for them, such as mazes.jsonl"
        raise HedgerowError(f"--split writes several files, not standard output: {remedy}")
    is_file = formats.format_by_ending(output) or output.lower().endswith(_NO_FOLDERS)
    if not is_dataset and (is_shown or is_file or not output):
        remedy = "give -o a folder, a .zip, a .jsonl or a .npz"
        book = "make one PDF with hedgerow book --pack a4"
        raise HedgerowError(f"--count writes many mazes: {remedy}, or {book}")
    if not is_dataset and writing.COUNT.accepts(count) and not batch.COUNT.accepts(count):
        problem = f"count must be from {batch.COUNT.limits()} for a folder or a ZIP"
        raise HedgerowError(f"{problem}: for more, give -o a .jsonl or a .npz")
    wanted = Wanted(
        (writing.COUNT if is_dataset else batch.COUNT).read(count),
        is_distinct,
        0 if min_route is None else MIN_ROUTE.read(min_route),
        WHOLE if split is None else read_split(split),
    )
    bar = progress_bar(is_hidden=is_shown and sys.stdout.isatty())  # It would cover the lines.
    with bar as report, Workers(jobs, report) as workers:
        if is_dataset:
            target = sys.stdout.buffer if is_shown else output
            subsets = writing.write_dataset(target, first, wanted, name, workers)
        else:
            subsets = batch.write_batch(output, first, wanted, name, artwork, looks, workers)
    for path, sheets in subsets.items():
        told = _told(sheets, skips_only_repeats=min_route is None and split is None)
        note = f"Wrote {path or 'standard output'}: {told}"
        if is_dataset:
            click.echo(note, err=is_shown or not sys.stdout.isatty())
        else:
            click.echo(f"{note}, listed in {batch.INDEX}")


def _told(sheets: Sequence[int], skips_only_repeats: bool) -> str:
    first, last = sheets[0], sheets[-1]
    if first == last:
        return f"sheet {first}"
    if not skips_only_repeats:
        return f"{len(sheets):,} of the sheets {first} to {last}"
    skipped = last - first + 1 - len(sheets)
    repeats = f" without {skipped:,} repeat{'' if skipped == 1 else 's'}" if skipped else ""
    return f"sheets {first} to {last}{repeats}"
