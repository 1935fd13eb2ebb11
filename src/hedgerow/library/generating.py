"""`hedgerow.generate`: a new maze from its options."""

from __future__ import annotations

from ..engine.core.errors import HedgerowError
from ..engine.maze.making import build
from ..engine.maze.options import SHEET
from .chance import at_random
from .keywords import without_seed
from .maze import Maze
from .request import part, recipe_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from os import PathLike

    from .maze import Mask

    Spot = str | tuple[int, int] | tuple[int, int, str]


@without_seed
def generate(
    width: int | None = None,
    height: int | None = None,
    *,
    size: str | None = None,
    ages: int | str | tuple[int, int] | None = None,
    paper: str | None = None,
    language: str | None = None,
    sheet: int | None = None,
    algorithm: str | None = None,
    join: float | None = None,
    down: float | None = None,
    pick: str | None = None,
    grid: str | None = None,
    rings: int | None = None,
    shape: str | None = None,
    picture: str | PathLike[str] | None = None,
    mask: Mask | None = None,
    text: str | None = None,
    hidden: bool = False,
    scene: bool = False,
    lines: int | None = None,
    font: str | PathLike[str] | None = None,
    photo: str | PathLike[str] | None = None,
    levels: int = 1,
    weave: float | None = None,
    braid: float = 0,
    rooms: int = 0,
    prune: float = 0,
    start: Spot | None = None,
    end: Spot | Sequence[Spot] | None = None,
    challenge: int | None = None,
    min_route: int | None = None,
    task: str | None = None,
    questions: str | PathLike[str] | Sequence[Sequence[object]] | None = None,
) -> Maze:
    """A maze. The same arguments give the same maze; with no ``sheet``, one is drawn.

    Give a ``width`` and a ``height``, or a ``size`` such as ``"easy"``. The default is a perfect
    maze of medium size on a rectangle of squares. The other options are the flags of the command
    ``hedgerow maze``, and docs/kinds.md describes them.
    """
    given = dict(locals())
    if callable(algorithm):
        remedy = "run your own, and give its passages to hedgerow.from_passages"
        raise HedgerowError(f"algorithm takes a name, not a function: {remedy}")
    sides = {key: given.pop(key) for key in ("width", "height")}  # As a look, height is a wall's.
    del given["min_route"]
    from ..output.files import keeping_inputs

    with keeping_inputs() as inputs:
        options, looks = part(given)
        if "paper" in looks and "paper" not in options:
            problem = "paper decides a maze only with ages, a task or a photo"
            raise HedgerowError(f"{problem}: give it to save() instead")
        if "language" in looks and "language" not in options:
            problem = "language decides a maze only with a task"
            raise HedgerowError(f"{problem}: give it to save() instead")
        if "font" in looks:
            raise HedgerowError(
                "font draws a text: give one, or give the font to save, for a title"
            )
        number = at_random(SHEET.low, SHEET.high) if sheet is None else sheet
        recipe, artwork = recipe_for(options | sides, number)
    if min_route is not None:
        from ..output.datasets.choosing import with_route

        recipe = with_route(recipe, min_route)
    return Maze(build(recipe), artwork, inputs)
