"""What only some mazes show: bridges, stairs and the names of levels, and the heat map."""

from __future__ import annotations

from ..core.search import distances
from .drawing import Label, Path, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .drawing import Drawing, Place
    from .figure import Figure
    from .style import Style

_BANDS = 24
# Light enough for walls and route to show, and ever darker, so that it reads in grey too.
_RAMP = ("#fff6b0", "#c9e9a0", "#7fd0bd", "#62abdc", "#7783d6")
# A badge that points up, 100 units wide. For down, y is turned over.
_BADGE = ((0, -50), (46, -16), (46, 48), (-46, 48), (-46, -16))
# How far it reaches from its middle with its outline, and a bit more: along the axes, and at all.
_BADGE_SQUARE, _BADGE_ROUND = 55, 72
_LETTER = 76
_LARGEST_LETTER = 18  # In points.


class Heat:
    """Each cell's distance from the start, in bands of colour."""

    def __init__(self, figure: Figure, style: Style, ramp: Sequence[str] = _RAMP) -> None:
        self.figure = figure
        self._ramp = [style.inked(colour) for colour in ramp]
        maze = figure.maze
        self._steps = distances(maze.grid.twin, maze.grid.shift, maze.opened, [maze.start])
        self.most = max(self._steps)
        self._bands: list[list[int]] = [[] for _ in range(_BANDS)]
        for cell in range(maze.grid.cells):
            self._bands[self._band(cell)].append(cell)

    def colour(self, cell: int) -> str:
        last = len(self._ramp) - 1
        at, share = divmod(self._band(cell) * last, _BANDS - 1)
        return mix(self._ramp[at], self._ramp[min(at + 1, last)], share / (_BANDS - 1))

    def cells(self, place: Place, only: set[int] | None = None) -> list[Path]:
        """Each has a hairline of its own colour, or seams would show between them."""
        paths = []
        bands = [[cell for cell in band if only is None or cell in only] for band in self._bands]
        for cells in [band for band in bands if band]:
            data = "".join([self.figure.outline(cell) for cell in cells])
            colour = self.colour(cells[0])
            paths.append(Path("heat", data, place, colour, self.figure.tiling.cell / 40, colour))
        return paths

    def paths(self, place: Place, width: float) -> list[Path]:
        return [
            Path("heat", self.figure.paths(cells), place, self.colour(cells[0]), width)
            for cells in self._bands
            if cells
        ]

    def _band(self, cell: int) -> int:
        return (self._steps[cell] * (_BANDS - 1) + self.most // 2) // self.most


def bridges(
    figure: Figure,
    style: Style,
    place: Place,
    wall: float,
    in_lanes: bool,
    floor_colour: Callable[[int], str],
) -> tuple[list[Path], list[Path]]:
    """What lies under the route, and what over it: shaded tunnels and decks, then the rails."""
    tiling = figure.tiling
    half = tiling.sides // 2
    tunnels = []
    rails = []
    decks: dict[str, list[str]] = {}
    for cell, (_, under) in sorted(figure.maze.bridges.items()):
        pen, spot = figure.pen(cell), figure.grid.place(cell)
        (ax, ay), (bx, by) = tiling.door(spot, under), tiling.door(spot, under + half)
        # Past a hexagon's side the walls part at once, and a longer shadow would cross them.
        reach = 1 / 9 if half == 2 or in_lanes else 0
        dx, dy = int((bx - ax) * reach), int((by - ay) * reach)
        tunnels.append(pen.line([(ax - dx, ay - dy), (bx + dx, by + dy)]))
        one, other = [rail[1:3] for rail in figure.edge.rails(cell)]
        decks.setdefault(floor_colour(cell), []).append(pen.line(one + other) + "Z")
        if in_lanes:  # In the other styles they are among the walls.
            rails += [pen.line(one), pen.line(other)]
    width = 2 * tiling.lane - wall if in_lanes else tiling.cell - wall
    shade = mix(style.background, style.wall_colour, 0.3)
    below = [Path("tunnel", "".join(tunnels), place, shade, width, butt=True)]
    below += [Path("deck", "".join(decks[key]), place, fill=key) for key in sorted(decks)]
    return below, [Path("walls", "".join(rails), place, style.wall_colour, wall)]


def levels(
    figure: Figure,
    style: Style,
    drawing: Drawing,
    place: Place,
    letter_size: float,
    least_text: float,
) -> list[Path]:
    """The badges of the stairs. Their letters, and the levels' names, go into the drawing."""
    maze = figure.maze
    x, y, scale = place
    wide = figure.level_size[0]
    size = min(max(figure.gutter * scale * 0.45, 7, least_text), 13)
    rtl = style.language.is_rtl
    doors = [figure.centre(cell) for cell, _ in maze.openings]
    for level, (left, top) in enumerate(figure.boxes):
        # Over the middle, unless a mark may stand there.
        spots = [(left + wide / 2, "centre"), (left, "left"), (left + wide, "right")]
        near = [a for a, b in doors if -2 * figure.gutter < b - top < figure.gutter]
        free = [spot for spot in spots if all(abs(a - spot[0]) > wide / 3 for a in near)]
        at, align = (free or spots)[0]
        if maze.recipe.rings and align != "centre":  # A circle is far from its box's corners.
            at += wide / 8 if align == "left" else -wide / 8
        name = style.language.say("level", level + 1)
        baseline = y + top * scale - size * 0.5
        drawing.labels.append(
            Label(name, x + at * scale, baseline, size, style.wall_colour, align, rtl)
        )

    zoom = max(letter_size, least_text) / _LETTER
    outline = style.inked("#33261c")
    paths = []
    for index, lower in enumerate(maze.stairs):
        for cell, way, fill in (
            (lower, 1, "#ffe9a3"),
            (lower + len(maze.grid.places), -1, "#cfe6ff"),
        ):
            a, b = figure.centre(cell)
            a_pt, b_pt = x + a * scale, y + b * scale
            data = "M" + "L".join([f"{u} {v * way}" for u, v in _BADGE]) + "Z"
            paths.append(Path("stairs", data, (a_pt, b_pt, zoom), outline, 6, style.inked(fill)))
            letter = chr(65 + index % 26)
            baseline = b_pt + (27 + 5 * way) * zoom
            drawing.labels.append(
                Label(letter, a_pt, baseline, _LETTER * zoom, "#1b1b1b", "centre", False)
            )
    return paths


def stair_letter(figure: Figure, scale: float, wall: float, is_round: bool) -> float:
    """Its size in points, with which its badge keeps clear of the walls."""
    is_square = figure.grid.tiling.has_rows and not is_round
    free = (figure.tiling.breadth(1) - wall) / 2 * scale
    return min(_LETTER * free / (_BADGE_SQUARE if is_square else _BADGE_ROUND), _LARGEST_LETTER)
