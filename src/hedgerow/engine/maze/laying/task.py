"""From a task's recipe to its cells, passages and labels. All of this is frozen."""

from __future__ import annotations

from ...algorithms.network import Network, Site
from ...core.errors import clash
from ...core.picking import any_of
from ..openings import Openings
from ..task.routes import Routes
from .clearings import VERGE, ends, landmarks
from .floor import Floors, draft_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid
    from ..model import Draft
    from ..recipe import Recipe
    from ..task.base import Task
    from .clearings import Clearing

_LEAST_ROUTES = 8
_USUAL_LEVEL = 3
_TRIED_CELLS = 600  # Small mazes are dug again and again, to so many cells, and the best is kept.
_FLAWED_CELLS = 3000  # The same, while the best has a flaw.
_MOST_CELLS = 150_000  # The same, while none is sound.
_LATEST_SIGN = 4  # The steps to the first question, all of which are drawn in.
_EASY_TRIES = 8  # After these, other lengths, more forks and shorter detours are tried too.
# For each level: the hundredths of the cells that the route takes, and its cells to each fork.
_ROUTE = (28, 32, 35, 38, 42)
_CELLS_TO_A_FORK = (7, 5, 4, 3, 2)


def lay_task(task: Task, recipe: Recipe, whole: Grid, random: Random) -> Draft:
    level, has_roads = recipe.challenge or _USUAL_LEVEL, recipe.genre.has_roads
    best: tuple[tuple[int, int], Grid, Network, list[Clearing]] | None = None
    clearings: list[Clearing] = []
    gaps = [-1, -1]
    if not has_roads:
        start, end = Openings(recipe, whole, whole).on(whole, bytearray(), recipe.sheet, ())
        site, gaps = Site(whole, start[0], end[0], set()), [start[1], end[1]]
    for done in range(_MOST_CELLS // whole.cells):
        if best and done > (_FLAWED_CELLS if best[0][0] else _TRIED_CELLS) // whole.cells:
            break
        if has_roads and done % _EASY_TRIES == 0:
            site, clearings = _honeycomb(recipe, whole, random)
        network = _dug(task, site, level, done >= _EASY_TRIES and not best, random)
        if not network:
            continue
        forks = min(len(network.forks()), 2 + 2 * level)
        merit = len([ways for ways in network.ways if ways]) + forks - len(network.route) // 4
        # The dearest tests come last, since most networks would lose even if they passed them.
        if not best or (0, merit) > best[0]:
            rank = (-_flaws(task, network, has_roads), merit)
            if (not best or rank > best[0]) and _is_sound(network):
                best = (rank, site.grid, network, clearings)
    if not best:
        problem = f"size {recipe.size} has no room for this task between this start and this end"
        raise clash("small", f"{problem}: give a larger size, or an age instead", size="medium")

    _, floor, network, clearings = best
    kept = [cell for cell in range(floor.cells) if network.ways[cell]]
    number = {cell: new for new, cell in enumerate(kept)}
    draft = draft_of(recipe, whole, floor, kept, network.sides())
    labels, answers = task.label(network, level, random)
    draft.labels = [labels.get(cell, "") for cell in kept]
    draft.answers = {number[fork]: number[answers[fork]] for fork in answers}
    draft.solution = tuple([number[cell] for cell in network.route])
    draft.openings = [(draft.solution[0], gaps[0]), (draft.solution[-1], gaps[1])]
    draft.clearings = clearings + _landmarks(draft.grid, clearings, random) if has_roads else []
    return draft


def _honeycomb(recipe: Recipe, whole: Grid, random: Random) -> tuple[Site, list[Clearing]]:
    """Roads leave out every third cell. Each of the others is a bend, and so can become a fork."""
    tiling = whole.tiling
    clearings = ends(tiling, recipe.start, recipe.end, random)
    floor, start, end = Floors(whole, clearings).without([])
    thirds = [2 * tiling.centre(place)[0] // tiling.step[0] % 3 for place in floor.places]
    third = any_of([one for one in range(3) if one not in (thirds[start], thirds[end])], random)
    holes = {cell for cell in range(floor.cells) if thirds[cell] == third}
    return Site(floor, start, end, holes), clearings


def _landmarks(grid: Grid, own: list[Clearing], random: Random) -> list[Clearing]:
    """Loops need all the room that they can get, so landmarks stand where the roads left some."""
    roads = [grid.tiling.centre(place) + (-2 * VERGE + 10,) for place in grid.places]
    return landmarks(grid.tiling, own + roads, random)


def _dug(task: Task, site: Site, level: int, is_tight: bool, random: Random) -> Network | None:
    """A network, if its route has enough forks."""
    cells, is_square = site.grid.cells, site.grid.tiling.sides == 4
    share = _ROUTE[level - 1] - (0 if is_square else 10)
    share = (20 if is_square else 15) + random.below(20) if is_tight else share
    length, longest = _lengths(task, cells, site.away[site.start] + 1, share)
    network = Network(site, (length, min(length + 2 + length // 8, longest)), random)
    if len(network.route) < 2:
        return None
    # The first question is answered already, and at the last one the ways only meet.
    most_forks = max(length // _CELLS_TO_A_FORK[level - 1], (5 if task.asks else 3) + level // 3)
    most_forks = min(most_forks + (random.below(4) if is_tight else 0), task.most_forks)
    reach = 2 + cells // 25 if is_square else min(max(cells - 70, 0) // 6, 24)
    reach *= random.below(2) if is_tight else 1
    network.add_detours(3 if task.asks else 2, most_forks, reach)
    if len(network.forks()) < min(most_forks, 3 if is_tight else 3 + cells * level // 200):
        return None
    if is_square:
        network.take_in_spare_cells(longest)
    return network


def _is_sound(network: Network) -> bool:
    """Whether it has enough routes, and its own has a short cut."""
    if not network.has_short_cut():
        return False
    return Routes(network).count(_LEAST_ROUTES, set())[0] >= _LEAST_ROUTES


def _flaws(task: Task, network: Network, has_roads: bool) -> int:
    """A large solid block, a long way to the first question, and no short cut after its answer.

    That answer is drawn in, so the last would let a child do without the others, and weighs most.
    """
    free = set() if has_roads else {cell for cell, ways in enumerate(network.ways) if not ways}
    flaws = 1 if any(len(free & set(network.around[cell])) > 1 for cell in free) else 0
    if task.asks:
        first = network.route.index(network.forks()[0])
        flaws += (1 if first > _LATEST_SIGN else 0) + (0 if network.has_short_cut(first + 1) else 3)
    return flaws


def _lengths(task: Task, cells: int, direct: int, share: int) -> tuple[int, int]:
    """The cells that the route is to have, and the most that it may.

    A sequence gets a cell for each of its steps, where that makes a fair route. On squares all
    routes are odd, or all are even, so it may need one more.
    """
    usual = max(cells * share // 100, direct + 2)
    if task.may_stop and task.steps > cells * (share + 18) // 100:
        return min(usual, task.steps), max(task.steps, direct + 2)
    if task.steps >= direct + 2 and task.steps >= cells // 6:
        return task.steps, task.steps + 1
    return (max(direct + 2, usual * 2 // 3) if task.steps else usual), cells
