import codecs
import copy
import json
import multiprocessing
import pickle
import random
import subprocess
import sys

import pytest
from checks import assert_perfect, call, pairs, read_ascii

import hedgerow
from hedgerow import HedgerowError, from_recipe, generate, load


def test_importing_loads_no_other_package():
    code = (
        "import sys; before = set(sys.modules); import hedgerow; hedgerow.generate().solution;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert {name for name in loaded - sys.stdlib_module_names if "cython" not in name} == {
        "hedgerow"
    }


def test_every_public_name_can_be_imported():
    assert all(getattr(hedgerow, name) for name in hedgerow.__all__)
    assert not hasattr(hedgerow, "Labyrinth")


@pytest.mark.parametrize("name", ["maze.pdf", "maze.svg"])
def test_a_maze_keeps_the_paper_that_it_was_sized_for_as_the_command_does(tmp_path, name):
    call("maze", "--ages", 5, "--paper", "a5", "--sheet", 1, "-o", tmp_path / name)
    generate(ages=5, paper="a5", sheet=1).save(tmp_path / f"own-{name}")
    assert (tmp_path / f"own-{name}").read_bytes() == (tmp_path / name).read_bytes()


def test_a_maze_is_a_value():
    maze = generate(5, 4, sheet=9, algorithm="eller", join=0.25)
    assert maze.recipe == "5x4/9/eller/join=0.25"
    assert eval(repr(maze), {"hedgerow": hedgerow}) == maze == copy.deepcopy(maze)
    assert pickle.loads(pickle.dumps(maze)).passages == maze.passages
    assert len({maze, from_recipe(maze.recipe), generate(5, 4, sheet=9)}) == 2
    assert generate(size="Easy", sheet=3) == generate(10, 14, sheet=3)
    assert maze.position(7) == (2, 1)
    assert read_ascii(str(maze))[0] == pairs(maze.passages)
    assert maze._repr_svg_() == maze.to_svg()
    with pytest.raises(AttributeError):
        maze.start = 3


def test_mazes_cross_between_spawned_processes():
    recipes = ["6x6/1", "7x3/2/eller"]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert [maze.recipe for maze in pool.map(from_recipe, recipes)] == recipes


def test_a_drawn_sheet_number_leaves_the_global_random_state_alone():
    state = random.getstate()
    assert len({generate(2, 2).sheet for _ in range(5)}) == 5
    assert random.getstate() == state


@pytest.mark.parametrize(
    "text",
    [
        "18x26/4821",
        " 18X26/4821/ \r\n",
        "\ufeff18×26/4821/Backtracker",
        "١٨x٢٦/۴۸۲۱",
        "18 26 4821",
        "18x26/4821.",
        "Sheet number 4821, height 26, width 18",
        "\u202bالعرض \u202a18\u202cالارتفاع \u202a26\u202cرقم الورقة \u202a4821\u202c\u202c",
        "18x26, 4821",
        "Solution · Width 18 · Height 26 · Sheet number 4821",
        "العرض 18 · الارتفاع 26 · رقم الورقة 4821",
        "Ширина 18 · Высота 26 · Номер листа 4821",
        "http://example.org:8000/class/3/?lang=ru#18x26/4821",
    ],
)
def test_a_recipe_is_read_however_it_was_copied(text):
    assert from_recipe(text).recipe == "18x26/4821"


def test_a_recipe_has_one_spelling():
    caption = "العرض 5 · الارتفاع 6 · رقم الورقة 7 الوصفة \u200e5x6/007/down=.250/join=0.5/ELLER"
    assert from_recipe(caption).recipe == "5x6/7/eller/down=0.25"
    assert from_recipe("5 6 7 eller down=0.25").recipe == "5x6/7/eller/down=0.25"


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: generate(1, 1), "1x1.*1x2"),
        (lambda: generate(5), "height.*not None"),
        (lambda: generate(5, 5, size="easy"), "leave width out"),
        (lambda: generate(size="easy", sheet="1,00"), "sheet number"),
        (lambda: generate(0, 5), "width.*not 0"),
        (lambda: generate(5, 2.5), "height.*not 2.5"),
        (lambda: generate(True, 5), "width.*not True"),
        (lambda: generate(10**5000, 5), "more than 30 digits"),
        (lambda: generate(10_000, 10_000), "100,000,000 cells.*50,000,000"),
        (lambda: generate(sheet=0), "sheet number.*999,999,999"),
        (lambda: generate(sheet=10**9), "sheet number.*not 1000000000"),
        (lambda: generate(algorithm="magic"), "backtracker, .*wilson.*not 'magic'"),
        (lambda: generate(paper="a5"), "paper decides a maze only with ages"),
        (lambda: generate(font="a.ttf"), "font draws a text"),
        (lambda: generate(join=0.5), "join does not apply.*eller"),
        (lambda: generate(algorithm="eller", down=1.01), "down.*0 to 1"),
        (lambda: generate(algorithm="eller", join=float("nan")), "join.*nan"),
        (lambda: from_recipe(""), "not a recipe"),
        (lambda: from_recipe(None), "not a recipe"),
        (lambda: from_recipe("18x26"), "not a recipe"),
        (lambda: from_recipe("18x26/"), "no sheet number"),
        (lambda: from_recipe("18x26/4/eller/jion=1"), "unknown option 'jion'"),
        (lambda: from_recipe("18x26/4/eller/eller"), "algorithm twice"),
        (lambda: generate(4, 4).neighbours(-1), "cell.*0 to 15"),
        (lambda: generate(4, 4).solve(0, 16), "cell.*not 16"),
        (lambda: generate(4, 4).to_svg(title="a\0"), "U\\+0000"),
        (lambda: generate(4, 4).to_svg(title="a" * 81), "81 characters"),
        (lambda: generate(4, 4).to_svg(wall_colour='red"/><script>'), "wall colour"),
        (lambda: generate(4, 4).to_svg(wall_colour="white"), "also the background"),
        (lambda: generate(4, 4).to_svg(wall_thickness=0), "0.02 to 0.5"),
        (lambda: generate(4, 4).to_svg(paper="a4"), "paper does not apply to svg"),
        (lambda: generate(2001, 2).to_svg(), "2,000 cells a side"),
    ],
)
def test_bad_input_is_named(attempt, words):
    with pytest.raises(HedgerowError, match=words) as caught:
        attempt()
    assert isinstance(caught.value, ValueError)


