"""The pages as a set of files, the same for `hedgerow serve` and `hedgerow site`.

Everything but the HTML lies in a folder named after its contents. A browser may keep that folder
for ever, and a page never meets a script or an engine of another release.
"""

import hashlib
import html
import json
import re
import shutil
from pathlib import Path

from ._illustrations import illustrations
from ._vendor import FONT, vendor_file
from .engine.page import COPIES, SIDE
from .engine.recipe import DEFAULT_PRESET, PRESETS, SHEET
from .engine.style import MAX_TITLE
from .output.files import FileError, explained, named, write_files

PACKAGE = Path(__file__).parent
STATIC = re.compile(r"static-[0-9a-f]{12}")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

_WEB = PACKAGE / "web"
_VENDOR = ("micropython.mjs", "micropython.wasm", "jspdf.umd.min.js", FONT, "licences.txt")
_SIGNATURE = b'<meta name="generator" content="Hedgerow">'


def site_files() -> dict[str, bytes]:
    """The contents of each file, by its path in the site."""
    assets = {
        path.relative_to(_WEB).as_posix(): path.read_bytes()
        for path in sorted(_WEB.rglob("*"))
        if path.suffix in (".js", ".css", ".json", ".svg")
    }
    assets |= {f"vendor/{name}": vendor_file(name).read_bytes() for name in _VENDOR}
    assets["engine.json"] = _engine()
    assets |= {name: svg.encode() for name, svg in illustrations().items()}
    digest = hashlib.sha256()
    for name, content in sorted(assets.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    static = f"static-{digest.hexdigest()[:12]}"
    files = {f"{static}/{name}": content for name, content in assets.items()}
    files["index.html"] = _page("mazes", static)
    return files


def write_site(folder: Path) -> int:
    """Write the site, in place of an older one. Other files in the folder are left alone."""
    files = site_files()
    with explained("write", folder):
        for page in (folder / name for name in files if name.endswith(".html")):
            if page.exists() and _SIGNATURE not in page.read_bytes():
                raise FileError(f"{named(page)} is not Hedgerow's: choose an empty folder")
        if folder.exists() and not folder.is_dir():
            raise FileError(f"{named(folder)} is a file: choose a folder")
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_files([(folder / name, [content]) for name, content in files.items()])
        for old in folder.iterdir():
            is_ours = STATIC.fullmatch(old.name) and (old / "engine.json").exists()
            if is_ours and f"{old.name}/engine.json" not in files:
                shutil.rmtree(old)
    return len(files)


def _engine() -> bytes:
    """The engine's own source files, for the worker to import."""
    sources = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted((PACKAGE / "engine").rglob("*.py"))
    }
    return json.dumps(sources, ensure_ascii=False).encode()


def _page(name: str, static: str) -> bytes:
    """A page with its blanks filled, and its English text in place for before scripts run."""
    blanks = {
        "static": static,
        "policy": POLICY,
        "low": str(SIDE.low),
        "high": str(SIDE.high),
        "most_copies": str(COPIES.high),
        "max_title": str(MAX_TITLE),
        "last_sheet": str(SHEET.high),
        "presets": "\n".join(_preset(*preset) for preset in PRESETS),
    }
    words = json.loads((_WEB / name / "text" / "en.json").read_text(encoding="utf-8"))
    page = (_WEB / name / "index.html").read_text(encoding="utf-8")
    page = re.sub(r'data-t="([\w.]+)"[^>]*>', lambda tag: tag[0] + html.escape(words[tag[1]]), page)
    return re.sub(r"\{(\w+)\}", lambda blank: blanks[blank[1]], page).encode()


def _preset(name: str, width: int, height: int) -> str:
    pressed = str(name == DEFAULT_PRESET).lower()
    return (
        f'<button type="button" aria-pressed="{pressed}" data-width="{width}" '
        f'data-height="{height}"><b data-t="size.{name}">{name.title()}</b> '
        f'<span dir="ltr">{width} × {height}</span> '
        f"<small>{width * height:,} cells</small></button>"
    )
