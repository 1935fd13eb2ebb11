"""A theme's frame: a pale band of motifs. It has no dark line that could be taken for a wall."""

from __future__ import annotations

from math import cos, pi, sin

from ..drawing import Path, lightness, mix, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..style import Style
    from ..theme import Theme

_STEP = 1.9  # From one motif to the next, in widths of the band.


def _disc(x: int, y: int, r: int) -> str:
    k = r * 11 // 20
    return (
        f"M{x} {y - r}C{x + k} {y - r} {x + r} {y - k} {x + r} {y}"
        + f"C{x + r} {y + k} {x + k} {y + r} {x} {y + r}"
        + f"C{x - k} {y + r} {x - r} {y + k} {x - r} {y}"
        + f"C{x - r} {y - k} {x - k} {y - r} {x} {y - r}Z"
    )


def _around(count: int, radius: int) -> list[tuple[int, int]]:
    turns = [2 * pi * k / count for k in range(count)]
    return [(nearest(radius * sin(turn)), nearest(-radius * cos(turn))) for turn in turns]


def _star(points: int, inner: int) -> str:
    tips, dips = _around(2 * points, 52), _around(2 * points, inner)
    corners = [(dips if k & 1 else tips)[k] for k in range(2 * points)]
    return "M" + "L".join([f"{x} {y}" for x, y in corners]) + "Z"


# Each is about 100 units wide, around (0, 0). What is inside twice is a hole.
MOTIFS = {
    "paw": "M0 -4C16 -4 34 20 32 34C30 48 12 42 0 42C-12 42 -30 48 -32 34C-34 20 -16 -4 0 -4Z"
    + "".join([_disc(x, y, 13) for x, y in ((-38, -6), (-16, -31), (16, -31), (38, -6))]),
    "leaf": "M-40 40C-52 -16 -10 -44 42 -42C44 10 16 52 -40 40ZM-28 28L18 -18L-22 31Z",
    "fish": "M-50 -26L-26 -6C-6 -40 32 -36 52 0C32 36 -6 40 -26 6L-50 26Z" + _disc(26, -5, 6),
    "wave": "M-50 30C-30 30 -30 -34 12 -34C30 -34 42 -22 42 -10"
    + "C24 -22 8 -10 10 6C12 22 30 30 50 30Z",
    "track": "M0 48C-22 48 -36 10 -46 -26L-16 -4L0 -50L16 -4L46 -26C36 10 22 48 0 48Z",
    "star": _star(5, 25),
    "sparkle": "M0 -50C6 -16 16 -6 50 0C16 6 6 16 0 50C-6 16 -16 6 -50 0C-16 -6 -6 -16 0 -50Z",
    "wheel": _disc(0, 0, 44) + _disc(0, 0, 24) + _disc(0, 0, 10),
    "cone": "M-8 -46L8 -46L17 -16L-17 -16ZM-21 -2L21 -2L31 32L44 32L44 44L-44 44L-44 32L-31 32Z",
    "slice": "M-50 -22L50 -22C50 10 28 32 0 32C-28 32 -50 10 -50 -22Z"
    + "".join([_disc(x, y, 6) for x, y in ((-24, -4), (0, 10), (24, -4))]),
    "heart": "M0 -20C10 -50 46 -42 46 -12C46 10 22 28 0 44C-22 28 -46 10 -46 -12"
    + "C-46 -42 -10 -50 0 -20Z",
    "crown": "M-38 34L-48 -26L-22 -2L0 -40L22 -2L48 -26L38 34Z",
    "flower": "".join([_disc(x, y, 18) for x, y in _around(5, 31)]) + _disc(0, 0, 9),
    "snow": _star(6, 18),
    "balloon": "M0 -50C46 -50 46 14 5 36L11 48L-11 48L-5 36C-46 14 -46 -50 0 -50Z",
}


def frame(
    theme: Theme, style: Style, size: tuple[float, float], inset: float, band: float
) -> list[Path]:
    """Around a sheet of this size, ``inset`` from its edges. In black ink the motifs are hollow."""
    paper, edge = style.background, inset + band / 2
    left, top, right, bottom = edge, edge, size[0] - edge, size[1] - edge
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    paths = []
    if not style.is_black:
        data = "M" + "L".join([f"{nearest(10 * x)} {nearest(10 * y)}" for x, y in corners]) + "Z"
        paths.append(Path("frame", data, (0, 0, 0.1), mix(paper, theme.tint, 0.2), 10 * band))
    spots = []
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1]):
        # A whole number of rounds of the motifs lies on each side, so the corners are alike.
        rounds = nearest((abs(bx - ax) + abs(by - ay)) / (_STEP * band * len(theme.motifs)))
        count = max(rounds, 1) * len(theme.motifs)
        spots += [(ax + (bx - ax) * k / count, ay + (by - ay) * k / count) for k in range(count)]
    grey = mix(paper, "#000000" if lightness(paper) > 110 else "#ffffff", 0.45)
    for index, (x, y) in enumerate(spots):
        data, place = MOTIFS[theme.motifs[index % len(theme.motifs)]], (x, y, band / 135)
        if style.is_black:
            paths.append(Path("frame", data, place, grey, 5))
        else:
            colour = theme.accents[index % len(theme.accents)]
            paths.append(Path("frame", data, place, fill=colour, even_odd=True))
    return paths
