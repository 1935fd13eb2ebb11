"""The levels of worksheets. Each is sized as a single sheet is, on a paper with its part's room."""

from __future__ import annotations

from ..core.errors import clash
from ..core.papers import INCH, Paper
from ..maze.ages import ADULT, YOUNGEST
from ..maze.options import Request
from ..maze.recipe import Recipe
from ..maze.sizing import plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ..grids.outlines.stencil import Stencil

_WIDE = 1.15  # Times as wide as high.
_LEAST_SIDE = 8  # No level makes a side shorter than this, which a shape needs.
_SLOWER_FROM = 8  # From this age on, one year changes a maze's size too little for a level.


def has_task(request: Mapping[str, object]) -> bool:
    return bool(request.get("task") or request.get("questions"))


def is_wide(recipe: Recipe) -> bool:
    """Whether a maze lies on its side."""
    return recipe.width > _WIDE * recipe.height


def level_of(at: int, count: int, groups: int) -> int:
    """The levels, from 0, come in blocks. The middle one gets a sheet that is left over."""
    return (2 * at + 1) * groups // (2 * count)


def check_groups(count: int, groups: int) -> None:
    if count < groups:
        problem = f"{groups} groups need {groups} mazes or more"
        raise clash("groups", f"{problem}: raise the count, or leave groups out")


def usual_answers(per_page: int, request: Mapping[str, object]) -> int:
    """How many share a page of the key of worksheets. Labels need more room than walls do."""
    if not has_task(request):
        return 9 if per_page == 4 else 4
    is_dense = request.get("questions") or request.get("scene")
    return 6 if per_page == 4 else 2 if per_page == 1 and is_dense else 4


def paper_of(width: float, height: float) -> str:
    """A size in points, as a request names it."""
    paper = f"{width / INCH:.2f}x{height / INCH:.2f} in"
    if not Paper("paper").accepts(paper):
        remedy = "choose fewer mazes to a page, or larger pages"
        raise clash("room", f"a maze's part of the page would be too small: {remedy}")
    return paper


def at_level(
    request: dict[str, object], level: int, levels: int, stencil: Stencil | None = None
) -> Recipe:
    """A level's recipe but for its sheet number. The challenge rises, and so do a range's ages.

    A task grows harder by its challenge alone. Any other maze also gets more cells, if they are
    not those of the user's own outline. A size that was given is then that of the last level.
    """
    given = {key: value for key, value in request.items() if value}
    has_own_cells = any(key in given for key in ("mask", "picture", "text"))
    grows = levels > 1 and not (has_task(given) or has_own_cells or "hidden" in given)
    if levels > 1 and not (grows and "scene" in given):  # There it would take 13 times as long.
        given["challenge"] = 1 + (8 * level + levels - 1) // (2 * levels - 2)
        if not has_task(given):
            given.setdefault("algorithm", "designed")  # Its challenges differ most.
    if levels > 1 and "ages" in given:
        youngest, oldest = Request.ages.read(given["ages"])
        if youngest == oldest and grows:
            years = 1 if youngest < _SLOWER_FROM else 2
            youngest, oldest = max(youngest - years, YOUNGEST), min(oldest + years, ADULT)
        given["ages"] = youngest + (oldest - youngest) * level // (levels - 1)
    if has_own_cells:
        return Recipe(given["width"], given["height"], 1, given)
    recipe = plan(given, 1, stencil)
    if grows and "ages" not in given:
        tenths = 6 + 4 * level // (levels - 1)
        for key, side in (("width", recipe.width), ("height", recipe.height)):
            given[key] = max(side * tenths // 10, min(side, _LEAST_SIDE))
        recipe = plan(dict(given, size=None), 1, stencil)
    return recipe
