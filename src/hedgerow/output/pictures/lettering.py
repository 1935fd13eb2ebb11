"""Labels as small transparent pictures. resvg joins and orders their letters on every platform."""

import io
import math
import re
from copy import copy

import resvg_py
from PIL import Image

from ...engine.draw.drawing import SHARE_BEFORE, Drawing, Label
from ...engine.draw.svg import to_svg
from .fonts import font_path

# In ems: the font's widest letter, and the reach of its ink beyond a line's ends and baseline.
_WIDEST, _OVERHANG, _ABOVE, _BELOW = 2.1, 1.1, 1.5, 0.7
_NUMBER = re.compile(r"-?\d+")


def patches(drawing: Drawing, width: int, height: int) -> list[tuple[int, int, Image.Image]]:
    """Each label's pixels, after the x and the y of their corner in a picture of this size."""
    across, down = width / drawing.untrimmed[0], height / drawing.untrimmed[1]
    found = []
    for label in map(copy, drawing.labels):
        label.x, label.y = (label.x + drawing.bleed) * across, (label.y + drawing.bleed) * down
        label.size *= across
        xs, ys = zip(*_corners(label), strict=True)
        left, right = max(int(min(xs)), 0), min(math.ceil(max(xs)), width)
        top, bottom = max(int(min(ys)), 0), min(math.ceil(max(ys)), height)
        if left < right and top < bottom:
            label.x, label.y = label.x - left, label.y - top
            found.append((left, top, _alone(label, right - left, bottom - top)))
    return found


def _corners(label: Label) -> list[tuple[float, float]]:
    """Of a box that is sure to hold the label."""
    if label.outline:
        ems = [int(number) / 1000 for number in _NUMBER.findall(label.outline)]
        along, down = [(min(some), max(some)) for some in (ems[::2], ems[1::2])]
    else:
        length = _WIDEST * len(label.text)
        begin = -length * SHARE_BEFORE[label.align]
        along, down = (begin - _OVERHANG, begin + length + _OVERHANG), (-_ABOVE, _BELOW)
    turn = math.radians(label.angle)
    cos, sin = label.size * math.cos(turn), label.size * math.sin(turn)
    return [(label.x + a * cos - b * sin, label.y + a * sin + b * cos) for a in along for b in down]


def _alone(label: Label, width: int, height: int) -> Image.Image:
    sheet = Drawing(width, height, 0, "none", "")
    label.face = "plain"  # Another face has an outline by now, unless HarfBuzz is missing.
    sheet.labels.append(label)
    png = resvg_py.svg_to_bytes(
        svg_string=to_svg(sheet),
        dpi=72,
        skip_system_fonts=True,
        font_files=[font_path(label.bold)],
    )
    return Image.open(io.BytesIO(png))
