"""From a task's recipe to its cells, passages and labels. All of this is frozen."""

from __future__ import annotations

from ...algorithms.network import Network
from ...core.errors import clash
from ...core.search import route
from ..openings import Openings
from ..scene.clearings import ends, glades, landmarks
from ..scene.laying import draft_of, floor_between
from .routes import Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.rng import Random
    from ...grids.grid import Grid
    from ..model import Draft
    from ..recipe import Recipe
    from ..scene.clearings import Clearing
    from .base import Task

LEAST_ROUTES = 8
_USUAL_LEVEL = 3
_TRIED_CELLS = 500  # Small mazes are dug again and again, to so many cells, and the best is kept.
_MOST_CELLS = 40_000  # The same, while none is sound.
_TRIES_WITH_LANDMARKS = 12  # After these, a scene gives their room to its roads.
# For each level: the hundredths of the cells that the route takes, and its cells to each fork.
_ROUTE = (30, 34, 38, 42, 46)
_CELLS_TO_A_FORK = (6, 5, 4, 3, 2)


def lay_task(task: Task, recipe: Recipe, whole: Grid, random: Random) -> Draft:
    level, has_roads = recipe.challenge or _USUAL_LEVEL, recipe.genre.has_roads
    best: tuple[int, Grid, Network, list[Clearing]] | None = None
    if has_roads:
        own = ends(whole.tiling, recipe.start, recipe.end, random)
    else:
        openings = Openings(recipe, whole, whole).on(whole, bytearray(), recipe.sheet, ())
    for done in range(_MOST_CELLS // whole.cells):
        if best and done > _TRIED_CELLS // whole.cells:
            break
        if has_roads:
            clearings = own + (_scenery(whole, own, random) if done < _TRIES_WITH_LANDMARKS else [])
            floor, start, end = floor_between(whole, clearings)
        else:
            clearings, floor, start, end = [], whole, openings[0][0], openings[1][0]
        network = _dug(task, floor, (start, end), level, random) if start != end else None
        if network:
            forks = min(len(network.forks()), 2 + 2 * level)
            merit = len([ways for ways in network.ways if ways]) + 2 * forks
            if not best or merit > best[0]:
                best = (merit, floor, network, clearings)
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
    gaps = [-1, -1] if has_roads else [gap for _, gap in openings]
    draft.openings = [(draft.solution[0], gaps[0]), (draft.solution[-1], gaps[1])]
    draft.clearings = clearings
    return draft


def _scenery(whole: Grid, own: list[Clearing], random: Random) -> list[Clearing]:
    found = landmarks(whole.tiling, own, random)
    return found + glades(whole.tiling, own + found, random)


def _dug(
    task: Task, floor: Grid, between: tuple[int, int], level: int, random: Random
) -> Network | None:
    """A network, if it is sound: with enough routes, and enough choices along the right one."""
    everywhere = bytearray(b"\xff" * floor.cells)
    direct = len(route(floor.twin, floor.shift, everywhere, between[0], between[1]))
    length, longest = _lengths(task, floor, direct, level)
    network = Network(floor, between, (length, min(length + length // 4, longest)), random)
    if not network.route:
        return None
    most_forks = min(max(length // _CELLS_TO_A_FORK[level - 1], 3), task.most_forks)
    network.add_detours(3 if task.asks else 2, most_forks, 2 + floor.cells // 25)
    if floor.tiling.sides == 4:
        network.take_in_spare_cells(longest)
    is_sound = len(network.forks()) >= min(most_forks, 3 + floor.cells * level // 150)
    return (
        network
        if is_sound and Routes(network).count(LEAST_ROUTES, set())[0] == LEAST_ROUTES
        else None
    )


def _lengths(task: Task, floor: Grid, direct: int, level: int) -> tuple[int, int]:
    """The cells that the route is to have, and the most that it may.

    A sequence gets a cell for each of its steps, where that makes a fair route. On squares all
    routes are odd, or all are even, so it may need one more.
    """
    share = _ROUTE[level - 1] - (0 if floor.tiling.sides == 4 else 6)
    usual = max(floor.cells * share // 100, direct + 2)
    if task.may_stop and task.steps > floor.cells * (share + 18) // 100:
        return min(usual, task.steps), task.steps
    if task.steps >= direct + 2 and task.steps >= floor.cells // 6:
        return task.steps, task.steps + 1
    return (max(direct + 2, usual * 2 // 3) if task.steps else usual), floor.cells
