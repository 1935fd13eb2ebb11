"""Lets Ctrl-C into a compiled loop, and its progress out. This module is never compiled."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Each is told now and then how many cells a random walk has carved, and how many there are.
watchers: list[Callable[[int, int], None]] = []


def heed_signals() -> None:
    """Let Python handle a waiting Ctrl-C, as it does on entering any uncompiled function."""


def tell_progress(done: int, total: int) -> None:
    """Tell each watcher how far the carving has come. Like `heed_signals`, it lets Ctrl-C in."""
    for watcher in watchers:
        watcher(done, total)
