"""The body of a shape that has art: what is left for a maze, beside its face and its limbs.

face  the dots that `faces` notes. No cell comes near them, so the rim never covers them
limb  whatever else is too thin for the body, or is cut off from it

A recipe only names the shape, so all is in integers, and these rules never change.
"""

from __future__ import annotations

from ..grid import Grid
from ..pieces import pieces_of
from .dots import Dots, dots_along
from .faces import FACES, USUAL_LIMB
from .illustrated import DOT, dot_at, illustrated
from .stencil import Stencil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..tilings.base import Point, Tiling
    from .art import Art
    from .dots import Run
    from .illustrated import Illustrated

    Sides = dict[int, list[int]]  # For some cells, the numbers of some of their sides.

_UNIT = 16  # Of a note, in the picture's units.
_PAD = 2  # Empty dots round the picture, from which its edge is worn away.

# In hundredths of a cell. The rim lies 20 beyond the outline that it follows.
_FROM_EDGE = 20  # To a cell's centre, which the rim leaves 42 or more.
_FROM_FACE = 46
_REACH = 160  # From a cell's centre to the end of its floor, at the most.
_GAP = 50  # To either side of the way out through a gap.
_STEP = 25  # Along that way.
# How far the rim may lie along that way. Then for how many dots it is clear, and by how many
# hundredths of those it widens on either side. The best comes first: it has room for a hero.
_WAYS_OUT = ((130, 64, 50), (140, 108, 8), (140, 48, 15), (160, 24, 0), (220, 24, 0))
_STRIDE = 6  # In dots, along the clear stretch.

_MOST_KEPT = 4
_kept: dict[str, Body] = {}


def body_of(name: str) -> Body:
    if name not in _kept:
        keep_body(name, Body(illustrated(name), FACES.get(name, "")))
    return _kept[name]


def keep_body(name: str, body: Body) -> None:
    """It may have been found earlier, or by another process."""
    if len(_kept) >= _MOST_KEPT:
        _kept.clear()
    _kept[name] = body


class Dotted(Stencil):
    """From the dots of a padded picture."""

    def __init__(self, dots: Dots) -> None:
        self.width, self.height = dots.width - 2 * _PAD, dots.height - 2 * _PAD
        self.dots = dots

    def spans(self, y: int) -> list[int]:
        return [x - _PAD for x in self.dots.spans(y + _PAD)]


