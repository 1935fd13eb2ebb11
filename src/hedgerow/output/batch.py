"""Numbered mazes and their solutions, as files in a folder or in a ZIP."""

from __future__ import annotations

import fnmatch
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from ..engine.core.options import Whole
from ..engine.maze.difficulty import estimate
from ..engine.maze.recipe import Recipe
from . import formats
from .artwork import Artwork
from .datasets.choosing import Wanted, chosen_sheets
from .datasets.series import Part, parts_of
from .files import (
    AnyPath,
    FileError,
    check_targets,
    closed_folder,
    explained,
    named,
    reserved,
    whole_files,
    write_files,
)
from .options import MODEL, MOTION
from .workers import Workers
from .zips import zip_entry

COUNT = Whole("count", 1, 10_000)
INDEX = "index.csv"
_HEADER = "maze,recipe,estimate"
_ROW = re.compile(r'\d+,"([^"]+)",[\d.]+\n')


def write_batch(
    target: str,
    first: Recipe,
    wanted: Wanted,
    name: str,
    artwork: Artwork,
    looks: Mapping[str, Any],
    workers: Workers,
) -> dict[str, Sequence[int]]:
    """Write mazes like the first to a folder or a ZIP for each subset, all or none.

    Returns the sheet numbers for each path.
    """
    solutions = (False, True) if "solution" in _kinds(name) else (None,)
    writers = [formats.Writer(name, first, artwork, looks, one) for one in solutions]
    is_zip = Path(target).suffix.lower() == ".zip"
    paths = wanted.split.paths(target, ".zip" if is_zip else "")
    for path in paths if is_zip else []:
        _check_archive(path)
    subsets = dict(zip(paths, chosen_sheets(first, wanted, workers), strict=True))

    def contents(sheets: Sequence[int]) -> Iterator[bytes]:
        rows = [_HEADER]
        made = workers.map("Drawing", partial(_files, writers), list(parts_of(first, sheets, 1)))
        for number, (files, facts) in enumerate(made, 1):
            rows.append(f"{number},{facts}")
            yield from files
        yield "".join(row + "\r\n" for row in rows).encode()

    files: list[tuple[AnyPath, Iterable[bytes]]] = []
    with ExitStack() as stack:  # No file takes its name until the last is complete.
        opened = stack.enter_context(whole_files(paths if is_zip else []))
        for path, sheets in subsets.items():
            names, each = [*_names(len(sheets), name), INDEX], contents(sheets)
            if is_zip:
                members = zip(names, each, strict=True)
                extras = formats.FORMATS[name].companions().items()
                with opened(path) as file, zipfile.ZipFile(file, "w") as archive:
                    for one, content in chain(members, extras):
                        archive.writestr(zip_entry(one), content, zipfile.ZIP_DEFLATED)
                continue
            folder = Path(path)
            stack.enter_context(_made(folder))
            stack.enter_context(reserved(folder / INDEX))
            with explained("write", folder):
                _check_folder(folder, [first.on_sheet(sheet).text for sheet in sheets], name)
            files += [(folder / one, islice(each, 1)) for one in names]
            files += formats.companions(name, folder / names[0])
        write_files(files)
    return subsets


def _kinds(name: str) -> tuple[str, ...]:
    """JSON holds its solution, a search ends on it, and a model cannot show it."""
    is_single = name == "json" or {MOTION, MODEL} & set(formats.FORMATS[name].has)
    return ("maze",) if is_single else ("maze", "solution")


def _files(writers: list[formats.Writer], part: Part) -> tuple[list[bytes], str]:
    (maze,) = part.mazes()
    files = [b"".join(writer.chunks(maze)) for writer in writers]
    return files, f'"{maze.recipe.text}",{estimate(maze)}'


def _names(count: int, name: str) -> list[str]:
    ending, digits = formats.ending_of(name), max(len(str(count)), 3)
    return [f"{kind}-{at + 1:0{digits}}{ending}" for at in range(count) for kind in _kinds(name)]


def _names_in_any_format(count: int) -> set[str]:
    return {one for name in formats.FORMATS for one in _names(count, name)}


def _check_archive(path: str) -> None:
    """One who names a ZIP of their own means to add to it, so only a batch's is replaced."""
    target = check_targets([path])[0]
    if not target.is_file() or not target.stat().st_size:
        return
    with suppress(Exception), zipfile.ZipFile(target) as archive:  # It fails in many ways.
        listed = _listed(archive.open(INDEX))
        others = set(archive.namelist()) - _names_in_any_format(len(listed)) - {INDEX}
        if listed and (not others or others == set(formats.FORMATS["tmx"].companions())):
            return
    problem = f"{named(path)} holds files that are not a batch's, and would be replaced"
    raise FileError(f"{problem}: move it, or choose another name")


def _check_folder(folder: Path, recipes: list[str], name: str) -> None:
    """A batch replaces only its own sheets' files, and leaves none that its index misstates."""
    # Letter case is ignored, as the file systems of Windows and macOS ignore it.
    present = {path.name.casefold() for path in folder.iterdir()}
    listed = _listed((folder / INDEX).open("rb")) if (folder / INDEX).is_file() else []
    earlier = _names_in_any_format(len(listed))
    names = {*_names(len(recipes), name), INDEX}
    if foreign := (present & names) - earlier - ({INDEX} if listed else set()):
        problem = f"{named(folder)} has its own {min(foreign)}, which would be replaced"
        raise FileError(f"{problem}: move it, or choose another folder")
    if lost := _sheets(listed) - _sheets(recipes):
        problem = f"{named(folder)} has another batch, with sheet {min(lost)}, which would be lost"
        raise FileError(f"{problem}: remove the old mazes, or choose another folder")
    stale = set(fnmatch.filter(present, f"maze-[0-9]*{formats.ending_of(name)}"))
    if listed and listed != recipes:
        stale |= present & earlier
    if stale := stale - names:
        problem = f"{named(folder)} has {min(stale)} of another run, which would be mixed in"
        raise FileError(f"{problem}: remove the old mazes, or choose another folder")


def _sheets(recipes: list[str]) -> set[str]:
    return {sheet for recipe in recipes for sheet in recipe.split("/")[1:2]}


def _listed(index: IO[bytes]) -> list[str]:
    """The recipes in an index as a batch wrote it. Any other file lists none."""
    with io.TextIOWrapper(index, "ascii", "replace") as file:
        if file.readline(len(_HEADER) + 1) != _HEADER + "\n":
            return []
        rows = [_ROW.fullmatch(line) for line in file]
    return [row[1] for row in rows if row] if all(rows) else []


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """Make a folder and its parents. Those that were new are removed again if the work fails."""
    new: list[Path] = []
    try:
        with explained("write", folder):
            if folder.is_file():
                raise FileError(f"{named(folder)} is a file: give a folder or a .zip")
            new = [one for one in (folder, *folder.parents) if not one.exists()]
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except PermissionError as error:  # It names the first folder that could not be made.
                raise closed_folder(folder, Path(error.filename).resolve().parent) from None
        yield
    except BaseException:
        for one in new:
            with suppress(OSError):
                one.rmdir()
        raise
