"""Rooms and pruning, judged by networkx from the JSON, and the files that carry them."""

import json
import random

import networkx as nx
import pytest
import pytiled_parser
from cases import further
from checks import assert_refused, call
from maze_checks import ANY_GRID, GRIDS, check

import hedgerow

DUNGEON = hedgerow.generate(14, 10, sheet=3, rooms=3, prune=0.6)


def by_position(maze):
    return nx.Graph((maze.position(a), maze.position(b)) for a, b in maze.passages)


def dead_ends(maze):
    ends = {maze.position(cell) for cell in (maze.start, *maze.exits)}
    return {cell for cell, degree in by_position(maze).degree if degree == 1} - ends


@pytest.mark.parametrize(
    "seed",
    [*range(16), *further(*range(16, 40))],
)
def test_any_dungeon_is_sound_and_pruning_takes_only_its_share_of_dead_ends(seed):
    dice = random.Random(seed)
    grid, share = GRIDS[seed % 4], dice.choice([0.2, 0.5, 1])
    kind = {
        "grid": grid,
        "sheet": seed + 1,
        "rooms": dice.randint(0, 3),
        "algorithm": dice.choice(ANY_GRID),
        "braid": dice.choice([0, 0, 0.4]),
        "start": dice.choice([None, "random", "farthest"]),
        "shape": None if grid == "polar" else dice.choice([None, "heart"]),
    }
    whole, pruned = (hedgerow.generate(22, 16, prune=one, **kind) for one in (0, share))
    check(whole)
    check(pruned)
    assert dead_ends(pruned) <= dead_ends(whole)
    assert len(dead_ends(pruned)) == pytest.approx((1 - share) * len(dead_ends(whole)), abs=0.51)
    left = by_position(pruned)
    assert nx.utils.edges_equal(left.edges, by_position(whole).subgraph(left).edges)
    assert len(pruned.solution) == len(whole.solution)
    rooms = [[[*map(maze.position, room)] for room in maze.rooms] for maze in (whole, pruned)]
    assert rooms[0] == rooms[1]


@pytest.mark.parametrize("grid", GRIDS)
def test_as_many_rooms_fit_as_the_refusal_says(grid):
    with pytest.raises(hedgerow.HedgerowError, match="has space for") as refusal:
        hedgerow.generate(13, 12, grid=grid, rooms=99)
    most = int(str(refusal.value).split("space for ")[1].split()[0])
    for sheet in range(1, 4):
        check(hedgerow.generate(13, 12, grid=grid, rooms=most, sheet=sheet))


def test_the_tiles_the_csv_and_tiled_agree_with_the_json(tmp_path):
    for ending in ("json", "csv", "tmx", "tmj"):
        DUNGEON.save(tmp_path / f"a.{ending}")
    data = json.loads((tmp_path / "a.json").read_bytes())
    assert hedgerow.load(tmp_path / "a.json") == DUNGEON
    at = [(2 * x + 1, 2 * y + 1) for x, y in data["positions"]]
    boxes = [(*at[room[0]], *at[room[-1]]) for room in data["rooms"]]
    boxes = [(x, y, right - x + 1, bottom - y + 1) for x, y, right, bottom in boxes]
    doors = [((at[a][0] + at[b][0]) // 2, (at[a][1] + at[b][1]) // 2) for a, b in data["doors"]]
    assert (list(DUNGEON.tiles().rooms), list(DUNGEON.tiles().doors)) == (boxes, doors)

    lines = (tmp_path / "a.csv").read_text().splitlines()
    numbers = {(x, y): one for y, line in enumerate(lines) for x, one in enumerate(line[::2])}
    floors = {(x + u, y + v) for x, y, w, h in boxes for u in range(w) for v in range(h)}
    assert {tile for tile, one in numbers.items() if one == "5"} == floors
    assert {tile for tile, one in numbers.items() if one == "6"} == set(doors)
    walked = [tile for tile, one in numbers.items() if one != "1"]
    assert nx.is_connected(nx.grid_2d_graph(29, 21).subgraph(walked))

    for ending in ("tmx", "tmj"):
        objects = pytiled_parser.parse_map(tmp_path / f"a.{ending}").layers[1].tiled_objects
        found = [(one.name, *(n / 32 for n in (*one.coordinates, *one.size))) for one in objects]
        expected = [("room", *box) for box in boxes] + [("door", *door, 1, 1) for door in doors]
        assert found[2:] == expected


@pytest.mark.parametrize("ending", ["txt", "csv", pytest.param("png", marks=pytest.mark.heavy)])
def test_its_files_can_be_solved_so_no_door_looks_like_a_wall(ending, tmp_path):
    DUNGEON.save(tmp_path / f"a.{ending}")
    steps = hedgerow.solve(tmp_path / f"a.{ending}").steps / (len(DUNGEON.solution) - 1)
    assert steps > 50 if ending == "png" else steps == {"txt": 1, "csv": 2}[ending]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--size 3x3 --rooms 1", ["3x3", "space for 0 rooms"]),
        ("--rooms 2 --weave 0.5", ["rooms", "bridges"]),
        ("--prune 1 --levels 2", ["prune", "levels"]),
        ("--rooms 2 --shape heart --hidden", ["hidden picture"]),
        ("--rooms 2 --text Maya --ages 6", ["through a name", "ages"]),
        ("--prune 2", ["prune"]),
    ],
)
def test_refusals(arguments, words):
    assert_refused(call("maze", *arguments.split()), *words)
