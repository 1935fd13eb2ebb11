"""No call and no file gets past the checks to the compiled code. A crash would end this process."""

import copy
import inspect
import json
import random
from contextlib import suppress
from itertools import islice

import pytest
from maze_checks import check

import hedgerow
from hedgerow import HedgerowError, net

EDGES = [None, True, -1, 0, 1, 2, 3, 7, -(2**31), 2**31 - 1, 2**32 + 2, 2**63, -(10**30)]
ODD = [
    0.5,
    float("nan"),
    float("inf"),
    "",
    "-1",
    "3",
    "\0",
    b"3",
    [],
    [[]],
    (0, 0),
    (-1, 2**40),
    {},
]
WORDS = [
    "hex",
    "polar",
    "triangle",
    "heart",
    "eller",
    "wilson",
    "farthest",
    "centre",
    "9,9",
    "hard",
]


class Shifty:
    """A number that is harmless only the first time that it is read."""

    def __init__(self):
        self.values = iter([3])

    def __index__(self):
        return next(self.values, 2**31 - 1)


@pytest.mark.heavy
@pytest.mark.parametrize("function", [hedgerow.generate, hedgerow.stream, net.deal])
def test_any_arguments_give_a_result_or_our_error(function):
    dice, made = random.Random(1), 0
    names = [
        name
        for name in inspect.signature(function).parameters
        if name not in ("picture", "mask", "text")
    ]
    values = [*EDGES, *ODD, *WORDS, Shifty]
    # Each value goes once into each keyword. The rest leave out the shape, whose refusal is slow.
    cases = [{name: value} for name in names for value in values]
    quick = [name for name in names if name != "shape"]
    for _ in range(4000):
        cases.append({name: dice.choice(values) for name in dice.sample(quick, dice.randint(1, 2))})
    for case in cases:
        arguments = {"width": dice.randint(1, 7), "height": dice.randint(1, 7)}
        arguments |= {name: Shifty() if one is Shifty else one for name, one in case.items()}
        with suppress(HedgerowError):
            result = function(**arguments)
            if function is hedgerow.stream:
                assert {len(row) for row in islice(result, 9)} == {result.width}
            elif function is net.deal:
                assert net.solve(result.id).solutions == 1
            else:
                assert result.solution[-1] in result.exits
            made += 1
    assert made > 100


def test_a_maze_refuses_every_cell_that_it_lacks():
    maze = hedgerow.generate(2, 2, sheet=1)
    game_id = net.deal(3, 3, deal=1).id
    for value in [*EDGES, *ODD]:
        if type(value) not in (int, str) or value not in (0, 1, 2, 3, 7, "3"):
            for call in (
                maze.neighbours,
                maze.position,
                maze.level,
                lambda cell: maze.solve(0, cell),
                lambda cell: net.hint(game_id, locked=[cell]),
                lambda cell: net.hint(game_id, near=cell),
            ):
                with pytest.raises(HedgerowError):
                    call(value)
    for kind, arguments in ((hedgerow.Maze, [None]), (hedgerow.Stream, [None])):
        with pytest.raises(TypeError):
            kind(*arguments)
    assert copy.deepcopy(maze).passages == maze.passages


def test_any_board_is_solved_or_refused():
    dice, counts = random.Random(2), set()
    for _ in range(1500):
        width, height = dice.randint(1, 4), dice.randint(1, 4)
        tiles = dice.choice(["0123456789abcdef", "1248", "0001248", "1245a3"])
        cells = [
            dice.choice(tiles) + dice.choice(["", "", "", "v", "h", "vh"])
            for _ in range(width * height)
        ]
        game_id = f"{width}x{height}{dice.choice(['', 'w'])}:{''.join(cells)}"
        counts.add(net.solve(game_id).solutions)
        with suppress(HedgerowError):
            net.hint(game_id, locked=[dice.randrange(width * height)])
    assert counts == {0, 1, 2}


def test_a_tampered_file_is_the_same_maze_or_is_refused(tmp_path):
    dice, path = random.Random(3), tmp_path / "maze.json"
    hedgerow.generate(6, 6, sheet=1, shape="heart", levels=2, weave=1).save(path)
    sound = path.read_text()
    check(json.loads(sound))
    plain = [value for value in [*EDGES, *ODD] if not isinstance(value, bytes)]
    for _ in range(200):
        data = json.loads(sound)
        key = dice.choice(list(data))
        if key == "passages" and dice.random() < 0.9:
            dice.choice(data[key])[dice.randrange(2)] = dice.choice(plain)
        else:
            data[key] = dice.choice(plain)
        path.write_text(json.dumps(data))
        with suppress(HedgerowError):
            assert hedgerow.load(path).recipe == json.loads(sound)["recipe"]
            assert data == json.loads(sound)


def test_a_small_file_starts_no_large_work(tmp_path):
    recipe = "1x10000/1/aldous-broder/levels=9/challenge=1"  # It would take many minutes.
    data = {"format": "hedgerow-maze", "version": 1, "recipe": recipe, "cells": 2, "passages": []}
    (tmp_path / "maze.json").write_text(json.dumps(data))
    with pytest.raises(HedgerowError, match="passages"):
        hedgerow.load(tmp_path / "maze.json")
