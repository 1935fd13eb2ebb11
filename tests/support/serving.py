"""Serves the pages and the rankings for a test, on a free port of the loopback interface."""

import re
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, contextmanager

import uvicorn

from hedgerow.rankings.database import Database
from hedgerow.server.api import create_api
from hedgerow.server.app import create_app


@contextmanager
def serving(*arguments, **options):
    """Gives the address and the process of `hedgerow serve`."""
    command = [sys.executable, "-m", "hedgerow", "serve", "--port", "0", "--no-browser", *arguments]
    with tempfile.TemporaryDirectory() as folder:
        command += [] if "--database" in arguments else ["--database", f"{folder}/rankings.sqlite"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
            try:
                yield re.search(r"http://\S+", process.stdout.readline())[0], process
            finally:
                process.terminate()


@contextmanager
def serving_here(address):
    """Gives the address of the same server on a thread, which starts in a fraction of the time."""
    with closing(Database(address)) as database, socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = create_app(create_api(database, rates=0))
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True
            thread.join()
