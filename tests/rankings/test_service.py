import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urljoin

import httpx
import psycopg
import pytest
from cases import further
from contestants import Contestant, assert_problem
from databases import backdate
from fastapi.testclient import TestClient
from serving import serving, serving_here
from starlette.applications import Starlette
from starlette.routing import Mount

from hedgerow.cli import serve
from hedgerow.rankings.database import Database
from hedgerow.server import routes
from hedgerow.server.api import PREFIX, create_api
from hedgerow.server.limits import address_of

JSON = {"Content-Type": "application/json"}


def usually_on(kind):
    """For a test of the web layer, to which the other database is only a further case."""
    other = "postgresql" if kind == "sqlite" else "sqlite"
    return pytest.mark.parametrize("address", [kind, *further(other)], indirect=True)


def test_bad_requests_are_told_their_cause(client):
    for body, status, words in [
        (b"", 422, "body"),
        (
            b"{",
            422,
            "not valid JSON: Expecting property name enclosed in double quotes at character 2",
        ),
        (b"\xff\xfe\xfd", 400, "UTF-8"),
        (b"[" * 100_000, 400, "JSON"),
        (b'{"name": 5}', 422, "body.name"),
        (b'{"name": NaN}', 422, "body.name"),
        (b'{"name": "\\ud800"}', 422, "body.name"),
        (b'{"name": "a", "\\ud800": 1}', 422, "body"),
        (b'{"name": "a\\u0000"}', 403, "U+0000"),
        (b" " * 131_073, 413, "131,072"),
        (iter([b" " * 100_000] * 2), 413, "131,072"),
    ]:
        response = client.post("/players", content=body, headers=JSON)
        assert (response.status_code, words in response.json()["message"]) == (status, True), body
    assert "Content-Type" in client.post("/players", data={"name": "a"}).json()["message"]
    assert_problem(client.get("/tables/8x8/all"), 422, "invalid")
    assert_problem(client.get("/tables/rating?offset=1001"), 422, "invalid")
    assert_problem(client.post(f"/attempts/{10**30}/abandon"), 422, "invalid")
    assert "query.ofset" in client.get("/tables/rating?ofset=1").json()["message"]
    assert_problem(client.get("/nothing"), 404, "not-found")
    assert client.put("/me").headers["Allow"] == "DELETE, GET, HEAD, PATCH"
    assert client.head("/health").status_code == 200


def test_the_description_holds_under_a_proxys_path(tmp_path):
    site = Starlette(routes=[Mount(PREFIX, create_api(Database(str(tmp_path / "unused"))))])
    (server,) = TestClient(site).get(f"{PREFIX}/openapi.json").json()["servers"]
    assert urljoin(f"/hedgerow{PREFIX}/openapi.json", server["url"]) == f"/hedgerow{PREFIX}"


@pytest.mark.heavy
def test_a_locked_or_restarted_postgresql(new_postgres_database, monkeypatch):
    monkeypatch.setattr("hedgerow.rankings.database.LOCK_WAIT", 100)
    address = new_postgres_database()
    with (
        closing(Database(address)) as database,
        TestClient(create_api(database)) as client,
        psycopg.connect(address, autocommit=True) as operator,
        ThreadPoolExecutor(1) as thread,
    ):
        monkeypatch.setattr(routes, "_threads", thread)
        assert client.get("/health").status_code == 200
        with operator.transaction():
            operator.execute("LOCK TABLE players")
            assert_problem(client.get("/health"), 503, "unavailable")
            assert "lock timeout" in client.app.state.last_trouble
            with monkeypatch.context() as patch:
                patch.setattr(routes, "DEADLINE", 0.01)
                assert_problem(client.get("/health"), 503, "unavailable")
                assert "did not answer" in client.app.state.last_trouble
            thread.submit(int).result()  # The work that was given up on has ended.
        operator.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid != pg_backend_pid()"
        )
        assert client.get("/health").status_code == 200


