"""The pictures at start and end: a hedgehog, and the apple that it wants.

Each stands on an arrow through its gap, so that it needs no word. Both are drawn with the gap at
(0, 0), within WIDTH by HEIGHT units, and stay clear of the maze and of its gaps.
"""

from __future__ import annotations

from .drawing import Path

WIDTH = 150
HEIGHT = 165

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
    ("M-7 -54L7 -54L7 -38L19 -38L0 -14L-19 -38L-7 -38Z", "#23793b", "#23793b", 3),
)

_APPLE = (
    ("M-7 16L7 16L7 32L19 32L0 56L-19 32L-7 32Z", "#c8321e", "#c8321e", 3),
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


def start_mark(place: tuple[float, float, float]) -> list[Path]:
    return _paths("start", _HEDGEHOG, place)


def end_mark(place: tuple[float, float, float]) -> list[Path]:
    return _paths("end", _APPLE, place)


def _paths(
    role: str, parts: tuple[tuple[str, str, str, int], ...], place: tuple[float, float, float]
) -> list[Path]:
    return [Path(role, data, place, stroke, width, fill) for data, fill, stroke, width in parts]
