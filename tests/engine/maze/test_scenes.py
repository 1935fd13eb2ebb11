"""A scene is a perfect maze on hexagons, which suits its age."""

import random

import networkx as nx
import pytest
from cases import further
from checks import assert_refused, call
from maze_checks import Drawn, check

from hedgerow import HedgerowError, from_recipe, generate, load

SIDES = ["top", "bottom", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right"]


def wrong_branches(plan):
    """The number of cells in each branch that leaves the route."""
    rest = plan.graph.copy()
    rest.remove_nodes_from(plan.data["solution"])
    return [len(branch) for branch in nx.connected_components(rest)]


@pytest.mark.parametrize("first", [1, *further(100, 200)])
def test_a_child_of_three_has_few_roads_and_two_real_choices(first):
    for sheet in range(first, first + 25):
        maze = generate(scene=True, ages=3, sheet=sheet)
        assert maze.cells < 35
        assert len(maze.solution) >= 10
        assert sum(size >= 3 for size in wrong_branches(check(maze))) >= 2, maze.recipe


def test_it_grows_with_the_age_and_has_bridges_from_ten_on():
    plans = [check(generate(scene=True, ages=age, sheet=age)) for age in (3, 5, 7, 9, 12)]
    cells = [len(plan.graph) for plan in plans]
    assert cells == sorted(cells)
    assert cells[-1] >= 300
    assert [bool(plan.bridges) for plan in plans] == [False] * 4 + [True]
    assert not check(generate(scene=True, ages=12, weave=0, sheet=1)).bridges


def test_any_size_and_any_ends():
    dice = random.Random(1)
    for sheet in range(1, 30):
        start, end = dice.sample([*SIDES, "centre", "random"], 2)
        options = {"start": start, "end": end, "weave": dice.choice([0, 1]), "sheet": sheet}
        maze = generate(dice.randint(9, 16), dice.randint(9, 16), scene=True, **options)
        check(maze)
        assert from_recipe(maze.recipe).passages == maze.passages


def test_a_challenge_makes_it_harder():
    for sheet in (1, 2):
        easy, hard = (generate(8, 13, scene=True, sheet=sheet, challenge=n) for n in (1, 5))
        assert easy.difficulty["estimate"] < hard.difficulty["estimate"]


def test_the_start_is_on_any_side_unless_one_is_named():
    def side(maze):
        x, y = maze.position(maze.start)
        return x * 2 // maze.width, y * 2 // maze.height

    mazes = [generate(scene=True, ages=7, sheet=sheet) for sheet in range(1, 17)]
    assert set(map(side, mazes)) == {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert side(generate(scene=True, ages=8, start="bottom-left", sheet=1)) == (0, 1)


def test_it_comes_back_from_its_foot_and_its_file(tmp_path):
    maze = generate(scene=True, ages=10, sheet=8)
    assert "/scene" in maze.recipe
    maze.save(tmp_path / "a.json")
    assert load(tmp_path / "a.json") == maze
    assert from_recipe("\n".join(Drawn(maze.to_svg(), 0.1).texts)) == maze


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"hidden": True, "shape": "cat"}, "hides no picture"),
        ({"levels": 2}, "levels does not apply to a scene"),
        ({"braid": 0.5}, "braid does not apply to a scene"),
        ({"algorithm": "wilson"}, "algorithm does not apply to a scene"),
        ({"grid": "square"}, "follow hexagons"),
        ({"start": "1,1"}, "one side"),
        ({"end": ["left", "right"]}, "one side"),
        ({"size": "3x3"}, "make it 5x6"),
        ({"size": "400x20"}, "make it 300x20"),
        ({"start": "top", "end": "top"}, "are both top"),
    ],
)
def test_what_does_not_go_with_it_is_refused(options, words):
    with pytest.raises(HedgerowError, match=words):
        generate(scene=True, sheet=1, **options)


@pytest.mark.parametrize("ending", ["pdf", "png", "txt", "edges", "stl", "dxf"])
def test_the_command_writes_it(ending, tmp_path):
    call("maze", "--scene", "--ages", 3, "-o", f"a.{ending}", cwd=tmp_path)
    assert (tmp_path / f"a.{ending}").stat().st_size > 100


def test_a_style_of_walls_is_refused(tmp_path):
    result = call("maze", "--scene", "--style", "rounded", "-o", "a.svg", cwd=tmp_path)
    assert_refused(result, "a scene has roads")
    assert not list(tmp_path.iterdir())
