"""Models, as trimesh and ezdxf read them."""

import random
import sys
from functools import reduce

import ezdxf
import pytest
import shapely
import trimesh
from checks import assert_refused, call

import hedgerow

KINDS = [
    {"width": 1, "height": 2},
    {"width": 7, "height": 5, "grid": "hex"},
    {"width": 7, "height": 5, "braid": 0.5},
    {"width": 9, "height": 5, "grid": "triangle"},
    {"rings": 5},
    {"width": 12, "height": 12, "shape": "ring"},
    {"width": 12, "height": 12, "shape": "owl", "grid": "hex"},
    {"width": 20, "height": 12, "shape": "star", "grid": "triangle"},
    {"text": "Io", "size": "easy"},
]


def solid(maze, path, **measures):
    maze.save(path / "maze.stl", **measures)
    mesh = trimesh.load(path / "maze.stl")
    assert mesh.is_volume  # It is watertight, and all its faces look outwards.
    assert mesh.euler_number == 2  # It is one piece, with no tunnel through it.
    return mesh


def cut(maze, path, **measures):
    """What is left standing when the outlines are cut."""
    maze.save(path / "maze.dxf", **measures)
    document = ezdxf.readfile(path / "maze.dxf")
    assert document.header["$INSUNITS"] == ezdxf.units.MM
    assert not document.audit().has_errors
    outlines = list(document.modelspace().query('*[layer=="WALLS"]'))
    assert all(outline.is_closed for outline in outlines)
    rings = [shapely.Polygon(outline.vertices()) for outline in outlines]
    assert all(ring.is_valid for ring in rings)
    return reduce(shapely.symmetric_difference, rings)


def tops_of(mesh):
    high = mesh.triangles[(mesh.triangles[:, :, 2] == mesh.bounds[1][2]).all(axis=1)]
    return shapely.union_all(shapely.polygons(high[:, :, :2]))


def test_the_walls_stand_where_the_tiles_have_them(tmp_path):
    maze = hedgerow.generate(6, 4, sheet=3, braid=0.3)
    mesh = solid(maze, tmp_path, cell="1.2cm", wall=3, height="0.25in", base="1,5 mm")
    assert mesh.extents == pytest.approx([6 * 12 + 3.4, 4 * 12 + 3.4, 7.85], abs=0.01)
    tops, rows = tops_of(mesh), maze.tiles().rows
    left, _, _, top = tops.bounds
    gaps = {(1, 0), (11, 8)}
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if (x + y) % 2 or x % 2:  # A corner stands only where a wall does.
                is_wall = shapely.contains_xy(tops, left + 1.5 + 6 * x, top - 1.5 - 6 * y)
                assert is_wall == (tile == 1 and (x, y) not in gaps), (x, y)
    assert mesh.volume == pytest.approx(75.4 * 51.4 * 1.5 + tops.area * 6.35, rel=1e-4)
    assert cut(maze, tmp_path, cell=12, wall=3).symmetric_difference(tops).area < 0.01


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: "-".join(map(str, kind.values())))
@pytest.mark.heavy
def test_a_marble_reaches_every_cell_and_crosses_no_wall(kind, tmp_path):
    dice = random.Random(str(kind))
    maze = hedgerow.generate(sheet=dice.randint(1, 999), **kind)
    cell, wall = dice.uniform(8, 20), dice.uniform(1, 3)
    mesh = solid(maze, tmp_path, cell=cell, wall=wall)
    tops = tops_of(mesh)
    under = mesh.triangles[(mesh.triangles[:, :, 2] == 0).all(axis=1)]
    floor = shapely.union_all(shapely.polygons(under[:, :, :2])).buffer(-0.3).difference(tops)
    marble = (
        cell * (0.68 if {"shape", "text"} & set(kind) else 0.9 if "rings" in kind else 1)
        - wall
        - 0.2
    )
    places = shapely.get_parts(floor.difference(tops.buffer(marble / 2)))
    # A marble's middle can be anywhere in one region, which has a hole for each loop of the maze.
    corridors = max(places, key=lambda place: place.length)
    assert len(corridors.interiors) == len(maze.passages) - maze.cells + 1
    reached = corridors.buffer(marble / 2 + 0.6 * cell)
    whole = max(shapely.get_parts(floor), key=lambda part: part.length)
    assert whole.difference(reached).area < 0.01 * whole.area


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "polar"])
@pytest.mark.heavy
def test_a_dungeons_rock_is_solid(grid, tmp_path):
    whole, pruned = (
        hedgerow.generate(10, 10, grid=grid, sheet=2, rooms=1, prune=p) for p in (0, 1)
    )
    before, after = (tops_of(solid(maze, tmp_path)) for maze in (whole, pruned))
    assert before.difference(after).area < 0.005 * before.area
    floors = [before.convex_hull.difference(tops).area for tops in (before, after)]
    assert floors[1] / floors[0] == pytest.approx(pruned.cells / whole.cells, abs=0.1)


