"""Starts `hedgerow serve` for a test."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager


@contextmanager
def serving(*arguments, **options):
    """Gives the address and the process of a server on a free port of the loopback interface."""
    command = [sys.executable, "-m", "hedgerow", "serve", "--port", "0", "--no-browser", *arguments]
    with tempfile.TemporaryDirectory() as folder:
        command += [] if "--database" in arguments else ["--database", f"{folder}/rankings.sqlite"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
            try:
                yield re.search(r"http://\S+", process.stdout.readline())[0], process
            finally:
                process.terminate()
