"""The shapes that have art: each is the silhouette of its picture in the `catalogue`."""

from __future__ import annotations

from hashlib import sha256

from ...core.errors import HedgerowError
from .art import art_named
from .catalogue import ENTRIES
from .shadow import mirrored, silhouette_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .silhouette import Silhouette

_MOST_KEPT = 16
_kept: dict[str, Silhouette] = {}  # A maze asks for its shape to size, to carve and to draw it.


def illustrated(name: str) -> Silhouette:
    shape = _kept.get(name) or _checked(name)
    if len(_kept) >= _MOST_KEPT:
        _kept.clear()
    _kept[name] = shape
    return shape


def parts_of(name: str) -> list[tuple[str, str, bool]]:
    """A shape's picture, as `Art` holds it."""
    entry = ENTRIES[name]
    return [
        (mirrored(data) if entry.is_mirrored else data, colour, even_odd)
        for data, colour, even_odd in art_named(entry.icon).parts
    ]


def digest_of(shape: Silhouette) -> str:
    spans = " ".join([str(shape.spans(y)) for y in range(shape.height)])
    return "".join([f"{byte:02x}" for byte in sha256(spans.encode()).digest()[:4]])


def _checked(name: str) -> Silhouette:
    shape = silhouette_of(parts_of(name))
    if digest_of(shape) != ENTRIES[name].digest:
        problem = f"the art of the shape {name} is not Hedgerow's own, and would give other mazes"
        raise HedgerowError(f"{problem}: install Hedgerow again")
    return shape
