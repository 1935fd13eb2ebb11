"""`hedgerow maze`: one maze, in the terminal or in files."""

from __future__ import annotations

import sys
import warnings
from typing import Any

import click

from ..engine.core.errors import HedgerowError
from ..engine.core.options import Choice
from ..engine.draw.reach import NETWORK, reach_of
from ..engine.draw.style import Looks
from ..engine.maze.making import build
from ..engine.maze.model import Maze
from ..engine.maze.options import OPTIONS, REQUEST
from ..engine.maze.recipe import Recipe
from ..library.chance import short_number
from ..library.request import OPTION_KEYS, part, recipe_for, recipe_in
from ..output import formats
from ..output.artwork import NO_ARTWORK, Artwork
from ..output.files import AnyPath, at_home, check_targets, write_files
from ..output.options import FILE_LOOKS, FileStyle
from ..output.text import lines as text
from ..output.text.lattice import letters_for_stdout
from .facts import facts_of
from .maze_many import dataset_format, write_many
from .options import STDOUT, format_for, jobs_option, with_options
from .progress import watching_walks
from .sections import Sectioned

_FORMAT = Choice("format", (*formats.FORMATS, *formats.DATASETS), formats.FORMAT.aliases)
_CELLS_FOR_A_PHOTO = 1000
_SECTIONS = {
    "Everyday": "output size ages theme scene title name-line paper ink language",
    "A shape, a name or a picture": "shape text picture mask lines hidden photo",
    "Your own story": "pair hero goal line hero-crop goal-crop",
    "Mazes that teach": "task questions",
    "The kind of maze": "challenge grid rings start end weave braid levels rooms prune",
    "How it is carved": "algorithm join down pick",
    "The same maze again": "sheet recipe from qr qr-address no-caption",
    "Walls, colours and type": "style wall-thickness wall-colour route-colour background "
    "heat-map font",
    "Files and figures": "solution format solver stats",
    "Many mazes, and data sets": "count distinct min-route split jobs",
    "Models, as STL or DXF": "cell wall height base kerf",
}


@click.command(cls=Sectioned, sections=_SECTIONS)
@with_options(REQUEST + OPTIONS)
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
@click.option("--min-route", metavar="N", help="Skip the sheets whose route has under N cells.")
@click.option(
    "--split",
    metavar="80,10,10",
    help="With --count, write NAME-train, NAME-validation and NAME-test, which share no walls.",
)
@jobs_option
@click.option(
    "--solution", metavar="FILE", type=at_home, help="Write the answer here instead; - shows it."
)
@click.option(
    "--format",
    "asked",
    metavar="FORMAT",
    help=f"{', '.join(_FORMAT.choices)}. For standard output, a folder,"
    " or a file with no known ending. [default: text; png with --count]",
)
@click.option("--stats", is_flag=True, help="Tell the hardness, and the figures behind it.")
@with_options(FILE_LOOKS)
def command(
    recipe: str | None,
    source: str | None,
    output: str,
    count: str | None,
    distinct: bool,
    min_route: str | None,
    split: str | None,
    jobs: str | None,
    solution: str | None,
    asked: str | None,
    stats: bool,
    **flags: Any,  # noqa: ANN401
) -> None:
    """Make a maze: in the terminal, or as a file to print.

    \b
    hedgerow maze --size easy
    hedgerow maze --size hard --title "Friday's maze" -o maze.pdf
    hedgerow maze --scene --ages 5 --theme dinosaurs -o dinosaurs.pdf
    hedgerow maze --sheet 4821 -o maze.png --solution answer.png
    hedgerow maze --shape heart --grid hex -o heart.pdf
    hedgerow maze --text Maya --challenge 2 -o maya.pdf
    hedgerow maze --picture dog.png -o dog.pdf
    hedgerow maze --photo cat.jpg -o cat.pdf
    hedgerow maze --hero dog.jpg --goal cake --line "Help Biscuit!" -o dog.pdf
    hedgerow maze --task times:7 --ages 8 -o sevens.pdf
    hedgerow maze --rooms 6 --prune 0.8 -o dungeon.pdf
    hedgerow maze --solver a-star -o search.gif
    hedgerow maze --cell 12mm -o maze.stl
    hedgerow maze --count 30 --format svg -o mazes.zip
    hedgerow maze --size 10x10 --count 1000 --distinct -o mazes.npz
    hedgerow maze --count 1000 --min-route 150 --split 80,10,10 -o s.jsonl
    """
    given = {name: value for name, value in flags.items() if value not in (None, (), False)}
    parts = [key for key in OPTION_KEYS if key in given]
    parts += ["min-route"] if count is None and min_route is not None else []
    if recipe is not None:
        needed = ("picture", "mask", "questions")  # A caption has no room for them.
        parts = [key for key in parts if key not in needed]
        _refuse_beside("--recipe decides the whole maze", parts if source is None else ["from"])
    elif source is not None:
        _refuse_beside("--from decides the whole maze", parts)
    for is_given, does in (
        (jobs is not None, "--jobs shares out the mazes"),
        (distinct, "--distinct skips the repeats"),
        (split is not None, "--split parts the mazes"),
    ):
        if is_given and count is None:
            raise HedgerowError(f"{does} of --count: leave it out, or add --count")
    options, looks = part(given, has_recipe=recipe is not None)
    asked = None if asked is None else _FORMAT.read(asked)
    dataset = dataset_format(output, asked)
    if dataset or count is not None:
        alone = ["solution"] if solution is not None else ["stats"] if stats else []
        if dataset:
            _refuse_beside(f"--format {dataset} holds mazes with their routes", alone)
        _refuse_beside("--count writes the solutions and the estimates", alone)
        name = dataset or asked or "png"
        _check_looks(looks, [name])
        first, artwork, _ = _wanted(recipe, source, options)
        count = "1" if count is None else count
        write_many(output, first, count, name, artwork, looks, jobs, distinct, min_route, split)
        return
    targets = _targets(output, solution, asked)
    _check_looks(looks, [name for _, name, _ in targets])
    wanted, artwork, maze = _wanted(recipe, source, options)
    if min_route is not None:
        from ..output.datasets.choosing import with_route

        asked_for, wanted = wanted.sheet, with_route(wanted, min_route)
        if "sheet" in options and wanted.sheet != asked_for:
            _warn(f"the route of sheet {asked_for} is too short, so this is sheet {wanted.sheet}")
    writers = [
        (path, formats.Writer(name, wanted, artwork, looks, solved))
        for path, name, solved in targets
    ]
    _write_one(wanted, maze, writers, stats)


