"""A recipe is everything that decides a maze, with one short text form.

    18x26/4821                  width x height / sheet number
    18x26/4821/eller/join=0.4   then whatever differs from its default
    12rings/4821                a polar grid

Defaults are never written, so a new option leaves the text of every old recipe as it is.
"""

from __future__ import annotations

from ..core.errors import HedgerowError, clash
from ..core.options import Choice, Share, Whole, decimal
from .spots import read_ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

MAX_CELLS = 50_000_000
MAX_FANCY_CELLS = 1_000_000  # With any option but the algorithm's.
MAX_WALK_SIDE = 10_000  # A random walk takes the square of a side to cross it.
MAX_MASK_SIDE = 1000
LEAST_SHAPE_SIDE = 6
MAX_TEXT = 24

PRESETS = (("easy", 10, 14), ("medium", 18, 26), ("hard", 28, 40), ("expert", 40, 56))
DEFAULT_PRESET = "medium"

WIDTH = Whole("width", 1, MAX_CELLS)
HEIGHT = Whole("height", 1, MAX_CELLS)
RINGS = Whole("rings", 2, 500)
SHEET = Whole("sheet number", 1, 999_999_999)
GRID = Choice(
    "grid",
    ("square", "hex", "triangle", "polar"),
    {"hexagon": "hex", "hexagonal": "hex", "triangular": "triangle"},
)
NEED_ROWS = ("eller", "recursive-division", "sidewinder", "binary-tree")
ALGORITHM = Choice(
    "algorithm",
    ("backtracker", "wilson", "aldous-broder", "kruskal", "prim", "hunt-and-kill", "growing-tree")
    + NEED_ROWS,
    {"recursive-backtracker": "backtracker", "division": "recursive-division"},
)
JOIN = Share("join", 500)
DOWN = Share("down", 500)
PICK = Choice("pick", ("mixed", "newest", "random", "middle", "oldest"))
SHAPE = Choice(
    "shape",
    ("heart", "star", "circle", "diamond", "ring", "moon", "house", "tree", "fish", "cat")
    + ("butterfly", "rocket"),
)
LEVELS = Whole("levels", 1, 9)
WEAVE = Share("weave", 0)
BRAID = Share("braid", 0)
CHALLENGE = Whole("challenge", 1, 5)

# In the order in which they are written. The first two are written without their names.
OPTIONS = (
    "grid",
    "algorithm",
    "join",
    "down",
    "pick",
    "shape",
    "levels",
    "weave",
    "braid",
    "start",
    "end",
    "challenge",
    "text",
    "mask",
)

_OWNERS = (("join", "eller"), ("down", "eller"), ("pick", "growing-tree"))


