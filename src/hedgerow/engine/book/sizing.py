"""Gives each of a book's places a kind of maze, at a size that fills it and that a pencil fits."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import cycle, islice, product
from math import lcm, pi, sqrt
from typing import NamedTuple

from ..core.errors import HedgerowError, either
from ..core.papers import MM
from ..draw.figure import Figure
from ..draw.overlays import stair_letter
from ..grids.outlines import LEAST_SHAPE_SIDE
from ..grids.outlines.shapes import Shape
from ..grids.tilings import tiling
from ..maze.making import build
from ..maze.options import PRESETS, Request
from ..maze.recipe import Recipe
from .ages import AGES, ANY_AGE, LEAST_CELLS, Kind
from .painting import Frames, Look
from .printer import LEAST_TEXT, Box
from .spec import RECTANGLE, Book, Chapter

_FEWEST_CELLS = 16
_LEAST_KEY_CORRIDOR = 2.2  # In points: room for the thinnest route, with white on both sides.
_PRESET_CELLS = {name: width * height for name, width, height in PRESETS}


@dataclass(frozen=True)
class Wish:
    """One maze of the book. With no ``size`` it has about so many ``cells``, or as many as fit.

    The first of ``kinds`` that can have as many cells is taken, or else the last.
    """

    chapter: Chapter
    name: str  # Of the chapter, for a message.
    kinds: tuple[Kind, ...]
    algorithm: str
    cells: int
    size: str
    corridor: float
    look: Look
    rooms: tuple[Box, Box]  # On its own page, and in the key.
    roomier: tuple[str, ...]  # The ways in which the user could give it more room.


class Fit(NamedTuple):
    """A recipe that suits a wish but for its sheet number, and its corridors in millimetres."""

    recipe: Recipe
    cells: int
    corridor: float
    key_corridor: float

    @property
    def is_held_back(self) -> bool:
        """Whether its answer could be no finer."""
        return self.key_corridor * MM < 1.06 * _LEAST_KEY_CORRIDOR


def wishes(book: Book, frames: Frames) -> list[list[Wish]]:
    """For each chapter. Cells grow by a steady factor through all the chapters of one age."""
    rooms = frames.maze_room(frames.mazes(1)[0]), frames.answer_room(frames.answers(1)[0])
    is_largest = book.pack or book.trim[1] >= 11
    roomier = (
        *["fewer mazes to a page"] * (book.per_page > 1),
        *["a larger trim"] * (not is_largest),
    )
    found = []
    for at, chapter in enumerate(book.chapters):
        age = AGES.get(chapter.ages, ANY_AGE)
        corridor = chapter.corridor or age.corridor
        look = Look(chapter.style, book.language, book.colour, age.style)
        name = f"chapter {at + 1}{f' ({chapter.title})' * bool(chapter.title)}: " * (
            len(book.chapters) > 1
        )
        plain = Wish(chapter, name, (Kind(),), "", age.cells[1], "", corridor, look, rooms, roomier)
        last = age.cells[1] if chapter.sizes else fit(plain).cells
        first = max(min(age.cells[0], last / 2.5), min(last, _FEWEST_CELLS))
        alike = [one.count * (one.ages == chapter.ages and not one.sizes) for one in book.chapters]
        kinds = _kinds(chapter, age.kinds)
        algorithms = cycle(chapter.algorithms or [""])
        part = []
        for index in range(chapter.count):
            share = (sum(alike[:at]) + index) / max(sum(alike) - 1, 1)
            size = (
                chapter.sizes[index * len(chapter.sizes) // chapter.count] if chapter.sizes else ""
            )
            cells = _cells_of(size) if size else round(first * (last / first) ** share)
            *preferred, surely = kinds[index % len(kinds)]
            choices = (*(kind for kind in preferred if kind.least <= cells), surely)
            cells = cells if size else max(cells, surely.least)
            part.append(
                replace(plain, kinds=choices, algorithm=next(algorithms), cells=cells, size=size)
            )
        found.append(part)
    return found


def fit(wish: Wish) -> Fit:
    try:
        return _fit(wish)
    except HedgerowError as error:
        raise HedgerowError(f"{wish.name}{error}") from None


def _fit(wish: Wish) -> Fit:
    for kind in wish.kinds[:-1]:
        found = _measured(wish, kind, wish.cells)
        if _shortfall(wish, found) >= 1:
            return found
    kind, cells = wish.kinds[-1], float(wish.cells)
    found = _measured(wish, kind, cells)
    while (share := _shortfall(wish, found)) < 1:
        if wish.size or cells <= _FEWEST_CELLS:
            raise HedgerowError(_too_narrow(wish, found))
        cells = max(cells * min(max(share, 0.5) ** 1.6, 0.97), _FEWEST_CELLS)
        found = _measured(wish, kind, cells)
    return found


def _cells_of(size: str) -> int:
    width, height = Request.size.read(size)
    return width * height


def _kinds(chapter: Chapter, usual: tuple[Kind, ...]) -> list[tuple[Kind, ...]]:
    """For each maze in turn, its kinds in order of preference."""
    if not (
        chapter.sizes or chapter.grids or chapter.shapes or chapter.algorithms
        or chapter.weave or chapter.levels
    ):  # fmt: skip
        simple = [kind for kind in usual if kind.shape][:4]
        return [
            (kind, *[simple[at % len(simple)]] * bool(kind.shape), Kind())
            for at, kind in enumerate(usual)
        ]
    grids, shapes = chapter.grids or ("square",), chapter.shapes or (RECTANGLE,)
    flat = [grid for grid in grids if grid != "polar"]
    # Grids and shapes both change from one maze to the next, and every pair comes up.
    period = lcm(len(flat), len(shapes))
    pairs = [
        (grid, shape)
        for shift, _ in enumerate(range(0, len(flat) * len(shapes), period or 1))
        for grid, shape in zip(islice(cycle(flat), shift, shift + period), cycle(shapes))
    ]
    if not flat:
        pairs = list(product(grids, shapes))  # The recipe refuses a shape, with the reason.
    elif len(flat) < len(grids):  # A round maze is its own shape.
        for at in range(len(pairs), 0, -len(flat)):
            pairs.insert(at, ("polar", RECTANGLE))
    return [
        (Kind(grid, shape.replace(RECTANGLE, ""), chapter.weave, LEAST_CELLS.get(shape, 0)),)
        for grid, shape in pairs
    ]


def _measured(wish: Wish, kind: Kind, cells: float) -> Fit:
    chapter, room = wish.chapter, wish.rooms[0]
    options = {
        "grid": kind.grid,
        "shape": kind.shape,
        "weave": kind.weave,
        "algorithm": wish.algorithm,
        "braid": chapter.braid,
        "levels": chapter.levels,
    }
    is_exact = wish.size and wish.size not in _PRESET_CELLS
    size = (
        Request.size.read(wish.size) if is_exact else _size(kind, cells, chapter.levels or 1, room)
    )
    if kind.grid == "triangle" and not kind.shape:
        # A corner's gap may face sideways, where its mark would take from the maze's width.
        x, y = size[0] - 1, size[1] - 1
        options |= {"start": "1,0,top", "end": f"{x - (x + y) % 2},{y},bottom"}
    recipe = Recipe(*size, 1, {name: value for name, value in options.items() if value})
    figure = Figure(build(recipe))
    widths = []
    for box, is_key in zip(wish.rooms, (False, True), strict=True):
        plate = wish.look.plate(figure, box, is_key)
        scale = max(plate.fit(box.width, box.height), 1e-6)
        width = plate.clearance(scale, bool(recipe.weave))
        # A stair's letter must fit its cell. In the key it may spill a little over the next.
        share = stair_letter(figure, scale) / (LEAST_TEXT * (0.7 if is_key else 1))
        if recipe.levels > 1 and share < 1:
            width = min(width, share * (_LEAST_KEY_CORRIDOR if is_key else wish.corridor * MM))
        widths.append(max(width, 0) / MM)
    return Fit(recipe, figure.grid.cells, *widths)


def _size(kind: Kind, cells: float, levels: int, room: Box) -> tuple[int, int]:
    """About so many cells on all levels together, in the proportions of the room."""
    cells /= levels
    if kind.grid == "polar":
        rings = max(round(sqrt(cells / (0.88 * pi))), 3)
        return 2 * rings, 2 * rings
    cell = tiling(kind.grid, 1, 1)
    if kind.shape:
        width, height = Shape(kind.shape).box(cell, int(cells), 1000)
        return max(width, LEAST_SHAPE_SIDE), max(height, LEAST_SHAPE_SIDE)
    # The marks stand above and below, and several levels lie under each other first.
    shape = room.width / (room.height * 0.9)
    columns = int(sqrt(levels))
    shape *= -(-levels // columns) / columns * (1.2 if levels > 1 else 1)
    width = max(round(sqrt(cells * shape * cell.step[1] / cell.step[0])), 3)
    return width, max(round(cells / width), 3)


def _shortfall(wish: Wish, found: Fit) -> float:
    """The corridors' width as a share of what is needed."""
    return min(found.corridor / wish.corridor, found.key_corridor * MM / _LEAST_KEY_CORRIDOR)


def _too_narrow(wish: Wish, found: Fit) -> str:
    recipe = found.recipe
    kind = " ".join(
        filter(None, [wish.size or recipe.size, recipe.shape, recipe.options.get("grid")])
    )
    maze = f"a maze of size {kind}" if wish.size else f"even the smallest maze, {kind},"
    smaller = ["a smaller size"] * bool(wish.size)
    if found.corridor >= wish.corridor:
        remedies = [*smaller, "fewer answers to a page"]
        return f"{maze} would be too fine to read in the answer key: choose {either(remedies)}"
    reader = f"ages {wish.chapter.ages} need" if wish.chapter.ages else "a pencil needs"
    need = f"{'you asked for' if wish.chapter.corridor else reader} {wish.corridor:g} mm"
    problem = f"{maze} would have corridors of {int(found.corridor * 10) / 10:g} mm, and {need}"
    remedies = [*smaller, *wish.roomier, *["a narrower corridor"] * (found.corridor >= 2)]
    if recipe.levels > 1:
        problem = (
            f"{maze} on {recipe.levels} levels is too fine for a pencil or its stairs' letters"
        )
        remedies = [*smaller, *wish.roomier, "fewer levels"]
    return f"{problem}: choose {either(remedies or ['a simpler shape'])}"
