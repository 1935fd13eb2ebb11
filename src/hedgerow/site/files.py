"""The pages as a set of files, the same for `hedgerow serve` and `hedgerow site`.

Nearly everything but the HTML lies in a folder named after the release's contents. A browser may
keep that folder for ever, and a page never meets a script or an engine of another release.
"""

import hashlib
import html
import json
import posixpath
import re
import shutil
from pathlib import Path

from ..engine.bridge.form import COPIES, RINGS, SIDE
from ..engine.bridge.game import SIDE as NET_SIDE
from ..engine.draw.style import Looks
from ..engine.grids.compass import COMPASS
from ..engine.grids.outlines import MAX_TEXT
from ..engine.grids.outlines.bitmaps import EM, FINEST, MAX_PIXELS
from ..engine.maze.options import PRESETS, SHEET, Options, Request
from ..engine.maze.spots import CENTRE, FARTHEST, MAX_ENDS
from ..engine.net.deals import NUMBER
from ..output.files import FileError, explained, named, write_files
from ..output.vendor import BOLD_FONT, FONT, vendor_file
from ..rankings.rules import MAX_TURNS, SIZES
from .illustrations import illustrations

PACKAGE = Path(__file__).parent.parent
STATIC = re.compile(r"static-[0-9a-f]{12}")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "font-src 'self'; base-uri 'none'; form-action 'none'"
)

_WEB = PACKAGE / "web"
_VENDOR = (
    "micropython.mjs",
    "micropython.wasm",
    "jspdf.umd.min.js",
    FONT,
    BOLD_FONT,
    "licences.txt",
)
_NOT_STATIC = (
    "api",
    "builder",
    "mazes/index.html",
    "play/index.html",
    "play/manifest.webmanifest",
    "play/redirect-worker.js",
    "play/service-worker.js",
)
_PRINTING_ONLY = ("mazes/", "example.svg", "vendor/jspdf", "vendor/DejaVu")
_LANGUAGES = (("en", "English"), ("ar", "العربية"), ("ru", "Русский"))
_SIGNATURE = b'<meta name="generator" content="Hedgerow">'


def site_files(api: str = "") -> dict[str, bytes]:
    """The contents of each file, by its path. ``api`` leads from the game to the rankings."""
    sources = {
        path.relative_to(_WEB).as_posix(): path.read_bytes()
        for path in sorted(_WEB.rglob("*"))
        if path.suffix in (".js", ".css", ".json", ".svg", ".html", ".webmanifest")
    }
    sources |= {f"vendor/{name}": vendor_file(name).read_bytes() for name in _VENDOR}
    sources |= illustrations() | {"engine.json": _engine(), "builder": Path(__file__).read_bytes()}
    sources["mazes/all.css"] = _one_sheet(sources)
    sources["api"] = api.encode()
    digest = hashlib.sha256()
    for name, content in sorted(sources.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    static = f"static-{digest.hexdigest()[:12]}"

    assets = {name: content for name, content in sources.items() if name not in _NOT_STATIC}
    files = {f"{static}/{name}": content for name, content in assets.items()}
    files["index.html"] = _page("mazes", static, sources)
    return files | _game_files(f"../{static}", sources, list(assets))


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


def _one_sheet(sources: dict[str, bytes]) -> bytes:
    """Takes out the mazes page's styles, and joins them: each request delays its first maze."""
    dark = b"@media screen and (prefers-color-scheme: dark) {\n%s}\n" % sources["shared/dark.css"]
    own = [sources.pop(f"mazes/{name}.css") for name in ("style", "picker", "stage", "print")]
    return b"\n".join([sources["shared/base.css"], dark, *own])


def _engine() -> bytes:
    """The engine's own source files, for the worker to import."""
    sources = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted((PACKAGE / "engine").rglob("*.py"))
    }
    return json.dumps(sources, ensure_ascii=False).encode()


