"""Finds the dots that a picture's parts cover, in integers, so alike on every runtime."""

from __future__ import annotations

from ...core.paths import curve_points, read_path
from .art import Art
from .dots import dots_along
from .silhouette import Silhouette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from .dots import Run

PICTURE_WIDTH = 2048  # In its own units.
_DOT = 8
_MARGIN = 4  # Empty dots on every side.
_SIDE = PICTURE_WIDTH // _DOT + 2 * _MARGIN
_SEAM = 2  # A slit of up to twice so many dots is closed.
_PIECE = 64  # A curve becomes straight pieces of about this length,
_MOST_PIECES = 32  # or else so many.


def silhouette_of(parts: Sequence[tuple[str, str, bool]]) -> Silhouette:
    """With the parts as its art."""
    runs = [run for data, _, even_odd in parts for run in _covered(data, even_odd)]
    dots = dots_along(_SIDE, _SIDE, runs)
    dots = dots.grown(_SEAM, diagonally=False).shrunk(_SEAM, diagonally=False)
    silhouette = Silhouette(dots.text())
    left, top, right, bottom = [(edge - _MARGIN) * _DOT for edge in dots.bounds()]
    silhouette.art = Art((left, top, right, bottom), parts)
    return silhouette


def mirrored(data: str) -> str:
    """A part's path data with left and right swapped."""
    steps = [
        verb
        + " ".join(
            [str(number if at & 1 else PICTURE_WIDTH - number) for at, number in enumerate(xy)]
        )
        for verb, xy in read_path(data)
    ]
    return "".join(steps)


def _covered(data: str, even_odd: bool) -> Iterator[Run]:
    """The dots whose centres are inside a path."""
    crossings: dict[int, list[tuple[int, int]]] = {}
    for loop in _loops(data):
        for a, b in zip(loop, loop[1:] + loop[:1]):
            (ax, ay), (bx, by), turn = (a, b, 1) if a[1] < b[1] else (b, a, -1)
            for y in range(_next_dot(ay), _next_dot(by)):
                down = (y - _MARGIN) * _DOT + _DOT // 2 - ay
                x = _next_dot(ax + (bx - ax) * down // (by - ay))
                crossings.setdefault(y, []).append((x, turn))
    for y, found in crossings.items():
        winding = since = 0
        for x, turn in sorted(found):
            if winding & 1 if even_odd else winding:
                yield y, since, x
            winding, since = winding + turn, x


def _loops(data: str) -> list[list[tuple[int, int]]]:
    loops = []
    for verb, numbers in read_path(data):
        if verb == "M":
            loops.append([(numbers[0], numbers[1])])
        elif numbers:
            start = loops[-1][-1]
            length = sum([abs(a - b) for a, b in zip(list(start) + numbers, numbers)])
            loops[-1] += curve_points(start, numbers, min(length // _PIECE + 2, _MOST_PIECES))
    return loops


def _next_dot(units: int) -> int:
    """The first row or column whose centre is not before this."""
    return (units + _DOT // 2 - 1) // _DOT + _MARGIN
