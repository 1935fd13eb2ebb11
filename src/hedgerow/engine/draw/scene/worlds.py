"""The table of worlds, and the choice of a pair's."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...maze.recipe import Recipe
    from ..theme import Pair


class World:
    """``colours`` are those of the ground, the road and its edge. Props are names of the art."""

    def __init__(self, colours: str, landmarks: tuple[str, ...], props: tuple[str, ...]) -> None:
        self.ground, self.road, self.edge = ["#" + digits for digits in colours.split()]
        self.landmarks, self.props = landmarks, props


_MEADOW = World("dff0c4 fff9e8 7a5a34", ("deciduous-tree", "house-with-garden"), ("tulip", "herb"))


def world_of(recipe: Recipe, pair: Pair | None) -> World:
    return _MEADOW


def art_of_world(recipe: Recipe, pair: Pair | None) -> list[str]:
    """The names of all the pictures that a scene may show beside its roads."""
    world = world_of(recipe, pair)
    return list(world.landmarks + world.props)
