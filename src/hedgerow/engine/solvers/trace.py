"""What a solver gives."""

from __future__ import annotations


class Trace:
    """A solver's steps in order, and its route from the start to an exit, if it found one.

    ``note`` is the key in `words` of a sentence about how it ended, if that needs one. A solver
    that ``fills`` does not walk: its steps are the cells that it rules out.
    """

    def __init__(
        self, steps: list[int], route: list[int], note: str = "", fills: bool = False
    ) -> None:
        self.steps = steps
        self.route = route
        self.note = note
        self.fills = fills


def route_to(cell: int, came_from: dict[int, int]) -> list[int]:
    """List the cells from the start to this one. The start came from -1."""
    route = []
    while cell >= 0:
        route.append(cell)
        cell = came_from[cell]
    route.reverse()
    return route
