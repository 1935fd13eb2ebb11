"""Turns a picture of flat colours into a colouring book's line art.

The picture is cut into pieces, each one loop with its holes. A piece is outlined, solid, blank or
left out, by its size and by what lies under it. The pieces keep their order, so each hides what it
hid in colour. No curve is changed, and the widths of the lines are left to the painter.
"""

import math
import re
from dataclasses import dataclass
from typing import Any

from fontTools.misc.bezierTools import cubicPointAtTC
from touches import TOUCHES, Touch

OUTLINED, SOLID, BLANK, LEFT_OUT, LINE = "outlined", "solid", "blank", "left out", "line"

# A set of dots is one integer with a bit for each, so a step treats them all at once.
_DOT = 8  # In the picture's units. The lengths and areas below are in dots.
_MARGIN = 24
_SIDE = 2048 // _DOT + 2 * _MARGIN
_ALL = (1 << _SIDE * _SIDE) - 1

_STROKE = 5  # Half the width of what is a mere stroke, such as a whisker or a mouth,
_HAIR = 3  # and of what is too thin for an outline in any colour.
_RIM = 10  # The width of the rim that keeps a white picture from being lost on white.
_SPECK = 60  # The area of a glint.
_MOST_SOLID = 1100  # The area of the most ink in one spot,
_MOST_AT_THE_EDGE = 450  # and where that is a hoof or a nose, and so no eye.
_BLACK, _DARK = 45, 95  # Of 255, in lightness.
_SAME, _SHADE = 14, 42  # Of 255, in any channel: how far apart a colour and its shades are.


@dataclass(eq=False)
class _Piece:
    """``seen`` are those of its ``dots`` that no later piece hides."""

    data: str
    colour: bytes
    dots: int
    even_odd: bool = False
    seen: int = 0
    way: str = OUTLINED

    @property
    def light(self) -> int:
        return (3 * self.colour[0] + 6 * self.colour[1] + self.colour[2]) // 10

    def apart(self, other: "_Piece") -> int:
        return max(abs(a - b) for a, b in zip(self.colour, other.colour, strict=True))


def line_art(name: str, parts: list[tuple[str, str, bool]]) -> dict[str, Any]:
    """The ``contour`` and the ``layers``, as `Art` takes them."""
    pieces = [piece for part in parts for piece in _pieces(*part)]
    touch = TOUCHES.get(name, Touch())
    chosen = {pieces[at]: way for way, some in touch.ways.items() for at in some}
    _look_at(pieces)
    rims = [piece for piece in pieces if _is_rim(piece, pieces)]
    pieces = [one for one in pieces if chosen.get(one, one in rims and LEFT_OUT) != LEFT_OUT]
    outside = _look_at(pieces)
    for at, piece in enumerate(pieces):
        piece.way = chosen.get(piece) or _way(piece, pieces[:at], outside)
    _match(pieces, chosen)
    edge = [one.data for one in pieces if one.way == OUTLINED and one.seen & outside]
    added = [[data, way, False] for way, data in touch.added.items()]
    return {"contour": "".join(edge), "layers": _layers(pieces) + added}


def _look_at(pieces: list[_Piece]) -> int:
    """Notes what is seen of each. Returns the dots that are outside the picture, or nearly."""
    whole = 0
    for piece in reversed(pieces):
        piece.seen = piece.dots & ~whole
        whole |= piece.dots
    return _grown(_ALL ^ _grown(whole, 1), 3)


