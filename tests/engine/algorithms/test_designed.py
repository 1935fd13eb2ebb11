"""Designed mazes puzzle as much as the manual says, by measures that know no engine code."""

from functools import cache
from statistics import mean, median

import pytest
from checks import call
from maze_checks import GRIDS, Drawn, check
from trickiness import Trickiness

from hedgerow import from_recipe, generate


@cache
def hard_sheets(challenge=None, count=40):
    options = {"algorithm": "designed", "challenge": challenge}
    return [Trickiness(generate(28, 40, sheet=sheet, **options)) for sheet in range(1, count + 1)]


def test_a_hard_sheet_has_many_real_choices_all_along_its_route():
    sheets = hard_sheets()
    assert median(one.forks for one in sheets) >= 25
    assert min(one.forks for one in sheets) >= 20
    for backwards in (False, True):
        assert median(one.wrong_turns(backwards) for one in sheets) >= 14
    assert median(one.depth() for one in sheets) >= 18
    assert max(one.longest_run() for one in sheets) <= 0.15
    assert min(one.zones() for one in sheets) >= 0.75


def test_nothing_gives_the_route_away():
    sheets = hard_sheets()
    assert 0.85 <= median(one.bending() for one in sheets) <= 1.15
    assert mean(one.along_the_wall() for one in sheets) < 1 - 26 * 38 / (28 * 40)


def test_a_challenge_shapes_the_decoys():
    forks = [median(one.forks for one in hard_sheets(level, 7)) for level in range(1, 6)]
    assert forks == sorted(forks)
    assert forks[0] == 0
    for one in hard_sheets(1, 7):
        assert 0 < max(max(depths.values(), default=0) for depths in one.branches) <= 7
    assert median(one.maze.difficulty["branch_depth"] for one in hard_sheets(5, 7)) > 50
    assert median(one.near_miss() for one in hard_sheets(5, 7)) <= 4
    assert median(one.near_miss() for one in hard_sheets(2, 7)) > 8


@pytest.mark.parametrize("algorithm", ["designed", "backtracker", "prim"])
def test_the_figures_are_those_of_an_independent_count(algorithm):
    for sheet in range(1, 6):
        maze = generate(18, 26, sheet=sheet, algorithm=algorithm)
        counted = Trickiness(maze)
        assert maze.difficulty["real_forks"] == counted.forks
        assert maze.difficulty["wrong_turns"] == pytest.approx(counted.wrong_turns(), abs=0.051)
    said = call("maze", "--recipe", maze.recipe, "--stats").stderr
    assert f"{counted.forks} real fork" in said


@pytest.mark.parametrize("grid", GRIDS)
def test_the_smallest_ones_are_perfect(grid):
    for sheet, challenge in enumerate([None, 1, 2, 3, 4, 5] * 3, 1):
        check(generate(4, 4, sheet=sheet, grid=grid, algorithm="designed", challenge=challenge))


@pytest.mark.parametrize("language", ["en", "ar", "ru"])
def test_the_one_line_of_its_caption_is_enough(language):
    maze = generate(size="hard", sheet=4821, algorithm="tricky")
    lines = Drawn(maze.to_svg(language=language), 0.1).texts
    assert from_recipe(lines[-1]) == from_recipe(" ".join(lines)) == maze
    assert from_recipe("28 40 4821 tricky") == maze
    assert from_recipe("Tricky · Width 28 · Height 40 · Sheet number 4821").recipe == "28x40/4821"