class Recipe:
    """Checked once, here. Every value may be given as text, and None is an option's default.

    A polar grid is the circle that fits in the width and the height. ``mask`` is in the form of
    `outlines.mask`, and ``text`` only tells which word it shows.
    """

    def __init__(
        self,
        width: object,
        height: object,
        sheet: object,
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._given = {name: value for name, value in (options or {}).items() if value is not None}
        # The text of each option that is not at its default.
        self.options: dict[str, str] = {}
        self.width = WIDTH.read(width)
        self.height = HEIGHT.read(height)
        self.sheet = SHEET.read(sheet)
        self.grid = self._choice(GRID, GRID.default)
        self.algorithm = self._choice(ALGORITHM, ALGORITHM.default)
        self.join = self._number(JOIN, JOIN.default)
        self.down = self._number(DOWN, DOWN.default)
        self.pick = self._choice(PICK, PICK.default)
        plain_options = len(self.options) - ("grid" in self.options)
        self.shape = self._choice(SHAPE, "")
        self.levels = self._number(LEVELS, 1)
        self.weave = self._number(WEAVE, 0)
        self.braid = self._number(BRAID, 0)
        self.challenge = self._number(CHALLENGE, 0)
        self.start, self.ends = read_ends(self._given, self.grid == "polar", self.options)
        self.has_outline = bool(self.shape) or "mask" in self._given
        # A perfect maze on a rectangle of squares, from corner to corner.
        self.is_classic = len(self.options) == plain_options and not self.has_outline

        self.rings = 0
        self.size = f"{self.width}x{self.height}"
        if self.grid == "polar":
            self._check_side(2 * RINGS.low, "a polar grid")
            self.rings = min(self.width, self.height) // 2
            if self.rings > RINGS.high:
                problem = f"size {self.size} makes {self.rings:,} rings"
                raise HedgerowError(f"{problem}: keep to {RINGS.high}, or 1000x1000")
            self.width = self.height = 2 * self.rings
            self.size = f"{self.rings}rings"
        self._check_kind()
        self._check_size()

        self.mask = bytearray()
        self.word = ""
        if "mask" in self._given or "text" in self._given:
            from ..grids.outlines.mask import read_mask

            self.mask, self.word = read_mask(self._given, self.width, self.height, self.options)
        parts = [
            self.options[name] if name in OPTIONS[:2] else f"{name}={self.options[name]}"
            for name in OPTIONS
            if name in self.options and not (self.rings and name == "grid")
        ]
        self.text = "/".join([self.size, str(self.sheet)] + parts)

    def _choice(self, option: Choice, default: str) -> str:
        value = option.read(self._given[option.name]) if option.name in self._given else default
        if value != default:
            self.options[option.name] = value
        return value

    def _number(self, option: Whole | Share, default: int) -> int:
        value = option.read(self._given[option.name]) if option.name in self._given else default
        if value != default:
            self.options[option.name] = decimal(value) if isinstance(option, Share) else str(value)
        return value

    def _check_kind(self) -> None:
        for name, owner in _OWNERS:
            if name in self._given and self.algorithm != owner:
                problem = f"{name} does not apply to the algorithm {self.algorithm}"
                raise HedgerowError(f"{problem}: leave it out, or choose {owner}")
        if self.shape and "mask" in self._given:
            raise HedgerowError("a maze has one outline: give a shape or a mask, not both")
        if self.algorithm in NEED_ROWS and (self.grid != "square" or self.has_outline):
            other = "an outline" if self.has_outline else f"the {self.grid} grid"
            problem = f"{self.algorithm} needs full rows of square cells, and cannot carve {other}"
            nearest = {name: "" for name, _ in _OWNERS if name in self._given}
            nearest["algorithm"] = "kruskal"
            raise clash("rows", f"{problem}: kruskal is the nearest that can", **nearest)
        if self.rings and self.has_outline:
            problem = "the polar grid is always a circle, and takes no outline"
            raise clash("round", f"{problem}: hex is the nearest grid that does", grid="hex")
        if self.weave and self.grid in ("triangle", "polar"):
            problem = f"bridges need cells with opposite sides, which the {self.grid} grid lacks"
            remedy = "hex is the nearest grid that has them"
            raise clash("straight", f"{problem}: {remedy}", grid="hex")

    def _check_size(self) -> None:
        size = f"size {self.size}"
        cells = self.width * self.height * self.levels
        long = max(self.width, self.height)
        if self.width * self.height < 2:
            raise HedgerowError(f"{size} has no room for a passage: the smallest is 1x2")
        limit = MAX_CELLS if self.is_classic else MAX_FANCY_CELLS
        if cells > limit:
            levels = f" on {self.levels} levels" if self.levels > 1 else ""
            kind = "" if self.is_classic else " for this kind of maze"
            problem = f"{size}{levels} has {cells:,} cells"
            raise clash("heavy", f"{problem}: the limit is {limit:,}{kind}", size="easy")
        if self.algorithm in ("wilson", "aldous-broder") and long > MAX_WALK_SIDE:
            problem = f"{size} would take the random walk of {self.algorithm} too long"
            raise HedgerowError(f"{problem}: keep to {MAX_WALK_SIDE:,} a side, or choose kruskal")
        if self.has_outline and long > MAX_MASK_SIDE:
            raise HedgerowError(f"{size} is too large for an outline: keep to 1,000 a side")
        if self.grid == "triangle" and self.width < 2:
            raise HedgerowError(f"the triangles of {size} do not all touch: make it 2 wide")
        if self.shape:
            self._check_side(LEAST_SHAPE_SIDE, "a shape")
        if self.weave:
            self._check_side(3, "bridges")

    def _check_side(self, least: int, what: str) -> None:
        if min(self.width, self.height) < least:
            wide, high = str(max(self.width, least)), str(max(self.height, least))
            message = f"size {self.size} is too small for {what}: make it {wide}x{high} or more"
            raise clash("small", message, width=wide, height=high)
