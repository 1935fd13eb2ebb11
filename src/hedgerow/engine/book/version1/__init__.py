"""Turns a saved spec of version 1 into one of version 2, which lists the same mazes.

Version 1 held only a sheet number, from which releases 1.0.0 and 1.1.0 planned the mazes. This is
what decided their choice, and nothing else. Every figure in this folder is frozen, and so is the
order in which random numbers are drawn. None says how a book is laid out today.

`layout` has the lengths and the areas, and `kinds` what both planners share. `plain` plans the
chapters with no theme. `themed` plans the others, with the subjects that `casting` draws by lot.
"""

from __future__ import annotations

from .layout import Chapter, lay_out, stages
from .plain import plain_mazes
from .themed import themed_mazes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...grids.outlines.stencil import Stencil
    from .layout import Values
    from .plain import Mapper


def migrated(
    top: Values,
    chapters: list[Values],
    stencils_of: Callable[[str], list[tuple[str, Stencil]]],
    mapper: Mapper,
) -> tuple[Values, list[Values]]:
    """``stencils_of`` gives the name and the subject of each file in a folder of pictures."""
    chapters = chapters or stages(top)
    parts = [Chapter(top, own) for own in chapters or [{}]]
    lay_out(top, parts)
    sheet, swaps = top["sheet"], top.get("swaps", [])
    mazes = themed_mazes(sheet, [one for one in parts if one.theme], swaps, stencils_of)
    mazes.update(plain_mazes(sheet, [one for one in parts if not one.theme], swaps, mapper))
    lists = [[mazes[number] for number in one.numbers] for one in parts]
    if top.get("per_page") == 2:  # The mazes were sized for this key, and so was the book's length.
        top = dict({"answers_per_page": 4}, **top)
    if not chapters:
        return dict(_kept(top), mazes=lists[0]), []
    return _kept(top), [dict(_kept(own), mazes=listed) for own, listed in zip(chapters, lists)]


def _kept(values: Values) -> Values:
    return {key: value for key, value in values.items() if key not in ("count", "swaps")}
