"""Path data: SVG's M, L, C and Z, each with its own absolute, whole-number coordinates."""

from __future__ import annotations


def read_path(data: str) -> list[tuple[str, list[int]]]:
    """The steps of a path's data: each letter, with its numbers."""
    for verb in "MLCZ":
        data = data.replace(verb, "|" + verb)
    return [(step[0], [int(number) for number in step[1:].split()]) for step in data.split("|")[1:]]


def curve_points(start: tuple[int, int], numbers: list[int], pieces: int) -> list[tuple[int, int]]:
    """The ends of the straight pieces of a step L or C."""
    if len(numbers) == 2:
        return [(numbers[0], numbers[1])]
    controls = list(start) + numbers
    points = []
    for t in range(1, pieces + 1):
        s = pieces - t
        weights = (s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t)
        x, y = [sum([weights[i] * controls[2 * i + axis] for i in range(4)]) for axis in (0, 1)]
        points.append(((2 * x // pieces**3 + 1) // 2, (2 * y // pieces**3 + 1) // 2))
    return points
