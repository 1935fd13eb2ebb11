"""Hints as the game page asks for them: on hexagons and shapes, and with marks on edges."""

import random
from collections import Counter

import networkx as nx
import pytest
from net_checks import Puzzle, fewest_turns, random_board, ways
from net_hinting import follow
from net_reasoner import GRADES, RULES

from hedgerow import net
from hedgerow.engine.bridge import game

SIMPLE = ("border", "neighbours", "both", "marks")
KINDS = ["6x5hex/{}/{}", "5x4whex/{}/{}", "7x7hex/{}/{}/heart", "7x7/{}/{}/mushroom"]


def deals(kinds, count):
    """Yield boards of each kind and grade, each with its grade and its solution."""
    for kind in kinds:
        for grade in GRADES:
            for number in range(1, count + 1):
                answer = net.solve(kind.format(number, grade))
                yield answer.id, grade, Puzzle(answer.id).read(answer.solution)


def right_marks(puzzle, goal):
    """Every edge between two tiles, from both of its ends."""
    return [
        (cell, k, bool(tile >> k & 1))
        for cell, tile in enumerate(goal)
        for k in range(puzzle.sides)
        if tile and (other := puzzle.beyond(cell, 1 << k)) is not None and goal[other]
    ]


def assert_holds(puzzle, goal, tiles, hint, marks=()):
    cell, reason, because = hint["cell"], hint["reason"], hint["because"]
    assert hint["tile"] == goal[cell] != tiles[cell]
    assert hint["turns"] == fewest_turns(tiles[cell], goal[cell], puzzle.sides)
    assert hint["period"] == len(ways(goal[cell], puzzle.sides))
    assert all(tiles[other] for other in because)
    if reason not in SIMPLE:
        everywhere = puzzle.graph([63 * bool(tile) for tile in tiles])
        assert because
        assert nx.is_connected(everywhere.subgraph([cell, *because]))
        return
    # The border, the cells shown and the marks must leave one way, with no other help.
    beyond = {side: puzzle.beyond(cell, side) for side in puzzle.opposite}
    border = {side: False for side, other in beyond.items() if other is None or not tiles[other]}
    shown = {s: puzzle.meets(tiles, cell, s) for s, other in beyond.items() if other in because}
    marked = {1 << k: is_open for one, k, is_open in marks if one == cell} | {
        puzzle.opposite[1 << k]: is_open
        for one, k, is_open in marks
        if puzzle.beyond(one, 1 << k) == cell
    }
    known = {
        "border": border,
        "neighbours": shown,
        "both": border | shown,
        "marks": border | shown | marked,
    }[reason]
    assert all(tiles[other] == goal[other] for other in because)
    assert marked if reason == "marks" else bool(because) == (reason != "border")
    assert [goal[cell]] == [
        way
        for way in ways(tiles[cell], puzzle.sides)
        if all(bool(way & side) == is_open for side, is_open in known.items())
    ]


@pytest.mark.parametrize("lock", [False, True])
def test_hints_alone_win_and_their_reasons_hold(lock):
    reasons = set()
    for game_id, grade, goal in deals(KINDS, 3):
        puzzle = Puzzle(game_id)
        for hint, tiles in follow(game_id, lock):
            reasons.add(hint["reason"])
            assert hint["reason"] in ("both", *GRADES[grade])
            assert_holds(puzzle, goal, tiles, hint)
    assert reasons == {"both", *RULES}


def test_hints_win_hexagons_that_need_a_guess_or_have_several_solutions():
    dice, reasons = random.Random(5), set()
    for index in range(30):
        game_id = random_board(dice, 4, 4, True, dice.choice([0, 0.1]), sides=6)
        reasons |= {hint["reason"] for hint, _ in follow(game_id, index % 2)}
    assert {"trial", "choice"} <= reasons


def test_with_right_marks_hints_stay_right():
    dice, reasons = random.Random(2), Counter()
    for game_id, _, goal in deals([*KINDS, "5x5w/{}/{}"], 2):
        puzzle = Puzzle(game_id)
        marks = dice.sample(right_marks(puzzle, goal), dice.choice([3, 10, 30]))
        for hint, tiles in follow(game_id, dice.random() < 0.5, marks):
            reasons[hint["reason"]] += 1
            assert_holds(puzzle, goal, tiles, hint, marks)
    assert reasons["marks"] > 100


@pytest.mark.parametrize("name", ["4x4/1/hard", "4x4whex/1/hard", "7x7hex/1/medium/heart"])
def test_a_wrong_mark_is_pointed_out_after_any_wrong_lock(name):
    dice, answer = random.Random(3), net.solve(name)
    puzzle = Puzzle(answer.id)
    goal = puzzle.read(answer.solution)
    marks = right_marks(puzzle, goal)
    right = [cell for cell, tile in enumerate(puzzle.tiles) if tile == goal[cell]]
    wrong = [cell for cell in range(len(goal)) if cell not in right]

    def told(locked, marked):
        hint = game.hint(answer.id, [], locked, dice.randrange(len(goal)), marked)
        return hint["reason"], hint["cell"], hint["side"]

    for cell, k, is_open in marks:
        marked = [*dice.sample(marks, 4), (cell, k, not is_open)]
        assert told(right, marked) == ("wrong-mark", cell, k)
        locked = dice.choice(wrong)
        assert told([*right, locked], marked) == ("wrong-lock", locked, None)


def test_a_mark_that_suits_some_solution_is_not_called_wrong():
    dice, tried = random.Random(6), 0
    while tried < 10:
        game_id = random_board(dice, 3, 4, True, sides=6)
        puzzle = Puzzle(game_id)
        if net.solve(game_id).solutions == 2:
            each = [set(right_marks(puzzle, goal)) for goal in puzzle.brute_force()]
            sure = set.intersection(*each)
            cell, k, is_open = dice.choice(sorted(sure))
            for free in sorted(set.union(*each) - sure):
                hint = game.hint(game_id, [], [], free[0], [free, (cell, k, not is_open)])
                assert (hint["reason"], hint["cell"], hint["side"]) == ("wrong-mark", cell, k)
            tried += 1
