"""The layouts of a cover's front. Each has the title, ages, count, author and a maze."""

from __future__ import annotations

from math import cos, pi, sin

from ...core.papers import INCH
from ...draw.drawing import Clipped, Path, Picture, mix, nearest
from ...draw.figure import Figure
from ...maze.making import build
from ...maze.recipe import Recipe
from ..frames import Box
from ..ornaments import disc, motif, panel, sticker
from .jacket import GOLD, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...draw.drawing import Drawing
    from .jacket import FrontPicture, Jacket

_TITLE = 0.11  # Its size at most, as a share of the cover's height.
_READABLE = 0.05  # A title that is smaller has under 8 pixels on a cover that is 160 high.
_LEAST_BADGE = 35  # Its radius in points, which holds a long word at 7 pt.
_RAYS = 20
_LEAST_DPI = 300


class Front:
    """``box`` is the trimmed front, and ``whole`` is the same with its bleed."""

    def __init__(self, jacket: Jacket, drawing: Drawing, box: Box, whole: Box) -> None:
        self.jacket, self.drawing, self.whole = jacket, drawing, whole
        self.box = box
        self.safe = box.grown(-jacket.book.rules.cover_margin)
        self.unit = jacket.unit

    def draw(self) -> None:
        if self.jacket.picture:
            self._own(self.jacket.picture)
        else:
            getattr(self, "_" + self.jacket.layout)()

    def _banner(self) -> None:
        """A band with the title, over the maze on a card, over a row of the book's pictures."""
        jacket, safe, whole, unit = self.jacket, self.safe, self.whole, self.unit
        edge = safe.top + 0.285 * safe.height
        scatter(jacket, self.drawing, whole)
        band = Box(whole.left, whole.top, whole.width, edge - whole.top)
        xs = [whole.left + whole.width * (at + 0.5) / 9 for at in range(9)]
        scallops = [disc(x, edge - 2.4 * unit, 4.2 * unit, jacket.dark) for x in xs]
        self._within(whole, [panel(band, 0, jacket.dark)] + scallops)
        self._titles(safe.part(0, 0.28), WHITE, GOLD)
        card = safe.part(0.335, 0.86 if jacket.theme else 0.92).narrowed(0.075)
        self.drawing.paths.append(panel(card, 2 * unit, WHITE, jacket.dark, 0.35 * unit))
        jacket.paint_maze(
            self.drawing, card.grown(-1.4 * unit).less(0, 2.6 * unit if jacket.theme else 0)
        )
        self._badges(card.top + 4.6 * unit, card.bottom - 8 * unit)
        names = jacket.cast(4)
        for at, name in enumerate(names):
            x = safe.left + safe.width * (at + 0.5) / len(names)
            side = min(0.14 * safe.height, 0.21 * safe.width)
            self.drawing.paths += sticker(name, x, safe.top + 0.875 * safe.height, side, at > 1)
        self._author(jacket.on_ground)

    def _burst(self) -> None:
        """The maze in a disc, from which rays spread, with pictures around it."""
        jacket, safe, unit = self.jacket, self.safe, self.unit
        x, y = safe.middle, safe.top + 0.625 * safe.height
        radius, reach = min(0.44 * safe.width, 0.3 * safe.height), 2 * safe.height + safe.width
        ends = [
            f"{nearest(reach * cos(pi * k / _RAYS))} {nearest(reach * sin(pi * k / _RAYS))}"
            for k in range(2 * _RAYS)
        ]
        rays = "".join([f"M0 0L{ends[k]}L{ends[k + 1]}Z" for k in range(0, len(ends), 2)])
        self._within(
            self.whole, [Path("rays", rays, (x, y, 1), fill=mix(jacket.ground, WHITE, 0.35))]
        )
        plaque = safe.part(0, 0.29)
        self.drawing.paths.append(panel(plaque, 2.4 * unit, jacket.dark, WHITE, 0.5 * unit))
        self._titles(plaque.grown(-1.2 * unit), WHITE, GOLD)
        self.drawing.paths.append(disc(x, y, radius, WHITE, jacket.dark, 0.4 * unit))
        half = radius * (0.73 if jacket.theme else 0.7)
        jacket.paint_maze(self.drawing, Box(x - half, y - half, 2 * half, 2 * half))
        self._badges(y - 0.8 * radius, y - 0.8 * radius)
        side = min(0.17 * safe.height, 0.24 * safe.width)
        for at, name in enumerate(jacket.cast(2)):
            across = safe.right - side / 2 if at else safe.left + side / 2
            self.drawing.paths += sticker(name, across, safe.top + 0.85 * safe.height, side, at > 0)
        self._author(jacket.on_ground)

    def _pattern(self) -> None:
        """A dark ground of maze, and on it a ruled plaque and the maze on a card."""
        jacket, safe, unit = self.jacket, self.safe, self.unit
        scatter(jacket, self.drawing, self.whole)
        self.drawing.paths.append(panel(safe, 0, jacket.dark, jacket.bright, 0.14 * unit))
        self.drawing.paths.append(panel(safe.grown(-0.5 * unit), 0, "", jacket.bright, 0.8))
        inner = safe.grown(-2 * unit)
        self._titles(inner.part(0, 0.29), WHITE, jacket.accent)
        card = inner.part(0.32, 0.84)
        card = card.narrowed(max(1 - card.height / card.width, 0) / 2)
        self.drawing.paths.append(panel(card, 0.6 * unit, WHITE, jacket.bright, 0.3 * unit))
        jacket.paint_maze(self.drawing, card.grown(-unit))
        book, setter = jacket.book, jacket.setter(self.drawing, jacket.accent)
        who = f"{book.say('book.ages')} {jacket.ages}" if jacket.ages else ""
        who = book.say("book.adults") if jacket.is_for_adults else who
        facts = "  \u00b7  ".join([text for text in (f"{jacket.count} {jacket.noun}", who) if text])
        setter.line(facts, inner, inner.top + 0.91 * inner.height, 2.6 * unit, "centre", bold=True)
        self._author(WHITE, inner)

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
        self._within(whole, [Picture("front", picture.data, left, top, width, height)])
        if jacket.book.no_plaque:
            return
        plaque = safe.part(0, 0.25)
        self.drawing.paths.append(panel(plaque, 2 * unit, jacket.dark, WHITE, 0.3 * unit))
        self._titles(plaque.grown(-unit), WHITE, GOLD)
        low = safe.top + 0.84 * safe.height
        self._badges(low, low)
        if jacket.book.author:
            self.drawing.paths.append(panel(safe.part(0.945, 1).narrowed(0.1), unit, jacket.dark))
            self._author(WHITE, safe.narrowed(0.12).less(0, 0.5 * unit))

    def _within(self, box: Box, parts: Sequence[Path | Picture]) -> None:
        self.drawing.paths.append(Clipped(panel(box, 0, WHITE), parts))

    def _titles(self, box: Box, colour: str, second: str) -> None:
        """The title as large as fits, and the subtitle under it, in the middle of a box."""
        jacket, subtitle = self.jacket, self.jacket.book.subtitle
        setter, area = jacket.setter(self.drawing, colour), box.part(0, 0.76 if subtitle else 1)
        y = setter.block(
            [jacket.book.shown_title], area, _TITLE * self.box.height, "centre", bold=True
        )
        size = self.drawing.labels[-1].size
        if size < _READABLE * self.box.height:
            jacket.notes["title"] = (
                "The title is small in a shop's thumbnail: move some of it to the subtitle"
            )
        if subtitle:
            setter.colour = second
            below = box.less(y - box.top + 0.12 * size, 0)
            y = setter.block([subtitle], below, 2.1 * self.unit, "centre")
        setter.lower((box.bottom - y) / 2 - 0.08 * size)

    def _badges(self, count_y: float, ages_y: float) -> None:
        """The count where a line ends, and the ages where it starts."""
        jacket, book, radius = self.jacket, self.jacket.book, max(4.9 * self.unit, _LEAST_BADGE)
        ends = [self.safe.left + radius + 2, self.safe.right - radius - 2]
        start, end = reversed(ends) if book.is_rtl else ends
        self._badge(end, count_y, radius, [(jacket.count, 0.72, 0.14), (jacket.noun, 0.32, 0.52)])
        if jacket.ages:
            self._badge(
                start,
                ages_y,
                radius,
                [(book.say("book.ages"), 0.32, -0.3), (jacket.ages, 0.62, 0.4)],
            )
        elif jacket.is_for_adults:
            self._badge(start, ages_y, radius, [(book.say("book.adults"), 0.34, 0.12)])

    def _badge(
        self, x: float, y: float, radius: float, lines: list[tuple[str, float, float]]
    ) -> None:
        """Each line has its size and its baseline, in radii."""
        self.drawing.paths.append(disc(x, y, radius, GOLD, WHITE, radius / 12))
        setter = self.jacket.setter(self.drawing, self.jacket.ink)
        for text, size, baseline in lines:
            half = radius * (0.7 if abs(baseline) > 0.45 else 0.78)
            area = Box(x - half, 0, 2 * half, 0)
            setter.line(text, area, y + baseline * radius, size * radius, "centre", bold=True)

    def _author(self, colour: str, box: Box | None = None) -> None:
        box = box or self.safe
        if self.jacket.book.author:
            setter, y = self.jacket.setter(self.drawing, colour), box.bottom - 0.7 * self.unit
            setter.line(self.jacket.book.author, box, y, 1.8 * self.unit, "centre", bold=True)


