import pytest
import sqlalchemy
from contestants import assert_problem

from hedgerow import HedgerowError
from hedgerow.rankings.names import name_key, read_name


def everything(database):
    with database.reading() as db:
        tables = sqlalchemy.inspect(db.connection).get_table_names()
        return {table: db.run(f"SELECT * FROM {table}").all() for table in tables}


@pytest.mark.parametrize(
    "name",
    [
        "Ann",
        "Ёжик 7",
        "قنفذ",
        "علی\u200cرضا",
        "刺猬",
        "साही",
        "<b>'; --",
        "Ann 🦔",
        "x" * 24,
        "Mia❤\ufe0f",
        "Mia 👩\u200d🚀",
        "Mia 🏳\ufe0f\u200d🌈",
        "Mia 🩷",
        "Mia \U0001f6dc\U0001fae9\U0001f6d8",  # From Unicode 15, 16 and 17.
        "Mia \U0001faf7\U0001f3fd🐦\u200d🔥",
        "Mia 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "Mia 1\ufe0f\u20e3🇺🇦",
        "مـحـمـد",
        "葛\U000e0100城",
    ],
)
def test_names_in_any_script(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann", " aNN "),
        ("Ann Lee", "ann\u00a0 lee"),
        ("Zoë", "ZOE\u0308"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδος"),
        ("Işık", "IŞIK"),
        ("Mia❤\ufe0f", "mia❤"),
        ("مـحـمـد", "محمد"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_case_and_form_make_no_other_name(one, other):
    assert name_key(read_name(one)) == name_key(read_name(other))


@pytest.mark.parametrize(
    "name",
    [f"A{mark}n" for mark in "\0\n\t\x7f\x85\u202e\u2066\u200f\u200b\u200d\ufeff\u2028\ud800\u3164"]
    + ["Ann\u2800", "Ann\U0001d159", "Ann\ufe0f\ufe0f", "Ann \ufe0f", "Ann🦔\u200d", "ـــ"]
    + ["🩷", "Ann\U000e0067", "Ann🏴\U000e0067\U000e007f", "Ann\U00050000"]
    + [" ", "\u2800", "...", "x" * 25, "\ufdfa\ufdfa", "\u0301a", "x" + "\u0301" * 9],
    ids=ascii,
)
def test_unfit_names_are_refused(name):
    with pytest.raises(HedgerowError, match="a name"):
        read_name(name)


def test_a_name_is_one_players(client, join):
    ann, bob = join("Ann"), join("Bob")
    assert_problem(client.post("/players", json={"name": "ＡNN"}), 409, "name-taken")
    assert_problem(client.post("/players", json={"name": "A\u202enn"}), 403, "bad-character")
    assert_problem(bob.send("PATCH", "/me", {"name": "ann"}), 409, "name-taken")
    ann.play(30)
    for name in ("ANN", "Анна"):
        assert ann.send("PATCH", "/me", {"name": name}).json()["name"] == name
    assert bob.table() == [(1, "Анна", 30_000)]
    join("Ann")


def test_secrets_are_stored_only_as_hashes(database, join):
    ann = join("Ann")
    stored = str(everything(database))
    assert "Ann" in stored
    assert not any(secret in stored for secret in (ann.token, ann.code, ann.code.replace("-", "")))


def test_moving_to_another_device(client, join):
    ann = join("Ann")
    first, attempt = ann.token, ann.start()
    assert_problem(client.post("/devices", json={"recovery_code": "0" * 20}), 403, "bad-code")
    typed = " " + ann.code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    ann.token = second = client.post("/devices", json={"recovery_code": typed}).json()["token"]
    assert ann.get("/me")["open_attempt"] == attempt

    ann.token = first
    new_code = ann.send("POST", "/me/recovery-code").json()["recovery_code"]
    assert_problem(client.post("/devices", json={"recovery_code": ann.code}), 403, "bad-code")
    assert ann.send("POST", "/me/sign-out").status_code == 204
    for ann.token in (first, second):
        assert_problem(ann.send("GET", "/me"), 401, "signed-out")
    assert client.post("/devices", json={"recovery_code": new_code}).json()["name"] == "Ann"


def test_a_retry_key_brings_back_a_lost_recovery_code(client, join):
    asking = {"name": "Ann", "retry_key": "a1" * 16}
    lost, again = (client.post("/players", json=asking).json() for _ in range(2))
    assert lost["recovery_code"] == again["recovery_code"]
    assert_problem(
        client.post("/players", json=asking | {"retry_key": "b2" * 16}), 409, "name-taken"
    )
    assert client.post("/players", json=asking | {"name": "Bob"}).json()["name"] == "Bob"

    ann = join("Cat")
    ann.token = again["token"]
    lost, again = (
        ann.send("POST", "/me/recovery-code", {"retry_key": "c3" * 16}) for _ in range(2)
    )
    assert lost.json() == again.json()
    assert client.post("/devices", json=lost.json()).json()["name"] == "Ann"
    assert_problem(client.post("/players", json=asking), 409, "name-taken")


def test_deleting_leaves_nothing_of_the_player(database, join, clock):
    ann, bob = join("Ann"), join("Bob")
    for kind in ("5x5", "race", "7x7"):
        ann.play(20, kind)
        clock.wait(hours=100)
    bob.play(50)
    ann.start()
    assert ann.send("DELETE", "/me").status_code == 204
    assert_problem(ann.send("GET", "/me"), 401, "signed-out")
    table = bob.get("/tables/5x5/all")
    assert (table["players"], table["you"]["place"]) == (1, 1)
    bob.send("DELETE", "/me")
    left = everything(database)
    assert {table for table, rows in left.items() if rows} == {
        "alembic_version",
        "races",
        "tallies",
    }
    assert not any(row.players for row in left["tallies"])
