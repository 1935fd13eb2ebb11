"""A progress bar on standard error, if that is a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click

from ..engine.core import signals

_PATIENCE = 1.5  # In seconds.
_QUICKER = "This random walk takes long on such a grid: --algorithm kruskal is far quicker"


@contextmanager
def progress_bar(is_hidden: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function that takes the name of a stage, how much of it is done, and its total."""
    if is_hidden or not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)

        def report(stage: str, done: int, total: int) -> None:
            if not done:
                bar.reset(task)
            bar.update(task, description=stage, completed=done, total=total)

        yield report


@contextmanager
def watching_walks() -> Iterator[None]:
    """Once a random walk has taken long, shows its progress and names a quicker algorithm."""
    began = time.monotonic()
    report: Callable[[str, int, int], None] | None = None

    def watch(done: int, total: int) -> None:
        nonlocal report
        if report is None and time.monotonic() - began >= _PATIENCE:
            click.echo(_QUICKER, err=True)
            report = stack.enter_context(progress_bar())
        if report is not None:
            report("Carving", done, total)

    with ExitStack() as stack:
        signals.watchers.append(watch)
        stack.callback(signals.watchers.remove, watch)
        yield