@pytest.mark.heavy
@usually_on("sqlite")
def test_a_class_can_play_behind_one_address_and_a_flood_cannot(database, clock):
    with TestClient(create_api(database, clock=clock)) as school:
        pupils = [Contestant(school, f"Pupil {number}") for number in range(40)]
        started = [pupil.start() for pupil in pupils]
        clock.wait(10)
        for pupil, attempt in zip(pupils, started, strict=True):
            assert pupil.finish(attempt).json()["state"] == "ranked"
            assert pupil.table()
        assert school.get("/tables/5x5/all").headers["Content-Encoding"] == "gzip"
        assert school.get("/tables/5x5/all").headers["Cache-Control"] == "no-store"

    # A tenth of the limits, which are reached ten times sooner.
    api = create_api(database, rates=0.1, clock=clock)
    with TestClient(api) as school, TestClient(api, client=("192.0.2.1", 1)) as home:
        pupils[0].client = school

        def flood(send):
            answers = (send(number) for number in range(150))
            refusal = next(answer for answer in answers if answer.status_code == 429)
            clock.wait(int(refusal.headers["Retry-After"]))
            assert send(9999).status_code != 429
            return refusal.json()["message"]

        assert "sign-ups" in flood(lambda n: school.post("/devices", json={"recovery_code": "0"}))
        assert "attempts" in flood(lambda n: pupils[0].send("POST", "/attempts", {"kind": "5x5"}))
        assert "requests" in flood(lambda n: school.get("/nothing"))
        Contestant(home, "Someone else")


def test_a_clock_that_steps_back_neither_locks_out_nor_lifts_a_limit(database, clock):
    with TestClient(create_api(database, rates=0.1, clock=clock)) as client:
        ann = Contestant(client, "Ann")
        ann.start()
        clock.wait(hours=-3)
        Contestant(client, "Bob")
        assert [ann.start()["elapsed_ms"] for _ in range(2)] == [0, 0]
        refusal = ann.send("POST", "/attempts", {"kind": "5x5"})
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "30")
        clock.wait(30)
        ann.start()


def test_an_ipv6_network_is_one_address():
    one, same, other, old = (
        address_of({"client": (host, 1)})
        for host in ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:192.0.2.1")
    )
    assert one == same != other
    assert old == "192.0.2.1"


@pytest.mark.heavy
def test_no_acknowledged_score_is_lost_when_the_server_is_killed(address):
    options = ("--database", address, "--rate-limits", "0")
    acknowledged = {}
    with (
        serving(*options) as (site, server),
        httpx.Client(base_url=site + "api/v1", timeout=60) as client,
    ):
        everyone = [Contestant(client, f"P{number}") for number in range(40)]
        games = [(player, player.start()) for player in everyone]
        backdate(address, 60)

        def submit(game):
            try:
                acknowledged[game[0].name] = game[0].finish(game[1]).raise_for_status().json()
            except httpx.TransportError:
                return
            # Each sender does this before its next game, so games are left however they take turns.
            if len(acknowledged) >= 20:
                server.kill()
                server.wait()

        with ThreadPoolExecutor(12) as pool:
            list(pool.map(submit, games))
    assert 20 <= len(acknowledged) < 20 + 12

    with closing(Database(address)) as left, TestClient(create_api(left, rates=0)) as client:
        for player, attempt in games:
            player.client = client
            if answer := acknowledged.get(player.name):
                assert player.get("/tables/5x5/all")["you"]["score"] == answer["time_ms"]
            # Whether or not it got through before, sending it again scores it once.
            again = player.finish(attempt).json()
            assert again == (answer or again | {"state": "ranked"})
            assert player.get("/me")["rating"] == again["rating"]
        assert player.get("/tables/5x5/all")["players"] == 40


