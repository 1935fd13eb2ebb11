"""The words on a front: a title that is as large as its place allows, badges, and the author."""

from __future__ import annotations

from math import cos, pi, sin

from ...draw.drawing import Path, mix, nearest
from ...language import is_rtl
from ...language.wrapping import wrapped
from ..frames import Box
from ..ornaments import disc, panel
from ..palettes import WHITE
from ..printer import LEAST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.drawing import Drawing, Label
    from .jacket import Jacket

    Row = tuple[str, float, float]  # A line of a title, with its size and its width in ems.

_LARGEST = 0.15  # A title's size at most, as a share of the cover's height.
_READABLE = 0.05  # A title that is smaller has under 8 pixels on a cover that is 160 high.
_LEAD = 1.45  # A child's title may have a first line that is so much larger than the others.
_LEAST_BADGE = 35  # Its radius in points, which holds a long word at 7 pt.
_POINTS = 16  # Of a badge.


class Lettering:
    def __init__(self, jacket: Jacket, drawing: Drawing) -> None:
        self._jacket, self._drawing, self._unit = jacket, drawing, jacket.unit
        self.badge_radius = max(5.3 * jacket.unit, _LEAST_BADGE)

    def title(self, box: Box, first: str, rest: str, shadow: str = "") -> list[Box]:
        """With the subtitle, in the middle of a box. Returns where each line lies.

        ``first`` is the colour of the first line, and ``rest`` that of the others.
        """
        jacket, book, labels = self._jacket, self._jacket.book, self._drawing.labels
        setter, begin = jacket.setter(self._drawing, first), len(labels)
        rtl = is_rtl(book.shown_title, book.is_rtl)
        leading, baseline = (1.4, 1) if rtl else (1.06 if jacket.is_for_children else 1.14, 0.85)
        below = 0.0  # What the subtitle needs.
        if book.subtitle:
            lines = wrapped(book.subtitle, lambda line: setter.width(line, LEAST_TEXT) <= box.width)
            share = 0.18 if len(book.subtitle) < 50 else 0.28
            below = max(share * box.height, (1.4 * len(lines) + 0.2) * LEAST_TEXT)
        rows, y = self._rows(box.width, (box.height - below) / leading), box.top
        for text, size, _ in rows:
            setter.line(text, box, y + baseline * size, size, "centre", bold=True)
            labels[-1].rtl, setter.heading_colour = rtl, rest
            y += leading * size
        if rows[0][1] < _READABLE * jacket.height:
            jacket.notes["title"] = (
                "The title is small in a shop's thumbnail: move some of it to the subtitle"
            )
        if book.subtitle:
            setter.colour, size = rest, min(2.5 * self._unit, 0.6 * rows[-1][1])
            y = setter.block([book.subtitle], box.less(y - box.top + 0.1 * size, 0), size, "centre")
        setter.lower((box.bottom - y) / 2)
        boxes = [self._around(label, leading, baseline) for label in labels[begin:]]
        if shadow:
            setter.heading_colour = shadow
            for label in labels[begin : begin + len(rows)]:
                size = label.size
                setter.line(label.text, box, label.y + 0.06 * size, size, "centre", bold=True)
                labels[-1].rtl = rtl
                labels.insert(begin, labels.pop())
        return boxes

    def title_on_plaque(self, box: Box, is_dark: bool) -> None:
        """The plaque follows the lines, and has a rim."""
        palette, unit = self._jacket.palette, self._unit
        fill, rim = (palette.dark, WHITE) if is_dark else (WHITE, palette.dark)
        inks = (palette.bright, WHITE) if is_dark else (palette.vivid, palette.dark)
        lines = self.title(box.less(0.9 * unit, 1.6 * unit).narrowed(0.025), inks[0], inks[1])
        widths = [one.width for one in lines]
        for at, one in enumerate(lines):  # A small step between two lines would look like a flaw.
            width = max([wide for wide in widths if wide < one.width + 7 * unit])
            more = 0.3 * one.height if at else 0
            lines[at] = Box(one.middle - width / 2, one.top - more, width, one.height + more)
        if len({one.width for one in lines}) == 1:
            lines = [lines[0].less(0, lines[0].bottom - lines[-1].bottom)]
        for colour, by in ((rim, 1.9 * unit), (fill, 1.4 * unit)):
            self._drawing.paths += [panel(one.grown(by), by + 1.4 * unit, colour) for one in lines]

    def count(self, x: float, y: float) -> None:
        jacket, palette = self._jacket, self._jacket.palette
        radius = self.badge_radius
        self._drawing.paths.append(disc(x, y, 0.95 * radius, palette.vivid, WHITE, radius / 12))
        self._on_badge(x, y, WHITE, [(jacket.count, 0.78, 0.12), (jacket.noun, 0.32, 0.48)])

    def ages(self, x: float, y: float) -> None:
        jacket, say, palette = self._jacket, self._jacket.say, self._jacket.palette
        if not jacket.readers:
            return
        turns = [(pi * at / _POINTS, 880 if at & 1 else 1000) for at in range(2 * _POINTS)]
        points = [f"{nearest(far * sin(turn))} {nearest(far * cos(turn))}" for turn, far in turns]
        place = (x, y, self.badge_radius / 1000)
        fill = mix(palette.bright, WHITE, 0.1)
        self._drawing.paths.append(
            Path("badge", "M" + "L".join(points) + "Z", place, palette.dark, 50, fill)
        )
        lines = [(say("ages"), 0.32, -0.27), (jacket.ages, 0.66, 0.38)]
        self._on_badge(x, y, palette.dark, lines if jacket.ages else [(say("adults"), 0.34, 0.12)])

    def facts(self, box: Box, y: float, colour: str) -> None:
        """The count and the readers, on one line."""
        jacket = self._jacket
        texts = [text for text in (f"{jacket.count} {jacket.noun}", jacket.readers) if text]
        setter = jacket.setter(self._drawing, colour)
        setter.line("  \u00b7  ".join(texts), box, y, 2.6 * self._unit, "centre", bold=True)

    def author(self, box: Box, colour: str) -> None:
        """At the foot of a box."""
        if author := self._jacket.book.author:
            setter, y = self._jacket.setter(self._drawing, colour), box.bottom - 0.8 * self._unit
            setter.line(author, box, y, 2 * self._unit, "centre", bold=True)

    def _on_badge(
        self, x: float, y: float, colour: str, lines: list[tuple[str, float, float]]
    ) -> None:
        """Each line has its size and its baseline, in radii."""
        setter, radius = self._jacket.setter(self._drawing, colour), self.badge_radius
        for text, size, baseline in lines:
            half = radius * (0.7 if abs(baseline) > 0.45 else 0.76)
            area = Box(x - half, 0, 2 * half, 0)
            setter.line(text, area, y + baseline * radius, size * radius, "centre", bold=True)

    def _around(self, label: Label, leading: float, baseline: float) -> Box:
        width, size = self._jacket.design.measure(label), label.size
        return Box(label.x - width / 2, label.y - baseline * size, width, leading * size)

    def _rows(self, width: float, height: float) -> list[Row]:
        """Of several ways to break the title, the best. Sizes sum to ``height``."""
        jacket, words = self._jacket, self._jacket.book.shown_title.split()
        setter = jacket.setter(self._drawing, "")
        known = {word: setter.width(word, 100, True) / 100 for word in words}

        def ems(line: str) -> float:
            return sum([known[word] + 0.28 for word in line.split()]) - 0.28

        def sized(lines: list[str]) -> list[Row]:
            rest = width / max([ems(line) for line in lines])
            may_lead = jacket.is_for_children and len(lines[0]) > 4
            first = min(width / ems(lines[0]), _LEAD * rest) if may_lead else rest
            zoom = min(height / (first + rest * (len(lines) - 1)), _LARGEST * jacket.height / first)
            sizes = [first] + [rest] * (len(lines) - 1)
            return [(line, size * min(zoom, 1), ems(line)) for line, size in zip(lines, sizes)]

        ways = []
        for count in range(1, min(len(words), 7) + 1):
            first, rest = " ".join(words[:count]), " ".join(words[count:])
            for tenths in (10, 8, 7, 6, 5, 4, 3):
                most = ems(rest) * tenths / 10 + 0.01
                ways.append(sized([first] + wrapped(rest, lambda line: ems(line) <= most)))  # noqa: B023
        stem = jacket.say("count.one")[1:]
        return max(ways, key=lambda rows: _merit(rows, stem))


def _merit(rows: list[Row], stem: str) -> float:
    """The area that they cover. Even widths add to it, as does a break before "Mazes"."""
    widths = [size * ems for _, size, ems in rows]
    bonus = 2 if any(text[1:].lower().startswith(stem) for text, _, _ in rows[1:]) else 0
    return sum([size * size * ems for _, size, ems in rows]) * (
        4 + bonus + min(widths) / max(widths)
    )
