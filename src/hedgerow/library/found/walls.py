"""Tells the mazes in a picture from the table, frame, title and icons, by its pieces of ink.

Gaps part a maze's outer wall into pieces, which interlock or lie a corridor apart.
"""

from __future__ import annotations

from functools import cached_property

from ...engine.grids.outlines.dots import Dots, Piece
from .floor import tiles_of
from .outline import Outline, corridor_in, hull, is_walled

_MOST_PIECES = 60  # Only so many of the largest can be outer walls.
_LARGE = 5  # A piece of the outer wall, or another maze, reaches a fifth as far as the largest.
_FRAMED = 7  # What reaches less than a seventh as far as its surround is an icon in a maze.
_FINE = 8  # With a run of ink in every so many pixels, a picture has no room for anything else.


class Walls:
    """Large pieces of ink that belong together. ``ink`` is all that the picture has."""

    def __init__(self, ink: Dots, dots: Dots, pieces: list[Piece]) -> None:
        self._ink, self.dots, self.pieces = ink, dots, pieces
        self.box = left, top, right, bottom = dots.bounds()
        self.reach = max(right - left, bottom - top)

    def __add__(self, other: Walls) -> Walls:
        return Walls(self._ink, self.dots | other.dots, self.pieces + other.pieces)

    @cached_property
    def hull(self) -> Dots:
        return hull(self.dots)

    @cached_property
    def is_walled(self) -> bool:
        return is_walled(self.dots)

    @cached_property
    def corridor(self) -> int:
        return corridor_in(self._ink & self.hull)

    @cached_property
    def outline(self) -> Outline:
        return Outline.around(self.dots, self.corridor)

    @cached_property
    def thickness(self) -> float:
        """Its area, over half the length of its edge."""
        return 2 * self.dots.area() / self.dots.perimeter()

    @cached_property
    def is_maze(self) -> bool:
        """Whether it is a wall round floor and more walls, unlike a frame, a letter or an icon."""
        within, (_, top, _, bottom) = self._ink & self.hull, self.box
        if within.count_runs() < 2.2 * (bottom - top) or 4 * within.area() > 3 * self.hull.area():
            return False
        broad = tiles_of(self.dots.grown(self.corridor // 3))  # A zigzag is an outer wall too.
        return self.reach > 5 * self.thickness and self.outline.walled(broad) > 0.5

    def with_islands(self, pieces: list[Piece]) -> Dots:
        """With each piece that lies mostly inside, unlike an arrow that pokes into a gap."""

        def is_inside(piece: Piece) -> bool:
            held = sum(self.outline.inside.holds(start, y) for y, start, _ in piece.runs)
            return 2 * held >= len(piece.runs)

        return self.dots | self.dots.of(p for p in pieces if p not in self.pieces and is_inside(p))


def mazes_in(ink: Dots) -> tuple[list[Walls], list[Piece]]:
    """The mazes, the largest first, or else the largest thing. Then all the pieces of ink."""
    if _FINE * ink.count_runs() > ink.width * ink.height > 1 << 18 and is_walled(ink):
        return [Walls(ink, ink, [])], []
    pieces = ink.pieces()
    pieces.sort(key=lambda one: -(one.right - one.left) * (one.bottom - one.top))
    rest = [Walls(ink, ink.of([piece]), [piece]) for piece in pieces[:_MOST_PIECES]]
    things: list[Walls] = []
    mazes: list[Walls] = []
    longest = 0
    while rest:
        thing, *rest = rest
        if _LARGE * thing.reach < longest or _is_surround(thing, rest):
            things.append(thing)
        else:
            thing, rest = _interlocked(thing, rest)
            longest = max(longest, thing.reach)
            (mazes if thing.is_maze else things).append(thing)
    found: list[Walls] = []
    mazes = mazes or [things.pop(0)]
    while mazes:
        maze, *mazes = mazes
        while other := next((one for one in mazes + things if _is_alongside(maze, one)), None):
            (mazes if other in mazes else things).remove(other)
            maze += other
        if not found or _is_rival(found[0], maze):
            found.append(maze)
    return found, pieces


def _interlocked(first: Walls, others: list[Walls]) -> tuple[Walls, list[Walls]]:
    """A piece with those that reach into it, and the others but for what lies within them."""
    rest = list(others)
    while other := next((one for one in rest if _is_part(first, one)), None):
        rest.remove(other)
        first += other
    return first, [one for one in rest if any((one.dots - first.hull).rows)]


def _is_part(whole: Walls, piece: Walls) -> bool:
    (left, top, right, bottom), (a, b, c, d) = whole.box, piece.box
    is_in_box = left <= a and top <= b and c <= right and d <= bottom
    if is_in_box and not whole.is_walled and is_walled(whole.dots | piece.dots):
        return True  # It is a corner, between two gaps.
    if _LARGE * piece.reach < whole.reach or whole.thickness > _LARGE * piece.thickness:
        return False
    is_amid = 2 * left < a + c < 2 * right and 2 * top < b + d < 2 * bottom
    if is_amid and 3 * piece.reach > whole.reach and piece.thickness < 2 * whole.thickness:
        return True  # Glare or faded ink has cut it off.
    return _meet(whole.hull, piece.dots) or _meet(piece.hull, whole.dots)


def _is_surround(outer: Walls, others: list[Walls]) -> bool:
    """Whether it is a frame or a table: plain or broad, round a maze that it keeps out of."""
    dots, (_, top, _, bottom) = outer.dots, outer.box
    within = [one for one in others if _meet(outer.hull, one.dots) and not _meet(one.hull, dots)]
    is_plain = dots.count_runs() <= 2.2 * (bottom - top)
    while within:
        inner, within = _interlocked(within[0], within[1:])
        is_unlike = is_plain or outer.thickness > 3 * inner.thickness
        if is_unlike and _FRAMED * inner.reach > outer.reach and not _meet(inner.hull, dots):
            is_shut = dots.is_at_border(outer.pieces[0]) or _meet(dots.of(dots.holes()), inner.dots)
            if is_shut and inner.is_maze:
                return True
    return False


def _is_alongside(maze: Walls, other: Walls) -> bool:
    """Whether only a corridor parts them, as it does two halves, or a maze and its outer ring."""
    are_whole = min(len(maze.pieces), len(other.pieces)) > 1
    if are_whole or 2 * other.reach < maze.reach or not 0.5 < other.thickness / maze.thickness < 2:
        return False
    close = maze.hull.grown(maze.corridor * 3 // 4)
    near = other.dots & close.grown(maze.corridor // 2 + round(2 * maze.thickness))
    if not any(near.rows) or 5 * (other.dots & close).area() > near.area():
        return False
    if _meet(other.hull, maze.dots):
        return 2 * near.area() > other.dots.area()
    return 2 * Walls(near, near, []).reach > maze.reach


def _is_rival(first: Walls, other: Walls) -> bool:
    """Whether it could be the maze that was meant. One that the picture cuts off could not."""
    first_is_cut, is_cut = (any(map(one.dots.is_at_border, one.pieces)) for one in (first, other))
    is_large = _LARGE**2 * other.outline.inside.area() > first.outline.inside.area()
    return is_large and (first_is_cut or not is_cut)


def _meet(a: Dots, b: Dots) -> bool:
    return any(map(int.__and__, a.rows, b.rows))
