"""`--distinct` keeps the first sheet of each maze, and knows when to give up."""

import csv
import json
import random
import re

import pytest
from checks import assert_refused, call

from hedgerow.output.datasets.distinct import _has_run_out, _Hashes


def mazes(options):
    result = call("maze", *options.split(), "--sheet", 1, "--jobs", 1, "--format", "jsonl")
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def identity(maze):
    passages = frozenset(map(frozenset, maze["passages"]))
    return str(maze.get("positions")), passages, maze["start"], frozenset(maze["exits"])


@pytest.mark.parametrize(
    "options",
    [
        "--size 3x3",
        "--size 2x2 --start random --end random",
        "--size 3x3 --weave 1 --braid 1",
        "--size 2x2 --levels 2",
        "--rings 2",
        "--size 3x3 --prune 1",
    ],
)
def test_it_keeps_the_first_sheet_of_each_maze(options):
    firsts = {}
    for maze in mazes(f"{options} --count 300"):
        firsts.setdefault(identity(maze), maze)
    assert len(firsts) < 300
    assert mazes(f"{options} --count {len(firsts)} --distinct") == list(firsts.values())


def test_it_finds_every_spanning_tree_and_then_stops(tmp_path):
    trees = 192  # Of the 3 by 3 grid, by Kirchhoff's theorem.
    options = "--size 3x3 --algorithm wilson --distinct --count"
    assert len(set(map(identity, mazes(f"{options} {trees}")))) == trees
    (tmp_path / "a.npz").write_text("old")
    result = call("maze", *options.split(), trees + 1, "--jobs", 1, "-o", tmp_path / "a.npz")
    assert_refused(result, f"only {trees} distinct mazes")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_hopeless_count_stops_soon_and_prints_no_line():
    options = "--size 3x3 --distinct --count 1000000 --jobs 1 --format jsonl"
    result = call("maze", *options.split())
    assert_refused(result, "run out")
    assert int(re.findall(r"in ([\d,]+) sheets", result.stderr)[0].replace(",", "")) < 10_000
    assert not result.stdout


def test_the_sheet_numbers_can_run_out_too():
    options = "--size 2x2 --distinct --count 5 --sheet 999999990 --format jsonl"
    assert_refused(call("maze", *options.split()), "in 10 sheets", "last number")


@pytest.mark.parametrize("skew", [1, 2])
def test_the_rule_waits_for_the_last_of_many(skew):
    """With a skew, the commonest is 100 times as likely as the rarest."""
    chance, firsts, tried = random.Random(1), {}, 0
    while len(firsts) < 2500:
        for sheet in range(tried, tried + 500):
            firsts.setdefault(int(chance.random() ** skew * 2500), sheet)
        tried += 500
        assert not _has_run_out(list(firsts.values()), tried, 2500)


def test_the_table_holds_its_count_whatever_collides():
    table = _Hashes(8)
    values = [11 * step for step in range(1, 9)]
    assert all(map(table.add, values))
    assert not any(map(table.add, values))


def test_a_folder_skips_the_same_sheets(tmp_path):
    options = "--size 3x3 --count 40 --distinct"
    result = call(
        "maze", *options.split(), "--sheet", 1, "--jobs", 1, "--format", "json", "-o", tmp_path
    )
    assert "repeats" in result.stdout
    with (tmp_path / "index.csv").open() as index:
        listed = [row["recipe"] for row in csv.DictReader(index)]
    assert listed == [maze["recipe"] for maze in mazes(options)]
