"""How the mazes of a themed book grow, from its youngest age to its oldest.

The side of a maze grows evenly, not its cells: that soon leaves room for shapes, and keeps step
with the corridors that suit each age. The figures are a judgement, not the result of a study.
"""

from __future__ import annotations

from math import sqrt

from ...maze.ages import YOUNGEST
from ...maze.sizing.paper_space import corridor_for

# For each age from the youngest to an adult's, the cells to start with and to end with.
_FIRST_CELLS = (16, 18, 20, 45, 80, 130, 180, 250, 320, 400, 480, 540, 600, 650, 700)
_LAST_CELLS = (36, 56, 90, 140, 210, 300, 420, 560, 720, 880, 1050, 1250, 1450, 1700, 2000)
_LEAST_GROWTH = 2.2  # Even on a small page, the last maze has this many times the first's cells.
_FEWEST = 16
# A maze with fewer cells than one of these gets the challenge 1, 2, 3 or 4, and any other 5.
_CHALLENGES = (45, 110, 450, 800)


class Step:
    """The place of one maze on the way. ``share`` runs from 0 to 1, and ``corridor`` is in mm."""

    def __init__(self, share: float, cells: int, corridor: float) -> None:
        self.share = share
        self.cells = cells
        self.corridor = corridor
        self.challenge = 1 + len([most for most in _CHALLENGES if cells >= most])


def steps(ages: tuple[int, int], count: int, most_cells: float) -> list[Step]:
    """``most_cells`` is what the last maze has room for."""
    youngest, oldest = ages
    last = max(min(_LAST_CELLS[oldest - YOUNGEST], most_cells), _FEWEST)
    first = max(min(_FIRST_CELLS[youngest - YOUNGEST], last / _LEAST_GROWTH), _FEWEST)
    found = []
    for index in range(count):
        share = index / max(count - 1, 1)
        side = sqrt(first) + share * (sqrt(last) - sqrt(first))
        age = youngest + index * (oldest + 1 - youngest) // count
        found.append(Step(share, int(side * side + 0.5), corridor_for(age)))
    return found
