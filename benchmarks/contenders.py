"""What `peers.py` times, and how. A peer that is not installed is None.

As a script, it runs one job in a process of its own and prints the answer as JSON.
"""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Any

import hedgerow
from hedgerow.engine.core import rng

Work = Callable[[int], object]  # Takes a seed.

MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "prim": "Prims",
    "wilson": "Wilsons",
    "kruskal": "Kruskal",
    "aldous-broder": "AldousBroder",
    "hunt-and-kill": "HuntAndKill",
    "growing-tree": "GrowingTree",
    "eller": "Ellers",
    "recursive-division": "Division",
    "sidewinder": "Sidewinder",
    "binary-tree": "BinaryTree",
}


def race(
    works: list[Work], runs: int, clock: Callable[[], float] = time.perf_counter
) -> list[float]:
    """The median milliseconds of each. They take turns, so that a busy spell hits all alike."""
    times: list[list[float]] = [[] for _ in works]
    for seed in range(1, runs + 1):
        for work, found in zip(works, times, strict=True):
            start = clock()
            work(seed)
            found.append(1000 * (clock() - start))
    return [median(found) for found in times]


def is_compiled() -> bool:
    return not str(rng.__file__).endswith(".py")


def ours(algorithm: str, width: int, height: int = 0) -> Work:
    hedgerow.generate(2, 2, algorithm=algorithm)  # Its module is imported on first use.
    return lambda seed: hedgerow.generate(width, height or width, sheet=seed, algorithm=algorithm)


def plain_c(side: int, folder: Path) -> Work | None:
    if not (compiler := shutil.which("cc")):
        return None
    source, library = Path(__file__).with_name("limit.c"), folder / "limit.so"
    subprocess.run([compiler, "-O2", "-shared", "-fPIC", "-o", library, source], check=True)
    carve = ctypes.CDLL(str(library)).carve
    carve.argtypes, carve.restype = [ctypes.c_int, ctypes.c_int, ctypes.c_uint64], ctypes.c_long
    assert carve(side, side, 1) == side * side - 1
    return lambda seed: carve(side, side, seed)


def labmaze(side: int) -> Work | None:
    if not find_spec("labmaze"):
        return None
    from labmaze import RandomMaze

    tiles = 2 * side + 1
    perfect = {"max_rooms": 0, "simplify": False, "extra_connection_probability": 0.0}
    return lambda seed: RandomMaze(height=tiles, width=tiles, random_seed=seed, **perfect)


def mazelib(algorithm: str, side: int) -> Work | None:
    if not find_spec("mazelib"):
        return None
    from mazelib import Maze

    name = MAZELIB[algorithm]
    generator = getattr(import_module(f"mazelib.generate.{name}"), name)

    def work(seed: int) -> None:
        maze = Maze(seed)
        maze.generator = generator(side, side)
        maze.generate()

    return work


def program(*command: str) -> Work:
    quiet = subprocess.DEVNULL
    return lambda _: subprocess.run(command, stdout=quiet, stderr=quiet, check=True)


def in_a_terminal(*command: str) -> Work:
    def work(_: int) -> None:
        reader, writer = os.openpty()
        subprocess.run(command, stdout=writer, stderr=writer, check=True)
        os.close(reader)
        os.close(writer)

    return work


def apart(job: str, *arguments: object, path: str = "", timeout: float | None = None) -> Any:  # noqa: ANN401
    """Run one of the jobs below in a new process, with ``path`` ahead of the installed Hedgerow."""
    command = [sys.executable, __file__, job, json.dumps(arguments)]
    environment = os.environ | {"PYTHONPATH": path}
    return json.loads(subprocess.check_output(command, env=environment, timeout=timeout))


def time_mazelib(algorithm: str, side: int) -> float:
    work = mazelib(algorithm, side)
    assert work
    return race([work], 1)[0]


def time_uncompiled(algorithm: str, side: int) -> float:
    assert not is_compiled()
    return race([ours(algorithm, side)], 5)[0]


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.loads(sys.argv[2]))))
