"""`hedgerow solve`: a shortest route through the maze in a file."""

import sys

import click

from ..engine.core.errors import HedgerowError
from ..engine.core.options import Choice
from ..library.found.lines import TO_ASCII
from ..library.found.puzzle import NoRoute, written
from ..library.found.solving import Solution, as_json, as_text, solve, solve_piped
from ..output.files import at_home, check_targets, write_files

_FORMAT = Choice("format", ("text", "json"))


@click.command()
@click.argument("file")
@click.option("--start", metavar="X,Y", help="From 0,0 at the top left. [default: S, A or a gap]")
@click.option(
    "--end",
    metavar="X,Y",
    multiple=True,
    help="The same. Repeat it for the nearest of several. [default: E, G or B, or a gap]",
)
@click.option("--format", "form", metavar="text|json", default="text", show_default=True)
@click.option("-o", "--output", metavar="FILE", help="Write the maze with its route here.")
def command(
    file: str, start: str | None, end: tuple[str, ...], form: str, output: str | None
) -> int:
    """Find a shortest route through the maze in a file.

    FILE is a drawing in +--+ or #, a MovingAI map, a photo, a picture, a PDF, or Hedgerow's own
    text, CSV or JSON. With - it is standard input. If there is no route, the exit code is 1.

    \b
    hedgerow solve maze.txt
    hedgerow solve maze.png -o solved.png
    hedgerow solve arena.map --start 3,1 --end 40,22 --format json
    """
    wants_json = _FORMAT.read(form) == "json"
    target = None if output in (None, "-") else at_home(output or "")
    inputs = [] if file == "-" else [at_home(file)]
    if target is not None:
        check_targets([target], inputs)
    try:
        solution = _from_input(start, end) if file == "-" else solve(file, start=start, end=end)
    except NoRoute as error:
        click.echo(f"hedgerow: {error}", err=True)
        return 1
    if target is None and wants_json:
        click.echo(as_json(solution), nl=False)
    elif target is None:
        drawing = as_text(solution)
        click.echo(_printable(drawing), nl=False)
        click.echo(_summary(solution), err=bool(drawing))
    else:
        if wants_json:
            write_files([(target, [as_json(solution).encode()])], inputs)
        else:
            solution.save(target)
        click.echo(_summary(solution))
    return 0


def _from_input(start: str | None, end: tuple[str, ...]) -> Solution:
    if sys.stdin is None or sys.stdin.isatty():
        raise HedgerowError("nothing was piped in: name a file, or pipe a maze in")
    return solve_piped(sys.stdin.buffer, start, end)


def _summary(solution: Solution) -> str:
    steps = "1 step" if solution.steps == 1 else f"{solution.steps} steps"
    return f"{steps} from {written(solution.route[0])} to {written(solution.route[-1])}"


def _printable(drawing: str) -> str:
    """In ASCII if the console lacks a character, since an escape would break the columns."""
    try:
        drawing.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return drawing.translate(TO_ASCII)
    return drawing
