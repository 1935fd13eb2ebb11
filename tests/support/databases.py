"""Fresh databases for the tests: SQLite files, and databases of a real PostgreSQL server."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
from checks import need

from hedgerow.rankings.database import Database


def backdate(address, seconds):
    """Makes the open attempts older, which spares a test of a real server the wait."""
    with closing(Database(address)) as database, database.writing() as db:
        db.run(
            "UPDATE attempts SET started = started - :by WHERE state = 'open'", by=1000 * seconds
        )


@contextmanager
def postgres():
    """Starts a server of its own on the loopback interface, and gives a maker of databases."""
    places = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    programs = Path(need(next(filter(None, places), None), "postgresql")).resolve().parent
    # PostgreSQL refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder, socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        def new_database():
            name = f"test_{uuid.uuid4().hex}"
            with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return f"{address}/{name}"

        address = f"postgresql://tester@127.0.0.1:{port}"
        run("initdb", "-U", "tester", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        settings = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        settings += " -c fsync=off"  # No test cuts the power.
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", settings, "start")
        try:
            yield new_database
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")
