"""Reads a maze's JSON file."""

from __future__ import annotations

import json
from pathlib import Path

from ..engine.core.errors import HedgerowError
from ..engine.maze.document import rebuild, recipe_in
from ..engine.maze.model import Maze
from .files import AnyPath, explained, named

MAX_BYTES = 2_000_000_000  # More than the largest maze takes.


def read_json(path: AnyPath) -> Maze:
    with explained("read", path), Path(path).open("rb") as file:
        if Path(path).stat().st_size > MAX_BYTES:
            raise HedgerowError(f"{named(path)} is larger than any maze file: check its name")
        content = file.read(1024)
        # Spare a wrongly named film or an endless device from being read to its end.
        if b"{" in content or content.isspace():
            content += file.read()
    try:
        return maze_in(content)
    except HedgerowError as error:
        raise HedgerowError(f"{named(path)}: {error}") from None


def maze_in(content: bytes) -> Maze:
    try:
        # From bytes, json tells UTF-8, -16 and -32 apart and skips a byte order mark.
        data = json.loads(content)
        return rebuild(data, recipe_in(data))
    except HedgerowError:
        raise
    except (ValueError, RecursionError) as error:
        place = ""
        if isinstance(error, json.JSONDecodeError):
            place = f"line {error.lineno}, column {error.colno}: "
        remedy = "give a maze that Hedgerow saved as .json"
        raise HedgerowError(f"{place}this is not valid JSON: {remedy}") from None