def pixels_needed(box: Box) -> list[int]:
    """The width and the height of the smallest picture that covers a box, and prints sharp."""
    return [int(side * _LEAST_DPI / INCH + 0.999) for side in (box.width, box.height)]


def scatter(jacket: Jacket, drawing: Drawing, box: Box) -> None:
    """Cover a box with the theme's motifs, or with a maze's walls, in a tone near the ground's."""
    is_dark, unit = jacket.layout == "pattern", jacket.unit
    colour = mix(jacket.ground, WHITE, 0.16 if is_dark else 0.38)
    step = (2.1 if is_dark or not jacket.theme else 6) * unit
    columns, rows = int(box.width / step) + 2, int(box.height / step) + 2
    if is_dark or not jacket.theme:
        figure = Figure(build(Recipe(columns, rows, jacket.book.sheet)))
        place = (box.left - step / 2, box.top - step / 2, step / figure.tiling.cell)
        parts = [Path("pattern", figure.walls(False), place, colour, figure.tiling.cell / 5)]
    else:
        names = jacket.theme.motifs
        parts = [
            motif(
                names[(x + y) % len(names)],
                box.left + (x + y % 2 / 2) * step,
                box.top + y * step,
                2.8 * unit,
                colour,
            )
            for y in range(rows)
            for x in range(columns)
        ]
    drawing.paths.append(Clipped(panel(box, 0, WHITE), parts))
