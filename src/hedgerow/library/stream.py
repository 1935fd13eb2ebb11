"""An Eller maze of any height, a row at a time."""

from __future__ import annotations

from ..engine.core.options import Whole
from ..engine.core.rng import Random
from ..engine.maze.making import seed_of
from ..engine.maze.options import SHEET
from ..engine.maze.recipe import Recipe
from .chance import at_random
from .keywords import without_seed

WIDTH = Whole("width", 1, 10_000_000)
HEIGHT = Whole("height", 1, 10**15)


class _TallRecipe(Recipe):
    """For a maze that may be too large to build. An endless one has the height 0."""

    def _read_size(self, width: object, height: object) -> tuple[int, int]:
        return WIDTH.read(width), 0 if height is None else HEIGHT.read(height)

    def _check_size(self, is_masked: bool) -> None:
        if self.width == self.height == 1:  # No size is too large, but this one is too small.
            super()._check_size(is_masked)


class Stream:
    """The rows of a maze from the top, from `stream`. It can be gone through once.

    A row is `bytes`, with one for each cell: the sum of 1 for a passage to the right, 2 up, 4 left
    and 8 down.
    """

    __module__ = "hedgerow"
    __slots__ = ("_across", "_below", "_done", "_recipe", "_row", "_rows")

    def __init__(self, recipe: Recipe) -> None:
        from ..engine.algorithms.eller import Rows

        if not isinstance(recipe, Recipe):
            raise TypeError("make a stream with hedgerow.stream(width, height)")
        width = recipe.width
        self._recipe = recipe
        self._rows = Rows(width, Random(seed_of(recipe.sheet)), recipe.join, recipe.down)
        self._row, self._across, self._below = bytearray(width), bytearray(width), bytearray(width)
        self._done = 0

    @property
    def width(self) -> int:
        return self._recipe.width

    @property
    def height(self) -> int | None:
        """None if it never ends."""
        return self._recipe.height or None

    @property
    def sheet(self) -> int:
        return self._recipe.sheet

    def __reduce__(self) -> str:
        raise TypeError("a stream cannot be copied: make another with the same sheet number")

    def __iter__(self) -> Stream:
        return self

    def __next__(self) -> bytes:
        if self._done == self.height:
            raise StopIteration
        self._done += 1
        self._rows.advance(self._row, self._across, self._below, self._done == self.height)
        return bytes(self._row)


@without_seed
def stream(
    width: int,
    height: int | None = None,
    *,
    sheet: int | None = None,
    join: float | None = None,
    down: float | None = None,
) -> Stream:
    """The rows of ``generate(width, height, algorithm="eller")``, in memory that depends only on
    the width. With no ``height`` they never end."""
    number = at_random(SHEET.low, SHEET.high) if sheet is None else sheet
    options = {"algorithm": "eller", "join": join, "down": down}
    return Stream(_TallRecipe(width, height, number, options))
