"""The kinds of option that only a book has."""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.options import Line, Option
from ..core.papers import MM, read_length
from ..core.values import is_digits, plain, read_number
from ..draw.themes.table import pair_named
from ..maze.ages import ADULT
from ..maze.options import Request
from .recipes import recipe_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # One maze of a spec's list, with those of `_LISTED` that have values.
    Listed = dict[str, str]

_LISTED = ("recipe", "pair", "line", "picture", "level")

_MOST_CELLS = 40_000  # This is more than the largest page holds with the narrowest corridors.


class Several(Option):
    """Values of another option: a list of them, one alone, or several between commas."""

    form = "LIST"

    def __init__(self, name: str, each: Option) -> None:
        super().__init__(name, ())
        self.each = each

    def split(self, value: object) -> list[object]:
        parts: list[object] = []
        for item in value if isinstance(value, (list, tuple)) else [value]:
            parts += item.split(",") if isinstance(item, str) else [item]
        return parts

    def read(self, value: object) -> list[str]:
        parts = self.split(value)
        if not parts:
            problem = f"{self.name} is an empty list"
            raise HedgerowError(f"{problem}: put something in it, or leave it out")
        return [str(self.each.read(part)) for part in parts]

    def limits(self) -> str:
        return self.each.limits()


class Mazes(Option):
    """A list of mazes. Each is a table with a recipe, or just a recipe or a link."""

    def __init__(self, name: str, most: int) -> None:
        super().__init__(name, ())
        self.most = most

    def read(self, value: object) -> list[Listed]:
        if not (isinstance(value, (list, tuple)) and value):
            example = '[{recipe = "18x26/4821"}]'
            raise HedgerowError(f"{self.name} must be a list such as {example}, not {quote(value)}")
        if len(value) > self.most:
            raise HedgerowError(f"{len(value):,} mazes are listed: the limit is {self.most:,}")
        mazes = []
        for number, one in enumerate(value, 1):
            try:
                mazes.append(_listed(one if hasattr(one, "items") else {"recipe": one}))
            except HedgerowError as error:
                raise HedgerowError(f"maze {number} of the list: {error}")  # noqa: B904
        return mazes


def _listed(table: Any) -> Listed:  # noqa: ANN401
    given = {plain(key): value for key, value in table.items() if value not in (None, "")}
    for key in [key for key in given if key not in _LISTED]:
        remedy = "or move a key of the book or of a chapter above the list"
        raise HedgerowError(f"unknown key {quote(key)}: use {either(_LISTED)}, {remedy}")
    if "recipe" not in given:
        raise HedgerowError("it has no recipe: give one, or remove it")
    listed = {"recipe": recipe_in(given["recipe"]).text}
    if "pair" in given:
        listed["pair"] = pair_named(Line("pair", 80).read(given["pair"])).name
    if "line" in given:
        listed["line"] = Line("line", 80).read(given["line"])
    if "picture" in given:  # A file's name may have two spaces in a row.
        listed["picture"] = str(given["picture"])
    if "level" in given:
        listed["level"] = str(Few("level", (1, 2, 3), 1).read(given["level"]))
    return listed


class Fitted(Option):
    """A page's width and height in inches, and how many mazes and answers share one."""

    def read(self, value: object) -> tuple[float, ...]:
        numbers = [read_number(part) for part in value] if isinstance(value, (list, tuple)) else []
        if len(numbers) != 4 or not all(one and 0 < one < 1000 for one in numbers):
            problem = f"{self.name} must be as it was saved, such as [8.5, 11, 1, 4]"
            raise HedgerowError(f"{problem}, not {quote(value)}: mend it, or leave it out")
        return tuple([one or 0 for one in numbers])


class Few(Option):
    """One of a few whole numbers."""

    def __init__(self, name: str, numbers: tuple[int, ...], default: int) -> None:
        super().__init__(name, default)
        self.texts = [str(number) for number in numbers]
        self.form = "|".join(self.texts)

    def read(self, value: object) -> int:
        if plain(str(value)) not in self.texts:
            raise HedgerowError(f"{self.name} must be {either(self.texts)}, not {quote(value)}")
        return int(plain(str(value)))


