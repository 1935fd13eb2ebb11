import math
import random
from itertools import pairwise

import pytest

from hedgerow.engine.bridge.walk import Walk
from hedgerow.engine.draw.choice import figure_for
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
    "12x16/8/scene/weave=1",
]
ARROWS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def start(recipe):
    return Walk(figure_for(build(read_recipe(recipe))))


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


def along(points, step):
    """Points so far apart along a line through these, and its end."""
    ahead = 0
    for (ax, ay), (bx, by) in pairwise(points):
        length = math.dist((ax, ay), (bx, by))
        while ahead < length:
            yield ax + (bx - ax) * ahead / length, ay + (by - ay) * ahead / length
            ahead += step
        ahead -= length
    yield points[-1]


@pytest.mark.heavy
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_drag_along_the_route_wins_over_and_under_bridges_at_any_speed(grid):
    """A speed is the cells from one of the pointer's events to the next."""
    for sheet in range(100001, 100101):
        maze = build(read_recipe(f"10x14/{sheet}/{grid}/weave={(0.4, 1)[sheet % 2]}"))
        figure, route, chance = figure_for(maze), maze.solution(), random.Random(sheet)
        centres = [figure.centre(cell) for cell in route]
        pitch = min(map(math.dist, centres, centres[1:]))
        for speed, shake in ((0.4, 0.2), (chance.uniform(1, 2.9), 0), (2.9, 0)):
            walk = Walk(figure)
            for point in along(centres, speed * pitch):
                walk.drag(*[value + chance.uniform(-shake, shake) * pitch for value in point])
            assert tuple(walk.trail) == route, (sheet, speed)
            assert shake or walk.steps == len(route) - 1, (sheet, speed)


@pytest.mark.heavy
def test_a_drag_along_a_scenes_road_wins_over_and_under_bridges_at_any_speed():
    crossed = 0
    for sheet in range(1, 13):
        figure, chance = start(f"13x18/{sheet}/scene/weave=1").figure, random.Random(sheet)
        route = figure.maze.solution()
        centres = [figure.centre(cell) for cell in route]
        crossed += sum(math.dist(*pair) > 1.5 * figure.pitch for pair in pairwise(centres))
        for speed, shake in ((0.1, 0), (0.4, 0.2), (1.3, 0), (2.5, 0)):
            walk = Walk(figure)
            for point in along(centres, speed * figure.pitch):
                walk.drag(*[at + chance.uniform(-shake, shake) * figure.pitch for at in point])
            assert tuple(walk.trail) == route, (sheet, speed)
    assert crossed > 3


@pytest.mark.parametrize("kind", ["12x12/3/square", "12x12/3/hex", "24x30/3/scene"])
def test_a_slow_drag_cannot_turn_from_a_tunnel_onto_its_bridge(kind):
    figure = start(f"{kind}/weave=1").figure
    maze, tried = figure.maze, 0
    for a, b in maze.passages():
        middle = [(one + other) / 2 for one, other in zip(*map(figure.centre, (a, b)), strict=True)]
        near = figure.tiling.cell / 3
        for bridge in [one for one in maze.bridges if math.dist(figure.centre(one), middle) < near]:
            for beyond in [one for one in maze.neighbours(bridge) if len(maze.solve(a, one)) > 4]:
                walk = Walk(figure)
                walk.trail = [a]
                line = [figure.centre(cell) for cell in (a, bridge, beyond)]
                for point in along(line, figure.tiling.cell / 5):
                    walk.drag(*point)
                    assert bridge not in walk.trail
                tried += 1
    assert tried > 5
