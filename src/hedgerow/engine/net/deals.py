"""Numbered deals: boards with one solution, which the rules of their grade reach unaided."""

from __future__ import annotations

from ..algorithms import EVEN_CHANCE, eller, kruskal
from ..core.arrays import zeros
from ..core.errors import clash, either, quote
from ..core.options import Choice, Whole
from ..core.rng import Random
from ..core.search import route
from ..core.sets import Sets
from ..grids.tables import open_sides
from ..grids.tilings import OTHER_NAMES
from .board import MAX_SIDE, Board
from .deduction import GRADES, HARD, Deduction
from .tiles import KINDS, SIDES, SQUARE, size_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from .tiles import Tiles

CLASSIC = 7
WIDTH = Whole("width", 3, MAX_SIDE)
HEIGHT = Whole("height", 3, MAX_SIDE)
NUMBER = Whole("deal number", 1, 999_999_999)
GRADE = Choice("grade", ("any",) + GRADES)
GRID = Choice("grid", tuple([kind.name for kind in KINDS]), OTHER_NAMES)

_ROUNDS = 100  # A maze is changed so often before it is given up.
_TRIES_BY_ROWS = 200  # After so many mazes, Kruskal's algorithm takes over from Eller's.
_CELLS_TO_A_STAR = 120
_CELLS_TO_A_STAR_UNAIDED = 24  # With neither a border nor the hard rules.
_TRIES_OF_A_SHAPE = 300  # A thin shape may have no maze of a grade, so the search must end.
# The sizes that lack the harder grades, by the count of their cells, and how many grades they have.
# They come from trying all their mazes.
_FEWER_GRADES = {("square", 9): 1, ("square", 12): 2}


class Settings:
    """All that decides a deal but its number. Every value but ``wrap`` may be given as text.

    What does not go together raises a `Clash`, whose key tells the page what to say.
    """

    def __init__(
        self,
        width: object,
        height: object,
        wrap: bool,
        grade: object = None,
        grid: object = None,
        shape: str = "",
    ) -> None:
        self.width = WIDTH.read(width)
        self.height = HEIGHT.read(height)
        self.wrap = wrap
        self.grade = GRADE.default if grade is None else GRADE.read(grade)
        self.kind = KINDS[0 if grid is None else GRID.choices.index(GRID.read(grid))]
        self.shape = shape
        self.size = size_text(self.width, self.height, wrap, self.kind)
        if wrap and self.height % self.kind.wrapped.row_period:
            problem = f"hexagons wrap only where the height is even, and it is {self.height}"
            raise clash("height.odd", f"{problem}: add a row, or take one away")
        if shape and not is_shape(shape):
            raise clash("name", f"there is no shape {quote(shape)}: `hedgerow shapes` lists all")
        if shape and wrap:
            raise clash("shape.wrap", "a shaped board cannot wrap: choose one or the other")
        count = 3 if wrap else _FEWER_GRADES.get((self.kind.name, self.width * self.height), 3)
        if self.grade in GRADES[count:]:
            problem = f"no {self.size} board is {self.grade}"
            raise clash("grade", f"{problem}: choose {either(GRADES[:count])}, or a larger size")

    def name(self, number: int) -> str:
        """Write a deal's name, such as 7x7/12, 9x9w/12/hard or 13x13hex/12/owl."""
        parts = [self.size, str(number), "" if self.grade == GRADE.default else self.grade]
        return "/".join([part for part in parts + [self.shape] if part])


def is_shape(word: str) -> bool:
    if word in GRADE.choices:
        return False
    from ..grids.outlines.catalogue import ENTRIES

    return word in ENTRIES


class DealtBoard:
    """A scrambled board with its solution. The same seed always gives the same one."""

    def __init__(self, settings: Settings, seed: str) -> None:
        random = Random("net/" + seed)
        hardest = GRADES.index(settings.grade) if settings.grade in GRADES else HARD
        board = _bare_board(settings)
        has_rows = board.grid.tiling.has_rows and not (settings.wrap or settings.shape)
        tries = 0
        while True:
            tries += 1
            _carve(board, random, has_rows and tries <= _TRIES_BY_ROWS, hardest)
            grade = _make_deducible(board, hardest, random)
            if grade and settings.grade in (grade, GRADE.default):
                break
            if settings.shape and tries == _TRIES_OF_A_SHAPE:
                problem = f"no {settings.grade} {settings.size} board of this shape was found"
                raise clash("grade.shape", f"{problem}: choose an easier grade, or a larger size")
        solution = board.tiles
        # A tree has dead ends, and any turn moves a dead end, so no deal starts solved.
        board.tiles = bytearray(solution)
        _scramble(board.kind, board.tiles, random)
        self.board = board
        self.solution = board.kind.written(solution)
        self.grade = grade
        self.par = board.kind.par(board.tiles, solution)


