"""A set of a picture's dots. Each row is one integer, so a step treats all its dots at once."""

from __future__ import annotations

from ....core.sets import Sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Bounds = tuple[int, int, int, int]  # Left, top, right and bottom. The last two are outside.


class Piece:
    """Dots that touch. ``runs`` has three numbers for each run: its row, its start and its end."""

    def __init__(self, left: int, top: int) -> None:
        self.runs: list[int] = []
        self.area = 0
        self.left, self.top, self.right, self.bottom = left, top, left, top

    def add(self, y: int, start: int, end: int) -> None:
        self.runs.extend((y, start, end))
        self.area += end - start
        self.bottom = y + 1
        if start < self.left:
            self.left = start
        if end > self.right:
            self.right = end


class Dots:
    """A row's highest bit is its leftmost dot. No method changes the set."""

    def __init__(self, width: int, rows: list[int]) -> None:
        self.width, self.height = width, len(rows)
        self.rows = rows
        self._full = (1 << width) - 1

    def __or__(self, other: Dots) -> Dots:
        return Dots(self.width, [a | b for a, b in zip(self.rows, other.rows)])

    def __and__(self, other: Dots) -> Dots:
        return Dots(self.width, [a & b for a, b in zip(self.rows, other.rows)])

    def __sub__(self, other: Dots) -> Dots:
        return Dots(self.width, [a ^ (a & b) for a, b in zip(self.rows, other.rows)])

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
        digits = self._digits(shadow)
        return digits.find("1"), used[0], digits.rfind("1") + 1, used[-1] + 1

    def text(self) -> list[str]:
        """Rows of # and dots."""
        return [self._digits(row).replace("1", "#").replace("0", ".") for row in self.rows]

    def grown(self, steps: int) -> Dots:
        """Every other step goes diagonally too, so a dot grows into an octagon."""
        rows, full, done, is_square = self.rows, self._full, 0, True
        while done < steps:
            if is_square:  # The larger the octagon, the further it can be copied without a hole.
                far = max(min(done // 2, (steps - done) // 2), 1)
            wide = [(row | row << far | row >> far) & full for row in rows]
            beside, pad = wide if is_square else rows, [0] * far
            rows = [a | b | c for a, b, c in zip(pad + beside, wide, beside[far:] + pad)]
            done, is_square = done + far, not is_square
        return Dots(self.width, rows)

    def shrunk(self, steps: int) -> Dots:
        return self.others().grown(steps).others()

    def pieces(self, at_corners: bool = True) -> list[Piece]:
        """In the order of their first dots. ``at_corners`` is whether touching there is enough."""
        runs: list[int] = []
        firsts = [0]
        for row in self.rows:
            digits = self._digits(row) + "0" if row else ""
            start = digits.find("1")
            while start >= 0:
                end = digits.find("0", start)
                runs.extend((start, end))
                start = digits.find("1", end)
            firsts.append(len(runs))
        sets, reach = Sets(len(runs) >> 1), int(at_corners)
        for y in range(1, self.height):
            a, b = firsts[y - 1], firsts[y]
            while a < firsts[y] and b < firsts[y + 1]:
                if runs[a] < runs[b + 1] + reach and runs[b] < runs[a + 1] + reach:
                    sets.link(a >> 1, b >> 1)
                if runs[a + 1] < runs[b + 1]:
                    a += 2
                else:
                    b += 2
        pieces: list[Piece] = []
        by_root: dict[int, Piece] = {}
        for y in range(self.height):
            for at in range(firsts[y], firsts[y + 1], 2):
                root = sets.find(at >> 1)
                if root not in by_root:
                    by_root[root] = Piece(runs[at], y)
                    pieces.append(by_root[root])
                by_root[root].add(y, runs[at], runs[at + 1])
        return pieces

    def holes(self) -> list[Piece]:
        """The pieces of the other dots that are cut off from the border."""
        return [piece for piece in self.others().pieces(False) if not self.is_at_border(piece)]

    def is_at_border(self, piece: Piece) -> bool:
        is_within = piece.right < self.width and piece.bottom < self.height
        return not (piece.left and piece.top and is_within)

    def of(self, pieces: Iterable[Piece]) -> Dots:
        """The dots of some pieces, in a picture of this size."""
        rows = [0] * self.height
        for piece in pieces:
            runs = piece.runs
            for at in range(0, len(runs), 3):
                start, end = runs[at + 1], runs[at + 2]
                rows[runs[at]] |= ((1 << (end - start)) - 1) << (self.width - end)
        return Dots(self.width, rows)

    def _digits(self, row: int) -> str:
        return bin(row | (self._full + 1))[3:]
