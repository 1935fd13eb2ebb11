"""One small interface to SQLite or PostgreSQL. All SQL that is given to it must suit both."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPIConnection

from ..engine.core.errors import HedgerowError
from .errors import Refusal

Row = sa.Row[*tuple[Any, ...]]

CONNECTIONS = 4
LOCK_WAIT = 3000  # In milliseconds, for a row or a table of PostgreSQL.

_LEAST_SQLITE = (3, 35)  # The first with RETURNING.
_RETRY_AFTER = 1.0
_MIGRATION_LOCK = 0x6865646765  # Any number that all servers agree on.
_statement = lru_cache(256)(sa.text)


class Session:
    """One transaction."""

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self.is_sqlite = connection.dialect.name == "sqlite"

    def run(self, sql: str, **values: object) -> sa.CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(_statement(sql), values)

    def run_each(self, sql: str, rows: Sequence[Mapping[str, object]]) -> None:
        """Once for each row, in their order, and in one trip to the database."""
        if rows:
            self.connection.execute(_statement(sql), rows)


class Database:
    """Connects and migrates when first used, and tries again if that fails.

    Whatever goes wrong with the database comes out as the refusal "unavailable". Without
    ``create``, so does a database that holds no rankings yet. ``on_open`` is called once, when the
    database first answers, and is told whether its tables had to be made.
    """

    def __init__(
        self,
        address: str | None = None,
        *,
        create: bool = True,
        on_open: Callable[["Database", bool], None] | None = None,
    ) -> None:
        self._create = create
        self._on_open = on_open
        self.url = _read_address(address)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        shown = self.url.set(query={}, drivername="postgresql").render_as_string()
        self.name = str(self.url.database) if self.is_sqlite else shown
        self._engine: sa.Engine | None = None
        self._opening = threading.Lock()
        self._failure = (-_RETRY_AFTER, "")
        # SQLite's own waiting sleeps and polls. A queue of this process's writers is far quicker.
        self._writer = threading.Lock() if self.is_sqlite else nullcontext()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._guarded() as engine, engine.connect() as connection:
            yield Session(connection)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """All or nothing, and on the disk by the time that the block has ended."""
        with self._guarded() as engine, self._writer, _transaction(engine) as db:
            yield db

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @contextmanager
    def _guarded(self) -> Iterator[sa.Engine]:
        try:
            yield self._open()
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            raise self._unavailable(_reason(error)) from error

    def _unavailable(self, reason: str) -> Refusal:
        return Refusal("unavailable", f"cannot use the database {self.name}: {reason}")

    def _open(self) -> sa.Engine:
        with self._opening:
            if self._engine is None and time.monotonic() - self._failure[0] >= _RETRY_AFTER:
                try:
                    self._engine, is_new = self._migrated()
                except (sa.exc.SQLAlchemyError, ImportError, OSError, HedgerowError) as error:
                    self._failure = (time.monotonic(), _reason(error))
                else:
                    if self._on_open:
                        self._on_open(self, is_new)
            if self._engine is None:
                raise self._unavailable(self._failure[1])
            return self._engine

    def _migrated(self) -> tuple[sa.Engine, bool]:
        """The engine, and whether the database held no rankings before."""
        from alembic import command, config, util

        engine = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        scripts = config.Config()
        folder = str(Path(__file__).parent / "migrations")
        scripts.set_main_option("script_location", folder.replace("%", "%%"))
        try:
            with _transaction(engine) as db:
                if not self.is_sqlite:  # Servers that start together take turns.
                    db.run("SET LOCAL statement_timeout = 0")
                    db.run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                is_new = not sa.inspect(db.connection).has_table("alembic_version")
                if is_new and not self._create:
                    raise HedgerowError("it holds no rankings, so check --database")
                scripts.attributes["connection"] = db.connection
                command.upgrade(scripts, "head")
        except BaseException as error:
            engine.dispose()
            if isinstance(error, util.CommandError):
                raise HedgerowError("a newer Hedgerow or another program made it") from error
            raise
        return engine, is_new


@contextmanager
def _transaction(engine: sa.Engine) -> Iterator[Session]:
    with engine.begin() as connection:
        db = Session(connection)
        if db.is_sqlite:
            db.run("BEGIN IMMEDIATE")
        yield db


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    if sqlite3.sqlite_version_info < _LEAST_SQLITE:
        found, least = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _LEAST_SQLITE))
        problem = f"this Python has SQLite {found}, and the rankings need {least}"
        raise HedgerowError(f"{problem}, so use a newer Python or PostgreSQL")
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(url, connect_args={"timeout": 10}, pool_size=CONNECTIONS)
    sa.event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    options = {"connect_timeout": 4, "tcp_user_timeout": 10_000}
    try:
        # The ping replaces connections that a restart of PostgreSQL has cut.
        engine = sa.create_engine(
            url, connect_args=options, pool_size=CONNECTIONS, pool_pre_ping=True
        )
    except ImportError as error:
        remedy = "install psycopg-binary with pip, or PostgreSQL's libpq"
        raise HedgerowError(f"PostgreSQL's client library is missing, so {remedy}") from error
    sa.event.listen(engine, "connect", _prepare_postgres)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # Transactions are begun by hand.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgres(connection: DBAPIConnection, _: object) -> None:
    """No request waits for long, and a server that freezes does not keep its locks."""
    connection.cursor().execute(
        f"SET lock_timeout = {LOCK_WAIT}; SET statement_timeout = '30s';"
        " SET idle_in_transaction_session_timeout = '30s'"
    )
    connection.commit()


def _read_address(address: str | None) -> sa.URL:
    if address is None:
        address = str(platformdirs.user_data_path("hedgerow", appauthor=False) / "rankings.sqlite")
    try:
        url = (
            sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
        )
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return sa.URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    # The address is not repeated, since it may hold a password.
    raise HedgerowError("database must be a file, sqlite:///FILE or postgresql://USER@HOST/NAME")


def _reason(error: BaseException) -> str:
    return (str(getattr(error, "orig", None) or error).strip() or "no reason given").splitlines()[0]
