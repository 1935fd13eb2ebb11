"""Time and peak memory of the command on large mazes, each in its own process (POSIX only)."""

import os
import subprocess
import sys
import tempfile
import time

JOBS = [("5000x5000", "txt"), ("5000x5000", "json")]
JOBS += [("2000x2000", ending) for ending in ("svg", "pdf", "png")]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for size, ending in JOBS:
            command = [
                "-m",
                "hedgerow",
                "maze",
                "--size",
                size,
                "--sheet",
                "1",
                "-o",
                f"m.{ending}",
            ]
            start = time.perf_counter()
            child = subprocess.Popen([sys.executable, *command], cwd=folder, stdout=subprocess.PIPE)
            _, status, usage = os.wait4(child.pid, 0)
            assert status == 0
            megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
            print(f"{size} {ending}: {time.perf_counter() - start:.0f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
