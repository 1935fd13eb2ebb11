"""Paints a world's ground: a pale sheet with rolling bands, and small marks such as tufts."""

from __future__ import annotations

from ...core.rng import Random
from ..drawing import Path, channels, mix, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.loops import Spot
    from ..drawing import Place
    from ..style import Style
    from .worlds import World

_CORNER = 0.03  # The radius of the ground's corners, as a share of its shorter side.
_LINE = 0.6  # In points: the width of a mark's lines.
_LARGEST_MARK = 11  # In points.

_TUFT = "M-25 30C-30 5 -45 -10 -60 -15M0 30C0 5 -2 -20 -10 -45M25 30C30 10 42 -8 58 -18"
_PEBBLES = "M-40 10C-35 -5 -15 -5 -10 10M15 -15L16 -15M40 20L41 20"
_DRIFT = "M-70 10C-40 -15 -10 -15 20 10M5 -2C25 -20 50 -18 70 0"
_FLAKE = "M0 -40L0 40M-35 -20L35 20M-35 20L35 -20"
_RIPPLE = "M-75 0C-60 -20 -45 -20 -30 -3C-15 15 0 15 15 -3C30 -20 45 -20 60 -3"
_BUBBLE = "M-25 0C-25 -33 25 -33 25 0C25 33 -25 33 -25 0Z"
_BIRD = "M-60 -10C-35 -30 -10 -20 0 10C10 -20 35 -30 60 -10"
_TWINKLE = "M0 -45C4 -10 10 -4 45 0C10 4 4 10 0 45C-4 10 -10 4 -45 0C-10 -4 -4 -10 0 -45Z"
_SPECKS = "M-40 -20L-39 -20M30 -35L31 -35M10 30L11 30"
_CURL = "M-45 25C-40 -25 -5 -25 -5 0C-5 25 35 25 45 -25"

# For each terrain: the humps of a band across the page, or none for a check, and its marks.
_TERRAINS = {
    "grass": (2, (_TUFT,)),
    "sand": (3, (_PEBBLES, _DRIFT, _SPECKS)),
    "snow": (2, (_DRIFT, _FLAKE)),
    "water": (7, (_RIPPLE, _BUBBLE, _RIPPLE)),
    "sky": (4, (_BIRD, _DRIFT)),
    "stars": (1, (_TWINKLE, _SPECKS)),
    "cloth": (0, (_CURL, _BUBBLE, _SPECKS)),
}
_BANDS = 3
_CHECKS = 9  # Across a cloth.


class Terrain:
    """It is ``size`` units wide and high. The sheet number varies it."""

    def __init__(
        self, world: World, style: Style, place: Place, size: tuple[int, int], sheet: int
    ) -> None:
        self._colour, self._style, self._place, self._size = world.ground, style, place, size
        self._humps, self._marks = _TERRAINS[world.terrain]
        self._random = Random(f"ground/{sheet}")

    def ground(self) -> list[Path]:
        """In black ink it is bare paper within a thin line."""
        (wide, high), style, place = self._size, self._style, self._place
        outline = _rounded(wide, high)
        if style.is_black:
            line = _LINE / place[2]
            return [Path("ground", outline, place, style.wall_colour, line, style.background)]
        bands = _bands(wide, high, self._humps, self._random) if self._humps else _check(wide, high)
        return [
            Path("ground", outline, place, fill=self._colour),
            Path("terrain", bands, place, fill=mix(self._colour, "#ffffff", 0.3), even_odd=True),
        ]

    def marks(self, spots: list[Spot], room: float) -> list[Path]:
        """Near some of these spots, each of which has so much free ground round it."""
        (left, top, scale), random, style = self._place, self._random, self._style
        ink = style.wall_colour if style.is_black else deepened(self._colour, 2.5)
        zoom, stray = min(0.7 * room * scale, _LARGEST_MARK) / 100, int(room / 2)
        paths = []
        for x, y in spots:
            if random.below(6) < (2 if style.is_black else 4):
                x, y = x + random.below(2 * stray) - stray, y + random.below(2 * stray) - stray
                data = self._marks[random.below(len(self._marks))]
                place = (left + x * scale, top + y * scale, zoom)
                paths.append(Path("terrain", data, place, ink, _LINE / zoom))
        return paths


def deepened(colour: str, times: float) -> str:
    """The same hue with so many times the ink."""
    return "#" + "".join(
        [f"{max(int(255 - (255 - one) * times), 0):02x}" for one in channels(colour)]
    )


def _rounded(wide: int, high: int) -> str:
    r = int(_CORNER * min(wide, high))
    k = r * 9 // 20
    return (
        f"M{r} 0L{wide - r} 0C{wide - k} 0 {wide} {k} {wide} {r}L{wide} {high - r}"
        + f"C{wide} {high - k} {wide - k} {high} {wide - r} {high}L{r} {high}"
        + f"C{k} {high} 0 {high - k} 0 {high - r}L0 {r}C0 {k} {k} 0 {r} 0Z"
    )


def _bands(wide: int, high: int, humps: int, random: Random) -> str:
    """Each lies between two waves, and they all keep away from the round corners."""
    step, data = high / (2 * _BANDS + 1), []
    height = min(0.3 * step, wide / humps / 8)
    for wave in range(2 * _BANDS):
        xs = [wide * at // (2 * humps) for at in range(2 * humps + 1)]
        rise = [
            height * (-1) ** (at + wave // 2) * (0.6 + random.below(5) / 10)
            for at in range(len(xs))
        ]
        points = [(x, nearest(step * (wave + 1) + up)) for x, up in zip(xs, rise)]
        if wave & 1:
            points.reverse()
        data.append(f"{'L' if wave & 1 else 'M'}{points[0][0]} {points[0][1]}")
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            pull = (bx - ax) * 2 // 5
            data.append(f"C{ax + pull} {ay} {bx - pull} {by} {bx} {by}")
        data.append("Z" if wave & 1 else "")
    return "".join(data)


def _check(wide: int, high: int) -> str:
    """Stripes across and down. Where two cross, they leave a hole."""
    rows = _CHECKS * high // wide | 1
    boxes = [
        (wide * n // _CHECKS, 0, wide * (n + 1) // _CHECKS, high) for n in range(1, _CHECKS, 2)
    ]
    boxes += [(0, high * n // rows, wide, high * (n + 1) // rows) for n in range(1, rows, 2)]
    return "".join([f"M{a} {b}L{c} {b}L{c} {d}L{a} {d}Z" for a, b, c, d in boxes])
