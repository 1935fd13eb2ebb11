"""The same engine files give the same answers as plain Python, compiled, and in the browser."""

import json
import os
import random
import shutil
import subprocess
import sys
from functools import cache
from importlib import import_module
from itertools import cycle
from pathlib import Path

import probe
import pytest
from browser_engine import PROBE, call_in_browser
from calls import answer_of
from cases import further
from checks import call, need, run
from maze_checks import (
    ANY_GRID,
    GRIDS,
    ISLANDS,
    PICKS,
    ROWS_ONLY,
    SHAPES,
    STYLES,
    random_options,
)
from net_checks import Puzzle, random_board
from net_levels import LEVELS

import hedgerow
from hedgerow.engine.bridge import game
from hedgerow.engine.grids.compass import WAYS
from hedgerow.engine.grids.outlines.catalogue import ENTRIES

PINS = [
    pin
    for name in (
        "known-answers",
        "routes",
        "net-boards",
        "dungeons",
        "own-mazes",
        "portraits",
        "scenes",
        "tasks",
    )
    for pin in json.loads((Path(__file__).parents[1] / f"released/{name}.json").read_bytes())
]
# Every check holds this Python to all pins. Only --thorough holds the other runtimes to these large
# ones and to the journey's levels, since smaller pins are of the same kinds.
LARGE = [
    ["recipe", "180x170/999999999"],
    ["recipe", "60x40/2/kruskal/rooms=40/prune=0.8"],
    ["request", {"shape": "t-rex", "hidden": True, "grid": "hex"}, 4821],
    ["deal", 3, 9, False, "hard", 5],
]
CALLER = """
import importlib, json, sys
from calls import answer_of
json.dump([answer_of(getattr(importlib.import_module("hedgerow.engine." + module), name)(*values))
           for module, name, *values in json.load(sys.stdin)], sys.stdout)
"""


def kind_calls():
    """Every allowed pair of algorithm and grid, with and without a mask."""
    calls = [["probe", "maze", f"9x7/{sheet}/{name}"] for sheet, name in enumerate(ROWS_ONLY, 1)]
    for grid in GRIDS:
        masked = probe.recipe({"grid": grid}, "chart", ISLANDS)
        for name in ANY_GRID + [f"growing-tree/pick={pick}" for pick in PICKS[1:]]:
            calls.append(["probe", "maze", f"9x8/{len(calls)}/{grid}/{name}"])
            calls += [["probe", "maze", f"{masked}/{name}"]] * (grid != "polar")
    return calls


def mixed_calls(count):
    dice = random.Random(count)
    calls = []
    for _ in range(count):
        options = random_options(dice)
        calls.append(["probe", "recipe", options])
        if isinstance(recipe := probe.recipe(options), str):
            look = {"style": dice.choice(STYLES), "heat_map": dice.random() < 0.3}
            is_sound = isinstance(probe.read(recipe), str)
            calls.append(["probe", "maze", recipe, look] if is_sound else ["probe", "read", recipe])
    return calls


def outline_calls():
    calls = []
    for index, grid in enumerate(GRIDS[:3]):
        calls += [["probe", "recipe", {"shape": one, "grid": grid}] for one in [*SHAPES][index::3]]
        for kind in ("chart", "picture", "Ёж", "نور"):
            calls.append(["probe", "recipe", {"grid": grid, "size": "easy"}, kind, ISLANDS])
    for text in ("نور", "Christopher Li"):
        recipe = hedgerow.generate(text=text, sheet=1, size="easy").recipe
        calls.append(["probe", "load", probe.maze(recipe)["json"]])
    own = {"width": 2, "height": 3, "positions": [[0, 0], [1, 0], [1, 1]], "exits": [2]}
    for passages in ([[0, 1], [[1, 1], [1, 0]]], [[0, 1], [1, 2.0]]):
        calls.append(["probe", "load", json.dumps(own | {"passages": passages})])
    calls += [["probe", "read", f"4x4/1/mask=aq/text={text}"] for text in ("_ff", "_d0", "_", "a")]
    return calls


