"""Sets a maze on a sheet: frame, title, line, name and date, the maze, the caption, the code."""

from __future__ import annotations

from ..core.papers import paper_points
from ..language import is_rtl
from ..maze.caption import caption
from .choice import plate_type
from .drawing import Drawing, Label, Path, mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .drawing import Place
    from .figure import Figure
    from .style import Style

_PAPER_MARGIN = 36
_PICTURE_AREA = (560.0, 760.0)
_PICTURE_MARGIN = 16
_NARROWEST_PICTURE = 340

_LEAST_PIXELS = 2000
_LEAST_CELL_PIXELS = 5

_LEAST_LETTER = 5
_MARK_SIZE = 0.27
_TITLE_SIZE = 22
_HEADING_GAP = 14
_THEMED_TITLE_SIZE = 28
_LINE_SIZES = (21, 15)  # Of a pair's line on its own, and under a title.
_BAND = 20  # The width of a frame.
_WITHIN_FRAME = 12
_FRAME_OVERHANG = 18  # How far a frame reaches into the margin.
_NAME_SIZE = 11
_NAME_HEIGHT = 34
_CAPTION_SIZE = 10
_CAPTION_HEIGHT = 15
_CREDIT_SIZE = 5.5
_CREDIT_HEIGHT = 8
_LEAST_BESIDE_CODE = 190  # With less width than this beside a QR code, the caption goes under it.


