import pytest
from contestants import assert_problem, winning_turns
from net_checks import Puzzle
from net_reasoner import grade_of


def test_hexagons_are_ranked_in_tables_of_their_own(join, clock):
    ann, bob = join("Ann"), join("Bob")
    ann.play(60)
    for side in (5, 7, 9, 13, 25):
        kind = f"{side}x{side}hex"
        attempt = bob.start(kind)
        puzzle = Puzzle(attempt["board"])
        assert (attempt["kind"], puzzle.head, grade_of(puzzle)) == (kind, kind, "easy")
        clock.wait(10 * side)
        result = bob.finish(attempt).json()
        assert (result["state"], result["place"], result["turns"]) == ("ranked", 1, attempt["par"])
        squares = [(1, "Ann", 60_000)] * (side == 5)
        for period in ("today", "week", "all"):
            assert bob.table(f"{kind}/{period}") == [(1, "Bob", 10_000 * side)]
            assert bob.table(f"{side}x{side}/{period}") == squares


def test_a_turn_of_a_hexagon_is_a_sixth(join, clock):
    ann = join("Ann")
    attempt = ann.start("5x5hex")
    clock.wait(60)
    right, tiles = winning_turns(attempt), Puzzle(attempt["board"]).tiles
    cell = next(cell for cell, tile in enumerate(tiles) if tile.bit_count() == 1)
    # On a square, four more turns would change nothing, and three back would be one on.
    backwards = [[one, -by] for one, by in right for _ in range(3)]
    for turns in (right + [[cell, 1]] * 4, backwards):
        assert_problem(ann.finish(attempt, turns), 409, "not-solved")
    assert ann.table("5x5hex/all") == []
    assert ann.finish(attempt, right + [[cell, 1]] * 6).json()["state"] == "ranked"


@pytest.mark.parametrize(("kind", "usual"), [("7x7", 1.5), ("race", 1.5), ("7x7hex", 1)])
def test_points_go_by_the_seconds_for_each_turn_of_par(join, clock, kind, usual):
    for slowness, points in [(0.25, 1600), (1, 1000), (3, 500)]:
        player = join(f"Player {points}")
        attempt = player.start(kind)
        clock.wait(slowness * usual * attempt["par"])
        assert player.finish(attempt).json()["points"] == points
