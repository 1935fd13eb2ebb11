"""The database that version 1.0 stored, on both kinds of server."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command, config

from hedgerow import rankings

RELEASED = Path(__file__).parents[1] / "released"
TABLES = ("players", "devices", "races", "attempts", "standings", "tallies")


@pytest.fixture
def address(address):
    """The dump is SQLite's, so PostgreSQL gets the first schema and then the dump's rows."""
    is_postgres = address.startswith("postgresql://")
    with closing(sqlite3.connect(":memory:" if is_postgres else address)) as old:
        old.executescript((RELEASED / "rankings.sql").read_text(encoding="utf-8"))
        if is_postgres:
            copy_rows(old, address)
    return address


def copy_rows(old, address):
    old.row_factory = sqlite3.Row
    scripts = config.Config()
    folder = str(Path(rankings.__file__).parent / "migrations")
    scripts.set_main_option("script_location", folder.replace("%", "%%"))
    url = sa.make_url(address).set(drivername="postgresql+psycopg")
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as new:
        scripts.attributes["connection"] = new
        command.upgrade(scripts, "1")
        for name in TABLES:
            table = sa.Table(name, sa.MetaData(), autoload_with=new)
            for row in old.execute(f"SELECT * FROM {name}"):
                new.execute(table.insert(), dict(row))
            if "id" in table.columns:
                new.exec_driver_sql(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")


def test_it_keeps_its_tokens_and_tables_and_takes_hexagons(join):
    known = json.loads((RELEASED / "rankings.json").read_bytes())
    table = [tuple(line) for line in known["table"]]
    newcomer, veteran = join("Newcomer"), join("Other")
    veteran.token = known["token"]
    assert veteran.table("rating") == [(1, "Sample", 62), (2, "Ёж", 51)]
    before = veteran.get("/me")
    assert before["name"] in ("Sample", "Ёж")

    assert newcomer.play(25, "5x5hex")["place"] == 1
    result = veteran.play(20, "5x5hex")
    assert veteran.table("5x5hex/all") == [(1, before["name"], 20_000), (2, "Newcomer", 25_000)]
    assert result["rating"] == pytest.approx(before["rating"] + result["points"] / 20, abs=1)
    for period in ("today", "week", "all"):
        assert veteran.table(f"5x5/{period}") == table
