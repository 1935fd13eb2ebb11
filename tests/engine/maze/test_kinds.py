"""Grids, bridges, levels, loops, openings and difficulty, held against `maze_checks`."""

from collections import Counter
from itertools import pairwise
from math import dist, log2, tau

import networkx as nx
import pytest
from maze_checks import ANY_GRID, GRIDS, ROWS_ONLY, Plan, check

from hedgerow import generate

SIZES = {"square": "11x9", "hex": "10x9", "triangle": "15x7", "polar": "12x12"}


def make(grid, sheet=1, **options):
    return generate(**{"size": SIZES[grid], "grid": grid, "sheet": sheet} | options)


def dead_ends(graph):
    return {cell for cell, degree in graph.degree if degree == 1}


@pytest.mark.parametrize("grid", GRIDS)
def test_the_library_tells_what_the_json_does(grid):
    maze = make(grid, levels=2, braid=0.3, end=["left", "right"], weave=int(grid == "hex"))
    plan = check(maze)
    assert (maze.grid, maze.levels, maze.cells) == (grid, 2, plan.data["cells"])
    assert (list(maze.exits), list(maze.bridges)) == (plan.data["exits"], plan.bridges)
    for cell in range(maze.cells):
        assert maze.position(cell) == plan.spots[cell % plan.floor]
        assert maze.level(cell) == cell // plan.floor
        assert list(maze.neighbours(cell)) == sorted(plan.graph[cell])
        assert len(maze.solve(3, cell)) == nx.shortest_path_length(plan.graph, 3, cell) + 1


@pytest.mark.parametrize("grid", GRIDS)
def test_every_pair_of_touching_cells_is_joined_in_some_maze(grid):
    mazes = [make(grid, sheet, algorithm="kruskal") for sheet in range(1, 31)]
    assert {pair for maze in mazes for pair in maze.passages} == set(Plan(mazes[0]).doors)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(("size", "cells"), [("easy", 140), ("medium", 468), ("expert", 2240)])
def test_a_preset_keeps_about_its_number_of_cells(grid, size, cells):
    assert generate(size=size, grid=grid).cells == pytest.approx(cells, rel=0.2)


def test_polar_cells_are_of_near_equal_size_and_the_goal_is_in_the_centre():
    maze = generate(rings=100, sheet=1)
    counts = Counter(maze.position(cell)[1] for cell in range(maze.cells))
    assert (maze.grid, len(counts), counts[0]) == ("polar", 100, 1)
    for ring in range(1, 100):
        assert 0.75 <= tau * (ring + 0.25) / counts[ring] <= 1.5
    assert (maze.position(maze.start), maze.position(maze.end)) == ((0, 99), (0, 0))


@pytest.mark.parametrize(
    ("grid", "algorithm"),
    [("square", name) for name in ANY_GRID + ROWS_ONLY] + [("hex", name) for name in ANY_GRID],
)
def test_bridges_keep_a_maze_perfect(grid, algorithm):
    mazes = [make(grid, sheet, algorithm=algorithm, weave=1) for sheet in (1, 2, 3)]
    assert sum(len(check(maze).bridges) for maze in mazes) >= 3


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_weave_is_a_share_of_the_bridges_that_fit(grid):
    none, some, most = (len(make(grid, size="30x30", weave=p).bridges) for p in (0, 0.3, 1))
    assert (none, most > 40) == (0, True)
    assert some / most == pytest.approx(0.3, abs=0.06)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("levels", [2, 3, 9])
