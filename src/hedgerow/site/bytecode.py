"""Turns the engine's modules into MicroPython's bytecode, which a page imports far sooner.

The compiler, mpy-cross, has no wheel for some platforms and no source release, so Hedgerow does not
depend on it. The build uses it where it can, and stores the results. A module that is not in that
store is compiled when the site is put together, if mpy-cross is there, or else goes out as source.

The build runs this file before Hedgerow is installed, so it imports nothing of Hedgerow.
"""

import hashlib
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "1.27"  # Of MicroPython: the same as the runtime's in package.json.

_PACKAGE = Path(__file__).parent.parent
_STORE = _PACKAGE / "vendor" / "bytecode.json"


def engine_sources() -> dict[str, str]:
    """Each module by its path, without the imports that only a type checker needs."""
    sources = {"hedgerow/__init__.py": ""}
    for path in sorted((_PACKAGE / "engine").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        # Both compilers drop the dead branch, and the lines keep their numbers.
        source = source.replace("if TYPE_CHECKING:", "if False:")
        source = source.replace("from __future__ import annotations", "")
        sources[path.relative_to(_PACKAGE.parent).as_posix()] = source
    return sources


def compiled(sources: dict[str, str]) -> dict[str, bytes]:
    """The bytecode of each module for which there is any, by the path of its source."""
    stored = json.loads(_STORE.read_bytes()) if _STORE.exists() else {}
    keys = {path: _key(path, source) for path, source in sources.items()}
    found = {path: bytes.fromhex(stored[key]) for path, key in keys.items() if key in stored}
    return found | _compile({path: sources[path] for path in sources if path not in found})


def store() -> None:
    """Keep the engine's bytecode beside the other files that the build makes."""
    sources = engine_sources()
    codes = {_key(path, sources[path]): code.hex() for path, code in compiled(sources).items()}
    _STORE.parent.mkdir(exist_ok=True)
    _STORE.write_text(json.dumps(codes), encoding="ascii")


def _key(path: str, source: str) -> str:
    return hashlib.sha256(f"{RELEASE} {path} {source}".encode()).hexdigest()


def _compile(sources: dict[str, str]) -> dict[str, bytes]:
    try:
        if not metadata.version("mpy-cross").startswith(RELEASE + "."):
            return {}
    except metadata.PackageNotFoundError:
        return {}
    import mpy_cross

    def compile_one(path: str) -> bytes:
        # Through files, since Windows changes the line ends in a pipe.
        with TemporaryDirectory() as folder:
            source = Path(folder, "module.py")
            source.write_bytes(sources[path].encode())
            try:
                process = mpy_cross.run("-s", path, source.name, cwd=folder, stderr=subprocess.PIPE)
            except OSError:  # This machine cannot run it.
                return b""
            process.communicate()
            # A module that it refuses goes out as source, and the page then names the bad line.
            return b"" if process.returncode else source.with_suffix(".mpy").read_bytes()

    with ThreadPoolExecutor() as pool:
        codes = zip(sources, pool.map(compile_one, sources), strict=True)
        return {path: code for path, code in codes if code}
