"""Measures Hedgerow and its peers side by side, and writes the tables and the plot of the docs.

It needs Linux. `pip install ".[bench]"` and Debian's sgt-puzzles add the peers, and without all of
them the tables are only printed.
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
from harness import run_hedgerow

import hedgerow

DOCS = Path(__file__).parent.parent / "docs"
HEDGEROW = str(Path(sys.executable).with_name("hedgerow"))
WALKS = ("wilson", "aldous-broder")
UNCOMPILED = ("backtracker", "prim", "wilson", "kruskal")
PEERS = 5
PATIENCE = 10  # Seconds, for a peer's maze.


class Row(NamedTuple):
    """Times are in milliseconds. The target is met if the peer takes ``least`` times as long."""

    work: str
    peer: str
    ours: float
    theirs: float
    least: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    def cells(self) -> list[str]:
        result = f"{_figure(self.ratio)}× faster"
        if self.ratio < 1:
            result = f"{_figure(1 / self.ratio)}× the time"
        target = f"{self.least:g}× faster" if self.least > 1 else f"within {1 / self.least:g}×"
        target = "faster" if self.least == 1 else target
        times = [f"{_figure(self.ours)} ms", f"{self.peer}: {_figure(self.theirs)} ms"]
        return [self.work, *times, result, target, _verdict(self.ratio >= self.least)]


def races(scratch: Path) -> Iterator[Row]:
    work = "backtracker, 1000×1000"
    for name, peer, least, runs in (
        ("plain C", who.plain_c(1000, scratch), 1 / 4, 21),
        ("labmaze", who.labmaze(1000), 10, 7),
    ):
        if peer:
            mine, theirs = race([ours("backtracker", 1000), peer], runs)
            yield Row(work, name, mine, theirs, least)

    ignore = shutil.ignore_patterns("*.so", "vendor", "web")
    shutil.copytree(Path(hedgerow.__file__).parent, scratch / "hedgerow", ignore=ignore)
    for algorithm in who.MAZELIB if find_spec("mazelib") else ():
        side, once = _largest(algorithm)
        peer = who.mazelib(algorithm, side)
        assert peer
        mine, theirs = race([ours(algorithm, side), peer], 3 if once > 1500 else 7)
        yield Row(f"{algorithm}, {side}×{side}", "mazelib", mine, theirs, 10)
        if algorithm in UNCOMPILED:
            plain = apart("time_uncompiled", algorithm, side, path=str(scratch))
            yield Row(f"{algorithm}, {side}×{side}, uncompiled", "mazelib", plain, theirs, 1)

    if net := shutil.which("sgt-net", path=os.environ["PATH"] + ":/usr/games"):
        for size in ("25x25", "50x50"):
            deal = who.program(
                HEDGEROW, "net", "deal", "--size", size, "--deal", "1", "--count", "200"
            )
            mine, theirs = race([deal, who.program(net, "--generate", "200", size)], 3)
            yield Row(
                f"a Net deal, {size.replace('x', '×')}", "sgt-net", mine / 200, theirs / 200, 1 / 2
            )

    compileall.compile_dir(Path(hedgerow.__file__).parent, quiet=1)  # As an install does.
    commands = [(HEDGEROW, "maze", "--size", "easy"), (sys.executable, "-c", "pass")]
    mine, theirs = race([who.in_a_terminal(*command) for command in commands], 41)
    yield Row("`hedgerow maze --size easy`", "bare Python", mine, theirs, 1 / 10)


def growth() -> Iterator[list[str]]:
    for algorithm in who.MAZELIB:
        small, larger = race([ours(algorithm, 100), ours(algorithm, 400, 250)], 21)
        million, ten = race([ours(algorithm, 1000), ours(algorithm, 4000, 2500)], 3)
        memory = apart("bytes_a_cell", algorithm, 5000)
        is_met = memory <= 48 and (algorithm in WALKS or larger <= 15 * small)
        times = [f"{_figure(time)} ms" for time in (small, larger, million, ten)]
        yield [algorithm, *times, f"{larger / small:.1f}×", f"{memory:.0f}", _verdict(is_met)]


def streams() -> Iterator[list[str]]:
    rate, peak = apart("streamed", 20_000, 50_000)
    is_met = rate >= 20e6 and peak < 100e6
    yield [
        "The library's rows",
        f"{rate / 1e6:.0f} million",
        f"{peak / 1e6:.0f} MB",
        _verdict(is_met),
    ]
    for name in ("png", "text"):
        seconds, megabytes = run_hedgerow("stream", "--size", "20000x50000", "--format", name)
        figures = [f"{1000 / seconds:.0f} million", f"{megabytes:.0f} MB"]
        yield [f"The command, as {name}", *figures, _verdict(megabytes < 100)]


def plot(rows: list[Row]) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    rows = rows[::-1]
    figure = Figure(figsize=(8, 0.28 * len(rows) + 0.9), layout="constrained")
    axes = figure.subplots()
    names = [f"{row.work.replace('`', '')}: {row.peer}" for row in rows]
    colours = ["#4c9a55" if row.ratio >= row.least else "#c8553d" for row in rows]
    axes.barh(names, [row.ratio - 1 for row in rows], left=1, color=colours)
    for place, row in enumerate(rows):
        axes.text(1.15 * max(row.ratio, 1), place, f"{_figure(row.ratio)}×", va="center")
    axes.scatter([row.least for row in rows], names, s=110, c="black", marker="|", label="target")
    axes.set(
        xscale="log", xlabel="The peer's time over Hedgerow's (right of 1: Hedgerow is faster)"
    )
    axes.set_xlim(0.03, 5 * max(row.ratio for row in rows))
    axes.xaxis.set_major_formatter("{x:,g}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.margins(y=0.01)
    axes.legend(loc="lower right")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "hedgerow"}):
        figure.savefig(DOCS / "peers.svg", metadata={"Date": None, "Creator": None})


def main() -> None:
    if not who.is_compiled():
        sys.exit("The engine is not compiled: install Hedgerow again, with a C compiler.")
    with tempfile.TemporaryDirectory() as scratch:
        rows = list(races(Path(scratch)))
    peers = [f"{name} {version(name)}" for name in ("labmaze", "mazelib") if find_spec(name)]
    tables = {
        "peers": _table("Work|Hedgerow|Peer|Result|Target|", [row.cells() for row in rows])
        + f"\n\nWith {' and '.join(peers)}." * bool(peers),
        "growth": _table(
            "Algorithm|10,000 cells|100,000|1 million|10 million|100,000 over 10,000|Bytes a cell|",
            list(growth()),
        ),
        "streams": _table("A billion cells|Cells a second|Peak memory|", list(streams())),
    }
    page = DOCS / "benchmarks.md"
    text = page.read_text(encoding="utf-8")
    for name, table in tables.items():
        print(table + "\n")
        place = rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)"
        text = re.sub(place, table + "\n", text, count=1, flags=re.DOTALL)
    if len({row.peer for row in rows}) == PEERS and find_spec("matplotlib"):
        page.write_text(text, encoding="utf-8")
        plot(rows)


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


def _verdict(is_met: bool) -> str:
    return "reached" if is_met else "**missed**"


def _table(heads: str, rows: list[list[str]]) -> str:
    lines = [heads.split("|"), ["---"] * (heads.count("|") + 1), *rows]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


if __name__ == "__main__":
    main()
