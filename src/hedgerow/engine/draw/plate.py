"""Paints a figure in a style, between its marks, at any size. It knows nothing of pages."""

from __future__ import annotations

from .drawing import Path, mix
from .marks import Marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Drawing, Place
    from .figure import Figure
    from .style import Style

_LARGEST_CELL = 100
_LEAF = "#7fb850"


class Plate:
    """``mark_size`` is in points to a unit of `marks`.

    No line is thinner than ``least_line``, and no text is smaller than ``least_text``.
    """

    def __init__(
        self,
        figure: Figure,
        style: Style,
        mark_size: float = 0.27,
        least_line: float = 0,
        least_text: float = 0,
    ) -> None:
        self.figure = figure
        self.style = style
        self.kind = style.style or ("corridor" if figure.maze.bridges else "thin")
        self.least_line = least_line
        self.least_text = least_text
        self.marks = Marks(figure, mark_size)
        # On the cells of an outline, so that letters and holes stand out.
        # Only thin walls follow the cells' edges.
        is_tinted = figure.maze.recipe.has_outline and self.kind == "thin"
        self.tint = mix(style.background, _LEAF, 0.24) if is_tinted else ""
        self.shows_tunnels = False  # Whether the route goes on under a bridge, as a thin line.
        self._ground_data = ""
        self.heat = None
        if style.heat_map:
            from .overlays import Heat

            self.heat = Heat(figure)

    def fit(self, width: float, height: float) -> float:
        """The largest scale, in points to a unit of the figure, that fits into this room."""
        scale = _LARGEST_CELL / self.figure.tiling.cell
        for axis, room in enumerate((width, height)):
            spans = self.marks.spans(axis)
            for low, before, _ in spans:
                for high, _, after in spans:
                    if high > low:
                        scale = min(scale, (room - before - after) / (high - low))
        return scale

    def extent(self, scale: float, axis: int) -> tuple[float, float]:
        """Where all that is painted begins and ends, from the figure's top left corner."""
        return self.marks.extent(scale, axis)

    def centred(self, x: float, y: float, scale: float) -> Place:
        """The figure's place when the middle of all that is painted is at (x, y)."""
        return x - sum(self.extent(scale, 0)) / 2, y - sum(self.extent(scale, 1)) / 2, scale

    def wall(self, scale: float) -> float:
        """A wall's thickness in units. It is about 1 pt among small cells, and grows slowly."""
        cell = self.figure.tiling.cell
        share = self.style.wall_thickness / 1000 or min(0.2, 0.7 / (cell * scale) + 0.05)
        if self.kind == "rounded" and not self.style.wall_thickness:
            share = min(0.22, 1.5 * share)
        return max(share * cell, self.least_line / scale)

    def clearance(self, scale: float, has_bridges: bool = False) -> float:
        """The free width of the narrowest corridor, in points, or what it would be with bridges."""
        tiling = self.figure.tiling
        is_narrowed = has_bridges or self.kind == "corridor" or self.figure.maze.bridges
        return (
            (min(2 * tiling.lane, tiling.cell) if is_narrowed else tiling.cell) - self.wall(scale)
        ) * scale

    def paint(self, drawing: Drawing, place: Place, solved: bool) -> None:
        figure, style = self.figure, self.style
        scale = place[2]
        wall = self.wall(scale)
        rounded = self.kind == "rounded"
        floor = []
        lines = []
        if self.kind == "corridor":
            inner = 2 * figure.tiling.lane - wall
            for role, colour, width, beyond in (
                ("corridor", style.wall_colour, inner + 2 * wall, 0),
                ("floor", style.background, inner, figure.tiling.cell // 8),
            ):
                floor.append(Path(role, figure.paths(), place, colour, width))
                floor.append(Path(role, figure.mouths(beyond), place, colour, width, butt=True))
            floor += self.heat.paths(place, inner) if self.heat else []
        else:
            if self.heat:
                floor += self.heat.cells(place)
            elif self.tint:
                floor.append(Path("ground", self._ground(), place, fill=self.tint))
            lines.append(Path("walls", figure.walls(rounded), place, style.wall_colour, wall))
        if figure.maze.bridges:
            from .overlays import bridges

            decks, rails = bridges(
                figure, style, place, wall, self.kind == "corridor", self.floor_colour
            )
            floor += decks
            lines += rails
        tints, marks = self.marks.paths(place, self.kind == "corridor", wall)
        floor += tints
        if solved:
            # Far wider than a default wall, so that it stands out without its colour too.
            width = min(0.4 * figure.tiling.cell, 0.6 * self.clearance(scale) / scale, 9 / scale)
            floor.append(Path("route", figure.route(rounded), place, style.route_colour, width))
            if self.shows_tunnels:
                lines.append(Path("below", figure.tunnels(), place, style.route_colour, width / 3))
        if figure.grid.levels > 1:
            from .overlays import levels

            lines += levels(figure, style, drawing, place, self.least_text)
        for path in floor + lines + marks:
            if path.stroke:
                path.width = max(path.width, self.least_line / path.scale)
            if path.data:
                drawing.paths.append(path)

    def floor_colour(self, cell: int) -> str:
        if self.heat:
            return self.heat.colour(cell)
        return self.tint if self.tint and self._is_inside(cell) else self.style.background

    def _is_inside(self, cell: int) -> bool:
        """Whether a cell is of the outline itself, and not of a corridor between its pieces."""
        mask = self.figure.maze.recipe.mask
        return not mask or bool(mask[self.figure.grid.place(cell)])

    def _ground(self) -> str:
        if not self._ground_data:
            cells = [cell for cell in range(self.figure.grid.cells) if self._is_inside(cell)]
            self._ground_data = "".join([self.figure.outline(cell) for cell in cells])
        return self._ground_data
