"""Path data: SVG's M, L, C and Z, each with its own absolute, whole-number coordinates."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def read_path(data: str) -> list[tuple[str, list[int]]]:
    """The steps of a path's data: each letter, with its numbers."""
    for verb in "MLCZ":
        data = data.replace(verb, "|" + verb)
    return [(step[0], [int(number) for number in step[1:].split()]) for step in data.split("|")[1:]]


def edges_of(data: str, pieces: Callable[[int], int]) -> list[tuple[int, int, int, int]]:
    """The straight edges of a path's closed loops, each as its start's x and y and its end's.

    ``pieces`` tells how many a curve becomes, from the length of the way through its controls.
    """
    loops = []
    for verb, numbers in read_path(data):
        if verb == "M":
            loops.append([(numbers[0], numbers[1])])
        elif numbers:
            start = loops[-1][-1]
            length = sum([abs(a - b) for a, b in zip(list(start) + numbers, numbers)])
            loops[-1] += curve_points(start, numbers, pieces(length))
    return [a + b for loop in loops for a, b in zip(loop, loop[1:] + loop[:1])]


def curve_points(start: tuple[int, int], numbers: list[int], pieces: int) -> list[tuple[int, int]]:
    """The ends of the straight pieces of a step L or C."""
    if len(numbers) == 2:
        return [(numbers[0], numbers[1])]
    (ax, ay), (bx, by, cx, cy, dx, dy), whole = start, numbers, pieces * pieces * pieces
    points = []
    for t in range(1, pieces + 1):
        s = pieces - t
        a, b, c, d = s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t
        x, y = a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy
        points.append(((2 * x // whole + 1) // 2, (2 * y // whole + 1) // 2))
    return points
