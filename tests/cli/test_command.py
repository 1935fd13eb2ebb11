import json
import os
import re
import subprocess
import sys

import pytest
from checks import Picture, assert_refused, call, pairs, pdf_pages, read_ascii, run, steps

from hedgerow import from_recipe, generate

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal or device")


def in_terminal(*arguments, **environment):
    main, child = os.openpty()
    options = {"capture_output": False, "stdout": child, "stderr": subprocess.PIPE}
    result = run(*arguments, env=os.environ | environment, **options)
    os.write(child, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(main, 4096)
    os.close(child)
    os.close(main)
    return result, shown[:-1].decode()


def test_piped_output_is_the_maze_and_the_sheet_number_goes_to_standard_error():
    result = call("maze")
    sheet = int(re.search(r"Width 18, Height 26, Sheet number (\d+)", result.stderr)[1])
    assert read_ascii(result.stdout) == (pairs(generate(18, 26, sheet=sheet).passages), set())
    assert "Sheet" not in result.stdout


@posix
def test_a_terminal_gets_lines_and_the_sheet_number():
    result, shown = in_terminal("maze", "--size", "4x3", "--sheet", "7", PYTHONIOENCODING="utf-8")
    assert "└─" in shown
    assert "Sheet number 7" in shown
    assert result.stderr == ""
    _, shown = in_terminal("maze", "--size", "4x3", "--sheet", "7", PYTHONIOENCODING="cp1252")
    assert read_ascii(shown)[0] == pairs(generate(4, 3, sheet=7).passages)
    assert_refused(in_terminal("maze", "--format", "png")[0], "-o maze.png")


@pytest.mark.parametrize(
    ("size", "cells"),
    [("easy", 140), ("Medium", 468), ("hard", 1120), ("EXPERT", 2240), ("1X2", 2)],
)
def test_sizes(size, cells):
    assert json.loads(call("maze", "--size", size, "--format", "json").stdout)["cells"] == cells


@pytest.mark.heavy
def test_output_under_cp1252(tmp_path):
    options = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "cwd": tmp_path, "text": False}
    assert (
        run("maze", "--title", "Ёж", "--language", "ar", "--name-line", **options).returncode == 0
    )
    assert run("maze", "-o", "ёж.pdf", **options).returncode == 0
    assert run("maze", "--size", "ёж", **options).returncode == 2
    assert ">Ёж<" in run("maze", "--format", "svg", "--title", "Ёж", **options).stdout.decode()


@pytest.mark.heavy
def test_the_answer_goes_to_its_own_file(tmp_path):
    arguments = ["--size", "8x9", "--sheet", "5", "-o", "q.PDF", "--solution", "a.png"]
    assert call("maze", *arguments, "--paper", "letter", cwd=tmp_path).returncode == 0
    (page,) = pdf_pages((tmp_path / "q.PDF").read_bytes())
    assert not Picture(page, 8, 9).route()
    answer = Picture((tmp_path / "a.png").read_bytes(), 8, 9)
    assert answer.route() == steps(generate(8, 9, sheet=5).solution)


def test_a_text_answer(tmp_path):
    call("maze", "--size", "8x9", "--sheet", "5", "--solution", "a.txt", cwd=tmp_path)
    text = (tmp_path / "a.txt").read_text()
    assert read_ascii(text)[1] == set(generate(8, 9, sheet=5).solution)
    assert "Sheet number 5" in text


