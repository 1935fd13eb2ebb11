"""The layouts of a cover's front. Each has the title, ages, count, author and a maze."""

from __future__ import annotations

from ...core.papers import INCH
from ...draw.drawing import Picture, mix
from ..frames import Box
from ..ornaments import disc, panel, sticker
from ..palettes import WHITE
from .abstracts import Abstract
from .grounds import rays, scatter, within
from .landscape import Landscape
from .lettering import Lettering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.drawing import Drawing
    from .jacket import FrontPicture, Jacket

_LEAST_DPI = 300


class Front:
    """``box`` is the trimmed front, and ``whole`` is the same with its bleed."""

    def __init__(self, jacket: Jacket, drawing: Drawing, box: Box, whole: Box) -> None:
        self.jacket, self.drawing, self.whole = jacket, drawing, whole
        self.box = box
        self.safe = box.grown(-jacket.book.rules.cover_margin)
        self.unit = jacket.unit
        self.letters = Lettering(jacket, drawing)

    def draw(self) -> None:
        if self.jacket.picture:
            self._own(self.jacket.picture)
        else:
            getattr(self, "_" + self.jacket.layout)()

    def _scene(self) -> None:
        if self.jacket.pair:
            Landscape(self.jacket, self.drawing, self.whole).front(self.box, self.safe)
        else:
            Abstract(self.jacket, self.drawing, self.whole, self.safe).draw()

    def _banner(self) -> None:
        """A band with the title, over the maze on a card, over a row of the book's pictures."""
        jacket, safe, whole, unit = self.jacket, self.safe, self.whole, self.unit
        edge = safe.top + 0.285 * safe.height
        self.drawing.paths.append(scatter(jacket, whole))
        band = Box(whole.left, whole.top, whole.width, edge - whole.top)
        xs = [whole.left + whole.width * (at + 0.5) / 9 for at in range(9)]
        hems = ((jacket.palette.bright, 1.9), (jacket.palette.dark, 2.4))
        scallops = [disc(x, edge - up * unit, 4.2 * unit, ink) for ink, up in hems for x in xs]
        self.drawing.paths.append(within(whole, scallops + [panel(band, 0, jacket.palette.dark)]))
        self.letters.title(safe.part(0, 0.28), WHITE, jacket.palette.bright)
        card = safe.part(0.335, 0.86 if jacket.is_for_children else 0.92).narrowed(0.075)
        self.drawing.paths.append(panel(card, 2 * unit, WHITE, jacket.palette.dark, 0.35 * unit))
        jacket.paint_maze(
            self.drawing,
            card.grown(-1.4 * unit).less(0, 2.6 * unit if jacket.is_for_children else 0),
        )
        self._badges(card.top + 4.6 * unit, card.bottom - 8 * unit)
        names = jacket.cast(4)
        for at, name in enumerate(names):
            x = safe.left + safe.width * (at + 0.5) / len(names)
            side = min(0.14 * safe.height, 0.21 * safe.width)
            self.drawing.paths += sticker(name, x, safe.top + 0.875 * safe.height, side, at > 1)
        self.letters.author(safe, jacket.on_ground)

    def _burst(self) -> None:
        """The maze in a disc, from which rays spread, with pictures around it."""
        jacket, safe, unit = self.jacket, self.safe, self.unit
        x, y = safe.middle, safe.top + 0.625 * safe.height
        radius, reach = min(0.44 * safe.width, 0.3 * safe.height), 2 * safe.height + safe.width
        light = mix(jacket.ground, WHITE, 0.35 if jacket.palette.is_light else 0.1)
        self.drawing.paths.append(within(self.whole, [rays(x, y, reach, light)]))
        plaque = safe.part(0, 0.29)
        self.drawing.paths.append(panel(plaque, 2.4 * unit, jacket.palette.dark, WHITE, 0.5 * unit))
        self.letters.title(plaque.grown(-1.2 * unit), WHITE, jacket.palette.bright)
        self.drawing.paths.append(disc(x, y, radius, WHITE, jacket.palette.dark, 0.4 * unit))
        half = radius * (0.73 if jacket.is_for_children else 0.7)
        jacket.paint_maze(self.drawing, Box(x - half, y - half, 2 * half, 2 * half))
        self._badges(y - 0.8 * radius, y - 0.8 * radius)
        side = min(0.17 * safe.height, 0.24 * safe.width)
        for at, name in enumerate(jacket.cast(2)):
            across = safe.right - side / 2 if at else safe.left + side / 2
            self.drawing.paths += sticker(name, across, safe.top + 0.85 * safe.height, side, at > 0)
        self.letters.author(safe, jacket.on_ground)

    def _pattern(self) -> None:
        """A dark ground of maze, and on it a ruled plaque and the maze on a card."""
        jacket, safe, unit = self.jacket, self.safe, self.unit
        self.drawing.paths.append(scatter(jacket, self.whole))
        self.drawing.paths.append(
            panel(safe, 0, jacket.palette.dark, jacket.palette.bright, 0.14 * unit)
        )
        self.drawing.paths.append(panel(safe.grown(-0.5 * unit), 0, "", jacket.palette.bright, 0.8))
        inner = safe.grown(-2 * unit)
        self.letters.title(inner.part(0, 0.29), WHITE, WHITE)
        card = inner.part(0.32, 0.84)
        card = card.narrowed(max(1 - card.height / card.width, 0) / 2)
        self.drawing.paths.append(panel(card, 0.6 * unit, WHITE, jacket.palette.bright, 0.3 * unit))
        jacket.paint_maze(self.drawing, card.grown(-unit))
        self.letters.facts(inner, inner.top + 0.91 * inner.height, jacket.palette.bright)
        self.letters.author(inner, WHITE)

    def _own(self, picture: FrontPicture) -> None:
        """The publisher's picture covers the front, under a plaque with the title."""
        jacket, whole, safe, unit = self.jacket, self.whole, self.safe, self.unit
        zoom = max(whole.width / picture.width, whole.height / picture.height)
        if INCH / zoom < _LEAST_DPI - 0.5:
            sides = pixels_needed(whole)
            problem = f"The cover's picture has {int(INCH / zoom)} dpi, and may print blurred"
            jacket.notes["dpi"] = f"{problem}: for 300, give one of {sides[0]}x{sides[1]} pixels"
        width, height = picture.width * zoom, picture.height * zoom
        left, top = whole.middle - width / 2, whole.top + (whole.height - height) / 2
        self.drawing.paths.append(
            within(whole, [Picture("front", picture.data, left, top, width, height)])
        )
        if jacket.book.no_plaque:
            return
        self.letters.title_on_plaque(safe.part(0, 0.27), True)
        low = safe.top + 0.84 * safe.height
        self._badges(low, low)
        if jacket.book.author:
            self.drawing.paths.append(
                panel(safe.part(0.945, 1).narrowed(0.1), unit, jacket.palette.dark)
            )
            self.letters.author(safe.narrowed(0.12).less(0, 0.2 * unit), WHITE)

    def _badges(self, count_y: float, ages_y: float) -> None:
        """The count where a line ends, and the ages where it starts."""
        radius = self.letters.badge_radius + 2
        ends = [self.safe.left + radius, self.safe.right - radius]
        start, end = reversed(ends) if self.jacket.book.is_rtl else ends
        self.letters.count(end, count_y)
        self.letters.ages(start, ages_y)


def pixels_needed(box: Box) -> list[int]:
    """The width and the height of the smallest picture that covers a box, and prints sharp."""
    return [int(side * _LEAST_DPI / INCH + 0.999) for side in (box.width, box.height)]
