"""`hedgerow net`: deal and solve boards of the turning game."""

import json
from dataclasses import asdict

import click

from .. import net
from ..engine.core.errors import HedgerowError, quote
from ..engine.core.options import Choice, Whole
from ..engine.core.values import plain, split_pair
from ..engine.net import deals
from ..engine.net.tiles import split_size
from ..library.chance import short_number
from .net_input import puzzles

_DEAL_FORMAT = Choice("format", ("id", "json"))
_ANSWER_FORMAT = Choice("format", ("text", "json"))


@click.group()
def command() -> None:
    """Deal and solve boards of the turning game."""


@command.command()
@click.option(
    "--size",
    metavar="WxH",
    default=f"{deals.CLASSIC}x{deals.CLASSIC}",
    show_default=True,
    help=f"{deals.WIDTH.low} to {deals.WIDTH.high} cells a side.",
)
@click.option("--deal", "first", metavar="N", help="The first deal's number. [default: at random]")
@click.option("--count", metavar="K", default="1", help="Deal N, N+1, ... [default: 1]")
@click.option("--wrap", is_flag=True, help="Paths may leave one edge and come in at the other.")
@click.option("--grade", metavar="|".join(deals.GRADE.choices), help="[default: any]")
@click.option("--grid", metavar="|".join(deals.GRID.choices), help="[default: square]")
@click.option("--shape", metavar="NAME", help="A board in this shape: see `hedgerow shapes`.")
@click.option("--format", "form", metavar="id|json", default="id", show_default=True)
def deal(
    size: str,
    first: str | None,
    count: str,
    wrap: bool,
    grade: str | None,
    grid: str | None,
    shape: str | None,
    form: str,
) -> None:
    """Print scrambled boards, one a line. Each has one solution and needs no guess."""
    as_json = _DEAL_FORMAT.read(form) == "json"
    written, wraps, kind = split_size(plain(size))
    sides = split_pair(written)
    if sides is None:
        raise HedgerowError(f"size must be WxH, such as 7x7, not {quote(size)}")
    width, height = deals.WIDTH.read(sides[0]), deals.HEIGHT.read(sides[1])
    cells = kind.name if grid is None else deals.GRID.read(grid)
    if kind.suffix and cells != kind.name:
        raise HedgerowError(f"size {quote(size)} is not for --grid {grid}: leave out one of them")
    start = short_number() if first is None else deals.NUMBER.read(first)
    total = Whole("count", 1, deals.NUMBER.high).read(count)
    if start + total - 1 > deals.NUMBER.high:
        problem = f"count {total:,} from deal {start:,} would pass the last, {deals.NUMBER.high:,}"
        raise HedgerowError(f"{problem}: lower one of them")
    for number in range(start, start + total):
        dealt = net.deal(
            width, height, deal=number, wrap=wrap or wraps, grade=grade, grid=cells, shape=shape
        )
        if first is None and number == start and not as_json:
            click.echo(f"Deal {start}", err=True)
        click.echo(json.dumps(asdict(dealt)) if as_json else dealt.id)


@command.command()
@click.argument("ids", metavar="[ID|LINK|FILE ...]", nargs=-1)
@click.option("--format", "form", metavar="text|json", default="text", show_default=True)
def solve(ids: tuple[str, ...], form: str) -> None:
    """Solve game IDs, deal names or links: one answer a line.

    A file, or standard input, holds those one a line, or is a save file of Tatham's Net.

    An answer is the solution, "none", or one solution followed by "(one of several)".
    """
    as_json = _ANSWER_FORMAT.read(form) == "json"
    for place, game_id in puzzles(ids):
        try:
            answer = net.solve(game_id)
        except HedgerowError as error:
            raise HedgerowError(f"{place}{error}") from None
        text = (answer.solution or "none") + (" (one of several)" if answer.solutions > 1 else "")
        click.echo(json.dumps(asdict(answer)) if as_json else text)
