import random
from collections import Counter

import networkx as nx
import pytest
from net_checks import STEP, Puzzle, random_board, tiles_of, turn, ways

from hedgerow import HedgerowError, net


def follow(game_id, lock):
    """Play by hints alone, giving each hint with the tiles as they lay."""
    puzzle = Puzzle(game_id)
    tiles, locked = puzzle.tiles.copy(), []
    for _ in range(len(tiles) + 1):
        hint = net.hint(puzzle.with_tiles(tiles), locked=locked, near=len(tiles) // 2)
        if hint is None:
            break
        yield hint, tiles.copy()
        assert hint.turns in (-1, 1, 2)
        tiles[hint.cell] = turn(tiles[hint.cell], hint.turns)
        locked += [hint.cell] * lock
    assert puzzle.is_solution(tiles)


@pytest.mark.heavy
@pytest.mark.parametrize("lock", [False, True])
def test_hints_alone_win_and_their_reasons_hold(lock):
    reasons = Counter()
    for number in range(1, 25):
        grade = ["easy", "medium", "hard", "hard"][number % 4]
        dealt = net.deal(7, 6, deal=number, wrap=number % 3 == 0, grade=grade)
        puzzle, goal = Puzzle(dealt.id), tiles_of(dealt.solution)
        for hint, tiles in follow(dealt.id, lock):
            reasons[hint.reason] += 1
            assert turn(tiles[hint.cell], hint.turns) == goal[hint.cell]
            assert hint.text.endswith(".")
            assert bool(hint.because) == (hint.reason != "border")
            if hint.reason in ("border", "neighbours", "both"):
                assert all(tiles[cell] == goal[cell] for cell in hint.because)
                assert fitting(puzzle, tiles, hint) == [goal[hint.cell]]
            else:
                assert grade != "easy" or hint.reason == "either-way"
                assert touch(puzzle, {hint.cell, *hint.because})
    wanted = {"border", "neighbours", "both", "either-way", "dead-ends", "island", "loop"}
    assert set(reasons) == wanted


def fitting(puzzle, tiles, hint):
    """The ways that suit the border and the cells shown, and nothing else."""
    return [
        way
        for way in ways(tiles[hint.cell])
        if all(
            bool(way & side) == puzzle.meets(tiles, hint.cell, side)
            for side in STEP
            if puzzle.beyond(hint.cell, side) in (None, *hint.because)
        )
    ]


def touch(puzzle, cells):
    return nx.is_connected(puzzle.graph([15] * len(puzzle.tiles)).subgraph(cells))


@pytest.mark.heavy
def test_hints_win_boards_that_need_a_guess_or_have_several_solutions():
    dice, reasons = random.Random(5), set()
    for index in range(50):
        game_id = random_board(dice, 4, 4, True, dice.choice([0, 0.1]), dice.choice([0, 0.1]))
        reasons |= {hint.reason for hint, _ in follow(game_id, index % 2)}
    assert {"trial", "choice"} <= reasons


def test_a_wrong_lock_comes_first():
    dealt = net.deal(deal=3)
    tiles, goal = Puzzle(dealt.id).tiles, tiles_of(dealt.solution)
    right = [cell for cell in range(49) if tiles[cell] == goal[cell]]
    for wrong in set(range(49)) - set(right):
        hint = net.hint(dealt.id, locked=[*right, wrong])
        assert (hint.cell, hint.reason) == (wrong, "wrong-lock")


def test_a_board_without_a_solution_has_no_hint():
    with pytest.raises(HedgerowError, match="no solution"):
        net.hint("2x2:3333")
