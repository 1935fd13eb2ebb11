"""The maze JSON, version 1. A recipe decides the maze, and the rest is there for other programs.

A file with no recipe is a programmer's own, and its passages decide.
"""

from __future__ import annotations

import json

from ..core.errors import HedgerowError, clash, quote
from .making import build
from .parse import read_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .model import Maze
    from .recipe import Recipe

FORMAT = "hedgerow-maze"
VERSION = 1


def to_json(maze: Maze) -> Iterator[str]:
    """In pieces, so that a huge maze is never held as text."""
    yield "{" + ", ".join([f'"{key}": {json.dumps(value)}' for key, value in _facts(maze)])
    yield ', "passages": ['
    yield from _joined(f"[{a}, {b}]" for a, b in maze.passages())
    yield '], "solution": ['
    yield from _joined(map(str, maze.solution()))
    yield "]}\n"


def recipe_in(data: object) -> Recipe:
    """The recipe of a parsed file, with what can be checked before its maze is made."""
    is_own = isinstance(data, dict) and "passages" in data and data.get("recipe") is None
    if not isinstance(data, dict) or data.get("format", FORMAT if is_own else "") != FORMAT:
        remedy = 'give a maze that Hedgerow saved, or only "width", "height" and "passages"'
        raise HedgerowError(f'it lacks "format": "{FORMAT}": {remedy}')
    for key in ("width", "height") if is_own else ("version", "recipe", "cells", "passages"):
        if key not in data:
            remedy = "a maze with no recipe needs it" if is_own else "save the maze again"
            raise HedgerowError(f'"{key}" is missing: {remedy}')
    version = data.get("version", VERSION)
    if version != VERSION:
        is_later = type(version) is int and version > VERSION
        remedy = "update Hedgerow" if is_later else "save it again"
        raise HedgerowError(f"its version is {quote(version)}, not {VERSION}: {remedy}")
    if is_own:
        return _own_recipe(data)
    recipe = read_recipe(data["recipe"])
    places = recipe.width * recipe.height
    if recipe.is_classic and data["cells"] != places:
        raise _edited("cells", recipe)
    # A small file must not start a large piece of work. A shape or a circle has far more cells
    # than a fiftieth of the square that fits.
    least = sum(recipe.mask) or places
    if recipe.shape or recipe.rings or not recipe.has_all_places:
        least = min(recipe.width, recipe.height) ** 2 // 50
    if recipe.prune:  # It may leave a single passage.
        least = 2
    if not isinstance(data["passages"], list) or len(data["passages"]) < least * recipe.levels - 1:
        raise _edited("passages", recipe)
    return recipe


def rebuild(data: dict[str, object], recipe: Recipe) -> Maze:
    """The recipe's maze, if the rest of the file agrees with it."""
    maze = build(recipe)
    if data.get("recipe") is None:
        return maze
    for key, value in _facts(maze):
        if key != "recipe" and data.get(key, value) != value:
            raise _edited(key, recipe)
    if not _same_passages(data["passages"], maze):
        raise _edited("passages", recipe)
    if "solution" in data and data["solution"] != list(maze.solution()):
        raise _edited("solution", recipe)
    return maze


def _own_recipe(data: dict[str, Any]) -> Recipe:
    """What follows from the passages, such as a solution, is worked out afresh."""
    from .own import Blank, each

    for key in ("levels", "bridges", "labels"):
        if data.get(key) and (key, data[key]) != ("levels", 1):
            raise HedgerowError(f'a maze with no recipe cannot have "{key}": give its recipe')
    size = (data["width"], data["height"], data.get("grid"))
    blank = Blank(*size)
    if "positions" in data:
        places = [blank.read(one, '"positions"') for one in each(data["positions"], '"positions"')]
        if any(a >= b for a, b in zip(places, places[1:])):
            raise HedgerowError('"positions" must name each cell once, row by row: sort them')
        mask = bytearray(blank.grid.cells)
        for place in places:
            mask[place] = 1
        blank = Blank(size[0], size[1], size[2], mask)
    ends = data.get("end")
    if data.get("exits") is not None:
        exits = [blank.read(one, '"exits"') for one in each(data["exits"], '"exits"')]
        if ends is not None and blank.read(ends, '"end"') not in exits:
            raise HedgerowError('"end" is none of the "exits": correct one, or leave one out')
        ends = [blank.position(cell) for cell in exits]
    return blank.recipe(blank.sides(data["passages"]), data.get("start"), ends)


def _facts(maze: Maze) -> list[tuple[str, object]]:
    recipe, grid = maze.recipe, maze.grid
    facts: list[tuple[str, object]] = [
        ("format", FORMAT),
        ("version", VERSION),
        ("recipe", recipe.text),
        ("grid", recipe.grid),
        ("width", recipe.width),
        ("height", recipe.height),
        ("levels", recipe.levels),
        ("sheet", recipe.sheet),
        ("cells", grid.cells),
        ("start", maze.start),
        ("end", maze.end),
        ("exits", maze.exits),
    ]
    if recipe.has_outline or recipe.rings or recipe.prune or not recipe.has_all_places:
        facts.append(("positions", [list(grid.tiling.position(place)) for place in grid.places]))
    if recipe.rings and recipe.prune:  # The positions that are left no longer tell.
        sizes = [0] * recipe.rings
        for place in range(grid.tiling.places):
            sizes[grid.tiling.position(place)[1]] += 1
        facts.append(("ring_sizes", sizes))
    if recipe.weave:
        facts.append(("bridges", sorted(maze.bridges)))
    if recipe.is_dungeon:
        facts += [("rooms", maze.rooms), ("doors", [list(door) for door in maze.doors])]
    if recipe.task:
        facts.append(("labels", maze.labels))
    return facts


def _joined(items: Iterable[str]) -> Iterator[str]:
    batch: list[str] = []
    for item in items:
        if len(batch) == 10_000:
            yield ", ".join(batch) + ", "
            batch = []
        batch.append(item)
    yield ", ".join(batch)


def _same_passages(passages: object, maze: Maze) -> bool:
    """In any order, and either way round."""
    if not isinstance(passages, list) or len(passages) != len(maze.order):
        return False
    grid = maze.grid
    unseen = bytearray(maze.opened)
    for pair in passages:
        if not isinstance(pair, list) or [type(cell) for cell in pair] != [int, int]:
            return False
        a, b = min(pair), max(pair)
        if not 0 <= a < grid.cells or b not in grid.across(a, unseen[a]):
            return False
        unseen[a] ^= 1 << maze.side_to(a, b)
    return True


def _edited(key: str, recipe: Recipe) -> HedgerowError:
    problem = f'"{key}" does not match the recipe {quote(recipe.text)}'
    remedy = 'undo the edit, or take "recipe" out to have the maze of its "passages"'
    return clash("edited", f"{problem}: {remedy}")
