"""The few primitives that every picture format reads. Lengths are in points, with y downwards."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    Place = tuple[float, float, float]

# How much of a label's width lies to the left of its x, by its alignment.
SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
EM = 1000  # The units of a `Letter` to the size of its label.


class Path:
    """An outline to stroke, to fill, or both. Corners are round, and so are ends unless ``butt``.

    ``data`` is SVG path data that uses only M, L, C and Z, each with its own absolute, whole-number
    coordinates, so it is the same text on every runtime. A point (a, b) of it lies at
    (x + a * scale, y + b * scale), and ``width`` is in the same units as the data. If it
    ``is_mirrored``, the point lies at x - a * scale.

    Where the outline lies within itself, ``even_odd`` makes a hole whichever way each loop runs.
    """

    def __init__(
        self,
        role: str,
        data: str,
        place: Place,
        stroke: str = "",
        width: float = 0,
        fill: str = "",
        butt: bool = False,
        even_odd: bool = False,
        is_mirrored: bool = False,
    ) -> None:
        self.role = role
        self.data = data
        self.x, self.y, self.scale = place
        self.stroke = stroke
        self.width = width
        self.fill = fill
        self.butt = butt
        self.even_odd = even_odd
        self.is_mirrored = is_mirrored


class Picture:
    """A raster image, stretched over the box whose top left corner is (x, y).

    ``data`` is a ``data:image/png;base64,`` or ``data:image/jpeg;base64,`` URI. What lies under
    the transparent parts of a PNG shows through.
    """

    def __init__(
        self, role: str, data: str, x: float, y: float, width: float, height: float
    ) -> None:
        self.role = role
        self.data = data
        self.x = x
        self.y = y
        self.width = width
        self.height = height


class Clipped:
    """Parts that are painted only where an outline would be filled. The outline is not painted."""

    def __init__(self, outline: Path, parts: Iterable[Path | Picture]) -> None:
        self.role = outline.role
        self.outline = outline
        self.parts = list(parts)


if TYPE_CHECKING:
    Part = Path | Picture | Clipped
    # Of a heading: its text, size, colour and face, and the sentence that it is all or part of.
    Row = tuple[str, float, str, str, str]


class Letter:
    """A character as it has been set. ``data`` is its ink as path data, from its left end.

    ``font`` is the name of the font that it came from, without spaces or brackets.
    """

    def __init__(self, font: str, character: str, ink: Callable[[], str], width: int) -> None:
        self.font = font
        self.character = character
        self._ink = ink
        self.width = width

    @property
    def data(self) -> str:
        """It is found only when it is wanted, since most text is only measured."""
        return self._ink()


class Label:
    """One line of text on the baseline y. ``align`` says what lies at x: left, centre or right.

    ``angle`` turns it clockwise about (x, y), in degrees: at 90 it reads downwards. ``face``
    is plain, which is DejaVu Sans, or for a heading friendly, which is rounded, or elegant, which
    has serifs. A task has school, which is made for learners. Any character that a face lacks
    comes from another font.

    A sheet is laid out before there are fonts. So a label may be given a ``max_width``, and each
    writer makes it smaller if it would be wider.
    """

    def __init__(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        align: str,
        rtl: bool,
        bold: bool = False,
        angle: float = 0,
        face: str = "plain",
        max_width: float = 0,
    ) -> None:
        self.text = text
        self.x = x
        self.y = y
        self.size = size
        self.colour = colour
        self.align = align
        self.rtl = rtl
        self.bold = bold
        self.angle = angle
        self.face = face
        self.max_width = max_width

    def fitted(self, letters: list[Letter]) -> tuple[float, float]:
        """The size at which its letters are drawn, and their width at that size."""
        ems = sum([letter.width for letter in letters]) / EM
        size = self.size_for(ems)
        return size, ems * size

    def size_for(self, ems: float) -> float:
        """The size at which it is drawn, if its text is so many ems wide."""
        return self.max_width / ems if 0 < self.max_width < ems * self.size else self.size


class Drawing:
    """Paths and pictures in painting order, then labels, on a background.

    ``cell`` is a cell's width. ``width`` and ``height`` are those of the trimmed sheet, whose top
    left corner is the origin. The background, and every file, reaches ``bleed`` beyond each side.
    """

    def __init__(
        self,
        width: float,
        height: float,
        cell: float,
        background: str,
        description: str,
        bleed: float = 0,
    ) -> None:
        self.width = width
        self.height = height
        self.cell = cell
        self.background = background
        self.description = description
        self.bleed = bleed
        self.paths: list[Part] = []
        self.labels: list[Label] = []

    def add(self, other: Drawing) -> None:
        """Lay another drawing's paths and labels over this one's."""
        self.paths += other.paths
        self.labels += other.labels

    @property
    def untrimmed(self) -> tuple[float, float]:
        """The width and the height with the bleed."""
        return self.width + 2 * self.bleed, self.height + 2 * self.bleed


def nearest(number: float) -> int:
    """Rounds alike in CPython and MicroPython, and takes a half upwards despite a tiny error."""
    return int(number + 100_000.51) - 100_000


def channels(colour: str) -> bytes:
    """The red, the green and the blue of #rrggbb."""
    return bytes.fromhex(colour[1:])


def mix(one: str, other: str, share: float) -> str:
    """The colour that lies a share of the way from one to the other."""
    parts = zip(channels(one), channels(other))
    return "#" + "".join([f"{int(a + (b - a) * share + 0.5):02x}" for a, b in parts])


def lightness(colour: str) -> int:
    """From 0 for black to 255 for white, as a colour comes out in grey."""
    red, green, blue = channels(colour)
    return (3 * red + 6 * green + blue) // 10


def ink_on(paper: str) -> str:
    """Black, or white on dark paper."""
    return "#000000" if lightness(paper) > 110 else "#ffffff"


def grey(colour: str) -> str:
    """A colour as it comes out in black ink. No colour stays none."""
    return colour and "#" + f"{lightness(colour):02x}" * 3


def ems_of(text: str) -> float:
    """A generous guess at the width of text in the reader's fonts, which nobody can measure."""
    total = 0.0
    for letter, following in zip(text, text[1:] + " "):
        if "\u0621" <= letter <= "\u06ff":  # An Arabic letter is widest at the end of a word.
            total += (0.9 if letter in "سشصضطظ" else 0.55) + (0.45 if following == " " else 0)
        elif letter in "\u200d\ufe0e\ufe0f":  # These only join emoji, or choose their form.
            continue
        elif "\u2300" <= letter <= "\u2bff" or letter >= "\U0001f000":
            total += 1.3
        elif letter in " .,:;'!iljtfI\u00b7":
            total += 0.4
        elif letter in "mwMW@%ЖШЩЮЫМФжшщюф" or ord(letter) >= 0x2000:
            total += 1.1
        elif "a" <= letter <= "z" or "0" <= letter <= "9" or "а" <= letter <= "я":
            total += 0.65
        else:
            total += 0.8
    return total
