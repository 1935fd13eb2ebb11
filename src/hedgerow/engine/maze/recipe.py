"""A recipe is everything that decides a maze, with one short text form.

    18x26/4821                  width x height / sheet number
    18x26/4821/eller/join=0.4   then whatever differs from its default
    12rings/4821                a polar grid

Defaults are never written, so a new option leaves the text of every old recipe as it is.
"""

from __future__ import annotations

from ..algorithms import algorithm_named
from ..core.errors import HedgerowError, clash
from ..core.options import read_into
from ..core.values import plain
from ..grids.outlines import LEAST_SHAPE_SIDE, MAX_MASK_SIDE
from ..grids.tilings import tiling_named
from .genres.usual import Genre
from .options import (
    GENRE_KEYS,
    GENRES,
    HEIGHT,
    KEYS,
    MAX_CELLS,
    OPTIONS,
    SHEET,
    WIDTH,
    Options,
    Request,
)
from .spots import RANDOM, check_farthest, usual_end, usual_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ..grids.outlines.tracing import Outline
    from ..grids.tilings.base import Tiling

MAX_FANCY_CELLS = 1_000_000  # For any maze that is not classic.

_UNNAMED = ("grid", "algorithm")  # Their values are written without their names.
_OUTLINES = ("shape", "mask", "picture", "text")
_OF_CARVING = ["algorithm"] + [option.key for option in OPTIONS if option.applies_to]
_NOT_IN_DUNGEONS = (
    ("levels", "levels"),
    ("weave", "bridges"),
    ("hidden", "a hidden picture"),
    ("lines", "a route through a name"),
)


def genre_of(options: Mapping[str, object], has_outline: bool = False) -> Genre:
    """``has_outline`` is for one that is not among the options yet."""
    is_hidden, is_scene = [flag.read(options.get(flag.key)) for flag in GENRES]
    if is_hidden and is_scene:
        raise clash("scene", "a scene hides no picture: leave out scene, or hidden", hidden="")
    if is_hidden:
        from .genres.hidden import Hidden

        return Hidden()
    if is_scene and (has_outline or any(options.get(key) for key in _OUTLINES)):
        from .genres.portrait import Portrait

        return Portrait()
    if is_scene:
        from .genres.scene import Scene

        return Scene()
    return Genre()


