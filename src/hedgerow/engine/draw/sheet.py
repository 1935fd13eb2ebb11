"""Sets a maze on a sheet, within its frame and between its heading and its foot."""

from __future__ import annotations

from ..core.papers import paper_points
from .choice import plate_type
from .drawing import Drawing
from .foot import Foot
from .heading import Heading
from .signs import LEGEND_HEIGHT, draw_legend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .drawing import Label, Place
    from .figure import Figure
    from .icons import Icon
    from .mark import Box
    from .style import Style
    from .task.layer import TaskLayer

_PAPER_MARGIN = 36
_PART_MARGIN = 18  # Of a sheet that shares its page.
_COMPACT_MARGIN = 10  # Of such a sheet with a task, whose labels need all the room.
_INTO_FOOT = 4  # How much it takes of the gap over its foot.
_UNFRAMED_MARGIN = 24  # Round a picture that fills the page.
_PICTURE_AREA = (560.0, 760.0)
_PICTURE_MARGIN = 16
_NARROWEST_PICTURE = 340

_LEAST_PIXELS = 2000
_LEAST_CELL_PIXELS = 5

_LEAST_LETTER = 5
_MARK_SIZE = 0.27
_BAND = 20  # The width of a frame.
_WITHIN_FRAME = 12
_FRAME_OVERHANG = 18  # How far a frame reaches into the margin.
_SIGN_OVERHANG = 6  # How far the word beside a mark may reach into the margin.


