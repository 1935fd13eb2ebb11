"""The looks that only a file has: those of an animation, and the measures of a model.

They are declared here and not in the engine's table, so that the pages do not load them.
"""

from __future__ import annotations

from ..engine import solvers
from ..engine.core.errors import HedgerowError, quote
from ..engine.core.options import Choice, Option, declare, options_of, read_into
from ..engine.core.values import plain, read_number
from ..engine.draw.style import LOOKS, Style
from .artwork import NO_ARTWORK, Artwork

# What a format must have to take one of these.
MOTION, MODEL, SOLID, CUT = "motion", "model", "solid", "cut"

SOLVER = Choice("solver", solvers.NAMES, solvers.OTHER_NAMES, "")

_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4}


class Length(Option):
    """A number of millimetres, or a text with its unit. A default below its limits is none."""

    form = "MM"

    def __init__(self, name: str, low: float, high: float, default: float = 0) -> None:
        super().__init__(name, default)
        self.low = low
        self.high = high

    def read(self, value: object) -> float:
        given, scale = value, 1.0
        for unit, size in _UNITS.items():
            if isinstance(value, str) and plain(value).endswith(unit):
                given, scale = plain(value).removesuffix(unit), size
        number = read_number(given)
        if number is None or not self.low <= number * scale <= self.high:
            problem = f"{self.name} must be a length from {self.limits()}"
            raise HedgerowError(f"{problem}, not {quote(value)}")
        return number * scale

    def write(self, value: object) -> str:
        return f"{value:g}mm"

    def limits(self) -> str:
        return f"{self.write(self.low)} to {self.write(self.high)}"


class FileStyle(Style):
    solver = declare(SOLVER, "Animate this search for the exit, and not the carving.", (MOTION,))
    cell = declare(
        Length("cell", 2, 1000),
        "A model's corridor with one wall: 12mm, or down to 5mm to fit a bed of 200mm.",
        (MODEL,),
    )
    wall = declare(
        Length("wall", 0.2, 500),
        "How thick a model's walls are: about a sixth of a cell.",
        (MODEL,),
    )
    height = declare(
        Length("height", 0.2, 1000), "Of its walls above the base: two thirds of a cell.", (SOLID,)
    )
    base = declare(Length("base", 0.2, 100, 2), "How thick the base is.", (SOLID,))
    kerf = declare(Length("kerf", 0, 20), "The width that the cutter takes away.", (CUT,))

    def __init__(self, artwork: Artwork = NO_ARTWORK, **given: object) -> None:
        super().__init__(**given)
        self.artwork = artwork
        read_into(self, FILE_LOOKS[len(LOOKS) :], given)


FILE_LOOKS = options_of(FileStyle)
