from functools import cache

import networkx as nx
import pytest
from calls import answer_of
from net_checks import Puzzle
from net_hinting import follow
from net_levels import LANDS, LEVELS
from net_reasoner import RULES, grade_of, yields_to

from hedgerow import net
from hedgerow.engine.bridge import game
from hedgerow.engine.grids.outlines.shapes import shape_named
from hedgerow.engine.net import solver
from hedgerow.engine.net.board import read_id

LESSONS = {lesson: number for number, (_, lesson) in enumerate(LEVELS, 1) if lesson}
NUMBERS = range(1, len(LEVELS) + 1)


@cache
def level(number):
    return answer_of(game.read(LEVELS[number - 1][0]))


def puzzle_of(number):
    return Puzzle(level(number)["id"])


def first(wanted):
    return next(number for number in NUMBERS if wanted(puzzle_of(number)))


def taught(number):
    """A border alone settles no dead end, so the first level needs the second's lesson too."""
    return [rule for rule in RULES if LESSONS[rule] <= max(number, 2)]


def reasons(number):
    given = {hint["reason"] for hint, _ in follow(level(number)["id"])}
    return {"neighbours" if reason == "both" else reason for reason in given}


def test_six_lands_of_ten_levels_each_end_in_a_picture():
    assert list(LANDS) == ["garden", "orchard", "meadow", "lake", "hills", "castle"]
    assert len({name for name, _ in LEVELS}) == 60
    for levels in LANDS.values():
        assert len(levels) == 10
        assert shape_named(levels[-1][0].split("/")[3]).art


def test_each_lesson_comes_once_and_with_what_it_teaches():
    others = ["par", "lock", "shape", "marks", "hex", "swipe", "zoom", "wrap", "checkpoint"]
    assert sorted(lesson for _, lesson in LEVELS if lesson) == sorted([*RULES, *others])
    assert [lesson for lesson in LESSONS if lesson in RULES] == list(RULES)
    assert LESSONS["shape"] == first(lambda puzzle: not all(puzzle.tiles))
    assert LESSONS["hex"] == first(lambda puzzle: puzzle.sides == 6)
    assert LESSONS["wrap"] == first(lambda puzzle: puzzle.wrap)
    assert LESSONS["zoom"] == first(lambda puzzle: puzzle.width > 9 and all(puzzle.tiles))
    assert puzzle_of(LESSONS["swipe"]).sides == 6
    assert level(LESSONS["checkpoint"])["grade"] == "hard"
    for lesson in (*RULES, "wrap"):
        puzzle = puzzle_of(LESSONS[lesson])
        assert puzzle.sides == 4
        assert max(puzzle.width, puzzle.height) <= 5


@pytest.mark.parametrize("number", NUMBERS)
def test_a_level_needs_only_what_has_been_taught(number):
    name, puzzle = LEVELS[number - 1][0], puzzle_of(number)
    _, deal, grade, *_ = name.split("/")
    assert level(number)["name"] == name
    assert int(deal) > 900_000_000
    verdict = solver.solve(read_id(level(number)["id"]))
    assert verdict.grade == grade == grade_of(puzzle)
    assert puzzle.is_solution(list(*verdict.solutions))
    assert yields_to(puzzle, taught(number))
    if number < LESSONS["loop"]:
        assert reasons(number) <= set(taught(number))


@pytest.mark.parametrize("rule", RULES)
def test_a_lessons_board_needs_its_way_to_reason(rule):
    number = LESSONS[rule]
    allowed = RULES if rule in ("island", "loop") else taught(number)
    assert not yields_to(puzzle_of(number), set(allowed) - {rule})
    assert rule in reasons(number)


def test_the_solution_of_the_wrapping_lesson_crosses_the_edge():
    puzzle = puzzle_of(LESSONS["wrap"])
    solution = puzzle.read(net.solve(level(LESSONS["wrap"])["id"]).solution)
    assert any(
        tile & side and puzzle.leaves(cell, side)
        for cell, tile in enumerate(solution)
        for side in puzzle.opposite
    )


def test_the_first_land_shows_no_loop_and_no_sealed_island_as_dealt():
    for puzzle in map(puzzle_of, range(1, 11)):
        assert nx.is_forest(puzzle.graph(puzzle.tiles))
        assert not puzzle.sealed(puzzle.tiles)
