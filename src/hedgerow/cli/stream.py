"""`hedgerow stream`: a maze of any height, written as it is made."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

import click

from ..engine.core.errors import HedgerowError, quote
from ..engine.core.values import plain, split_pair
from ..engine.language import ENGLISH
from ..engine.maze.caption import caption
from ..engine.maze.options import PRESETS, Options, Request
from ..library.chance import short_number
from ..library.stream import Stream, stream
from ..output import formats
from ..output.files import at_home, check_targets, write_files
from ..output.maps.bitmap import MAX_HEIGHT, to_bitmap
from ..output.text.lattice import ASCII, classic_lines, letters_for_stdout
from .facts import facts_of
from .options import STDOUT, format_for, with_options
from .progress import progress_bar

_ENDLESS = ("", "endless", "inf", "infinite", "\u221e")
_CELLS_TO_A_REPORT = 200_000


@click.command()
@click.option(
    "--size", metavar="WxH", required=True, help="With no height, as in 40x, it never ends."
)
@with_options([Request.sheet, Options.join, Options.down])
@click.option(
    "-o", "--output", metavar="FILE", type=at_home, default=STDOUT, help="A .txt or .png file."
)
@click.option("--format", "asked", metavar="text|png", help="For standard output. [default: text]")
def command(size: str, output: str, asked: str | None, **options: Any) -> None:  # noqa: ANN401
    """Write a huge maze row by row, in little memory.

    It is the maze that "hedgerow maze --algorithm eller" gives for the same size and sheet.

    \b
    hedgerow stream --size 20000x50000 --sheet 1 -o huge.png
    hedgerow stream --size 19x | more
    """
    options["sheet"] = short_number() if options["sheet"] is None else options["sheet"]
    rows = stream(*_read_size(size), **options)
    name = _format(output, asked)
    _check(rows, name, output)
    notes, foot = [facts_of(rows._recipe)], [caption(rows._recipe, ENGLISH)]
    if rows.height is None:
        given = [f", {key} {value}" for key, value in options.items() if key != "sheet" and value]
        foot = notes = [f"Width {rows.width}, Sheet number {rows.sheet}{''.join(given)}"]
    click.echo("\n".join(notes), err=True)

    # Text that is not going into a file may be on its way to the screen that the bar would use.
    is_watched = output == STDOUT and name == "text" and not _is_stdout_a_file()
    with progress_bar(is_hidden=is_watched) as report:
        counted = _counted(rows, report)
        if name == "png":
            chunks = to_bitmap(counted, rows.width, rows.height or 0, ", ".join(notes))
        else:
            letters = letters_for_stdout(rows.width) if output == STDOUT else ASCII
            lines = classic_lines(counted, rows.width, rows.height, letters, {})
            lines = lines if output == STDOUT else chain(lines, foot)
            chunks = (
                (line + "\n").encode(sys.stdout.encoding if letters != ASCII else "ascii")
                for line in lines
            )
        if output == STDOUT:
            _to_stdout(chunks)
        else:
            write_files([(output, chunks)])


def _read_size(size: str) -> tuple[Any, Any]:
    presets = {name: (width, height) for name, width, height in PRESETS}
    if plain(size) in presets:
        return presets[plain(size)]
    if (sides := split_pair(size)) is None:
        raise HedgerowError(f"size must be WxH, or Wx for no end, such as 40x, not {quote(size)}")
    width, height = sides
    return width, None if height in _ENDLESS else height


def _format(output: str, asked: str | None) -> str:
    name = asked or ("text" if output == STDOUT else formats.format_by_ending(output))
    if plain(name or "") not in ("text", "txt", "png"):
        raise HedgerowError(f"a stream is text or png, not {quote(asked or output)}")
    return format_for(output, name)


def _is_stdout_a_file() -> bool:
    try:
        return stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False


def _check(rows: Stream, name: str, output: str) -> None:
    if name == "png" and not 0 < (rows.height or 0) <= MAX_HEIGHT:
        raise HedgerowError(
            f"a png needs a height of up to {MAX_HEIGHT:,}: give one, or write text"
        )
    if rows.height is None and (output != STDOUT or _is_stdout_a_file()):
        raise HedgerowError("an endless maze would fill the disk: give a height, or pipe it")
    if output != STDOUT:
        check_targets([output])


def _counted(rows: Stream, report: Callable[[str, int, int], None]) -> Iterator[bytes]:
    every = _CELLS_TO_A_REPORT // rows.width + 1
    for done, row in enumerate(rows):
        if done % every == 0:
            report("Carving", done, rows.height or 0)
        yield row


def _to_stdout(chunks: Iterator[bytes]) -> None:
    """Write to standard output. It is no failure if the reader closes it (EINVAL on Windows)."""
    try:
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
