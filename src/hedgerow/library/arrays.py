"""Reads rows of 0 and 1, from an array or from nested lists."""

from __future__ import annotations

from ..engine.core.errors import HedgerowError, quote
from ..engine.core.values import native
from ..engine.maze.own import each


def bit_rows(rows: object, name: str, meaning: str, longest: int) -> list[bytes]:
    """``meaning`` tells what the two values stand for. True and False serve too."""
    shape = getattr(rows, "shape", (0, 0))
    if len(shape) != 2:
        raise HedgerowError(f"{name} must have rows and columns, but its shape is {tuple(shape)}")
    too_large = HedgerowError(f"{name} is too large: keep to {longest:,} a side")
    if max(shape) > longest:
        raise too_large
    read: list[bytes] = []
    for y, row in enumerate(each(rows, name)):
        values = [native(one) for one in each(row, f"row {y} of {name}")]
        if max(y + 1, len(values)) > longest:
            raise too_large
        for x, value in enumerate(values):
            if not isinstance(value, int | float) or value not in (0, 1):
                raise HedgerowError(f"{name} has {quote(value)} at ({x}, {y}): use {meaning}")
        if read and len(values) != len(read[0]):
            problem = f"row {y} of {name} has {len(values)} values, and row 0 has {len(read[0])}"
            raise HedgerowError(f"{problem}: make them all as long")
        read.append(bytes(map(bool, values)))
    if not (read and read[0]):
        raise HedgerowError(f"{name} is empty: give rows of {meaning}")
    return read
