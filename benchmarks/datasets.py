"""Data sets: the whole command beside maze-dataset. POSIX only.

    python benchmarks/datasets.py PYTHON

PYTHON is that of an environment with `pip install maze-dataset "muutils<0.9" "zanj<0.6"`.
"""

import resource
import subprocess
import sys
import tempfile
import time
from statistics import median

RANDOM = ["--start", "random", "--end", "random"]
# For each size: its side, our count, and the peer's. Both then take a few seconds.
SIZES = ((10, 50_000, 600), (30, 10_000, 80))
ROUNDS = 3

# It carves depth first, draws two ends, solves and saves, on all cores. Its import is not counted.
PEER = """
import resource, sys, time
from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import LatticeMazeGenerators

def cpu():
    whose = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return sum(sum(resource.getrusage(one)[:2]) for one in whose)

side, count = map(int, sys.argv[1:])
carve = LatticeMazeGenerators.gen_dfs
config = MazeDatasetConfig(name="a", grid_n=side, n_mazes=count, maze_ctor=carve)
began, used = time.perf_counter(), cpu()
MazeDataset.generate(config, gen_parallel=True).save("a.zanj")
print(time.perf_counter() - began, cpu() - used)
"""

Cost = tuple[float, float]  # Seconds for one maze: by the clock, and of CPU.


def theirs(python: str, side: int, count: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        told = subprocess.check_output([python, "-c", PEER, str(side), str(count)], cwd=folder)
    clock, cpu = map(float, told.split())
    return clock / count, cpu / count


def ours(ending: str, side: int, count: int) -> Cost:
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    command = [sys.executable, "-m", "hedgerow", "maze", "--size", f"{side}x{side}", *RANDOM]
    command += ["--sheet", "1", "--count", str(count), "-o", f"a.{ending}"]
    with tempfile.TemporaryDirectory() as folder:
        began, used = time.perf_counter(), cpu()
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return (time.perf_counter() - began) / count, (cpu() - used) / count


def compare(python: str, side: int, count: int, peer_count: int) -> None:
    """The three take turns, and a ratio is the median of those within a round."""
    peer: list[Cost] = []
    own: dict[str, list[Cost]] = {"npz": [], "jsonl": []}
    for _ in range(ROUNDS):
        peer.append(theirs(python, side, peer_count))
        for ending, costs in own.items():
            costs.append(ours(ending, side, count))
    for ending, costs in own.items():
        for at, kind in enumerate(("clock", "CPU")):
            we, they = [cost[at] for cost in costs], [cost[at] for cost in peer]
            ratios = sorted(b / a for a, b in zip(we, they, strict=True))
            print(
                f"{side}x{side} {ending}, {kind}: {median(we) * 1e6:,.0f} us a maze,"
                f" maze-dataset {median(they) * 1e6:,.0f} us: {median(ratios):.0f}x faster"
                f" ({ratios[0]:.0f} to {ratios[-1]:.0f})"
            )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for size in SIZES:
        compare(sys.argv[1], *size)


if __name__ == "__main__":
    main()
