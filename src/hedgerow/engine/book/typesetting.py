"""Sets text and small ornaments on one page, in the reading direction of its book."""

from __future__ import annotations

from ..core.errors import Clash, clash, quote
from ..draw.drawing import Label, Path
from ..language import is_rtl
from ..language.wrapping import wrapped
from .inks import BLACK
from .ornaments import disc
from .printer import LEAST_LINE, LEAST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from ..draw.drawing import Drawing
    from .frames import Box

    # The host gives the width of a label in points, in the font that it will be set in.
    Measure = Callable[[Label], float]
    # A line starts on the left, or on the right in a book that is read from the right.
    Align = Literal["start", "centre", "end"]

_NEAR = 0.06  # Of a line. Kerning and the spaces of other fonts change its width by less.
_NARROW = 0.4  # In ems. If its letters would have to be narrower, a text is not tried on one line.
_LEAST_ON_ONE_LINE = 0.8  # Of the size that was asked for.


class Typesetter:
    """Bold text is in the ``heading_colour``, and all other text in the ``colour``."""

    face = "plain"
    colour = heading_colour = BLACK

    def __init__(self, drawing: Drawing, measure: Measure, rtl: bool) -> None:
        self.drawing = drawing
        self.measure = measure
        self.rtl = rtl
        self._first = len(drawing.labels)

    def line(
        self, text: str, box: Box, y: float, size: float, align: Align, bold: bool = False
    ) -> None:
        """Set one line on the baseline y. It shrinks to fit the box's width."""
        label = self._label(text, box, y, max(size, LEAST_TEXT), align, bold)
        width = self.measure(label)
        if width > box.width:
            label.size *= box.width / width
        if label.size < LEAST_TEXT:
            raise _too_long(text)
        self.drawing.labels.append(label)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        size, rtl = max(size, LEAST_TEXT), is_rtl(text, self.rtl)
        return self.measure(Label(text, 0, 0, size, BLACK, "left", rtl, bold, face=self.face))

    def shortened(self, text: str, box: Box, most: float, y: float, size: float) -> float:
        """Start a line, and cut it short if it is wider than ``most``. Returns its width."""
        label = self._label(text, box, y, max(size, LEAST_TEXT), "start", False)
        width = self.measure(label)
        while width > most and len(text) > 1:
            text = text[: min(len(text) - 1, int(len(text) * most / width))]
            label.text = text.rstrip() + "..."
            width = self.measure(label)
        if text:
            self.drawing.labels.append(label)
        return width

    def block(
        self, texts: list[str], box: Box, size: float, align: Align, bold: bool = False
    ) -> float:
        """Set paragraphs from the top of the box, smaller if need be. Returns where they end."""
        while True:
            size = max(size, LEAST_TEXT)
            labels, y = [], box.top
            for text in texts:
                for line in self._wrapped(text, box.width, size, align == "centre", bold):
                    labels.append(self._label(line, box, y + 1.05 * size, size, align, bold))
                    labels[-1].rtl = is_rtl(text, self.rtl)
                    y += (1.2 if bold and size > 24 and not self.rtl else 1.4) * size
                y += 0.6 * size
            y -= 0.6 * size
            if y <= box.bottom and all(self.measure(label) <= box.width for label in labels):
                self.drawing.labels += labels
                return y
            if size == LEAST_TEXT:
                raise _too_long(max(texts, key=len))
            size *= 0.93

    def height(self, texts: list[str], width: float, size: float) -> float:
        """Of a `block` that has all the room it wants."""
        lines = sum([len(self._wrapped(text, width, size, False, False)) for text in texts])
        return (1.4 * lines + 0.6 * (len(texts) - 1)) * size

    def fill(self, text: str, box: Box, size: float) -> None:
        """Set bold text in the middle of a box, on one line unless two can be larger."""
        first = len(self.drawing.labels)
        width = self.width(text, size, True)
        if width * _LEAST_ON_ONE_LINE <= box.width:
            size *= min(box.width / (width + 1), 1)
        end = self.block([text], box, size, "centre", True)
        for label in self.drawing.labels[first:]:
            label.y += (box.bottom - end) / 2

    def rule(self, left: float, right: float, y: float) -> None:
        data = f"M0 0L{int(10 * (right - left))} 0"
        self.drawing.paths.append(
            Path("rule", data, (left, y, 0.1), BLACK, 10 * LEAST_LINE, butt=True)
        )

    def rating(self, filled: int, box: Box, y: float, radius: float) -> None:
        """Draw five dots at the end of a line, and fill the first so many."""
        for at in range(5):
            away = radius + LEAST_LINE + (4 - at) * 3 * radius
            x, fill = box.from_end(away, self.rtl), BLACK if at < filled else ""
            self.drawing.paths.append(disc(x, y, radius, fill, BLACK, LEAST_LINE))

    def lower(self, by: float) -> None:
        """Move all the text that it has set."""
        for label in self.drawing.labels[self._first :]:
            label.y += by

    def _label(self, text: str, box: Box, y: float, size: float, align: Align, bold: bool) -> Label:
        start, end = ("right", "left") if self.rtl else ("left", "right")
        anchor = {"start": start, "centre": "centre", "end": end}[align]
        x = {"left": box.left, "centre": box.middle, "right": box.right}[anchor]
        colour = self.heading_colour if bold else self.colour
        return Label(text, x, y, size, colour, anchor, is_rtl(text, self.rtl), bold, face=self.face)

    def _wrapped(self, text: str, width: float, size: float, even: bool, bold: bool) -> list[str]:
        """With ``even``, the lines are as nearly of one length as their number allows."""
        words = " ".join(text.split())
        if words and len(words) * _NARROW * size < width and self.width(words, size, bold) <= width:
            return [words]
        widths = {word: self.width(word, size, bold) for word in set(text.split() + [" "])}

        def fits(line: str, most: float) -> bool:
            """Shaping is slow, so the sum of its words decides unless it is a near thing."""
            guess = sum([widths[word] + widths[" "] for word in line.split()]) - widths[" "]
            is_near = abs(guess - most) < _NEAR * most
            return (self.width(line, size, bold) if is_near else guess) <= most

        def within(most: float) -> list[str]:
            return wrapped(text, lambda line: fits(line, most))

        lines = within(width)
        while even and len(lines) > 1 and width > 4 * size:
            width *= 0.9
            if len(within(width)) > len(lines):
                break
            lines = within(width)
        return lines


def _too_long(text: str) -> Clash:
    problem = f"{quote(text)} does not fit its place in text of 7 pt"
    remedy = "shorten it, or choose a larger trim or a narrower font"
    return clash("text", f"{problem}: {remedy}", text=text)
