import itertools
import os
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from checks import assert_refused, run
from contestants import Contestant, assert_problem
from fastapi.testclient import TestClient
from serving import serving

from hedgerow.server.api import create_api
from hedgerow.server.limits import address_of

JSON = {"Content-Type": "application/json"}


def test_bad_requests_are_told_their_cause(client):
    for body, status, words in [
        (b"", 422, "body"),
        (b"{", 422, "JSON"),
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
    assert_problem(client.get("/nothing"), 404, "not-found")
    assert client.put("/me").headers["Allow"] == "DELETE, GET, PATCH"


def test_answers_are_compressed_and_never_cached(client, join):
    for number in range(12):
        join(f"Player {number}").play(30)
    headers = client.get("/tables/5x5/all").headers
    assert (headers["Content-Encoding"], headers["Cache-Control"]) == ("gzip", "no-store")


def test_a_class_can_play_behind_one_address_and_a_flood_cannot(database, clock):
    api = create_api(database, clock=clock)
    with TestClient(api) as school, TestClient(api, client=("192.0.2.1", 1)) as home:
        pupils = [Contestant(school, f"Pupil {number}") for number in range(40)]
        for _ in range(2):
            started = [pupil.start() for pupil in pupils]
            clock.wait(10)
            for pupil, attempt in zip(pupils, started, strict=True):
                assert pupil.finish(attempt).json()["state"] == "ranked"
                assert pupil.table()

        def flood(send):
            answers = (send(number) for number in range(1500))
            refusal = next(answer for answer in answers if answer.status_code == 429)
            clock.wait(int(refusal.headers["Retry-After"]))
            assert send(9999).status_code != 429
            return refusal.json()["message"]

        assert "sign-ups" in flood(lambda n: school.post("/devices", json={"recovery_code": "0"}))
        assert "attempts" in flood(lambda n: pupils[0].send("POST", "/attempts", {"kind": "5x5"}))
        assert "requests" in flood(lambda n: school.get("/nothing"))
        Contestant(home, "Someone else")


def test_an_ipv6_network_is_one_address():
    one, same, other, old = (
        address_of({"client": (host, 1)})
        for host in ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:192.0.2.1")
    )
    assert one == same != other
    assert old == "192.0.2.1"


def test_no_acknowledged_score_is_lost_when_the_server_is_killed(address):
    options = ("--database", address, "--rate-limits", "0")
    acknowledged, enough = {}, threading.Event()
    with serving(*options) as (site, server), httpx.Client(base_url=site + "api/v1") as client:
        everyone = [Contestant(client, f"P{number}") for number in range(120)]
        games = [(player, player.start()) for player in everyone]
        time.sleep(1.1 + max(attempt["par"] for _, attempt in games) / 10)

        def submit(game):
            try:
                acknowledged[game[0].name] = game[0].finish(game[1]).raise_for_status().json()
            except httpx.TransportError:
                return
            if len(acknowledged) >= 40:
                enough.set()

        with ThreadPoolExecutor(12) as pool:
            list(map(pool.submit, itertools.repeat(submit), games))
            assert enough.wait(60)
            server.kill()
    assert 40 <= len(acknowledged) < 120

    with serving(*options) as (site, _), httpx.Client(base_url=site + "api/v1") as client:
        for player, attempt in games:
            player.client = client
            if answer := acknowledged.get(player.name):
                assert player.get("/tables/5x5/all")["you"]["score"] == answer["time_ms"]
            # Whether or not it got through before, sending it again scores it once.
            again = player.finish(attempt).json()
            assert again == (answer or again | {"state": "ranked"})
            assert player.get("/me")["rating"] == again["rating"]
        assert player.get("/tables/5x5/all")["players"] == 120


def test_schemathesis_finds_no_failure(address, tmp_path):
    with serving("--database", address, "--rate-limits", "0") as (site, _):
        with httpx.Client(base_url=site + "api/v1") as client:
            ann = Contestant(client, "Ann")
        command = [sys.executable, "-m", "schemathesis.cli", "run", site + "api/v1/openapi.json"]
        command += ["--checks=all", "--max-examples=15", "--seed=1"]
        command += ["--header", f"Authorization: Bearer {ann.token}"]
        # These two end the token's use, so they go last.
        for choice in ("--exclude-operation-id-regex", "--include-operation-id-regex"):
            subprocess.run([*command, choice, "delete_me|sign_out"], cwd=tmp_path, check=True)


@pytest.mark.parametrize("trouble", ["garbage", "folder", "newer", "refused"])
def test_the_pages_work_without_a_database(trouble, tmp_path):
    path = tmp_path / "rankings.sqlite"
    address = str(path)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if trouble == "garbage":
            path.write_text("This is no database. " * 100)
        elif trouble == "folder":
            path.mkdir()
        elif trouble == "newer":
            script = "CREATE TABLE alembic_version AS SELECT 'later' AS version_num"
            code = f"import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute({script!r})"
            subprocess.run([sys.executable, "-c", code, path], check=True)
        else:
            address = f"postgresql://me:s3cret@127.0.0.1:{deaf.getsockname()[1]}/none"
        with serving("--database", address, stderr=subprocess.PIPE) as (site, server):
            warning = server.stderr.readline()
            assert "The pages work" in warning
            assert "s3cret" not in warning
            assert [httpx.get(site + page).status_code for page in ("", "play/")] == [200, 200]
            assert_problem(httpx.get(site + "api/v1/health"), 503, "unavailable")
            if trouble == "garbage":
                assert path.read_text().startswith("This is no database.")
                path.unlink()
                time.sleep(1.1)
                assert httpx.get(site + "api/v1/health").json() == {"status": "ok"}


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder as Linux does")
def test_the_default_database_needs_no_set_up(tmp_path):
    command = [sys.executable, "-m", "hedgerow", "serve", "--port", "0", "--no-browser"]
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path), "HEDGEROW_DATABASE": ""}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        told = next(line for line in server.stdout if "rankings" in line)
        server.terminate()
    assert str(tmp_path / "hedgerow" / "rankings.sqlite") in told
    assert "Nobody" in run("rankings", "table", "rating", env=environment).stdout
    assert_refused(run("serve", "--database", "mysql://me:s3cret@nowhere/x"), "postgresql://")
