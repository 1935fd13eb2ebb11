import random
from itertools import pairwise

import pytest

from hedgerow.engine.bridge.walk import Walk
from hedgerow.engine.draw.figure import Figure
from hedgerow.engine.maze.making import build
from hedgerow.engine.maze.parse import read_recipe

KINDS = [
    "7x7/1",
    "7x7/2/hex/prim",
    "9x6/3/triangle",
    "5rings/4/kruskal",
    "8x8/5/weave=1/braid=0.5",
    "8x8/6/hex/weave=1",
    "9x9/7/shape=heart/levels=3",
]
ARROWS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def start(recipe):
    return Walk(Figure(build(read_recipe(recipe))))


@pytest.mark.parametrize("recipe", KINDS)
def test_four_arrows_and_the_stairs_key_take_every_passage(recipe):
    walk = start(recipe)
    maze = walk.maze
    for cell in set(range(maze.grid.cells)) - set(maze.exits):
        reached = set()
        for arrow in [*ARROWS, None] * 3:
            walk.trail = [cell]
            walk.step(*arrow) if arrow else walk.climb()
            reached.add(walk.trail[-1])
        assert reached - {cell} == set(maze.neighbours(cell))


@pytest.mark.parametrize("recipe", KINDS)
def test_a_pointer_along_the_solution_wins(recipe):
    walk = start(recipe)
    for cell in walk.maze.solution():
        assert not walk.has_won()
        walk.drag(*walk.figure.centre(cell))
    assert walk.has_won()
    walk.back()
    assert tuple(walk.trail) == walk.maze.solution()


@pytest.mark.parametrize("recipe", KINDS)
def test_no_scribble_gets_through_a_wall(recipe):
    walk, chance = start(recipe), random.Random(recipe)
    longest = 0
    for _ in range(400):
        x, y = walk.figure.centre(walk.trail[-1])
        reach = 3 * walk.figure.tiling.cell
        move = chance.choice([walk.drag, walk.drag, walk.tap])
        move(x + chance.uniform(-reach, reach), y + chance.uniform(-reach, reach))
        assert walk.trail[0] == walk.maze.start
        assert len(set(walk.trail)) == len(walk.trail)
        assert all(b in walk.maze.neighbours(a) for a, b in pairwise(walk.trail))
        longest = max(longest, len(walk.trail))
    assert longest > 3


def test_a_tap_on_the_exit_does_not_solve_and_one_on_the_trail_goes_back_until_undone():
    walk = start("18x26/4821")
    solution = walk.maze.solution()
    walk.tap(*walk.figure.centre(solution[-1]))
    assert not walk.has_won()
    walk.trail = list(solution[:40])
    walk.tap(*walk.figure.centre(solution[5]))
    assert tuple(walk.trail) == solution[:6]
    walk.restart()
    assert (walk.trail, walk.steps) == ([solution[0]], 0)
    for length in (6, 40, 40):
        walk.undo()
        assert tuple(walk.trail) == solution[:length]