class Sheet:
    """One maze in one style. The maze and its solution lie at the same place in every form.

    ``code`` has the rows of a QR code, which the host makes of `qr.code_text`.
    """

    def __init__(self, figure: Figure, style: Style, code: Sequence[str] = ()) -> None:
        self.figure = figure
        self.style = style
        self.has_code = bool(code)
        theme = style.own_theme
        # A theme's icons, frame and headings are in proportion to the paper.
        self._zoom = (
            min(max(min(paper_points(style.paper)) / 595, 0.6), 1.6) if theme.is_decorated else 1
        )
        # Large pictures would keep a low maze small.
        is_low = theme.is_decorated and figure.width > 1.6 * figure.height
        self.plate = plate_type(figure)(
            figure, style, _MARK_SIZE * self._zoom * (0.65 if is_low else 1)
        )
        self.plate.check()
        self._band = _BAND * self._zoom if theme.motifs and self.plate.is_framed else 0
        self._face = theme.face
        self._headings = self._find_headings()
        self._rtl = style.language.is_rtl
        self._caption = caption(
            figure.maze.recipe, style.language, can_spell=style.can_spell, has_code=self.has_code
        )
        self._credit = _CREDIT_HEIGHT if self.plate.needs_credit else 0
        self._code = None
        if code:
            from .qr import Code

            self._code = Code(code)
        self._keys = [style.language.say("stairs")] if figure.maze.stairs else []
        if figure.maze.recipe.genre.instruction:
            self._keys.append(style.language.say(figure.maze.recipe.genre.instruction))
        if self.plate.heat:
            self._keys.append(style.language.say("heat", self.plate.heat.most))
        self._head = sum([size + _HEADING_GAP * self._zoom for _, size, _ in self._headings])
        self._head += _NAME_HEIGHT if style.name_line else 0

    def picture(self, solved: bool) -> Drawing:
        """Cropped to what is drawn."""
        width, height = _PICTURE_AREA
        scale = self._scale(width, height, _PICTURE_MARGIN)
        (left, right), (top, bottom) = self.plate.extent(scale, 0), self.plate.extent(scale, 1)
        margins = 2 * self._inner(_PICTURE_MARGIN)
        width = max(right - left + margins, _NARROWEST_PICTURE)
        height = bottom - top + margins + self._head + self._foot(width - margins)
        return self._draw(int(width + 0.999), int(height + 0.999), _PICTURE_MARGIN, solved)

    def page(self, solved: bool) -> Drawing:
        """On the style's paper, turned on its side if that makes the cells much larger."""
        width, height = paper_points(self.style.paper)
        upright = self._scale(width, height, _PAPER_MARGIN)
        if self._scale(height, width, _PAPER_MARGIN) > upright * 1.15:
            width, height = height, width
        return self._draw(width, height, _PAPER_MARGIN, solved)

    def has_tiny_stairs(self) -> bool:
        """Whether the letters of the stairs would be too small to read on paper."""
        if not self.figure.maze.stairs:
            return False
        width, height = paper_points(self.style.paper)
        scales = [self._scale(a, b, _PAPER_MARGIN) for a, b in ((width, height), (height, width))]
        return self.plate.stair_letter(max(scales)) < _LEAST_LETTER

    def _find_headings(self) -> list[tuple[str, float, str]]:
        """The text, the size and the colour of the title, and of the pair's line."""
        style, pair, zoom = self.style, self.plate.pair, self._zoom
        headings = []
        if style.title:
            size = _THEMED_TITLE_SIZE if pair else _TITLE_SIZE
            headings.append((style.title, size * zoom, style.title_colour))
        if pair:
            colour = style.wall_colour if style.title else style.title_colour
            headings.append((pair.line(style.language), _LINE_SIZES[len(headings)] * zoom, colour))
        return headings

    def _inner(self, margin: float) -> float:
        """From the sheet's edge to what stands within its frame."""
        if not self._band:
            return margin
        return _frame_inset(margin) + self._band + _WITHIN_FRAME * self._zoom

    def _scale(self, width: float, height: float, margin: float) -> float:
        margin = self._inner(margin)
        across = width - 2 * margin
        return self.plate.fit(across, height - 2 * margin - self._head - self._foot(across))

    def _foot(self, across: float) -> float:
        """The height of the caption, the code and the credit, within so much width."""
        return self._caption_height(across) + self._credit

    def _caption_height(self, across: float) -> float:
        lines = _CAPTION_HEIGHT * len(self._lines(False)) + 4
        if not self._code:
            return lines
        is_beside = across - self._code.side >= _LEAST_BESIDE_CODE
        return max(lines, self._code.side + 4) if is_beside else lines + self._code.side + 4

    def _place(self, width: float, height: float, margin: float) -> Place:
        middle = (height + self._head - self._foot(width - 2 * self._inner(margin))) / 2
        return self.plate.centred(width / 2, middle, self._scale(width, height, margin))

    def _draw(self, width: float, height: float, margin: float, solved: bool) -> Drawing:
        style = self.style
        kind = style.language.say("solution" if solved else "maze")
        description = " \u00b7 ".join([style.title or kind] + self._caption)
        scale = self._scale(width, height, margin)
        drawing = Drawing(
            width, height, self.figure.tiling.cell * scale, style.background, description
        )
        if self._band:
            from .decor.frame import frame

            size = (width, height)
            drawing.paths += frame(style.own_theme, style, size, _frame_inset(margin), self._band)

        top = inner = self._inner(margin)
        for text, size_pt, colour in self._headings:
            rtl = is_rtl(text, self._rtl)
            label = Label(text, width / 2, top + size_pt, size_pt, colour, "centre", rtl)
            label.face, label.max_width = self._face, width - 2 * inner
            drawing.labels.append(label)
            top += size_pt + _HEADING_GAP * self._zoom
        if style.name_line and not solved:
            self._name_line(drawing, inner, top + _NAME_HEIGHT - 12)

        self.plate.paint(drawing, self._place(width, height, margin), solved)

        self._draw_foot(drawing, inner, self._lines(solved))
        if self._credit:
            from ..grids.outlines.art import CREDIT

            faint, y = mix(style.background, style.wall_colour, 0.6), height - inner - 1
            drawing.labels.append(Label(CREDIT, width / 2, y, _CREDIT_SIZE, faint, "centre", False))
        return drawing

    def _draw_foot(self, drawing: Drawing, margin: float, lines: list[str]) -> None:
        """A code stands in the corner where the lines end, or above them on narrow paper."""
        code, x, align = self._code, drawing.width / 2, "centre"
        across, bottom = drawing.width - 2 * margin, drawing.height - margin - self._credit
        top = bottom - _CAPTION_HEIGHT * len(lines)
        if code and across - code.side < _LEAST_BESIDE_CODE:
            drawing.paths += code.paths(x - code.side / 2, top - code.side)
        elif code:
            across -= code.side + 4
            left = margin if self._rtl else drawing.width - margin - code.side
            drawing.paths += code.paths(left, bottom - code.side)
            x, align = (left + code.side + 4, "left") if self._rtl else (left - 4, "right")
            top = max(top - 4, min(top, bottom - code.side))  # Level with the lowest modules.
        colour = self.style.wall_colour
        for index, line in enumerate(lines, 1):
            y, rtl = top + index * _CAPTION_HEIGHT - 3, is_rtl(line, self._rtl)
            drawing.labels.append(
                Label(line, x, y, _CAPTION_SIZE, colour, align, rtl, max_width=across)
            )

    def _lines(self, solved: bool) -> list[str]:
        """What stands under the maze."""
        if self.style.no_caption:
            return self._keys
        language, lines = self.style.language, list(self._caption)
        if solved:
            lines[0] = language.say("solution") + " \u00b7 " + lines[0]
        if self._code:
            lines.append(language.say("qr.link" if self.style.qr_address else "qr.recipe"))
        return self._keys + lines

    def _name_line(self, drawing: Drawing, margin: float, y: float) -> None:
        """Two rules to write on, each with its word at the end where writing starts."""
        colour = self.style.wall_colour
        step = (drawing.width - 2 * margin) / 100
        for key, begin, end in (("name", 0, 64), ("date", 68, 100)):
            text = self.style.language.say(key)
            x = margin + step * (100 - begin if self._rtl else begin)
            align = "right" if self._rtl else "left"
            drawing.labels.append(Label(text, x, y - 5, _NAME_SIZE, colour, align, self._rtl))
            rule = f"M0 0L{begin - end if self._rtl else end - begin} 0"
            drawing.paths.append(Path("rule", rule, (x, y, step), colour, 0.75 / step))


def pixel_size(drawing: Drawing) -> tuple[int, int]:
    """The size of a PNG: as large as the drawing at 300 dpi, or more to keep fine walls apart."""
    width, height = drawing.untrimmed
    zoom = max(300 / 72, _LEAST_PIXELS / max(width, height))
    if drawing.cell:
        zoom = max(zoom, _LEAST_CELL_PIXELS / drawing.cell)
    return int(width * zoom + 0.5), int(height * zoom + 0.5)


def _frame_inset(margin: float) -> float:
    return max(margin - _FRAME_OVERHANG, min(margin, 8))
