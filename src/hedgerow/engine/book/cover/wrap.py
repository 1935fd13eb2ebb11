"""Lays out a whole cover. Its origin is the top left corner of the trimmed sheet."""

from __future__ import annotations

from ...core.papers import INCH
from ...draw.drawing import Drawing, Label
from ...language import is_rtl
from ..frames import Box
from ..ornaments import panel
from ..palettes import WHITE
from ..printer import BARCODE, BARCODE_INSET, BLEED, LEAST_TEXT
from .back import Back
from .fronts import Front

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .jacket import Jacket

_LARGEST_ON_SPINE = 20
_GUIDES = "#e6007e"


class Wrap:
    """The boxes of a cover. A book that is read from the right has its front on the left."""

    def __init__(self, jacket: Jacket) -> None:
        self.jacket = jacket
        self.book = book = jacket.book
        self.pages = len(jacket.design.pages)
        width, height = book.trim[0] * INCH, book.trim[1] * INCH
        self.spine = Box(width, 0, book.rules.spine(self.pages), height)
        sides = [Box(0, 0, width, height), Box(self.spine.right, 0, width, height)]
        self.back, self.front = reversed(sides) if book.is_rtl else sides
        left = (
            self.spine.right + BARCODE_INSET if book.is_rtl else width - BARCODE_INSET - BARCODE[0]
        )
        self.barcode = Box(left, height - BARCODE_INSET - BARCODE[1], BARCODE[0], BARCODE[1])

    def draw(self, kind: str) -> Drawing:
        """The "cover", its "proof" or its "front"."""
        return {"cover": self._cover, "proof": self._proof, "front": self._front}[kind]()

    def _cover(self) -> Drawing:
        drawing = self._sheet(2 * self.back.width + self.spine.width, BLEED)
        Front(self.jacket, drawing, self.front, self.bled(self.front)).draw()
        safe = self.back.grown(-self.book.rules.cover_margin)
        self._draw_spine(drawing)
        whole = self.bled(self.back)
        if "spine" in self.jacket.notes:  # With no text on it, the back's ground runs on over it.
            left = min(whole.left, self.spine.left)
            whole = Box(left, whole.top, whole.width + self.spine.width, whole.height)
        Back(self.jacket, drawing).draw(whole, safe, self.barcode)
        return drawing

    def _front(self) -> Drawing:
        """As a shop shows it."""
        drawing = self._sheet(self.front.width, 0)
        box = Box(0, 0, self.front.width, self.front.height)
        whole = self.bled(self.front)
        moved = Box(whole.left - self.front.left, whole.top, whole.width, whole.height)
        Front(self.jacket, drawing, box, moved).draw()
        return drawing

    def _proof(self) -> Drawing:
        """With lines for the cut, the folds, the margins and the barcode. Not for upload."""
        drawing, margin = self._cover(), self.book.rules.cover_margin
        boxes = [
            self.back,
            self.front,
            self.barcode,
            self.back.grown(-margin),
            self.front.grown(-margin),
        ]
        drawing.paths += [panel(box, 0, "", WHITE, 2) for box in boxes]
        drawing.paths += [panel(box, 0, "", _GUIDES) for box in boxes]
        width, height = [side / INCH for side in drawing.untrimmed]
        lines = ["PROOF", f"{width:.3f} x {height:.3f} in", f"| {self.spine.width / INCH:.3f} in |"]
        for at, text in enumerate(lines):
            y = self.barcode.top + 28 + 19 * at
            drawing.labels.append(Label(text, self.barcode.middle, y, 12, _GUIDES, "centre", False))
        return drawing

    def _sheet(self, width: float, bleed: float) -> Drawing:
        return Drawing(
            width, self.front.height, 0, self.jacket.ground, self.book.shown_title, bleed
        )

    def bled(self, side: Box) -> Box:
        """The back or the front, with the bleed on its three outer edges."""
        left = side.left - BLEED if side.left < self.spine.left else side.left
        return Box(left, -BLEED, side.width + BLEED, side.height + 2 * BLEED)

    def _draw_spine(self, drawing: Drawing) -> None:
        """It has the ground's own colour, so that a fold that is a little off does not show."""
        book, title = self.book, self.book.shown_title
        text = "   \u00b7   ".join([part for part in (title, book.author) if part])
        # In ems, how far its letters may reach above the baseline and below it.
        is_basic = all(letter < "\x7f" or letter in "\u00b7\u2019" for letter in text)
        above, below = (0.8, 0.3) if is_basic else (1.05, 0.55 if is_rtl(text, False) else 0.3)
        size = min(book.rules.spine_text_width(self.pages) / (above + below), _LARGEST_ON_SPINE)
        setter = self.jacket.setter(drawing, self.jacket.on_ground)
        length = self.spine.height - 2 * book.rules.cover_margin
        text = text if setter.width(text, size, True) <= length else title
        size = min(size, max(size, LEAST_TEXT) * length / setter.width(text, size, True))
        if size < LEAST_TEXT:
            self.jacket.notes["spine"] = f"The spine of {self.pages} pages has no room for text"
            return
        # It reads downwards, so the letters' tops point to the right.
        x, y = self.spine.middle - (above - below) / 2 * size, self.spine.height / 2
        rtl, colour = is_rtl(text, book.is_rtl), self.jacket.on_ground
        drawing.labels.append(Label(text, x, y, size, colour, "centre", rtl, True, 90, setter.face))
