"""The page's MicroPython draws the same book as CPython. It runs under Deno here."""

import json
import subprocess
from pathlib import Path

import book_probe
import deno
import pytest

import hedgerow
from hedgerow.output.vendor import FOLDER
from hedgerow.site.files import site_files

RUNNER = """
const { runtime, files, specs } = await new Response(Deno.stdin.readable).json();
const python = await (await import(runtime)).loadMicroPython();
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, new TextEncoder().encode(source));
}
python.runPython(`from hedgerow.engine.core.assets import set_reader
set_reader(lambda name: open("/lib/hedgerow/vendor/" + name).read())`);
for (const spec of specs) console.log(python.pyimport("book_probe").book(spec));
"""
SPECS = {
    "every role of page": [
        {"sheet": 7, "pages": 24, "trim": "5x8", "blank_backs": True, "ages": "4-6"}
        | {"title": "Hedges and other things to get lost in", "subtitle": "Ёж", "author": "A"}
        | {"copyright": "One.\nTwo.", "isbn": "ISBN-13: 978-0-00-000000-2"},
        {"title": "A chapter whose name is far too long for the page of contents"},
        {"title": "Stairs", "count": 2, "sizes": "5x5", "levels": 2, "braid": "50%"},
    ],
    "a pack in Arabic": [
        {"sheet": 8, "pack": "a4", "language": "ar", "colour": True, "per_page": 2},
        {"count": 5, "grids": "hex,polar,triangle", "shapes": "rectangle,heart", "ages": "7-9"},
        {"count": 4, "sizes": ["6x6", "8x8"], "weave": 1, "challenge": 5, "corridor": "0.3cm"},
    ],
    "a theme": [
        {"sheet": 9, "theme": "sea", "ages": "4-5", "count": 14, "bleed": True, "swaps": [9]}
    ],
    "too short": [{"sheet": 1, "count": 5}],
    "too fine": [{"sheet": 1, "count": 20, "trim": "a5", "sizes": "20x20", "ages": "4-6"}],
}


@pytest.fixture(scope="module")
def in_micropython(tmp_path_factory):
    """What one process makes of each spec, by its name."""
    folder, specs = tmp_path_factory.mktemp("runner"), list(map(json.dumps, SPECS.values()))
    root = Path(hedgerow.__file__).parents[1]
    paths = {path.relative_to(root).as_posix(): path for path in root.glob("*/engine/**/*.py")}
    paths["book_probe.py"] = Path(book_probe.__file__)
    paths |= {f"hedgerow/vendor/art/{path.name}": path for path in FOLDER.glob("art/*")}
    paths["hedgerow/vendor/licences.txt"] = FOLDER / "licences.txt"
    files = {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
    files |= {"hedgerow/__init__.py": "", "__future__.py": "annotations = None"}
    request = {"runtime": "./micropython.mjs", "files": files, "specs": specs}
    for name, content in site_files().items():  # The site's runtime is twice as fast as vendor's.
        if "/vendor/micropython." in name:
            (folder / Path(name).name).write_bytes(content)
    (folder / "runner.js").write_text(RUNNER)
    command = [deno.find_deno_bin(), "run", "--allow-read", "runner.js"]
    output = subprocess.check_output(command, input=json.dumps(request).encode(), cwd=folder)
    return dict(zip(SPECS, map(json.loads, output.splitlines()), strict=True))


@pytest.mark.parametrize("name", SPECS)
@pytest.mark.heavy
def test_micropython_gives_the_same_drawings(name, in_micropython):
    spec = json.dumps(SPECS[name])
    # The runtimes may differ in the last digit of a length. All else must be equal.
    expected = json.loads(
        book_probe.book(spec), parse_float=lambda text: pytest.approx(float(text), abs=1e-9)
    )
    assert ("refused" in expected) == name.startswith("too ")
    assert in_micropython[name] == expected
