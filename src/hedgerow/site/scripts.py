"""The pages' scripts, bundled by Rolldown as bundle.js asks.

The build stores them with a digest of their sources, so an installed Hedgerow needs no bundler. In
a checkout whose sources have changed since, they are bundled again before any is used.

The build runs this file before Hedgerow is installed, so it imports nothing of Hedgerow.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_BUNDLER = _PACKAGE / "site" / "bundle.js"
_STORE = _PACKAGE / "vendor" / "scripts.json"


class BundleError(Exception):
    """The scripts have changed, and cannot be bundled again."""


def bundled() -> dict[str, dict[str, str]]:
    """Each script by its path: under "site" for the site, and under "file" for the one file."""
    digest = hashlib.sha256()
    for path in (_BUNDLER, *sorted((_PACKAGE / "web").rglob("*.js"), key=Path.as_posix)):
        name, source = path.relative_to(_PACKAGE).as_posix(), path.read_bytes()
        digest.update(f"{name} {len(source)} ".encode() + source)
    key = digest.hexdigest()
    stored: dict[str, dict[str, dict[str, str]]]
    stored = json.loads(_STORE.read_bytes()) if _STORE.exists() else {}
    if key not in stored:
        stored = {key: json.loads(_bundle())}
        spare = _STORE.with_suffix(f".{os.getpid()}.part")  # Another process may be reading.
        spare.write_text(json.dumps(stored), encoding="ascii")
        spare.replace(_STORE)
    return stored[key]


def _bundle() -> bytes:
    root = _PACKAGE.parent.parent
    if not (root / "package.json").exists():
        raise BundleError("the scripts of this copy of Hedgerow are damaged: install it again")
    path = os.pathsep.join([os.environ.get("PATH", ""), sysconfig.get_path("scripts")])
    if deno := shutil.which("deno", path=path):
        command = [deno, "run", "--quiet", "--frozen", "--allow-all"]
    elif node := shutil.which("node"):
        command = [node]
    else:
        raise BundleError("the pages' scripts have changed: install Hedgerow again, or deno")
    environment = os.environ | {"NO_COLOR": "1"}
    done = subprocess.run([*command, _BUNDLER], cwd=root, env=environment, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip()
        raise BundleError(f"the pages' scripts could not be bundled:\n{cause}")
    return done.stdout
