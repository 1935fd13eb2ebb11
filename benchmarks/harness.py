"""What the benchmarks share: a server, Chromium, and medians."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, sync_playwright


@contextmanager
def serving(database: str, *options: str) -> Iterator[str]:
    command = [sys.executable, "-m", "hedgerow", "serve", "--port", "0", "--no-browser"]
    command += ["--database", database, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@contextmanager
def browser_and_server() -> Iterator[tuple[Browser, str]]:
    program = shutil.which("chromium") or shutil.which("chromium-headless-shell")
    program = os.environ.get("HEDGEROW_CHROMIUM") or program
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"{folder}/rankings.sqlite") as address,
        sync_playwright() as playwright,
    ):
        yield playwright.chromium.launch(executable_path=program), address


def run_hedgerow(*arguments: str) -> tuple[float, float]:
    """The command's seconds, and the peak megabytes of its largest process (POSIX only)."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "hedgerow", *arguments]
        start = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
    assert status == 0
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def report(name: str, times: Sequence[float]) -> None:
    print(f"{name}: median {median(times):.0f} ms, {min(times):.0f} to {max(times):.0f} ms")
