"""Draws cells other than squares in characters.

A straight wall is plotted with the character of its slope, and an arc in dots, two to a character.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ...engine.grids.tilings.base import Tiling
from ...engine.maze.model import Maze
from .lattice import DOT, ROCK, Letters

Wall = tuple[tuple[int, int], tuple[int, int]]
Plot = tuple[float, float, str]  # A point has its letter, or none if it is a dot.


def sketch(maze: Maze, level: int, signs: dict[int, str], letters: Letters) -> list[str]:
    """Draw one level."""
    grid, tiling, blocks = maze.grid, maze.grid.tiling, letters.blocks
    wide, high, left, top = tiling.text_ruler
    rows: defaultdict[int, dict[int, str]] = defaultdict(dict)
    cells = list(enumerate(grid.places, level * len(grid.places)))
    for wall in _walls(maze, cells):
        for x, y, letter in _slopes(wall, wide, high) if tiling.is_flat else _dots(wall, tiling):
            row, column = rows[int((y - top) // high)], int((x - left) // wide)
            if not letter:
                half = 1 << int((y - top) % high * 2 // high)
                row[column] = blocks[blocks.index(row.get(column, " ")) | half]
            elif letter != "_" or column not in row:
                row[column] = letter
    placed = dict.fromkeys(maze.rock_places(), ROCK * (1 if tiling.sides == 3 else 3))
    for cell, place in cells:
        placed[place] = signs.get(cell, "").replace(DOT, letters.dot)
        if cell in maze.bridges:
            placed[place] = "({})".format(placed[place] or "=/\\"[maze.bridges[cell][0]])
    for place, sign in placed.items():
        x, y = tiling.flat(*tiling.centre(place))
        for column, letter in enumerate(sign, int((x - left) // wide) - len(sign) // 2):
            rows[int((y - top) // high)][column] = letter

    first = min(min(row) for row in rows.values())
    return [
        "".join(rows[y].get(x, " ") for x in range(first, max(rows[y], default=0) + 1)).rstrip()
        for y in range(min(rows), max(rows) + 1)
    ]


def _walls(maze: Maze, cells: list[tuple[int, int]]) -> Iterator[Wall]:
    tiling = maze.grid.tiling
    gaps = dict(maze.openings)
    for cell, place in cells:
        tunnel = maze.bridges[cell][1] if cell in maze.bridges else -1
        for k in tiling.numbers(place):
            if not (maze.opened[cell] >> k & 1 or gaps.get(cell) == k or k % 3 == tunnel):
                yield tiling.edge(place, k)
    for place in maze.rock_places():
        yield from (tiling.edge(place, k) for k in tiling.numbers(place))


def _slopes(wall: Wall, wide: int, high: int) -> Iterator[Plot]:
    (x, y), (u, v) = wall
    across, down = u - x, v - y
    letter = "_" if not down else "|" if not across else "\\" if across * down > 0 else "/"
    count = round(abs(down) / high if down else abs(across) / wide)
    for step in range(count):
        yield x + across * (step + 0.5) / count, y + down * (step + 0.5) / count, letter


def _dots(wall: Wall, tiling: Tiling) -> Iterator[Plot]:
    (x, y), (u, v) = wall
    for step in range(9):
        yield *tiling.flat(x + (u - x) * step / 8, y + (v - y) * step / 8), ""