def shape_calls(step, inks, long_rim):
    """The cells of some of the shapes that have art, and the drawings of a few."""
    dice = random.Random(9)
    names = [name for name in ENTRIES if name not in SHAPES][::step]
    calls = [["probe", "pin", "recipe", f"12x13/1/{dice.choice(GRIDS[:3])}/{one}"] for one in names]
    for name, grid, ink in zip(dice.sample(names, len(inks)), cycle(GRIDS[:3]), inks):
        calls.append(["probe", "maze", f"12x12/2/{grid}/shape={name}", {"ink": ink}])
    picture = probe.recipe({"size": "easy"}, "picture", [row * 3 for row in ISLANDS for _ in "123"])
    calls += [["probe", "maze", recipe, {"heat_map": True}] for recipe in (picture, long_rim)]
    return [*calls, ["probe", "read", "9x9/1/shape=elefant"]]


def task_calls():
    """The reading of tasks and tables. Their mazes are among the released ones."""
    tasks = ["Count ٥ from 50 backwards", "spell Ёж, مَدْرَسة", "times 2-4", "add:1", "spell:r2"]
    rows = "".join(f'"{n};\r\n""%/";Ё{n}\r\n' for n in range(6))
    requests = [{"task": task, "language": "ar"} for task in tasks]
    requests += [{"questions": f"\ufeffQuiz\r\nВопрос;Ответ\r\n{one}"} for one in (rows, rows * 2)]
    listed = "7x6/1/questions=" + "+".join(f"{'long' * 6}{n},answer{n}" for n in range(5))
    calls = [["probe", "recipe", request | {"size": "7x9"}] for request in requests]
    return [*calls, ["probe", "maze", listed, {}]]


def photo_calls():
    kinds = ["20x14/1", "9x12/2/hex/weave=1", "6rings/3", "14x9/4/triangle/shape=heart/levels=2"]
    return [["probe", "maze", recipe, {"photo": [48, 30]}] for recipe in kinds]


def dungeon_calls():
    kinds = ["12x10/1", "11x11/2/hex", "18x9/3/triangle", "7rings/4", "16x16/5/shape=heart"]
    return [
        ["probe", "maze", f"{kind}/rooms=3/prune=0.6", {"style": style}]
        for kind, style in zip(kinds, cycle(STYLES[1:]))
    ]


def scene_calls():
    """Several worlds, black ink, bridges, portraits, and what the page does with a scene."""
    pairs = ["bee-hive", "tractor-barn", "fish-starfish", "rocket-mars", "t-rex-baby", "teddy-hat"]
    calls = [["probe", "maze", f"7x9/{len(pair)}/scene", {"pair": pair}] for pair in pairs]
    calls += [["probe", "recipe", {"scene": True, "ages": age}] for age in (3, 7, 11)]
    bridged = "12x16/8/scene/weave=1"
    calls.append(["probe", "maze", bridged, {"ink": "black", "language": "ar"}])
    for request in ({"shape": "elephant", "ages": 5}, {"shape": "star", "size": "easy"}):
        calls.append(["probe", "recipe", request | {"scene": True}])
        calls.append(["probe", "maze", probe.recipe(calls[-1][2]), {}])
    calls += [["bridge.stage", name, bridged, {}] for name in ("carving", "start_walk")]
    return calls + [["bridge.stage", "move", "step", *way] for way in WAYS * 2]


def page_calls():
    dice = random.Random(7)
    calls = []
    for index in range(24):
        size = ["4x4", "60x60", "4x60", "60x4"][index] if index < 4 else ""
        size = size or f"{dice.randint(4, 30)}x{dice.randint(4, 30)}"
        chances = f"/eller/join={dice.randint(0, 1000) / 1000}/down={dice.randint(0, 10) / 10}"
        recipe = f"{size}/{dice.randint(1, 999_999_999)}" + dice.choice(["", "", "/eller", chances])
        style = {
            "title": dice.choice(
                ["", "A <b> & c", "Ёж", "متاهة"]
            ),  # Emoji need the page's HarfBuzz.
            "name_line": dice.random() < 0.5,
            "language": dice.choice(["en", "ar", "ru"]),
        }
        calls.append(["bridge.sheets", "show", recipe, style])
    for text in (
        "١٨x٢٦/۴۸۲۱",
        "Ширина 5 · Высота 6 · Номер листа 7",
        "5Х6/7/ELLER",
        "15-7-3-8346-45658-96574",
        "9" * 99,
        "²",
    ):
        calls.append(["probe", "read", text])
    calls.append(["probe", "read", "Номер листа 7 Высота 6 Ширина 5"])
    for value in ("٠٫٤", "0,25", "1e0", "", "1.0004", ".5", "5."):
        fields = {"width": "۸", "height": "9", "algorithm": "eller", "join": value}
        calls.append(["probe", "recipe", fields])
    for recipe in ("4rings/3/levels=2", "7x7/3/hex/weave=1"):
        calls += [["bridge.stage", name, recipe, {}] for name in ("carving", "start_walk")]
        calls += [["bridge.stage", "move", "step", *dice.choice(WAYS)] for _ in range(30)]
    return calls


