"""The puzzles that `hedgerow net solve` is given: in arguments, files or standard input."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..engine.core.errors import HedgerowError
from ..engine.net.parse import LONGEST_TEXT, starts_save
from ..output.files import explained, named

_RECORD = re.compile(r"[A-Z]+\s*:\d+:")


def puzzles(arguments: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each puzzle's text, after the words that tell where it stands."""
    if not arguments:
        if sys.stdin is None or sys.stdin.isatty():
            raise HedgerowError("no game ID was given: name some, or pipe them in one a line")
        yield from _within(io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False)), "")
    for argument in arguments:
        # Path.exists raises for a name that is too long, as the ID of a large board is.
        if os.path.exists(argument) or argument.endswith((".sav", ".txt")):  # noqa: PTH110
            yield from _in_file(argument)
        else:
            yield "", argument


def _in_file(path: str) -> Iterator[tuple[str, str]]:
    with explained("read", path), Path(path).open("rb") as source:
        found = _within(source, f"{named(path)}, ")
        if (first := next(found, None)) is None:
            raise HedgerowError(f"{named(path)} is empty: name a file of game IDs, or a save file")
        yield first
        yield from found


def _within(source: io.BufferedReader, name: str) -> Iterator[tuple[str, str]]:
    """Yield each puzzle of a file, after its line's name. The file may be UTF-8 or UTF-16."""
    is_wide = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(source, "utf-16" if is_wide else "utf-8-sig", errors="replace")
    for number, puzzle in _grouped(iter(lambda: text.readline(LONGEST_TEXT), "")):
        yield f"{name}line {number}: ", puzzle


def _grouped(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A line that is not blank is a puzzle, except that all the records of a save file are one."""
    first, save = 0, list[str]()
    for number, line in enumerate(map(str.strip, lines), 1):
        if save and not starts_save(line) and (not line or _RECORD.match(line)):
            save.append(line)
            continue
        if save:
            yield first, "\n".join(save)
        first, save = number, [line] if starts_save(line) else []
        if line and not save:
            yield number, line
    if save:
        yield first, "\n".join(save)