def test_stairs_join_each_level_to_the_next(grid, levels):
    plan = check(make(grid, levels=levels))
    stairs = [pair for pair in plan.data["passages"] if plan.kind(*pair) == "stairs"]
    flights = Counter(lower // plan.floor for lower, _ in stairs)
    assert sorted(flights) == list(range(levels - 1))
    assert min(flights.values()) >= 2, "there is no choice of stairs"
    marked = [cell for pair in stairs for cell in pair] + [plan.data["start"], plan.data["end"]]
    assert len(set(marked)) == len(marked), "two marks share a cell"


@pytest.mark.parametrize("size", ["1x2", "2x1", "2x2", "1x7", "3x3"])
def test_the_smallest_mazes_take_levels_and_loops(size):
    for sheet in range(1, 6):
        for options in ({}, {"braid": 1}, {"start": "farthest", "challenge": 5}):
            check(generate(size=size, sheet=sheet, levels=3, **options))


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_braid_opens_its_share_of_the_dead_ends(grid, share):
    options = {"size": "20x20", "algorithm": "kruskal"}
    before, after = check(make(grid, **options)), check(make(grid, braid=share, **options))
    assert all(after.graph.has_edge(*pair) for pair in before.graph.edges)
    left, were = dead_ends(after.graph), dead_ends(before.graph)
    assert len(left) == pytest.approx((1 - share) * len(were), abs=2)
    if share == 1:  # Only a cell with one neighbour has no wall to open.
        assert left <= dead_ends(nx.Graph(list(after.doors)))


@pytest.mark.parametrize(
    ("options", "start", "exits"),
    [
        ({}, (0, 0), [(8, 6)]),
        ({"start": "top-right"}, (8, 0), [(0, 6)]),
        ({"start": "Bottom Left"}, (0, 6), [(8, 0)]),
        ({"start": "left"}, (0, 3), [(8, 3)]),
        ({"start": "top", "end": "center"}, (4, 0), [(4, 3)]),
        ({"start": "centre", "end": "bottom"}, (4, 3), [(4, 6)]),
        ({"start": (2, 3), "end": (8, 0, "right")}, (2, 3), [(8, 0)]),
        ({"start": "(٢، ٣)", "end": "0,4,left"}, (2, 3), [(0, 4)]),
        ({"end": ["right", (1, 1), "bottom+top"]}, (0, 0), [(4, 0), (1, 1), (8, 3), (4, 6)]),
    ],
)
def test_openings_are_where_they_were_asked_for(options, start, exits):
    maze = generate(9, 7, sheet=2, **options)
    check(maze)
    assert (maze.position(maze.start), list(map(maze.position, maze.exits))) == (start, exits)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("side", "axis", "best"), [("top", 1, min), ("bottom", 1, max), ("left", 0, min)]
)
def test_a_side_is_that_side_on_every_grid(grid, side, axis, best):
    maze = make(grid, start=side, shape=None if grid == "polar" else "ring")
    plan = check(maze)
    assert maze.start in plan.rim()
    extreme = best(centre[axis] for centre in plan.centres)
    assert plan.centre(maze.start)[axis] == pytest.approx(extreme, abs=0.01)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    "options", [{}, {"braid": 0.6}, {"levels": 2}, {"shape": "ring", "size": "14x14"}], ids=str
)
@pytest.mark.heavy
def test_the_farthest_pair_agrees_with_brute_force(grid, options):
    options = {} if grid == "polar" and "shape" in options else options
    for sheet in range(1, 4):
        for ends in (
            {"start": "farthest"},
            {"end": "farthest"},
            {"start": "farthest", "end": "top"},
        ):
            maze = make(grid, sheet, **ends, **options)
            plan = check(maze)
            rim = plan.rim()
            starts = rim if "start" in ends else {maze.start}
            exits = {cell + maze.cells - plan.floor for cell in rim}
            exits = {maze.end} if ends.get("end") == "top" else exits
            assert maze.start in starts
            assert maze.end in exits
            routes = [nx.shortest_path_length(plan.graph, start) for start in starts]
            assert len(maze.solution) - 1 == max(away[end] for away in routes for end in exits)


def count_turns(plan, route):
    if plan.data["grid"] == "polar":

        def way(a, b):
            (x, y), (u, v) = plan.spots[a], plan.spots[b]
            return (v - y, 0) if v != y else (0, u - x == 1 or (u == 0 and x > 1))
    else:

        def way(a, b):
            (x, y), (u, v) = plan.centre(a), plan.centre(b)
            length = dist((x, y), (u, v))
            return (round((u - x) / length, 3), round((v - y) / length, 3)) if length else b - a

    ways = [way(a, b) for a, b in pairwise(route)]
    back = 2 if plan.data["grid"] == "triangle" else 1  # There, a zigzag is as straight as it gets.
    return sum(a != b for a, b in zip(ways, ways[back:], strict=False))


@pytest.mark.parametrize(
    ("grid", "options"),
    [(grid, {}) for grid in GRIDS]
    + [("square", {"levels": 3, "weave": 1}), ("hex", {"weave": 1, "end": "left+right"})],
    ids=str,
)
def test_the_figures_of_difficulty_agree_with_a_count(grid, options):
    for sheet, algorithm in enumerate(ANY_GRID, 1):
        maze = make(grid, sheet, algorithm=algorithm, **options)
        plan, route = Plan(maze), maze.solution
        graph = plan.graph
        wrong = graph.subgraph(set(graph) - set(route))
        entries = [other for cell in route for other in graph[cell] if other in wrong]
        depths = [1 + max(nx.shortest_path_length(wrong, cell).values()) for cell in entries]
        figures = {
            "length": len(route),
            "turns": count_turns(plan, route),
            "decisions": sum(any(other in wrong for other in graph[cell]) for cell in route[:-1]),
            "branch_depth": max(depths),
            "dead_ends": len(dead_ends(graph) - {maze.start, *maze.exits}),
        }
        effort = figures["length"] + figures["turns"] + 2 * figures["decisions"]
        effort += sum(min(depth, 20) for depth in depths) // 2 + figures["dead_ends"] // 8
        figures["estimate"] = round(log2(1 + effort / 10), 1)
        assert maze.difficulty.items() > figures.items()


def test_the_estimate_rises_with_the_presets():
    sizes = ("easy", "medium", "hard", "expert")
    totals = [
        sum(generate(size=size, sheet=sheet).difficulty["estimate"] for sheet in range(1, 11))
        for size in sizes
    ]
    assert all(harder - easier > 5 for easier, harder in pairwise(totals))


@pytest.mark.parametrize("grid", GRIDS)
def test_challenges_come_in_order_at_one_size(grid):
    gains = []
    for sheet in range(1, 7):
        mazes = [make(grid, sheet, size="16x16", challenge=level) for level in range(1, 6)]
        assert len({maze.passages for maze in mazes}) == 5
        assert len({maze.cells for maze in mazes}) == 1
        estimates = [maze.difficulty["estimate"] for maze in mazes]
        assert estimates == sorted(estimates)
        gains.append(estimates[-1] - estimates[0])
    check(mazes[0])
    assert sum(gains) / len(gains) > 0.7
