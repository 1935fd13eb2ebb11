"""Options that several commands share."""

import sys
from collections.abc import Callable, Iterable
from typing import Any

import click

from ..engine.core.errors import HedgerowError
from ..engine.core.options import File, Flag, Option
from ..output import formats
from ..output.files import at_home

Command = Callable[..., Any]

STDOUT = "-"  # As the name of an output.
# What a flag means if no value follows it.
_ALONE: dict[str, dict[str, Any]] = {"pack": {"is_flag": False, "flag_value": "a4"}}

jobs_option = click.option(
    "--jobs", metavar="N", help="How many processes share the mazes. [default: one for each core]"
)
database_option = click.option(
    "--database",
    type=at_home,
    metavar="URL",
    envvar="HEDGEROW_DATABASE",
    show_envvar=True,
    help="For the rankings: an SQLite file, or postgresql://USER@HOST/NAME."
    " [default: a file in your data folder]",
)


def format_for(output: str, asked: str | None) -> str:
    """The format that ``-o`` and ``--format`` name together."""
    if output != STDOUT:
        return formats.format_of(output, asked)
    name = formats.FORMAT.read(asked or "text")
    if formats.FORMATS[name].is_binary and sys.stdout.isatty():
        raise HedgerowError(f"a terminal cannot show {name}: add -o maze.{name}")
    return name


def with_options(options: Iterable[Option]) -> Callable[[Command], Command]:
    """Give a command a flag for each of the engine's options, which check their own texts."""

    def decorate(command: Command) -> Command:
        for option in reversed(list(options)):
            command = _flag_for(option)(command)
        return command

    return decorate


def _flag_for(option: Option) -> Callable[[Command], Command]:
    names = ["--" + name.replace("_", "-") for name in (option.key, *option.other_names)]
    if isinstance(option, Flag):
        return click.option(*names, option.key, is_flag=True, help=option.about)
    facts = [option.limits(), option.default and f"default: {option.write(option.default)}"]
    note = "; ".join(filter(None, facts))
    return click.option(
        *names,
        option.key,
        metavar=option.form,
        help=option.about + (f" [{note}]" if note else ""),
        type=at_home if isinstance(option, File) else None,
        multiple=option.repeats,
        **_ALONE.get(option.key, {}),
    )
