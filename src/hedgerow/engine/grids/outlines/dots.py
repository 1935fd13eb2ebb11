"""A set of a picture's dots. Each row is one integer, so a step treats all its dots at once.

Growing a set of 256 by 256 dots by one step is about 100 times as fast as a loop over a byte for
each dot in CPython, and 190 times in MicroPython.
"""

from __future__ import annotations

from ...core.sets import Sets
from ..pieces import grouped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Bounds = tuple[int, int, int, int]  # Left, top, right and bottom. The last two are outside.
    Run = tuple[int, int, int]  # A row, and where dots begin and end in it.


class Piece:
    """Dots that touch. Their ``runs`` are in order from the top left."""

    def __init__(self, runs: list[Run]) -> None:
        self.runs = runs
        self.area = sum([end - start for _, start, end in runs])
        self.left, self.right = min([run[1] for run in runs]), max([run[2] for run in runs])
        self.top, self.bottom = runs[0][0], runs[-1][0] + 1


def spans_in(row: str, inside: str, outside: str) -> list[int]:
    """Where the inside begins and ends, by turns, along a row of two letters."""
    row += outside
    spans: list[int] = []
    start = row.find(inside)
    while start >= 0:
        end = row.find(outside, start)
        spans += (start, end)
        start = row.find(inside, end)
    return spans


def runs_in(rows: list[list[int]]) -> list[Run]:
    """From the spans of each row."""
    return [(y, row[at], row[at + 1]) for y, row in enumerate(rows) for at in range(0, len(row), 2)]


def pieces_in(runs: list[Run], at_corners: bool = True) -> list[Piece]:
    """In the order of their first dots. ``at_corners`` is whether touching there is enough."""
    sets, reach = Sets(len(runs)), int(at_corners)
    first = 0  # The first run that may touch this one from above.
    for at, (y, start, end) in enumerate(runs):
        while (runs[first][0], runs[first][2] + reach) <= (y - 1, start):
            first += 1
        above = first
        while runs[above][0] < y and runs[above][1] < end + reach:
            sets.link(above, at)
            above += 1
    return [Piece([runs[at] for at in piece]) for piece in grouped(sets, range(len(runs)))]


class Dots:
    """A row's highest bit is its leftmost dot. No method changes the set."""

    def __init__(self, width: int, rows: list[int]) -> None:
        self.width, self.height = width, len(rows)
        self.rows = rows
        self._full = (1 << width) - 1

    def __or__(self, other: Dots) -> Dots:
        return Dots(self.width, [a | b if b else a for a, b in zip(self.rows, other.rows)])

    def __and__(self, other: Dots) -> Dots:
        return Dots(self.width, [a & b for a, b in zip(self.rows, other.rows)])

    def __sub__(self, other: Dots) -> Dots:
        return Dots(self.width, [a ^ (a & b) if b else a for a, b in zip(self.rows, other.rows)])

    def others(self) -> Dots:
        return Dots(self.width, [row ^ self._full for row in self.rows])

    def area(self) -> int:
        return sum([bin(row).count("1") for row in self.rows if row])

    def bounds(self) -> Bounds:
        """The box round a set that is not empty."""
        used = [y for y, row in enumerate(self.rows) if row]
        shadow = 0
        for row in self.rows:
            shadow |= row
        digits = self.digits(shadow)
        return digits.find("1"), used[0], digits.rfind("1") + 1, used[-1] + 1

    def holds(self, x: int, y: int) -> bool:
        return bool(self.rows[y] >> (self.width - 1 - x) & 1)

    def cropped(self, bounds: Bounds) -> Dots:
        """What lies in a box, which may reach beyond the picture."""
        left, top, right, bottom = bounds
        rows = [self.rows[y] if 0 <= y < self.height else 0 for y in range(top, bottom)]
        more, full = right - self.width, (1 << (right - left)) - 1
        rows = [row and (row << more if more > 0 else row >> -more) & full for row in rows]
        return Dots(right - left, rows)

    def moved(self, right: int, down: int) -> Dots:
        return self.cropped((-right, -down, self.width - right, self.height - down))

    def count_runs(self) -> int:
        return (self - self.moved(1, 0)).area()

    def perimeter(self) -> int:
        return 2 * (self.count_runs() + (self - self.moved(0, 1)).area())

    def text(self) -> list[str]:
        """Rows of # and dots."""
        digits = " ".join([self.digits(row) for row in self.rows])
        return digits.replace("1", "#").replace("0", ".").split()

    def grown(self, steps: int, diagonally: bool = True) -> Dots:
        """Every other step goes diagonally too, so a dot grows into an octagon. Or none does."""
        rows, full, done, far, is_square = self.rows, self._full, 0, 1, diagonally
        while done < steps:
            if is_square:  # The larger the octagon, the further it can be copied without a hole.
                far = max(min(done // 2, (steps - done) // 2), 1)
            wide = [row and (row | row << far | row >> far) & full for row in rows]
            beside, pad = wide if is_square else rows, [0] * far
            rows = [a | b | c for a, b, c in zip(pad + beside, wide, beside[far:] + pad)]
            done, is_square = done + far, diagonally and not is_square
        return Dots(self.width, rows)

    def shrunk(self, steps: int, diagonally: bool = True) -> Dots:
        return self.others().grown(steps, diagonally).others()

    def pieces(self, at_corners: bool = True) -> list[Piece]:
        return pieces_in(runs_in([self.spans(y) for y in range(self.height)]), at_corners)

    def spans(self, y: int) -> list[int]:
        """Its ends are where a dot differs from the one before."""
        if not self.rows[y]:
            return []
        changes = bin(self.rows[y] ^ self.rows[y] << 1)
        ends, at, first = [], 2, self.width + 1 - len(changes)
        while at >= 0:
            ends.append(first + at)
            at = changes.find("1", at + 1)
        return ends

    def holes(self) -> list[Piece]:
        """The pieces of the other dots that are cut off from the border."""
        return [piece for piece in self.others().pieces(False) if not self.is_at_border(piece)]

    def is_at_border(self, piece: Piece) -> bool:
        is_within = piece.right < self.width and piece.bottom < self.height
        return not (piece.left and piece.top and is_within)

    def of(self, pieces: Iterable[Piece]) -> Dots:
        """The dots of some pieces, in a picture of this size."""
        return dots_along(self.width, self.height, [run for one in pieces for run in one.runs])

    def digits(self, row: int) -> str:
        """A row as 0s and 1s."""
        return bin(row | (self._full + 1))[3:]


def dots_along(width: int, height: int, runs: Iterable[Run]) -> Dots:
    rows = [0] * height
    for y, start, end in runs:
        rows[y] |= ((1 << (end - start)) - 1) << (width - end)
    return Dots(width, rows)
