"""Puts the start and the ends on a grid.

rim      the sides that face the outside of a level, and not a hole in it
opening  a cell, and the number of its side that is a gap in the rim, or -1 if it is only marked

Random openings have a random source of their own, so they leave the carving as it is.
"""

from __future__ import annotations

from math import sqrt

from ..core.errors import clash
from ..core.rng import Random
from ..core.search import Search, distances, route
from ..grids.compass import COMPASS, WAYS
from .spots import CENTRE, FARTHEST, RANDOM, usual_end, usual_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from ..grids.grid import Grid
    from .recipe import Recipe

    Opening = tuple[int, int]

_TRIES = 30  # After so many cells with stairs or a bridge, a random opening shares one.


class Openings:
    """The start is on the first level and the ends are on the last. ``whole`` has no mask."""

    def __init__(self, recipe: Recipe, floor: Grid, whole: Grid) -> None:
        self._recipe = recipe
        self._floor, self._whole = floor, whole
        self._top = floor.cells * (recipe.levels - 1)
        self._found_rim: dict[int, list[int]] = {}
        self._lines = recipe.lines if recipe.mask and recipe.lines else 1
        if " " in recipe.word and not recipe.lines:
            from ..grids.outlines.bitmaps import word_lines

            self._lines = len(word_lines(recipe.word))
        self._start = self._find("start", recipe.start, 0)
        self._ends = [self._find("end", end, self._top) for end in recipe.ends]
        self._named = _cells_of([self._start] + self._ends)
        if recipe.has_random_opening and len(self._ends) + (0 if self._top else 1) > floor.cells:
            problem = f"size {recipe.size} has too few cells for a start and {len(self._ends)} ends"
            raise clash("small", f"{problem}: give fewer ends, or a larger size", size="easy")
        if len(set(self._named)) < len(self._named):
            names = [f"start {recipe.start}"] + [f"end {end}" for end in recipe.ends]
            cells = [cell for cell, _ in [self._start] + self._ends]
            shared = max([cell for cell in cells if cells.count(cell) > 1])
            names = [name for name, cell in zip(names, cells) if cell == shared]
            problem = " and ".join(names) + " fall on one cell"
            raise clash("same", f"{problem}: choose others, or farthest", start=FARTHEST, end="")

    def on(self, grid: Grid, opened: bytearray, sheet: int, busy: Container[int]) -> list[Opening]:
        """The start, then the ends, in a carved maze. Random ones avoid the ``busy`` cells."""
        openings = self._drawn(sheet, () if self._recipe.carver.is_route_first else busy)
        start, end = openings[:2]
        if start[0] >= 0 and end[0] >= 0:
            return openings
        rim = sorted(self._rim)
        starts = rim if start[0] < 0 else [start[0]]
        ends = [cell + self._top for cell in rim] if end[0] < 0 else [end[0]]
        if len(ends) < len(starts):
            last, first = _farthest(grid, opened, ends, starts)
        else:
            first, last = _farthest(grid, opened, starts, ends)
        return [
            start if start[0] >= 0 else (first, self._gap(first)),
            end if end[0] >= 0 else (last, self._gap(last - self._top)),
        ]

    def kept_clear(self, sheet: int) -> list[int]:
        """The cells that stairs and bridges are to avoid.

        Unless a route is laid between them, the usual openings stand in for random ones. So a
        sheet number has the same passages with either.
        """
        recipe, is_round = self._recipe, self._floor.tiling.is_round
        if recipe.carver.is_route_first:
            return _cells_of(self._drawn(sheet, ()))
        start = usual_start(is_round) if recipe.start == RANDOM else recipe.start
        usual = [self._find("start", start, 0)] if recipe.start == RANDOM else []
        if set(recipe.ends) == {RANDOM}:
            usual.append(self._find("end", usual_end(start, is_round), self._top))
        return self._named + _cells_of(usual)

    def ends_of_route(self, sheet: int) -> tuple[int, int]:
        """The start and the first end, as cells of one level, even if they are to be the farthest.

        Those are known only after carving, so cells that lie far apart stand in for them.
        """
        (start, _), (end, _) = self._drawn(sheet, ())[:2]
        end = end - self._top if end >= 0 else -1
        if start >= 0 and end >= 0:
            return start, end
        floor, rim = self._floor, sorted(self._rim)
        if start < 0 and end < 0:
            start = rim[0]
        known = max(start, end)
        steps = distances(floor.twin, floor.shift, bytearray(b"\xff" * floor.cells), [known])
        far = max([(steps[cell], cell) for cell in rim])[1]
        return (far, end) if start < 0 else (start, far)

    @property
    def _rim(self) -> dict[int, list[int]]:
        """It is found when first needed, which for random openings is never."""
        if not self._found_rim:
            recipe, self._found_rim = self._recipe, _rim(self._floor, self._whole)
            if recipe.shape and recipe.has_outline:
                outline = recipe.genre.outline(recipe.shape)
                self._found_rim = outline.open_sides(self._floor, self._found_rim)
                if len(self._found_rim) < 2:
                    problem = f"at size {recipe.size}, the {recipe.shape} has no room for two gaps"
                    raise clash("small", f"{problem}: use a preset", size="easy")
        return self._found_rim

    def _drawn(self, sheet: int, busy: Container[int]) -> list[Opening]:
        """The start and the ends, with a cell of its own for each random one."""
        recipe, openings = self._recipe, [self._start] + self._ends
        if not recipe.has_random_opening:
            return openings
        random, taken = Random(f"openings/{sheet}"), list(self._named)
        for index, word in enumerate([recipe.start] + recipe.ends):
            tries = 0
            while word == RANDOM and openings[index][0] < 0:
                cell = (self._top if index else 0) + random.below(self._floor.cells)
                tries += 1
                if cell not in taken and (cell not in busy or tries > _TRIES):
                    openings[index] = (cell, -1)
                    taken.append(cell)
        return openings

    def _find(self, role: str, word: str, first: int) -> Opening:
        floor = self._floor
        tiling = floor.tiling
        if word in (FARTHEST, RANDOM):
            return -1, -1
        if word == CENTRE:
            cell = min([(tiling.remoteness(at), cell) for cell, at in enumerate(floor.places)])[1]
            return first + cell, -1
        if word in COMPASS:
            way = WAYS[COMPASS.index(word)]
            cells = self._towards(way[1])
            cell = max([(tiling.reach(floor.places[cell], way), cell) for cell in cells])[1]
            return first + cell, self._gap(cell, way)

        x, y, *side = word.split(",")
        place = tiling.place_at(int(x), int(y))
        cells = [cell for cell, at in enumerate(floor.places) if at == place]
        if not cells:
            spots = [tiling.position(at) for at in floor.places]
            near = min([(abs(a - int(x)) + abs(b - int(y)), f"{a},{b}") for a, b in spots])[1]
            problem = f"{role} {word} is not a cell of this maze"
            remedy = f"the nearest is {near}, counting from 0"
            raise clash("cell", f"{problem}: {remedy}", **self._changed(role, word, near))
        cell = cells[0]
        if not side:
            return first + cell, self._gap(cell)
        way = WAYS[COMPASS.index(side[0])]
        k = self._gap(cell, way)
        if k < 0 or self._facing(cell, k, way) < 0.5:
            problem = f"{role} {word} names a side that is not on the outline"
            raise clash(
                "cell", f"{problem}: give {x},{y} alone", **self._changed(role, word, f"{x},{y}")
            )
        return first + cell, k

    def _changed(self, role: str, old: str, new: str) -> dict[str, str]:
        """The option with one of its spots replaced."""
        spots = self._recipe.ends if role == "end" else [old]
        return {role: "+".join([new if spot == old else spot for spot in spots])}

    def _towards(self, down: int) -> list[int]:
        """The rim's cells. Of a text, the top is its first line and the bottom is its last."""
        if self._lines == 1 or not down:
            return list(self._rim)
        places, width = self._floor.places, self._floor.width
        first, last = places[0] // width, places[-1] // width
        edge = last if down > 0 else first
        # Half a line, which keeps clear of the next line's tallest letters and longest tails.
        rows = (last - first) // (2 * self._lines)
        return [cell for cell in self._rim if abs(places[cell] // width - edge) <= rows]

    def _gap(self, cell: int, way: tuple[int, int] | None = None) -> int:
        """The side in the rim that faces most nearly that way, or else away from the middle."""
        tiling = self._floor.tiling
        x, y = tiling.centre(self._floor.places[cell])
        way = way or (2 * x - tiling.extent[0], 2 * y - tiling.extent[1])
        # In a corner, the top or the bottom wins.
        way = (way[0] * 7, way[1] * 8)
        sides = [(self._facing(cell, k, way), k) for k in self._rim.get(cell, [])]
        return max(sides)[1] if sides else -1

    def _facing(self, cell: int, k: int, way: tuple[int, int]) -> float:
        """The cosine between a direction and the way out through a side."""
        tiling = self._floor.tiling
        across, down = tiling.outwards(self._floor.places[cell], k)
        return (across * way[0] + down * way[1]) / max(sqrt(way[0] ** 2 + way[1] ** 2), 1)


def _cells_of(openings: list[Opening]) -> list[int]:
    """Of those that are known."""
    return [cell for cell, _ in openings if cell >= 0]


def _rim(floor: Grid, whole: Grid) -> dict[int, list[int]]:
    """For each cell that has sides in the rim, their numbers."""
    shift = whole.shift
    low = (1 << shift) - 1
    sides = floor.loose_sides()
    if floor is not whole:
        # The outside is what a search from the border reaches, if it can only leave empty places.
        leavable = bytearray(b"\xff" * whole.cells)
        for place in floor.places:
            leavable[place] = 0
        border = sorted({side >> shift for side in whole.loose_sides() if leavable[side >> shift]})
        outside = Search(whole.twin, shift, leavable, border, -1)
        beyond = [whole.twin[floor.places[side >> shift] << shift | side & low] for side in sides]
        sides = [a for a, b in zip(sides, beyond) if b < 0 or outside.reached(b >> shift)]
    rim: dict[int, list[int]] = {}
    for side in sides:
        rim.setdefault(side >> shift, []).append(side & low)
    return rim


def _farthest(grid: Grid, opened: bytearray, starts: list[int], ends: list[int]) -> tuple[int, int]:
    """The start and the end with the longest shortest route.

    No start is farther from an end than its way to any cell, plus that cell's way to the farthest
    end. Searching from the middle of the best route so far rules most starts out at once.
    """
    bounds = [2 * grid.cells] * len(starts)
    best = (0, 0, 0)

    def search_from(cell: int) -> tuple[int, int]:
        steps = distances(grid.twin, grid.shift, opened, [cell])
        far = max([(steps[end], end) for end in ends])
        for index, start in enumerate(starts):
            bounds[index] = min(bounds[index], steps[start] + far[0])
        return far

    while max(bounds) > best[0]:
        start = starts[bounds.index(max(bounds))]
        length, end = search_from(start)
        if length > best[0]:
            best = (length, start, end)
            search_from(route(grid.twin, grid.shift, opened, start, end)[length // 2])
    return best[1], best[2]