def net_calls():
    dice = random.Random(8)
    calls = []
    for index in range(12):
        side = dice.randint(5, 9) if index > 1 else 25
        wrap, grade = index % 2 == 0, dice.choice(["any", "easy", "medium", "hard"])
        number = dice.randint(1, 999_999_999)
        calls.append(["bridge.game", "deal", str(side), str(side), wrap, grade, str(number)])
        game_id = random_board(dice, 5, 4, wrap, dice.choice([0, 0.1]), dice.choice([0, 0.2]))
        if index % 3:
            game_id = hedgerow.net.deal(5, 4, deal=number, wrap=wrap, grade=grade).id
        turns = [dice.randint(-5, 5) for _ in range(20)]
        calls += [["bridge.game", name, game_id] for name in ("read", "layout")]
        calls.append(["bridge.game", "survey", game_id, turns])
        calls.append(["bridge.game", "hint", game_id, turns, [], 7])
        calls.append(["bridge.game", "hint", game_id, turns, [3, 11], 7])
    for number in range(1, 7):  # Nearly solved hard deals, whose hints need the hard rules.
        dealt = hedgerow.net.deal(deal=number, grade="hard")
        for first in range(4):
            turns = [int(cell % 4 == first) for cell in range(49)]
            calls.append(["bridge.game", "hint", f"7x7:{dealt.solution}", turns, [], 0])
    for text in ("", "2x2:12g4", "2X2:12V3", "5x5#1", "26x2:", "3x3/1/hard", "٧x٧w/٥", "2x2:3333"):
        calls.append(["bridge.game", "read", text])
    return calls + board_calls()


def board_calls():
    """The game's hexagons, shapes and marks."""
    dice = random.Random(10)
    calls = [["bridge.game", "deal", "25", "25", False, "hard", "1", "hex"]]
    for index in range(12):
        grid, shape = "square" if index % 4 == 3 else "hex", dice.choice(["owl", "heart", "duck"])
        side, shape = (8, shape) if index % 4 > 1 else (4, "")
        wrap, grade = index % 4 == 1, dice.choice(["any", "easy", "medium", "hard"])
        asked = [str(side + 1), str(side), wrap, grade, str(dice.randint(1, 999)), grid, shape]
        calls.append(["bridge.game", "deal", *asked])
        game_id = answer_of(game.deal(*asked))["id"]
        if index % 3 == 0 and not shape:
            game_id = random_board(dice, 5, 4, wrap, 0.1, sides=6)
        calls += [["bridge.game", name, game_id] for name in ("read", "layout")]
        puzzle, solution = Puzzle(game_id), hedgerow.net.solve(game_id).solution
        goal, solved = puzzle.read(solution), f"{puzzle.head}:{solution}"
        turns = [dice.choice([0, dice.randint(-7, 7)]) for _ in goal]
        calls.append(["bridge.game", "survey", solved, turns])
        sides = [(dice.randrange(len(goal)), dice.randrange(puzzle.sides)) for _ in range(20)]
        right = [[cell, k, bool(goal[cell] >> k & 1)] for cell, k in sides]
        wrong = [[cell, k, not is_open] for cell, k, is_open in right[:5]]
        for locked, marks in [([], []), ([], right), ([], right[5:] + wrong), ([3, 11], wrong)]:
            calls.append(["bridge.game", "hint", solved, turns, locked, 7, marks])
    texts = ["2x1hex:0140", "2x1HEX:01v08", "2x1hex:010", "2x3whex:", "5x5whex/1", "3x3/1/owl"]
    texts += ["9x9w/1/owl", "9x9/1/easy/nothing", "a.example/#٨x٨hex/٥/Hard/owl"]
    calls += [["bridge.game", "read", text] for text in texts]
    for shape, tag in [("owl", "en"), ("heart", "ar"), ("castle", "ru")]:
        calls.append(["bridge.game_pictures", "picture", shape, tag])
        calls.append(["bridge.game_pictures", "shapes", tag])
    return calls


