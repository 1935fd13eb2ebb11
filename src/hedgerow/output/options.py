"""The looks that only a file has: a photo's crop, an animation's solver, and a model's measures.

They are declared here and not in the engine's table, so that the pages do not load them.
"""

from __future__ import annotations

from ..engine import solvers
from ..engine.core.errors import HedgerowError, quote
from ..engine.core.options import Choice, Option, declare, options_of, read_into
from ..engine.core.values import plain, read_number
from ..engine.draw.style import LOOKS, PICTURE, Style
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


class Crop(Option):
    """The middle of a circle, in percent from a photo's left and top, and perhaps a zoom."""

    form = "X,Y[,ZOOM]"

    def read(self, value: object) -> tuple[float, float, float]:
        from ..engine.draw.own import ZOOMS

        given = plain(value).replace("%", "").split(",") if isinstance(value, str) else value
        if isinstance(given, list | tuple) and len(given) in (2, 3):
            x, y, zoom = (-1 if one is None else one for one in map(read_number, [*given, 1][:3]))
            if 0 <= x <= 100 and 0 <= y <= 100 and ZOOMS[0] <= zoom <= ZOOMS[1]:
                return x, y, zoom
        form = f"X,Y from 0 to 100 and a zoom from {ZOOMS[0]} to {ZOOMS[1]}, such as 30,40,2"
        raise HedgerowError(f"{self.name} must be {form}, not {quote(value)}")


class FileStyle(Style):
    hero_crop = declare(
        Crop("hero crop"),
        "Where the circle lies in the hero's photo, in percent from its left and top: 30,40,2.",
        (PICTURE,),
    )
    goal_crop = declare(Crop("goal crop"), "The same for the goal's photo.", (PICTURE,))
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
