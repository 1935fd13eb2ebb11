import csv
import io
import os
import shutil
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
import pytiled_parser
from checks import assert_refused, call, need, pairs, steps
from PIL import Image

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.output.formats import FORMATS

FLAT = ["1x2/1", "7x5/2/eller", "12x11/3/shape=ring/braid=0.5/start=centre/end=left+top"]


@pytest.mark.parametrize("recipe", FLAT)
def test_tiles_have_the_mazes_cells_and_passages(recipe, tmp_path):
    maze = from_recipe(recipe)
    tiles = maze.tiles()
    walls = tiles.to_numpy()
    assert walls.shape == (2 * maze.height + 1, 2 * maze.width + 1)
    spots = [2 * np.array(maze.position(cell)) + 1 for cell in range(maze.cells)]
    floor = {tuple(spot) for spot in spots} | {
        tuple((spots[a] + spots[b]) // 2) for a, b in maze.passages
    }
    assert {(x, y) for y, x in np.argwhere(walls == 0)} == floor
    graph = nx.grid_2d_graph(*walls.shape[::-1]).subgraph(floor)
    assert nx.shortest_path_length(graph, tiles.start, tiles.goal) == 2 * len(maze.solution) - 2

    maze.save(tmp_path / "maze.csv", solution=True)
    table = np.loadtxt(tmp_path / "maze.csv", delimiter=",")
    assert ((table == 1) == walls).all()
    start, exits, route = ({(x, y) for y, x in np.argwhere(table == n)} for n in (2, 3, 4))
    assert (start, exits) == ({tiles.start}, set(tiles.exits))
    assert nx.has_path(graph.subgraph(route | start | exits), tiles.start, tiles.goal)
    assert len(route) == 2 * len(maze.solution) - 3


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
def test_tiled_draws_the_map(ending, tmp_path):
    program = need(shutil.which("tmxrasterizer"), "tiled")
    maze = from_recipe(FLAT[2])
    maze.save(tmp_path / f"maze.{ending}")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        [program, f"maze.{ending}", "map.png"], cwd=tmp_path, env=environment, check=True
    )
    drawn, art = (
        np.array(Image.open(tmp_path / name).convert("RGB"))
        for name in ("map.png", "hedgerow-tiles.png")
    )
    tiles = maze.tiles()
    wanted = tiles.to_numpy()
    wanted[tiles.start[::-1]] = 2
    for x, y in tiles.exits:
        wanted[y, x] = 3
    pictures = np.hsplit(art, 5)
    assert len({picture.tobytes() for picture in pictures}) == 5
    assert np.array_equal(
        drawn, np.vstack([np.hstack([pictures[n] for n in row]) for row in wanted])
    )


def test_a_map_is_plain_and_keeps_the_users_art(tmp_path):
    (tmp_path / "hedgerow-tiles.png").write_text("mine")
    assert (
        call("maze", "-o", tmp_path / "maze.tmx", "--solution", tmp_path / "answer.tmj").returncode
        == 0
    )
    assert (tmp_path / "hedgerow-tiles.png").read_text() == "mine"
    root = ElementTree.parse(tmp_path / "maze.tmx")
    assert "source" not in root.find("tileset").attrib
    assert root.find("layer/data").attrib == {"encoding": "csv"}
    assert [thing.get("name") for thing in root.iter("object")] == ["start", "goal"]


def test_what_tiles_cannot_show_has_an_edge_list(tmp_path):
    for options, word in [
        ({"grid": "hex"}, "hex"),
        ({"weave": 1}, "bridges"),
        ({"levels": 2}, "levels"),
    ]:
        maze = generate(6, 6, **options)
        with pytest.raises(HedgerowError, match=word):
            maze.tiles()
        assert_refused(call("maze", "--recipe", maze.recipe, "--format", "tmx"), word, "edge list")
        for solved, wanted in ((False, pairs(maze.passages)), (True, steps(maze.solution))):
            maze.save(tmp_path / "maze.edges", solution=solved)
            assert pairs(nx.read_edgelist(tmp_path / "maze.edges", nodetype=int).edges) == wanted
        assert nx.is_tree(nx.Graph(maze.passages))


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.heavy
def test_many_mazes_are_the_single_ones(name, tmp_path):
    options = [
        "--size",
        "4x3",
        "--sheet",
        99,
        "--count",
        1 if name == "png" else 2,
        "--format",
        name,
    ]
    assert call("maze", *options, "-o", tmp_path / "new" / "many").returncode == 0
    found = {path.name: path.read_bytes() for path in (tmp_path / "new" / "many").iterdir()}
    rows = list(csv.DictReader(io.StringIO(found.pop("index.csv").decode())))
    assert (found.pop("hedgerow-tiles.png", None) is None) == (name not in ("tmx", "tmj"))
    assert len(found) == len(rows) * (1 if name in ("json", "gif", "stl", "dxf") else 2)
    for file, content in found.items():
        number = int(file.split(".")[0][-3:])
        assert rows[number - 1]["recipe"] == f"4x3/{98 + number}"
        generate(4, 3, sheet=98 + number).save(tmp_path / file, solution="solution" in file)
        assert content == (tmp_path / file).read_bytes()


@pytest.mark.heavy
def test_many_mazes_in_a_zip_from_spawned_workers(tmp_path):
    options = ["--text", "I", "--size", "9x12", "--sheet", 1, "--format", "svg", "--no-caption"]
    assert (
        call("maze", *options, "--count", 8, "--jobs", 2, "-o", tmp_path / "many.ZIP").returncode
        == 0
    )
    with zipfile.ZipFile(tmp_path / "many.ZIP") as archive:
        assert len(archive.namelist()) == 17
        svg = archive.read("solution-008.svg").decode()
    assert svg == generate(9, 12, text="I", sheet=8).to_svg(solution=True, no_caption=True)
    assert "<text" not in svg


def test_many_mazes_are_refused_whole(tmp_path):
    for arguments, word in [
        ("--count 2", "folder"),
        ("--count 2 -o a.pdf", "hedgerow book"),
        ("--count 0 -o a", "1 to 10,000"),
        ("--count 2 -o a --solution b.png", "--solution"),
        ("--count 2 -o a --sheet 999999999", "last number"),
        ("--count 2 -o a --format csv --grid hex", "hex"),
    ]:
        assert_refused(call("maze", *arguments.split(), cwd=tmp_path), word)
    assert not list(tmp_path.iterdir())
    batch = ["maze", "--sheet", 1, "-o", tmp_path, "--count"]
    assert call(*batch, 2, "--format", "csv").returncode == 0
    assert_refused(call(*batch, 1, "--format", "csv"), "sheet 2", "lost")
    assert_refused(call(*batch, 2, "--format", "svg", "--size", "easy"), "maze-001.csv", "mixed")


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
def test_pytiled_parser_reads_a_map(ending: str, tmp_path: Path) -> None:
    maze = generate(4, 3, sheet=1)
    maze.save(tmp_path / f"map.{ending}")
    layer, objects = pytiled_parser.parse_map(tmp_path / f"map.{ending}").layers
    assert (np.array(layer.data) == 2).tolist() == maze.tiles().to_numpy().astype(bool).tolist()
    assert [thing.name for thing in objects.tiled_objects] == ["start", "goal"]
