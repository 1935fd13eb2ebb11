import io
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from itertools import islice

import numpy as np
import pytest
from checks import assert_perfect, assert_refused, call, pairs, run
from PIL import Image

from hedgerow import HedgerowError, generate, stream

COMMAND = [sys.executable, "-m", "hedgerow", "stream"]
CASES = [(1, 2, {}), (2, 1, {}), (1, 9, {}), (3, 4, {}), (37, 23, {"join": 0.8, "down": 0.1})]


@pytest.mark.parametrize(("width", "height", "chances"), CASES)
def test_a_stream_is_the_eller_maze_in_every_form(width, height, chances, tmp_path):
    maze = generate(width, height, sheet=5, algorithm="eller", **chances)
    cells = b"".join(stream(width, height, sheet=5, **chances))
    ways = {1: 1, 2: -width, 4: -1, 8: width}
    steps = [
        (at, at + way) for at, sides in enumerate(cells) for bit, way in ways.items() if sides & bit
    ]
    assert (pairs(steps), len(steps)) == (pairs(maze.passages), 2 * len(maze.passages))
    assert_perfect(width, height, [(a, b) for a, b in steps if a < b])

    options = [
        "--size",
        f"{width}x{height}",
        "--sheet",
        5,
        *(f"--{k}={v}" for k, v in chances.items()),
    ]
    assert call("stream", *options).stdout == str(maze) + "\n"
    for name in ("stream.txt", "stream.png"):
        assert call("stream", *options, "-o", tmp_path / name).returncode == 0
    maze.save(tmp_path / "maze.txt")
    assert (tmp_path / "stream.txt").read_bytes() == (tmp_path / "maze.txt").read_bytes()
    image = Image.open(tmp_path / "stream.png")
    walls = maze.tiles().to_numpy()
    walls[0, 1] = walls[-1, -2] = 0
    assert image.mode == "1"
    assert np.array_equal(np.array(image), walls == 0)
    assert maze.recipe in image.info["Description"]


def test_an_endless_stream_starts_like_any_other_and_does_not_grow():
    rows = stream(50, sheet=8)
    assert (rows.width, rows.height, rows.sheet) == (50, None, 8)
    assert list(islice(rows, 29)) == list(stream(50, 30, sheet=8))[:29]
    tracemalloc.start()
    assert sum(map(len, islice(rows, 2000))) == 100_000
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000


def test_a_png_goes_into_a_pipe():
    result = run("stream", "--size", "700x900", "--format", "png", text=False)
    image = Image.open(io.BytesIO(result.stdout))
    assert np.array(image).sum() == 2 * 700 * 900 - 1 + 2


def test_a_closed_pipe_ends_it_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*COMMAND, "--size", "40x", "--sheet", "3", "--join", "0.9"], **pipes
    ) as process:
        assert len(process.stdout.read(300_000)) == 300_000
        process.stdout.close()
        assert process.stderr.read().decode().strip() == "Width 40, Sheet number 3, join 0.9"
    assert process.returncode == 0


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_a_stopped_run_leaves_no_file(tmp_path):
    with subprocess.Popen(
        [*COMMAND, "--size", "999x999999999", "-o", "a.png"], cwd=tmp_path
    ) as process:
        while not list(tmp_path.iterdir()):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGTERM)
    assert not list(tmp_path.iterdir())


def test_refusals(tmp_path):
    for arguments, word in [
        ("--size 9x -o a.txt", "fill the disk"),
        ("--size 9x --format png", "height"),
        ("--size 9x2000000000 -o a.png", "height"),
        ("--size 9x9 -o a.pdf", "text or png"),
        ("--size 1x1", "1x2"),
        ("--size wide", "WxH"),
        ("--size 5", "40x"),
        ("--size 10000001x2", "10,000,000"),
        ("--size 9x9 --join 2", "join"),
    ]:
        assert_refused(call("stream", *arguments.split(), cwd=tmp_path), word)
    assert not list(tmp_path.iterdir())
    with (tmp_path / "out").open("w") as file:
        result = run(
            "stream", "--size", "9x", stdout=file, stderr=subprocess.PIPE, capture_output=False
        )
    assert_refused(result, "fill the disk")
    with pytest.raises(HedgerowError, match="height"):
        stream(5, 0)
