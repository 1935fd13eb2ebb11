"""The fronts with no pictures, on which one large maze is the art. Each name has its method."""

from __future__ import annotations

from ...draw.drawing import Path, mix
from ...draw.figure import Figure
from ...draw.overlays import Heat
from ...draw.style import Style
from ...maze.making import build
from ...maze.recipe import Recipe
from ..frames import Box
from ..ornaments import disc, panel
from ..palettes import WHITE
from .grounds import within
from .lettering import Lettering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.drawing import Drawing, Place
    from .jacket import Jacket


class Abstract:
    """``whole`` is the front with its bleed, and text keeps within ``safe``."""

    def __init__(self, jacket: Jacket, drawing: Drawing, whole: Box, safe: Box) -> None:
        self._jacket, self._drawing, self._whole, self._safe = jacket, drawing, whole, safe
        self._palette, self._unit = jacket.palette, jacket.unit
        self._letters = Lettering(jacket, drawing)

    def draw(self) -> None:
        getattr(self, "_" + self._jacket.abstract)()

    def _rings(self) -> None:
        """A round maze like a sun, with its route to the middle."""
        safe, palette, unit = self._safe, self._palette, self._unit
        self._words(safe.part(0.01, 0.33), safe)
        area = safe.part(0.36, 0.93 if self._jacket.book.author else 0.99)
        radius, y = min(area.width, area.height) / 2, area.top + area.height / 2
        figure = self._figure(20, 20, {"grid": "polar"})
        scale = 1.9 * radius / figure.width
        place = (area.middle - 0.95 * radius, y - 0.95 * radius, scale)
        fill, ink = (
            (palette.dark, palette.ground) if palette.is_light else (palette.bright, palette.dark)
        )
        route = palette.bright if palette.is_light else palette.vivid
        halo = (
            mix(palette.ground, WHITE, 0.45) if palette.is_light else mix(palette.ground, fill, 0.1)
        )
        rings = [
            disc(area.middle, y, radius + at * 2.2 * unit, "", halo, 0.5 * unit)
            for at in range(1, 22)
        ]
        self._drawing.paths.append(within(self._whole, rings))
        self._drawing.paths.append(disc(area.middle, y, radius, fill))
        self._drawing.paths += self._lines(figure, place, ink, 0.22, route)

    def _squares(self) -> None:
        """Bold walls that run off the page below the title, and one route through them."""
        safe, whole, palette = self._safe, self._whole, self._palette
        self._words(safe.part(0.02, 0.39), safe.part(0, 0.455))
        area = whole.less(safe.top + 0.48 * safe.height - whole.top, 0)
        figure, place = self._filling(area, 2.9, {"start": "top", "end": "bottom"})
        place = (place[0], area.top, place[2])
        fill = palette.dark if palette.is_light else mix(palette.ground, "#000000", 0.35)
        walls = palette.ground if palette.is_light else mix(palette.ground, palette.ink, 0.8)
        route = mix(palette.bright, "#ff9a1f", 0.45)
        parts = [panel(area, 0, fill)] + self._lines(figure, place, walls, 0.24, route)
        self._drawing.paths.append(within(whole, parts))

    def _hexagons(self) -> None:
        """Cells in the colours of their distance from the start, and a band across them."""
        safe, whole, palette = self._safe, self._whole, self._palette
        self._mosaic(whole, 3.9, "hex")
        band = safe.part(0.14, 0.58)
        across = Box(whole.left - 9, band.top, whole.width + 18, band.height)
        stripe = panel(across, 0, palette.ground, palette.ink, 0.3 * self._unit)
        self._drawing.paths.append(within(whole, [stripe]))
        self._words(band.part(0.06, 0.82 if self._jacket.book.author else 0.92), band.part(0, 0.96))

    def _ribbons(self) -> None:
        """The passages as soft lines, of which the route alone is bright, over the title."""
        safe, whole, palette = self._safe, self._whole, self._palette
        area = whole.less(0, whole.bottom - safe.top - 0.54 * safe.height)
        figure, place = self._filling(area, 3.3, {"start": "left", "end": "right"})
        place = (place[0], area.bottom - figure.height * place[2], place[2])
        width, faint = 0.56 * figure.tiling.cell, mix(palette.ground, palette.ink, 0.3)
        parts = [
            Path("pattern", figure.paths(), place, faint, width),
            Path("route", figure.route(False), place, palette.accent, width),
        ]
        self._drawing.paths.append(within(whole, parts))
        self._words(safe.part(0.57, 0.92), safe)

    def _triangles(self) -> None:
        """Such a mosaic of triangles, round a ruled label."""
        safe, palette, unit = self._safe, self._palette, self._unit
        self._mosaic(self._whole, 2.2, "triangle")
        label = safe.part(0.24, 0.72).narrowed(0.05 if safe.width < safe.height else 0.14)
        self._drawing.paths.append(panel(label, 0, palette.ground, palette.dark, 0.4 * unit))
        self._drawing.paths.append(panel(label.grown(-unit), 0, "", palette.accent, 0.15 * unit))
        inner = label.grown(-2.2 * unit)
        self._words(inner.part(0, 0.86 if self._jacket.book.author else 1), inner)

    def _words(self, box: Box, around: Box) -> None:
        """The title over the facts in one box, and the author at the foot of another."""
        palette, letters, unit = self._palette, self._letters, self._unit
        above = box.less(0, (8.5 if self._jacket.is_workbook else 5) * unit).narrowed(0.02)
        y = letters.title(above, palette.ink, palette.ink)[-1].bottom + 3.8 * unit
        letters.facts(box, y, palette.accent)
        if practice := "   \u00b7   ".join(self._jacket.practice):
            setter = self._jacket.setter(self._drawing, palette.ink)
            setter.line(practice, box, y + 3.5 * unit, 2.4 * unit, "centre")
        letters.author(around, palette.ink)

    def _mosaic(self, area: Box, cell: float, grid: str) -> None:
        palette = self._palette
        if self._jacket.has_art:
            figure, place = self._filling(area, cell, {"grid": grid})
            ramp = [
                palette.bright,
                palette.glow,
                palette.sky,
                palette.vivid,
                mix(palette.vivid, palette.dark, 0.6),
            ]
            if palette.is_light:
                ramp[:3] = [palette.glow, palette.bright, palette.sky]
            parts = Heat(figure, Style(), ramp).cells(place)
            walls = Path(
                "pattern", figure.walls(False), place, palette.dark, 0.42 * self._unit / place[2]
            )
            self._drawing.paths.append(within(area, parts + [walls]))

    def _filling(self, area: Box, cell: float, options: dict[str, object]) -> tuple[Figure, Place]:
        """A maze whose rim lies beyond an area. Its columns are about ``cell`` units wide."""
        across, down = Recipe(5, 5, 1, options).tiling.step
        columns = int(area.width / (cell * self._unit)) + 3
        scale = area.width / (columns - 2) / across
        figure = self._figure(columns, int(area.height / scale / down) + 3, options)
        top = area.top + (area.height - figure.height * scale) / 2
        return figure, (area.middle - figure.width * scale / 2, top, scale)

    def _figure(self, columns: int, rows: int, options: dict[str, object]) -> Figure:
        return Figure(build(Recipe(columns, rows, self._jacket.book.sheet, options)))

    def _lines(self, figure: Figure, place: Place, ink: str, wall: float, route: str) -> list[Path]:
        cell = figure.tiling.cell
        return [
            Path("route", figure.route(True), place, route, 0.36 * cell),
            Path("pattern", figure.walls(False), place, ink, wall * cell),
        ]
