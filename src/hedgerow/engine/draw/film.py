"""A maze's carving, or a search of it, as one drawing whose parts come and go.

The page and the GIF writer only show the parts that belong to a frame. Frame 0 is before the first
step, and a frame may take many steps.
"""

from __future__ import annotations

from ..solvers.words import say
from .drawing import Path, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..solvers.trace import Trace
    from .drawing import Drawing, Part
    from .plate import Plate

# A film needs these looks, since it paints whole cells and takes walls away one by one.
PLAIN_WALLS = {"style": "thin", "heat_map": False, "photo": None}

_EARTH = "#c9b99b"
_VISITED = "#3d9be9"
_FILLED = "#857a68"  # Darker than any art that lies behind a maze.
_EDGES = ("walls", "corridor")
# The first of these, and all after it, lie over the film.
_ABOVE = ("door", "tint", "walls", "start")


class Film:
    """Adds its parts to a drawing in which the plate has painted the unsolved maze.

    It shows the ``trace``, or with none the carving. If ``solved``, it ends on the route.

    last    the number of the last frame, which is at most ``most``
    spans   for each of the drawing's paths, the first and the last frame that it is in
    counts  for each frame, the passages opened or the cells visited so far
    note    a sentence about how it ended, or none
    """

    def __init__(
        self, plate: Plate, drawing: Drawing, trace: Trace | None, solved: bool, most: int
    ) -> None:
        self.drawing = drawing
        self._plate = plate
        self._figure = figure = plate.figure
        self._trace = trace
        walls = next(one for one in drawing.paths if isinstance(one, Path) and one.role in _EDGES)
        self._place = (walls.x, walls.y, walls.scale)
        self._added: list[tuple[Part, int, int]] = []

        steps = trace.steps if trace else figure.maze.order
        self.last = last = max(min(len(steps), most), 1)
        shares = [
            steps[at * len(steps) // last : (at + 1) * len(steps) // last] for at in range(last)
        ]
        self.counts = [0]
        if trace:
            self._search(shares, trace.fills)
        else:
            self._carve(shares)
        route = trace.route if trace else figure.maze.solution()
        if solved and route:
            width = plate.route_width(walls.scale)
            data = figure.trail(route, -1, -1, False)
            self._add(Path("route", data, self._place, plate.style.route_colour, width), last, last)
        self.note = say(plate.style.language, trace.note if trace else "")

        at = min([at for at, part in enumerate(drawing.paths) if part.role in _ABOVE])
        still = [(part, 0, last) for part in drawing.paths]
        parts = still[:at] + self._added + still[at:]
        drawing.paths = [part for part, _, _ in parts]
        self.spans = [(first, final) for _, first, final in parts]

    def parts(self, frame: int) -> list[Part]:
        """What a frame shows, in painting order."""
        spans = zip(self.drawing.paths, self.spans)
        return [part for part, (first, last) in spans if first <= frame <= last]

    def status(self, frame: int) -> str:
        """The count in words. At the end of a search it has the length of the route too."""
        language, trace, count = self._plate.style.language, self._trace, self.counts[frame]
        if not trace:
            return say(language, "opened", count, self.counts[-1])
        text = say(language, "filled" if trace.fills else "visited", count, self._figure.grid.cells)
        if frame == self.last and trace.route:
            text += " \u00b7 " + say(language, "route", len(trace.route) - 1)
        return text

    def _carve(self, shares: Sequence[Sequence[int]]) -> None:
        """A cell is earth until a passage reaches it, and a wall stands until it is opened."""
        figure, grid, style = self._figure, self._figure.grid, self._plate.style
        reached = bytearray(grid.cells)
        earth = style.inked(_EARTH)
        for frame, sides in enumerate(shares, 1):
            cells = [one >> grid.shift for side in sides for one in (side, grid.twin[side])]
            data = "".join([figure.outline(cell) for cell in _unseen(cells, reached)])
            self._add(self._plate.patch("earth", data, self._place, earth), 0, frame - 1)
            self._add_fresh(data, frame)
            self.counts.append(self.counts[-1] + len(sides))
        width = self._plate.wall(self._place[2])
        for frame, sides in enumerate(shares, 1):
            data = "".join([figure.wall(side) for side in sides])
            self._add(Path("standing", data, self._place, style.wall_colour, width), 0, frame - 1)

    def _search(self, shares: Sequence[Sequence[int]], fills: bool) -> None:
        """A cell keeps its colour once it is visited. Each frame's own steps lie on top."""
        style = self._plate.style
        colour = style.inked(_FILLED if fills else mix(style.background, _VISITED, 0.45))
        seen = bytearray(self._figure.grid.cells)
        latest = []
        for frame, cells in enumerate(shares, 1):
            new = _unseen(cells, seen)
            data = self._floors(new)
            self._add(self._plate.patch("visited", data, self._place, colour), frame, self.last)
            latest.append(data if len(new) == len(cells) else self._floors(cells))
            self.counts.append(self.counts[-1] + len(new))
        for frame, data in enumerate(latest, 1):
            self._add_fresh(data, frame)

    def _floors(self, cells: Sequence[int]) -> str:
        """Of a bridge only the deck is walked on, and its tunnel stays in sight."""
        figure, bridges = self._figure, self._figure.maze.bridges
        return "".join(
            [figure.deck(one) if one in bridges else figure.outline(one) for one in cells]
        )

    def _add_fresh(self, data: str, frame: int) -> None:
        if frame < self.last:
            colour = self._plate.style.route_colour
            self._add(self._plate.patch("fresh", data, self._place, colour), frame, frame)

    def _add(self, path: Path, first: int, last: int) -> None:
        if path.data:
            self._added.append((path, first, last))


def _unseen(cells: Sequence[int], seen: bytearray) -> list[int]:
    """The cells that are not yet marked in ``seen``, each once. This marks them."""
    new = []
    for cell in cells:
        if not seen[cell]:
            seen[cell] = 1
            new.append(cell)
    return new
