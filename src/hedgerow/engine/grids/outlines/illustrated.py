"""The shapes that have art: each is the silhouette of its picture in the `catalogue`.

The dots that a picture covers are found in integers, so alike on every runtime.
"""

from __future__ import annotations

from hashlib import sha256

from ...core.errors import HedgerowError
from ...core.paths import edges_of, read_path
from .art import Art, art_named
from .catalogue import ENTRIES
from .dots import dots_along
from .silhouette import Silhouette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from .dots import Dots, Run

PICTURE_WIDTH = 2048  # In its own units.
DOT = 8
_MARGIN = 4  # Empty dots on every side.
_SIDE = PICTURE_WIDTH // DOT + 2 * _MARGIN
_SEAM = 2  # A slit of up to twice so many dots is closed.
_PIECE = 64  # A curve becomes straight pieces of about this length,
_MOST_PIECES = 32  # or else so many.

_MOST_KEPT = 16
_kept: dict[str, Illustrated] = {}  # A maze asks for its shape to size, to carve and to draw it.


class Illustrated(Silhouette):
    dots: Dots
    layers: list[Dots]  # What each part of its art covers of the whole picture.


def illustrated(name: str) -> Illustrated:
    if name not in _kept:
        shape = silhouette_of(parts_of(name))
        if digest_of(shape) != ENTRIES[name].digest:
            problem = f"the art of the shape {name} is not Hedgerow's own"
            raise HedgerowError(f"{problem}, and would give other mazes: install Hedgerow again")
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[name] = shape
    return _kept[name]


def parts_of(name: str) -> list[tuple[str, str, bool]]:
    """A shape's picture, as `Art` holds it."""
    entry = ENTRIES[name]
    return [
        (_mirrored(data) if entry.is_mirrored else data, colour, even_odd)
        for data, colour, even_odd in art_named(entry.icon).parts
    ]


def digest_of(shape: Silhouette) -> str:
    spans = " ".join([str(shape.spans(y)) for y in range(shape.height)])
    return "".join([f"{byte:02x}" for byte in sha256(spans.encode()).digest()[:4]])


def silhouette_of(parts: Sequence[tuple[str, str, bool]]) -> Illustrated:
    """With the parts as its art."""
    layers = [dots_along(_SIDE, _SIDE, _covered(data, even_odd)) for data, _, even_odd in parts]
    dots = layers[0]
    for layer in layers[1:]:
        dots |= layer
    dots = dots.grown(_SEAM, diagonally=False).shrunk(_SEAM, diagonally=False)
    left, top, right, bottom = [(edge - _MARGIN) * DOT for edge in dots.bounds()]
    shape = Illustrated(dots.text(), art=Art((left, top, right, bottom), parts))
    shape.dots, shape.layers = dots.cropped(dots.bounds()), layers
    return shape


def _mirrored(data: str) -> str:
    """A part's path data with left and right swapped."""
    steps = []
    for verb, numbers in read_path(data):
        flipped = [one if at & 1 else PICTURE_WIDTH - one for at, one in enumerate(numbers)]
        steps.append(verb + " ".join(map(str, flipped)))
    return "".join(steps)


def _covered(data: str, even_odd: bool) -> Iterator[Run]:
    """The dots whose centres are inside a path."""
    crossings: dict[int, list[tuple[int, int]]] = {}
    for edge in edges_of(data, lambda length: min(length // _PIECE + 2, _MOST_PIECES)):
        turn = 1 if edge[1] < edge[3] else -1
        ax, ay, bx, by = edge if turn > 0 else edge[2:] + edge[:2]
        for y in range(dot_at(ay), dot_at(by)):
            down = (y - _MARGIN) * DOT + DOT // 2 - ay
            x = dot_at(ax + (bx - ax) * down // (by - ay))
            crossings.setdefault(y, []).append((x, turn))
    for y, found in crossings.items():
        winding = since = 0
        for x, turn in sorted(found):
            if winding & 1 if even_odd else winding:
                yield y, since, x
            winding, since = winding + turn, x


def dot_at(units: int) -> int:
    """The first row or column whose centre is not before this."""
    return (units + DOT // 2 - 1) // DOT + _MARGIN
