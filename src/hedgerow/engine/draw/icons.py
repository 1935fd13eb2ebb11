"""The pictures at the start and the exits: a hedgehog, and the apple that it wants."""

from __future__ import annotations

from .drawing import Path, grey, ink_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .drawing import Part

_INK = "#33261c"

# (data, fill, stroke, stroke width)
_HEDGEHOG = (
    ("M-34 -80L-36 -66L-26 -66M14 -80L14 -66L24 -66", "", _INK, 6),
    (
        "M8 -130C30 -128 42 -112 66 -104C64 -88 44 -76 16 -76L-44 -76C-50 -100 -30 -130 8 -130Z",
        "#f6dfb8",
        _INK,
        4,
    ),
    (
        "M-46 -77L-66 -82L-57 -93L-72 -104L-56 -111L-66 -128L-47 -127L-50 -147L-32 -139L-27 -159"
        "L-14 -144L-1 -161L5 -142L23 -153L20 -134L37 -137L25 -121L12 -118L14 -106L0 -101L3 -90"
        "L-12 -88L-14 -77Z",
        "#8a5a33",
        _INK,
        4,
    ),
    ("M-42 -106L-33 -102M-31 -125L-24 -117M-7 -131L-6 -121M-38 -89L-29 -89", "", "#f6dfb8", 4),
    ("M66 -103L67 -103", "", _INK, 13),
    ("M33 -106L33 -107", "", _INK, 8),
    ("M35 -91C39 -88 45 -88 49 -91", "", _INK, 3),
)

_APPLE = (
    ("M0 96C0 86 -2 79 -8 72", "", _INK, 5),
    ("M2 86C6 72 18 66 33 68C29 82 18 89 2 86Z", "#6fb04a", _INK, 3),
    (
        "M0 96C14 85 40 91 40 118C40 140 26 161 12 161C7 161 5 158 0 158C-5 158 -7 161 -12 161"
        "C-26 161 -40 140 -40 118C-40 91 -14 85 0 96Z",
        "#e4503a",
        _INK,
        4,
    ),
    ("M-27 122C-28 112 -24 106 -18 104", "", "#ffffff", 5),
)


class Arrow:
    """The ``length`` of a straight one, its width, and its head's length and half width by that."""

    def __init__(self, length: int, shaft: int, head: int, spread: float) -> None:
        self.length, self.shaft, self.head, self.spread = length, shaft, head, spread


class Icon:
    """Its parts are drawn around (0, ``middle``), and reach ``half`` aside and ``tall`` up.

    kept            the room that is kept beside it and above it, if not just what it takes.
                    The sizes of a book's mazes depend on it
    spare           the share of `tall` that a ribbon may cover
    stands_outside  whether it is drawn at a gap, and not its arrow alone
    """

    tall = 50
    kept = (75, 54)
    arrow = Arrow(40, 13, 22, 0.72)
    is_large = False
    stands_outside = True
    needs_credit = False
    spare = 0.0

    def __init__(
        self,
        role: str,
        parts: tuple[tuple[str, str, str, int], ...],
        middle: int,
        half: int,
        colours: tuple[str, str],
    ) -> None:
        self.role = role
        self.parts = parts
        self.middle = middle
        self.half = half
        self.colour, self.tint = colours

    def paths(self, x: float, y: float, size: float, leftwards: bool = False) -> Sequence[Part]:
        """With its middle at (x, y). It looks to the right unless ``leftwards``."""
        place = (x, y - self.middle * size, size)
        return [
            Path(self.role, data, place, stroke, width, fill, is_mirrored=leftwards)
            for data, fill, stroke, width in self.parts
        ]

    @property
    def reach(self) -> float:
        """How far its ink lies from its middle at the most."""
        return max(self.half, self.tall) + 8

    def size_within(self, room: float) -> float:
        """The size at which it fits into a cell so many points wide."""
        return room / (1.9 * max(self.half, 62))

    def in_lines(self, paper: str) -> Icon:
        """For black ink."""
        ink = ink_on(paper)
        parts = [(data, fill and paper, ink, width) for data, fill, _, width in self.parts]
        return Icon(self.role, tuple(parts), self.middle, self.half, (ink, grey(self.tint)))


HEDGEHOG = Icon("start", _HEDGEHOG, -113, 75, ("#23793b", "#bfe6b0"))
APPLE = Icon("end", _APPLE, 113, 45, ("#c8321e", "#ffd0c4"))
