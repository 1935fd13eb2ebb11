"""The pictures that stand for a book on its first pages and its cover."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.theme import Pair, Theme
    from .entries import Entry


def pairs_of(entries: list[Entry]) -> list[Pair]:
    """Of those mazes that have one."""
    return [entry.painter.pair for entry in entries if entry.painter.pair]


def cast_of(pairs: list[Pair], theme: Theme) -> list[str]:
    """Pictures, each once: the starts of these pairs, then the theme's own, then its goals."""
    names: list[str] = []
    starts = [pair.start for pair in pairs + list(theme.pairs)]
    for name in starts + [pair.goal for pair in theme.pairs]:
        names += [] if name in names else [name]
    return names
