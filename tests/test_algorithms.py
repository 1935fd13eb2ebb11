import random
from collections import Counter

import networkx as nx
import pytest
from checks import assert_perfect

from hedgerow import generate
from hedgerow.engine.grid import Grid
from hedgerow.engine.maze import carve
from hedgerow.engine.recipe import Recipe

ALGORITHMS = ["backtracker", "eller"]
CHANCES = [0, 0.1, 0.5, 0.9, 1]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_maze_is_perfect_and_solved(algorithm):
    dice = random.Random(1)
    sizes = [(1, 2), (2, 1), (1, 40), (40, 1), (2, 2), (4, 4), (150, 120)]
    sizes += [(dice.randint(2, 24), dice.randint(1, 24)) for _ in range(200)]
    for width, height in sizes:
        maze = generate(width, height, sheet=dice.randint(1, 999_999_999), algorithm=algorithm)
        graph = assert_perfect(width, height, maze.passages)
        assert (maze.start, maze.end) == (0, width * height - 1)
        assert list(maze.solution) == nx.shortest_path(graph, maze.start, maze.end)
        a, b = dice.randrange(maze.cells), dice.randrange(maze.cells)
        assert list(maze.solve(a, b)) == nx.shortest_path(graph, a, b)
        assert list(maze.neighbours(a)) == sorted(graph[a])


def test_the_backtracker_has_its_known_share_of_dead_ends():
    graph = nx.Graph(generate(100, 100, sheet=5).passages)
    assert Counter(degree for _, degree in graph.degree)[1] == pytest.approx(1000, rel=0.08)


def test_the_backtracker_carves_on_from_cells_that_it_has_reached():
    grid = Grid(9, 7)
    sides = carve(Recipe(9, 7, 3), grid)
    reached = {sides[0] >> 2}
    for side in sides:
        assert side >> 2 in reached
        reached.add(grid.twin[side] >> 2)
    assert len(reached) == 63


def eller_rows(width, height, sheet, join, down):
    """For each row: the sets of the rows above it, its joins across and its passages down."""
    maze = generate(width, height, sheet=sheet, algorithm="eller", join=join, down=down)
    sets = nx.utils.UnionFind(range(maze.cells))
    for y in range(height):
        mine = [(a, b) for a, b in maze.passages if a // width == y]
        across = [(a, b) for a, b in mine if b // width == y]
        below = [(a, b) for a, b in mine if b // width > y]
        yield range(y * width, (y + 1) * width), sets, across, below
        for a, b in mine:
            sets.union(a, b)


@pytest.mark.parametrize("join", CHANCES)
@pytest.mark.parametrize("down", CHANCES)
def test_eller_is_perfect_at_any_chances(join, down):
    for sheet in range(1, 9):
        maze = generate(13, 9, sheet=sheet, algorithm="eller", join=join, down=down)
        assert_perfect(13, 9, maze.passages)


def test_eller_merges_no_sets_at_a_wall():
    """Sets wrongly merged would not be joined at the end, and one of them would be sealed in."""
    for sheet in range(1, 40):
        for cells, sets, across, below in list_rows(10, 8, sheet, join=0.3, down=0)[:-1]:
            graph = nx.Graph(across + [(cell, ("set", sets[cell])) for cell in cells])
            for group in nx.connected_components(graph):
                assert sum(a in group for a, _ in below) == 1


def test_eller_relabels_a_whole_set():
    """If only the joined cell took the new label, its set could be joined again further along."""
    risky = 0
    for sheet in range(1, 40):
        for cells, sets, across, _ in eller_rows(12, 10, sheet, join=0.6, down=0.7):
            carried = Counter(sets[cell] for cell in cells)
            for a, b in across:
                assert sets[a] != sets[b]
                risky += carried[sets[b]] > 1
                sets.union(a, b)
    assert risky > 100


def test_eller_keeps_new_sets_apart_from_carried_ones():
    """With certain joins, a wall stays only inside a set. A collision would leave one more."""
    for sheet in range(1, 40):
        for cells, sets, across, _ in eller_rows(12, 10, sheet, join=1, down=0.4):
            assert len(across) == len({sets[cell] for cell in cells}) - 1


def test_ellers_last_row_joins_only_what_is_apart():
    corridors = 0
    for sheet in range(1, 60):
        cells, sets, across, _ = list_rows(12, 8, sheet, join=0.5, down=0.5)[-1]
        assert len(across) == len({sets[cell] for cell in cells}) - 1
        corridors += len(across) == 11
    assert corridors < 10


def test_ellers_chances_are_the_chances():
    _, _, across, _ = next(eller_rows(4000, 2, 1, join=0.2, down=0.5))
    assert len(across) / 4000 == pytest.approx(0.2, abs=0.02)
    _, _, _, below = next(eller_rows(4000, 2, 1, join=1, down=0.7))
    assert len(below) / 4000 == pytest.approx(0.7, abs=0.02)


def list_rows(*arguments, **chances):
    return [
        (cells, {cell: sets[cell] for cell in cells}, across, below)
        for cells, sets, across, below in eller_rows(*arguments, **chances)
    ]