def _write_one(
    recipe: Recipe, maze: Maze | None, writers: list[tuple[str, formats.Writer]], stats: bool
) -> None:
    """Make the maze, unless it is at hand, write it to each path, and tell of it."""
    saved = [(path, writer) for path, writer in writers if path != STDOUT]
    beside = dict(one for path, writer in saved for one in formats.companions(writer.name, path))
    paths: list[AnyPath] = [*(path for path, _ in saved), *beside]
    check_targets(paths)
    with watching_walks():
        maze = maze or build(recipe)

    write_files([*((path, writer.chunks(maze)) for path, writer in saved), *beside.items()])
    for path, writer in writers:
        if path == STDOUT and writer.name == "text":
            _show_text(maze, writer.style, bool(writer.solution))
        elif path == STDOUT:
            sys.stdout.buffer.writelines(writer.chunks(maze))
    sys.stdout.flush()

    notes = [facts_of(recipe)] + ([_stats(maze)] if stats else [])
    styles = {formats.FORMATS[writer.name].notes: writer.style for _, writer in writers}
    for tell, style in styles.items():
        notes += tell(maze, style)
    if maze.grid.cells < _CELLS_FOR_A_PHOTO and any(style.photo for style in styles.values()):
        notes.append("So few cells hardly show a photo: leave out the size or the ages")
    notes += [f"Wrote {path}" for path in paths]
    click.echo("\n".join(notes), err=not sys.stdout.isatty())


def _check_looks(looks: dict[str, Any], names: list[str]) -> None:
    formats.refuse_unused(looks, names)
    if "qr_address" in looks and reach_of(Looks.qr_address.read(looks["qr_address"])) == NETWORK:
        _warn("the QR code's address is private, so only a phone on that network can open it")


def _warn(message: object) -> None:
    click.echo(f"hedgerow: warning: {message}", err=True)


def _wanted(
    recipe: str | None, source: str | None, options: dict[str, Any]
) -> tuple[Recipe, Artwork, Maze | None]:
    """The recipe, its artwork, and its maze if that had to be made already."""
    if source is not None:
        from ..output.maze_json import read_json

        with watching_walks():
            maze = read_json(source)
        return maze.recipe, NO_ARTWORK, maze
    if recipe is not None:
        return *recipe_in(recipe, options), None
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as doubts:
        wanted = recipe_for(options, options.get("sheet", short_number()))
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
        f"Hardness {figures['hardness']}: a solution of {counted('length', 'cell')}"
        f" with {counted('turns', 'turn')} and {counted('decisions', 'decision')}, {branches},"
        f" {counted('dead_ends', 'dead end')}\n"
        f"{counted('real_forks', 'real fork')}, at which a walker who heads for the goal takes"
        f" {counted('wrong_turns', 'wrong turn')}"
    )


def _refuse_beside(why: str, flags: list[str]) -> None:
    if flags:
        raise HedgerowError(f"{why}: leave out --{flags[0]}")


def _targets(
    output: str, solution: str | None, asked: str | None
) -> list[tuple[str, str, bool | None]]:
    """For each thing to write: its path, its format, and whether it shows the solution."""
    name = format_for(output, asked)
    targets: list[tuple[str, str, bool | None]] = [(output, name, None if not solution else False)]
    if solution == STDOUT:
        if output == STDOUT and name != "text":
            raise HedgerowError(f"two {name} files cannot share standard output: name one of them")
        targets.append((solution, "text", True))
    elif solution is not None:
        found = formats.format_by_ending(solution)
        targets.append((solution, found or formats.format_of(solution, asked), True))
    return targets


def _show_text(maze: Maze, style: FileStyle, solved: bool) -> None:
    lines = text.maze_lines(maze, solved, style.language, letters_for_stdout(maze.grid.width))
    for line in text.sheet_lines(maze.recipe, style, lines, with_caption=False):
        sys.stdout.write(line + "\n")
