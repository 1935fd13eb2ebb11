import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from contestants import Contestant, assert_problem, winning_turns
from fastapi.testclient import TestClient

from hedgerow import net
from hedgerow.rankings.database import Database
from hedgerow.server.api import create_api


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def test_the_server_keeps_the_clock_on_a_fresh_board(join, clock):
    ann, boards = join("Ann"), set()
    for kind in ("5x5", "7x7", "7x7", "9x9", "13x13", "25x25"):
        attempt = ann.start(kind)
        boards.add(attempt["board"])
        assert attempt["board"].startswith(kind + ":")
        assert net.solve(attempt["board"]).solutions == 1
        clock.wait(100)
        assert (
            ann.start(kind) == ann.get("/me")["open_attempt"] == attempt | {"elapsed_ms": 100_000}
        )
        clock.wait(23.456)
        result = ann.finish(attempt).json()
        assert (result["state"], result["time_ms"]) == ("ranked", 123_456)
        assert result["turns"] == attempt["par"]
    assert len(boards) == 6


def test_the_clock_runs_until_the_whole_result_has_come(client, join, clock):
    ann = join("Ann")
    attempt = ann.start()

    def slow_body():
        yield b'{"turns": '
        clock.wait(50)
        yield json.dumps(winning_turns(attempt)).encode() + b"}"

    headers = {"Authorization": f"Bearer {ann.token}", "Content-Type": "application/json"}
    answer = client.post(f"/attempts/{attempt['id']}/result", content=slow_body(), headers=headers)
    assert answer.json()["time_ms"] == 50_000


def test_wrong_turns_never_score(join, clock):
    ann = join("Ann")
    attempt = ann.start()
    clock.wait(60)
    right = winning_turns(attempt)
    for turns in ([], right[:-1], right + right[-1:], [*right, [25, 1]]):
        assert_problem(ann.finish(attempt, turns), 409, "not-solved")
    for turns in ([[-1, 1]], [[0, 2]], [[0, True]], [["0", 1]], [[0]], [[0, 1]] * 5001):
        assert_problem(ann.finish(attempt, turns), 422, "invalid")
    assert ann.table() == []
    assert ann.finish(attempt).json()["state"] == "ranked"


def test_a_retry_gets_the_same_answer_and_scores_nothing(join, clock):
    ann, bob = join("Ann"), join("Bob")
    attempt = ann.start()
    clock.wait(60)
    first = ann.finish(attempt).json()
    bob.play(30)
    ann.play(90)
    ann.start()
    rating = ann.get("/me")["rating"]
    clock.wait(hours=30)
    assert ann.finish(attempt).json() == first
    other = [[0, 1], [0, -1], *winning_turns(attempt)]
    assert_problem(ann.finish(attempt, other), 409, "already-finished")
    assert_problem(ann.abandon(attempt), 409, "already-finished")
    assert ann.get("/me")["rating"] == rating
    assert ann.table() == [(1, "Bob", 30_000), (2, "Ann", 60_000)]


def test_an_attempt_is_its_players_alone(client, join, clock):
    ann, bob = join("Ann"), join("Bob")
    attempt = ann.start()
    bob.start()
    clock.wait(60)
    assert_problem(bob.finish(attempt), 404, "not-found")
    assert_problem(bob.abandon(attempt), 404, "not-found")
    path, body = f"/attempts/{attempt['id']}/result", {"turns": winning_turns(attempt)}
    assert_problem(client.post(path, json=body), 401, "signed-out")
    assert ann.table() == []
    ann.finish(attempt)
    assert_problem(bob.finish(attempt), 404, "not-found")


