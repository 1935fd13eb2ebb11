import random

from checks import assert_refused, run

from hedgerow.rankings import attempts, players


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


def test_places_agree_with_counting_through_any_changes(database, join):
    dice = random.Random(1)
    everyone = {name: join(name) for name in (f"P{number}" for number in range(25))}
    results = {name: [] for name in everyone}
    for step in range(150):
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
            results[name].append(everyone[name].play(20 + dice.randrange(40) / 32))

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
            line for n in range(0, 30, 3) for line in player.table(f"{table}?limit=3&offset={n}")
        ]
        assert sorted(lines) == sorted((places[n], n, abs(scores[n])) for n in scores)
        assert [line[0] for line in lines] == sorted(places.values())
    assert len(set(times.values())) < len(times), "no tie was tested"


def test_the_operator_removes_a_score_and_a_player(address, join):
    def operate(*arguments):
        return run("rankings", *arguments, "--database", address)

    ann, bob = join("Änn"), join("Bob")
    ann.play(50)
    best = ann.play(10)
    bob.play(30)
    assert f"10.000 s  score {best['id']}" in operate("table", "5x5").stdout.splitlines()[0]
    assert operate("remove-score", best["id"]).returncode == 0
    assert bob.table("5x5/today") == [(1, "Bob", 30_000), (2, "Änn", 50_000)]
    assert "removed" in operate("scores", "ÄNN").stdout
    assert operate("remove-player", "bob").returncode == 0
    assert ann.table() == [(1, "Änn", 50_000)]
    assert_refused(operate("remove-player", "bob"), "'bob'")
    assert_refused(operate("remove-score", 999), "999")


def test_a_backup_is_whole_or_refused(address, join, tmp_path):
    join("Ann").play(30)
    copy = tmp_path / "copy.sqlite"
    made = run("rankings", "backup", copy, "--database", address)
    if address.startswith("postgresql"):
        assert_refused(made, "pg_dump")
        assert_refused(run("rankings", "table", "5x5", "--database", copy), "no database")
    else:
        assert "Ann" in run("rankings", "table", "5x5", "--database", copy).stdout
        assert_refused(run("rankings", "backup", copy, "--database", address), "exists")
