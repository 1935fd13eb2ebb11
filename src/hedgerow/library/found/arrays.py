"""Reads a maze that a program holds: rows of numbers, a picture as an array, or a PIL image."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from PIL import Image

from ...engine.core.errors import HedgerowError, quote
from ...output.maps.tiles import DOOR, Tiles
from .lines import numbered
from .pixels import solve_image
from .puzzle import Ends, Solved, check_size
from .table import solve_table

_WANTED = "rows of 0 for floor and 1 for a wall, or of pixels from 0 to 255"


class _Numpy(Protocol):
    def __array__(self) -> object: ...


Array = Sequence[Sequence[object]] | _Numpy | Tiles | Image.Image


def solve_array(array: Any, ends: Ends) -> Solved:  # noqa: ANN401
    if isinstance(array, Image.Image):
        return solve_image(array, ends)
    if isinstance(array, Tiles):
        array, ends = array.rows, Ends(ends.start or array.start, ends.goals or array.exits)
    if not is_list(array) or len(array) < 2 or not all(map(is_list, array)):
        raise HedgerowError(f"give the path of a file, an image, or {_WANTED}, not {quote(array)}")
    for y, row in enumerate(array):
        if len(row) != len(array[0]) or len(row) < 2:
            raise HedgerowError(
                f"row {y} has {len(row)} values: give each as many, and two or more"
            )
    check_size(len(array[0]), len(array), "values")
    rows = array.tolist() if getattr(array, "ndim", 0) == 2 else array
    if not all(not is_list(value) and value in range(DOOR + 1) for row in rows for value in row):
        return solve_image(_image(array), ends)
    text = "\n".join(",".join(str(int(value)) for value in row) for row in rows)
    solved = solve_table(numbered(text), ends)
    assert solved  # It has two rows of digits.
    return solved


def is_list(value: object) -> bool:
    return getattr(value, "ndim", isinstance(value, Sequence) and not isinstance(value, str)) > 0


def _image(array: Sequence[Any]) -> Image.Image:
    """Fractions run from 0 for black to 1 for white."""
    try:
        import numpy as np

        pixels = np.asarray(array, np.float32)
        pixels = pixels * 255 if pixels.max() <= 1 else pixels
        if pixels.min() >= 0 and 2 * (DOOR + 9) < pixels.max() < 256:
            return Image.fromarray(pixels.astype(np.uint8).squeeze())
    except (ImportError, TypeError, ValueError):
        pass
    raise HedgerowError(f"the array has other values than a maze has: give {_WANTED}")
