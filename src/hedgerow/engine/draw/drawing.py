"""The few primitives that every picture format reads. Lengths are in points, with y downwards."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Place = tuple[float, float, float]


class Path:
    """An outline to stroke, to fill, or both. Corners are round, and so are ends unless ``butt``.

    ``data`` is SVG path data that uses only M, L, C and Z, each with its own absolute, whole-number
    coordinates, so it is the same text on every runtime. A point (a, b) of it lies at
    (x + a * scale, y + b * scale), and ``width`` is in the same units as the data.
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
    ) -> None:
        self.role = role
        self.data = data
        self.x, self.y, self.scale = place
        self.stroke = stroke
        self.width = width
        self.fill = fill
        self.butt = butt


class Label:
    """One line of text on the baseline y. ``align`` says what lies at x: left, centre or right."""

    def __init__(
        self, text: str, x: float, y: float, size: float, colour: str, align: str, rtl: bool
    ) -> None:
        self.text = text
        self.x = x
        self.y = y
        self.size = size
        self.colour = colour
        self.align = align
        self.rtl = rtl
        self.bold = False  # Only a book's pages have bold text.


class Drawing:
    """Paths in painting order, then labels, on a background. ``cell`` is a cell's width."""

    def __init__(
        self, width: float, height: float, cell: float, background: str, description: str
    ) -> None:
        self.width = width
        self.height = height
        self.cell = cell
        self.background = background
        self.description = description
        self.paths: list[Path] = []
        self.labels: list[Label] = []


def mix(one: str, other: str, share: float) -> str:
    """The colour that lies a share of the way from one to the other."""
    parts = [(int(one[at : at + 2], 16), int(other[at : at + 2], 16)) for at in (1, 3, 5)]
    return "#" + "".join([f"{int(a + (b - a) * share + 0.5):02x}" for a, b in parts])