class PrintedSize(Option):
    """A maze's size that could fit a page. It stays text, since a preset is not an exact size."""

    def read(self, value: object) -> str:
        width, height = Request.size.read(value)
        if width * height > _MOST_CELLS:
            problem = f"size {width}x{height} fits no page"
            raise HedgerowError(f"{problem}: keep to {_MOST_CELLS:,} cells")
        return plain(str(value))

    def limits(self) -> str:
        return Request.size.limits()


class AgeRange(Option):
    """Ages, kept as their shortest text: 7, 4-8, 9+ or adult."""

    form = "AGES"

    def read(self, value: object) -> str:
        youngest, oldest = Request.ages.read(value)
        if oldest == ADULT:
            return "adult" if youngest == ADULT else f"{youngest}+"
        return str(youngest) if youngest == oldest else f"{youngest}-{oldest}"

    def limits(self) -> str:
        return Request.ages.limits()


class Numbers(Several):
    """Whole numbers. There may be none."""

    repeats = True

    def read(self, value: object) -> list[int]:  # type: ignore[override]
        return [int(str(self.each.read(part))) for part in self.split(value)]


class Lines(Line):
    """A user's own lines: a list of them, or one text with each on a line."""

    repeats = True

    def read(self, value: object) -> str:
        given = value if isinstance(value, (list, tuple)) else [value]
        parts = [
            one
            for item in given
            for one in (item.splitlines() if isinstance(item, str) else [item])
        ]
        lines = [Line.read(self, part) for part in parts]
        return "\n".join([line for line in lines if line])

    def limits(self) -> str:
        return f"each up to {self.most} characters"


class Millimetres(Option):
    """A length, in millimetres unless it names another unit."""

    form = "MM"

    def __init__(self, name: str, low: int, high: int) -> None:
        super().__init__(name, 0)
        self.low = low
        self.high = high

    def read(self, value: object) -> float:
        number, unit = read_length(value) or (0, 0)
        millimetres = round(number * (unit / MM) if unit else number, 3)
        if not self.low <= millimetres <= self.high:
            problem = f"{self.name}, in millimetres, must be a number from {self.limits()}"
            raise HedgerowError(f"{problem}, not {quote(value)}")
        return float(millimetres)

    def limits(self) -> str:
        return f"{self.low} to {self.high}"


class Paragraphs(Line):
    """A user's own words, with a paragraph on each line."""

    def read(self, value: object) -> str:
        super().read(value)
        lines = [" ".join(line.split()) for line in str(value).splitlines()]
        return "\n".join([line for line in lines if line])


class Isbn(Line):
    """An ISBN of 10 or 13 digits. It keeps its hyphens, and loses a label such as "ISBN-13:"."""

    form = "NUMBER"

    def read(self, value: object) -> str:
        text = plain(super().read(value)).upper()
        for label in ("ISBN-10", "ISBN-13", "ISBN"):
            rest = text[len(label) :]
            if text.startswith(label) and (label == "ISBN" or not is_digits(rest[:1])):
                text = (rest[1:] if rest.startswith(":") else rest).lstrip()
                break
        if text and not _fits_check_digit(text.replace("-", "").replace(" ", "")):
            problem = f"isbn {quote(value)} is not 10 or 13 digits that fit their check digit"
            raise HedgerowError(f"{problem}: copy it again")
        return text

    def limits(self) -> str:
        return "10 or 13 digits"


def _fits_check_digit(digits: str) -> bool:
    values = ["0123456789X".find(digit) for digit in digits]
    if len(digits) == 13 and is_digits(digits):
        return sum([value * (3 if at % 2 else 1) for at, value in enumerate(values)]) % 10 == 0
    if len(digits) == 10 and is_digits(digits[:9]) and values[9] >= 0:
        return sum([value * at for at, value in enumerate(values, 1)]) % 11 == 0
    return False
