"""What a cover is made of: its colours, its words, and the book's mazes and pictures."""

from __future__ import annotations

from ...core.papers import INCH
from ...draw.drawing import Drawing, mix
from ...maze.ages import ADULT
from ...maze.options import Request
from ..cast import cast_of, pairs_of
from ..painting import figure_of, paint
from ..typesetting import Typesetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..entries import Entry
    from ..frames import Box
    from ..pages import Designer

WHITE = "#ffffff"
GOLD = "#ffd23f"
_BEST_CELLS = 260  # On the front, a maze of about so many cells still reads as a thumbnail.
# These shapes are colourful and nearly square, so they come first for the front.
_BRIGHT_SHAPES = (
    "lion", "tiger", "fox", "parrot", "turtle", "whale", "dolphin", "t-rex", "diplodocus", "planet",
    "spaceship", "bus", "train", "strawberry", "pineapple", "cupcake", "unicorn", "dragon", "cake",
    "sunflower", "present", "pumpkin", "christmas-tree",
)  # fmt: skip
# The dark colour and the bright one of a book with no theme, and of one without pictures.
_USUAL_COLOURS, _QUIET_COLOURS = ("#1d4a2b", "#8cc474"), ("#1b2738", "#d9b866")


class FrontPicture:
    """The publisher's front, as a host has read it: the data URI of a JPEG, and its pixels."""

    def __init__(self, data: str, width: int, height: int) -> None:
        self.data = data
        self.width = width
        self.height = height


class Jacket:
    """``notes`` gathers what the publisher should know of the cover, by the keys of the page."""

    def __init__(self, design: Designer, picture: FrontPicture | None = None) -> None:
        self.design = design
        self.book = book = design.book
        book.check_cover()
        self.picture = picture
        self.unit = min(book.trim[0] * INCH, 0.8 * (book.trim[1] * INCH)) / 52
        self.notes: dict[str, str] = {}
        self.theme = theme = book.theme if book.theme.pairs else None
        colours = _QUIET_COLOURS if book.theme.is_decorated else _USUAL_COLOURS
        self.dark, self.bright = (theme.title, theme.tint) if theme else colours
        self.ink = theme.wall if theme else self.dark
        self.layout = book.layout.replace("scene", "") or ("banner" if theme else "pattern")
        self.ground = self.dark if self.layout == "pattern" else mix(WHITE, self.bright, 0.75)
        self.on_ground = WHITE if self.layout == "pattern" else self.ink
        self.accent = mix(WHITE, self.bright, 0.4 if theme else 0.7)  # For text on the dark colour.
        self.count = str(len(design.entries))
        self.noun = book.say("book.count." + book.words.plural(len(design.entries)))
        self.ages = self._ages()
        self._on_front = min(design.entries, key=self._rank)

    def setter(self, drawing: Drawing, colour: str) -> Typesetter:
        setter = Typesetter(drawing, self.design.measure, self.book.is_rtl)
        setter.face = self.book.theme.face
        setter.colour = setter.heading_colour = colour
        return setter

    def paint_maze(self, drawing: Drawing, area: Box) -> None:
        """One of the book's own, in colour."""
        entry = self._on_front
        drawing.add(paint(figure_of(entry), entry.painter.for_the_cover(), area, False)[0])

    def cast(self, count: int) -> list[str]:
        """Pictures from the book, other than those at the front maze's start and goal."""
        if not self.theme:
            return []
        pairs = pairs_of([self._on_front] + self.design.entries)
        shown = (pairs[0].start, pairs[0].goal) if pairs else ()
        return [name for name in cast_of(pairs, self.theme) if name not in shown][:count]

    def samples(self) -> list[int]:
        """Three mazes by their indexes, from easy to hard: a shape, another kind, and a shape."""
        entries = self.design.entries
        chosen: list[int] = []
        for tenths, is_shaped in ((2, True), (5, False), (9, True)):
            ranks = []
            for at, one in enumerate(entries):
                away = abs(10 * at - tenths * len(entries))
                ranks.append((at in chosen, one.is_hidden, bool(one.shape) != is_shaped, away, at))
            chosen.append(min(ranks)[-1])
        return sorted(chosen)

    def _rank(self, entry: Entry) -> tuple[bool, bool, bool, int]:
        """The lowest is for the front: a shape for a child, and a round maze for an adult."""
        is_wanted = bool(entry.shape) if self.theme else entry.is_round
        is_bright = entry.shape in _BRIGHT_SHAPES
        return entry.is_hidden, not is_wanted, not is_bright, abs(entry.cells - _BEST_CELLS)

    def _ages(self) -> str:
        """As the front has them, such as 4-8 with a dash. It is empty for adults or for anyone."""
        ranges = [Request.ages.read(one.ages) for one in self.book.chapters if one.ages]
        youngest, oldest = min([ADULT] + [a for a, _ in ranges]), max([0] + [b for _, b in ranges])
        self.is_for_adults = bool(ranges) and youngest == ADULT
        if youngest == ADULT:
            return ""
        if oldest in (youngest, ADULT):
            return str(youngest) + ("+" if oldest == ADULT else "")
        return f"{youngest}\u2013{oldest}"


class BareJacket(Jacket):
    """Without the mazes and the art, which are slow to draw. It has the same notes."""

    def paint_maze(self, drawing: Drawing, area: Box) -> None:
        pass

    def cast(self, count: int) -> list[str]:
        return []

    def samples(self) -> list[int]:
        return []
