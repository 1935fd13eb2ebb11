"""Lays sheets on the parts of a pack's pages, and their answers on the pages of its key.

It needs no spec and measures no text, so the mazes page's class set is laid out here too.
"""

from __future__ import annotations

from ..core.errors import clash
from ..core.papers import MM, paper_points
from ..core.rng import Random
from ..draw.drawing import Drawing, Label, Path
from ..draw.sheet import Sheet
from ..grids.outlines.art import CREDIT
from ..language import is_rtl
from ..language.books import BookLanguage
from .frames import Box
from .ornaments import motif, move
from .series import paper_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..draw.figure import Figure
    from ..draw.plate import Plate
    from ..draw.style import Style

# None is better than another, and the pack's number deals them out, so no child learns an order.
_EMBLEMS = ("leaf", "fish", "paw", "flower")
_LEVELS = {1: ("",), 2: ("easier", "harder"), 3: ("easier", "middle", "harder")}
_INK, _GREY = "#000000", "#808080"
_EDGE = 8  # Round the parts of a page. With a part's own margin, it is what a printer cannot reach.
_MARGIN = 36  # Of a whole page.
_SAVED = (36, 12)  # What a part's narrow margins give a maze and a scene. It decides their sizes.
_AROUND_TASK = ((30, 148), (20, 94))  # What the cells of a task's maze and scene leave of a part.
_TAG_SIZE, _TAG_WIDTH = 11, 36
_KEY_HEADING, _KEY_FOOT, _KEY_GAP = 30, 14, 18
_LEAST_IN_KEY = 0.45  # Of the least scale of a task. Under that, its labels would cover each other.
_KEY_LABELS = 8  # In points. To keep this size, they may reach over their cells' walls.
_ANY_WIDTH = 10_000
_FINEST = 1.8 * MM  # Of the corridors on a part of a page.


def label_key(plate: Plate, scale: float) -> None:
    """Keep an answer's labels large enough for an adult, or refuse it."""
    if not plate.task:
        return
    plate.task.least_size = _KEY_LABELS
    plate.task.list_if_needed(_ANY_WIDTH, lambda: scale / _LEAST_IN_KEY)  # The sheet has the list.
    if scale < _LEAST_IN_KEY * plate.task.least_scale:
        problem = "a task's labels would be too small to read in the answer key"
        raise clash("labels", f"{problem}: choose fewer answers to a page")


