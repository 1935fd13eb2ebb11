"""Each solver against networkx, on mazes of every kind."""

import dataclasses
import random
from itertools import pairwise

import networkx as nx
import pytest

import hedgerow
from hedgerow.engine.grids.tables import open_sides
from hedgerow.engine.language import TAGS
from hedgerow.engine.maze.making import Ground
from hedgerow.engine.maze.model import Draft, Maze
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.engine.solvers import NAMES
from hedgerow.engine.solvers.words import WORDS

GRIDS = ["square", "hex", "triangle", "polar"]


def some_mazes(grid):
    dice = random.Random(grid)
    for sheet in range(1, 31):
        options = {
            "algorithm": dice.choice(["backtracker", "prim", "wilson"]),
            "braid": dice.choice([0, 0, 0.3, 1]),
            "levels": dice.choice([1, 1, 2, 3]),
            "weave": dice.choice([0, 1]) if grid in ("square", "hex") else 0,
        }
        if grid == "polar":
            options["rings"] = dice.randint(3, 6)
            options |= dice.choice([{}, {"start": "centre", "end": ["top", "bottom"]}])
        else:
            options |= {"width": dice.randint(9, 13), "height": dice.randint(9, 12), "grid": grid}
            options |= dice.choice([{}, {"start": "centre"}, {"end": ["bottom", "centre"]}])
            options["shape"] = dice.choice([None, None, "heart"])
        yield hedgerow.generate(sheet=sheet, **options)


def check_solvers(maze):
    graph, exits = nx.Graph(maze.passages), set(maze.exits)
    distance = nx.single_source_shortest_path_length(graph, maze.start)
    least = min(distance[cell] for cell in exits)
    found = {name: maze.solving(name) for name in NAMES}
    wide, deep, star, hand, filling = found.values()

    for one in found.values():
        assert one.visited == len(set(one.cells))
        if one.route or one is not hand:
            assert nx.is_simple_path(graph, one.route)
            assert (one.route[0], one.route[-1] in exits) == (maze.start, True)
    for one in (wide, star, filling):
        assert len(one.route) == least + 1
    for one in (wide, deep, star):
        assert (one.cells[0], one.cells[-1], one.note) == (maze.start, one.route[-1], "")
        assert one.visited == len(one.cells)
        assert not exits & set(one.cells[:-1])
        assert set(one.route) <= set(one.cells)

    assert [distance[cell] for cell in wide.cells] == sorted(distance.values())[: wide.visited]
    assert {cell for cell in star.cells if distance[cell] < least} <= set(wide.cells)
    assert all(distance[cell] < least for cell in star.cells[:-1])
    walk = nx.dfs_preorder_nodes(graph, maze.start, sort_neighbors=lambda n: sorted(n)[::-1])
    assert list(deep.cells) == list(walk)[: deep.visited]

    moves = list(pairwise(hand.cells))
    assert all(graph.has_edge(*move) for move in moves)
    assert bool(hand.route) == (hand.cells[-1] in exits) == (hand.note == "")
    assert not exits & set(hand.cells[:-1])
    if not hand.route:
        assert not nx.is_tree(graph)
        assert hand.cells[-1] in hand.cells[:-1]

    # A loop through the openings keeps them, and the ways between them, in the 2-core.
    held = graph.copy()
    nx.add_star(held, ["outside", maze.start, *exits])
    left = set(nx.k_core(held, 2)) - {"outside"}
    assert sorted(filling.cells) == sorted(set(graph) - left)
    assert ("loops" in filling.note) == (not nx.is_tree(graph))
    assert (filling.note == "") == (nx.is_tree(graph) and left == set(filling.route))
    return hand


@pytest.mark.parametrize("grid", GRIDS)
def test_the_solvers_agree_with_networkx(grid):
    arrivals = set()
    for maze in some_mazes(grid):
        assert sorted(maze.carving) == sorted(maze.passages)
        arrivals.add(bool(check_solvers(maze).route))
    assert arrivals == {True, False}


@pytest.mark.parametrize("recipe", ["9x9/1", "9x9/1/hex", "13x9/1/triangle", "5rings/1"])
def test_from_the_middle_of_an_open_floor_the_follower_finds_the_wall(recipe):
    recipe = read_recipe(recipe)
    grid = Ground(recipe).floor
    draft = Draft(recipe, grid)
    draft.order.extend(side for side, twin in enumerate(grid.twin) if twin > side)
    draft.opened = bytearray(grid.cells)
    open_sides(grid.twin, grid.shift, draft.order, draft.opened)
    middle = min(range(grid.cells), key=grid.tiling.remoteness)
    draft.openings = [(middle, -1), (grid.cells - 1, -1)]
    assert check_solvers(hedgerow.Maze(Maze(draft))).route


@pytest.mark.parametrize("grid", GRIDS)
def test_a_wall_leads_from_gap_to_gap_whatever_the_loops_and_it_is_on_the_right(grid):
    size = {"rings": 5} if grid == "polar" else {"width": 11, "height": 9, "grid": grid}
    for sheet in range(1, 21):
        maze = hedgerow.generate(**size, sheet=sheet, braid=1, start="top", end="bottom")
        cells = maze.solving("wall-follower").cells
        assert cells[-1] == maze.end
        # Walking down the page, the right hand is on the left. The far rim is never touched.
        tiling = maze._model.grid.tiling
        xs = [tiling.on_paper(cell)[0] / tiling.extent[0] for cell in cells]
        assert sum(xs) / len(xs) < 0.6


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_star_saves_work(grid):
    mazes = [hedgerow.generate(20, 20, grid=grid, braid=1, sheet=sheet) for sheet in range(1, 11)]
    star, wide = (sum(maze.solving(name).visited for maze in mazes) for name in ("a*", "bfs"))
    assert star < 0.8 * wide


@pytest.mark.parametrize("size", [(1, 2), (2, 1), (1, 5)])
def test_the_least_mazes(size):
    maze = hedgerow.generate(*size, sheet=1)
    assert {maze.solving(name).route for name in NAMES} == {maze.solution}


def test_the_carving_is_in_its_order():
    maze = hedgerow.generate(6, 6, sheet=4, algorithm="sidewinder")
    assert maze.carving[:5] == tuple(pairwise(range(6)))


def test_a_solving_is_a_value_and_a_wrong_name_is_refused():
    maze = hedgerow.generate(5, 5, sheet=1)
    assert maze.solving("A*") == maze.solving("a-star")
    with pytest.raises(dataclasses.FrozenInstanceError):
        maze.solving().route = ()
    with pytest.raises(hedgerow.HedgerowError, match="wall-follower"):
        maze.solving("dijkstra")


def test_every_language_has_all_the_words():
    blanks = [{key: text.count("{}") for key, text in WORDS[tag].items()} for tag in TAGS]
    assert all(one == blanks[0] for one in blanks)
    assert {name + end for name in NAMES for end in ("", ".how")} <= set(blanks[0])