def usual_calls():
    calls = kind_calls() + mixed_calls(15) + outline_calls() + photo_calls() + dungeon_calls()
    calls += shape_calls(24, ["colour", "black", "colour"], "20x20/1/shape=snowflake")
    return calls + scene_calls() + task_calls() + page_calls() + net_calls()


def further_calls():
    return mixed_calls(60) + shape_calls(4, ["colour", "black"] * 6, "60x60/1/shape=snowflake")


def is_further(pin):
    return pin["ask"] in LARGE or pin["ask"][0] == "level"


def released_calls():
    return [["probe", "pin", *pin["ask"]] for pin in PINS if not is_further(pin)]


def further_released_calls():
    return [["probe", "pin", *pin["ask"]] for pin in PINS if is_further(pin)]


GROUPS = [
    usual_calls,
    released_calls,
    *further(further_calls, further_released_calls),
]


@cache
def calls_of(group):
    return json.dumps(group())


@cache
def in_this_python(group):
    answers = []
    for module, name, *values in json.loads(calls_of(group)):
        owner = probe if module == "probe" else import_module(f"hedgerow.engine.{module}")
        answers.append(answer_of(getattr(owner, name)(*values)))
    return json.loads(json.dumps(answers))


def assert_agrees(group, answers):
    calls = json.loads(calls_of(group))
    for asked, answer, expected in zip(
        calls, json.loads(answers), in_this_python(group), strict=True
    ):
        for key in {"at", "cell"} & set(answer if asked[0] == "bridge.stage" else ()):
            answer[key] = pytest.approx(answer[key])  # Runtimes print floats differently.
        assert answer == expected, asked


@pytest.mark.parametrize("group", GROUPS)
def test_chromium_agrees_with_cpython(new_page, server, group):
    assert_agrees(group, call_in_browser(new_page(), server, calls_of(group)))


@pytest.fixture(scope="module")
def plain_python(tmp_path_factory):
    """The options of a process that has the engine without its compiled modules."""
    need("compiled" in call("--version").stdout, "a C compiler")
    folder = tmp_path_factory.mktemp("plain")
    ignore = shutil.ignore_patterns("*.so", "*.pyd", "*.ttf", "*.wasm")
    shutil.copytree(Path(hedgerow.__file__).parent, folder / "hedgerow", ignore=ignore)
    (folder / "hedgerow/engine/probe.py").write_text(PROBE, encoding="utf-8")
    shutil.copy(Path(probe.__file__).with_name("calls.py"), folder)
    options = {"env": os.environ | {"PYTHONPATH": str(folder)}, "text": True}
    assert "pure Python" in run("--version", **options).stdout
    return options


@pytest.mark.heavy
@pytest.mark.parametrize("group", GROUPS)
def test_compiled_agrees_with_plain_python(plain_python, group):
    command = [sys.executable, "-c", CALLER]
    assert_agrees(group, subprocess.check_output(command, input=calls_of(group), **plain_python))


@pytest.mark.heavy
@pytest.mark.parametrize(
    "chosen", ["every_form or (any_arguments and stream) or it_lacks or any_board", *further("")]
)
def test_plain_python_streams_and_refuses_as_the_compiled_engine_does(plain_python, chosen):
    library = Path(__file__).parents[1] / "library"
    again = [library / "test_stream.py", library / "test_hostile.py", "-k", chosen]
    subprocess.run([sys.executable, "-m", "pytest", "-q", *again], check=True, **plain_python)


@pytest.mark.heavy
def test_released_numbers_give_the_same_puzzles():
    """The other runtimes are held to these same answers above."""
    answers = in_this_python(released_calls) + in_this_python(further_released_calls)
    assert answers == [pin["answer"] for pin in sorted(PINS, key=is_further)]


def test_the_journey_keeps_its_released_levels():
    released = [pin["answer"][0] for pin in PINS if pin["ask"][0] == "level"]
    assert [name for name, _ in LEVELS] == released
