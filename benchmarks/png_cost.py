"""What a PNG costs, as ratios of processor time in one run, and in peak memory (POSIX only).

Give the `src` folder of another version, built, to compare the large mazes with it.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PIL import Image

import hedgerow

ROUNDS = 15
# A process inherits its parent's peak, so the command is started by one that is still small.
WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def medium(file: Path) -> None:
    def save() -> None:
        hedgerow.generate(18, 26, sheet=1).save(file)

    save()
    pixels = Image.open(file).convert("RGB")
    pairs = [
        (seconds(save), seconds(lambda: pixels.save(io.BytesIO(), "PNG"))) for _ in range(ROUNDS)
    ]
    ratios = [ours / pillows for ours, pillows in pairs]
    print(
        f"medium: {median(ours for ours, _ in pairs) * 1000:.0f} ms, {median(ratios):.2f} times "
        f"Pillow's encoding of the same pixels ({min(ratios):.2f} to {max(ratios):.2f})"
    )


def large(size: str, file: Path, source: str = "") -> float:
    command = [sys.executable, "-c", WATCHER, sys.executable, "-m", "hedgerow", "maze"]
    command += ["--size", size, "--sheet", "1", "-o", str(file)]
    environment = os.environ | {"PYTHONPATH": source} if source else None
    used, peak = map(float, subprocess.check_output(command, env=environment).split())
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    cost = f"{used:.1f} s, {megabytes:.0f} MB, a file of {file.stat().st_size / 1e6:.1f} MB"
    print(f"{size}, {source or 'this version'}: {cost}")
    file.unlink()
    return used


with tempfile.TemporaryDirectory() as folder:
    medium(Path(folder, "medium.png"))
    for size in ("1000x1000", "2000x2000"):
        ours = large(size, Path(folder, "large.png"))
        for other in sys.argv[1:]:
            print(f"{size}: {ours / large(size, Path(folder, 'large.png'), other):.2f} of its time")
