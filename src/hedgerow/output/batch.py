"""Numbered mazes and their solutions, as files in a folder or in a ZIP."""

from __future__ import annotations

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ..engine.difficulty import difficulty
from ..engine.errors import HedgerowError
from ..engine.maze import build
from ..engine.options import Whole
from ..engine.recipe import SHEET, Recipe
from ..engine.style import Style
from . import formats
from .files import FileError, explained, named, write_files
from .workers import Workers

COUNT = Whole("count", 1, 10_000)
INDEX = "index.csv"


class _Job(NamedTuple):
    size: tuple[int, int]
    sheet: int
    options: dict[str, str]
    format: str
    style: Style


def write_batch(
    target: str, first: Recipe, count: int, name: str, style: Style, workers: Workers
) -> None:
    """Mazes like the first, on consecutive sheet numbers. All the files are written, or none."""
    if first.sheet + count - 1 > SHEET.high:
        problem = f"{count} mazes from sheet {first.sheet} would pass the last number, {SHEET.high}"
        raise HedgerowError(f"{problem}: start from a lower one")
    formats.writer(name, first, False, style)
    size = (first.width, first.height)
    jobs = [_Job(size, first.sheet + at, first.options, name, style) for at in range(count)]
    ending, digits = formats.ending_of(name), max(len(str(count)), 3)
    names = [f"{kind}-{at + 1:0{digits}}{ending}" for at in range(count) for kind in _kinds(name)]
    names.append(INDEX)

    def contents() -> Iterator[bytes]:
        rows = ["maze,recipe,estimate"]
        for number, (files, facts) in enumerate(workers.map("Drawing", _files, jobs), 1):
            rows.append(f"{number},{facts}")
            yield from files
        yield "".join(row + "\r\n" for row in rows).encode()

    if Path(target).suffix.lower() == ".zip":
        extras = formats.FORMATS[name].companions()
        write_files([(target, _zipped([*names, *extras], chain(contents(), extras.values())))])
    else:
        _write_folder(Path(target), names, contents(), name)


def _kinds(name: str) -> tuple[str, ...]:
    return ("maze",) if name == "json" else ("maze", "solution")


def _files(job: _Job) -> tuple[list[bytes], str]:
    maze = build(Recipe(*job.size, job.sheet, job.options))
    solved = [kind == "solution" for kind in _kinds(job.format)]
    writers = [formats.writer(job.format, maze.recipe, one, job.style) for one in solved]
    files = [b"".join(write(maze)) for write in writers]
    return files, f'"{maze.recipe.text}",{difficulty(maze)["estimate"]}'


def _zipped(names: list[str], contents: Iterator[bytes]) -> Iterator[bytes]:
    with tempfile.TemporaryFile() as spool:
        with zipfile.ZipFile(spool, "w") as archive:
            for name, content in zip(names, contents, strict=True):
                entry = zipfile.ZipInfo(name)  # With a fixed date, for the same bytes.
                entry.create_system, entry.external_attr = 3, 0o100644 << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        spool.seek(0)
        yield from iter(lambda: spool.read(1 << 20), b"")


def _write_folder(folder: Path, names: list[str], contents: Iterator[bytes], name: str) -> None:
    with explained("write", folder):
        if folder.is_file():
            raise FileError(f"{named(folder)} is a file: give a folder or a .zip")
        is_new = not folder.exists()
        ours = folder.glob(f"maze-[0-9]*{formats.ending_of(name)}")
        if stale := sorted({path.name for path in ours} - set(names)):
            problem = f"{named(folder)} has {stale[0]} of another run, which would be mixed in"
            raise FileError(f"{problem}: remove the old mazes, or choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
    files = [(folder / one, islice(contents, 1)) for one in names]
    try:
        write_files([*files, *formats.companions(name, files[0][0])])
    except BaseException:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