@pytest.mark.heavy
def test_any_text_is_a_recipe_or_a_clear_error():
    dice = random.Random(2)
    pieces = ["4", "٥", "x", "/", "/", "eller", "join", "=", ".", " ", "#", "-", "²", "\n", "e"]
    made = 0
    for _ in range(300):
        text = dice.choice(["", "4x4/", "3x2/1/"]) + "".join(dice.choices(pieces, k=3))
        try:
            maze = from_recipe(text)
        except HedgerowError as error:
            assert "\n" not in str(error)  # noqa: PT017
        else:
            made += 1
            assert from_recipe(maze.recipe) == maze
    assert made > 4


@pytest.fixture
def saved(tmp_path):
    maze = generate(6, 5, sheet=12, algorithm="eller")
    maze.save(tmp_path / "maze.JSON")
    return maze, tmp_path / "maze.JSON"


def test_json_holds_the_maze(saved):
    maze, path = saved
    data = json.loads(path.read_text())
    assert_perfect(6, 5, data.pop("passages"))
    assert data.pop("solution") == list(maze.solution)
    facts = {"recipe": "6x5/12/eller", "cells": 30, "start": 0, "end": 29}
    assert data.items() >= (facts | {"format": "hedgerow-maze", "version": 1}).items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_json_loads_as_editors_save_it(saved, encoding):
    maze, path = saved
    data = json.loads(path.read_text())
    data["passages"] = [pair[::-1] for pair in reversed(data["passages"])]
    path.write_bytes(codecs.encode(json.dumps(data, indent=1).replace("\n", "\r\n"), encoding))
    assert load(path) == maze


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "update Hedgerow"),
        ({"format": "other"}, "hedgerow-maze"),
        ({"recipe": "6x5/13/eller"}, '"sheet" does not match'),
        ({"recipe": "7000x7000/1"}, '"cells" does not match'),
        ({"recipe": 5}, "not a recipe"),
        ({"passages": [[0, 1]] * 29}, '"passages" does not match'),
        ({"passages": [[0, "a"], 3]}, '"passages" does not match'),
        ({"solution": [0]}, '"solution" does not match'),
        ({"end": 3}, '"end" does not match'),
    ],
)
def test_edited_json_is_refused(saved, change, words):
    _, path = saved
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(HedgerowError, match=words):
        load(path)


@pytest.mark.parametrize("content", [b"", b"{", b"\x89PNG\xff{", b"[" * 100_000 + b"{", b"[]"])
def test_a_file_that_is_no_maze_is_named(tmp_path, content):
    (tmp_path / "a.json").write_bytes(content)
    with pytest.raises(HedgerowError, match=r"a\.json"):
        load(tmp_path / "a.json")


def test_file_errors_are_both_kinds(tmp_path):
    with pytest.raises(OSError, match="no such file"):
        load(tmp_path / "missing.json")
    with pytest.raises(HedgerowError, match="make its folder"):
        generate().save(tmp_path / "missing" / "maze.svg")


def test_a_failed_write_changes_no_file(tmp_path):
    from hedgerow.output.files import write_files

    def failing():
        yield b"half"
        raise OSError(28, "No space left on device")

    (tmp_path / "a").write_text("old")
    with pytest.raises(HedgerowError, match="no space left"):
        write_files([(tmp_path / "a", [b"new"]), (tmp_path / "b", failing())])
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old"}


def test_min_route_moves_on_to_the_first_sheet_with_such_a_route():
    first = next(one for one in range(1, 99) if len(generate(5, 5, sheet=one).solution) >= 21)
    assert first > 1
    assert generate(5, 5, sheet=1, min_route=21) == generate(5, 5, sheet=first)
