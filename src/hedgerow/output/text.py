"""A maze in characters, a line at a time: plain ASCII, or a terminal's box-drawing lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..engine.maze import Maze
from ..engine.style import Style
from ..engine.tilings.square import DOWN, LEFT, RIGHT, UP
from ..engine.words import caption, word

# The character where walls meet, by the arms that it has: 1 right, 2 up, 4 left, 8 down.
# Old Windows consoles have no half lines, so a wall's loose end is drawn whole.
BOX = " ─│└──┘┴│┌│├┐┬┤┼"
BOX_MARKS = "↓•"
BLOCKS = " ▀▄█"
_ASCII_BLOCKS = ' "_#'
_ASCII = " -|"


def ascii_lines(maze: Maze, solved: bool, language: str = "en") -> Iterator[str]:
    return _lines(maze, solved, language, _ASCII, " " + "+" * 15, 3, "v*")


def box_lines(maze: Maze, solved: bool, language: str, columns: int) -> Iterator[str]:
    """With cells as wide as fit into so many columns."""
    inside = 3 if maze.grid.width * 4 < columns else 1
    return _lines(maze, solved, language, BOX, BOX, inside, BOX_MARKS)


def sheet_lines(
    maze: Maze, style: Style, lines: Iterable[str], with_caption: bool = True
) -> Iterator[str]:
    """The lines of a maze between its title and its caption."""
    if style.title:
        yield from (style.title, "")
    if style.name_line:
        name, date = word("name", style.language), word("date", style.language)
        yield from (f"{name} {'_' * 28}  {date} {'_' * 12}", "")
    yield from lines
    if with_caption and not style.no_caption:
        yield from caption(maze.recipe, style.language, ", ")


def _lines(
    maze: Maze, solved: bool, language: str, walls: str, corners: str, inside: int, marks: str
) -> Iterator[str]:
    recipe = maze.recipe
    arrow, dot = marks[0], marks[1]
    signs = dict.fromkeys(maze.solution(), dot) if solved else {}
    if not recipe.is_classic:
        signs |= {cell: "S" if cell == maze.start else "E" for cell, _ in maze.openings}
        for index, lower in enumerate(maze.stairs):
            letter = chr(65 + index % 26)
            signs |= {lower: "^" + letter, lower + len(maze.grid.places): "v" + letter}
    for level in range(recipe.levels):
        if recipe.levels > 1:
            yield from ["", word("level", language).format(level + 1)][level == 0 :]
        if recipe.grid != "square":
            from .sketch import sketch

            yield from sketch(maze, level, signs, BLOCKS if walls == BOX else _ASCII_BLOCKS)
        elif recipe.is_classic:
            yield " " * (1 + inside // 2) + arrow
            yield from _squares(_Rows(maze, 0, signs), walls, corners, inside)
            yield " " * ((recipe.width - 1) * (inside + 1) + 1 + inside // 2) + arrow
        else:
            room = 3 if maze.stairs or maze.bridges else inside
            yield from _squares(_Rows(maze, level, signs), walls, corners, room)


class _Rows:
    """For each place of one level of square cells: the bits of its walls, and its sign."""

    def __init__(self, maze: Maze, level: int, signs: dict[int, str]) -> None:
        grid = maze.grid
        self.width, self.height = grid.width, grid.height
        self.used = range(grid.places[0] // grid.width, grid.places[-1] // grid.width + 1)
        first = level * len(grid.places)
        cells = range(first, first + len(grid.places))
        closed = maze.opened[first : cells.stop].translate(bytes(~n & 15 for n in range(256)))
        self.signs = {grid.place(cell): sign for cell, sign in signs.items() if cell in cells}
        for cell, k in maze.openings:
            if k >= 0 and cell in cells:
                closed[cell - first] ^= 1 << k
        for cell, (over, _) in maze.bridges.items():
            if cell in cells:
                closed[cell - first] = 0
                rail = "|" if over == UP else "="
                self.signs[grid.place(cell)] = (
                    rail + signs.get(cell, " " if over == UP else rail) + rail
                )
        self.closed = closed
        if maze.recipe.has_outline:
            self.closed = bytearray(grid.tiling.places)
            for place, sides in zip(grid.places, closed, strict=True):
                self.closed[place] = sides


def _squares(rows: _Rows, walls: str, corners: str, inside: int) -> Iterator[str]:
    width = rows.width
    floor, blank = walls[1] * inside, " " * inside
    above = [0] * (width + 1)  # Which corners have a wall that runs up from them.
    previous = bytes(width)
    used = rows.used
    for y in range(rows.height + 1):
        first = y * width
        row = bytes(rows.closed[first : first + width]) or bytes(width)
        across = [(a >> DOWN | b >> UP) & 1 for a, b in zip(previous, row, strict=True)] + [0]
        below = [
            (a >> RIGHT | b >> LEFT) & 1 for a, b in zip(b"\0" + row, row + b"\0", strict=True)
        ]
        pieces = []
        for x in range(width + 1):
            pieces.append(corners[across[x] | above[x] << 1 | across[x - 1] << 2 | below[x] << 3])
            pieces.append(floor if across[x] else blank)
        line = "".join(pieces).rstrip()
        if line or y in used:
            yield line
        if y in used:
            pieces = [
                (walls[2] if below[x] else " ") + rows.signs.get(first + x, "").center(inside)
                for x in range(width)
            ]
            yield ("".join(pieces) + (walls[2] if below[width] else "")).rstrip()
        above, previous = below, row
