"""Path data: SVG's M, L, C and Z, each with its own absolute, whole-number coordinates."""

from __future__ import annotations


def read_path(data: str) -> list[tuple[str, list[int]]]:
    """The steps of a path's data: each letter, with its numbers."""
    for verb in "MLCZ":
        data = data.replace(verb, "|" + verb)
    return [(step[0], [int(number) for number in step[1:].split()]) for step in data.split("|")[1:]]
