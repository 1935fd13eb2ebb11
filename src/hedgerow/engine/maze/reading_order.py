"""Leads a maze through the letters of a name, in the order in which they are read."""

from __future__ import annotations

from ..algorithms.routes import cheapest
from ..grids.outlines.lettering import Layout
from ..grids.outlines.names import lines_of
from ..grids.pieces import pieces_of
from ..language import is_rtl

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.rng import Random
    from ..grids.grid import Grid
    from .recipe import Recipe

    Box = tuple[int, int, int, int]  # The first and the last column and row.

_ASTRAY = 400  # The price of a cell that belongs to another stretch of the route.


def chained(whole: Grid, recipe: Recipe) -> bytearray:
    """A name's mask with a corridor from each letter to the next, which touches nothing else.

    The letters then form a chain, so any route from the first to the last takes them in order.
    """
    inside = bytearray(recipe.mask)
    every_side = (1 << whole.tiling.sides) - 1
    letters = _letters(whole, recipe)
    for letter, following in zip(letters, letters[1:]):
        own = set(letter + following)

        def cost(place: int, own: set[int] = own) -> int:
            if inside[place]:
                return 1 if place in own else 0
            near = whole.across(place, every_side)
            return _ASTRAY if any(inside[other] and other not in own for other in near) else 1

        for side in cheapest(whole, letter, set(following), cost):
            inside[side >> whole.shift] = 1
    return inside


def _letters(whole: Grid, recipe: Recipe) -> list[list[int]]:
    """The places of each large piece of the mask, in reading order. Dots and accents are left."""
    mask, width = recipe.mask, recipe.width
    places = [place for place in range(whole.cells) if mask[place]]
    pieces = pieces_of(whole, mask)

    # The lines are parted by the widest gaps between the rows that have any cells.
    rows = sorted({place // width for place in places})
    gaps = sorted([(a - b, b) for a, b in zip(rows, rows[1:]) if b - a > 1])
    tops = [top for _, top in gaps[: recipe.lines - 1]]
    way = -1 if is_rtl(recipe.word, False) else 1
    least = len(places) // (4 * len(pieces))
    ranked = []
    for piece in [piece for piece in pieces if len(piece) > least]:
        line = len([top for top in tops if top <= piece[0] // width])
        ranked.append((line, way * sum([place % width for place in piece]) // len(piece), piece))
    return [piece for _, _, piece in sorted(ranked)]


def route_behind(floor: Grid, recipe: Recipe, start: int, end: int, random: Random) -> list[int]:
    """The sides of a winding route over each letter of a name that lies behind a plain maze."""
    width = recipe.width
    is_mirrored = is_rtl(recipe.word, False)

    def column(x: int) -> int:
        """From a column in reading order to one from the left, or back."""
        return width - 1 - x if is_mirrored else x

    stops = _stops(Layout(lines_of(recipe.word, recipe.lines), floor.tiling), random)
    goals = [y * width + column(x) for x, y, _ in stops[:-1]] + [end]
    # Most cells are cheap and a few are dear, which makes the cheapest way wind. A used one is 0.
    prices = [1 + random.below(4) ** 3 for _ in range(floor.cells)]
    for cell in [start] + goals:
        prices[cell] = 0
    # The flattest boxes come first. They lead back under a line, where there is no way round.
    stretches = [(box[3] - box[1], at, box) for at, (_, _, box) in enumerate(stops)]
    route = []
    for _, at, box in sorted(stretches):

        def cost(cell: int, goal: int = goals[at], box: Box = box) -> int:
            x, y = column(cell % width), cell // width
            if cell == goal:
                return 1
            is_within = box[0] <= x <= box[2] and box[1] <= y <= box[3]
            return prices[cell] + (0 if is_within or not prices[cell] else _ASTRAY)

        for side in cheapest(floor, [goals[at - 1] if at else start], (goals[at],), cost):
            prices[side >> floor.shift] = 0
            route.append(side)
    return route


def _stops(layout: Layout, random: Random) -> list[tuple[int, int, Box]]:
    """Each stop's column in reading order, its row, and the box for the stretch that leads to it.

    A stretch keeps to the columns between two letters, within their line. From the end of a line,
    the route goes back along the row under it.
    """
    last, stops = layout.tiling.width - 1, []
    for line, (top, bottom) in enumerate(layout.rows):
        left = 0
        for x, y in layout.spots(line, random):
            stops.append((x, y, (left, top if left else top - 1, x, bottom)))
            left = x
        if line + 1 < len(layout.rows):
            # Not in the outer columns, where a triangle may have only one neighbour.
            stops.append((last - 1, bottom + 1, (left, top, last, bottom + 1)))
            stops.append((1, bottom + 1, (1, bottom + 1, last - 1, bottom + 1)))
    return stops + [(last, bottom, (left, top, last, bottom))]
