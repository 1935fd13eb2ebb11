import hashlib
import random
from collections import Counter

import networkx as nx
import pytest
from checks import assert_perfect
from maze_checks import ANY_GRID, GRIDS, ISLANDS, PICKS, ROWS_ONLY, check

from hedgerow import from_recipe, generate
from hedgerow.engine.maze.making import build
from hedgerow.engine.maze.options import Options
from hedgerow.engine.maze.recipe import Recipe

ALGORITHMS = ANY_GRID + ROWS_ONLY
CHANCES = [0, 0.1, 0.5, 0.9, 1]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_maze_is_perfect_and_solved(algorithm):
    dice = random.Random(1)
    sizes = [(1, 2), (2, 1), (1, 40), (40, 1), (2, 2), (4, 4)]
    sizes += [(150, 120)] * (algorithm in ("backtracker", "eller"))  # Over 2**14 cells.
    sizes += [(dice.randint(2, 24), dice.randint(1, 24)) for _ in range(30)]
    for width, height in sizes:
        maze = generate(width, height, sheet=dice.randint(1, 999_999_999), algorithm=algorithm)
        graph = assert_perfect(width, height, maze.passages)
        assert (maze.start, maze.end) == (0, width * height - 1)
        assert list(maze.solution) == nx.shortest_path(graph, maze.start, maze.end)
        a, b = dice.randrange(maze.cells), dice.randrange(maze.cells)
        assert list(maze.solve(a, b)) == nx.shortest_path(graph, a, b)
        assert list(maze.neighbours(a)) == sorted(graph[a])


def test_no_algorithm_goes_untested():
    assert sorted(Options.algorithm.choices) == sorted(ALGORITHMS)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    "options",
    [{"algorithm": name} for name in ANY_GRID]
    + [{"algorithm": "growing-tree", "pick": pick} for pick in PICKS[1:]],
    ids=lambda options: "-".join(options.values()),
)
def test_every_allowed_pair_with_and_without_a_mask(options, grid, tmp_path):
    (tmp_path / "mask.txt").write_text("\n".join(ISLANDS))
    kinds = [{"rings": rings} for rings in (2, 3, 7)]
    if grid != "polar":
        kinds = [{"size": size} for size in ("2x1", "2x9", "9x1", "11x8")]
        kinds += [{"mask": tmp_path / "mask.txt"}, {"shape": "cat", "size": "14x12"}]
    for sheet, kind in enumerate(kinds * 2, 1):
        check(generate(sheet=sheet, grid=grid, **kind, **options))


@pytest.mark.parametrize(
    ("algorithm", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)]
)
@pytest.mark.heavy
def test_uniformity_over_the_spanning_trees_of_3x3(algorithm, is_uniform):
    sheets = range(1, 10_001)
    seen = Counter(generate(3, 3, sheet=n, algorithm=algorithm).passages for n in sheets)
    for passages in seen:
        assert_perfect(3, 3, passages)
    assert len({frozenset(passages) for passages in seen}) == len(seen) == 192
    expected = len(sheets) / 192
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values())
    # With 191 degrees of freedom, one fair sample in a hundred is over 239.4.
    assert (chi_squared < 239.4) == is_uniform, chi_squared


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    [
        ("backtracker", 10),
        ("binary-tree", 25),
        ("wilson", 29),
        ("aldous-broder", 29),
        ("kruskal", 30),
    ],
)
def test_the_known_shares_of_dead_ends(algorithm, percent):
    passages = generate(100, 100, sheet=5, algorithm=algorithm).passages
    degrees = Counter(cell for passage in passages for cell in passage)
    assert Counter(degrees.values())[1] / 100 == pytest.approx(percent, abs=1)


@pytest.mark.parametrize("algorithm", [name for name in ANY_GRID if name != "kruskal"])
def test_a_tree_grows_from_cells_that_it_has_reached(algorithm):
    maze = build(Recipe(9, 7, 3, {"algorithm": algorithm}))
    steps = [{side >> 2, maze.grid.twin[side] >> 2} for side in maze.order]
    reached = set(steps[0])
    for cells in steps[1:]:
        assert len(cells & reached) == 1
        reached |= cells
    assert len(reached) == 63


def test_the_growing_trees_pick_sets_its_texture():
    def length(pick):
        options = {"algorithm": "growing-tree", "pick": pick}
        return sum(len(generate(30, 30, sheet=n, **options).solution) for n in range(1, 9))

    assert length("newest") > 2 * length("mixed") > 2 * length("oldest")
    mazes = [generate(9, 9, sheet=1, algorithm="growing-tree", pick=pick) for pick in PICKS]
    assert len({maze.passages for maze in mazes}) == 5


def test_recursive_division_leaves_one_door_in_a_wall_right_across():
    for sheet in range(1, 20):
        passages = generate(12, 12, sheet=sheet, algorithm="recursive-division").passages
        doors = Counter(("x", a % 12) if b == a + 1 else ("y", a // 12) for a, b in passages)
        assert 1 in doors.values()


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


def test_the_short_cut_for_large_grids_changes_no_maze():
    """The digest is from the way that small grids take."""
    recipes = ["190x180/1", "190x180/2/prim", "240x220/3/hunt-and-kill/shape=heart"]
    passages = [from_recipe(recipe).passages for recipe in recipes]
    assert hashlib.sha256(repr(passages).encode()).hexdigest()[:16] == "08a330e70c2b62ba"


@pytest.mark.parametrize("size", ["1x31000", "31000x1", "2x16000", "16000x2", "3x11000"])
@pytest.mark.parametrize("algorithm", ["backtracker", "prim"])
@pytest.mark.heavy
def test_the_short_cut_keeps_within_a_narrow_grid(algorithm, size):
    maze = generate(size=size, sheet=1, algorithm=algorithm)
    assert_perfect(maze.width, maze.height, maze.passages)
