"""`hedgerow rankings`: the operator's tools. All are safe while servers are running."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..engine.core.errors import HedgerowError
from ..engine.core.options import Choice, Whole
from ..output.files import at_home, check_targets, named, write_files
from ..rankings import rules
from .options import database_option

if TYPE_CHECKING:
    from ..rankings.database import Database

_TABLE = Choice("table", (rules.RATING, rules.RACE, *rules.SIZES))


@click.group()
def command() -> None:
    """Look after the rankings' scores, players, codes and backups."""


@command.command()
@click.argument("name", metavar="|".join(_TABLE.choices))
@click.option("--period", metavar="|".join(rules.PERIODS), help="For a size. [default: all]")
@database_option
def table(name: str, period: str | None, database: str | None) -> None:
    """Show the top 100 of a table. Each time comes with its score's number."""
    from ..rankings import standings

    ranking, now = _TABLE.read(name), rules.now()
    if ranking in rules.SIZES:
        span = Choice("period", rules.PERIODS).read(period or "all")
        ranking = rules.size_ranking(ranking, span, now)
    elif period:
        raise HedgerowError(f"--period does not apply to {ranking}: leave it out")
    elif ranking == rules.RACE:
        ranking = rules.race_ranking(rules.day_of(now))
    with _opened(database) as opened, opened.reading() as db:
        lines = standings.page(db, ranking, 0, 100)
    for line in lines:
        time = f"{line.score / 1000:.3f} s  score {line.attempt}"
        score = f"rating {-line.score}" if ranking == rules.RATING else time
        click.echo(f"{line.place:>3}  {score}  {line.name}")
    if not lines:
        click.echo("Nobody is in this table yet.")


@command.command()
@click.argument("name")
@database_option
def scores(name: str, database: str | None) -> None:
    """Show a player's latest 100 attempts."""
    from ..rankings import attempts, players

    with _opened(database) as opened, opened.reading() as db:
        rows = attempts.latest(db, players.with_name(db, name), 100)
    for row in rows:
        time = "" if row.millis is None else f"  {row.millis / 1000:.3f} s  {row.turns} turns"
        click.echo(f"score {row.id}  {rules.day_of(row.started)}  {row.kind}  {row.state}{time}")
    if not rows:
        click.echo("This player has made no attempt.")


@command.command()
@click.argument("number")
@database_option
def remove_score(number: str, database: str | None) -> None:
    """Strike out one score. The player's next best takes its place."""
    from ..rankings import attempts, players

    attempt = Whole("score number", 1, 2**53).read(number)
    with _opened(database) as opened, opened.writing() as db:
        player = players.with_attempt(db, attempt)
        attempts.remove(db, player, attempt)
    click.echo(f"Removed score {attempt}, of {player.name}.")


@command.command()
@click.argument("name")
@database_option
def remove_player(name: str, database: str | None) -> None:
    """Delete a player and everything of theirs."""
    from ..rankings import players

    with _opened(database) as opened, opened.writing() as db:
        player = players.with_name(db, name)
        players.delete(db, player)
    click.echo(f"Removed {player.name}.")


@command.command()
@click.argument("name")
@database_option
def new_code(name: str, database: str | None) -> None:
    """Give a player a new recovery code, and sign out all their devices."""
    from ..rankings import players

    with _opened(database) as opened, opened.writing() as db:
        player = players.with_name(db, name)
        code = players.renew_code(db, player)
    click.echo(f"The new recovery code of {player.name} is {code}")
    click.echo("The old code no longer works, and their devices are signed out.")


@command.command()
@click.argument("file", type=at_home)
@database_option
def backup(file: str, database: str | None) -> None:
    """Copy an SQLite database, whole, to a new file."""
    with _opened(database) as opened, tempfile.TemporaryDirectory() as folder:
        if not opened.is_sqlite:
            raise HedgerowError("backup copies only SQLite: use pg_dump for PostgreSQL")
        if check_targets([file])[0].exists():
            raise HedgerowError(f"{named(file)} exists already: choose a new name")
        copy = Path(folder) / "copy"
        with opened.reading() as db:
            db.run("VACUUM INTO :path", path=str(copy))
        with copy.open("rb") as source:
            write_files([(file, iter(lambda: source.read(1 << 20), b""))])
    click.echo(f"Wrote {file}")


@contextmanager
def _opened(address: str | None) -> Iterator[Database]:
    from ..rankings.database import Database

    with closing(Database(address, create=False)) as database:
        if database.is_sqlite and not Path(database.name).exists():
            raise HedgerowError(f"there is no database at {named(database.name)}: check --database")
        yield database
