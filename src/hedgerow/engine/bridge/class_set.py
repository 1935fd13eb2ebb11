"""The mazes page's class set: a pack of the maze on screen, made one pupil at a time."""

from __future__ import annotations

from ..book.candidates import Taken
from ..book.planning.search import Slot, search
from ..book.series import at_level, check_groups, has_task, is_wide, level_of, usual_answers
from ..book.worksheets import Worksheets
from ..core.errors import Clash, HedgerowError
from ..core.options import Whole
from ..grids.outlines.art import CREDIT
from ..maze.parse import read_recipe
from .packing import packed
from .sheets import code_for, figure_and_style, previews
from .state import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing
    from ..maze.recipe import Recipe
    from . import Call
    from .state import Looks

PUPILS = Whole("pupils", 1, 40)
_PROBLEMS = ("groups", "room", "few", "labels")  # The page has its own words for these.


class _ClassSet:
    """``choices`` has the count, the groups and the mazes to a page, and any ages."""

    def __init__(self, shown: Recipe, looks: Looks, choices: dict[str, str]) -> None:
        self.looks = dict(looks, name_line=True)
        self.count = PUPILS.read(choices["count"])
        self.groups = int(choices["groups"])
        check_groups(self.count, self.groups)
        per_page, style = int(choices["per_page"]), page.style_of(looks)
        # An outline of the user's own has its cells, so only another maze is sized anew.
        ages = "" if shown.mask or shown.word or style.photo else choices["ages"]
        is_resized = bool(ages) or (per_page > 1 and has_task(shown.options))
        are_wide = is_wide(shown) and not (is_resized and not shown.shape)
        counts = (per_page, usual_answers(per_page, shown.options))
        self.sheets = sheets = Worksheets(
            style.paper, counts, self.groups, style.language.locale, shown.sheet, are_wide
        )
        self.frames = sheets.answer_frames()
        request: dict[str, object] = dict(shown.options)
        if is_resized:
            request.update(dict(sheets.space(shown.genre.has_roads), ages=ages))
        else:
            request.update({"width": shown.width, "height": shown.height})
        self.likes = [at_level(request, level, self.groups) for level in range(self.groups)]
        self._first, self._taken = shown.sheet, Taken(by_routes=False)
        self._open: dict[str, Drawing] = {}

    def add(self, at: int) -> Call[dict[str, Drawing]]:
        """Lay one pupil's sheet and its answer on their pages. Returns those that are now full."""
        level, sheets = level_of(at, self.count, self.groups), self.sheets
        slot = Slot(self.likes[level], (self._first + at, self.count))
        recipe = read_recipe(search(slot, self._taken, make=page.built).text)
        figure, style = yield from figure_and_style(recipe.text, self.looks)
        code, style = yield from code_for(recipe, self.looks, style)
        part, frame = at % len(sheets.parts), at % len(self.frames)
        boxes = (sheets.parts[part], self.frames[frame])
        drawing, answer, _ = sheets.paint(figure, style, boxes, (at + 1, level), code)
        if not part:
            self._open["sheets"] = sheets.sheets_page()
        if not frame:
            has_art = any(label.text == CREDIT for label in drawing.labels)
            self._open["key"] = sheets.key_page(style.title, [], has_art)
        self._open["sheets"].add(drawing)
        self._open["key"].add(answer)
        full = {"sheets": part + 1 == len(sheets.parts), "key": frame + 1 == len(self.frames)}
        return {kind: self._open.pop(kind) for kind in full if full[kind] or at + 1 == self.count}


def begin(text: str, looks: Looks, choices: dict[str, str]) -> dict[str, object]:
    """How many pupils there are to `add`, or the ``problem``."""
    if not PUPILS.accepts(choices["count"]):
        return {"problem": "count"}
    try:
        page.class_set = _ClassSet(read_recipe(text), looks, choices)
    except HedgerowError as error:
        return _refusal(error)
    return {"count": page.class_set.count}


def add(at: int, is_for_print: bool) -> Call[dict[str, object]]:
    """The pages that one more pupil fills, and the ``kinds`` of those: sheets or key."""
    try:
        pages = yield from page.class_set.add(at)
    except HedgerowError as error:
        return _refusal(error)
    kinds = sorted(pages)
    drawings = [pages[kind] for kind in kinds]
    if is_for_print:
        return {"kinds": kinds, "svgs": (yield from previews(drawings))}
    return dict(packed(drawings), kinds=kinds)


def _refusal(error: HedgerowError) -> dict[str, object]:
    key = error.key if isinstance(error, Clash) else ""
    return {"problem": key if key in _PROBLEMS else "other", "cause": str(error)}
