"""The pictures at start and end: a hedgehog, and the apple that it wants.

Each stands by an arrow through its gap, so that it needs no word. It shrinks to stay clear of the
maze. With no gap, or no room, it stands in its cell.
"""

from __future__ import annotations

from .drawing import Path, read_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Place
    from .figure import Figure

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

# Along its way, then across it.
_ARROW = ((-20, -7), (-4, -7), (-4, -19), (20, 0), (-4, 19), (-4, 7), (-20, 7))
_ARROW_AT = 42
_ARROW_ROOM = 72
_HALO = 140  # The width of the tint around an icon in a small cell.


class Icon:
    """Its parts are drawn around (0, ``middle``), and reach ``half`` to each side and 50 up."""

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

    def paths(self, x: float, y: float, size: float, mirrored: bool = False) -> list[Path]:
        place = (x, y - self.middle * size, size)
        return [
            Path(self.role, _mirrored(data) if mirrored else data, place, stroke, width, fill)
            for data, fill, stroke, width in self.parts
        ]

    def offset(self, way: tuple[float, float]) -> tuple[float, float]:
        """From a gap that faces this way to the icon's middle."""
        far = _ARROW_ROOM + abs(way[0]) * self.half + abs(way[1]) * 50
        return way[0] * far, way[1] * far


HEDGEHOG = Icon("start", _HEDGEHOG, -113, 75, ("#23793b", "#bfe6b0"))
APPLE = Icon("end", _APPLE, 113, 45, ("#c8321e", "#ffd0c4"))


class Marks:
    """The marks of one figure. ``size`` is in points to a unit of an icon."""

    def __init__(self, figure: Figure, size: float) -> None:
        self.figure = figure
        self.size = size
        # For each opening: its icon, its cell, its gap, and the way out, which is (0, 0) if none.
        self._all = []
        for cell, k in figure.maze.openings:
            icon = HEDGEHOG if cell == figure.maze.start else APPLE
            way = figure.tiling.outwards(figure.grid.place(cell), k) if k >= 0 else (0.0, 0.0)
            self._all.append((icon, cell, figure.door(cell, k) if k >= 0 else (0, 0), way))
        self._shore: list[tuple[int, int]] = []
        if not figure.maze.recipe.is_classic:
            grid = figure.grid
            for side in grid.loose_sides():
                cell, k = divmod(side, 1 << grid.shift)
                x, y = figure.door(cell, k)
                a, b = figure.pen(cell).spot(grid.tiling.edge(grid.place(cell), k)[0])
                # Quarters of the wall, since a cell can be larger than an icon.
                self._shore += [(x + (a - x) * n // 2, y + (b - y) * n // 2) for n in (2, 1, 0, -1)]

    def spans(self, axis: int) -> list[tuple[float, float, float]]:
        """What takes room across or down: a spot of the figure, and points before and after it."""
        edge = 8 * self.size
        spans = [
            (0.0, edge, edge),
            (float((self.figure.width, self.figure.height)[axis]), edge, edge),
        ]
        for icon, _, gap, way in self._all:
            if way != (0, 0):
                middle, half = icon.offset(way)[axis], (75, 54)[axis]
                spans.append((gap[axis], (half - middle) * self.size, (half + middle) * self.size))
        return spans

    def paths(self, place: Place, in_lane: bool, wall: float) -> tuple[list[Path], list[Path]]:
        """What goes under the route, to tint the cells with an icon in them, and what on top."""
        figure = self.figure
        x, y, scale = place
        tints = []
        paths = []
        taken = [(a * scale, b * scale, 0.0) for a, b in self._shore]
        for icon, cell, gap, way in self._all:
            a, b = gap[0] * scale, gap[1] * scale
            size = self._fitting(icon, a, b, way, taken) if way != (0, 0) else 0
            if size:
                across, down = icon.offset(way)
                paths += icon.paths(x + a + across * size, y + b + down * size, size, way[0] > 0.3)
                paths.append(_arrow(icon, (x + a, y + b, size), way))
                continue
            a, b = figure.centre(cell)
            dot = f"M{a} {b}L{a} {b}"
            room = figure.tiling.room(figure.grid.place(cell)) * scale
            if in_lane:
                tints.append(Path("tint", dot, place, icon.tint, 2 * figure.tiling.lane - wall))
            elif room < _HALO / 2 * self.size:  # Or it would be lost among so many cells.
                tints.append(Path("tint", dot, place, icon.tint, _HALO * self.size / scale))
            else:
                tints.append(Path("tint", figure.outline(cell), place, fill=icon.tint))
            size = min(room / (1.9 * max(icon.half, 62)), 1.5 * self.size)
            paths += icon.paths(x + a * scale, y + b * scale, size)
        return tints, paths

    def _fitting(
        self,
        icon: Icon,
        x: float,
        y: float,
        way: tuple[float, float],
        taken: list[tuple[float, float, float]],
    ) -> float:
        """The largest size at which an icon by the gap (x, y) meets none of the taken discs."""
        across, down = icon.offset(way)
        for share in (1, 0.8, 0.65, 0.5, 0.4):
            size = self.size * share
            a, b, radius = x + across * size, y + down * size, (icon.half + 12) * size
            if all((u - a) ** 2 + (v - b) ** 2 > (radius + r) ** 2 for u, v, r in taken):
                taken.append((a, b, icon.half * size))
                return size
        return 0


def _arrow(icon: Icon, place: Place, way: tuple[float, float]) -> Path:
    sign = -1 if icon is HEDGEHOG else 1
    corners = []
    for along, across in _ARROW:
        far = _ARROW_AT + sign * along
        x, y = way[0] * far - way[1] * across, way[1] * far + way[0] * across
        corners.append(f"{int(x + 1000.51) - 1000} {int(y + 1000.51) - 1000}")
    return Path(icon.role, "M" + "L".join(corners) + "Z", place, icon.colour, 3, icon.colour)


def _mirrored(data: str) -> str:
    return "".join(
        [
            verb + " ".join([str(n if at & 1 else -n) for at, n in enumerate(numbers)])
            for verb, numbers in read_path(data)
        ]
    )
