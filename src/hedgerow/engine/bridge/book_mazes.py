"""The book page's mazes: their art, the one in a link, and what shows before there are any."""

from __future__ import annotations

from ..book.cover.jacket import Jacket
from ..book.entries import Entry
from ..book.interior import Interior
from ..book.lines import Lines
from ..book.pages import Designer
from ..book.planning.casting import shapes_for
from ..book.planning.planner import Known
from ..core.assets import art_file
from ..core.errors import HedgerowError
from ..draw.style import Style
from ..maze.parse import Cut, read_recipe
from . import art_of_shape
from .text import measure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..book.spec import Book
    from ..draw.drawing import Drawing
    from . import Call


class _Unplanned:
    """Stands in for the designer of a book of which only the length is known."""

    def __init__(self, interior: Interior) -> None:
        self.book, self.pages, self.measure = interior.book, interior.pages, measure
        self.entries = range(count_of(interior))


class EarlyJacket(Jacket):
    """For a front in the layout of a scene. A workbook's has no cards yet."""

    def __init__(self, interior: Interior) -> None:
        design: Any = _Unplanned(interior)
        super().__init__(design)

    def _practice(self) -> list[str]:
        return []


def sample_page(book: Book) -> Call[Drawing]:
    """The first page of mazes, though the plan may yet replace those."""
    known, lines, entries = Known(), Lines(book), []
    interior = Interior(book, known=known)
    at = [page.role for page in interior.pages].index("mazes")
    for one in interior.planner().opening(len(interior.pages[at].mazes)):
        rating, carved = (known.hardness[one["recipe"]], 1), known.carved.get(one["recipe"])
        entries.append(Entry(book, book.chapters[0], one, rating, lines, carved))
    yield art_of_mazes(entries)
    return Designer(book, interior.pages, entries, interior.frames, measure).whole_page(at + 1)


def count_of(interior: Interior) -> int:
    return sum([len(page.mazes) for page in interior.pages if page.role == "mazes"])


def art_to_plan(book: Book) -> list[str]:
    """That of the listed shapes, and of those that a chapter with no list may get."""
    shapes: list[str] = []
    for chapter in book.chapters:
        recipes = [one["recipe"].partition("/shape=")[2] for one in chapter.mazes]
        shapes += [one.partition("/")[0] for one in recipes] or shapes_for(chapter)
    return [name for shape in set(shapes) for name in art_of_shape(shape)]


def art_of_mazes(entries: list[Entry]) -> list[str]:
    return [art_file(name) for one in entries for name in one.painter.art_names(one.recipe())]


def maze_of_link(text: str, looks: dict[str, str], neighbour: Entry) -> dict[str, object]:
    """The ``maze`` as a spec lists it, or else a ``fault``.

    It has the pair that the mazes page shows. If that is none, it has its ``neighbour``'s.
    """
    try:
        recipe = read_recipe(text)
    except Cut:
        return {"fault": "cut"}
    except HedgerowError:
        return {"fault": "bad"}
    try:
        style = Style(**{key: looks[key] for key in ("theme", "pair", "line") if looks.get(key)})
    except HedgerowError:
        return {"fault": "looks"}
    pair = style.pair_for(recipe) or (None if style.line else neighbour.pair)
    maze = {"recipe": recipe.text, "pair": pair.name if pair else "", "line": style.line}
    return {"maze": {key: value for key, value in maze.items() if value}}
