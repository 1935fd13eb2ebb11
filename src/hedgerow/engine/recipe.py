"""A recipe is everything that decides a maze, with one short text form.

    18x26/4821                  width x height / sheet number
    18x26/4821/eller/join=0.4   then whatever differs from its default

Defaults are never written, so a new option leaves the text of every old recipe as it is.
"""

from __future__ import annotations

from .errors import HedgerowError, either, quote
from .options import Choice, Share, Whole, decimal, is_digits, plain
from .words import label_order

MAX_CELLS = 50_000_000
PRESETS = (("easy", 10, 14), ("medium", 18, 26), ("hard", 28, 40), ("expert", 40, 56))
DEFAULT_PRESET = "medium"

WIDTH = Whole("width", 1, MAX_CELLS)
HEIGHT = Whole("height", 1, MAX_CELLS)
SHEET = Whole("sheet number", 1, 999_999_999)
ALGORITHM = Choice("algorithm", ("backtracker", "eller"))
JOIN = Share("join", 500)
DOWN = Share("down", 500)

_EXAMPLE = "such as 18x26/4821 or 18x26/4821/eller"
_MAX_TEXT = 2000


class Recipe:
    """Checked once, here. Every value may be given as text, and None is an option's default."""

    def __init__(
        self,
        width: object,
        height: object,
        sheet: object,
        algorithm: object = None,
        join: object = None,
        down: object = None,
    ) -> None:
        self.width = WIDTH.read(width)
        self.height = HEIGHT.read(height)
        size = f"{self.width}x{self.height}"
        cells = self.width * self.height
        if cells < 2:
            raise HedgerowError(f"size {size} has no room for a passage: the smallest is 1x2")
        if cells > MAX_CELLS:
            raise HedgerowError(f"size {size} has {cells:,} cells: the limit is {MAX_CELLS:,}")
        self.sheet = SHEET.read(sheet)
        self.algorithm = ALGORITHM.default if algorithm is None else ALGORITHM.read(algorithm)
        parts = [] if self.algorithm == ALGORITHM.default else [self.algorithm]
        self.join = self._chance(JOIN, join, parts)
        self.down = self._chance(DOWN, down, parts)
        self.is_plain = not parts
        self.text = "/".join([size, str(self.sheet)] + parts)

    def _chance(self, option: Share, value: object, parts: list[str]) -> int:
        if value is None:
            return option.default
        if self.algorithm != "eller":
            problem = f"{option.name} does not apply to the algorithm {self.algorithm}"
            raise HedgerowError(problem + ": leave it out, or choose eller")
        chance = option.read(value)
        if chance != option.default:
            parts.append(f"{option.name}={decimal(chance)}")
        return chance


def read_size(text: object) -> tuple[int, int]:
    """Width and height from a preset's name or from WxH."""
    size = DEFAULT_PRESET if text is None else plain(str(text))
    for name, width, height in PRESETS:
        if size == name:
            return width, height
    parts = size.split("x")
    if len(parts) != 2 or not all(parts):
        names = either([preset[0] for preset in PRESETS] + ["WxH, such as 20x30"])
        raise HedgerowError(f"size must be {names}, not {quote(text)}")
    return WIDTH.read(parts[0]), HEIGHT.read(parts[1])


def read_recipe(text: object) -> Recipe:
    """The recipe in a text: the short form itself, a link to the page, or a sheet's caption."""
    if isinstance(text, str) and len(text) <= _MAX_TEXT:
        words = plain(text).split("#")[-1].split()
        for word in words:
            if "/" in word and is_digits(word[0]):
                return _read_short_form(word)
        words = _caption_words(" ".join(words))
        numbers = [word for word in words if is_digits(word)]
        # Other words are passed over, but nothing that would make it another maze.
        options = [word for word in words if word in ALGORITHM.choices or "=" in word]
        if len(numbers) == 3:
            width, height, sheet = [numbers[place] for place in label_order(" ".join(words))]
            return _read_short_form("/".join([f"{width}x{height}", sheet] + options))
    raise HedgerowError(f"{quote(text)} is not a recipe: give one {_EXAMPLE}")


def _caption_words(caption: str) -> list[str]:
    for separator in "x,;:\u060c\u00b7":
        caption = caption.replace(separator, " ")
    return caption.split()


def _read_short_form(text: str) -> Recipe:
    parts = text.rstrip("/.").split("/")
    if len(parts) < 2:
        raise HedgerowError(f"recipe {quote(text)} has no sheet number: give one {_EXAMPLE}")
    width, height = read_size(parts[0])
    options: dict[str, str] = {}
    for part in parts[2:]:
        name, value = part.split("=", 1) if "=" in part else (ALGORITHM.name, part)
        if name not in (ALGORITHM.name, JOIN.name, DOWN.name):
            problem = f"recipe {quote(text)} has the unknown option {quote(name)}"
            raise HedgerowError(problem + ": check its spelling, or update Hedgerow")
        if name in options:
            raise HedgerowError(f"recipe {quote(text)} gives {name} twice: remove one")
        options[name] = value
    return Recipe(width, height, parts[1], **options)
