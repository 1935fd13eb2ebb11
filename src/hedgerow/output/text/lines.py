"""A maze in characters, a line at a time: plain ASCII, or a terminal's box-drawing lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_letters, ascii_lowercase, digits

from ...engine.draw.style import Style
from ...engine.grids.tilings.square import UP
from ...engine.language import ENGLISH, Language
from ...engine.maze.caption import caption
from ...engine.maze.model import Maze
from ...engine.maze.recipe import Recipe
from .lattice import ASCII, DOT, ROCK, TO_WALLS, Letters, classic_lines, lattice_lines, rows_of
from .sketch import sketch

_BLANK = "~"
_LONGEST_INSIDE = 9
_NARROW = "\u052f"  # Up to here, letters run from left to right and take one column.


def sheet_lines(
    recipe: Recipe, style: Style, lines: Iterable[str], with_caption: bool = True
) -> Iterator[str]:
    """Put the lines of a maze between its title and its caption."""
    for heading in filter(None, (style.title, style.line)):
        yield from (heading, "")
    if style.name_line:
        name, date = style.language.say("name"), style.language.say("date")
        yield from (f"{name} {'_' * 28}  {date} {'_' * 12}", "")
    yield from lines
    if with_caption and not style.no_caption:
        yield caption(recipe, style.language, dot=", ")


def maze_lines(
    maze: Maze, solved: bool, language: Language = ENGLISH, letters: Letters = ASCII
) -> Iterator[str]:
    """Draw a maze level by level. A sign is the text inside a cell, such as S for the start."""
    recipe = maze.recipe
    signs = dict.fromkeys(maze.shown_route(), DOT) if solved else {}
    if maze.labels:
        yield from _task_lines(maze, signs, language, letters)
        return
    if recipe.is_classic:
        rows = rows_of(maze.opened, recipe.width)
        yield from classic_lines(rows, recipe.width, recipe.height, letters, signs)
        return
    for index, lower in enumerate(maze.stairs):
        letter = chr(ord("A") + index % 26)
        signs |= {lower: "^" + letter, lower + len(maze.grid.places): "v" + letter}
    for cell, _ in maze.openings:
        signs[cell] = ("S" if cell == maze.start else "E") + signs.get(cell, "").strip(DOT)
    if maze.stairs or maze.bridges:
        letters = letters._replace(inside=3)
    for level in range(recipe.levels):
        if recipe.levels > 1:
            if level:
                yield ""
            yield language.say("level", level + 1)
        if recipe.tiling.has_rows:
            yield from _level_lines(maze, level, signs, letters)
        else:
            yield from sketch(maze, level, signs, letters)


def _task_lines(
    maze: Maze, route: dict[int, str], language: Language, letters: Letters
) -> Iterator[str]:
    """Labels stand in their cells if all can. Otherwise a cell has two letters, and a list follows.

    A terminal may turn round a row that has Arabic in it, so such labels go into the list.
    """
    from ...engine.draw.task.instruction import instruction, shown_labels, word_above
    from ...engine.draw.task.things import USUAL_THINGS

    texts = {cell: text for cell, text in enumerate(shown_labels(maze, language)) if text}
    yield from filter(
        None, (instruction(maze, language, USUAL_THINGS), word_above(maze, bool(route)))
    )
    longest, has_rows = max(map(len, texts.values())), maze.recipe.tiling.has_rows
    is_foreign = any(one > _NARROW and one != "\u2212" for text in texts.values() for one in text)
    is_listed = longest > (_LONGEST_INSIDE if has_rows else 2) or is_foreign
    pairs = product(ascii_lowercase, ascii_letters + digits)  # More than a task has cells.
    keys = dict(zip(texts, map("".join, pairs), strict=False))
    signs, ends = dict(route), dict(maze.openings)
    for cell, text in texts.items():
        inner = keys[cell] if is_listed else _BLANK * len(text) if has_rows else text
        signs[cell] = inner if cell in ends else route.get(cell, "") + inner
    for cell in ends:
        signs[cell] = ("S" if cell == maze.start else "E") + " " * has_rows + signs.get(cell, "")
    if not has_rows:
        yield from sketch(maze, 0, signs, letters)
    else:
        inside = max(map(len, signs.values())) | 1
        characters = iter("".join(texts.values()))  # A lattice has only ASCII.
        for line in _level_lines(maze, 0, signs, letters._replace(inside=inside)):
            yield "".join(next(characters) if one == _BLANK else one for one in line)
    if is_listed:
        yield from (f"{keys[cell]}: {text}" for cell, text in texts.items())


def _level_lines(maze: Maze, level: int, signs: dict[int, str], letters: Letters) -> Iterator[str]:
    """Draw one level of squares, which may have an outline, bridges and openings anywhere."""
    grid = maze.grid
    first = level * len(grid.places)
    cells = range(first, first + len(grid.places))
    closed = maze.opened[first : cells.stop].translate(TO_WALLS)
    placed = {cell: sign for cell, sign in signs.items() if cell in cells}
    for cell, k in maze.openings:
        if k >= 0 and cell in cells:
            closed[cell - first] ^= 1 << k
    for cell, (over, _) in maze.bridges.items():
        if cell in cells:
            closed[cell - first] = 0
            rail = "|" if over == UP else "="
            placed[cell] = rail + signs.get(cell, " " if over == UP else rail) + rail
    places = (maze.unpruned or maze).grid.places
    top = places[0] // grid.width * grid.width  # Empty rows above and below are left out.
    walls = bytearray((places[-1] // grid.width + 1) * grid.width - top)
    for place, sides in zip(grid.places, closed, strict=True):
        walls[place - top] = sides
    placed = {grid.place(cell) - top: sign for cell, sign in placed.items()}
    for place in maze.rock_places():
        walls[place - top], placed[place - top] = TO_WALLS[0], ROCK * letters.inside
    return lattice_lines(rows_of(walls, grid.width), grid.width, letters, placed)
