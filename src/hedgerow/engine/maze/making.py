"""From a recipe to a maze, in stages. What a classic maze does not need is imported on demand.

The ground comes first: the cells, and the openings that are known before carving. Then a draft goes
through `STAGES` in order. They all draw from one random source, so a sheet number keeps its maze
only while a new stage draws nothing unless its own option is given.
"""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.rng import Random
from ..core.search import Search
from ..grids.grid import Grid
from ..grids.tables import open_sides, open_square_sides
from ..grids.tilings.square import DOWN, UP
from .model import Draft, Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .recipe import Recipe

_CANDIDATES = 13  # A challenge takes every third of so many mazes, in order of effort.
_FEW_CELLS = 150  # Only a smaller maze is likely to lack choices.


def build(recipe: Recipe) -> Maze:
    return Ground(recipe).maze(recipe)


def seed_of(sheet: int) -> str:
    return f"maze/{sheet}"


class Ground:
    """What the mazes of one recipe share, whatever their sheet numbers.

    ``floor`` has the cells of one level, and ``whole`` is the same with no outline. A classic maze
    needs no ``openings`` to find its own, and only a maze with rooms has ``sites`` for them.
    """

    def __init__(self, recipe: Recipe) -> None:
        if recipe.lines and not recipe.word:
            raise HedgerowError("this recipe has lines but no text: copy the whole recipe or link")
        self.whole = whole = Grid(recipe.tiling(recipe.width, recipe.height))
        self.floor = _outlined(recipe, whole) if recipe.has_outline else whole
        self.openings = None
        if not (recipe.is_classic or recipe.genre.has_roads or recipe.task):
            from .openings import Openings

            self.openings = Openings(recipe, self.floor, whole)
        self.sites = None
        if recipe.rooms:
            from .dungeon.rooms import Sites

            self.sites = Sites(recipe, self.floor)

    def maze(self, recipe: Recipe) -> Maze:
        if recipe.task:
            from .laying.task import lay_task

            return Maze(lay_task(recipe.task, recipe, self.whole, Random(seed_of(recipe.sheet))))
        is_chosen = recipe.challenge and (
            recipe.genre.has_roads or not recipe.carver.is_route_first
        )
        seed = self._seed_for_challenge(recipe) if is_chosen else seed_of(recipe.sheet)
        maze = self._maze_from(recipe, seed)
        is_checked = recipe.genre.least_choices and self.floor.cells < _FEW_CELLS and not is_chosen
        return self._with_choices(maze) if is_checked else maze

    def ends(self, sheet: int) -> tuple[int, int]:
        """The cells of one level between which a route is laid before the rest is carved."""
        return self.openings.ends_of_route(sheet) if self.openings else (0, self.floor.cells - 1)

    def _maze_from(self, recipe: Recipe, seed: str) -> Maze:
        if recipe.genre.has_roads:
            from .laying.scene import lay_scene

            return Maze(lay_scene(recipe, self.whole, Random(seed)))
        draft, random = Draft(recipe, self.floor), Random(seed)
        for stage in STAGES:
            stage(draft, self, random)
        return Maze(draft)

    def _with_choices(self, first: Maze) -> Maze:
        """It, or else the first of a few others that has enough decoys of two cells or more."""
        recipe = first.recipe
        for number in range(_CANDIDATES):
            seed = f"{seed_of(recipe.sheet)}/{number - 1}"
            maze = self._maze_from(recipe, seed) if number else first
            search = Search(maze.grid.twin, maze.grid.shift, maze.opened, maze.solution(), -1)
            if len([one for one in search.branches() if one > 1]) >= recipe.genre.least_choices:
                return maze
        return first

    def _seed_for_challenge(self, recipe: Recipe) -> str:
        from .difficulty import measure

        seeds = [f"{seed_of(recipe.sheet)}/{number}" for number in range(_CANDIDATES)]
        efforts = [(measure(self._maze_from(recipe, seed))["effort"], seed) for seed in seeds]
        return sorted(efforts)[3 * (recipe.challenge - 1)][1]


