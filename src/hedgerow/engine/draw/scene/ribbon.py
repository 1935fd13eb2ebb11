"""The hero or the goal in its clearing, with a ribbon that says Start or Finish.

Both keep within the clearing's circle, so they touch no road and no prop. The ribbon lies across
the half that the road does not enter. Lengths are in hundredths of the radius.
"""

from __future__ import annotations

from ..drawing import Path, mix
from ..signs import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot
    from ..drawing import Drawing
    from ..icons import Icon
    from ..style import Style
    from .roads import Disc

_MIDDLE = 69  # From the clearing's centre to the ribbon's.
_BAND = "M-48 -14L48 -14L48 14L-48 14Z"
_TAIL = ((48, -19), (68, -19), (60, -8), (67, 3), (48, 3))  # Of a ribbon below the centre.
_WORD_SIZE, _WORD_REACH = 22, 45
_MOST_GROWTH = 1.5
_PICTURE_LIFT = 13  # The picture stands so far from the centre, away from the ribbon.


def draw_end(
    style: Style, drawing: Drawing, icon: Icon, clearing: Disc, road: Spot, least_text: float = 0
) -> None:
    """All is in points. ``road`` is a point of the road, just outside the clearing.

    The ribbon grows to keep its word at ``least_text``, or else is left out.
    """
    x, y, radius = clearing
    unit, way = radius / 100, -1 if road[1] > y + 0.2 * radius else 1
    tall = icon.tall * (1 - icon.spare)
    size = min((98 - _PICTURE_LIFT) / icon.reach, (_MIDDLE - 15 + _PICTURE_LIFT) / tall)
    drawing.paths += icon.paths(x, y - way * _PICTURE_LIFT * unit, size * unit, road[0] < x)
    middle, ink = y + way * _MIDDLE * unit, style.title_colour
    unit = max(unit, 1.25 * least_text / _WORD_SIZE)  # A long word is set a little smaller.
    if unit > _MOST_GROWTH * radius / 100:
        return
    loops = ["L".join([f"{side * a} {way * b}" for a, b in _TAIL]) for side in (1, -1)]
    tails = "".join([f"M{loop}Z" for loop in loops])
    tint = style.background if style.is_black else mix(style.background, ink, 0.35)
    for data, fill in ((tails, tint), (_BAND, style.background)):
        drawing.paths.append(Path("ribbon", data, (x, middle, unit), ink, 0.9 / unit, fill))
    box = (x - _WORD_REACH * unit, middle, x + _WORD_REACH * unit, middle)
    drawing.labels.append(sign(style, icon, box, _WORD_SIZE * unit))
