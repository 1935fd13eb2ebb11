"""`hedgerow maze`: one maze, in the terminal or in files."""

from __future__ import annotations

import shutil
import sys
from typing import Any

import click

from .._chance import short_number
from .._maze import recipe_for
from ..engine.errors import HedgerowError
from ..engine.maze import Maze, build
from ..engine.reading import read_recipe
from ..engine.style import Style
from ..engine.words import caption
from ..output import formats, text
from ..output.files import check_targets, write_files
from .maze_options import KIND, LOOK, choices, with_options

_STDOUT = "-"


@click.command()
@with_options(KIND)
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
    metavar=choices(tuple(formats.FORMATS)),
    help="For standard output, or a file with no known ending. [default: text]",
)
@click.option("--stats", is_flag=True, help="Tell the estimated difficulty, and its figures.")
@with_options(LOOK)
def command(
    recipe: str | None,
    source: str | None,
    output: str,
    solution: str | None,
    asked: str | None,
    stats: bool,
    **options: Any,  # noqa: ANN401
) -> None:
    """Make a maze: in the terminal, or as a file to print.

    \b
    hedgerow maze --size easy
    hedgerow maze --size hard --title "Friday's maze" -o maze.pdf
    hedgerow maze --sheet 4821 -o maze.png --solution answer.png
    hedgerow maze --shape heart --grid hex -o heart.pdf
    hedgerow maze --text Maya --challenge 2 -o maya.pdf
    """
    parts = {name: None if options[name] == () else options[name] for name in KIND}
    look = {name: options[name] for name in LOOK}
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
        wanted = recipe_for(parts, short_number() if parts["sheet"] is None else parts["sheet"])
    writers = [formats.writer(name, wanted, solved, style) for _, name, solved in targets]
    maze = maze or build(wanted)

    jobs = list(zip(targets, writers, strict=True))
    files = [(path, write(maze)) for (path, _, _), write in jobs if path != _STDOUT]
    write_files(files)
    for (path, name, solved), write in jobs:
        if path == _STDOUT and name == "text":
            _show_text(maze, style, bool(solved))
        elif path == _STDOUT:
            sys.stdout.buffer.writelines(write(maze))
    sys.stdout.flush()

    notes = caption(wanted, "en", ", ") + ([_stats(maze)] if stats else [])
    notes += [f"Wrote {path}" for path, _ in files]
    click.echo("\n".join(notes), err=not sys.stdout.isatty())


def _stats(maze: Maze) -> str:
    from ..engine.difficulty import difficulty

    figures = difficulty(maze)

    def counted(name: str, noun: str) -> str:
        return f"{figures[name]:,} {noun}{'' if figures[name] == 1 else 's'}"

    branches = "no wrong branches"
    if figures["branch_depth"]:
        branches = f"wrong branches up to {counted('branch_depth', 'cell')} deep"
    return (
        f"Estimated difficulty {figures['estimate']}: a solution of {counted('length', 'cell')}"
        f" with {counted('turns', 'turn')} and {counted('decisions', 'decision')}, {branches},"
        f" {counted('dead_ends', 'dead end')}"
    )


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
    lines = text.ascii_lines(maze, solved, style.language)
    if sys.stdout.isatty() and _can_show(text.BOX + text.BOX_MARKS + text.BLOCKS):
        lines = text.box_lines(maze, solved, style.language, shutil.get_terminal_size().columns)
    for line in text.sheet_lines(maze, style, lines, with_caption=False):
        sys.stdout.write(line + "\n")


def _can_show(letters: str) -> bool:
    return letters.encode(sys.stdout.encoding, "replace").count(b"?") == 0
