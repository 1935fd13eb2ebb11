"""`hedgerow maze`: one maze, in the terminal or in files."""

from __future__ import annotations

import sys
import warnings
from typing import Any

import click

from ..engine.core.errors import HedgerowError
from ..engine.draw.reach import NETWORK, reach_of
from ..engine.language import ENGLISH
from ..engine.maze.caption import caption
from ..engine.maze.making import build
from ..engine.maze.model import Maze
from ..engine.maze.recipe import Recipe
from ..library.chance import short_number
from ..library.maze import recipe_for, recipe_in
from ..library.photos import with_photo
from ..output import formats
from ..output.artwork import NO_ARTWORK, Artwork
from ..output.files import at_home, check_targets, write_files
from ..output.options import FileStyle
from ..output.text import lines as text
from ..output.text.lattice import letters_for_stdout
from .maze_many import STDOUT, dataset_format, write_many
from .maze_options import KIND, LOOK, jobs_option, with_options
from .progress import watching_walks

_CELLS_FOR_A_PHOTO = 1000


@click.command()
@with_options(KIND)
@click.option("--recipe", metavar="TEXT", help="The same maze again: a recipe, caption or link.")
@click.option(
    "--from",
    "source",
    metavar="FILE.json",
    type=at_home,
    help="The same maze again, from its JSON.",
)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=at_home,
    default=STDOUT,
    help="A file with a format's ending, such as maze.svg. A PDF has the solution on page 2.",
)
@click.option(
    "--count",
    metavar="N",
    help="So many, with solutions: -o names a folder, a .zip, or a data set as .jsonl or .npz.",
)
@click.option("--distinct", is_flag=True, help="With --count, skip the sheets that repeat a maze.")
@jobs_option
@click.option(
    "--solution", metavar="FILE", type=at_home, help="Write the answer here instead; - shows it."
)
@click.option(
    "--format",
    "asked",
    metavar="FORMAT",
    help=f"{', '.join([*formats.FORMATS, *formats.DATASETS])}. For standard output, a folder,"
    " or a file with no known ending. [default: text; png with --count]",
)
@click.option("--stats", is_flag=True, help="Tell the estimated difficulty, and its figures.")
@with_options(LOOK)
def command(
    recipe: str | None,
    source: str | None,
    output: str,
    count: str | None,
    distinct: bool,
    jobs: str | None,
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
    hedgerow maze --picture dog.png -o dog.pdf
    hedgerow maze --photo cat.jpg -o cat.pdf
    hedgerow maze --rooms 6 --prune 0.8 -o dungeon.pdf
    hedgerow maze --solver a-star -o search.gif
    hedgerow maze --cell 12mm -o maze.stl
    hedgerow maze --count 30 --format svg -o mazes.zip
    hedgerow maze --size 10x10 --count 1000 --distinct -o mazes.npz
    """
    parts = {name: None if options[name] in ((), False) else options[name] for name in KIND}
    look = {name: options[name] for name in LOOK}
    # A caption may need its picture.
    beside_recipe = {} if recipe is None else {"picture": None, "mask": None}
    _refuse_mixed({"recipe": recipe, "from": source}, parts | beside_recipe)
    look = with_photo(look)
    parts |= {"paper": look["paper"], "photo": look["photo"]}  # These may decide the size.
    # A font that draws the word is of use whatever the format.
    parts["font"] = look["font"] if parts["text"] is not None or recipe is not None else None
    if count is None and jobs is not None:
        raise HedgerowError("--jobs shares out the mazes of --count: leave it out, or add --count")
    if count is None and distinct:
        raise HedgerowError("--distinct skips the repeats of --count: leave it out, or add --count")
    dataset = dataset_format(output, asked)
    if dataset or count is not None:
        alone = {"solution": solution, "stats": stats or None}
        if dataset:
            _refuse_mixed({f"format {dataset}": dataset}, alone, "holds mazes with their routes")
        _refuse_mixed({"count": count}, alone, "writes the solutions and the estimates")
        name = dataset or formats.read_format(asked or "png")
        first, artwork, _ = _wanted(recipe, source, parts)
        style = _style(look, [name], parts, artwork)
        count = "1" if count is None else count
        write_many(output, first, count, name, style, jobs, distinct)
        return
    targets = _targets(output, solution, asked)
    paths = {path: name for path, name, _ in targets if path != STDOUT}
    beside = {
        str(place): data for path in paths for place, data in formats.companions(paths[path], path)
    }
    wanted, artwork, maze = _wanted(recipe, source, parts)
    style = _style(look, [name for _, name, _ in targets], parts, artwork)
    writers = [formats.writer(name, wanted, solved, style) for _, name, solved in targets]
    check_targets([*(path for path, _, _ in targets if path != STDOUT), *beside])
    with watching_walks():
        maze = maze or build(wanted)

    outputs = list(zip(targets, writers, strict=True))
    files = [(path, write(maze)) for (path, _, _), write in outputs if path != STDOUT]
    files += [(path, iter(data)) for path, data in beside.items()]
    write_files(files)
    for (path, name, solved), write in outputs:
        if path == STDOUT and name == "text":
            _show_text(maze, style, bool(solved))
        elif path == STDOUT:
            sys.stdout.buffer.writelines(write(maze))
    sys.stdout.flush()

    notes = caption(wanted, ENGLISH, ", ") + ([_stats(maze)] if stats else [])
    for tell in dict.fromkeys(formats.FORMATS[name].notes for _, name, _ in targets):
        notes += tell(maze, style)
    if style.photo and maze.grid.cells < _CELLS_FOR_A_PHOTO:
        notes.append("So few cells hardly show a photo: leave out the size or the ages")
    notes += [f"Wrote {path}" for path, _ in files]
    click.echo("\n".join(notes), err=not sys.stdout.isatty())


def _style(
    look: dict[str, Any], names: list[str], parts: dict[str, Any], artwork: Artwork
) -> FileStyle:
    """With ages, a paper has its use even if no format has pages."""
    if parts["ages"] is not None and "pdf" not in names:
        look = look | {"paper": None}
    style = formats.read_style(look, names, artwork)
    if style.qr_address and reach_of(style.qr_address) == NETWORK:
        _warn("the QR code's address is private, so only a phone on that network can open it")
    return style


def _warn(message: object) -> None:
    click.echo(f"hedgerow: warning: {message}", err=True)


def _wanted(
    recipe: str | None, source: str | None, parts: dict[str, Any]
) -> tuple[Recipe, Artwork, Maze | None]:
    """The recipe, its artwork, and its maze if that had to be made already."""
    if source is not None:
        from ..output.maze_json import read_json

        with watching_walks():
            maze = read_json(source)
        return maze.recipe, NO_ARTWORK, maze
    if recipe is not None:
        return *recipe_in(recipe, parts["mask"], parts["picture"], parts["font"]), None
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as doubts:
        wanted = recipe_for(parts, short_number() if parts["sheet"] is None else parts["sheet"])
    for doubt in doubts or []:
        _warn(doubt.message)
    return *wanted, None


def _stats(maze: Maze) -> str:
    from ..engine.maze.difficulty import difficulty

    figures = difficulty(maze)

    def counted(name: str, noun: str) -> str:
        return f"{figures[name]:,} {noun}{'' if figures[name] == 1 else 's'}"

    branches = "no wrong branches"
    if figures["branch_depth"]:
        branches = f"wrong branches up to {counted('branch_depth', 'cell')} deep"
    return (
        f"Estimated difficulty {figures['estimate']}: a solution of {counted('length', 'cell')}"
        f" with {counted('turns', 'turn')} and {counted('decisions', 'decision')}, {branches},"
        f" {counted('dead_ends', 'dead end')}\n"
        f"{counted('real_forks', 'real fork')}, at which a walker who heads for the goal takes"
        f" {counted('wrong_turns', 'wrong turn')}"
    )


def _refuse_mixed(
    wholes: dict[str, str | None], parts: dict[str, Any], why: str = "decides the whole maze"
) -> None:
    given = [name for name, value in (wholes | parts).items() if value is not None]
    if len(given) > 1 and given[0] in wholes:
        raise HedgerowError(f"--{given[0]} {why}: leave out --{given[1]}")


def _targets(
    output: str, solution: str | None, asked: str | None
) -> list[tuple[str, str, bool | None]]:
    """For each thing to write: its path, its format, and whether it shows the solution."""
    if output == STDOUT:
        name = formats.read_format(asked or "text")
    else:
        name = formats.format_of(output, asked)
    targets: list[tuple[str, str, bool | None]] = [(output, name, None if not solution else False)]
    if solution == STDOUT:
        if output == STDOUT and name != "text":
            raise HedgerowError(f"two {name} files cannot share standard output: name one of them")
        targets.append((solution, "text", True))
    elif solution is not None:
        found = formats.format_by_ending(solution)
        targets.append((solution, found or formats.format_of(solution, asked), True))
    if output == STDOUT and formats.FORMATS[name].is_binary and sys.stdout.isatty():
        raise HedgerowError(f"a terminal cannot show {name}: add -o maze.{name}")
    return targets


def _show_text(maze: Maze, style: FileStyle, solved: bool) -> None:
    lines = text.maze_lines(maze, solved, style.language, letters_for_stdout(maze.grid.width))
    for line in text.sheet_lines(maze.recipe, style, lines, with_caption=False):
        sys.stdout.write(line + "\n")