class Recipe(Options):
    """Checked once, here, and never changed. A value may be given as text, and None is its default.

    options     the text of each option that is not at its default
    tiling      the class of its cells. A round one is the circle that fits the width and height
    mask, word  the cells of the user's own outline, as in `outlines.mask`, and what they spell
    rim         the outline of the picture that gave the mask, as in `outlines.rim_text`
    walls       the text of a programmer's own, as in `walls`, or ""
    task        what the child is to do, from the option task or from questions, or None
    is_classic  whether it is a perfect maze on a rectangle of squares, from corner to corner

    The tests forbid any assignment once ``text`` is set. A `__setattr__` here would make a recipe
    three times as slow to make in MicroPython.
    """

    def __init__(
        self,
        width: object,
        height: object,
        sheet: object,
        options: Mapping[str, object] | None = None,
    ) -> None:
        given = {key: value for key, value in (options or {}).items() if value is not None}
        self.width, self.height = self._read_size(width, height)
        self.sheet = SHEET.read(sheet)
        self.genre = genre_of(given)
        read_into(self, OPTIONS, dict(self.genre.defaults, **given))
        self.tiling = tiling_named(self.grid)
        self.carver = algorithm_named(self.algorithm)
        self.options = self._settle_defaults()
        self.walls = ""
        if "walls" in given:
            from .walls import read_walls

            self.walls = self.options["walls"] = read_walls(given, self.options, self.sheet)
        if self.task and self.questions:
            raise clash("task", "questions are a task of their own: leave one out", task="")
        self.task = self.task or self.questions
        has_cells = "mask" in given or "picture" in given
        self.has_outline = (bool(self.shape) or has_cells) and self.genre.shows_outline
        self.is_classic = not self.has_outline and all(key in _OF_CARVING for key in self.options)

        self.rings = 0
        self.size = f"{self.width}x{self.height}"
        if self.tiling.is_round:
            self._fit_circle()
        if self.task:
            outlines = {key: "" for key in _OUTLINES if key in given}
            self.task.check(dict(self.options, **outlines), self.width, self.height)
        self._check_kind(given)
        self._check_size(has_cells or bool(self.shape))

        self.mask, self.word = bytearray(), ""
        if not self.genre.shows_outline:  # The sheet would tell the word.
            given.pop("text", None)
        if has_cells or "text" in given:
            from ..grids.outlines.mask import read_mask

            self.mask, self.word = read_mask(given, self.width, self.height, self.options)
        if self.lines and self.has_random_opening:
            problem = "a route through a name cannot start or end at random"
            raise HedgerowError(f"{problem}: name the start and the end, or leave them out")
        if self.has_name_behind:
            self._check_side(max(3 * self.lines - 1, 4), f"a name on {self.lines} lines")
        self.rim = self._read_rim(given["rim"]) if "rim" in given else None
        parts = [self._part(key) for key in KEYS if key in self.options]
        self.text = "/".join([self.size, str(self.sheet)] + [part for part in parts if part])

    def on_sheet(self, sheet: int) -> Recipe:
        """The recipe with another number. To check it all again would take longer than to carve.

        It is for the hosts in CPython, since MicroPython's ``__dict__`` cannot be written.
        """
        if self.walls:
            from .walls import check_sheet

            check_sheet(sheet)
        other = object.__new__(Recipe)
        text = self.text.replace(f"/{self.sheet}", f"/{sheet}", 1)
        other.__dict__.update(self.__dict__, sheet=sheet, text=text)
        return other

    def plainest(self) -> Recipe:
        """The recipe with its size, its number and its grid, and no other option."""
        return Recipe(self.width, self.height, self.sheet, {"grid": self.grid})

    @property
    def ends(self) -> list[str]:
        return self.end.split("+")

    @property
    def is_dungeon(self) -> bool:
        return bool(self.rooms or self.prune)

    @property
    def has_all_places(self) -> bool:
        """Whether each place has a cell, unless there is an outline."""
        return self.genre.has_all_places and not self.task

    @property
    def has_random_opening(self) -> bool:
        return self.start == RANDOM or RANDOM in self.end

    @property
    def is_smooth(self) -> bool:
        """Whether its outline is drawn as a curve. A bare mask may be meant cell by cell."""
        return self.has_outline and bool(
            self.shape or self.word or self.rim or "picture" in self.options
        )

    @property
    def has_name_behind(self) -> bool:
        return bool(self.word) and not self.has_outline

    def inside(self, tiling: Tiling) -> bytearray:
        """The mask of its outline."""
        if not self.shape:
            return self.mask
        mask = self.genre.outline(self.shape).mask(tiling)
        if sum(mask) < 2:
            message = f"size {self.size} is too small for a {self.shape}: use a preset"
            raise clash("small", message, size="easy")
        return mask

    def settings(self) -> list[object]:
        """The values of the options that only its algorithm takes."""
        return [getattr(self, one.key) for one in OPTIONS if self.algorithm in one.applies_to]

    def _read_size(self, width: object, height: object) -> tuple[int, int]:
        return WIDTH.read(width), HEIGHT.read(height)

    def _read_rim(self, text: object) -> Outline:
        from ..grids.outlines.rim_text import read_rim

        if self.word or not (self.mask and self.has_outline):
            raise HedgerowError("rim goes only with a picture that shows: leave it out")
        self.options["rim"] = written = plain(str(text))
        return read_rim(written, self.tiling(self.width, self.height))

    def _part(self, key: str) -> str:
        """An option as the recipe's text has it. That never names a picture which is hidden."""
        if key in GENRE_KEYS:
            return self.genre.word(self.shape)
        if (key == "grid" and self.rings) or (key == "shape" and not self.has_outline):
            return ""
        return ("" if key in _UNNAMED else key + "=") + self.options[key]

    def _settle_defaults(self) -> dict[str, str]:
        """Fill in the start and the end, whose defaults depend on the rest. Returns `options`."""
        defaults = {option.key: option.default for option in OPTIONS}
        defaults["start"] = usual_start(self.tiling.is_round)
        defaults.update(self.genre.defaults)
        self.start = self.start or defaults["start"]
        defaults["end"] = usual_end(self.start, self.tiling.is_round)
        self.end = self.end or defaults["end"]
        check_farthest(self.start, self.end)
        values = [(option, getattr(self, option.key)) for option in OPTIONS]
        return {one.key: one.write(value) for one, value in values if value != defaults[one.key]}

    def _fit_circle(self) -> None:
        self._check_side(2 * Request.rings.low, f"a {self.grid} grid")
        self.rings, most = min(self.width, self.height) // 2, Request.rings.high
        if self.rings > most:
            problem = f"size {self.size} makes {self.rings:,} rings"
            raise HedgerowError(f"{problem}: keep to {most}, or {2 * most}x{2 * most}")
        self.width = self.height = 2 * self.rings
        self.size = f"{self.rings}rings"

    def _check_kind(self, given: Mapping[str, object]) -> None:
        settings = [option for option in OPTIONS if option.applies_to and option.key in given]
        for option in settings:
            if self.algorithm not in option.applies_to:
                problem = f"{option.name} does not apply to the algorithm {self.algorithm}"
                raise HedgerowError(f"{problem}: leave it out, or choose {option.applies_to[0]}")
        outlines = [key for key in ("shape", "mask", "picture") if key in given]
        if len(outlines) > 1:
            remedy = f"give a {outlines[0]} or a {outlines[1]}, not both"
            raise HedgerowError(f"a maze has one outline: {remedy}")
        if self.is_dungeon:
            self._check_dungeon()
        self.genre.check(self.options)
        if self.carver.needs_rows and (self.has_outline or not self.tiling.has_rows):
            other = "an outline" if self.has_outline else f"the {self.grid} grid"
            problem = f"{self.algorithm} needs full rows of square cells, and cannot carve {other}"
            nearest = {option.key: "" for option in settings}
            nearest["algorithm"] = "kruskal"
            raise clash("rows", f"{problem}: kruskal is the nearest that can", **nearest)
        if (outlines or self.lines) and not self.tiling.takes_outline:
            problem = f"the {self.grid} grid is a shape already, and takes no outline"
            raise clash("round", f"{problem}: hex is the nearest grid that does", grid="hex")
        if self.weave and not self.tiling.has_opposite_sides:
            problem = f"bridges need cells with opposite sides, which the {self.grid} grid lacks"
            remedy = "hex is the nearest grid that has them"
            raise clash("straight", f"{problem}: {remedy}", grid="hex")

    def _check_dungeon(self) -> None:
        own = "rooms" if self.rooms else "prune"
        for key, what in _NOT_IN_DUNGEONS:
            if key in self.options:
                other = "ages and lines" if key == "lines" else key  # Ages choose the lines.
                raise HedgerowError(f"{own} does not go with {what}: leave out {own}, or {other}")

    def _check_size(self, is_masked: bool) -> None:
        size = f"size {self.size}"
        cells = self.width * self.height * self.levels
        long = max(self.width, self.height)
        if self.width * self.height < 2:
            raise HedgerowError(f"{size} has no room for a passage: the smallest is 1x2")
        self.genre.check_size(self.width, self.height)
        is_light = self.is_classic and not self.carver.is_route_first
        limit = MAX_CELLS if is_light else MAX_FANCY_CELLS
        if cells > limit:
            levels = f" on {self.levels} levels" if self.levels > 1 else ""
            kind = "" if is_light else " for this kind of maze"
            problem = f"{size}{levels} has {cells:,} cells"
            raise clash("heavy", f"{problem}: the limit is {limit:,}{kind}", size="easy")
        most = self.carver.longest_side
        if most and long > most:
            problem = f"{size} would take the random walk of {self.algorithm} too long"
            raise HedgerowError(f"{problem}: keep to {most:,} a side, or choose kruskal")
        if is_masked and long > MAX_MASK_SIDE:
            raise HedgerowError(f"{size} is too large for an outline: keep to 1,000 a side")
        least = self.tiling.least_width
        if self.width < least:
            problem = f"the {self.grid} cells of {size} do not all touch"
            raise HedgerowError(f"{problem}: make it {least} wide")
        if self.shape:
            self._check_side(LEAST_SHAPE_SIDE, "a shape")
        if self.weave:
            self._check_side(3, "bridges")

    def _check_side(self, least: int, what: str) -> None:
        if min(self.width, self.height) < least:
            wide, high = str(max(self.width, least)), str(max(self.height, least))
            message = f"size {self.size} is too small for {what}: make it {wide}x{high} or more"
            raise clash("small", message, width=wide, height=high)
