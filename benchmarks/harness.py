"""What the benchmarks share: a server, Chromium, and medians."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# A process inherits its parent's peak, so the command is started by one that is still small.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _command(python: str) -> list[str]:
    """Another release's Python must not find ours by PYTHONPATH."""
    return [python, *([] if python == sys.executable else ["-I"]), "-m", "hedgerow"]


@contextmanager
def serving(python: str = sys.executable) -> Iterator[str]:
    command = [*_command(python), "serve", "--port", "0", "--no-browser", "--database"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [*command, f"{folder}/rankings.sqlite"], stdout=subprocess.PIPE, text=True
        ) as server,
    ):
        try:
            assert server.stdout
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@contextmanager
def browser_and_server() -> Iterator[tuple["Browser", str]]:
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-headless-shell")
    program = os.environ.get("HEDGEROW_CHROMIUM") or program
    with serving() as address, sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program), address


def run_hedgerow(*arguments: str, python: str = sys.executable) -> tuple[float, float]:
    """The command's seconds, and the peak megabytes of its largest process (POSIX only)."""
    command = [sys.executable, "-c", _WATCHER, *_command(python), *arguments]
    with tempfile.TemporaryDirectory() as folder:
        seconds, peak = map(float, subprocess.check_output(command, cwd=folder).split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def report(name: str, times: Sequence[float]) -> None:
    print(f"{name}: median {median(times):.0f} ms, {min(times):.0f} to {max(times):.0f} ms")
