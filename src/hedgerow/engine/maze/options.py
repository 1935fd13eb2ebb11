"""The table of all that decides a maze. Each option is declared here, and nowhere else.

The recipe, the command's flags, a book's spec and the page's form all read this table. An option's
``applies_to`` names the algorithms that take it, if not all do.
"""

from __future__ import annotations

from .. import algorithms
from ..algorithms import EVEN_CHANCE, PICKS
from ..core.errors import HedgerowError, either, quote
from ..core.options import Choice, File, Flag, Line, Option, Share, Whole, declare, options_of
from ..core.values import plain, split_pair
from ..grids import tilings
from ..grids.outlines import MAX_LINES, MAX_TEXT, SHAPE_NAMES
from .ages import Ages
from .spots import MAX_ENDS, Spot, Spots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .task.base import Task

MAX_CELLS = 50_000_000
PRESETS = (("easy", 10, 14), ("medium", 18, 26), ("hard", 28, 40), ("expert", 40, 56))

WIDTH = Whole("width", 1, MAX_CELLS)
HEIGHT = Whole("height", 1, MAX_CELLS)
SHEET = Whole("sheet number", 1, 999_999_999)
SHEET.key = "sheet"


class Size(Option):
    """A width and a height, from a preset's name or from WxH."""

    form = "SIZE"

    def read(self, value: object) -> tuple[int, int]:
        for name, width, height in PRESETS:
            if isinstance(value, str) and plain(value) == name:
                return width, height
        sides = split_pair(value)
        if sides is None or not all(sides):
            names = either([preset[0] for preset in PRESETS] + ["WxH, such as 20x30"])
            raise HedgerowError(f"size must be {names}, not {quote(value)}")
        return WIDTH.read(sides[0]), HEIGHT.read(sides[1])

    def limits(self) -> str:
        return either([f"{name} ({wide}x{high})" for name, wide, high in PRESETS] + ["WxH"])


class ShapeName(Choice):
    """One of its few ``choices``, or any other name in the catalogue of shapes."""

    def read(self, value: object) -> str:
        try:
            return super().read(value)
        except HedgerowError:
            from .shape_names import catalogued

            return catalogued(value)

    def limits(self) -> str:
        return "heart, elephant or any other that `hedgerow shapes` lists"


class TaskOption(Option):
    """Its value is a `Task`, or None."""

    form = "TASK"

    def read(self, value: object) -> Task | None:
        from .task.reading import read_task

        return read_task(value)

    def write(self, value: object) -> str:
        """Questions are a recipe's task too, but their own option writes them."""
        return "" if hasattr(value, "rows") else getattr(value, "text", "")

    def limits(self) -> str:
        return "count:N, alphabet, spell:WORD, add:N, subtract:N, times:N, collect or avoid"


class QuestionsOption(File):
    """The host reads the file, and gives its text."""

    def write(self, value: object) -> str:
        return getattr(value, "text", "")

    def read(self, value: object) -> Task | None:
        from .task.table import read_questions

        return read_questions(value)


class Request:
    """What `sizing.plan` turns into a recipe's width, height, sheet number and mask."""

    size = declare(Size("size", "medium"), "How many cells.")
    ages = declare(Ages("ages"), "As many cells as suit the youngest on the paper, not a size.")
    rings = declare(Whole("rings", 2, 500), "A polar grid of so many rings, counting its centre.")
    sheet = declare(SHEET, "The same number gives the same maze. If none, one is drawn.")
    text = declare(Line("text", MAX_TEXT), "A word or a name as the outline.")
    picture = declare(
        File("picture"), "An outline: the subject of a piece of clip art, a drawing or a photo."
    )
    mask = declare(
        File("mask"),
        "An outline: the dark part of a PNG or JPEG, or a text file's #s (or dots, if it has Xs).",
    )


class Options:
    """What a recipe holds, in the order in which it is written. A default is never written."""

    grid = declare(Choice("grid", tilings.NAMES, tilings.OTHER_NAMES), "The kind of cell.")
    algorithm = declare(
        Choice("algorithm", algorithms.NAMES, algorithms.OTHER_NAMES), "How it is carved."
    )
    join = declare(Share("join", EVEN_CHANCE), "Eller's chance of joining across.", ("eller",))
    down = declare(Share("down", EVEN_CHANCE), "Eller's chance of going down.", ("eller",))
    pick = declare(Choice("pick", PICKS), "The growing tree's choice of cell.", ("growing-tree",))
    shape = declare(ShapeName("shape", SHAPE_NAMES, default=""), "A built-in outline.")
    hidden = declare(Flag("hidden"), "A full rectangle, whose solution draws the outline.")
    scene = declare(Flag("scene"), "Roads through the theme's landscape. A shape keeps its face.")
    lines = declare(
        Whole("lines", 1, MAX_LINES),
        "Set the text on so many lines, with the route through its letters in order.",
    )
    levels = declare(
        Whole("levels", 1, 9, default=1),
        "So many mazes, joined by stairs.",
        menu=tuple([(str(count), "") for count in range(1, 10)]),
        in_books=True,
    )
    weave = declare(
        Share("weave"),
        "How many bridges.",
        menu=(("0", "amount.none"), ("0.4", "amount.some"), ("1", "amount.many")),
        in_books=True,
    )
    braid = declare(
        Share("braid"),
        "The share of dead ends that become loops.",
        menu=(("0", "amount.none"), ("0.3", "amount.some"), ("1", "amount.many")),
        in_books=True,
    )
    rooms = declare(Whole("rooms", 0, 10_000), "So many open rooms, with doors.")
    prune = declare(Share("prune"), "The share of dead ends that are filled in.")
    start = declare(
        Spot("start"),
        "A side such as top, a corner such as top-left, centre, farthest, random or X,Y.",
    )
    end = declare(
        Spots("end"), f"The same. Repeat it for up to {MAX_ENDS} exits.", other_names=("exit",)
    )
    challenge = declare(
        Whole("challenge", 1, 5), "An easier or a harder maze of the same size.", in_books=True
    )
    task = declare(TaskOption("task", None), "Many routes reach the end, and only one does this.")
    questions = declare(
        QuestionsOption("questions", None),
        "Your own task: a CSV or TSV whose rows have a question, its answer and any wrong ones.",
    )


REQUEST = options_of(Request)
OPTIONS = options_of(Options)
GENRES = (Options.hidden, Options.scene)  # In a recipe's text, each is a word on its own.
GENRE_KEYS = [flag.key for flag in GENRES]
# All that a recipe's text may name. The last five hold a word, an outline and a programmer's walls.
KEYS = [option.key for option in OPTIONS] + ["text", "mask", "picture", "rim", "walls"]
