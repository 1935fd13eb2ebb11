"""The tables of a book's settings. Each is both a key of the spec and a flag of the command.

A chapter also takes every option of a maze and every look that is declared ``in_books``.
"""

from __future__ import annotations

from ..core.options import Choice, FileName, Flag, Line, Whole, declare, options_of
from ..core.papers import PAGES, Paper
from ..draw.style import LOOKS, Looks
from ..grids.outlines import SHAPE_NAMES
from ..language import TAGS
from ..maze.options import OPTIONS, SHEET, Options, ShapeName
from .ages import AGES, ANY_AGE
from .printer import Trim
from .values import Few, Isbn, Millimetres, Paragraphs, PrintedSize, Several

MOST_MAZES = 3000
RECTANGLE = "rectangle"
PRINTED = "printed"

_SHEET = Whole(SHEET.name, SHEET.low, SHEET.high)
_SHEET.key = SHEET.key
_SHAPE = ShapeName("shape", (RECTANGLE,) + SHAPE_NAMES, {"square": RECTANGLE, "none": RECTANGLE})
_CORRIDORS = ", ".join([f"{age.corridor:g} mm for {name}" for name, age in AGES])


class BookOptions:
    """The settings of a whole book. One that applies to `PRINTED` books is refused in a pack."""

    count = declare(Whole("count", 1, MOST_MAZES), "How many mazes.")
    pages = declare(Whole("pages", 1, 99_999), "Fill exactly so many pages instead.")
    trim = declare(Trim("trim", PAGES["letter"]), "The size of the pages.", (PRINTED,))
    pack = declare(Paper("pack"), "Plain pages to print at home, not a book.")
    sheet = declare(_SHEET, "The same number gives the same book. If none, one is drawn.")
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
        Choice("language", TAGS), "A book that is read from the right is bound on the right."
    )
    font = declare(FileName("font"), "A .ttf or .otf file, in place of DejaVu Sans.")
    per_page = declare(Few("per_page", (1, 2, 4), 1), "Mazes on a page.")
    answers_per_page = declare(Few("answers_per_page", (1, 4, 6, 9), 4), "Answers on a page.")
    blank_backs = declare(Flag("blank_backs"), "Leave the back of each maze empty.")
    colour = declare(Flag("colour"), "For a colour interior, not black ink.", (), ("color",))


class ChapterOptions:
    """The settings of a chapter. Its ages decide whatever is not given."""

    title = declare(Line("title", Looks.title.most), "It gets a page, and a line in the contents.")
    count = declare(Whole("count", 1, MOST_MAZES), "How many mazes.")
    ages = declare(
        Choice("ages", tuple([name for name, _ in AGES]), {"adults": "adult"}, ""),
        f"Sets sizes, shapes and the least corridor: {_CORRIDORS}.",
    )
    corridor = declare(
        Millimetres("corridor", 2, 30),
        f"The least width, in place of that of the ages, or of {ANY_AGE.corridor:g} mm.",
    )
    sizes = declare(Several("sizes", PrintedSize("size")), "In equal shares.", (), ("size",))
    grids = declare(Several("grids", Options.grid), "By turns.", (), ("grid",))
    shapes = declare(Several("shapes", _SHAPE), "By turns.", (), ("shape",))
    algorithms = declare(Several("algorithms", Options.algorithm), "By turns.", (), ("algorithm",))


OF_BOOK = options_of(BookOptions)
OF_CHAPTER = options_of(ChapterOptions)
OF_MAZES = [option for option in OPTIONS if option.in_books]
OF_LOOKS = [look for look in LOOKS if look.in_books]

CHAPTER_KEYS = {option.key: option for option in OF_CHAPTER + OF_MAZES + OF_LOOKS}
BOOK_KEYS = {option.key: option for option in OF_BOOK}
# A chapter's keys may stand at the top of a spec too, where they hold for all chapters.
TOP_KEYS = BOOK_KEYS | {key: one for key, one in CHAPTER_KEYS.items() if key not in BOOK_KEYS}
NOT_IN_A_PACK = [option.key for option in OF_BOOK if PRINTED in option.applies_to]
