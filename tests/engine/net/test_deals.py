import json
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
from checks import assert_refused, call, run
from net_checks import STEP, Puzzle, fewest_turns, tiles_of
from net_reasoner import grade_of

from hedgerow import HedgerowError, net

GRADES = ["easy", "medium", "hard"]


def assert_sound(dealt):
    puzzle, solution = Puzzle(dealt.id), tiles_of(dealt.solution)
    assert puzzle.is_solution(solution)
    assert net.solve(dealt.id) == net.Answer(dealt.id, 1, dealt.solution)
    turns = [fewest_turns(*pair) for pair in zip(puzzle.tiles, solution, strict=True)]
    assert dealt.par == sum(map(abs, turns))
    # Only a straight or a cross can look the same after it has been turned.
    assert all(count or tile in (5, 10, 15) for count, tile in zip(turns, solution, strict=True))


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("grade", GRADES)
def test_a_deal_has_one_solution_and_the_grade_asked_for(wrap, grade):
    sizes = [(3, 5), (5, 3), (4, 4), (3, 6), (3, 25), (7, 7), (7, 7), (16, 11)]
    for number, size in enumerate(sizes + [(3, 3), (3, 4), (4, 3)] * wrap, 1):
        dealt = net.deal(*size, deal=number, wrap=wrap, grade=grade)
        assert_sound(dealt)
        puzzle = Puzzle(dealt.id)
        assert dealt.grade == grade == grade_of(puzzle)
        if len(puzzle.tiles) <= 16:
            assert puzzle.brute_force() == [tiles_of(dealt.solution)]


@pytest.mark.parametrize(("wrap", "grade"), [(False, "easy"), (True, "easy"), (False, None)])
def test_a_large_deal(wrap, grade):
    assert_sound(net.deal(100, 100, deal=1, wrap=wrap, grade=grade))


def test_classic_deals_are_graded_as_ellers_boards_are():
    dealt = [net.deal(deal=number) for number in range(1, 501)]
    assert len({deal.solution for deal in dealt}) == 500
    grades = Counter(deal.grade for deal in dealt)
    assert [grades[grade] / 500 for grade in GRADES] == pytest.approx([0.87, 0.09, 0.04], abs=0.035)


@pytest.mark.parametrize(("size", "grades"), [((3, 3), GRADES[:1]), ((3, 4), GRADES[:2])])
@pytest.mark.heavy
def test_a_grade_is_refused_only_if_no_maze_of_the_size_has_it(size, grades):
    found = set()
    blank = Puzzle("{}x{}:".format(*size) + "0" * size[0] * size[1])
    grid = nx.grid_2d_graph(*size)
    choices = map(nx.Graph, combinations(grid.edges, len(grid) - 1))
    for tree in (graph for graph in choices if len(graph) == len(grid) and nx.is_tree(graph)):
        tiles = [
            sum(side for side, (dx, dy) in STEP.items() if tree.has_edge((x, y), (x + dx, y + dy)))
            for y in range(size[1])
            for x in range(size[0])
        ]
        puzzle = Puzzle(blank.with_tiles(tiles))
        grade = grade_of(puzzle) or "hard"
        if grade != "hard" or len(puzzle.brute_force()) == 1:
            found.add(grade)
    assert found == set(grades)
    for grade in GRADES:
        if grade in grades:
            assert net.deal(*size[::-1], grade=grade, deal=1).grade == grade
        else:
            with pytest.raises(HedgerowError, match=f"is {grade}: choose easy"):
                net.deal(*size, grade=grade)


def test_the_command_deals_and_solves():
    arguments = ["net", "deal", "--size", "6x5", "--deal", "41", "--count", "3", "--wrap"]
    dealt = [json.loads(line) for line in call(*arguments, "--format", "json").stdout.splitlines()]
    assert dealt == [vars(net.deal(6, 5, deal=number, wrap=True)) for number in (41, 42, 43)]
    assert list(dealt[0]) == ["deal", "id", "solution", "grade", "par"]
    ids = call(*arguments).stdout
    saved = ids.upper().replace("\n", "\r\n\r\n").encode("utf-16")
    answers = run("net", "solve", input=saved, text=False).stdout.decode().split()
    assert answers == [deal["solution"] for deal in dealt]


def test_the_command_tells_none_and_several():
    assert call("net", "solve", "2x2:3333", "2x1w:11").stdout.splitlines() == [
        "none",
        "14 (one of several)",
    ]
    answer = json.loads(call("net", "solve", "2x2:3333", "--format", "json").stdout)
    assert answer == {"id": "2x2:3333", "solutions": 0, "solution": None}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("deal --size 2x9", ["width", "3 to 200"]),
        ("deal --size big", ["'big'", "7x7"]),
        ("deal --size 3x3 --grade hard", ["3x3", "easy"]),
        ("deal --grade evil", ["'evil'", "hard"]),
        ("deal --deal 999999999 --count 2", ["count"]),
        ("solve", ["line 2", "character 6"]),
    ],
)
def test_bad_input_to_the_command(arguments, words, tmp_path, monkeypatch):
    (tmp_path / "ids").write_text("2x1:14\n2x1:1z\n")
    with (tmp_path / "ids").open() as source:
        monkeypatch.setattr("sys.stdin", source)
        assert_refused(call("net", *arguments.split()), *words)


def test_wrap_is_read_as_yes_or_no():
    for words, wrap in [(("no", "False", "0", 0), False), (("yes", "TRUE", 1), True)]:
        for word in words:
            assert net.deal(deal=1, wrap=word) == net.deal(deal=1, wrap=wrap)
    with pytest.raises(HedgerowError, match="wrap must be true or false, not 'maybe'"):
        net.deal(wrap="maybe")


@pytest.mark.parametrize("size", ["6x5w", "6*5w", "6 by 5 w", "６×５W"])
def test_the_command_reads_a_size_as_people_write_it(size):
    dealt = call("net", "deal", "--size", size, "--deal", "1").stdout
    assert dealt.split() == [net.deal(6, 5, deal=1, wrap=True).id]
