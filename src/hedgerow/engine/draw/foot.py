"""What stands under a maze: the caption, a QR code with what to do with it, and the credit."""

from __future__ import annotations

from ..maze.caption import caption
from .drawing import Label, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .drawing import Drawing
    from .plate import Plate

_SIZE = 8.5
_LINE_HEIGHT = 13
_GAP = 6
_CREDIT_SIZE = 5.5
_CREDIT_HEIGHT = 8
_LEAST_BESIDE_CODE = 190  # With less width than this beside a QR code, the lines go under it.


class Foot:
    """``code`` has the rows of a QR code, if there is to be one."""

    def __init__(self, plate: Plate, code: Sequence[str]) -> None:
        self._style = style = plate.style
        self._credit = _CREDIT_HEIGHT if plate.needs_credit else 0
        self.caption = caption(plate.figure.maze.recipe, style.language)
        self._lines = [self.caption]
        self._code = None
        if code:
            from .qr import Code

            self._code = Code(code)
            self._lines = [
                style.language.say("qr.link" if style.qr_address else "qr.recipe"),
                caption(plate.figure.maze.recipe, style.language, "qr.or"),
            ]
        if style.no_caption:
            self._lines = []

    def height(self, across: float) -> float:
        """Within so much width."""
        lines, side = _LINE_HEIGHT * len(self._lines), self._code.side if self._code else 0
        is_beside = across - side >= _LEAST_BESIDE_CODE
        return _GAP + (max(lines, side) if is_beside else lines + side) + self._credit

    def draw(self, drawing: Drawing, margin: float) -> None:
        """A code stands in the corner where the lines end, or above them on narrow paper."""
        style, code, x, align = self._style, self._code, drawing.width / 2, "centre"
        across, bottom = drawing.width - 2 * margin, drawing.height - margin - self._credit
        top, rtl = bottom - _LINE_HEIGHT * len(self._lines), style.language.is_rtl
        if code and across - code.side < _LEAST_BESIDE_CODE:
            drawing.paths += code.paths(x - code.side / 2, top - code.side)
        elif code:
            across -= code.side + _GAP
            left = margin if rtl else drawing.width - margin - code.side
            drawing.paths += code.paths(left, bottom - code.side)
            x, align = (left + code.side + _GAP, "left") if rtl else (left - _GAP, "right")
            top -= _GAP  # Level with the lowest modules.
        colour = mix(style.background, style.wall_colour, 0.7)
        for index, line in enumerate(self._lines, 1):
            y = top + index * _LINE_HEIGHT - 3
            drawing.labels.append(Label(line, x, y, _SIZE, colour, align, rtl, max_width=across))
        if self._credit:
            from ..grids.outlines.art import CREDIT

            x, y = drawing.width / 2, drawing.height - margin - 1
            drawing.labels.append(Label(CREDIT, x, y, _CREDIT_SIZE, colour, "centre", False))
