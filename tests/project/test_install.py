"""An sdist, made into a wheel with no compiler and no fetch, and used outside the checkout."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from cases import further
from checks import pdf_pages, run
from playwright.sync_api import expect
from serving import serving

pytestmark = pytest.mark.heavy
ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("fetches", [False, *further(True)])
def test_a_wheel_built_without_a_compiler_is_whole(tmp_path, new_page, fetches):
    # The build works on a copy, since a fetch would change files that other tests are reading.
    source = tmp_path / "source"
    unwanted = [".*", "__pycache__", "*.egg-info", "build", "dist", "node_modules"]
    unwanted += ["*.so", "*.pyd", "docs", "tests"]  # No wheel is made of these.
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(*unwanted))
    if not fetches:  # The checkout's own install has fetched, so the copy may pose as an sdist.
        (source / "PKG-INFO").touch()
    no_compiler = os.environ | {"CC": "no-such-compiler", "HEDGEROW_BUILD": ""}
    no_compiler["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    # That install was built in isolation, which has tried the build's requirements.
    build = [sys.executable, "-m", "build", "--no-isolation", "--skip-dependency-check"]
    build += ["--outdir", tmp_path]
    subprocess.run([*build, source, "--sdist"], env=no_compiler, check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        sdist.extractall(tmp_path / "sdist", filter="data")
    no_tools = no_compiler | {"PATH": str(tmp_path)}  # With neither deno nor npm.
    subprocess.run([*build, *tmp_path.glob("sdist/*"), "--wheel"], env=no_tools, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    assert (tmp_path / "installed/hedgerow/py.typed").exists()
    licences = (tmp_path / "installed/hedgerow/vendor/licences.txt").read_text(encoding="utf-8")
    assert all(name in licences for name in ("micropython", "harfbuzzjs", "Bitstream"))

    options = {"env": os.environ | {"PYTHONPATH": str(tmp_path / "installed")}, "cwd": tmp_path}
    if os.name == "posix":  # Only there does the build heed CC.
        assert "pure Python" in run("--version", **options).stdout
    assert run("maze", "-o", "maze.pdf", **options).returncode == 0
    assert len(pdf_pages((tmp_path / "maze.pdf").read_bytes())) == 2
    with serving(**options) as (address, _):
        page = new_page()
        page.goto(address)
        expect(page.locator("#paper svg")).to_be_visible()

    (tmp_path / "installed/hedgerow/vendor/DejaVuSans.ttf").unlink()
    assert "install it again" in run("maze", "-o", "maze.pdf", **options).stderr
    assert run("maze", "-o", "maze.svg", **options).returncode == 0
