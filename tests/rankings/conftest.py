from contextlib import closing

import pytest
from contestants import Clock, Contestant
from databases import postgres
from fastapi.testclient import TestClient

from hedgerow.rankings.database import Database
from hedgerow.server.api import create_api


@pytest.fixture(scope="session")
def new_postgres_database():
    with postgres() as new_database:
        yield new_database


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """A test that asks for this runs on both kinds of database, unless it names its own."""
    if request.param == "sqlite":
        return str(tmp_path / "rankings.sqlite")
    return request.getfixturevalue("new_postgres_database")()


@pytest.fixture
def database(address):
    with closing(Database(address)) as opened:
        yield opened


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def client(database, clock):
    with TestClient(create_api(database, rates=0, clock=clock)) as opened:
        yield opened


@pytest.fixture
def join(client, clock):
    return lambda name: Contestant(client, name, clock)
