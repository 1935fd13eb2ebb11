"""Reading tables with a thousand and a million stored results, and taking results, on loopback.

Uses SQLite, or two empty PostgreSQL databases if their addresses are given as arguments.

Each player has ten results, all made today: one race and nine on 7x7. So every table holds every
player, which is the worst case. The caller is the middle player, where the bands are fullest.
"""

import json
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from harness import serving

from hedgerow import net
from hedgerow.engine.net.board import read_id
from hedgerow.engine.net.tiles import SQUARE
from hedgerow.rankings import rules, standings
from hedgerow.rankings.database import Database, Session
from hedgerow.rankings.players import fingerprint

TABLES = ["7x7/today", "7x7/week", "7x7/all", "7x7/all?offset=80", "race/today", "rating"]
READS = 300
RESULTS = 3000
CONNECTIONS = 8

Rows = list[dict[str, object]]


def insert(db: Session, table: str, rows: Rows) -> None:
    for first in range(0, len(rows), 200):
        db.insert(table, rows[first : first + 200])


def fill(address: str, results: int) -> str:
    """Store results in bulk, and return the token of the player in the middle."""
    dice, now, board = random.Random(1), rules.now(), net.deal(deal=1)
    count = results // 10
    skills = [60_000 * dice.lognormvariate(0, 0.5) for _ in range(count)]
    tallies: Counter[tuple[str, int]] = Counter()
    with closing(Database(address)) as database, database.writing() as db:
        keys = [
            {"name": f"P{n}", "name_key": f"p{n}", "recovery_hash": str(n)} for n in range(count)
        ]
        insert(db, "players", [dict(key) for key in keys])
        insert(
            db,
            "devices",
            [{"player": n + 1, "token_hash": fingerprint(f"t{n}")} for n in range(count)],
        )
        for first in range(0, count, 1000):
            attempts: Rows = []
            lines: Rows = []
            for player, skill in enumerate(skills[first : first + 1000], first + 1):
                times = [int(skill * dice.lognormvariate(0, 0.2)) for _ in range(10)]
                points = [rules.points(millis, board.par, "7x7") for millis in times]
                best = {rules.RATING: -rules.rating(points)}
                for index, millis in enumerate(times):
                    kind, day = ("7x7", None) if index else (rules.RACE, rules.day_of(now))
                    attempts.append(
                        {"player": player, "kind": kind, "race_day": day, "board": board.id}
                        | {"par": board.par, "started": now - millis, "state": "ranked"}
                        | {"points": points[index], "millis": millis, "turns": board.par}
                        | {"turns_hash": fingerprint(str(millis))}
                    )
                    for ranking in rules.rankings_for(kind, day, now):
                        best[ranking] = min(best.get(ranking, millis), millis)
                for ranking, score in best.items():
                    lines.append(
                        {
                            "player": player,
                            "ranking": ranking,
                            "score": score,
                            "attempt": 10 * player,
                        }
                    )
                    tallies[ranking, standings.band(score)] += 1
            insert(db, "attempts", attempts)
            insert(db, "standings", lines)
        insert(
            db,
            "tallies",
            [{"ranking": r, "band": b, "players": n} for (r, b), n in tallies.items()],
        )
        if not db.is_sqlite:
            db.run("ANALYZE")  # As PostgreSQL does by itself when tables grow at a natural pace.
    return f"t{skills.index(sorted(skills)[count // 2])}"


def call(connection: HTTPConnection, token: str, path: str, body: object = None) -> dict[str, Any]:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    method, content = ("POST", json.dumps(body).encode()) if body else ("GET", None)
    connection.request(method, f"/api/v1/{path}", content, headers)
    response = connection.getresponse()
    answer: dict[str, Any] = json.load(response)
    assert response.status == 200, answer
    return answer


def compare_reads(sites: list[str], tokens: list[str]) -> None:
    connections = [HTTPConnection(urlsplit(site).netloc) for site in sites]
    for table in TABLES:
        times: list[list[float]] = [[], []]
        for _ in range(READS):
            for connection, token, taken in zip(connections, tokens, times, strict=True):
                start = time.perf_counter()
                answer = call(connection, token, f"tables/{table}")
                taken.append(1000 * (time.perf_counter() - start))
                assert (len(answer["lines"]), answer["you"]["you"]) == (20, True)
        small, large = map(median, times)
        print(f"{table}: {small:.2f} ms, then {large:.2f} ms: {large / small:.2f}x")


def post_all(site: str, jobs: list[tuple[str, str, object]], name: str) -> list[dict[str, Any]]:
    def work(first: int) -> list[dict[str, Any]]:
        connection = HTTPConnection(urlsplit(site).netloc)
        return [call(connection, *job) for job in jobs[first::CONNECTIONS]]

    start = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        shares = list(pool.map(work, range(CONNECTIONS)))
    print(f"{name}: {len(jobs) / (time.perf_counter() - start):.0f} a second")
    return [shares[index % CONNECTIONS][index // CONNECTIONS] for index in range(len(jobs))]


def take_results(site: str) -> None:
    tokens = [f"t{number}" for number in range(RESULTS)]
    started = post_all(site, [(t, "attempts", {"kind": "7x7"}) for t in tokens], "attempts started")
    jobs: list[tuple[str, str, object]] = []
    for token, attempt in zip(tokens, started, strict=True):
        goal = net.solve(attempt["board"]).solution or ""
        counts = map(
            SQUARE.turns_between, read_id(attempt["board"]).tiles, [int(d, 16) for d in goal]
        )
        turns = [[c, n // abs(n)] for c, n in enumerate(counts) for _ in range(abs(n))]
        jobs.append((token, f"attempts/{attempt['id']}/result", {"turns": turns}))
    time.sleep(9)  # Or they would be too fast to rank.
    # Nearly every one is its player's best, and so changes all four of their tables.
    assert {result["state"] for result in post_all(site, jobs, "results taken")} == {"ranked"}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = sys.argv[1:] or [f"{folder}/small.sqlite", f"{folder}/large.sqlite"]
        tokens = [fill(small, 1000), fill(large, 1_000_000)]
        with (
            serving(small, "--rate-limits", "0") as one,
            serving(large, "--rate-limits", "0") as other,
        ):
            compare_reads([one, other], tokens)
            take_results(other)


if __name__ == "__main__":
    main()
