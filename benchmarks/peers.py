"""Measures Hedgerow and its peers side by side, and writes the table in docs/benchmarks.md.

It needs Linux. `pip install ".[bench]"` and Debian's sgt-puzzles add the peers, and without all of
them the table is only printed.
"""

import compileall
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import contenders as who
from contenders import apart, ours, race

import hedgerow

DOCS = Path(__file__).parent.parent / "docs"
HEDGEROW = str(Path(sys.executable).with_name("hedgerow"))
UNCOMPILED = ("backtracker", "prim", "wilson", "kruskal")
PEERS = 5
PATIENCE = 10  # Seconds, for a peer's maze.


class Row(NamedTuple):
    """Times are in milliseconds."""

    work: str
    peer: str
    ours: float
    theirs: float

    def cells(self) -> list[str]:
        ratio = self.theirs / self.ours
        result = f"{_figure(ratio)}× faster" if ratio >= 1 else f"{_figure(1 / ratio)}× the time"
        times = [f"{_figure(self.ours)} ms", f"{self.peer}: {_figure(self.theirs)} ms"]
        return [self.work, *times, result]


def races(scratch: Path) -> Iterator[Row]:
    work = "backtracker, 1000×1000"
    for name, peer, runs in (
        ("plain C", who.plain_c(1000, scratch), 21),
        ("labmaze", who.labmaze(1000), 7),
    ):
        if peer:
            mine, theirs = race([ours("backtracker", 1000), peer], runs)
            yield Row(work, name, mine, theirs)

    ignore = shutil.ignore_patterns("*.so", "vendor", "web")
    shutil.copytree(Path(hedgerow.__file__).parent, scratch / "hedgerow", ignore=ignore)
    for algorithm in who.MAZELIB if find_spec("mazelib") else ():
        side, once = _largest(algorithm)
        peer = who.mazelib(algorithm, side)
        assert peer
        mine, theirs = race([ours(algorithm, side), peer], 3 if once > 1500 else 7)
        yield Row(f"{algorithm}, {side}×{side}", "mazelib", mine, theirs)
        if algorithm in UNCOMPILED:
            plain = apart("time_uncompiled", algorithm, side, path=str(scratch))
            yield Row(f"{algorithm}, {side}×{side}, uncompiled", "mazelib", plain, theirs)

    if net := shutil.which("sgt-net", path=os.environ["PATH"] + ":/usr/games"):
        for size in ("25x25", "50x50"):
            deal = who.program(
                HEDGEROW, "net", "deal", "--size", size, "--deal", "1", "--count", "200"
            )
            mine, theirs = race([deal, who.program(net, "--generate", "200", size)], 3)
            yield Row(f"a Net deal, {size.replace('x', '×')}", "sgt-net", mine / 200, theirs / 200)

    compileall.compile_dir(Path(hedgerow.__file__).parent, quiet=1)  # As an install does.
    commands = [(HEDGEROW, "maze", "--size", "easy"), (sys.executable, "-c", "pass")]
    mine, theirs = race([who.in_a_terminal(*command) for command in commands], 41)
    yield Row("`hedgerow maze --size easy`", "bare Python", mine, theirs)


def main() -> None:
    if not who.is_compiled():
        sys.exit("The engine is not compiled: install Hedgerow again, with a C compiler.")
    with tempfile.TemporaryDirectory() as scratch:
        rows = list(races(Path(scratch)))
    lines = [["Work", "Hedgerow", "Peer", "Result"], ["---"] * 4, *(row.cells() for row in rows)]
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    print(table)
    if len({row.peer for row in rows}) == PEERS:
        table += f"\nWith labmaze {version('labmaze')} and mazelib {version('mazelib')}.\n"
        page = DOCS / "benchmarks.md"
        place = re.compile(r"(?<=<!-- peers -->\n).*?(?=<!-- end -->)", re.DOTALL)
        page.write_text(place.sub(table, page.read_text(encoding="utf-8")), encoding="utf-8")


def _largest(algorithm: str) -> tuple[int, float]:
    """The first size that mazelib finishes in time, and its milliseconds."""
    for side in (200, 140, 100, 70, 50, 35, 25, 10):
        try:
            return side, apart("time_mazelib", algorithm, side, timeout=PATIENCE)
        except subprocess.SubprocessError:  # Too slow, or it fails at this size.
            continue
    sys.exit(f"mazelib's {algorithm} finishes no size")


def _figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.2g}"


if __name__ == "__main__":
    main()
