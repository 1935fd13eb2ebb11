"""The pages of a themed book: illustrated for children, or quiet for the theme plain."""

from __future__ import annotations

from ...draw.decor.frame import frame
from ...draw.drawing import mix
from ...draw.style import Style
from ...draw.themes.table import THEMES
from ..frames import Box
from ..inks import BLACK, PALE_GREY
from ..ornaments import motif, move, panel, picture
from ..pages import Designer
from ..printer import LEAST_TEXT
from .looks import ThemedPainter, cast_of, pairs_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.theme import Theme
    from ..pagination import Page
    from ..typesetting import Typesetter

_MOTIF_GREY = "#a6a6a6"


class ThemedDesigner(Designer):
    def _theme(self, page: Page) -> Theme:
        chapter = self.book.chapters[page.chapter]
        is_own = chapter.is_themed and page.role in ("mazes", "chapter")
        return THEMES[chapter.theme] if is_own else self.book.theme

    def _start(self, setter: Typesetter, number: int, page: Page) -> None:
        """With bleed, a tint runs off the page around a white panel."""
        theme = self._theme(page)
        setter.face = theme.face
        setter.heading_colour = theme.title if self.book.colour else BLACK
        if self.book.bleed and theme.pairs and page.role not in ("blank", "copyright"):
            whole = Box(0, 0, self.frames.width, self.frames.height)
            inner = self.frames.within_margins(number).grown(0.9 * self.unit)
            setter.drawing.paths += [
                panel(whole, 0, self._pale(theme)),
                panel(inner, self.unit, "#ffffff"),
            ]

    def _pale(self, theme: Theme) -> str:
        return mix("#ffffff", theme.tint, 0.22) if self.book.colour else PALE_GREY

    def _illustrator(self) -> ThemedPainter:
        chapter = next(one for one in self.book.chapters if one.theme == self.book.theme.name)
        pairs = self.book.theme.book_pairs
        return ThemedPainter(self.book, chapter, pairs[0] if pairs else None, is_example=True)

    def _framed(self, setter: Typesetter, number: int, theme: Theme) -> Box:
        """Draw the theme's frame along the margins. Returns what lies within."""
        box, band = self.frames.within_margins(number), 2.2 * self.unit
        style = Style(ink="colour" if self.book.colour else "black")
        parts = frame(theme, style, (box.width, box.height), 0, band)
        move(parts, box.left, box.top, 1)
        setter.drawing.paths += parts
        return box.grown(-band - 1.2 * self.unit)

    def _cast(self, mazes: range, theme: Theme, count: int, skip: int = 0) -> list[str]:
        """Pictures of those who start some mazes, or else of the theme's own starts."""
        names = cast_of(pairs_of([self.entries[at] for at in mazes]), theme)
        return [names[(skip + at) % len(names)] for at in range(count)]

    def _row(self, setter: Typesetter, names: list[str], box: Box) -> None:
        """Pictures side by side, which look towards the middle."""
        step = box.width / len(names)
        side = min(0.88 * step, box.height)
        for at, name in enumerate(names):
            x, y = box.left + (at + 0.5) * step, box.top + box.height / 2
            setter.drawing.paths += picture(name, x, y, side, self.book.colour, x > box.middle + 1)

    def _title(self, setter: Typesetter, number: int, page: Page) -> None:
        theme, book, unit = self._theme(page), self.book, self.unit
        if not theme.pairs:
            return super()._title(setter, number, page)
        box = self._framed(setter, number, theme)
        y = setter.block([book.shown_title], box.part(0.04, 0.34), 4.4 * unit, "centre", bold=True)
        if book.subtitle:
            area = Box(box.left, y + unit / 2, box.width, 0.1 * box.height)
            setter.block([book.subtitle], area, 1.6 * unit, "centre")
        names = self._cast(range(len(self.entries)), theme, 5)
        self._row(setter, names[:2], box.part(0.45, 0.68).narrowed(0.14))
        self._row(setter, names[2:], box.part(0.69, 0.87))
        if book.author:
            setter.block([book.author], box.part(0.91, 1), 1.8 * unit, "centre")
        return None

    def _belongs(self, setter: Typesetter, number: int, page: Page) -> None:
        theme, unit = self._theme(page), self.unit
        box = self._framed(setter, number, theme)
        names = self._cast(range(len(self.entries)), theme, 4, 5)
        self._row(setter, names[:1], box.part(0.03, 0.33))
        setter.block([self._say("belongs")], box.part(0.38, 0.52), 3 * unit, "centre", bold=True)
        blank = box.part(0.54, 0.68).narrowed(0.05)
        setter.drawing.paths.append(panel(blank, 1.5 * unit, "", setter.heading_colour, 1.5))
        setter.rule(blank.left + 2 * unit, blank.right - 2 * unit, blank.top + 0.75 * blank.height)
        self._row(setter, names[1:], box.part(0.76, 0.97))

    def _certificate(self, setter: Typesetter, number: int, page: Page) -> None:
        theme, unit = self._theme(page), self.unit
        box = self._framed(setter, number, theme)
        setter.block(
            [self._say("certificate")], box.part(0.02, 0.17), 4 * unit, "centre", bold=True
        )
        left, right = self._cast(range(len(self.entries)), theme, 2, 9)
        self._row(setter, [left, "trophy", right], box.part(0.18, 0.42))
        setter.block([self._say("certificate.to")], box.part(0.47, 0.54), 1.8 * unit, "centre")
        line = box.part(0.65, 0.65).narrowed(0.08)
        setter.rule(line.left, line.right, line.top)
        setter.block([self._say("certificate.for")], box.part(0.68, 0.8), 1.8 * unit, "centre")
        line = box.part(0.91, 0.91).narrowed(0.28)
        setter.rule(line.left, line.right, line.top)
        setter.line(self.book.say("date"), line, line.top + 1.5 * unit, 1.1 * unit, "centre")

    def _chapter(self, setter: Typesetter, number: int, page: Page) -> None:
        theme = self._theme(page)
        super()._chapter(setter, number, page)
        if theme.pairs:
            box, names = self._framed(setter, number, theme), self._cast(page.mazes, theme, 5)
            self._row(setter, names[:3], box.part(0.02, 0.2))
            self._row(setter, names[3:], box.part(0.66, 0.96))
        elif self.book.chapters[page.chapter].is_themed:
            box = self.frames.within_margins(number).part(0.62, 0.92)
            self._illustrate(setter, f"{4 + min(page.chapter, 6)}rings/{page.chapter + 1}", box)

    def _how_keys(self) -> list[str]:
        return ["young", "young.stuck"] if self.book.theme.pairs else ["plain", "stuck"]

    def _maze_heading(self, setter: Typesetter, at: int, frame: Box, page: Page) -> None:
        """A child's page has a banner with the maze's number, its dots and its line."""
        line, size = self.entries[at].line, self.frames.heading
        if not self.book.chapters[page.chapter].is_illustrated:
            super()._maze_heading(setter, at, frame, page)
            if line:
                setter.line(
                    line, frame.narrowed(0.25), frame.top + 1.05 * size, 0.7 * size, "centre"
                )
            return
        theme = self._theme(page)
        banner = Box(frame.left, frame.top, frame.width, self.frames.banner - 0.5 * size)
        setter.drawing.paths.append(panel(banner, 0.7 * size, self._pale(theme)))
        setter.drawing.paths[-1].role = "banner"
        text = Box(banner.left + 0.7 * size, banner.top, banner.width - 1.4 * size, banner.height)
        setter.line(self._say("maze", at + 1), text, text.top + size, 0.65 * size, "start")
        setter.rating(self.entries[at].dots, text, text.top + 0.78 * size, 0.19 * size)
        is_own = self.book.chapters[page.chapter].own_lines
        if not is_own and setter.width(line, LEAST_TEXT, True) > text.width:
            line = self._say("find")
        setter.line(line, text, text.top + 2.5 * size, 1.35 * size, "centre", bold=True)

    def _own(self, setter: Typesetter, number: int, page: Page) -> None:
        theme, box = self._theme(page), self.frames.body(number)
        super()._own(setter, number, page)
        for at, name in enumerate(theme.motifs):
            x = box.from_end((1 + 2.2 * at) * self.unit, self.book.is_rtl)
            colour = theme.accents[at] if self.book.colour else _MOTIF_GREY
            setter.drawing.paths.append(
                motif(name, x, box.top + self.unit, 1.7 * self.unit, colour)
            )