def _is_rim(piece: _Piece, pieces: list[_Piece]) -> bool:
    """Whether it shows only as a narrow band round a lighter piece, and would double its line."""
    size, seen = piece.dots.bit_count(), piece.seen.bit_count()
    if size < 4 * _MOST_SOLID or _shrunk(piece.seen, _RIM // 2 + 1).bit_count() > 0.1 * seen:
        return False
    inner = _shrunk(piece.dots, _RIM)
    return any(
        other.light > max(piece.light, 200) and _share(inner, other.dots) > 0.9
        for other in pieces[pieces.index(piece) + 1 :]
    )


def _way(piece: _Piece, below: list[_Piece], outside: int) -> str:
    size, seen = piece.dots.bit_count(), piece.seen.bit_count()
    if not seen:
        return LEFT_OUT
    is_at_edge = bool(piece.seen & outside)
    ground = _ground(piece, below)
    if ground and ground.way == SOLID:
        return BLANK if piece.light > max(ground.light + 30, _DARK) else SOLID
    if ground and _is_shading(piece, ground, is_at_edge):
        return LEFT_OUT
    is_dark = piece.light < _DARK and not (ground and ground.light < piece.light)
    most = _MOST_AT_THE_EDGE if is_at_edge and not ground else _MOST_SOLID
    if piece.light < _BLACK and _share(piece.dots, _grown(_shrunk(piece.dots, 9), 11)) > 0.98:
        most = 2 * _MOST_SOLID
    if is_dark and seen < most and size < 2 * most:
        return SOLID
    if size < _SPECK and ground and piece.light > ground.light:
        return LEFT_OUT
    is_mark = piece.light < (ground.light if ground and not is_at_edge else _DARK)
    if seen < 2 * _MOST_SOLID and not _shrunk(piece.dots, _STROKE if is_mark else _HAIR):
        return SOLID
    return OUTLINED


def _ground(piece: _Piece, below: list[_Piece]) -> _Piece | None:
    """The painted piece on which nearly all of it lies."""
    rest = piece.dots
    for other in reversed(below):
        if other.way != LEFT_OUT:
            if (rest & other.dots).bit_count() > 0.8 * piece.dots.bit_count():
                return other
            rest &= ~other.dots
    return None


def _is_shading(piece: _Piece, ground: _Piece, is_at_edge: bool) -> bool:
    """A shade of its ground that can hardly be told from it, or is a sliver along its edge."""
    if _share(piece.dots, _grown(ground.dots, 1)) < 0.99:
        return False
    apart = piece.apart(ground)
    return apart < _SAME or (apart < _SHADE and is_at_edge and not _shrunk(piece.seen, 2 * _STROKE))


def _match(pieces: list[_Piece], chosen: dict[_Piece, str]) -> None:
    """Spots of one colour and of about one size are solid only if all of them can be."""
    outlined = [one for one in pieces if one.way == OUTLINED]
    for piece in pieces:
        if piece.way == SOLID and piece not in chosen and _shrunk(piece.dots, _HAIR + 1):
            size = piece.dots.bit_count()
            sizes = [one.dots.bit_count() for one in outlined if one.colour == piece.colour]
            if piece.light > 50 and any(size / 2 < other < 2 * size for other in sizes):
                piece.way = OUTLINED


def _layers(pieces: list[_Piece]) -> list[list[Any]]:
    """Neighbours in the order that are painted alike and do not touch become one path."""
    layers: list[list[Any]] = []
    taken = 0
    for piece in [one for one in pieces if one.way != LEFT_OUT]:
        paint = [piece.way, piece.even_odd]
        if not layers or layers[-1][1:] != paint or taken & _grown(piece.dots, _HAIR):
            layers.append(["", *paint])
            taken = 0
        layers[-1][0] += piece.data
        taken |= piece.dots
    return layers


def _pieces(data: str, colour: str, even_odd: bool) -> list[_Piece]:
    """The largest first."""
    loops = [(text, *_inside(text)) for text in re.findall("M[^M]*", data)]
    pieces: dict[_Piece, bool] = {}
    for text, dots, is_clockwise in sorted(loops, key=lambda loop: -loop[1].bit_count()):
        outer = next((one for one in pieces if _share(dots, one.dots) > 0.9), None)
        if outer and (even_odd or is_clockwise != pieces[outer]):
            outer.data += text
            outer.dots &= ~dots
            outer.even_odd = even_odd
        elif dots and not (outer and _share(dots, outer.dots) == 1):
            pieces[_Piece(text, bytes.fromhex(colour[1:]), dots)] = is_clockwise
    return list(pieces)


def _inside(loop: str) -> tuple[int, bool]:
    """The dots within a loop, and whether it runs clockwise."""
    points: list[complex] = []
    for step in re.split("[MLCZ]", loop):
        numbers = [int(number) / _DOT + _MARGIN for number in step.split()]
        given = list(map(complex, numbers[::2], numbers[1::2]))
        if len(given) == 3:
            points += [cubicPointAtTC(points[-1], *given, t) for t in (0.25, 0.5, 0.75)]
        points += given[-1:]
    rows, area = [0] * _SIDE, 0.0
    for a, b in zip(points, points[1:] + points[:1], strict=True):
        area += a.real * b.imag - b.real * a.imag
        top, bottom = sorted((math.ceil(a.imag), math.ceil(b.imag)))
        for y in range(max(top, 0), min(bottom, _SIDE)):
            x = a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
            rows[y] ^= (1 << min(max(int(x), 0), _SIDE)) - 1
    packed = b"".join([row.to_bytes(_SIDE // 8, "little") for row in rows])
    return int.from_bytes(packed, "little"), area > 0


def _share(dots: int, others: int) -> float:
    """How many of the dots are among the others, from 0 to 1."""
    return (dots & others).bit_count() / max(dots.bit_count(), 1)


def _grown(dots: int, steps: int) -> int:
    """Every other step goes diagonally too, so a dot grows into an octagon."""
    for step in range(steps):
        wide = dots | dots << 1 | dots >> 1
        beside = wide if step % 2 else dots
        dots = wide | beside << _SIDE | beside >> _SIDE
    return dots


def _shrunk(dots: int, steps: int) -> int:
    return dots & ~_grown(_ALL ^ dots, steps)
