"""Data sets, read with numpy and json, and checked with networkx."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
import zipfile
from unittest import mock

import networkx as nx
import numpy as np
import pytest
from checks import assert_perfect, assert_refused, call, run

import hedgerow
from hedgerow.output.datasets import series

RANDOM = "--start random --end random"


def make(path, options):
    result = call("maze", *options.split(), "-o", path)
    assert result.returncode == 0, result.stderr
    return path


@pytest.mark.parametrize(
    "options",
    [
        "--size 5x4",
        f"--size 5x4 {RANDOM}",
        "--rings 3 --start farthest",
        "--size 5x5 --grid hex --weave 1 --levels 2 --braid 0.5",
        "--size 9x9 --shape heart --grid triangle --challenge 4",
        "--size 8x8 --algorithm designed",
        "--text Ян",
        f"--size 10x9 --rooms 2 --prune 0.7 {RANDOM}",
    ],
)
def test_a_line_is_the_json_of_its_sheet(tmp_path, options):
    lines = make(tmp_path / "a.jsonl", f"{options} --sheet 9 --count 3").read_bytes()
    alone = [make(tmp_path / f"{n}.json", f"{options} --sheet {n}") for n in (9, 10, 11)]
    assert lines.splitlines(keepends=True) == [path.read_bytes() for path in alone]
    assert hedgerow.load(alone[2]).sheet == 11


def test_lines_go_to_standard_output():
    result = call("maze", "--size", "4x3", "--sheet", 1, "--count", 50, "--format", "JSONL")
    mazes = [json.loads(line) for line in result.stdout.splitlines()]
    assert [maze["sheet"] for maze in mazes] == list(range(1, 51))
    for maze in mazes:
        graph = assert_perfect(4, 3, maze["passages"])
        assert maze["solution"] == nx.shortest_path(graph, maze["start"], maze["end"])
    assert "sheets 1 to 50" in result.stderr


@pytest.mark.parametrize(
    "options",
    [
        "--size 1x2",
        f"--size 6x4 {RANDOM}",
        "--size 5x7 --braid 1 --end bottom --end right",
        "--size 11x9 --shape heart",
        f"--size 10x9 --rooms 2 --prune 0.7 {RANDOM}",
    ],
)
def test_the_arrays_hold_tiles_and_shortest_routes(tmp_path, options):
    with np.load(make(tmp_path / "a.npz", f"{options} --sheet 98 --count 6")) as file:
        data = dict(file)
    assert data["tiles"].dtype == data["routes"].dtype == np.uint8
    assert data["starts"].shape == data["goals"].shape == (6, 2)
    assert data["sheets"].tolist() == list(range(98, 104))
    for i, sheet in enumerate(data["sheets"]):
        tiles = hedgerow.from_recipe(str(data["recipe"]).replace("/98", f"/{sheet}")).tiles()
        assert np.array_equal(data["tiles"][i], tiles.to_numpy())
        start, goal = tuple(data["starts"][i].tolist()), tuple(data["goals"][i].tolist())
        exits = tuple(map(tuple, data["exits"][i].tolist()))
        assert (start, goal, exits) == (tiles.start, tiles.goal, tiles.exits)

        floor = nx.grid_2d_graph(*data["tiles"][i].T.shape)
        floor.remove_nodes_from(map(tuple, np.argwhere(data["tiles"][i].T).tolist()))
        route = floor.subgraph(map(tuple, np.argwhere(data["routes"][i].T).tolist()))
        least = min(nx.shortest_path_length(floor, start, one) for one in exits)
        assert nx.shortest_path_length(route, start, goal) == least == data["routes"][i].sum() - 1


def test_without_a_count_there_is_one_maze(tmp_path):
    assert json.loads(make(tmp_path / "a.JSONL", "--recipe 3x3/7").read_text())["sheet"] == 7
    with np.load(make(tmp_path / "data", "--recipe 3x2/7 --format npz")) as data:
        assert data["tiles"].shape == (1, 5, 7)


def test_npz_is_a_sound_zip_with_fixed_dates_and_needs_no_numpy(tmp_path):
    with mock.patch.dict(sys.modules, numpy=None):
        path = make(tmp_path / "a.npz", "--size 3x3 --count 4")
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        assert {one.date_time for one in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_an_array_can_be_too_large_for_a_plain_zip(tmp_path):
    with mock.patch("zipfile.ZIP64_LIMIT", 200):  # In place of 2 GB.
        path = make(tmp_path / "a.npz", "--size 3x3 --sheet 1 --count 9")
    with np.load(path) as data:
        assert (data["routes"].shape, data["sheets"][-1]) == ((9, 7, 7), 9)


@pytest.mark.heavy
@pytest.mark.parametrize(("name", "more"), [("a.jsonl", ""), ("a.npz", "--distinct --min-route 3")])
def test_neither_jobs_nor_parts_change_the_bytes(tmp_path, monkeypatch, name, more):
    options = f"--size 3x3 {RANDOM} --sheet 5 --count 400 {more}"
    alone = make(tmp_path / name, f"{options} --jobs 1").read_bytes()
    monkeypatch.setattr(series, "_CELLS_IN_A_PART", 1000)
    assert make(tmp_path / name, f"{options} --jobs 2").read_bytes() == alone
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("-o a.npz --grid hex", ["hex"]),
        ("-o a.npz --weave 1", ["bridges"]),
        ("-o a.npz --levels 2", ["levels"]),
        ("-o a.npz --title Hello", ["title", "npz"]),
        ("-o a.jsonl --paper a4", ["paper", "jsonl"]),
        ("-o a.jsonl --stats", ["--stats"]),
        ("-o a.npz --count 2 --solution b.npz", ["--solution"]),
        ("-o a.npz --jobs 2", ["--jobs", "--count"]),
        ("-o a.npz --distinct", ["--distinct", "--count"]),
        ("-o a.npz --format jsonl", ["does not match"]),
        ("-o a.jsonl --format json", ["does not match"]),
        ("-o a.zip --format jsonl --count 2", ["does not match"]),
        ("--format npz", ["-o mazes.npz"]),
        ("-o a.npz --count 0", ["1 to 10,000,000"]),
        ("-o a.npz --count 10000001", ["1 to 10,000,000"]),
        ("-o a.zip --count 10001", ["1 to 10,000 ", ".npz"]),
        ("-o a.jsonl --count 3 --sheet 999999998", ["last number"]),
        ("-o none/a.jsonl --count 3", ["folder"]),
        ("-o a.jsonl --count 3 --start 99,99", ["99,99"]),
    ],
)
def test_refusals(tmp_path, options, words):
    assert_refused(call("maze", *options.split(), cwd=tmp_path), *words)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a.jsonl", "a.npz"])
def test_a_file_that_cannot_fit_is_refused_at_once(tmp_path, name):
    with mock.patch("shutil.disk_usage", return_value=mock.Mock(total=10**12, free=10**9)):
        result = call("maze", "--count", "10,000,000", "--distinct", "-o", name, cwd=tmp_path)
    assert_refused(result, name, "needs", "1.0 GB free")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
def test_npz_is_refused_for_a_pipe():
    assert_refused(run("maze", "--format", "npz", "-o", "/dev/stdout"), "must go to a file")


@pytest.mark.heavy
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_an_interrupt_leaves_the_old_file(tmp_path):
    (tmp_path / "a.npz").write_text("old")
    command = [sys.executable, "-m", "hedgerow", "maze", "--size", "4x4", "--count", "500000"]
    command += ["--jobs", "2", "-o", "a.npz"]
    options = {"cwd": tmp_path, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        while process.poll() is None and not any(map(has_mazes, tmp_path.glob("*.part"))):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        told = process.communicate(timeout=60)[1]
    assert (process.returncode, told.strip()) == (130, b"")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def has_mazes(path):
    try:
        with path.open("rb") as file:
            return b"\1" * 9 in file.read(1000)
    except FileNotFoundError:
        return False
