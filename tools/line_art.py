"""Turns a picture of flat colours into a colouring book's line art.

The picture is cut into pieces, each one loop with its holes. A piece is outlined, solid, blank or
left out, by its size and by what lies under it. The pieces keep their order, so each hides what it
hid in colour. No curve is changed, and the widths of the lines are left to the painter.

This runs before Hedgerow is installed, so it cannot use the engine's sets of dots.
"""

import math
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from fontTools.misc.bezierTools import cubicPointAtTC
from touches import TOUCHES

OUTLINED, SOLID, BLANK, OUT = "outlined", "solid", "blank", "out"
DETAIL = "detail"  # Outlined too, but only where the picture is large enough.
LINE = "line"

# A set of dots is one integer with a bit for each, so a step treats them all at once.
_DOT = 8  # In the picture's units. The lengths and areas below are in dots.
_MARGIN = 24
_SIDE = 2048 // _DOT + 2 * _MARGIN
_ALL = (1 << _SIDE * _SIDE) - 1

_STROKE = 5  # Half the width of what is a mere stroke, such as a whisker or a mouth,
_BOLD_STROKE = 8  # of one in black,
_HAIR = 3  # and of what is too thin for an outline in any colour.
_FINE = 10  # Half the width of a detail.
_RIM = 10  # The width of the rim that keeps a white picture from being lost on white.
_SPECK = 60  # The area of a glint.
_MOST_SOLID = 1100  # The area of the most ink in one spot,
_MOST_AT_THE_EDGE = 450  # and where that is a hoof or a nose, and so no eye.
_LARGEST_PUPIL = 2000
_BLACK, _DARK = 56, 95  # Of 255, in lightness.
# Of 255, in any channel: how far apart a colour and its shades are.
_SAME, _SHADE, _SPECK_SHADE = 14, 42, 70


@dataclass(eq=False)
class _Piece:
    """``seen`` are those of its ``dots`` that no later piece hides."""

    data: str
    colour: bytes
    dots: int
    even_odd: bool = False
    seen: int = 0
    way: str = ""

    @property
    def light(self) -> int:
        return (3 * self.colour[0] + 6 * self.colour[1] + self.colour[2]) // 10

    def apart(self, other: "_Piece") -> int:
        return max(abs(a - b) for a, b in zip(self.colour, other.colour, strict=True))


def line_art(name: str, parts: list[tuple[str, str, bool]]) -> dict[str, Any]:
    """The ``contour`` and the ``layers``, as `Art` takes them."""
    pieces = _touched([piece for part in parts for piece in _pieces(*part)], TOUCHES.get(name, ""))
    _look_at(pieces)
    pieces = [one for one in pieces if one.way != OUT and (one.way or not _is_rim(one, pieces))]
    outside = _look_at(pieces)
    free = [piece for piece in pieces if not piece.way]
    for at, piece in enumerate(pieces):
        piece.way = piece.way or _way(piece, pieces[:at], outside)
    _match(free)
    for piece in free:
        is_fine = piece.dots.bit_count() < _MOST_SOLID and not _shrunk(piece.dots, _FINE)
        if piece.way == OUTLINED and is_fine and not piece.seen & outside:
            piece.way = DETAIL
    edge = [one.data for one in pieces if one.way == OUTLINED and one.seen & outside]
    return {"contour": "".join(edge), "layers": _layers(pieces + _glints(pieces, outside))}


def _touched(pieces: list[_Piece], touches: str) -> list[_Piece]:
    behind, over = [], []
    for touch in filter(None, touches.split(";")):
        word, numbers = touch.split()[0], [int(number) for number in touch.split()[1:]]
        points = list(map(complex, numbers[::2], numbers[1::2]))
        if word in (OUT, OUTLINED, SOLID):
            for number in numbers or range(len(pieces)):
                pieces[number].way = word
        elif word == "behind":
            behind.append(_drawn(points, OUTLINED))
        elif word == "erase":
            a, b = points
            corners = (a, complex(b.real, a.imag), b, complex(a.real, b.imag))
            over.append(_drawn([corner for corner in corners for _ in range(2)], BLANK))
        elif word == "eye":
            over.append(_disc(points[0], numbers[2], SOLID))
        else:
            over.append(_drawn(points, {"line": LINE, "over": OUTLINED, "spot": SOLID}[word]))
    return behind + pieces + over


def _drawn(points: list[complex], way: str) -> _Piece:
    """A curve through the middles between points, given in dots. Only a line is not closed."""
    if way == LINE:
        bends = points[1:-1]
        stops = [points[0], *[(a + b) / 2 for a, b in pairwise(bends)], points[-1]]
    else:
        bends = points
        stops = [(a + b) / 2 for a, b in pairwise([points[-1], *points, points[0]])]

    def text(*some: complex) -> str:
        return " ".join(f"{round(_DOT * one.real)} {round(_DOT * one.imag)}" for one in some)

    data = "M" + text(stops[0])
    for bend, (start, end) in zip(bends, pairwise(stops), strict=True):
        data += "C" + text((start + 2 * bend) / 3, (end + 2 * bend) / 3, end)
    if way == LINE:
        return _Piece(data, bytes(3), 0, way=way)
    return _Piece(data + "Z", bytes(3), _inside(data)[0], way=way)