def test_simultaneous_requests_to_two_servers_score_once(address, client, clock):
    with (
        closing(Database(address)) as shared,
        TestClient(create_api(shared, rates=0, clock=clock)) as second,
    ):
        servers = [client, second] * 4
        made = together(*[lambda s=s: s.post("/players", json={"name": "Bob"}) for s in servers])
        assert sorted(response.status_code for response in made) == [201] + [409] * 7

        ann, points = Contestant(client, "Ann"), 0
        headers = {"Authorization": f"Bearer {ann.token}"}

        def to_all(path, bodies):
            pairs = zip(servers, bodies, strict=True)
            return together(
                *[lambda s=s, b=b: s.post(path, json=b, headers=headers) for s, b in pairs]
            )

        for kind in ("race", "5x5", "5x5", "5x5"):
            attempt, *others = [r.json() for r in to_all("/attempts", [{"kind": kind}] * 8)]
            assert others == [attempt] * 7
            clock.wait(60)
            ways = [
                {"turns": [[0, 1], [0, -1]] * (n // 2) + winning_turns(attempt)} for n in range(8)
            ]
            answers = to_all(f"/attempts/{attempt['id']}/result", ways)
            one, same = [answer.json() for answer in answers if answer.status_code == 200]
            assert one == same
            assert sum(answer.status_code == 409 for answer in answers) == 6
            points += one["points"]
        assert ann.get("/me")["rating"] == -(-points // 20)
        assert ann.get("/tables/5x5/all")["players"] == 1


def test_a_class_races_at_the_same_moment(join, clock):
    pupils = [join(f"Pupil {number}") for number in range(12)]
    attempts = together(*[lambda p=p: p.start("race") for p in pupils])
    assert len({attempt["board"] for attempt in attempts}) == 1
    clock.wait(60)
    pairs = zip(pupils, attempts, strict=True)
    answers = together(*[lambda p=p, a=a: p.finish(a) for p, a in pairs])
    assert {answer.json()["place"] for answer in answers} == {1}
    assert pupils[0].get("/tables/race/today")["players"] == 12


def test_a_time_that_no_hand_could_reach_is_not_ranked(join, clock):
    ann = join("Ann")
    for spare, wasted, state in [(-0.001, 0, "too-fast"), (5, 100, "too-fast"), (0, 0, "ranked")]:
        assert (ann.table(), ann.get("/me")["rating"]) == ([], 0)
        attempt = ann.start()
        clock.wait(1 + attempt["par"] / 10 + spare)
        turns = [[0, 1]] * wasted + winning_turns(attempt)
        assert ann.finish(attempt, turns).json()["state"] == state
        clock.wait(60)
        assert ann.finish(attempt, turns).json()["state"] == state


def test_one_attempt_is_open_at_a_time_and_for_a_day(join, clock):
    ann = join("Ann")
    first = ann.start()
    assert_problem(ann.send("POST", "/attempts", {"kind": "7x7"}), 409, "attempt-open")
    ann.abandon(first)
    second = ann.start("7x7")
    clock.wait(1, hours=24)
    assert ann.get("/me")["open_attempt"] is None
    for attempt in (first, second):
        assert_problem(ann.finish(attempt), 409, "abandoned")
    assert ann.start("7x7")["board"] != second["board"]


def test_the_race_is_one_board_and_one_try_until_midnight(join, clock):
    ann, bob = join("Ann"), join("Bob")
    first = ann.start("race")
    ann.abandon(first)
    assert ann.get("/me")["raced_today"]
    clock.wait(-10, hours=12)
    assert_problem(ann.send("POST", "/attempts", {"kind": "race"}), 409, "already-raced")
    late = bob.start("race")
    assert late["board"] == first["board"]
    clock.wait(10)
    assert ann.start("race")["board"] != first["board"]
    clock.wait(30)
    bob.finish(late)
    assert bob.table("race/yesterday") == [(1, "Bob", 40_000)]
    assert bob.table("race/today") == bob.table("7x7/all") == []


@pytest.mark.heavy
def test_the_rating_rewards_steadiness_and_never_abandoning(join, clock):
    steady, lucky, quitter, absent = map(join, ("Steady", "Lucky", "Quitter", "Absent"))

    def play_at(player, seconds_a_turn):
        attempt = player.start()
        clock.wait(seconds_a_turn * attempt["par"])
        return player.finish(attempt).json()["points"]

    for number in range(20):
        assert {play_at(player, 1.5) for player in (steady, quitter, absent)} == {1000}
        play_at(lucky, 0.25 if number == 19 else 2)
    assert steady.table("rating")[0][2] == 1000 > lucky.get("/me")["rating"]
    play_at(steady, 30)
    quitter.abandon(quitter.start())
    absent.start()
    ranking = [(1, "Steady", 955), (2, "Quitter", 950), (2, "Absent", 950), (4, "Lucky", 900)]
    assert steady.table("rating") == ranking