class Worksheets:
    """``is_wide`` says that its mazes lie on their sides. ``sheet`` is the pack's own number.

    ``per_page`` says how many sheets share a page, and how many answers.
    ``page`` is the size of a page of sheets, which is turned so that each part suits the mazes.
    """

    def __init__(
        self,
        paper: str,
        per_page: tuple[int, int],
        groups: int,
        language: str,
        sheet: int,
        is_wide: bool,
    ) -> None:
        self.words = BookLanguage(language)
        (width, height), (sheets, self._answers) = paper_points(paper), per_page
        self._paper = (height, width) if self._answers == 2 else (width, height)
        self.page = (height, width) if (sheets == 2) != is_wide else (width, height)
        whole = Box(0, 0, self.page[0], self.page[1]).grown(-_EDGE if sheets > 1 else 0)
        self.parts = whole.split(sheets, 0, self.words.is_rtl)
        self._levels = _LEVELS[groups or 1]
        self._first_emblem = Random(f"emblems/{sheet}").below(len(_EMBLEMS))

    def space(self, has_roads: bool) -> dict[str, object]:
        """For a request: the paper with a part's room, and what a task's cells get of that."""
        width, height = self.parts[0].width, self.parts[0].height
        if len(self.parts) == 1:
            return {"paper": paper_of(width, height)}
        saved, (across, down) = _SAVED[int(has_roads)], _AROUND_TASK[int(has_roads)]
        paper = paper_of(width + saved, height + saved)
        return {"paper": paper, "room": (width - across, height - down)}

    def sheets_page(self) -> Drawing:
        """With the lines to cut along."""
        width, height = self.page
        drawing = Drawing(width, height, 0, "#ffffff", "")
        if self.parts[0].width < width / 2:
            drawing.paths.append(_dashes("M0 {}L0 {}", (width / 2, 0, 1), height))
        if self.parts[0].height < height / 2:
            drawing.paths.append(_dashes("M{} 0L{} 0", (0, height / 2, 1), width))
        return drawing

    def paint(
        self,
        figure: Figure,
        style: Style,
        boxes: tuple[Box, Box],
        tag: tuple[int, int],
        code: Sequence[str] = (),
    ) -> tuple[Drawing, Drawing, float]:
        """A sheet and its answer, each in its box, and the width of its corridors in millimetres.

        ``tag`` has the number and the level by which the two are matched.
        """
        box, frame = boxes
        is_part = len(self.parts) > 1
        sheet = Sheet(figure, style, code, (box.width, box.height) if is_part else None)
        drawing, inner = sheet.sized(box.width, box.height)
        corridor = sheet.plate.clearance(drawing.cell / figure.tiling.cell)
        if is_part and corridor < _FINEST:
            problem = f"size {figure.maze.recipe.size} is too fine for {len(self.parts)} to a page"
            raise clash("room", f"{problem}: choose a smaller size, or fewer to a page")
        within = Box(0, 0, box.width, box.height).grown(-inner)
        for label in drawing.labels[:1]:  # The heading's first row keeps clear of the tag.
            if label.align == "centre" and label.y - label.size < inner + _TAG_SIZE:
                label.max_width = within.width - 2 * _TAG_WIDTH
        self._tag(drawing, within, str(tag[0]), tag[1])
        move(drawing.paths, box.left, box.top, 1)
        for label in drawing.labels:
            label.x, label.y = label.x + box.left, label.y + box.top
        return drawing, self._answer(sheet.plate, frame, tag), corridor / MM

    def answer_frames(self) -> list[Box]:
        box = self._key_box().less(_KEY_HEADING, _KEY_FOOT)
        return box.split(self._answers, _KEY_GAP, self.words.is_rtl)

    def key_page(self, title: str, foot: list[str], has_art: bool) -> Drawing:
        """Without its answers."""
        box, heading = self._key_box(), self.words.say("book.answers")
        drawing = Drawing(self._paper[0], self._paper[1], 0, "#ffffff", "")
        self._write(drawing, f"{heading}: {title}" if title else heading, box, 16).bold = True
        rule = (box.left, box.top + 23, box.width)
        drawing.paths.append(Path("rule", "M0 0L1 0", rule, _INK, 0.75 / box.width))
        text = " \u00b7 ".join([one for one in foot + [CREDIT if has_art else ""] if one])
        self._write(drawing, text, box.less(box.height - 8, 0), 8)
        return drawing

    def _answer(self, plate: Plate, frame: Box, tag: tuple[int, int]) -> Drawing:
        """Under the number and the emblem of its sheet. Only here is the level told."""
        drawing, area = Drawing(0, 0, 0, "", ""), frame.less(1.9 * _TAG_SIZE, 0)
        text, level = self.words.say("book.maze", tag[0]), self._levels[tag[1]]
        text += " \u00b7 " + self.words.say("book." + level) if level else ""
        if plate.task and plate.task.word(True):
            text += " \u00b7 " + plate.task.word(True)
        self._tag(drawing, frame, text, tag[1])
        figure = plate.figure
        if not figure.maze.recipe.genre.has_roads:  # Marks do not shrink with their maze.
            plate = type(plate)(figure, plate.style, min(area.width, 0.8 * area.height) / 2400)
            plate.shows_tunnels = bool(figure.maze.bridges)
        scale = plate.fit(area.width, area.height)
        label_key(plate, scale)
        top, bottom = plate.extent(scale, 1)
        plate.paint(drawing, plate.centred(area.middle, area.top + (bottom - top) / 2, scale), True)
        return drawing

    def _key_box(self) -> Box:
        return Box(0, 0, self._paper[0], self._paper[1]).grown(-_MARGIN)

    def _tag(self, drawing: Drawing, box: Box, text: str, level: int) -> None:
        """In the corner where reading starts, after the level's emblem if there are levels."""
        if len(self._levels) > 1:
            name, side = _EMBLEMS[(self._first_emblem + level) % len(_EMBLEMS)], 1.3 * _TAG_SIZE
            x, rtl = box.from_end(side / 2, not self.words.is_rtl), self.words.is_rtl
            drawing.paths.append(motif(name, x, box.top + 0.65 * _TAG_SIZE, side, _INK))
            box = Box(box.left + (0 if rtl else side + 3), box.top, box.width - side - 3, 0)
        self._write(drawing, text, box, _TAG_SIZE)

    def _write(self, drawing: Drawing, text: str, box: Box, size: float) -> Label:
        """At the top of a box, from where reading starts."""
        x, align = (box.right, "right") if self.words.is_rtl else (box.left, "left")
        rtl = is_rtl(text, self.words.is_rtl)
        drawing.labels.append(
            Label(text, x, box.top + size, size, _INK, align, rtl, max_width=box.width)
        )
        return drawing.labels[-1]


def _dashes(dash: str, place: tuple[float, float, float], length: float) -> Path:
    data = "".join([dash.format(at, at + 5) for at in range(0, int(length) - 5, 10)])
    return Path("cut", data, place, _GREY, 0.75, butt=True)
