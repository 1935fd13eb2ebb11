import random
import re

import pytest
from click.testing import CliRunner

from hedgerow import HedgerowError
from hedgerow.cli.rankings import command
from hedgerow.rankings import attempts, players


def operate(address, *arguments):
    """The output of `hedgerow rankings`, run in this process."""
    words = [*map(str, arguments), "--database", str(address)]
    result = CliRunner().invoke(command, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_today_this_week_and_all_time(join, clock):
    ann = join("Ann")
    ann.play(20)
    ann.play(25)
    clock.wait(hours=5 * 24)  # Monday.
    ann.play(30)
    clock.wait(hours=6 * 24)  # Sunday.
    ann.play(40)
    ann.play(50, "7x7")
    times = [ann.table(f"5x5/{period}")[0][2] for period in ("all", "week", "today")]
    assert times == [20_000, 30_000, 40_000]
    clock.wait(hours=12)
    assert ann.table("5x5/today") == ann.table("5x5/week") == []


@pytest.mark.heavy
def test_places_agree_with_counting_through_any_changes(database, join):
    dice = random.Random(1)
    everyone = {name: join(name) for name in (f"P{number}" for number in range(15))}
    results = {name: [] for name in everyone}
    for step in range(84):
        name = dice.choice(sorted(everyone))
        if step % 40 == 39:
            everyone.pop(name).send("DELETE", "/me")
            del results[name]
        elif step % 7 == 6 and (ranked := [r for r in results[name] if r["points"]]):
            struck = min(ranked, key=lambda result: result["time_ms"])
            with database.writing() as db:
                attempts.remove(db, players.with_name(db, name), struck["id"])
            struck["points"] = 0
        else:
            results[name].append(everyone[name].play(20 + dice.randrange(24) / 32))

    counted = {name: [r for r in own if r["points"]] for name, own in results.items()}
    times = {name: min(r["time_ms"] for r in own) for name, own in counted.items() if own}
    ratings = {name: -sum(r["points"] for r in own) // 20 for name, own in counted.items() if own}
    for table, scores in (("5x5/week", times), ("rating", ratings)):
        places = {n: 1 + sum(other < s for other in scores.values()) for n, s in scores.items()}
        for name, player in everyone.items():
            answer = player.get(f"/tables/{table}?limit=2")
            assert answer["players"] == len(scores)
            assert (answer["you"] or {}).get("place") == places.get(name)
        lines = [
            line for n in range(0, 18, 3) for line in player.table(f"{table}?limit=3&offset={n}")
        ]
        assert sorted(lines) == sorted((places[n], n, abs(scores[n])) for n in scores)
        assert [line[0] for line in lines] == sorted(places.values())
    assert len(set(times.values())) < len(times), "no tie was tested"


def test_the_operator_removes_a_score_and_a_player(address, join):
    for _ in range(2):  # Looking makes no tables.
        with pytest.raises(HedgerowError, match="check --database"):
            operate(address, "table", "5x5")
    ann, bob = join("Änn"), join("Bob")
    ann.play(50)
    best = ann.play(10)
    bob.play(30)
    assert f"10.000 s  score {best['id']}" in operate(address, "table", "5x5").splitlines()[0]
    assert f"rating {best['rating']}  Änn" in operate(address, "table", "rating")
    operate(address, "remove-score", best["id"])
    assert bob.table("5x5/today") == [(1, "Bob", 30_000), (2, "Änn", 50_000)]
    assert "removed" in operate(address, "scores", "ÄNN")
    operate(address, "remove-player", "bob")
    assert ann.table() == [(1, "Änn", 50_000)]
    for action, target in [("remove-player", "bob"), ("remove-score", "999")]:
        with pytest.raises(HedgerowError, match=target):
            operate(address, action, target)


def test_the_operator_issues_a_new_code(address, client, join):
    ann, bob = join("Änn"), join("Bob")
    ann.play(30)
    codes = [re.search(r"Änn is (\S+)", operate(address, "new-code", "ÄNN"))[1] for _ in range(2)]
    assert ann.send("GET", "/me").status_code == 401
    answers = [client.post("/devices", json={"recovery_code": c}) for c in (ann.code, *codes)]
    assert [answer.status_code for answer in answers] == [403, 403, 201]
    ann.token = answers[2].json()["token"]
    assert ann.get("/tables/5x5/all")["you"]["score"] == 30_000
    assert bob.get("/me")["name"] == "Bob"
    with pytest.raises(HedgerowError, match="no player is called 'Cat'"):
        operate(address, "new-code", "Cat")


def test_a_backup_is_whole_or_refused(address, join, tmp_path):
    join("Ann").play(30)
    copy, is_sqlite = tmp_path / "copy.sqlite", not address.startswith("postgresql")
    if is_sqlite:
        operate(address, "backup", copy)
        assert "Ann" in operate(copy, "table", "5x5")
    with pytest.raises(HedgerowError, match="exists" if is_sqlite else "pg_dump"):
        operate(address, "backup", copy)
