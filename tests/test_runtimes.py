"""The same engine files give the same answers as plain Python, compiled, and in the browser."""

import hashlib
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checks import need, run
from net_checks import random_board

import hedgerow

CALLER = """
import importlib, json, sys
json.dump([getattr(importlib.import_module("hedgerow.engine." + module), name)(*arguments)
           for module, name, *arguments in json.load(sys.stdin)], sys.stdout)
"""
BROWSER_CALLER = """async (calls) => {
    const base = document.querySelector("link[rel=icon]").href;
    const { Engine } = await import(new URL("shared/engine.js", base));
    const engine = new Engine(new URL("shared/worker.js", base));
    return JSON.stringify(await Promise.all(JSON.parse(calls).map((call) => engine.call(...call))));
}"""


def maze_calls():
    dice = random.Random(7)
    calls = []
    for index in range(220):
        size = ["4x4", "60x60", "4x60", "60x4"][index % 4] if index < 8 else ""
        size = size or f"{dice.randint(4, 30)}x{dice.randint(4, 30)}"
        chances = f"/eller/join={dice.randint(0, 1000) / 1000}/down={dice.randint(0, 10) / 10}"
        recipe = f"{size}/{dice.randint(1, 999_999_999)}" + dice.choice(["", "", "/eller", chances])
        style = {
            "title": dice.choice(["", "A <b> & c", "Ёж 🦔", "متاهة"]),
            "name_line": dice.random() < 0.5,
            "language": dice.choice(["en", "ar", "ru"]),
        }
        calls.append(["page", "show", recipe, style])
    calls.append(["page", "printouts", "140x130/5", {}])  # Draws from beyond 2**14 cells.
    for text in ("١٨x٢٦/۴۸۲۱", "Ширина 5 · Высота 6 · Номер листа 7", "5Х6/7/ELLER", "9" * 99, "²"):
        calls.append(["page", "find", text])
    calls.append(["page", "find", "Номер листа 7 Высота 6 Ширина 5"])
    for value in ("٠٫٤", "0,25", "1e0", "", "1.0004", ".5", "5."):
        fields = {"width": "۸", "height": "9", "sheet": "1", "algorithm": "eller", "join": value}
        calls.append(["page", "read_fields", fields])
    return calls


def net_calls():
    dice = random.Random(8)
    calls = []
    for index in range(60):
        side = dice.randint(5, 9) if index > 3 else 25
        wrap, grade = index % 2 == 0, dice.choice(["any", "easy", "medium", "hard"])
        number = dice.randint(1, 999_999_999)
        calls.append(["net.page", "deal", str(side), str(side), wrap, grade, str(number)])
        game_id = random_board(dice, 5, 4, wrap, dice.choice([0, 0.1]), dice.choice([0, 0.2]))
        if index % 3:
            game_id = hedgerow.net.deal(5, 4, deal=number, wrap=wrap, grade=grade).id
        turns = [dice.randint(-5, 5) for _ in range(20)]
        calls += [["net.page", name, game_id] for name in ("read", "layout")]
        calls.append(["net.page", "survey", game_id, turns])
        calls.append(["net.page", "hint", game_id, turns, [], 7])
        calls.append(["net.page", "hint", game_id, turns, [3, 11], 7])
    for number in range(1, 13):  # Nearly solved hard deals, whose hints need the hard rules.
        dealt = hedgerow.net.deal(deal=number, grade="hard")
        for first in range(4):
            turns = [int(cell % 4 == first) for cell in range(49)]
            calls.append(["net.page", "hint", f"7x7:{dealt.solution}", turns, [], 0])
    for text in ("", "2x2:12g4", "2X2:12V3", "5x5#1", "26x2:", "3x3/1/hard", "٧x٧w/٥", "2x2:3333"):
        calls.append(["net.page", "read", text])
    return calls


CALLS = {"mazes": maze_calls(), "net": net_calls()}


def in_cpython(calls, **environment):
    command = [sys.executable, "-c", CALLER]
    options = {"input": json.dumps(calls), "text": True, "env": os.environ | environment}
    return json.loads(subprocess.check_output(command, **options))


@pytest.mark.parametrize("kind", CALLS)
def test_chromium_agrees_with_cpython(new_page, server, kind):
    page = new_page()
    page.goto(server)
    answers = json.loads(page.evaluate(BROWSER_CALLER, json.dumps(CALLS[kind])))
    for call, answer, expected in zip(CALLS[kind], answers, in_cpython(CALLS[kind]), strict=True):
        assert answer == expected, call


@pytest.mark.parametrize("kind", CALLS)
def test_compiled_agrees_with_plain_python(tmp_path, kind):
    need("compiled" in run("--version").stdout, "a C compiler")
    ignore = shutil.ignore_patterns("*.so", "*.pyd", "vendor", "web")
    shutil.copytree(Path(hedgerow.__file__).parent, tmp_path / "hedgerow", ignore=ignore)
    assert "pure Python" in run("--version", env=os.environ | {"PYTHONPATH": str(tmp_path)}).stdout
    assert in_cpython(CALLS[kind]) == in_cpython(CALLS[kind], PYTHONPATH=str(tmp_path))


@pytest.mark.parametrize(
    ("recipe", "digest"),
    [
        ("4x4/1", "819db6987d50838a"),
        ("18x26/4821", "13f19ee6f00d1cfc"),
        ("200x150/999999999", "e06e2a460e2e154c"),
        ("18x26/4821/eller", "8a55aee44af76cdb"),
        ("30x9/77/eller/join=0.8/down=0.1", "64e45c1061b42f57"),
    ],
)
def test_a_sheet_number_keeps_its_maze(recipe, digest):
    passages = sorted(hedgerow.from_recipe(recipe).passages)
    assert hashlib.sha256(repr(passages).encode()).hexdigest()[:16] == digest
