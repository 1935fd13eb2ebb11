"""Finds the recipe in a text: the short form itself, a link to the page, or a sheet's caption."""

from __future__ import annotations

from ..core.errors import Clash, HedgerowError, clash, quote
from ..core.values import four_digits, plain
from ..grids.outlines import MAX_MASK_SIDE
from .options import KEYS, Options
from .short_form import CUT, EXAMPLE, abridged, is_short_form, read_short_form, unread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grids.outlines.stencil import Stencil
    from .recipe import Recipe

_LONGEST = MAX_MASK_SIDE**2 + 2000


class Cut(Clash):
    """A printed recipe whose outline was too long for the paper, and has four digits for it.

    ``word`` is what the caption says that the outline spells, if it says so. ``option`` is the
    one that holds the cells: mask or picture. ``rim`` is that of a recipe which was whole.
    """

    key = "cut"
    head = ""
    option = ""
    digits = ""
    word = ""
    rim = ""

    def completed(self, stencil: Stencil) -> Recipe:
        """The whole recipe, if this stencil gives the very cells that were printed."""
        from ..grids.outlines.mask import options_of, write_word
        from ..grids.tilings import tiling

        if self.word and not stencil.word:
            raise unread(self.word)
        box = read_short_form(self.head)
        text = "/text=" + write_word(stencil.word) if stencil.word else ""
        try:
            held = options_of(
                stencil, tiling(box.grid, box.width, box.height), box.genre.shows_outline
            )
            text += f"/{self.option}={held[stencil.key]}"
            rim = self.rim or held.get("rim")
            text += "/rim=" + rim if rim else ""
            recipe = read_short_form(self.head + text)
        except Clash:
            recipe = box
        if not recipe.mask or four_digits(recipe.mask) != self.digits:
            what = f"the word {quote(stencil.word)}" if stencil.word else "that file"
            problem = f"{what} does not give the outline of that sheet here"
            remedy = "check the caption, or use the sheet's link or JSON file"
            raise clash("differs", f"{problem}: {remedy}")
        return recipe


def read_recipe(text: object, questions: object = None) -> Recipe:
    """``questions`` are those that a sheet's foot had no room for."""
    short = _short_form(text) if isinstance(text, str) and len(text) <= _LONGEST else ""
    if not short:
        raise HedgerowError(f"{quote(text)} is not a recipe: give one {EXAMPLE}")
    if questions is not None or f"/questions={CUT}" in short:
        return _with_questions(short, questions)
    for option in ("mask", "picture"):
        if f"/{option}={CUT}" in short:
            raise _cut(short, option, str(text))
    return read_short_form(short)


def _with_questions(short: str, questions: object) -> Recipe:
    head, has_code, code = short.partition(f"/questions={CUT}")
    if not has_code:
        raise HedgerowError("this recipe decides the whole maze: leave the questions out")
    if questions is None:
        problem = "this maze's questions were too long to print"
        raise clash(
            "questions", f"{problem}: use its link or its JSON file, or give its questions too"
        )
    whole = Options.questions.write(Options.questions.read(questions))
    if four_digits(whole.encode()) != code[:4]:
        problem = "these are not the questions of that sheet"
        raise clash("differs", f"{problem}: give the same ones in the same order, or use its link")
    return read_short_form(f"{head}/questions={whole}{code[4:]}")


def cut_from(recipe: Recipe) -> Cut:
    """A whole recipe as paper would have it, so that a stencil can be checked against its cells."""
    cut = Cut()
    cut.head, last = abridged(recipe).rsplit("/", 1)
    cut.option, cut.digits = last.split("=" + CUT)
    cut.rim = recipe.options.get("rim", "")
    return cut


def _short_form(text: str) -> str:
    whole = plain(text).replace("\u2026", CUT)
    short = whole.split("#")[-1]
    if len(whole.split()) != 1 or not is_short_form(short):
        from .parse_caption import short_form_in

        short = short_form_in(whole)
    for look in short.split("&")[1:]:  # What follows an & in a link is the sheet's title and look.
        if look and ("=" not in look or look.split("=")[0] in KEYS):
            raise unread(look)
    return short.split("&")[0].replace("%2b", "+").replace("%2c", ",").replace("%3a", ":")


def _cut(short: str, option: str, text: str) -> Clash:
    from ..grids.outlines.mask import read_word
    from .parse_caption import word_in

    head, tail = short.split(f"/{option}={CUT}", 1)
    digits, _, later = tail.strip("/.,;").partition("/")
    head, _, word = (head + ("/" + later if later else "")).partition("/text=")
    read_short_form(head)
    problem = "this recipe's outline was too long to print"
    if len(digits) != 4:
        remedy = f"give the four characters after {CUT} too, or use its link or its JSON file"
        return clash("lost", f"{problem}: {remedy}")
    error = Cut(f"{problem}: use its link or its JSON file, or give its word or its picture too")
    error.nearest = {}
    error.head, error.option, error.digits = head, option, digits
    error.word = read_word(word) or (word_in(text) if option == "mask" else "")
    return error
