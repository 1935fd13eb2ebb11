"""What the mazes page asks of the engine. Arguments and answers are JSON values."""

from __future__ import annotations

from .errors import HedgerowError
from .figure import Figure
from .layout import Sheet, pixel_size
from .maze import build
from .options import Whole, decimal
from .plan import plan
from .reading import read_recipe
from .recipe import ALGORITHM, DOWN, JOIN, SHEET
from .style import Style
from .svg import to_svg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .options import Option

SIDE = Whole("side", 4, 60)
COPIES = Whole("copies", 1, 40)

_FIELDS: dict[str, Option] = {
    "width": SIDE,
    "height": SIDE,
    "sheet": SHEET,
    "algorithm": ALGORITHM,
    "join": JOIN,
    "down": DOWN,
}
_latest: dict[str, Figure] = {}


def read_fields(fields: dict[str, str]) -> dict[str, object]:
    """The recipe that a form holds, or the names of all its bad fields."""
    bad = [name for name in sorted(fields) if not _FIELDS[name].accepts(fields[name])]
    return {"bad": bad} if bad else {"recipe": plan(fields, fields["sheet"]).text}


def find(text: str) -> dict[str, object]:
    """The recipe in a caption or a link, or what is wrong with it."""
    try:
        recipe = read_recipe(text)
    except HedgerowError:
        return {"problem": "unreadable"}
    if not (SIDE.accepts(recipe.width) and SIDE.accepts(recipe.height)):
        return {"problem": "size"}
    return {"recipe": recipe.text}


def class_set(text: str, copies: str) -> dict[str, object]:
    """Recipes like this one on consecutive sheet numbers, or what is wrong with their number."""
    if not COPIES.accepts(copies):
        return {"problem": "count"}
    size, first, *rest = text.split("/")
    sheets = range(int(first), int(first) + COPIES.read(copies))
    if sheets[-1] > SHEET.high:
        return {"problem": "last"}
    return {"recipes": ["/".join([size, str(sheet)] + rest) for sheet in sheets]}


def show(text: str, style: dict[str, Any]) -> dict[str, object]:
    """A maze's facts for the form, and its pictures: each pair is the maze, then its solution."""
    sheet = _sheet(text, style)
    recipe = sheet.figure.maze.recipe
    pictures = [sheet.picture(False), sheet.picture(True)]
    return {
        "recipe": recipe.text,
        "width": recipe.width,
        "height": recipe.height,
        "sheet": recipe.sheet,
        "algorithm": recipe.algorithm,
        "join": decimal(recipe.join),
        "down": decimal(recipe.down),
        "pictures": [to_svg(picture) for picture in pictures],
        "pixels": pixel_size(pictures[0]),
        "printouts": printouts(text, style),
    }


def printouts(text: str, style: dict[str, Any]) -> list[str]:
    """The maze and its solution, for the browser to print."""
    sheet = _sheet(text, style)
    return [to_svg(sheet.printout(solved)) for solved in (False, True)]


def pages(text: str, style: dict[str, Any]) -> list[dict[str, object]]:
    """The maze and its solution on paper, as drawings for the page's PDF writer."""
    sheet = _sheet(text, style)
    return [
        {
            "width": page.width,
            "height": page.height,
            "description": page.description,
            "paths": [path.__dict__ for path in page.paths],
            "labels": [label.__dict__ for label in page.labels],
        }
        for page in (sheet.page(False), sheet.page(True))
    ]


def _sheet(text: str, style: dict[str, Any]) -> Sheet:
    """The latest maze is kept, since each letter of a title redraws it."""
    if text not in _latest:
        _latest.clear()
        _latest[text] = Figure(build(read_recipe(text)))
    return Sheet(_latest[text], Style(**style))