@pytest.mark.heavy
@usually_on("postgresql")  # It is the stricter about text and numbers.
def test_schemathesis_finds_no_failure(address):
    """A few requests that fit each route's description, and a few that break it."""
    from hypothesis import HealthCheck, given, settings
    from schemathesis import GenerationMode, openapi

    few = settings(
        max_examples=4,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=HealthCheck,
    )
    with serving_here(address) as site, httpx.Client(base_url=site + "api/v1") as client:
        schema = openapi.from_url(site + "api/v1/openapi.json")

        def send(player, case):
            case.call_and_validate(headers={"Authorization": f"Bearer {player.token}"})

        for number, found in enumerate(schema.get_all_operations()):
            player = Contestant(client, f"P{number}")  # Some routes end a token's use.
            route = found.ok()
            has_input = route.body or route.query or route.path_parameters
            for mode in [GenerationMode.POSITIVE] + [GenerationMode.NEGATIVE] * bool(has_input):
                few(given(case=route.as_strategy(generation_mode=mode))(send))(player)
        assert number == 13


@pytest.mark.heavy
@pytest.mark.thorough
def test_schemathesis_finds_no_failure_at_the_limits_or_in_sequences(address, tmp_path):
    with serving_here(address) as site:
        with httpx.Client(base_url=site + "api/v1") as client:
            ann = Contestant(client, "Ann")
        command = [sys.executable, "-m", "schemathesis.cli", "run", site + "api/v1/openapi.json"]
        command += ["--checks=all", "--max-examples=10", "--seed=1"]
        command += ["--header", f"Authorization: Bearer {ann.token}"]
        # These two end the token's use, so they go last.
        for choice in ("--exclude-operation-id-regex", "--include-operation-id-regex"):
            subprocess.run([*command, choice, "delete_me|sign_out"], cwd=tmp_path, check=True)


@pytest.mark.heavy
def test_the_pages_work_without_a_database_and_the_rankings_come_back(tmp_path):
    path = tmp_path / "rankings.sqlite"
    path.write_text("This is no database. " * 100)
    with serving("--database", str(path), stderr=subprocess.PIPE) as (site, server):
        assert "The pages work" in server.stderr.readline()
        with httpx.Client(base_url=site) as client:
            assert [client.get(page).status_code for page in ("", "play/")] == [200, 200]
            assert_problem(client.get("api/v1/health"), 503, "unavailable")
            assert client.head("api/v1/health").status_code == 503
            assert path.read_text().startswith("This is no database.")
            path.unlink()
            time.sleep(1.1)
            assert client.get("api/v1/health").json() == {"status": "ok"}
        server.terminate()
        assert "Created a new, empty database" in server.stdout.read()


def test_any_unusable_database_is_unavailable(tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.execute("CREATE TABLE alembic_version AS SELECT 'later' AS version_num")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        refused = f"postgresql://me:s3cret@127.0.0.1:{deaf.getsockname()[1]}/none"
        for address in (str(tmp_path), str(tmp_path / "newer"), refused):
            client = TestClient(create_api(Database(address)))
            assert_problem(client.get("/health"), 503, "unavailable")
    assert caplog.text.count("cannot use the database") == 3
    assert "s3cret" not in caplog.text


def test_serve_says_when_it_creates_a_database(address, capsys):
    for expected in ("Created a new, empty database", "The rankings are kept in"):
        with closing(Database(address, on_open=serve._announce_database)) as database:
            serve._try_database(database)
        assert capsys.readouterr().out.startswith(expected)


def test_an_old_sqlite_is_told_at_the_start(tmp_path, monkeypatch, capsys):
    path = tmp_path / "rankings.sqlite"
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    serve._try_database(Database(str(path)))
    assert "has SQLite 3.34.1, and the rankings need 3.35" in capsys.readouterr().err
    assert_problem(TestClient(create_api(Database(str(path)))).get("/health"), 503, "unavailable")
    assert not path.exists()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    with closing(Database(str(path))) as database:
        assert TestClient(create_api(database)).get("/health").status_code == 200


def test_a_missing_postgresql_library_is_told_with_its_remedy(
    monkeypatch, capsys, new_postgres_database
):
    address = new_postgres_database()
    monkeypatch.setitem(sys.modules, "psycopg", None)
    serve._try_database(Database(address))
    assert "install psycopg-binary" in capsys.readouterr().err
