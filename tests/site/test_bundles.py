"""Each page gets the modules that it can reach, as bytecode."""

import json
from pathlib import Path

import pytest

from hedgerow.site import bytecode
from hedgerow.site.bundles import Modules
from hedgerow.site.files import site_files

ENGINE = "hedgerow/engine/"


def test_imports_are_found_wherever_they_stand():
    sources = {
        "__init__.py": "",
        "page.py": "from . import eager, kinds\ndef later():\n    from .lazy import x\n",
        "eager.py": "import math\nif False:\n    from . import typed\n",
        "lazy.py": "from .deeper import x\n",
        "kinds/__init__.py": "def named(name):\n    return __import__(__name__ + '.' + name)\n",
    } | dict.fromkeys(["deeper.py", "kinds/one.py", "typed.py", "unused.py"], "")
    modules = Modules({"hedgerow/__init__.py": ""} | {ENGINE + p: s for p, s in sources.items()})
    at_once, ever = modules.imported_with(["page"]), modules.reached_from(["page"])
    assert at_once == {"hedgerow/__init__.py"} | {
        ENGINE + path for path in ("__init__.py", "page.py", "eager.py", "kinds/__init__.py")
    }
    assert ever - at_once == {ENGINE + path for path in ("lazy.py", "deeper.py", "kinds/one.py")}


@pytest.mark.heavy
def test_each_page_has_its_own_modules_and_all_are_bytecode():
    book, first, rest, paper, game = (
        {path.removeprefix(ENGINE) for path in json.loads(content)}
        for name, content in sorted(site_files().items())
        if "/engine" in name and name.endswith(".json")
    )
    assert [path for path in book | first | rest | paper | game if not path.endswith(".mpy")] == []
    assert {"bridge/stage.mpy", "algorithms/prim.mpy", "grids/tilings/hex.mpy"} <= rest - first
    assert [path for path in first if path.startswith(("net/", "book/"))] == []
    of_a_pack = ("__init__", "frames", "ornaments", "printer", "series", "worksheets")
    of_a_pack += ("candidates", "planning/__init__", "planning/growth", "planning/search")
    assert {path for path in rest if path.startswith(("net/", "book/"))} == {
        f"book/{name}.mpy" for name in of_a_pack
    }
    assert [path for path in first if path.startswith(("text/", "pdf/"))] == []
    assert [path for path in game if path.startswith(("draw/", "maze/", "book/"))] == []


def test_stored_bytecode_serves_only_the_source_that_it_was_made_from(tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode, "_STORE", tmp_path / "bytecode.json")
    monkeypatch.setattr(bytecode, "engine_sources", lambda: {"a.py": "a = 1", "b.py": "b = 1"})
    bytecode.store()
    monkeypatch.setattr(bytecode, "_compile", lambda sources: {})
    assert list(bytecode.compiled({"a.py": "a = 1", "b.py": "b = 2"})) == ["a.py"]


def test_the_runtime_goes_out_without_its_slow_check():
    (runtime,) = [
        content for name, content in site_files().items() if name.endswith("micropython.mjs")
    ]
    assert b"mirror is out of date" not in runtime
    assert b"wasmTable.set" not in runtime, "the check is needless only while the table is fixed"


def test_the_compiler_and_the_runtime_are_of_one_release():
    root = Path(__file__).parents[2]
    packages = json.loads((root / "package.json").read_bytes())["dependencies"]
    assert packages["@micropython/micropython-webassembly-pyscript"].startswith(bytecode.RELEASE)
    for name in ("pyproject.toml", "tools/backend.py"):
        assert f'"mpy-cross=={bytecode.RELEASE}.*"' in (root / name).read_text(encoding="utf-8")