def numbered(settings: Settings, number: int) -> DealtBoard:
    return DealtBoard(settings, settings.name(number))


def _bare_board(settings: Settings) -> Board:
    """A board with no maze yet, on which only the blanks count."""
    kind, width, height = settings.kind, settings.width, settings.height
    inside = bytearray()
    if settings.shape:
        from .shaped import cells_of

        inside = cells_of(settings.shape, kind.flat(width, height))
    return Board(kind, width, height, settings.wrap, inside)


def _scramble(kind: Tiles, tiles: bytearray, random: Random) -> None:
    others = kind.sides - 1
    for cell in range(len(tiles)):
        tiles[cell] = kind.turned(tiles[cell], 1 + random.below(others))


def _carve(board: Board, random: Random, by_rows: bool, hardest: int) -> None:
    """Lay a new maze on the board, by Eller's algorithm or else by Kruskal's.

    Eller's rows need a whole rectangle of squares, and on a narrow one they are seldom hard.
    """
    grid = board.grid
    sides = zeros(board.count - 1)
    if by_rows:
        eller.carve(grid.width, grid.height, random, sides, EVEN_CHANCE, EVEN_CHANCE)
    else:
        kruskal.carve(grid.twin, grid.shift, random, sides)
    spacing = _CELLS_TO_A_STAR_UNAIDED if board.wrap and hardest < HARD else _CELLS_TO_A_STAR
    stars = board.count // spacing + int(board.wrap) if board.kind is not SQUARE else 0
    if stars:
        _add_stars(board, stars, random, sides)
    board.tiles = bytearray(grid.cells)
    open_sides(grid.twin, grid.shift, sides, board.tiles)


def _add_stars(board: Board, count: int, random: Random, sides: array[int]) -> None:
    """Open every side of a few cells, and drop the passages that would then close a loop.

    Far from a border, deduction starts from the tiles that have only one way. Chance alone gives
    enough of those on squares, but hardly any on hexagons.
    """
    twin, shift, cells = board.grid.twin, board.grid.shift, board.grid.cells
    wanted: list[int] = []
    for _ in range(count):
        first = random.below(cells) << shift
        wanted += [side for side in range(first, first + board.kind.sides) if twin[side] >= 0]
    joined = Sets(cells)
    done = 0
    for side in wanted + list(sides):
        if joined.link(side >> shift, twin[side] >> shift):
            sides[done] = side
            done += 1


def _make_deducible(board: Board, hardest: int, random: Random) -> str:
    """Change the maze wherever the rules get stuck. Return its grade, or "" on giving up."""
    full, shift = board.kind.full, board.grid.shift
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
            walls = SIDES[full ^ (known.decided[cell] | board.tiles[cell])]
            if walls and not changed[cell]:
                _move_passage(board, cell << shift | walls[random.below(len(walls))], known, random)
                _mark_around(board.grid.twin, shift, cell, changed)
    return ""


def _move_passage(board: Board, wall: int, known: Deduction, random: Random) -> None:
    """Open a wall, and close another passage of the loop that this makes: one of a stuck cell."""
    twin, shift, full = board.grid.twin, board.grid.shift, known.full
    tiles = board.tiles
    loop = route(twin, shift, tiles, wall >> shift, twin[wall] >> shift)
    passages = [
        a << shift | k
        for a, b in zip(loop, loop[1:])
        if known.decided[a] != full or known.decided[b] != full
        for k in SIDES[tiles[a]]
        if twin[a << shift | k] >> shift == b
    ]
    passage = passages[random.below(len(passages))]
    for side in (wall, twin[wall], passage, twin[passage]):
        tiles[side >> shift] ^= 1 << (side & ((1 << shift) - 1))


def _mark_around(twin: array[int], shift: int, cell: int, changed: bytearray) -> None:
    """One change is enough for the cells within two steps."""
    for side in range(cell << shift, (cell + 1) << shift):
        if twin[side] >= 0:
            near = twin[side] >> shift
            changed[near] = 1
            for onward in range(near << shift, (near + 1) << shift):
                if twin[onward] >= 0:
                    changed[twin[onward] >> shift] = 1