class Sheet:
    """One maze in one style. The maze and its solution lie at the same place in every form.

    ``code`` has the rows of a QR code, which the host makes of `qr.code_text`.
    ``part`` is its size, if it has only a part of a page, where a frame would leave little room.
    """

    def __init__(
        self,
        figure: Figure,
        style: Style,
        code: Sequence[str] = (),
        part: tuple[float, float] | None = None,
    ) -> None:
        self.figure = figure
        self.style = style
        self.has_code = bool(code)
        theme = style.own_theme
        # A theme's icons, frame and headings are in proportion to the paper.
        self._zoom = (
            min(max(min(paper_points(style.paper)) / 595, 0.6), 1.6) if theme.is_decorated else 1
        )
        if part:
            self._zoom = min(0.3 + min(part) / 850, 1)
        # Large pictures would keep a maze small that is low, has questions or shares its page.
        kind = plate_type(figure)
        is_low = kind.is_framed and figure.width > 1.6 * figure.height
        is_low = theme.is_decorated and bool(is_low or part or figure.maze.answers)
        self._is_compact = is_compact = bool(part and figure.maze.labels)
        marks = (0.65 if is_low else 1) * (0.88 if is_compact else 1)
        self.plate = kind(figure, style, _MARK_SIZE * self._zoom * marks)
        self.plate.check()
        self._band = _BAND * self._zoom if theme.motifs and self.plate.is_framed else 0
        self._margin = _PAPER_MARGIN if self.plate.is_framed else _UNFRAMED_MARGIN
        if part:
            self._band, self._margin = 0, _COMPACT_MARGIN if is_compact else _PART_MARGIN
        across = min(part or paper_points(style.paper)) - 2 * self._inner(self._margin)
        self._heading = Heading(self.plate, self._zoom, across, is_compact)
        self._foot = Foot(self.plate, code)
        if self.plate.task:
            self._make_room(self.plate.task, part, across)

    def _make_room(self, task: TaskLayer, part: tuple[float, float] | None, across: float) -> None:
        """The frame and the margin give way to labels, unless questions are listed anyway."""
        width, height = part or paper_points(self.style.paper)

        def scale() -> float:
            self._heading = Heading(self.plate, self._zoom, across, self._is_compact)
            legend = LEGEND_HEIGHT if self.plate.is_framed and not part else 0
            return self._scale(width, height - legend, self._margin)

        usual = (self._band, self._margin)
        bare = usual if part else (0, _UNFRAMED_MARGIN)
        self._band, self._margin = bare
        task.list_if_needed(across, scale)
        self._band, self._margin = usual
        if scale() < task.least_scale:
            self._band, self._margin = bare

    def picture(self, solved: bool) -> Drawing:
        """Cropped to what is drawn."""
        width, height = _PICTURE_AREA
        scale = self._scale(width, height, _PICTURE_MARGIN)
        if self.plate.task:  # It has no paper, so it grows for its labels, and for a legend.
            scale = max(scale, 1.1 * self.plate.task.least_scale)
        (left, right), (top, bottom) = self.plate.extent(scale, 0), self.plate.extent(scale, 1)
        margins = 2 * self._inner(_PICTURE_MARGIN)
        width = max(right - left + margins, _NARROWEST_PICTURE)
        if self.plate.task and self.plate.task.listing:
            width = max(width, _PICTURE_AREA[0])
        height = bottom - top + margins + self._heading.height + self._below(width - margins)
        return self._draw(int(width + 0.999), int(height + 0.999), _PICTURE_MARGIN, solved)

    def page(self, solved: bool) -> Drawing:
        """On the style's paper, turned on its side if that makes the cells much larger."""
        width, height = paper_points(self.style.paper)
        upright = self._scale(width, height, self._margin)
        if self._scale(height, width, self._margin) > upright * 1.15:
            width, height = height, width
        return self._draw(width, height, self._margin, solved)

    def sized(self, width: float, height: float) -> tuple[Drawing, float]:
        """The maze on so much paper, and how far from the edge its heading stands."""
        return self._draw(width, height, self._margin, False), self._inner(self._margin)

    def has_tiny_stairs(self) -> bool:
        """Whether the letters of the stairs would be too small to read on paper."""
        if not self.figure.maze.stairs:
            return False
        width, height = paper_points(self.style.paper)
        scales = [self._scale(a, b, self._margin) for a, b in ((width, height), (height, width))]
        return self.plate.stair_letter(max(scales)) < _LEAST_LETTER

    def _inner(self, margin: float) -> float:
        """From the sheet's edge to what stands within its frame."""
        if not self._band:
            return margin
        return _frame_inset(margin) + self._band + _WITHIN_FRAME * self._zoom

    def _below(self, across: float) -> float:
        """The height of the foot, and of any list of questions."""
        task = self.plate.task
        return self._foot.height(across) + (task.list_height(across) if task else 0)

    def _room(self, width: float, height: float, margin: float) -> Box:
        """What is left for the plate."""
        inner = self._inner(margin)
        bottom = height - inner - self._below(width - 2 * inner)
        top = inner + self._heading.height
        if self._is_compact:  # A mark over the walls keeps clear of the instruction.
            top, bottom = top + (_INTO_FOOT if self.plate.is_framed else 0), bottom + _INTO_FOOT
        return inner, top, width - inner, bottom

    def _scale(self, width: float, height: float, margin: float) -> float:
        left, top, right, bottom = self._room(width, height, margin)
        return self.plate.fit(right - left, bottom - top)

    def _lay_out(self, room: Box) -> tuple[Place, list[Label], list[Icon]]:
        """The plate's place, the words beside its marks, and the icons that need a legend."""
        (left, top, right, bottom), plate = room, self.plate
        scale = plate.fit(right - left, bottom - top)
        place = plate.centred((left + right) / 2, (top + bottom) / 2, scale)
        if self.style.no_caption and not self._heading.height:  # A bare picture, with no words.
            return place, [], []
        wider = (left - _SIGN_OVERHANG, top, right + _SIGN_OVERHANG, bottom)
        labels, lacking = plate.signs(place, wider)
        return place, labels, lacking

    def _draw(self, width: float, height: float, margin: float, solved: bool) -> Drawing:
        style, plate, inner = self.style, self.plate, self._inner(margin)
        room = self._room(width, height, margin)
        place, signs, lacking = self._lay_out(room)
        lacking = [] if self._is_compact else lacking  # Its first step shows where to start.
        if lacking:
            place, signs, lacking = self._lay_out(room[:3] + (room[3] - LEGEND_HEIGHT,))
        if plate.task:
            plate.task.check(place[2])
        is_key = solved and not self.figure.maze.trail  # A user's route may be no solution.
        kind = style.language.say("solution" if is_key else "maze")
        description = f"{style.title or kind} \u00b7 {self._foot.caption}"
        cell = self.figure.tiling.cell * place[2]
        drawing = Drawing(width, height, cell, style.background, description)
        if self._band:
            from .decor.frame import frame

            size = (width, height)
            drawing.paths += frame(style.own_theme, style, size, _frame_inset(margin), self._band)
        self._heading.draw(drawing, inner, is_key)
        plate.paint(drawing, place, solved)
        drawing.labels += signs
        lowest = max([place[1] + plate.extent(place[2], 1)[1]] + [one.y + 4 for one in signs])
        draw_legend(style, drawing, lacking, lowest)
        if plate.task and plate.task.listing:
            top = max(room[3], lowest) if lacking else lowest
            plate.task.listing.draw(drawing, inner, top, width - 2 * inner)
        self._foot.draw(drawing, inner)
        return drawing


def pixel_size(drawing: Drawing) -> tuple[int, int]:
    """The size of a PNG: as large as the drawing at 300 dpi, or more to keep fine walls apart."""
    width, height = drawing.untrimmed
    zoom = max(300 / 72, _LEAST_PIXELS / max(width, height))
    if drawing.cell:
        zoom = max(zoom, _LEAST_CELL_PIXELS / drawing.cell)
    return int(width * zoom + 0.5), int(height * zoom + 0.5)


def _frame_inset(margin: float) -> float:
    return max(margin - _FRAME_OVERHANG, min(margin, 8))