@pytest.mark.parametrize("kind", [{"rings": 4}, {"size": "9x9", "shape": "heart", "end": "centre"}])
def test_an_opening_inside_is_a_pit_in_the_floor_and_a_mark_to_engrave(kind, tmp_path):
    maze = hedgerow.generate(sheet=3, start=(2, 2), **kind)
    mesh = solid(maze, tmp_path, cell=10, base=2)
    low = mesh.triangles[(mesh.triangles[:, :, 2] == 1).all(axis=1)]
    pits = shapely.union_all(shapely.polygons(low[:, :, :2]))
    assert pits.distance(tops_of(mesh)) > 0.5
    maze.save(tmp_path / "maze.dxf", cell=10)
    marks = ezdxf.readfile(tmp_path / "maze.dxf").modelspace().query('*[layer=="MARKS"]')
    start, goal = sorted(
        (shapely.Polygon(mark.get_points("xy")) for mark in marks), key=shapely.area
    )
    assert len(start.exterior.coords) == 4  # A triangle, and the goal is round.
    assert goal.area / goal.envelope.area == pytest.approx(0.785, abs=0.01)
    assert pits.symmetric_difference(start | goal).area < 0.01


def test_the_flag_height_is_the_walls_and_not_the_mazes(tmp_path):
    call("maze", "--size", "3x2", "--height", 5, "--base", 1, "-o", tmp_path / "m.stl")
    assert trimesh.load(tmp_path / "m.stl").extents[2] == 6


def test_a_batch_has_no_solutions(tmp_path):
    call("maze", "--size", "3x3", "--count", 2, "--format", "dxf", "-o", tmp_path)
    assert sorted(one.name for one in tmp_path.iterdir())[1:] == ["maze-001.dxf", "maze-002.dxf"]


def test_the_kerf_is_allowed_for_on_every_side(tmp_path):
    maze = hedgerow.generate(5, 5, sheet=1, grid="hex", start="centre", end=(2, 1))
    exact, allowed = (cut(maze, tmp_path, cell=10, kerf=kerf) for kerf in (0, "0.4mm"))
    assert allowed.buffer(-0.2).hausdorff_distance(exact) < 0.06
    assert allowed.area - exact.area == pytest.approx(0.2 * exact.length, rel=0.02)


def test_the_usual_model_fits_a_printer_and_has_the_same_bytes(tmp_path):
    results = [
        call("maze", "--sheet", "1", "-o", name, cwd=tmp_path) for name in ("a.stl", "b.stl")
    ]
    assert "for a marble under 6.3 mm" in results[0].stderr
    assert (tmp_path / "a.stl").read_bytes() == (tmp_path / "b.stl").read_bytes()
    assert 190 < max(trimesh.load(tmp_path / "a.stl").extents) <= 200


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--weave 0.5 -o m.stl", ["bridges"]),
        ("--levels 2 -o m.dxf", ["levels"]),
        ("--size 101x100 -o m.stl", ["101x100", "10,000"]),
        ("--cell 12 --wall 7 -o m.stl", ["wall 7mm", "12mm"]),
        ("--cell 4 --kerf 2 -o m.dxf", ["kerf 2mm"]),
        ("--cell 12px -o m.stl", ["cell", "'12px'"]),
        ("--cell nan -o m.stl", ["cell", "2mm to 1000mm"]),
        ("--kerf 0.2 -o m.stl", ["kerf", "dxf"]),
        ("--height 5 -o m.dxf", ["height", "stl"]),
        ("--cell 12 -o m.pdf", ["cell", "stl or dxf"]),
        ("--title Hi -o m.stl", ["title"]),
        ("-o m.pdf --solution m.stl", ["solution"]),
    ],
)
def test_what_cannot_be_a_model_is_refused_by_name(arguments, words, tmp_path):
    assert_refused(call("maze", *arguments.split(), cwd=tmp_path), *words)
    assert not list(tmp_path.iterdir())


def test_a_model_that_outgrows_the_bed_says_so(tmp_path):
    result = call("maze", "--size", "45x2", "-o", "m.dxf", cwd=tmp_path)
    assert "226 x 11 mm (over a bed of 200 mm)" in result.stderr


@pytest.mark.parametrize("is_old", [False, True])
def test_without_the_extra_it_says_how_to_get_it(is_old, tmp_path, monkeypatch):
    if is_old:
        monkeypatch.delattr(shapely, "orient_polygons")
    else:
        monkeypatch.setitem(sys.modules, "shapely", None)
    assert_refused(call("maze", "-o", "m.stl", cwd=tmp_path), "hedgerow[make]", "pip install")
