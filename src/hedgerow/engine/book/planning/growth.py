"""How the mazes of a book grow harder. The figures are a judgement, not the result of a study."""

from __future__ import annotations

from math import sqrt

from ...maze.ages import YOUNGEST

PER_CELL = 1.5  # About so much hardness comes of each cell of a designed maze or of a scene.
# For each age from the youngest to an adult's, the cells to start with and to end with.
_FIRST_CELLS = (16, 18, 24, 45, 80, 130, 180, 250, 320, 400, 480, 540, 600, 600, 600)
_LAST_CELLS = (36, 56, 90, 140, 210, 300, 420, 560, 720, 880, 1050, 1250, 1450, 1700, 2400)
_LEAST_GROWTH = 3.2  # Even on a small page, the last maze is this many times as hard as the first.
# For no challenge, and then for 1 to 5: the part of the way that a chapter goes.
_PARTS = ((0, 1), (0, 0.5), (0, 0.75), (0, 1), (0.2, 1), (0.4, 1))
_LEAST_SPREAD = 0.25  # From one dot to five, so that mazes which are alike get dots that are.


def hardness_at(
    share: float, ages: tuple[int, int], challenge: int, limits: tuple[float, float]
) -> float:
    """``share`` of the way, within ``limits``. It is the side of a maze that grows evenly."""
    least, most = limits
    last = max(min(PER_CELL * _LAST_CELLS[ages[1] - YOUNGEST], most), least)
    first = max(min(PER_CELL * _FIRST_CELLS[ages[0] - YOUNGEST], last / _LEAST_GROWTH), least)
    begin, end = _PARTS[challenge]
    side = sqrt(first) + (begin + share * (end - begin)) * (sqrt(last) - sqrt(first))
    return side * side


def dots_for(hardnesses: list[int]) -> list[int]:
    """From 1 to 5, in even steps of the side from the easiest maze to the hardest."""
    low, high = sqrt(min(hardnesses)), sqrt(max(hardnesses))
    spread = max(high - low, _LEAST_SPREAD * high)
    shares = [0.5 + (sqrt(one) - (low + high) / 2) / spread for one in hardnesses]
    return [min(max(int(5 * share), 0), 4) + 1 for share in shares]
