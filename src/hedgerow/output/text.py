"""A maze in characters, a line at a time: plain ASCII, or a terminal's box-drawing lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..engine.grid import DOWN, LEFT, RIGHT, UP
from ..engine.maze import Maze
from ..engine.style import Style
from ..engine.words import caption, word

# The character where walls meet, by the arms that it has: 1 right, 2 up, 4 left, 8 down.
# Old Windows consoles have no half lines, so a wall's loose end is drawn whole.
BOX = " ─│└──┘┴│┌│├┐┬┤┼"
BOX_MARKS = "↓•"
_ASCII = " -|"


def ascii_lines(maze: Maze, solved: bool) -> Iterator[str]:
    return _lines(maze, solved, _ASCII, "+" * 16, 3, "v*")


def box_lines(maze: Maze, solved: bool, columns: int) -> Iterator[str]:
    """With cells as wide as fit into so many columns."""
    inside = 3 if maze.grid.width * 4 < columns else 1
    return _lines(maze, solved, BOX, BOX, inside, BOX_MARKS)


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
    if with_caption:
        yield from caption(maze.recipe, style.language, ", ")


def _lines(
    maze: Maze, solved: bool, walls: str, corners: str, inside: int, marks: str
) -> Iterator[str]:
    width, height = maze.grid.width, maze.grid.height
    arrow, dot = marks[0], marks[1]
    route = set(maze.solution()) if solved else set()
    floor, blank, trail = walls[1] * inside, " " * inside, dot.center(inside)

    def pointer(cell: int) -> str:
        return " " * (cell % width * (inside + 1) + 1 + inside // 2) + arrow

    yield pointer(maze.start)
    above = [False] * (width + 1)  # Which corners have a wall that runs up from them.
    for y in range(height + 1):
        first = min(y, height - 1) * width
        row = maze.opened[first : first + width]
        across = [not sides >> (UP if y < height else DOWN) & 1 for sides in row] + [False]
        below = [not sides >> LEFT & 1 for sides in row] + [not row[-1] >> RIGHT & 1]
        if y == height:
            below = [False] * (width + 1)
        pieces = []
        for x in range(width + 1):
            pieces.append(corners[across[x] | above[x] << 1 | across[x - 1] << 2 | below[x] << 3])
            pieces.append(floor if across[x] else blank)
        yield "".join(pieces).rstrip()
        if y < height:
            yield "".join(
                (walls[2] if below[x] else " ") + (trail if first + x in route else blank)
                for x in range(width)
            ) + (walls[2] if below[width] else "")
        above = below
    yield pointer(maze.end)