class Body(Dotted):
    """It has the box and the art of the ``whole`` shape, whose dots are ``ink``."""

    art: Art

    def __init__(self, whole: Illustrated, note: str) -> None:
        assert whole.art
        self.whole, self.art = whole, whole.art
        self._corner = (int(self.art.box[0]), int(self.art.box[1]))
        self._size = (whole.width + 2 * _PAD, whole.height + 2 * _PAD)
        self.ink = whole.dots.cropped((-_PAD, -_PAD, whole.width + _PAD, whole.height + _PAD))
        patches = self._patches(whole.layers)
        self.face = added = self.ink - self.ink
        self.colour, self.is_patterned, limb = "", False, USUAL_LIMB
        for item in note.split():
            if item == "patterned":
                self.is_patterned = True
            elif item[0] == "#":
                self.colour = item
            elif item[0] == "+":
                added |= self._marked(item[1:], patches)
            elif "," in item:
                self.face |= self._marked(item, patches) & self.ink
            else:
                limb = int(item)
        self.face |= self.face.of(self.face.holes())
        self.ink |= added
        super().__init__(_trunk(self.ink - self.face, limb * _UNIT // DOT // 2))
        self.colour = self.colour or max([((a & self.dots).area(), b) for a, b in patches])[1]
        self.kept = Dotted(self.face)
        self._cells: BodyCells | None = None

    def mask(self, tiling: Tiling) -> bytearray:
        return bytearray(self.cells(tiling).mask)

    def open_sides(self, grid: Grid, rim: Sides) -> Sides:
        return self.cells(grid.tiling).open_sides()

    def cells(self, tiling: Tiling) -> BodyCells:
        """The last is kept, since a maze asks for it to size itself, for cells and for gaps."""
        last = self._cells
        if not (last and type(last.tiling) is type(tiling) and last.tiling.extent == tiling.extent):
            self._cells = last = BodyCells(self, tiling)
        return last

    def drawn_round(self, grid: Grid) -> Stencil:
        """Without what lies far from every cell, which is left as art."""
        tiling = grid.tiling
        centres = [self._under(tiling, tiling.centre(place)) for place in grid.places]
        near = self._along((y, x, x + 1) for x, y in centres).grown(self.length(tiling, _REACH))
        return Dotted(self.dots & near)

    def _marked(self, item: str, patches: list[tuple[Dots, str]]) -> Dots:
        """The patch or the ellipse of a note."""
        numbers = [int(number) * _UNIT for number in item.split(",")]
        x, y = self._dot(numbers[0], numbers[1])
        if numbers[2:]:
            return self._along(_ellipse(x, y, numbers[2] // DOT, numbers[3] // DOT))
        dots = next(one for one, _ in patches if one.holds(x, y))
        return dots.of(
            [one for one in dots.pieces() if any(at == y and a <= x < b for at, a, b in one.runs)]
        )

    def _patches(self, layers: list[Dots]) -> list[tuple[Dots, str]]:
        """What shows of each part, with its colour."""
        left, top = [dot_at(0) - edge for edge in self._dot(0, 0)]
        patches, bare = [], self.ink
        for layer, (_, colour, _) in reversed(list(zip(layers, self.art.parts))):
            dots = layer.cropped((left, top, left + bare.width, top + bare.height))
            patches.append((dots & bare, colour))
            bare -= dots
        return patches

    def _along(self, runs: Iterator[Run]) -> Dots:
        """As much of the runs as lies in the picture."""
        width, height = self._size
        within = [(y, max(a, 0), min(b, width)) for y, a, b in runs if 0 <= y < height]
        return dots_along(width, height, [run for run in within if run[1] < run[2]])

    def _dot(self, x: int, y: int) -> Point:
        """From the picture's units."""
        return (x - self._corner[0]) // DOT + _PAD, (y - self._corner[1]) // DOT + _PAD

    def _under(self, tiling: Tiling, point: Point) -> Point:
        x, y = self.dot_under(tiling, point)
        return x + _PAD, y + _PAD

    def finder(self, dots: Dots, tiling: Tiling) -> Callable[[Point], bool]:
        """Tells whether a point of the tiling lies on one of these dots, as by `_under`."""
        (wide, high), (many, units) = tiling.extent, self.ratio(tiling)
        rows, width, height = dots.rows, dots.width, dots.height
        left, top = width * units - wide * many, height * units - high * many
        many, units = 2 * many, 2 * units

        def holds(point: Point) -> bool:
            x, y = (point[0] * many + left) // units, (point[1] * many + top) // units
            return 0 <= x < width and 0 <= y < height and bool(rows[y] >> (width - 1 - x) & 1)

        return holds

    def length(self, tiling: Tiling, hundredths: int) -> int:
        """Of a cell, in dots."""
        dots, units = self.ratio(tiling)
        return (hundredths * tiling.cell * dots + 50 * units) // (100 * units)


class BodyCells:
    """A body's cells on a tiling: the largest piece of the places that have room for one.

    A corridor to another piece might cross the face. ``room`` counts the places of all pieces.
    """

    def __init__(self, body: Body, tiling: Tiling) -> None:
        self._body, self.tiling, whole = body, tiling, Grid(tiling)
        room = body.dots.shrunk(body.length(tiling, _FROM_EDGE))
        room -= body.face.grown(body.length(tiling, _FROM_FACE))
        has_room, is_inside = body.finder(room, tiling), body.finder(body.dots, tiling)
        fitting = bytearray(tiling.places)
        for place in [at for at in range(tiling.places) if has_room(tiling.centre(at))]:
            # Two cells that touch must have no slit between them, as two legs have.
            slits = [1 << k for k in tiling.numbers(place) if not is_inside(tiling.door(place, k))]
            fitting[place] = int(not any(fitting[one] for one in whole.across(place, sum(slits))))
        self.room = sum(fitting)
        self.mask = bytearray(tiling.places)
        for place in max([(len(one), one) for one in pieces_of(whole, fitting) + [[]]])[1]:
            self.mask[place] = 1
        self.grid = whole.within(self.mask)
        self.rim: Sides = {}
        for side in self.grid.loose_sides():
            cell, k = divmod(side, 1 << whole.shift)
            self.rim.setdefault(cell, []).append(k)
        self._open: Sides | None = None

    def open_sides(self) -> Sides:
        """Those from which a way leads straight out to the paper: the freest that lie far apart."""
        if self._open is None:
            least = 3 * self.spread(self.rim) // 5
            body = self._body
            # No step misses this.
            art = (body.ink - body.dots).grown(body.length(self.tiling, _STEP // 2))
            for way in _WAYS_OUT:
                self._open = self._upright(self._having_way(way, art), least)
                if self._reach(self._open) > least:
                    break
        return self._open or {}

    def spread(self, sides: Sides) -> int:
        """How far the cells reach from the top left to the bottom right, as a usual route does."""
        along = [self._along(cell) for cell in sides]
        return max(along) - min(along) if along else 0

    def _reach(self, sides: Sides) -> int:
        """The same, but none if both ends face one way, so that the hero stands by the goal."""
        cells = [cell for _, cell in sorted([(self._along(cell), cell) for cell in sides])]
        return self.spread(sides) if cells and sides[cells[0]] != sides[cells[-1]] else 0

    def _along(self, cell: int) -> int:
        return sum(self.tiling.centre(self.grid.places[cell]))

    def _half_step(self, cell: int, k: int) -> Point:
        place = self.grid.places[cell]
        (x, y), (a, b) = self.tiling.centre(place), self.tiling.door(place, k)
        return a - x, b - y

    def _having_way(self, way: tuple[int, int, int], art: Dots) -> Sides:
        body, tiling, (rim_at, beyond, widening) = self._body, self.tiling, way
        has_ink, has_art = body.finder(body.ink, tiling), body.finder(art, tiling)
        cell_dots = max(body.length(tiling, 100), 1)
        outs = [rim_at + 100 * dots // cell_dots for dots in range(0, beyond, _STRIDE)]
        probes = [
            (has_art if out < rim_at else has_ink, out, hand * (_GAP + wider * widening // 100))
            for out, wider in [(out, out - rim_at) for out in outs]
            + [(out, 0) for out in range(_STEP, rim_at, _STEP)]
            for hand in (-1, 1, 0)
        ]

        def is_open(cell: int, k: int) -> bool:
            (x, y), (across, down) = tiling.centre(self.grid.places[cell]), self._half_step(cell, k)
            for is_met, out, by in probes:
                a, b = across * out - down * by, down * out + across * by
                if is_met((x + a // 50, y + b // 50)):
                    return False
            return True

        return _having(self.rim, is_open)

    def _upright(self, sides: Sides, least: int) -> Sides:
        """Marks above and below take no width from a picture that fills the page across.

        So those sides are preferred, if the usual start then faces up and the usual end down.
        """
        up = _having(sides, lambda cell, k: self._half_step(cell, k)[1] < 0)
        down = _having(sides, lambda cell, k: self._half_step(cell, k)[1] > 0)
        if 6 * self._body.width <= 5 * self._body.height or not (up and down):
            return sides
        first, last = min(map(self._along, up)), max(map(self._along, down))
        upright = _having(
            sides,
            lambda cell, k: (
                (k in up.get(cell, ()) and self._along(cell) < last)
                or (k in down.get(cell, ()) and self._along(cell) > first)
            ),
        )
        return upright if last - first > least else sides


def _having(sides: Sides, is_kept: Callable[[int, int], bool]) -> Sides:
    kept = [(cell, [k for k in own if is_kept(cell, k)]) for cell, own in sides.items()]
    return {cell: own for cell, own in kept if own}


def _ellipse(x: int, y: int, across: int, down: int) -> Iterator[Run]:
    half = 0
    for rise in range(down, -1, -1):
        while (half * down) ** 2 + (rise * across) ** 2 < (across * down) ** 2:
            half += 1
        yield y - rise, x - half, x + half
        yield y + rise, x - half, x + half


def _trunk(dots: Dots, radius: int) -> Dots:
    """The largest piece over which a disc can slide, with the corners that the disc misses."""
    middle = dots.shrunk(radius)
    trunk = _largest(middle).grown(radius) & dots
    corners = [one for one in (dots - trunk).pieces(False) if 2 * one.area < radius * radius]
    return _largest(trunk | dots.of(corners))


def _largest(dots: Dots) -> Dots:
    pieces = dots.pieces(False)
    most = max([piece.area for piece in pieces])
    return dots.of([piece for piece in pieces if piece.area == most][:1])
