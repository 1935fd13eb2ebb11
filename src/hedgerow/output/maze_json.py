"""The maze JSON, version 1. The recipe decides the maze; the rest is there for other programs."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from ..engine.errors import HedgerowError, quote
from ..engine.maze import Maze
from ..engine.recipe import read_recipe
from .files import AnyPath, explained, named

FORMAT = "hedgerow-maze"
VERSION = 1
MAX_BYTES = 2_000_000_000  # More than the largest maze takes.


def to_json(maze: Maze) -> Iterator[bytes]:
    """In pieces, so that a huge maze is never held as text."""
    yield json.dumps(_facts(maze))[:-1].encode()
    yield b', "passages": ['
    yield from _joined(f"[{a}, {b}]" for a, b in maze.passages())
    yield b'], "solution": ['
    yield from _joined(map(str, maze.solution()))
    yield b"]}\n"


def read_json(path: AnyPath) -> Maze:
    with explained("read", path), Path(path).open("rb") as file:
        if Path(path).stat().st_size > MAX_BYTES:
            raise HedgerowError(f"{named(path)} is larger than any maze file: check its name")
        content = file.read(1024)
        # Spare a wrongly named film or an endless device from being read to its end.
        if b"{" in content or content.isspace():
            content += file.read()
    try:
        # From bytes, json tells UTF-8, -16 and -32 apart and skips a byte order mark.
        return _rebuild(json.loads(content))
    except HedgerowError as error:
        raise HedgerowError(f"{named(path)}: {error}") from None
    except (ValueError, RecursionError) as error:
        place = ""
        if isinstance(error, json.JSONDecodeError):
            place = f" (line {error.lineno}, column {error.colno})"
        remedy = "give a maze that Hedgerow saved as .json"
        raise HedgerowError(f"{named(path)} is not valid JSON{place}: {remedy}") from None


def _facts(maze: Maze) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "recipe": maze.recipe.text,
        "width": maze.recipe.width,
        "height": maze.recipe.height,
        "sheet": maze.recipe.sheet,
        "cells": maze.grid.cells,
        "start": maze.start,
        "end": maze.end,
    }


def _joined(items: Iterable[str]) -> Iterator[bytes]:
    rest = iter(items)
    separator = ""
    while batch := list(islice(rest, 10_000)):
        yield (separator + ", ".join(batch)).encode()
        separator = ", "


def _rebuild(data: object) -> Maze:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise HedgerowError(f'it lacks "format": "{FORMAT}": give a maze that Hedgerow saved')
    for key in ("version", "recipe", "cells", "passages"):
        if key not in data:
            raise HedgerowError(f'"{key}" is missing: save the maze again')
    version = data["version"]
    if version != VERSION:
        remedy = (
            "update Hedgerow" if type(version) is int and version > VERSION else "save it again"
        )
        raise HedgerowError(f"its version is {quote(version)}, not {VERSION}: {remedy}")

    recipe = read_recipe(data["recipe"])
    if data["cells"] != recipe.width * recipe.height:
        raise _edited("cells", recipe.text)
    maze = Maze(recipe)
    for key, value in _facts(maze).items():
        if key != "recipe" and data.get(key, value) != value:
            raise _edited(key, recipe.text)
    if not _same_passages(data["passages"], maze):
        raise _edited("passages", recipe.text)
    if "solution" in data and data["solution"] != list(maze.solution()):
        raise _edited("solution", recipe.text)
    return maze


def _same_passages(passages: object, maze: Maze) -> bool:
    """In any order, and either way round."""
    if not isinstance(passages, list):
        return False
    try:
        for pair in passages:
            pair.sort()
        passages.sort()
        return all(tuple(a) == b for a, b in zip(passages, sorted(maze.passages()), strict=True))
    except (AttributeError, TypeError, ValueError):
        return False


def _edited(key: str, recipe: str) -> HedgerowError:
    problem = f'"{key}" does not match the recipe {recipe}'
    return HedgerowError(f"{problem}: undo the edit, or make the maze from the recipe")