def _game_files(static: str, sources: dict[str, bytes], assets: list[str]) -> dict[str, bytes]:
    """What must lie at a fixed address: the page, and what installs it and runs it offline."""
    offline = ["./", "manifest.webmanifest", _worker(static)]
    offline += [f"{static}/{name}" for name in assets if not name.startswith(_PRINTING_ONLY)]
    files = {
        name: sources[name].replace(b"{static}", static.encode())
        for name in ("play/manifest.webmanifest", "play/service-worker.js")
    }
    listing = json.dumps(offline, indent=2).encode()
    files["play/service-worker.js"] = files["play/service-worker.js"].replace(
        b'["{files}"]', listing
    )
    files["play-redirect.js"] = sources["play/redirect-worker.js"]
    files["play/worker.js"] = f'import "{static}/shared/worker.js";\n'.encode()
    files["play/index.html"] = _page("play", static, sources)
    return files


def _worker(static: str) -> str:
    """The query keeps a cached worker of another release from being used."""
    return f"worker.js?{static.removeprefix('../')}"


def _page(name: str, static: str, sources: dict[str, bytes]) -> bytes:
    """A page with its blanks filled, and its English text in place for before scripts run."""
    modules = [f"{name}/main.js"]
    for module in modules:  # It grows meanwhile.
        for target in re.findall(r' from "(.+?)";', sources[module].decode()):
            if (path := posixpath.normpath(f"{module}/../{target}")) not in modules:
                modules.append(path)
    blanks = {
        "static": static,
        "policy": POLICY,
        "preloads": "\n  ".join(f'<link rel="modulepreload" href="{static}/{m}">' for m in modules),
        "languages": "".join(f'<option value="{t}" lang="{t}">{n}</option>' for t, n in _LANGUAGES),
        "presets": "\n".join(_preset(*preset) for preset in PRESETS),
        "outlines": _tiles(
            static, "shape", ("rectangle", *Options.shape.choices, "word", "picture")
        ),
        "grids": _tiles(static, "grid", Options.grid.choices),
        "styles": _tiles(static, "style", Looks.style.choices),
        "algorithms": _choices("algorithm", Options.algorithm.choices),
        "picks": _choices("pick", Options.pick.choices),
        "levels": "".join(f"<option>{n}</option>" for n in range(2, Options.levels.high + 1)),
        "challenges": '<option value="" data-t="challenge.any"></option>'
        + _choices(
            "challenge", tuple(map(str, range(Options.challenge.low, Options.challenge.high + 1)))
        ),
        "spots": _choices("spot", (*COMPASS, CENTRE, FARTHEST)),
        "most_ends": MAX_ENDS,
        "most_rings": RINGS.high,
        "max_text": MAX_TEXT,
        "em": EM,
        "finest": FINEST,
        "max_pixels": MAX_PIXELS,
        "worker": _worker(static),
        "api": sources["api"].decode(),
        "ranked_sizes": "".join(
            f'<option value="{s}">{s.replace("x", "×")}</option>' for s in SIZES
        ),
        "max_turns": MAX_TURNS,
        "low": SIDE.low,
        "high": SIDE.high,
        "most_copies": COPIES.high,
        "max_title": Looks.title.most,
        "last_sheet": SHEET.high,
        "net_low": NET_SIDE.low,
        "net_high": NET_SIDE.high,
        "last_deal": NUMBER.high,
    }
    words = json.loads(sources[f"{name}/text/en.json"])
    page = sources[f"{name}/index.html"].decode()

    def filled(text: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda blank: str(blanks[blank[1]]), text)

    def worded(tag: re.Match[str]) -> str:
        return tag[0] + filled(html.escape(words[tag[1]]))

    return re.sub(r'data-t="([\w.-]+)"[^>]*>', worded, filled(page)).encode()


def _choices(name: str, values: tuple[str, ...]) -> str:
    return "".join(f'<option value="{value}" data-t="{name}.{value}"></option>' for value in values)


def _tiles(static: str, name: str, values: tuple[str, ...]) -> str:
    """Radio buttons with pictures. The first is the default."""
    return "\n".join(
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" * (not index)}>'
        f'<img src="{static}/mazes/tiles/{value}.svg" alt="" loading="lazy" width="48" height="48">'
        f'<span data-t="{name}.{value}"></span></label>'
        for index, value in enumerate(values)
    )


def _preset(name: str, width: int, height: int) -> str:
    pressed = str(name == Request.size.default).lower()
    return (
        f'<button type="button" aria-pressed="{pressed}" value="{name}" '
        f'data-width="{width}" data-height="{height}"><b data-t="size.{name}"></b> '
        f'<span dir="ltr">{width} × {height}</span> '
        f"<small>{width * height:,} cells</small></button>"
    )
