"""Our outlines, as OpenSCAD imports them."""

import shutil
import subprocess
import sys

import ezdxf
import pytest
import shapely
import trimesh
from checks import assert_refused, call, need

import hedgerow


def test_openscad_makes_the_walls_that_ezdxf_reads(tmp_path):
    need(shutil.which("openscad"), "openscad")
    # Its loops leave pieces of wall that stand free, and its rim is curved.
    hedgerow.generate(rings=4, sheet=1, braid=1).save(tmp_path / "a.dxf")
    (tmp_path / "a.scad").write_text('linear_extrude(1) import("a.dxf", layer="WALLS");')
    subprocess.run(["openscad", "-q", "-o", "a.stl", "a.scad"], cwd=tmp_path, check=True)
    walls = shapely.Polygon()
    for outline in ezdxf.readfile(tmp_path / "a.dxf").modelspace().query('*[layer=="WALLS"]'):
        walls ^= shapely.Polygon(outline.vertices())
    assert walls.area > 100
    assert trimesh.load(tmp_path / "a.stl").volume == pytest.approx(walls.area, rel=0.002)


def test_the_same_maze_gives_the_same_bytes(tmp_path):
    for name in ("a.dxf", "b.dxf"):
        hedgerow.generate(3, 3, sheet=1).save(tmp_path / name)
    assert (tmp_path / "a.dxf").read_bytes() == (tmp_path / "b.dxf").read_bytes()


def test_without_ezdxf_it_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ezdxf", None)
    assert_refused(call("maze", "-o", "m.dxf", cwd=tmp_path), "pip install ezdxf")
