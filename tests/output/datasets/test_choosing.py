"""`--distinct`, `--min-route` and `--split` keep the right sheets, and know when to give up."""

import csv
import json
import random
import re
import zipfile
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from checks import assert_refused, call

import hedgerow
from hedgerow.output.datasets import choosing, series, writing
from hedgerow.output.datasets.choosing import Wanted, _Choice, _Hashes

RANDOM = "--start random --end random"
NAMES = ("train", "validation", "test")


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
    chance, choice = random.Random(1), _Choice(Wanted(2500, True), 4000)
    while choice.missing:
        choice.check_hope()
        choice.judge(choice.tried, 0, 0, 1 + int(chance.random() ** skew * 2500))
    assert len(choice.subsets[0].sheets) == 2500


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


def write(folder, options):
    result = call("maze", "--sheet", 1, "--jobs", 1, *options.split(), cwd=folder)
    assert result.returncode == 0, result.stderr


def lines_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def route_of(maze):
    graph = nx.Graph(maze["passages"])
    return 1 + min(nx.shortest_path_length(graph, maze["start"], end) for end in maze["exits"])


@pytest.mark.parametrize("kind", ["--size 4x4", "--size 3x3 --levels 2 --braid 0.5"])
def test_min_route_keeps_each_sheet_that_is_long_enough(kind, monkeypatch):
    monkeypatch.setattr(series, "_HELD", 4)  # So that most numbers wait on disk.
    monkeypatch.setattr(series, "_CELLS_IN_A_PART", 500)
    long = [maze for maze in mazes(f"{kind} {RANDOM} --count 150") if route_of(maze) >= 6]
    assert 20 < len(long) < 130
    assert mazes(f"{kind} {RANDOM} --count {len(long)} --min-route 6") == long


def test_one_maze_moves_on_to_a_long_route_and_says_so():
    first = next(maze for maze in mazes("--size 5x5 --count 200") if route_of(maze) >= 21)
    result = call(
        "maze", *["--size", "5x5", "--sheet", "1", "--min-route", "21", "--format", "json"]
    )
    assert json.loads(result.stdout) == first
    assert f"sheet 1 is too short, so this is sheet {first['sheet']}" in result.stderr
    assert_refused(call("maze", "--recipe", "5x5/1", "--min-route", 21), "--min-route")


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ("--size 3x3 --count 200 --split 80,10,10 --min-route 4", (160, 20, 20)),
        ("--size 3x3 --count 101 --split 0.8,.1,0.1 --distinct", (81, 10, 10)),
        ("--size 3x3 --count 50 --split 70%/30% --prune 1", (35, 0, 15)),
        ("--size 3x3 --count 99 --split 66.5,33.5,0 --weave 1", (66, 33, 0)),
    ],
)
def test_subsets_have_their_sizes_and_share_no_walls_even_between_runs(tmp_path, options, sizes):
    write(tmp_path, f"{options} {RANDOM} -o a.jsonl")
    write(tmp_path, f"{options} {RANDOM} -o b.jsonl --sheet 5000")
    assert len(list(tmp_path.iterdir())) == 2 * sum(map(bool, sizes))
    walls = []
    for name, size in zip(NAMES, sizes, strict=True):
        runs = [lines_in(path) for path in tmp_path.glob(f"?-{name}.jsonl")]
        assert all(len(run) == size for run in runs)
        assert "distinct" not in options or len(set(map(identity, runs[0]))) == size
        walls.append({identity(maze)[:2] for run in runs for maze in run})
    assert not any(a & b for a, b in combinations(walls, 2))


def test_every_format_has_the_same_subsets(tmp_path):
    for output in ("s.jsonl", "s.NPZ", "s.zip --format json", "s.1 --format json"):
        write(tmp_path, f"--size 4x4 --count 12 --split 50,25,25 -o {output}")
    for name in NAMES:
        lines = lines_in(tmp_path / f"s-{name}.jsonl")
        with np.load(tmp_path / f"s-{name}.NPZ") as data:
            assert data["sheets"].tolist() == [maze["sheet"] for maze in lines]
            assert str(data["recipe"]) == lines[0]["recipe"]
        files = sorted((tmp_path / f"s.1-{name}").glob("maze-*"))
        assert [json.loads(path.read_text()) for path in files] == lines
        with zipfile.ZipFile(tmp_path / f"s-{name}.zip") as archive:
            assert [json.loads(archive.read(path.name)) for path in files] == lines


def test_walls_keep_their_subset_in_later_releases(tmp_path):
    write(tmp_path, "--size 4x4 --count 30 --split 80,10,10 -o s.jsonl")
    assert [maze["sheet"] for maze in lines_in(tmp_path / "s-test.jsonl")] == [7, 18, 19]


def test_a_failure_in_the_last_subset_leaves_the_old_files(tmp_path, monkeypatch):
    options = "--size 4x4 --count 10 --split 80,20 -o s.jsonl"
    write(tmp_path, options)
    before, real = {path: path.read_bytes() for path in tmp_path.iterdir()}, writing._lines_of

    def failing(part):
        if len(part.sheets) == 2:
            raise hedgerow.HedgerowError("it broke")
        return real(part)

    monkeypatch.setattr(writing, "_lines_of", failing)
    assert_refused(call("maze", *options.split(), "--sheet", 99, cwd=tmp_path), "it broke")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_subset_of_another_split_is_not_left_beside_the_new(tmp_path):
    write(tmp_path, "--size 4x4 --count 10 --split 80,10,10 -o s.npz")
    result = call(
        "maze", *["--size", "4x4", "--count", "10", "--split", "80,20", "-o", "s.npz"], cwd=tmp_path
    )
    assert_refused(result, "s-validation.npz", "another split")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--min-route 17", ["17 cells is longer than a maze of at most 16"]),
        ("--min-route 16", ["none of", "the longest had 15"]),
        ("--min-route 15 --algorithm wilson --count 1000000", ["had a route of 15 cells"]),
        ("--min-route 0", ["min route must be"]),
        ("--split 80,20", ["add --count"]),
        ("--count 4 --split 80,10,10", ["no maze for test", "10 or more"]),
        ("--count 9 --split 80,10,5", ["add up to 95"]),
        ("--count 9 --split 0.5%,0.5%", ["add up to 1:"]),
        ("--count 9 --split 80", ["two or three shares"]),
        ("--count 9 --split 110,-10", ["two or three shares"]),
        ("--count 9 --split 100,0", ["only one share"]),
        ("--count 9 --split 80,20 -o -", ["standard output"]),
        ("--count 9 --split 80,20 -o .", ["cannot name its subsets"]),
        ("--count 1000 --split 80,20 --size 1x4", ["found no mazes", "too few mazes differ"]),
    ],
)
def test_what_cannot_be_met_is_refused_with_its_cause(tmp_path, monkeypatch, options, words):
    monkeypatch.setattr(choosing, "_LEAST_PARTS", 3)
    usual = "--size 4x4 --sheet 1 -o s.jsonl" + (" --jobs 1" if "--count" in options else "")
    assert_refused(call("maze", *usual.split(), *options.split(), cwd=tmp_path), *words)
    assert not list(tmp_path.iterdir())
