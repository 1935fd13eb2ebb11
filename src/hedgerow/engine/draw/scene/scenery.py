"""Composes a scene: which props stand where, in the units of its figure."""

from __future__ import annotations

from ...core.loops import distance
from ...core.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .roads import Disc, Roads
    from .worlds import World


def compose(roads: Roads, world: World) -> list[tuple[str, Disc]]:
    """Each prop with its space. No two spaces overlap."""
    random = Random(f"scenery/{roads.maze.recipe.sheet}")
    taken, props = list(roads.clearings), []
    for at, space in enumerate(roads.clearings[2:]):
        names = world.landmarks if space[2] > roads.pitch else world.props
        props.append((names[at % len(names)], space))
    for x, y in roads.unreached():
        room = min([distance((x, y), one[:2]) - one[2] for one in taken])
        room = roads.room_at(x, y, min(room, roads.pitch / 2))
        if room > roads.pitch / 3:
            taken.append((x, y, room))
            props.append((world.props[random.below(len(world.props))], taken[-1]))
    return props
