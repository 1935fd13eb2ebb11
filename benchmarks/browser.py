"""What the page benchmarks share: a server, Chromium, and medians."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, sync_playwright


@contextmanager
def browser_and_server() -> Iterator[tuple[Browser, str]]:
    command = [sys.executable, "-m", "hedgerow", "serve", "--port", "0", "--no-browser"]
    program = os.environ.get("HEDGEROW_CHROMIUM") or shutil.which("chromium")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline())[0]
            with sync_playwright() as playwright:
                yield playwright.chromium.launch(executable_path=program), address
        finally:
            server.terminate()


def report(name: str, times: Sequence[float]) -> None:
    print(f"{name}: median {median(times):.0f} ms, {min(times):.0f} to {max(times):.0f} ms")