def _carve(draft: Draft, ground: Ground, random: Random) -> None:
    """Make each level a perfect maze of its own, unless the recipe holds the walls."""
    recipe = draft.recipe
    if recipe.walls:
        from .walls import passages_in

        draft.carvings.append(passages_in(recipe.walls, ground.floor))
    elif recipe.genre.route_is_picture or recipe.carver.is_route_first:
        from .designing import carve_designed, carve_hidden

        carve = carve_hidden if recipe.genre.route_is_picture else carve_designed
        carve(draft, ground.floor, ground.ends(recipe.sheet), random)
    else:
        for _ in range(recipe.levels):
            draft.carvings.append(recipe.carver.carve(ground.floor, random, *recipe.settings()))
    draft.order = draft.carvings[0]


def _lead_through_name(draft: Draft, ground: Ground, random: Random) -> None:
    """Lay the route over the letters of a name that lies behind the maze, on its first level."""
    if draft.recipe.has_name_behind:
        from ..algorithms.routes import with_route
        from .reading_order import route_behind

        start, end = ground.ends(draft.recipe.sheet)
        draft.routes[:1] = [route_behind(ground.floor, draft.recipe, start, end, random)]
        draft.order = with_route(ground.floor, draft.routes[0], draft.carvings[0])
        draft.carvings[0] = draft.order


def _add_crossings(draft: Draft, ground: Ground, random: Random) -> None:
    """Join the levels by stairs, and lead passages under bridges. The maze stays perfect."""
    if ground.openings and (draft.recipe.weave or draft.recipe.levels > 1):
        from .crossings import Crossings

        joined = Crossings(draft, ground.openings.kept_clear(draft.recipe.sheet), random)
        draft.grid, draft.order = joined.grid, joined.sides
        draft.stairs, draft.bridges = joined.stairs, joined.bridges


def _add_rooms(draft: Draft, ground: Ground, random: Random) -> None:
    if ground.sites:
        from .dungeon.doors import open_rooms

        draft.rooms = ground.sites.rooms(random)
        open_rooms(draft, ground.sites.corners, random)


def _open_passages(draft: Draft, ground: Ground, random: Random) -> None:
    """Turn the list of opened sides into each cell's bits. Later stages keep both up to date."""
    draft.opened = bytearray(draft.grid.cells)
    if draft.recipe.is_classic:
        open_square_sides(draft.grid.width, draft.order, draft.opened)
    else:
        open_sides(draft.grid.twin, draft.grid.shift, draft.order, draft.opened)


def _add_loops(draft: Draft, ground: Ground, random: Random) -> None:
    if draft.recipe.braid:
        from .braid import braid

        spared = set(draft.bridges) | {cell for room in draft.rooms for cell in room}
        for side in braid(draft.grid, draft.opened, draft.recipe.braid, spared, random):
            draft.order.append(side)


def _place_openings(draft: Draft, ground: Ground, random: Random) -> None:
    """It comes late, since the farthest start and end depend on all the passages."""
    if ground.openings:
        above = [cell + ground.floor.cells for cell in draft.stairs]
        busy = set(draft.stairs + above + list(draft.bridges))
        draft.openings = ground.openings.on(draft.grid, draft.opened, draft.recipe.sheet, busy)
    else:
        draft.openings = [(0, UP), (draft.grid.cells - 1, DOWN)]


def _fill_dead_ends(draft: Draft, ground: Ground, random: Random) -> None:
    if draft.recipe.prune:
        from .dungeon.pruning import prune

        draft.unpruned = Maze(draft)
        prune(draft, ground.whole, random)


STAGES = (
    _carve,
    _lead_through_name,
    _add_crossings,
    _add_rooms,
    _open_passages,
    _add_loops,
    _place_openings,
    _fill_dead_ends,
)


def _outlined(recipe: Recipe, whole: Grid) -> Grid:
    from ..grids.outlines.corridors import joined

    mask = recipe.inside(whole.tiling)
    if recipe.lines:
        from .reading_order import chained

        mask = chained(whole, recipe)
    return whole.within(joined(whole, mask))
