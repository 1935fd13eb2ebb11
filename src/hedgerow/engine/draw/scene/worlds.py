"""What a world is, and which one a sheet shows."""

from __future__ import annotations

from .world_table import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...maze.recipe import Recipe
    from ..theme import Pair


class World:
    """Each argument holds words. Those of the props are names of the art.

    way                 path, street, trail, current, rails, tracks or stones
    terrain             grass, sand, snow, water, sky, stars or cloth
    ground, road, edge  colours
    """

    def __init__(self, look: str, sights: str, plenty: str, stops: str) -> None:
        self.way, self.terrain = look.split()[:2]
        self.ground, self.road, self.edge = ["#" + digits for digits in look.split()[2:]]
        self.landmarks, self.props, self.stops = sights.split(), plenty.split(), stops.split()


def world_of(recipe: Recipe, pair: Pair | None) -> World:
    homes = [name for name, row in ROWS.items() if pair and pair.name in row[4].split()]
    return World(*ROWS[homes[0] if homes else "park"][:4])


def art_of_world(recipe: Recipe, pair: Pair | None) -> list[str]:
    """The names of all the pictures that a scene may show beside its roads."""
    world = world_of(recipe, pair)
    return world.landmarks + world.props + world.stops
