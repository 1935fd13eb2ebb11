"""Makes flags of the engine's options. The engine checks the values, so all are text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import click

from ..engine.core.options import File, Flag, Option
from ..engine.maze.options import OPTIONS, REQUEST
from ..output.files import at_home
from ..output.options import FILE_LOOKS

Command = Callable[..., Any]
# For each parameter, the settings of its flag. "also" has the flag's other names.
Flags = Mapping[str, Mapping[str, Any]]


def flag(metavar: str, about: str, *also: str) -> dict[str, Any]:
    return {"metavar": metavar, "help": about, "also": also}


def flags_for(options: Iterable[Option]) -> Flags:
    return {option.key: _flag_for(option) for option in options}


def _flag_for(option: Option) -> dict[str, Any]:
    if isinstance(option, Flag):
        return {"is_flag": True, "help": option.about, "also": option.other_names}
    facts = [option.limits(), option.default and f"default: {option.write(option.default)}"]
    note = "; ".join(filter(None, facts))
    settings = flag(option.form, option.about + (f" [{note}]" if note else ""), *option.other_names)
    if isinstance(option, File):
        settings["type"] = at_home
    return settings | {"multiple": option.repeats}


KIND = flags_for(REQUEST + OPTIONS)
LOOK = flags_for(FILE_LOOKS)

jobs_option = click.option(
    "--jobs", metavar="N", help="How many processes share the mazes. [default: one for each core]"
)


def with_options(flags: Flags) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for key, settings in reversed(list(flags.items())):
            rest = dict(settings)
            names = ["--" + name.replace("_", "-") for name in (key, *rest.pop("also", ()))]
            command = click.option(*names, key, **rest)(command)
        return command

    return decorate
