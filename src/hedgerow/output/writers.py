"""What the table of formats calls. Each function imports its own parts, so a start is quick."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from ..engine.language import ENGLISH
from ..engine.maze.model import Maze
from ..engine.solvers import solve
from .options import FileStyle
from .text.lines import maze_lines, sheet_lines

if TYPE_CHECKING:
    from ..engine.draw.sheet import Sheet
    from ..engine.grids.outlines.stencil import Stencil
    from .models.measures import Measures


def _stencil_of(maze: Maze, style: FileStyle) -> Stencil | None:
    if not maze.recipe.word:
        return style.artwork.picture
    from .pictures.words import letters_of

    return letters_of(maze.recipe, style.artwork.font, style.font)


def _measures_of(maze: Maze, style: FileStyle) -> Measures:
    """A model has walls, even if its maze is drawn as roads."""
    from ..engine.draw.figure import Figure
    from .models.measures import Measures

    return Measures(Figure(maze, _stencil_of(maze, style)), style)


def sheet_of(maze: Maze, style: FileStyle) -> Sheet:
    from ..engine.draw.choice import figure_for
    from ..engine.draw.sheet import Sheet

    figure = figure_for(maze, _stencil_of(maze, style))
    if not style.qr:
        return Sheet(figure, style)
    from .pictures.qr import code_rows

    return Sheet(figure, style, code_rows(maze.recipe, style))


def svg(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .pictures.svg import svg_text

    drawing = sheet_of(maze, style).picture(bool(solution))
    yield svg_text(drawing, style.font).encode()


def png(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .pictures.png import to_png

    yield to_png(sheet_of(maze, style).picture(bool(solution)), style.font)


def pdf(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .pictures.pdf import to_pdf

    sheet = sheet_of(maze, style)
    pages = (False, True) if solution is None else (solution,)
    yield to_pdf([sheet.page(solved) for solved in pages], style.font, style.language.locale)


def gif(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    """A search ends on its route, and a carving does not, unless ``solution`` says otherwise."""
    from ..engine.draw.film import Film
    from ..engine.solvers.words import say
    from .pictures.gif import MOST_FRAMES, to_gif

    sheet = sheet_of(maze, style)
    trace = solve(maze, style.solver) if style.solver else None
    solved = bool(trace) if solution is None else solution
    film = Film(sheet.plate, sheet.picture(False), trace, solved, MOST_FRAMES)
    yield to_gif(film, style, say(style.language, style.solver))


def text(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    for line in sheet_lines(maze.recipe, style, maze_lines(maze, bool(solution), style.language)):
        yield line.encode() + b"\n"


def json(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from ..engine.maze.document import to_json

    return map(str.encode, to_json(maze))


def csv(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .maps.tiles import marked_rows, with_commas

    return (with_commas(row) + b"\n" for row in marked_rows(maze, bool(solution), with_ends=True))


def edges(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    exits = " ".join(map(str, maze.exits))
    yield f"# recipe {maze.recipe.text}\n# start {maze.start}\n# exits {exits}\n".encode()
    for pair in pairwise(maze.shown_route()) if solution else maze.passages():
        yield b"%d %d\n" % pair


def tmx(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .maps.tiled import to_tmx

    return to_tmx(maze, bool(solution))


def tmj(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .maps.tiled import to_tmj

    return to_tmj(maze, bool(solution))


def stl(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .models.stl import to_stl

    return to_stl(_measures_of(maze, style))


def dxf(maze: Maze, style: FileStyle, solution: bool | None) -> Iterator[bytes]:
    from .models.dxf import to_dxf

    return to_dxf(_measures_of(maze, style))


def tileset() -> dict[str, bytes]:
    from .maps import tiled

    return {tiled.PICTURE: tiled.tileset_picture()}


def sheet_notes(maze: Maze, style: FileStyle) -> list[str]:
    if maze.stairs and sheet_of(maze, style).has_tiny_stairs():
        return ["The stairs' letters are too small for paper: use fewer cells or levels"]
    return []


def solver_notes(maze: Maze, style: FileStyle) -> list[str]:
    """What a user is to be told of the style's search, such as why it did not arrive."""
    from ..engine.solvers.words import say

    note = solve(maze, style.solver).note if style.solver else ""
    return [say(ENGLISH, note)] if note else []


def model_notes(maze: Maze, style: FileStyle) -> list[str]:
    return [str(_measures_of(maze, style))]
