"""The large icons: pictures of the art or of the user's own, or for `plain` a dot and a ring."""

from __future__ import annotations

from math import sqrt

from ..drawing import mix
from ..icons import APPLE, HEDGEHOG, Arrow, Icon
from .cutout import Cutout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..drawing import Part, Path
    from ..own import OwnPicture
    from ..style import Style
    from ..theme import Pair

_SIDE = 235  # Of a square with a picture's area, in the units of marks.
_LONGEST = 290
_PHOTO = 330  # A face in a photo needs more room than a drawing of one.
_DOT = "M0 0L0 0"


class _Large(Icon):
    """A picture that is so ``wide`` and ``high`` in its own units, and lies within ``reach``.

    A long one is as large in area as a square one, as far as `_LONGEST` allows.
    """

    kept = (0, 0)
    arrow = Arrow(100, 13, 40, 0.55)
    is_large = True

    def __init__(
        self, role: str, measures: tuple[float, float, float], style: Style, side: float = _SIDE
    ) -> None:
        wide, high, self._reach = measures
        self._zoom = side * min(1 / sqrt(wide * high), _LONGEST / _SIDE / wide, 1.05 / high)
        colours = (style.title_colour, mix(style.background, style.title_colour, 0.22))
        super().__init__(role, (), 0, int(wide * self._zoom / 2) + 1, colours)
        self.tall = int(high * self._zoom / 2) + 1

    @property
    def reach(self) -> float:
        return self._reach * self._zoom

    def size_within(self, room: float) -> float:
        """Its corners stay inside a round cell."""
        return 0.52 * room / sqrt(self.half * self.half + self.tall * self.tall)


class ArtIcon(_Large):
    def __init__(self, role: str, name: str, style: Style) -> None:
        self._cutout = cutout = Cutout(name, style)
        self.needs_credit = cutout.needs_credit
        super().__init__(role, (cutout.wide, cutout.high, cutout.reach), style)

    def paths(self, x: float, y: float, size: float, leftwards: bool = False) -> list[Path]:
        return self._cutout.paths(self.role, x, y, self._zoom * size, leftwards)


class _OwnIcon(_Large):
    def __init__(self, role: str, picture: OwnPicture, style: Style) -> None:
        self._picture, self._is_black = picture, style.is_black
        self.spare = 0.2 if picture.is_round else 0
        side = _PHOTO if picture.is_round else 1.15 * _SIDE
        super().__init__(role, (picture.wide, picture.high, picture.reach), style, side)

    def paths(self, x: float, y: float, size: float, leftwards: bool = False) -> list[Part]:
        return self._picture.parts(
            self.role, (x, y, self._zoom * size), self.colour, self._is_black
        )


class _Enlarged(_Large):
    """The hedgehog or its apple, to go with a large picture."""

    def __init__(self, icon: Icon, style: Style) -> None:
        self._small = icon.in_lines(style.background) if style.is_black else icon
        super().__init__(icon.role, (2 * icon.half, 2 * icon.tall, icon.reach), style)

    def paths(self, x: float, y: float, size: float, leftwards: bool = False) -> Sequence[Part]:
        return self._small.paths(x, y, self._zoom * size, leftwards)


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
    start, goal = (pair.start, pair.goal) if pair else ("", "")
    return _icon(HEDGEHOG, style.hero, start, style), _icon(APPLE, style.goal, goal, style)


def _icon(usual: Icon, own: str | OwnPicture, paired: str, style: Style) -> Icon:
    """The user's picture comes first, then the pair's, and then the theme's usual mark."""
    if not isinstance(own, str):
        return _OwnIcon(usual.role, own, style)
    if own or paired:
        return ArtIcon(usual.role, own or paired, style)
    if style.own_theme.is_decorated:
        return Dot(usual.role, style.wall_colour, style.background)
    return _Enlarged(usual, style)
