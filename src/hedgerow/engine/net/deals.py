"""Numbered deals: boards with one solution, which the rules of their grade reach unaided."""

from __future__ import annotations

from ..algorithms import EVEN_CHANCE, eller, kruskal
from ..core.arrays import zeros
from ..core.errors import HedgerowError, either
from ..core.options import Choice, Whole
from ..core.rng import Random
from ..core.search import route
from ..grids.tables import open_sides
from .board import MAX_SIDE, SIDES, Board, digits, par, turned
from .deduction import GRADES, HARD, Deduction

CLASSIC = 7
WIDTH = Whole("width", 3, MAX_SIDE)
HEIGHT = Whole("height", 3, MAX_SIDE)
NUMBER = Whole("deal number", 1, 999_999_999)
GRADE = Choice("grade", ("any",) + GRADES)

_ROUNDS = 100  # A maze is changed so often before it is given up.
_TRIES_BY_ROWS = 200  # After so many mazes, Kruskal's algorithm takes over from Eller's.


class Settings:
    """All that decides a deal but its number. Every value but ``wrap`` may be given as text."""

    def __init__(self, width: object, height: object, wrap: bool, grade: object = None) -> None:
        self.width = WIDTH.read(width)
        self.height = HEIGHT.read(height)
        self.wrap = wrap
        self.grade = GRADE.default if grade is None else GRADE.read(grade)
        self.size = f"{self.width}x{self.height}" + ("w" if wrap else "")
        possible = grades_for(self.width, self.height, wrap)
        if self.grade != GRADE.default and self.grade not in possible:
            problem = f"no {self.size} board is {self.grade}"
            raise HedgerowError(f"{problem}: choose {either(possible)}, or a larger size")

    def name(self, number: int) -> str:
        """Write a deal's name, such as 7x7/12 or 9x9w/12/hard."""
        return f"{self.size}/{number}" + ("" if self.grade == GRADE.default else "/" + self.grade)


def grades_for(width: int, height: int, wrap: bool) -> list[str]:
    """List the grades that a size can give. The two exceptions come from trying all their mazes."""
    fewer = {9: 1, 12: 2}  # Boards of so many cells have only so many grades.
    return list(GRADES[: 3 if wrap else fewer.get(width * height, 3)])


class DealtBoard:
    """A scrambled board with its solution. The same seed always gives the same one."""

    def __init__(self, settings: Settings, seed: str) -> None:
        random = Random("net/" + seed)
        hardest = GRADES.index(settings.grade) if settings.grade in GRADES else HARD
        board = Board(settings.width, settings.height, settings.wrap, bytearray())
        tries = 0
        while True:
            tries += 1
            _carve(board, random, by_rows=not settings.wrap and tries <= _TRIES_BY_ROWS)
            grade = _make_deducible(board, hardest, random)
            if grade and settings.grade in (grade, GRADE.default):
                break
        solution = board.tiles
        # A tree has dead ends, and any turn moves a dead end, so no deal starts solved.
        board.tiles = bytearray(solution)
        _scramble(board.tiles, random)
        self.board = board
        self.solution = digits(solution)
        self.grade = grade
        self.par = par(board.tiles, solution)


def numbered(settings: Settings, number: int) -> DealtBoard:
    return DealtBoard(settings, settings.name(number))


def _scramble(tiles: bytearray, random: Random) -> None:
    for cell in range(len(tiles)):
        tiles[cell] = turned(tiles[cell], 1 + random.below(3))


def _carve(board: Board, random: Random, by_rows: bool) -> None:
    """Lay a new maze on the board, by Eller's algorithm or else by Kruskal's.

    Eller's rows cannot wrap, and on a narrow board they are seldom hard.
    """
    grid = board.grid
    sides = zeros(grid.cells - 1)
    if by_rows:
        eller.carve(grid.width, grid.height, random, sides, EVEN_CHANCE, EVEN_CHANCE)
    else:
        kruskal.carve(grid.twin, grid.shift, random, sides)
    board.tiles = bytearray(grid.cells)
    open_sides(grid.twin, grid.shift, sides, board.tiles)


def _make_deducible(board: Board, hardest: int, random: Random) -> str:
    """Change the maze wherever the rules get stuck. Return its grade, or "" on giving up."""
    for _ in range(_ROUNDS):
        known = Deduction(board)
        if known.solve(hardest):
            return GRADES[known.grade]
        stuck = known.unsettled()
        # Deduction can only go on from its front: from cells of which something is known.
        front = [cell for cell in stuck if known.decided[cell]] or stuck
        changed = bytearray(board.grid.cells)
        first = random.below(len(front))
        for cell in front[first:] + front[:first]:
            walls = SIDES[15 ^ (known.decided[cell] | board.tiles[cell])]
            if walls and not changed[cell]:
                _move_passage(board, cell * 4 + walls[random.below(len(walls))], known, random)
                _mark_around(board, cell, changed)
    return ""


def _move_passage(board: Board, wall: int, known: Deduction, random: Random) -> None:
    """Open a wall, and close another passage of the loop that this makes: one of a stuck cell."""
    twin = board.grid.twin
    tiles = board.tiles
    loop = route(twin, 2, tiles, wall >> 2, twin[wall] >> 2)
    passages = [
        a * 4 + k
        for a, b in zip(loop, loop[1:])
        if known.decided[a] != 15 or known.decided[b] != 15
        for k in SIDES[tiles[a]]
        if twin[a * 4 + k] >> 2 == b
    ]
    passage = passages[random.below(len(passages))]
    for side in (wall, twin[wall], passage, twin[passage]):
        tiles[side >> 2] ^= 1 << (side & 3)


def _mark_around(board: Board, cell: int, changed: bytearray) -> None:
    """One change is enough for the cells within two steps."""
    for near in board.grid.across(cell, 15):
        changed[near] = 1
        for far in board.grid.across(near, 15):
            changed[far] = 1
