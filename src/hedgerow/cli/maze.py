"""`hedgerow maze`: one maze, in the terminal or in files."""

from __future__ import annotations

import shutil
import sys
from typing import Any

import click

from .._chance import short_number
from ..engine.errors import HedgerowError
from ..engine.maze import Maze
from ..engine.options import decimal
from ..engine.recipe import (
    ALGORITHM,
    DEFAULT_PRESET,
    DOWN,
    JOIN,
    MAX_CELLS,
    PRESETS,
    SHEET,
    Recipe,
    read_recipe,
    read_size,
)
from ..engine.style import LANGUAGE, MAX_TITLE, PAPER, THICKNESS, Style
from ..engine.words import caption
from ..output import formats, text
from ..output.files import check_targets, write_files

_STDOUT = "-"
_SIZES = ", ".join(f"{name} ({width}x{height})" for name, width, height in PRESETS)


def _choices(words: tuple[str, ...]) -> str:
    return "|".join(words)


@click.command()
@click.option(
    "--size",
    metavar="SIZE",
    help=f"{_SIZES}, or WxH up to {MAX_CELLS:,} cells. [default: {DEFAULT_PRESET}]",
)
@click.option(
    "--sheet",
    metavar="N",
    help=f"1 to {SHEET.high:,}. The same number gives the same maze. [default: at random]",
)
@click.option(
    "--algorithm", metavar=_choices(ALGORITHM.choices), help=f"[default: {ALGORITHM.default}]"
)
@click.option(
    "--join",
    metavar="P",
    help=f"Eller's chance of joining across, 0 to 1. [default: {decimal(JOIN.default)}]",
)
@click.option(
    "--down",
    metavar="P",
    help=f"Eller's chance of going down, 0 to 1. [default: {decimal(DOWN.default)}]",
)
@click.option("--recipe", metavar="TEXT", help="The same maze again: a recipe, caption or link.")
@click.option("--from", "source", metavar="FILE.json", help="The same maze again, from its JSON.")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    default=_STDOUT,
    help="An .svg, .png, .pdf, .txt or .json file. A PDF has the solution on page 2.",
)
@click.option("--solution", metavar="FILE", help="Write the answer here instead; - shows it.")
@click.option(
    "--format",
    "asked",
    metavar=_choices(tuple(formats.FORMATS)),
    help="For standard output, or a file with no known ending. [default: text]",
)
@click.option("--title", metavar="TEXT", help=f"A heading of up to {MAX_TITLE} characters.")
@click.option("--name-line", is_flag=True, help="Add a line for a name and a date.")
@click.option("--paper", metavar=_choices(PAPER.choices), help=f"[default: {PAPER.default}]")
@click.option(
    "--language",
    metavar=_choices(LANGUAGE.choices),
    help=f"Of the words on the sheet. [default: {LANGUAGE.default}]",
)
@click.option(
    "--wall-thickness",
    metavar="SHARE",
    help=f"As a share of a cell, {decimal(THICKNESS.low)} to {decimal(THICKNESS.high)}.",
)
@click.option("--wall-colour", "--wall-color", metavar="COLOUR", help="Such as navy or 1a5fb4.")
@click.option("--route-colour", "--route-color", metavar="COLOUR", help="Of the solution.")
@click.option("--background", metavar="COLOUR", help="[default: white]")
def command(
    size: str | None,
    sheet: str | None,
    algorithm: str | None,
    join: str | None,
    down: str | None,
    recipe: str | None,
    source: str | None,
    output: str,
    solution: str | None,
    asked: str | None,
    **look: Any,  # noqa: ANN401
) -> None:
    """Make a maze: in the terminal, or as a file to print.

    \b
    hedgerow maze --size easy
    hedgerow maze --size hard --title "Friday's maze" -o maze.pdf
    hedgerow maze --sheet 4821 -o maze.png --solution answer.png
    """
    parts = {"size": size, "sheet": sheet, "algorithm": algorithm, "join": join, "down": down}
    _refuse_mixed({"recipe": recipe, "from": source}, parts)
    targets = _targets(output, solution, asked)
    style = formats.read_style(look, [name for _, name, _ in targets])
    check_targets([path for path, _, _ in targets if path != _STDOUT])

    maze = None
    if source is not None:
        from ..output.maze_json import read_json

        maze = read_json(source)
        wanted = maze.recipe
    elif recipe is not None:
        wanted = read_recipe(recipe)
    else:
        number = short_number() if sheet is None else sheet
        width, height = read_size(size)
        wanted = Recipe(width, height, number, algorithm, join, down)
    writers = [formats.writer(name, wanted, solved, style) for _, name, solved in targets]
    maze = maze or Maze(wanted)

    jobs = list(zip(targets, writers, strict=True))
    files = [(path, write(maze)) for (path, _, _), write in jobs if path != _STDOUT]
    write_files(files)
    for (path, name, solved), write in jobs:
        if path == _STDOUT and name == "text":
            _show_text(maze, style, bool(solved))
        elif path == _STDOUT:
            sys.stdout.buffer.writelines(write(maze))
    sys.stdout.flush()

    notes = caption(wanted, "en", ", ") + [f"Wrote {path}" for path, _ in files]
    click.echo("\n".join(notes), err=not sys.stdout.isatty())


def _refuse_mixed(wholes: dict[str, str | None], parts: dict[str, str | None]) -> None:
    given = [name for name, value in (wholes | parts).items() if value is not None]
    if len(given) > 1 and given[0] in wholes:
        raise HedgerowError(f"--{given[0]} decides the whole maze: leave out --{given[1]}")


def _targets(
    output: str, solution: str | None, asked: str | None
) -> list[tuple[str, str, bool | None]]:
    """For each thing to write: its path, its format, and whether it shows the solution."""
    if output == _STDOUT:
        name = formats.read_format(asked or "text")
    else:
        name = formats.format_of(output, asked)
    targets: list[tuple[str, str, bool | None]] = [(output, name, None if not solution else False)]
    if solution == _STDOUT:
        if output == _STDOUT and name != "text":
            raise HedgerowError(f"two {name} files cannot share standard output: name one of them")
        targets.append((solution, "text", True))
    elif solution is not None:
        found = formats.format_by_ending(solution)
        targets.append((solution, found or formats.format_of(solution, asked), True))
    if output == _STDOUT and formats.FORMATS[name].is_binary and sys.stdout.isatty():
        raise HedgerowError(f"a terminal cannot show {name}: add -o maze.{name}")
    return targets


def _show_text(maze: Maze, style: Style, solved: bool) -> None:
    lines = text.ascii_lines(maze, solved)
    if sys.stdout.isatty() and _can_show(text.BOX + text.BOX_MARKS):
        lines = text.box_lines(maze, solved, shutil.get_terminal_size().columns)
    for line in text.sheet_lines(maze, style, lines, with_caption=False):
        sys.stdout.write(line + "\n")


def _can_show(letters: str) -> bool:
    return letters.encode(sys.stdout.encoding, "replace").count(b"?") == 0
