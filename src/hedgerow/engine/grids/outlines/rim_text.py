"""A picture's outline in a recipe, so that its rim is drawn alike with the picture and without.

The outline is some polygons on a lattice. Each is a z, its first corner's x and y in three digits
each, and then two digits for each step to the next corner: across and down, each plus 17. Digits
are in base 35. The steps lead back to the first corner, so a link that was cut short is noticed.
With no polygon there is only a z, and the rim follows the cells.
"""

from __future__ import annotations

from ...core.errors import HedgerowError, quote
from ...core.loops import area, between, distance, straightness, thinned
from .tracing import Outline, outline_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Loop
    from ..tilings.base import Tiling
    from .stencil import Stencil

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxy"
_STEP = 17
_SHARP = 0.6  # The cosine of the least turn that is a corner, and not part of a curve.
# In the lattice's units. The first that fits is taken.
_TOLERANCES = (0.5, 0.7, 1, 1.5, 2.2, 3.2, 5)


def write_rim(stencil: Stencil, tiling: Tiling) -> str:
    unit = _unit(tiling)
    loops = [[(x / unit, y / unit) for x, y in loop] for loop in outline_of(stencil, tiling).loops]
    for tolerance in _TOLERANCES:
        kept = [loop for loop in loops if abs(area(loop)) > (5 * tolerance) ** 2]
        text = "".join([_polygon(thinned(loop, tolerance)) for loop in kept])
        if len(text) <= _longest(tiling):
            return text or "z"
    return "z"


def read_rim(text: str, tiling: Tiling) -> Outline:
    unit, loops = _unit(tiling), []
    if text[:1] != "z" or len(text) > _longest(tiling):
        raise _damaged(text)
    for polygon in text.split("z")[1:] if text != "z" else []:
        digits = [_DIGITS.find(letter) for letter in polygon]
        if len(digits) < 10 or len(digits) % 2 or min(digits) < 0:
            raise _damaged(text)
        x, y = [(digits[at] * 35 + digits[at + 1]) * 35 + digits[at + 2] for at in (0, 3)]
        loop: Loop = [(x * unit, y * unit)]
        for at in range(6, len(digits), 2):
            x, y = x + digits[at] - _STEP, y + digits[at + 1] - _STEP
            loop.append((x * unit, y * unit))
        wide, high = tiling.extent
        is_within = all(0 <= a < wide + unit and 0 <= b < high + unit for a, b in loop)
        if loop.pop() != loop[0] or not is_within:
            raise _damaged(text)
        loops.append(_curved(_curved(loop, 6 * unit), 3 * unit))
    return Outline(loops, unit)


def _curved(loop: Loop, most: float) -> Loop:
    """Each gentle corner is cut off, by a quarter of its sides, but by no more than ``most``."""
    points = []
    for a, b, c in zip(loop[-1:] + loop, loop, loop[1:] + loop):
        if straightness(a, b, c) < _SHARP:
            points.append(b)
        else:
            points += [between(b, one, min(0.25, most / (distance(b, one) or 1))) for one in (a, c)]
    return points


def _unit(tiling: Tiling) -> float:
    """The lattice's, in the tiling's units."""
    return min(max(tiling.extent) / 140, tiling.cell / 4)


def _longest(tiling: Tiling) -> int:
    """It leaves room for the cells in a QR code."""
    return 240 + 2 * (tiling.width + tiling.height)


def _polygon(loop: Loop) -> str:
    corners = [(int(x + 0.5), int(y + 0.5)) for x, y in loop]
    digits = [number // power % 35 for number in corners[0] for power in (35 * 35, 35, 1)]
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners):
        count = (max(abs(bx - ax), abs(by - ay)) + _STEP - 1) // _STEP
        for at in range(count):
            digits += [
                _STEP + far * (at + 1) // count - far * at // count for far in (bx - ax, by - ay)
            ]
    return "z" + "".join([_DIGITS[digit] for digit in digits])


def _damaged(text: str) -> HedgerowError:
    return HedgerowError(
        f"the recipe's rim {quote(text)} is damaged: copy the whole recipe or link"
    )
