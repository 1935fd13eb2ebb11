"""A word's letters as art: behind the maze that has their outline, or behind a plain one.

A recipe holds no letters, so a host draws them whenever the maze is drawn, `NAME_EM` dots high.
Without that, the maze is the same, and only lacks its colours.
"""

from __future__ import annotations

from ...core.loops import evenly
from .art import Art
from .bitmaps import Bitmap
from .names import LINE_HEIGHT, NAME_EM, letters_of, lines_of, width_of
from .stencil import Stencil
from .tracing import traced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ..tilings.base import Tiling
    from .bitmaps import Word

_FINE = 4000  # The art's units across the maze.
_NEAR = NAME_EM // 5  # A dot lies nearer than this to its letter, and the next line farther.
_COLOURS = ("#f03e3e", "#ff922b", "#37b24d", "#1c9be0", "#ae5ce0", "#f06595")


class Layout:
    """Each line has a band of ``rows``, from its first to its last, and one row parts two bands.

    The route is laid by it, so it is frozen, and knows only the guessed widths of the letters.
    Its lengths are in the tiling's units.
    """

    def __init__(self, lines: list[str], tiling: Tiling) -> None:
        self.lines = lines
        self.tiling = tiling
        edges = [(tiling.height + 1) * at // len(lines) for at in range(len(lines) + 1)]
        self.rows = [(top, under - 2) for top, under in zip(edges, edges[1:])]
        self.band = min([bottom + 1 - top for top, bottom in self.rows]) * tiling.step[1]
        widest = max([width_of(line) for line in lines] + [1])
        self.em = min(94 * tiling.extent[0] // widest, 110 * self.band // LINE_HEIGHT)

    def box(self, line: int) -> tuple[int, int, int]:
        """Where a line begins and ends, and how far down its middle is."""
        tiling, (top, bottom) = self.tiling, self.rows[line]
        width = width_of(self.lines[line]) * self.em // 100
        left = (tiling.extent[0] - width) // 2
        return left, left + width, ((top + bottom + 1) * tiling.step[1] + tiling.overhang[1]) // 2

    def spots(self, line: int, random: Random) -> list[tuple[int, int]]:
        """A column and a row on each letter of a line, from the first. They go up and down."""
        tiling, (top, bottom) = self.tiling, self.rows[line]
        x, _, middle = self.box(line)
        way = 1 - 2 * random.below(2)
        spots: list[tuple[int, int]] = []
        for letter in "".join(letters_of(self.lines[line])):
            width = width_of(letter) * self.em // 100
            column = min((x + width // 2) // tiling.step[0], tiling.width - 2)
            row = (middle - tiling.overhang[1] // 2 + self.em * (1 + way) // 14) // tiling.step[1]
            if letter != " " and width and column > (spots[-1][0] if spots else 0):
                if spots and column - spots[-1][0] > 3:  # Between wide letters it swings far out.
                    spots.append(((column + spots[-1][0]) // 2, top if way > 0 else bottom))
                spots.append((column, max(min(row, bottom), top)))
                way = -way
            x += width
        return spots


class _Backdrop(Stencil):
    """It covers the whole tiling, and serves only to carry art."""

    def __init__(self, tiling: Tiling, art: Art) -> None:
        self.width, self.height = tiling.extent
        self.art = art


def lettering(letters: Word, mask: bytearray, tiling: Tiling) -> Stencil | None:
    """A stencil with the letters as its art, unless the mask came from another font."""
    if not mask:
        return _behind(letters, tiling)
    pairs = list(zip(mask, Bitmap.mask(letters, tiling)))
    if 5 * len([a for a, b in pairs if a != b]) > sum(mask):
        return None
    fine = _FINE / letters.width
    art = _coloured(_letters(letters, 0, 0, fine, fine), letters.height * fine)
    return Bitmap(letters.text(), word=letters.word, art=art)


def _behind(name: Stencil, tiling: Tiling) -> Stencil:
    layout = Layout(lines_of(name.word, len(name.lines)), tiling)
    fine = _FINE / tiling.extent[0]
    tallest = max([line.height for line in name.lines])
    # Letters that are too wide to fill their band are stretched upwards.
    down = min(1.9 * layout.em / NAME_EM, 0.94 * layout.band / tallest) * fine
    letters = []
    for at, line in enumerate(name.lines):
        left, right, middle = layout.box(at)
        x, y = left * fine, middle * fine - line.height * down / 2
        letters += _letters(line, x, y, (right - left) * fine / line.width, down)
    return _Backdrop(tiling, _coloured(letters, tiling.extent[1] * fine))


def _coloured(letters: list[str], height: float) -> Art:
    parts = [(data, _COLOURS[at % len(_COLOURS)], False) for at, data in enumerate(letters)]
    return Art((0, 0, _FINE, height), parts)


def _letters(text: Stencil, x: float, y: float, across: float, down: float) -> list[str]:
    """The path data of each letter, moved and stretched. It has its holes, dots and accents."""
    loops = [loop for loop in [evenly(loop, 3) for loop in traced(text, 1)] if len(loop) > 3]
    letters: list[list[float]] = []  # For each, its right edge, its top and its bottom.
    datas: list[str] = []
    for loop in sorted(loops, key=min):
        middle, ys = (min(loop)[0] + max(loop)[0]) / 2, [point[1] for point in loop]
        owners = [
            at
            for at, (right, top, bottom) in enumerate(letters)
            if middle < right and top - _NEAR < max(ys) and min(ys) < bottom + _NEAR
        ]
        if not owners:
            letters.append([max(loop)[0], min(ys), max(ys)])
            datas.append("")
        datas[(owners or [-1])[-1]] += _data(loop, x, y, across, down)
    return datas


def _data(loop: list[tuple[float, float]], x: float, y: float, across: float, down: float) -> str:
    """Each point is averaged with its neighbours, which hides the steps between the dots."""
    points = [
        f"{int(x + (a[0] + b[0] + c[0]) * across / 3)} {int(y + (a[1] + b[1] + c[1]) * down / 3)}"
        for a, b, c in zip(loop[-1:] + loop, loop, loop[1:] + loop)
    ]
    return "M" + "L".join(points) + "Z"
