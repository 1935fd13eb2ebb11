"""The words Start and Finish. They take no room from a maze, but stand where some is left.

All lengths are in points.
"""

from __future__ import annotations

from .drawing import Label, ems_of
from .mark import about, crosses, cuts, overlap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .drawing import Drawing, Place
    from .icons import Icon
    from .mark import Box, Mark, Vector
    from .marks import Marks
    from .style import Style

LEGEND_HEIGHT = 34
_SIZES = (12, 20)  # The least and the most. Wide corridors are for young eyes, and get large words.
_BY_LARGE_ICON = 1.2
_SHARES = (1, 0.85, 0.7)  # What is tried, best first.
_CLEAR = 3  # From a word to anything else.
_LEGEND_SIZE = 14
_LEGEND_ICON = 28
_MEANS = "= "  # Without it, a legend's icon might be taken for a second goal.


def sign(
    style: Style, icon: Icon, box: Box, size: float, align: str = "centre", before: str = ""
) -> Label:
    """An icon's word, which keeps within a box. A plain sheet needs no font of headings for it."""
    left, top, right, bottom = box
    x = {"left": left, "centre": (left + right) / 2, "right": right}[align]
    language = style.language
    y = (top + bottom) / 2 + (0.25 if language.is_rtl else 0.33) * size  # Arabic reaches lower.
    text, ink = before + language.say(icon.role), style.title_colour
    face = style.own_theme.face if icon.is_large else "plain"
    return Label(text, x, y, size, ink, align, language.is_rtl, face=face, max_width=right - left)


def beside_marks(
    marks: Marks, style: Style, place: Place, wall: float, room: Box
) -> tuple[list[Label], list[Icon]]:
    """A word for each mark that has space for one within the room, and the icons that lack one."""
    x, y, scale = place
    room = _moved(room, -x, -y)
    cell = marks.figure.tiling.cell * scale
    full = min(max(7 + cell / 4, _SIZES[0]), _SIZES[1])
    full *= _BY_LARGE_ICON if marks.icons[0].is_large else 1
    clear = _CLEAR + wall
    placed = [mark for mark in marks.placed(scale) if mark]
    taken = [box for mark in placed for box in mark.boxes] + marks.covered(scale)
    doors = [_door(mark, cell) for mark in placed]
    labels, lacking = [], marks.in_cells(scale)
    for mark in placed:
        walls = marks.walls_near(mark.gap, 700 * marks.size + 5 * full, scale) + doors
        ems = ems_of(style.language.say(mark.icon.role))
        is_left = 2 * mark.middle[0] < marks.figure.width * scale
        for size, box, align in _spots(mark, full, ems, is_left, room):
            if _is_free(box, mark.middle, clear, walls, taken):
                labels.append(sign(style, mark.icon, _moved(box, x, y), size, align))
                taken.append(box)
                break
        else:
            lacking.append(mark.icon)
    return labels, [icon for icon in marks.icons if icon in lacking]


def draw_legend(style: Style, drawing: Drawing, icons: list[Icon], top: float) -> None:
    """A row of icons with their words, for those that stand where no word can."""
    language, y = style.language, top + LEGEND_HEIGHT / 2
    way = -1 if language.is_rtl else 1
    widths = [ems_of(_MEANS + language.say(icon.role)) * _LEGEND_SIZE for icon in icons]
    beside = _LEGEND_ICON + 2 * _CLEAR
    x = (drawing.width - way * (sum(widths) + (2 * len(icons) - 1) * beside)) / 2
    for icon, width in zip(icons, widths):
        for part in icon.paths(x + way * _LEGEND_ICON / 2, y, icon.size_within(_LEGEND_ICON)):
            part.role = "legend"
            drawing.paths.append(part)
        left, right = sorted([x + way * beside, x + way * (beside + width)])
        align = "right" if language.is_rtl else "left"
        drawing.labels.append(sign(style, icon, (left, y, right, y), _LEGEND_SIZE, align, _MEANS))
        x += way * (width + 2 * beside)


def _door(mark: Mark, cell: float) -> tuple[Vector, Vector]:
    """A line across its gap, which keeps a word from getting into the maze."""
    (x, y), (across, down) = mark.gap, mark.way
    return (x - down * cell, y + across * cell), (x + down * cell, y - across * cell)


def _spots(
    mark: Mark, full: float, ems: float, is_left: bool, room: Box
) -> Iterator[tuple[float, Box, str]]:
    """Sizes, boxes and alignments, best first: beside the icon, then above or below it."""
    (low, high), (first, last) = mark.span(0), mark.span(1)
    for size in [full * share for share in _SHARES]:
        wide, tall, gap = ems * size, 1.2 * size, _CLEAR + size / 5
        for left, top, right, bottom in (mark.boxes[0], (low, first, high, last)):
            x, y = (left + right - wide) / 2, (top + bottom - tall) / 2
            sides = [(right + gap, "left"), (left - gap - wide, "right")]
            sides = sides if is_left else [sides[1], sides[0]]
            corners = [(a, b, align) for b in (y, top, bottom - tall) for a, align in sides]
            for b in (top - _CLEAR - tall, bottom + _CLEAR):
                corners += [(x, b, "centre"), (left, b, "left"), (right - wide, b, "right")]
            for a, b, align in corners:
                if room[0] <= a <= room[2] - wide and room[1] <= b <= room[3] - tall:
                    yield size, (a, b, a + wide, b + tall), align


def _is_free(
    box: Box, icon: Vector, clear: float, walls: list[tuple[Vector, Vector]], taken: list[Box]
) -> bool:
    """Whether a box touches nothing, and lies on the icon's side of every wall."""
    left, top, right, bottom = box
    middle, (x, y) = ((left + right) / 2, (top + bottom) / 2), icon
    wider = left, top, right, bottom = left - clear, top - clear, right + clear, bottom + clear
    whole = (min(left, x), min(top, y), max(right, x), max(bottom, y))
    return not any(overlap(box, other) for other in taken) and not any(
        cuts(a, b, wider) or crosses(icon, middle, a, b) for a, b in about(walls, whole)
    )


def _moved(box: Box, x: float, y: float) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y
