"""Paints a figure in a style, between its marks, at any size. It knows nothing of pages."""

from __future__ import annotations

from ..grids.corridor import WALL_POINTS, WALL_SHARE, narrowest
from .drawing import Path, mix
from .icons import APPLE, HEDGEHOG
from .marks import Marks
from .signs import beside_marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Drawing, Label, Part, Place
    from .figure import Figure
    from .icons import Icon
    from .mark import Box
    from .style import Style

LARGEST_CELL = 100


class Plate:
    """``mark_size`` is in points to a unit of `marks`, as suits the page. ``mark_zoom`` adds to it.

    No line is thinner than ``least_line``, and no text is smaller than ``least_text``.
    With a theme, ``pair`` is the one that the style names, or else the theme's choice.
    """

    is_framed = True  # Whether a sheet sets its theme's frame round it.
    line: float = 0  # In points: one weight for walls, rims and edges. If 0, it follows the cells.
    fills_room = False  # Whether a landscape reaches to the edges of the room that it fits.
    is_bare = False  # Whether it is a small answer, with no landscape and a finer route.
    thread = ""  # The colour of a fine line along the route, by which a broad one can be followed.

    def __init__(
        self,
        figure: Figure,
        style: Style,
        mark_size: float = 0.27,
        least_line: float = 0,
        least_text: float = 0,
        mark_zoom: float = 1,
    ) -> None:
        self.figure = figure
        self.style = style
        self.art = figure.stencil.art if figure.stencil and not style.photo else None
        # Bridges are plainest between corridors, but those would hide the art.
        is_blank = not (self.art or style.photo)
        self.kind = style.style or ("corridor" if figure.maze.bridges and is_blank else "thin")
        self.least_line = least_line
        self.least_text = least_text
        self.pair = style.pair_for(figure.maze.recipe)
        self.marks = Marks(figure, mark_size, self._icons(), style.wall_thickness / 1000, mark_zoom)
        # The cells of an outline are tinted, so that letters and holes stand out. That needs a
        # smooth rim, or else thin walls, since only those follow the edges of stepped cells.
        is_tinted = figure.edge.is_smooth or (
            figure.maze.recipe.has_outline and self.kind == "thin"
        )
        is_tinted = is_tinted and not style.photo
        self.tint = mix(style.background, style.tint_colour, 0.24) if is_tinted else ""
        self.shows_tunnels = False  # Whether the route goes on under a bridge, as a thin line.
        self.heat = None
        if style.heat_map:
            from .overlays import Heat

            self.heat = Heat(figure, style)
        self.task = None
        if figure.maze.labels:
            from .task.layer import TaskLayer

            self.task = TaskLayer(figure, style)

    def check(self) -> None:
        """Refuse the looks that it cannot show."""
        if self.task:
            self.task.check_looks()

    @staticmethod
    def art_names(figure: Figure, style: Style) -> list[str]:
        """All that a plate will ask of `art_named`. A page fetches these first, side by side."""
        pair = style.pair_for(figure.maze.recipe)
        names = [pair.start, pair.goal] if pair else [name for name in style.own_names if name]
        if figure.maze.labels:
            from .task.things import things_of

            names += things_of(figure.maze.recipe, style).values()
        return names

    @property
    def needs_credit(self) -> bool:
        """Whether it shows other people's art."""
        has_shape = bool(self.art and self.figure.maze.recipe.shape)
        has_things = bool(self.task and self.task.needs_credit)
        return has_shape or has_things or any(icon.needs_credit for icon in self.marks.icons)

    def fit(self, width: float, height: float) -> float:
        """The largest scale, in points to a unit of the figure, that fits into this room."""
        scale = LARGEST_CELL / self.figure.tiling.cell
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

    def signs(self, place: Place, room: Box) -> tuple[list[Label], list[Icon]]:
        """The words for the start and the exits, and the icons that the room has none for."""
        return beside_marks(self.marks, self.style, place, self.wall(place[2]) * place[2], room)

    def wall(self, scale: float) -> float:
        """A wall's thickness in units."""
        cell = self.figure.tiling.cell
        share = self.style.wall_thickness / 1000 or min(
            0.2, WALL_POINTS / (cell * scale) + WALL_SHARE
        )
        if self.line:
            share = min(0.22, self.line / (cell * scale))
        elif self.kind == "rounded" and not self.style.wall_thickness:
            share = min(0.22, 1.5 * share)
        return max(share * cell, self.least_line / scale)

    def clearance(self, scale: float, has_bridges: bool = False) -> float:
        """The free width of the narrowest corridor, in points, or what it would be with bridges."""
        has_lanes = has_bridges or self.kind == "corridor" or bool(self.figure.maze.bridges)
        return (narrowest(self.figure.tiling, has_lanes) - self.wall(scale)) * scale

    def route_width(self, scale: float) -> float:
        """In units. It is far wider than a default wall, so it stands out without its colour."""
        free = self.clearance(scale) / scale
        if self.figure.maze.recipe.genre.route_is_picture:
            return free + self.wall(scale) / 2
        free = min(free, self.figure.edge.narrowest - self._rim(self.wall(scale)))
        return min(0.4 * self.figure.tiling.cell, 0.6 * free, (4.5 if self.is_bare else 9) / scale)

    def stair_letter(self, scale: float) -> float:
        """The size of the letters on the stairs, in points."""
        from .overlays import stair_letter

        return stair_letter(self.figure, scale, self.wall(scale), self.kind != "thin")

    def paint(self, drawing: Drawing, place: Place, solved: bool) -> None:
        figure, style = self.figure, self.style
        scale = place[2]
        wall = self.wall(scale)
        rounded = self.kind == "rounded"
        floor: list[Part] = [] if self.heat else self._ground(place)
        floor += self.task.blocks(place, wall) if self.task else []
        lines = []
        if self.kind == "corridor":
            floor += self._lanes(place, wall)
        else:
            floor += self.heat.cells(place) if self.heat else []
            lines += self._walls(place, wall)
            lines.append(
                Path("walls", figure.rim_wall(), place, style.wall_colour, self._rim(wall))
            )
        if figure.maze.recipe.is_dungeon:
            from .dungeon import doors_and_rock

            below, above = doors_and_rock(figure, style, place, wall, self.kind == "corridor")
            floor += below
            lines += above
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
            width = self.route_width(scale)
            floor.append(Path("route", figure.route(rounded), place, style.route_colour, width))
            if self.thread:
                lines.append(Path("thread", figure.route(rounded), place, self.thread, wall))
            if self.shows_tunnels:
                lines.append(Path("below", figure.tunnels(), place, style.route_colour, width / 3))
        if figure.grid.levels > 1:
            from .overlays import levels

            lines += levels(
                figure, style, drawing, place, self.stair_letter(scale), self.least_text
            )
        for part in floor + list(lines) + marks:
            if isinstance(part, Path) and part.stroke:
                part.width = max(part.width, self.least_line / part.scale)
            if not isinstance(part, Path) or part.data:
                drawing.paths.append(part)
        if self.task:
            self.task.paint(drawing, place, solved, self.route_width(scale))

    def patch(self, role: str, data: str, place: Place, colour: str) -> Path:
        """Some cells' outlines in a colour. A hairline keeps seams from showing between patches."""
        return Path(role, data, place, colour, self.figure.tiling.cell / 20, colour)

    def floor_colour(self, cell: int) -> str:
        if self.heat:
            return self.heat.colour(cell)
        is_tinted = self.tint and self.kind != "corridor" and self._is_inside(cell)
        return self.tint if is_tinted and not self.art else self.style.background

    def _icons(self) -> tuple[Icon, Icon]:
        if self.pair or self.style.own_theme.is_decorated or self.style.hero or self.style.goal:
            from .decor.icons import icons_of

            return icons_of(self.pair, self.style)
        if self.style.is_black:
            return HEDGEHOG.in_lines(self.style.background), APPLE.in_lines(self.style.background)
        return HEDGEHOG, APPLE

    def _is_inside(self, cell: int) -> bool:
        """Whether a cell is of the outline itself, and not of a corridor between its pieces."""
        mask = self.figure.maze.recipe.mask
        return not mask or bool(mask[self.figure.grid.place(cell)])

    def _ground(self, place: Place) -> list[Part]:
        figure = self.figure
        if self.art:
            from .backdrop import painted_art

            return painted_art(figure, self.art, self.style, place)
        if not self.tint:
            return []
        cells = range(figure.grid.cells)
        if not figure.edge.is_smooth:
            data = "".join([figure.outline(cell) for cell in cells if self._is_inside(cell)])
            return [Path("ground", data, place, fill=self.tint)]
        links = "".join([figure.outline(cell) for cell in cells if not self._is_inside(cell)])
        return [
            Path("ground", figure.ground(), place, fill=self.tint),
            Path("ground", links, place, fill=self.style.background),
        ]

    def _lanes(self, place: Place, wall: float) -> list[Path]:
        """The corridor style: wide lines in the walls' colour, and narrower ones over them."""
        figure, style = self.figure, self.style
        inner = 2 * figure.tiling.lane - wall
        stairs = [
            figure.centre(cell + up)
            for cell in figure.maze.stairs
            for up in (0, len(figure.grid.places))
        ]
        # They make room for the badges.
        landings = "".join([f"M{x} {y}L{x} {y}" for x, y in stairs])
        wider = max(figure.tiling.breadth(1) - 2 * figure.tiling.lane, 0)
        paths = []
        for role, colour, width, beyond in (
            ("corridor", style.wall_colour, inner + 2 * wall, 0),
            ("floor", style.background, inner, figure.tiling.cell // 8),
        ):
            paths.append(Path(role, figure.paths(), place, colour, width))
            paths.append(Path(role, landings, place, colour, width + wider))
            paths.append(Path(role, figure.mouths(beyond), place, colour, width, butt=True))
        paths += self.heat.paths(place, inner) if self.heat else []
        if not figure.maze.recipe.is_dungeon:
            return paths
        from .dungeon import around_lanes

        below, above = around_lanes(figure, style, place, wall, self.heat)
        return below + paths + above

    def _walls(self, place: Place, wall: float) -> list[Path]:
        figure, style = self.figure, self.style
        if not style.photo:
            return [
                Path("walls", figure.walls(self.kind == "rounded"), place, style.wall_colour, wall)
            ]
        from .photo import photo_walls

        corridor = self.clearance(place[2]) / place[2] + wall
        return photo_walls(
            figure, style.photo, (style.wall_colour, style.background), place, corridor
        )

    def _rim(self, wall: float) -> float:
        """A smooth rim is bolder than a wall, as far as the corridors beside it can spare that."""
        if self.line:
            return wall
        return max(wall, min(1.7 * wall, 0.16 * self.figure.tiling.cell + 0.2 * wall))
