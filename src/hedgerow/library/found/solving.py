"""`hedgerow.solve`, and the solution that it gives."""

from __future__ import annotations

import html
import io
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from PIL import Image

from ...engine.core.errors import HedgerowError, either, quote
from ...engine.core.values import is_digits, native, plain
from ...output.files import FileError, at_home, from_file, from_open, named, write_files
from ..keywords import without_seed
from .arrays import Array, is_list, solve_array
from .puzzle import Ends, Point
from .reading import solve_content

_PICTURES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".gif": "GIF", ".bmp": "BMP"}
_NOT_TEXT = (*_PICTURES, ".pdf", ".svg", ".webp", ".tif", ".tiff")


@dataclass(frozen=True)
class Solution:
    """A shortest route. ``route`` has each (x, y) on it, both ends included."""

    __module__ = "hedgerow"

    steps: int
    route: tuple[Point, ...] = field(repr=False)
    _drawn: str | Image.Image = field(repr=False, compare=False)
    _inputs: tuple[str, ...] = field(repr=False, compare=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the maze with its route, whole or not at all. A .json file gets the route alone."""
        path = at_home(path)
        write_files([(path, [_content(self, path)])], self._inputs)

    def _repr_png_(self) -> bytes | None:
        return None if isinstance(self._drawn, str) else _content(self, "solved.png")

    def _repr_html_(self) -> str | None:
        return f"<pre>{html.escape(self._drawn)}</pre>" if isinstance(self._drawn, str) else None


@without_seed
def solve(
    path: str | os.PathLike[str] | Array,
    *,
    start: tuple[int, int] | str | None = None,
    end: tuple[int, int] | str | Sequence[tuple[int, int] | str] | None = None,
) -> Solution:
    """A shortest route through the maze in a file: a drawing, a map, a picture, CSV or JSON.

    In place of a path it takes rows of 0 for floor and 1 for a wall, an image, or its array.

    ``start`` and ``end`` are (x, y), from (0, 0) at the top left. Of a list of ends it takes the
    nearest. Without them the ends are the file's marks, or else the two gaps in its outer wall.
    If no route joins them, this raises `NoRoute`.
    """
    ends = _ends(start, end)
    if not isinstance(path, str | os.PathLike):
        route, drawn = solve_array(path, ends)
        return Solution(len(route) - 1, tuple(route), drawn, ())
    route, drawn = from_file("path", path, partial(solve_content, ends=ends))
    return Solution(len(route) - 1, tuple(route), drawn, (os.path.realpath(at_home(path)),))


solve.__module__ = "hedgerow"


def solve_piped(file: BinaryIO, start: object, end: object) -> Solution:
    route, drawn = from_open("standard input", file, partial(solve_content, ends=_ends(start, end)))
    return Solution(len(route) - 1, tuple(route), drawn, ())


def _ends(start: object, end: object) -> Ends:
    first = None if start is None else _point("start", start)
    return Ends(first, [_point("end", one) for one in _each(end)])


def as_json(solution: Solution) -> str:
    return json.dumps({"steps": solution.steps, "route": solution.route}) + "\n"


def as_text(solution: Solution) -> str:
    """The maze with its route in the file's own notation. A picture has none."""
    return solution._drawn if isinstance(solution._drawn, str) else ""


def _content(solution: Solution, path: str) -> bytes:
    ending = Path(path).suffix.lower()
    if ending == ".json":
        return as_json(solution).encode()
    drawn = solution._drawn
    if isinstance(drawn, str):
        if ending in _NOT_TEXT:
            problem = "the route through a text file is written as text"
            raise FileError(f"cannot write {named(path)}: {problem}, so end it in .txt or .json")
        return drawn.encode()
    if ending not in _PICTURES:
        endings = either([*_PICTURES, ".json"])
        raise FileError(f"cannot write {named(path)}: for a picture, end it in {endings}")
    file = io.BytesIO()
    drawn.save(file, _PICTURES[ending], quality=95, subsampling=0)
    return file.getvalue()


def _each(end: Any) -> Sequence[object]:  # noqa: ANN401
    if is_list(end) and all(isinstance(one, str) or is_list(one) for one in end):
        return list(end)
    return [] if end is None else [end]


def _point(name: str, value: Any) -> Point:  # noqa: ANN401
    parts: Sequence[object] = ()
    if isinstance(value, str):
        texts = [text.strip() for text in plain(value).strip("()[]").split(",")]
        parts = [int(text) if is_digits(text) else None for text in texts]
    elif is_list(value):
        parts = [native(part) for part in value]
    match parts:
        case [int(x), int(y)] if min(x, y) >= 0 and bool not in (type(x), type(y)):
            return x, y
    raise HedgerowError(f"{name} must be X,Y, counted from 0,0 at the top left, not {quote(value)}")
