"""The icons of a theme: pictures of the art, or for `plain` a dot and a ring."""

from __future__ import annotations

from math import sqrt

from ..drawing import mix
from ..icons import Arrow, Icon
from .cutout import Cutout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Path
    from ..style import Style
    from ..theme import Pair

_SIDE = 235  # Of a square with a picture's area, in the units of marks.
_LONGEST = 290
_DOT = "M0 0L0 0"


class ArtIcon(Icon):
    """A long picture is as large in area as a square one, as far as `_LONGEST` allows."""

    kept = (0, 0)
    arrow = Arrow(100, 13, 40, 0.55)
    is_large = True

    def __init__(self, role: str, name: str, colour: str, style: Style) -> None:
        self._cutout = Cutout(name, style)
        self.needs_credit = self._cutout.needs_credit
        wide, high = self._cutout.wide, self._cutout.high
        self._zoom = min(_SIDE / sqrt(wide * high), _LONGEST / wide, 1.05 * _SIDE / high)
        colours = (colour, mix(style.background, colour, 0.22))
        super().__init__(role, (), 0, int(wide * self._zoom / 2) + 1, colours)
        self.tall = int(high * self._zoom / 2) + 1

    def paths(self, x: float, y: float, size: float, leftwards: bool = False) -> list[Path]:
        return self._cutout.paths(self.role, x, y, self._zoom * size, leftwards)

    @property
    def reach(self) -> float:
        return self._cutout.reach * self._zoom

    def size_within(self, room: float) -> float:
        """Its corners stay inside a round cell."""
        return 0.52 * room / sqrt(self.half * self.half + self.tall * self.tall)


class Dot(Icon):
    """For an opening that has no gap to point at, and for the walker. The goal's has a ring."""

    kept = (0, 0)
    arrow = Arrow(100, 4, 30, 0.3)
    is_large = True
    stands_outside = False

    def __init__(self, role: str, colour: str, paper: str) -> None:
        rings = ((colour, 84), (paper, 68), (colour, 36)) if role == "end" else ((colour, 60),)
        parts = tuple([(_DOT, "", ink, width) for ink, width in rings])
        super().__init__(role, parts, 0, 50, (colour, mix(paper, colour, 0.14)))


def icons_of(pair: Pair | None, style: Style) -> tuple[Icon, Icon]:
    """The start's icon and the goal's."""
    if not pair:
        colours = style.wall_colour, style.background
        return Dot("start", *colours), Dot("end", *colours)
    return (
        ArtIcon("start", pair.start, style.title_colour, style),
        ArtIcon("end", pair.goal, style.title_colour, style),
    )
