"""The `hedgerow` command. Each subcommand is a module, imported only when it is called."""

from __future__ import annotations

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

import click

from .. import __version__
from ..engine.core import rng
from ..engine.core.errors import HedgerowError
from ..output.files import keeping_inputs

_COMMANDS = (
    "maze",
    "shapes",
    "pictures",
    "pairs",
    "book",
    "stream",
    "solve",
    "net",
    "rankings",
    "serve",
    "site",
)
_ENGINE = "pure Python" if str(rng.__file__).endswith(".py") else "compiled"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f".{cmd_name}", __name__).command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message=f"hedgerow %(version)s ({_ENGINE} engine)")
def _hedgerow() -> None:
    """Mazes to print, to play and to build on. Try: hedgerow maze -o maze.pdf"""


def main() -> NoReturn:
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115, PTH123
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with _tidy_endings(), keeping_inputs(["/dev/stdin"]):
            # On Windows, Click would expand ~, $ and ? in every argument, a title included.
            code = _hedgerow.main(
                prog_name="hedgerow", standalone_mode=False, windows_expand_args=False
            )
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        code = 0
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "hedgerow"
        _fail(f"{error.format_message()} See '{command} --help'.")
    except HedgerowError as error:
        _fail(str(error))
    except MemoryError:
        _fail("this machine has too little memory for that: choose a smaller size")
    except (click.Abort, KeyboardInterrupt):
        code = 130
    except OSError as error:
        # Python flushes standard output as it exits, which would fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            _fail(f"cannot write the output: {error.strerror or error}")
        code = 1
    sys.exit(code)


@contextmanager
def _tidy_endings() -> Iterator[None]:
    """A request to stop unwinds like Ctrl-C, so that no half-written file is left."""
    asked = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    asked = [number for number in asked if signal.getsignal(number) == signal.SIG_DFL]

    def stop(number: int, _: object) -> None:
        for one in asked:  # A terminal that closes sends two, and the second must not cut in.
            signal.signal(one, lambda *_: None)
        sys.exit(128 + number)

    for number in asked:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in asked:
            signal.signal(number, signal.SIG_DFL)


def _fail(message: str) -> NoReturn:
    click.echo("hedgerow: " + " ".join(message.splitlines()), err=True)
    sys.exit(2)