def _disc(middle: complex, radius: float, way: str) -> _Piece:
    corners = [(1 + side * 0.414j) * turn for turn in (1, 1j, -1, -1j) for side in (-1, 1)]
    return _drawn([middle + radius * corner for corner in corners], way)


def _glints(pieces: list[_Piece], outside: int) -> list[_Piece]:
    """They make eyes lively. More round spots than two eyes and a nose are a pattern."""
    spots = [one for one in pieces if one.way == SOLID and one.dots.bit_count() > 2 * _SPECK]
    eyes = [one for one in spots if _is_round(one) and one.seen & ~outside == one.dots]
    glints = []
    for eye in eyes if len(eyes) <= 3 else []:
        numbers = [int(number) / _DOT for number in re.findall(r"-?\d+", eye.data)]
        xs, ys = numbers[::2], numbers[1::2]
        wide, high = max(xs) - min(xs), max(ys) - min(ys)
        middle = complex(min(xs) + 0.38 * wide, min(ys) + 0.32 * high)
        glints.append(_disc(middle, 0.17 * min(wide, high), BLANK))
    return glints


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
        other.light > max(piece.light, 200) and _share(inner, other.dots) > 0.85
        for other in pieces[pieces.index(piece) + 1 :]
    )


def _way(piece: _Piece, below: list[_Piece], outside: int) -> str:
    size, seen = piece.dots.bit_count(), piece.seen.bit_count()
    if not seen:
        return OUT
    is_at_edge = bool(piece.seen & outside)
    ground = _ground(piece, below)
    if ground and ground.way == SOLID:
        return BLANK if piece.light > max(ground.light + 30, _DARK) else SOLID
    if ground and _is_shading(piece, ground, is_at_edge):
        return OUT
    is_dark = piece.light < _DARK and not (ground and ground.light < piece.light)
    most = _MOST_AT_THE_EDGE if is_at_edge else _MOST_SOLID
    if _is_pupil(piece) or (is_dark and seen < most and size < 2 * most):
        return SOLID
    if ground and not is_at_edge and piece.light < ground.light:
        widest = _BOLD_STROKE if piece.light < _BLACK else _STROKE
    else:
        widest = _STROKE if piece.light < _DARK else _HAIR
    return OUTLINED if seen > 2 * _MOST_SOLID or _shrunk(piece.dots, widest) else SOLID


def _is_pupil(piece: _Piece) -> bool:
    """Black, round, mostly seen, and no larger than a frog's."""
    is_small = piece.dots.bit_count() <= _LARGEST_PUPIL
    is_seen = _share(piece.dots, piece.seen) >= 0.8
    return piece.light < _BLACK and is_small and is_seen and _is_round(piece)


def _is_round(piece: _Piece) -> bool:
    radius = math.sqrt(piece.dots.bit_count() / math.pi)
    return bool(_shrunk(piece.dots, int(0.72 * radius)))


def _ground(piece: _Piece, below: list[_Piece]) -> _Piece | None:
    """The painted piece that it hides most of, unless it stands out of all of them."""
    rest, hidden = piece.dots, {}
    for other in reversed(below):
        if other.way != OUT and (shared := rest & other.dots):
            hidden[other] = shared.bit_count()
            rest ^= shared
    return max(hidden, key=hidden.__getitem__) if _share(piece.dots, rest) < 0.2 else None


def _is_shading(piece: _Piece, ground: _Piece, is_at_edge: bool) -> bool:
    """A faint shade of its ground, or a stronger one that is a speck or a sliver at the edge."""
    apart = piece.apart(ground)
    if piece.dots.bit_count() < _SPECK:
        return piece.light > ground.light or (apart < _SPECK_SHADE and piece.light > _DARK)
    if _share(piece.dots, _grown(ground.dots, 1)) < 0.99:
        return False
    return apart < _SAME or (apart < _SHADE and is_at_edge and not _shrunk(piece.seen, 2 * _STROKE))


def _match(pieces: list[_Piece]) -> None:
    """Spots of one colour and of about one size are solid only if all of them can be."""
    outlined = [one for one in pieces if one.way == OUTLINED]
    for piece in pieces:
        if piece.way == SOLID and _shrunk(piece.dots, _HAIR + 1):
            size = piece.dots.bit_count()
            sizes = [one.dots.bit_count() for one in outlined if one.colour == piece.colour]
            if piece.light >= _BLACK and any(size / 3 < other < 3 * size for other in sizes):
                piece.way = OUTLINED


def _layers(pieces: list[_Piece]) -> list[list[Any]]:
    """Neighbours in the order that are painted alike and do not touch become one path."""
    layers: list[list[Any]] = []
    taken = 0
    for piece in [one for one in pieces if one.way != OUT]:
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
