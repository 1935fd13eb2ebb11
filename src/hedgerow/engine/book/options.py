"""The tables of a book's settings. Each is both a key of the spec and a flag of the command.

A chapter also takes every option of a maze and every look that is declared ``in_books``.
"""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.options import Choice, FileName, Flag, Line, Option, Whole, declare, options_of
from ..core.papers import PAGES, Paper
from ..core.values import hyphenated
from ..draw.style import LOOKS, Looks
from ..draw.themes.table import pair_named
from ..grids.outlines import SHAPE_NAMES
from ..language import locale_option
from ..maze.options import OPTIONS, SHEET, Options, ShapeName
from ..maze.sizing.paper_space import FINEST_CORRIDOR
from .palettes import PALETTES
from .printer import STOCKS, Trim
from .values import (
    AgeRange,
    Few,
    Fitted,
    Isbn,
    Lines,
    Mazes,
    Millimetres,
    Numbers,
    Paragraphs,
    PrintedSize,
    Several,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 2  # Of a spec.
MOST_MAZES = 3000
MOST_PICTURES = 500  # In a folder.
RECTANGLE = "rectangle"
PRINTED, PACK = "printed", "pack"

_SHEET = Whole(SHEET.name, SHEET.low, SHEET.high)
_SHEET.key = SHEET.key
_SHAPE = ShapeName("shape", (RECTANGLE,) + SHAPE_NAMES, {"square": RECTANGLE, "none": RECTANGLE})
LAYOUTS = ("scene", "banner", "burst", "pattern")
ABSTRACTS = (
    "rings",
    "squares",
    "hexagons",
    "ribbons",
    "triangles",
)  # Cover scenes with no pictures.


class _PairName(Option):
    def read(self, value: object) -> str:
        return pair_named(Looks.pair.read(value)).name


class _CoverScene(_PairName):
    form = "NAME"

    def read(self, value: object) -> str:
        if isinstance(value, str) and hyphenated(value) in ABSTRACTS:
            return hyphenated(value)
        try:
            return super().read(value)
        except HedgerowError:
            problem = f"cover_scene must be {self.limits()}, not {quote(value)}"
            raise HedgerowError(f"{problem}: see `hedgerow pairs`") from None

    def limits(self) -> str:
        return either(ABSTRACTS + ("a pair such as rabbit-carrot",))


class _Blurb(Paragraphs):
    """A word processor's bullets are pasted as private characters of its symbol fonts."""

    def read(self, value: object) -> str:
        for sign in "\uf0b7\uf0a7\uf0d8\uf0fc\uf076":
            value = value.replace(sign, "\u2022") if isinstance(value, str) else value
        return super().read(value)


class _TaskText(Option):
    """It stays as it was written, since a bare alphabet is that of the book's language."""

    form = Options.task.form

    def limits(self) -> str:
        return Options.task.limits()

    def read(self, value: object) -> str:
        Options.task.read(value)
        return str(value)


class _Questions(FileName):
    """The path of a table, or its rows."""

    def read(self, value: object) -> Any:  # noqa: ANN401
        if not isinstance(value, (list, tuple)):
            return super().read(value)
        Options.questions.read(value)
        return value


class _Pairs(Several):
    repeats = True


class BookOptions:
    """The settings of a whole book. One that applies to `PRINTED` books is refused in a pack.

    One that applies to a `PACK` is refused in a printed book.
    """

    count = declare(Whole("count", 1, MOST_MAZES), "How many mazes.")
    pages = declare(Whole("pages", 1, 99_999), "Fill exactly so many pages instead.")
    trim = declare(Trim("trim", PAGES["letter"]), "The size of the pages.", (PRINTED,))
    pack = declare(Paper("pack"), "Worksheets to print at home or at school, not a book.")
    sheet = declare(_SHEET, "It picks the mazes and the cover. If none, one is drawn.")
    title = declare(Line("title", Looks.title.most), "If none, the book is called Mazes.")
    subtitle = declare(Line("subtitle", 160), "Under the title.", (PRINTED,))
    author = declare(Line("author", 80), "On the title page, and in the usual notice.")
    copyright = declare(
        Paragraphs("copyright", 1000),
        "The notice on page 2, in place of the author and all rights reserved.",
        (PRINTED,),
    )
    isbn = declare(Isbn("isbn", 40), "On page 2.", (PRINTED,))
    language = declare(
        locale_option("language"), "A book that is read from the right is bound on the right."
    )
    font = declare(FileName("font"), "A .ttf or .otf file, in place of DejaVu Sans.")
    per_page = declare(Few("per_page", (1, 2, 4), 1), "Mazes on a page.")
    groups = declare(Few("groups", (1, 2, 3), 0), "Levels, which only the key explains.", (PACK,))
    name_line = declare(Flag(Looks.name_line.name), Looks.name_line.about, (PACK,))
    hero = declare(Line("hero", 1000), Looks.hero.about, (PACK,))
    goal = declare(Line("goal", 1000), Looks.goal.about, (PACK,))
    answers_per_page = declare(Few("answers_per_page", (1, 4, 6, 9), 4), "Answers on a page.")
    blank_backs = declare(Flag("blank_backs"), "Leave the back of each maze empty.")
    colour = declare(Flag("colour"), "For a colour interior, not black ink.", (), ("color",))
    printer = declare(Choice("printer", ("kdp", "lulu")), "Whose rules to keep.", (PRINTED,))
    stock = declare(
        Choice("stock", STOCKS, {"color": "colour", "standard": "colour"}, ""),
        "The paper and the ink, which decide the spine. The last two are in colour.",
        (PRINTED,),
    )
    bleed = declare(Flag("bleed"), "Larger pages, with a theme's tint to their edges.", (PRINTED,))
    layout = declare(Choice("layout", LAYOUTS, default=""), "Of the cover's front.", (PRINTED,))
    palette = declare(
        Choice("palette", PALETTES, default=""),
        "The cover's colours. Otherwise the sheet number picks them.",
        (PRINTED,),
    )
    cover_scene = declare(
        _CoverScene("cover_scene", ""),
        "What the front shows. Otherwise the sheet number picks it.",
        (PRINTED,),
    )
    blurb = declare(_Blurb("blurb", 1200), "The text on the cover's back.", (PRINTED,))
    cover_picture = declare(
        FileName("cover_picture"), "Your own picture for the whole front.", (PRINTED,)
    )
    no_plaque = declare(
        Flag("no_plaque"), "Print nothing over that picture: it has its own title.", (PRINTED,)
    )
    fitted = declare(Fitted("fitted"), "The page for which the listed mazes were made.")
    swaps = declare(
        Numbers("swaps", Whole("swap", 1, MOST_MAZES)),
        "Numbers of mazes to replace with others. Repeat one to replace it again.",
        (),
        ("swap",),
    )


class ChapterOptions:
    """The settings of a chapter. Its ages decide whatever is not given."""

    title = declare(Line("title", Looks.title.most), "It gets a page, and a line in the contents.")
    count = declare(Whole("count", 1, MOST_MAZES), "How many mazes.")
    theme = declare(
        Choice("theme", Looks.theme.choices, Looks.theme.aliases),
        "Each page gets its own subject, start, goal and line, except with the default.",
    )
    ages = declare(AgeRange("ages"), "The mazes rise from the youngest to the oldest.")
    pairs = declare(
        _Pairs("pairs", _PairName("pair")), "Starts and goals, by turns.", (), ("pair",)
    )
    lines = declare(Lines("lines", 80), "Your own lines over the mazes, by turns. Repeat it.")
    pictures = declare(FileName("pictures"), "A folder of your own pictures, as outlines by turns.")
    corridor = declare(
        Millimetres("corridor", 2, 30),
        f"The least width, in place of that of the ages, or of {FINEST_CORRIDOR:g} mm.",
    )
    sizes = declare(Several("sizes", PrintedSize("size")), "In equal shares.", (), ("size",))
    grids = declare(Several("grids", Options.grid), "By turns.", (), ("grid",))
    shapes = declare(Several("shapes", _SHAPE), "By turns.", (), ("shape",))
    task = declare(_TaskText("task"), Options.task.about)
    questions = declare(_Questions("questions"), Options.questions.about)
    scene = declare(Flag(Options.scene.name), Options.scene.about)
    algorithms = declare(Several("algorithms", Options.algorithm), "By turns.", (), ("algorithm",))
    stage = declare(Few("stage", (1, 2, 3), 0), "One of our three titles, in place of your own.")
    mazes = declare(Mazes("mazes", MOST_MAZES), "The recipe and the pair of each page.")


OF_BOOK = options_of(BookOptions)
OF_CHAPTER = options_of(ChapterOptions)
OF_MAZES = [option for option in OPTIONS if option.in_books]
OF_LOOKS = [look for look in LOOKS if look.in_books]

CHAPTER_KEYS = {option.key: option for option in OF_CHAPTER + OF_MAZES + OF_LOOKS}
BOOK_KEYS = {option.key: option for option in OF_BOOK}
# A chapter's keys may stand at the top of a spec too, where they hold for all chapters.
TOP_KEYS = BOOK_KEYS | {key: one for key, one in CHAPTER_KEYS.items() if key not in BOOK_KEYS}
FLAGS = [one for key, one in TOP_KEYS.items() if key not in ("stage", "mazes", "fitted")]
NOT_IN_A_PACK = [option.key for option in OF_BOOK if PRINTED in option.applies_to]
ONLY_IN_A_PACK = [option.key for option in OF_BOOK + OF_CHAPTER if PACK in option.applies_to]
_ALIASES = {"chapters": "chapter", "age": "ages"} | {
    name.replace("-", "_"): key for key, option in TOP_KEYS.items() for name in option.other_names
}


def key_named(written: str) -> str:
    """A key as the tables have it, from any way to write it."""
    name = written.strip().lower().replace("-", "_").replace(" ", "_")
    return _ALIASES.get(name, name)
