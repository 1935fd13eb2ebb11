"""A cover's back: the title and the blurb on a card, and under it some of the book's mazes."""

from __future__ import annotations

from ...core.errors import clash
from ...draw.drawing import Clipped, Drawing, Path
from ...language import is_rtl
from ...language.wrapping import wrapped
from ..frames import Box
from ..ornaments import disc, move, panel
from ..painting import figure_of, paint
from ..palettes import WHITE
from ..printer import BARCODE, LEAST_TEXT
from .blurb import BULLET, paragraphs_of, usual_blurb
from .grounds import scatter, within
from .landscape import Landscape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .blurb import Paragraph
    from .jacket import Jacket

_LEADING = 1.36
_COMFORTABLE = 10  # In points. Sooner than set a blurb smaller, the back leaves out its samples.
_LEAST_WALL = 0.4  # In points.


class Back:
    def __init__(self, jacket: Jacket, drawing: Drawing) -> None:
        self._jacket, self._drawing = jacket, drawing
        self._book, self._palette, self._unit = jacket.book, jacket.palette, jacket.unit

    def draw(self, whole: Box, safe: Box, barcode: Box) -> None:
        jacket, unit = self._jacket, self._unit
        beside = safe.width - BARCODE[0] - 2 * unit
        left = safe.right - beside if self._book.is_rtl else safe.left
        if jacket.pair:
            foot = Box(left, barcode.top, beside, safe.bottom - barcode.top)
            Landscape(jacket, self._drawing, whole).back(foot)
        else:
            self._drawing.paths.append(scatter(jacket, whole))
        above = safe.less(0, safe.bottom - barcode.top + 1.6 * unit)
        is_wide = above.width > 1.3 * above.height  # The card and the samples lie side by side.
        halves = above.split(2, 1.6 * unit, self._book.is_rtl)
        most = halves[0] if is_wide else above.part(0, 0.54 if jacket.is_workbook else 0.6)
        if card := self._card(most, _COMFORTABLE, is_wide):
            self._samples(halves[1] if is_wide else above.less(card.height + 1.6 * unit, 0))
        elif not self._card(above, LEAST_TEXT, True):
            problem = "the blurb does not fit the cover's back in text of 7 pt"
            text = self._book.blurb
            raise clash("text", f"{problem}: shorten it, or choose a larger trim", text=text)
        self._drawing.paths.append(panel(barcode.grown(2), 0, WHITE))

    def _card(self, card: Box, least: float, fills: bool) -> Box | None:
        """Draw it, if its text fits at the ``least`` size. Unless it ``fills``, it ends there."""
        jacket, palette, unit, book = self._jacket, self._palette, self._unit, self._book
        is_soft, box = jacket.is_for_children, card.grown(-2.2 * unit)
        fill, ink = (WHITE, palette.dark) if is_soft else (palette.ground, palette.ink)
        accent = palette.vivid if is_soft else palette.accent
        paragraphs = paragraphs_of(book.blurb) if book.blurb else usual_blurb(jacket)
        heading = book.shown_title if book.blurb else paragraphs.pop(0)[1]
        words = Drawing(0, 0, 0, "", "")
        setter = jacket.setter(words, ink)
        setter.heading_colour = accent
        y = setter.block([heading], box.part(0, 0.22), 3.1 * unit, "centre", bold=True) + unit
        size = max(min(max(1.85 * unit, 13), 0.8 * words.labels[0].size), least)
        while True:
            body = Drawing(0, 0, 0, "", "")
            end = self._set(body, paragraphs, box.less(y - box.top, 0), size, ink, accent)
            if end <= box.bottom:
                break
            if size == least:
                return None
            size = max(0.93 * size, least)
        words.add(body)
        if fills:
            setter.lower((box.bottom - end) / 2)
            move(words.paths, 0, (box.bottom - end) / 2, 1)
        else:
            card = card.less(0, box.bottom - end)
        rim = palette.dark if is_soft else accent
        self._drawing.paths.append(panel(card, 2 * unit if is_soft else 0, fill, rim, 0.16 * unit))
        self._drawing.add(words)
        return card

    def _set(
        self,
        drawing: Drawing,
        paragraphs: list[Paragraph],
        box: Box,
        size: float,
        ink: str,
        accent: str,
    ) -> float:
        """Returns where they end. With a list among them, all begin at the margin."""
        setter, y = self._jacket.setter(drawing, ink), box.top
        setter.rtl = rtl = is_rtl(" ".join([text for _, text in paragraphs]), self._book.is_rtl)
        is_centred = len(paragraphs) < 3 and not any(mark for mark, _ in paragraphs)
        before = None
        for mark, text in paragraphs:
            y += 0 if before is None else (0.2 if mark and before else 0.65) * size
            before, indent = mark, (1.3 if mark == BULLET else 1.9 if mark else 0) * size
            area = Box(box.left + (0 if rtl else indent), 0, box.width - indent, 0)
            if mark == BULLET:
                x = box.from_end(0.45 * size, not rtl)
                drawing.paths.append(disc(x, y + 0.68 * size, 0.22 * size, accent))
            elif mark:
                setter.line(mark, box, y + size, size, "start")
            for line in wrapped(text, lambda line: setter.width(line, size) <= area.width):  # noqa: B023
                setter.line(line, area, y + size, size, "centre" if is_centred else "start")
                drawing.labels[-1].rtl = is_rtl(text, rtl)
                y += _LEADING * size
        return y

    def _samples(self, box: Box) -> None:
        """As many as fill the box. A workbook has fewer and larger ones, for their labels."""
        jacket, gap, page = self._jacket, 1.4 * self._unit, self._jacket.design.areas(0)[0]
        shape = min(max(page.height / page.width, 0.7), 1.4)
        count = max(int(shape * box.width / box.height + 0.6), 1)
        samples = jacket.samples(min(count, 2 if jacket.is_workbook else 3))
        for at, sample in enumerate(reversed(samples) if self._book.is_rtl else samples):
            width = (box.width + gap) / len(samples) - gap
            height = box.height if jacket.is_workbook else min(box.height, 1.15 * shape * width)
            top = box.top + (box.height - height) / 2
            self._sample(sample, Box(box.left + at * (width + gap), top, width, height))

    def _sample(self, at: int, card: Box) -> None:
        """In the book's own ink. A maze whose labels would be too small is shown in part."""
        design, drawing, unit = self._jacket.design, self._drawing, self._unit
        entry, area, inner = design.entries[at], design.areas(at)[0], card.grown(-0.7 * unit)
        figure, radius = figure_of(entry), unit if self._jacket.is_for_children else 0
        maze = paint(figure, entry.painter, area, False, entry.line)[0]
        zoom = min(inner.width / area.width, inner.height / area.height)
        labels = [one for one in maze.labels if one.face == "school" and not one.max_width]
        labels = labels if any(figure.maze.labels) else []
        zoom = max([zoom] + [LEAST_TEXT / one.size + 0.0001 for one in labels])
        left = card.middle - area.middle * zoom
        top = card.top + card.height / 2 - (area.top + area.height / 2) * zoom
        parts = [one for one in maze.paths if one.role != "ribbon"]
        for part in parts:
            if isinstance(part, Path) and part.role == "walls":
                part.width = max(part.width, _LEAST_WALL / (part.scale * zoom))
        move(parts, left, top, zoom)
        drawing.paths.append(panel(card, radius, WHITE))
        flat = [one for one in parts if not isinstance(one, Clipped)]
        drawing.paths += [within(inner, flat)] if labels else parts
        drawing.paths.append(panel(card, radius, "", self._palette.dark, 0.16 * unit))
        for label in labels:
            label.x, label.y, label.size = (
                left + label.x * zoom,
                top + label.y * zoom,
                label.size * zoom,
            )
            is_inside = abs(label.x - inner.middle) + design.measure(label) / 2 < inner.width / 2
            if is_inside and inner.top + 0.7 * label.size < label.y < inner.bottom:
                drawing.labels.append(label)
