"""Lets Ctrl-C into a compiled loop, and its progress out. This module is never compiled."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Each is told now and then how many cells a random walk has carved, and how many there are.
watchers: list[Callable[[int, int], None]] = []


def heed_signals() -> None:
    """Python runs its signal handlers on entering any function of its own."""


def tell_progress(done: int, total: int) -> None:
    """This heeds signals too."""
    for watcher in watchers:
        watcher(done, total)