def test_the_same_maze_again(tmp_path):
    first = call("maze", "--algorithm", "eller", "--down", "0.3", "-o", "m.json", cwd=tmp_path)
    recipe = re.search(r"Recipe (\S+)", first.stderr)[1]
    for again in (["--recipe", recipe], ["--from", "m.json"]):
        result = call("maze", *again, "--format", "json", cwd=tmp_path)
        assert result.stdout == (tmp_path / "m.json").read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("maze --size huge", ["'huge'", "expert"]),
        ("maze --size 0x5", ["width", "'0'"]),
        ("maze --size 99999x99999", ["limit"]),
        ("maze --size 7000x7000 -o m.png", ["2,000"]),
        ("maze --sheet -4", ["'-4'", "999,999,999"]),
        ("maze --join 0.3", ["join", "eller"]),
        ("maze --recipe 4x4/1 --sheet 2", ["--recipe", "--sheet"]),
        ("maze --recipe 4x4/1 --from m.json", ["--recipe", "leave out --from"]),
        ("maze --from m.json --mask m.png", ["--from", "leave out --mask"]),
        ("maze --from none.json", ["none.json"]),
        ("maze --count 2 --output=", ["a folder"]),
        ("maze --count 2 --format jsnl -o m", ["'jsnl'", "jsonl or npz"]),
        ("maze --count 2 -o m.npy", [".npz"]),
        ("maze --count 2 -o m.jsonl.GZ", [".jsonl"]),
        ("maze -o m.pdf --solution m.npz", ["data set", "--count"]),
        ("maze -o m.bmp", ["m.bmp", ".pdf"]),
        ("maze -o m.png --format pdf", ["m.png", "pdf"]),
        ("maze -o m.svg --solution m.svg", ["twice"]),
        ("maze -o m.svg --solution none/a.svg", ["none/a.svg"]),
        ("maze -o m.svg --solution a.doc", ["a.doc"]),
        ("maze -o . --format svg", ["folder"]),
        ("maze -o m.png --paper a4", ["paper", "png"]),
        ("maze -o m.pdf --paper a33", ["'a33'", "letter"]),
        ("maze --wall-colour red", ["wall colour", "text"]),
        ("maze --format json --solution -", ["standard output"]),
        ("maze --grid hex --algorithm eller -o m.pdf", ["eller", "hex", "kruskal"]),
        ("maze --mask none.png -o m.pdf", ["none.png"]),
        ("maze --end top --recipe 4x4/1", ["--recipe", "--end"]),
        ("maze --heat-map", ["heat map", "text", "png"]),
        ("maze --style wavy -o m.svg", ["'wavy'", "corridor"]),
        ("maze --size 1500x1500 --style rounded -o m.svg", ["1,000,000", "thin"]),
        ("maze --sise 4x4", ["--sise", "--size"]),
        ("mase", ["mase"]),
        ("serve --port 70000", ["port", "65,535"]),
        ("site", ["DIR"]),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tmp_path, arguments, words):
    result = call(*arguments.split(), cwd=tmp_path)
    assert_refused(result, *words)
    assert (result.stdout, list(tmp_path.iterdir())) == ("", [])


def test_a_refusal_ends_the_process_with_2():
    assert_refused(run("maze", "--size", "huge"), "'huge'")


def test_stats_tell_the_figures_in_plain_english():
    figures = generate(9, 9, sheet=2).difficulty
    told = call("maze", "--recipe", "9x9/2", "--stats").stderr.partition("\n")[2]
    order = ["hardness", "length", "turns", "decisions", "branch_depth", "dead_ends"]
    order += ["real_forks", "wrong_turns"]
    assert re.findall(r"[\d.]+", told) == [str(figures[name]) for name in order]
    assert told.startswith("Hardness")
    told = call("maze", "--recipe", "2x2/1", "--stats").stderr
    assert "with 1 turn and 0 decisions, wrong branches up to 1 cell deep, 1 dead end\n" in told
    assert "no wrong branches" in call("maze", "--recipe", "1x3/1", "--stats").stderr


@pytest.mark.parametrize("recipe", ["7x6/2/hex", "9x6/2/triangle", "5rings/2", "9x9/2/shape=ring"])
def test_every_grid_has_a_text_form_with_its_solution(recipe):
    text = call("maze", "--recipe", recipe, "--solution", "-").stdout
    assert text.isascii()
    assert (text.count("S"), text.count("E")) == (2, 2)
    assert text.count("*") == len(from_recipe(recipe).solution) - 2


def test_the_text_form_shows_loops():
    maze = from_recipe("9x7/2/braid=0.5/start=centre/end=1,1")
    assert read_ascii(str(maze))[0] == pairs(maze.passages)


def test_levels_are_named_in_the_sheets_language():
    assert "Этаж 2" in call("maze", "--recipe", "4x4/1/levels=2", "--language", "ru").stdout


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "hedgerow", "maze", "--size", "400x400"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert b"Error" not in process.stderr.read()


@posix
def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link.svg").symlink_to("real.svg")
    call("maze", "-o", "link.svg", cwd=tmp_path)
    assert (tmp_path / "link.svg").is_symlink()
    assert (tmp_path / "real.svg").read_text().startswith("<svg")


@pytest.mark.parametrize(("command", "others"), [("maze", ["help"]), ("book", ["jobs", "help"])])
def test_the_help_has_each_flag_under_a_heading_and_the_everyday_ones_first(command, others):
    parts = re.split(r"^(\S.*):$", call(command, "--help").stdout, flags=re.MULTILINE)
    flags = [re.findall(r"^  (?:-\w, )?--([\w-]+)", part, re.MULTILINE) for part in parts[2::2]]
    assert (parts[1], parts[-2]) == ("Everyday", "Other")
    assert {"output", "ages", "theme", "title"} <= set(flags[0])
    assert flags[-1] == others
    assert max(map(len, flags)) <= 12
