"""The pages as a set of files, the same for `hedgerow serve` and `hedgerow site`.

Nearly everything but the HTML lies in a folder named after the release's contents. A browser may
keep that folder for ever, and a page never meets a script or an engine of another release.
"""

import hashlib
import posixpath
import re
import shutil
from functools import cache
from pathlib import Path

from ..engine.grids.outlines.catalogue import ENTRIES
from ..engine.language import TAGS
from ..engine.maze.options import Options
from ..engine.text import fonts
from ..output.files import FileError, explained, named, write_files
from ..output.vendor import FOLDER, vendor_file
from .bundles import Modules
from .bytecode import engine_sources
from .illustrations import illustrations
from .templates import Templates

PACKAGE = Path(__file__).parent.parent
STATIC = re.compile(r"static-[0-9a-f]{12}")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "font-src 'self'; base-uri 'none'; form-action 'none'"
)

_WEB = PACKAGE / "web"
_RUNTIME = "vendor/micropython.mjs"
_VENDOR = (
    "micropython.mjs",
    "micropython.wasm",
    "harfbuzz.mjs",
    "harfbuzz.wasm",
    "characters.json",
    "resvg.mjs",
    "resvg.wasm",
    "uqr.mjs",
    "toml.mjs",
    *fonts.FILES,
    "licences.txt",
)
# These lie at fixed addresses, or are only parts of other files.
_NOT_STATIC = re.compile(
    r".+\.html|\w+/text/.+|shared/worker\.js|play/(manifest\.webmanifest|.+-worker\.js)"
)
_PRINTING_ONLY = re.compile(
    r"(mazes|book|paper)/|example\.svg|vendor/(art/|harfbuzz|characters|resvg|uqr|toml|.+\.ttf)"
)
# Where a plain maze starts in the engine. It has every language, so that no request tells which.
_PLAIN_MAZE = (
    "bridge.sheets",
    f"algorithms.{Options.algorithm.default}",
    f"grids.tilings.{Options.grid.default}",
    *(f"language.{tag}" for tag in TAGS),
)
# The runtime is published with this check for debugging, which runs at nearly every step of the
# interpreter and takes about half of its time. It cannot fail, since nothing changes that table.
_TABLE_CHECK = (
    b'assert(wasmTable.get(funcPtr)==func,"JavaScript-side Wasm function table mirror is out of '
    b'date!"),'
)
_STYLES = ("style", "preview", "about", "picker", "gallery", "stage", "print")
_SIGNATURE = b'<meta name="generator" content="Hedgerow">'


def site_files(api: str = "") -> dict[str, bytes]:
    """The contents of each file, by its path. ``api`` leads from the game to the rankings."""
    sources = {
        path.relative_to(_WEB).as_posix(): path.read_bytes()
        for path in sorted(_WEB.rglob("*"))
        if path.suffix in (".js", ".css", ".json", ".svg", ".html", ".webmanifest")
    }
    sources |= {f"vendor/{name}": vendor_file(name).read_bytes() for name in _VENDOR}
    sources[_RUNTIME] = sources[_RUNTIME].replace(_TABLE_CHECK, b"")
    sources |= illustrations() | _engines() | _art()
    sources["mazes/all.css"] = _one_sheet(sources)
    # The folder's name also follows all else that goes into the HTML.
    builders = {path.name: path.read_bytes() for path in Path(__file__).parent.glob("*.py")}
    digest = hashlib.sha256()
    for name, content in sorted((sources | builders | {"api": api.encode()}).items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    static = f"static-{digest.hexdigest()[:12]}"

    assets = [name for name in sources if not _NOT_STATIC.fullmatch(name)]
    files = {f"{static}/{name}": sources[name] for name in assets}
    files["index.html"] = Templates(sources).page(
        "mazes", static=static, policy=POLICY, scripts=_scripts("mazes", sources)
    )
    files["book/index.html"] = Templates(sources).page(
        "book", static=f"../{static}", policy=POLICY, scripts=_scripts("book", sources)
    )
    return files | _game_files(f"../{static}", api, sources, assets)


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
            is_ours = STATIC.fullmatch(old.name) and any(old.rglob("engine.json"))
            if is_ours and f"{old.name}/logo.svg" not in files:
                shutil.rmtree(old)
    return len(files)


def _one_sheet(sources: dict[str, bytes]) -> bytes:
    """Takes out the mazes page's styles, and joins them: each request delays its first maze."""
    dark = b"@media screen and (prefers-color-scheme: dark) {\n%s}\n" % sources["shared/dark.css"]
    own = [sources.pop(f"mazes/{name}.css") for name in _STYLES]
    return b"\n".join(
        [
            sources["shared/base.css"],
            dark,
            sources["shared/tiles.css"],
            sources["paper/faces.css"],
            *own,
        ]
    )


@cache
def _engines() -> dict[str, bytes]:
    """For each page, a worker and the engine's modules that the page's scripts can reach.

    The mazes page gets those of a plain maze apart from the rest, so that it starts as soon however
    the engine grows. The game gets all at once, since a new release takes its files away.
    """
    modules = Modules(engine_sources())
    plain = modules.imported_with(_PLAIN_MAZE)
    worker = (_WEB / "shared/worker.js").read_bytes()
    return {
        "mazes/worker.js": worker,
        "mazes/engine.json": modules.bundle(plain),
        "mazes/engine_rest.json": modules.bundle(modules.reached_from(_called("mazes")) - plain),
        "book/worker.js": worker,
        "book/engine.json": modules.bundle(modules.reached_from(_called("book"))),
        "paper/worker.js": worker,
        "paper/engine.json": modules.bundle(modules.reached_from(_called("paper"))),
        "play/worker.js": worker,
        "play/engine.json": modules.bundle(modules.reached_from(_called("play"))),
    }


@cache
def _art() -> dict[str, bytes]:
    """The pictures that the engine names. A page fetches each when it first needs it."""
    quoted = set(re.findall(r'"([a-z0-9-]+)"', "".join(engine_sources().values())))
    paths = [path for path in sorted(FOLDER.glob("art/*.json")) if path.stem in quoted]
    return {f"vendor/art/{path.name}": path.read_bytes() for path in paths}


def _called(page: str) -> set[str]:
    """The engine's modules that a page's scripts name."""
    scripts = [path.read_text(encoding="utf-8") for path in (_WEB / page).rglob("*.js")]
    return set(re.findall(r'"(bridge\.[\w.]+)"', "".join(scripts)))


def _scripts(page: str, sources: dict[str, bytes]) -> list[str]:
    """The scripts that a page imports as it starts, for the browser to fetch side by side."""
    scripts = [f"{page}/main.js"]
    for script in scripts:  # It grows meanwhile.
        for target in re.findall(r' from "(.+?)";', sources[script].decode()):
            if (path := posixpath.normpath(f"{script}/../{target}")) not in scripts:
                scripts.append(path)
    return scripts


def _game_files(
    static: str, api: str, sources: dict[str, bytes], assets: list[str]
) -> dict[str, bytes]:
    """What must lie at a fixed address: the page, and what installs it and runs it offline."""
    templates = Templates(sources)
    # The query keeps a cached worker of another release from being used.
    worker = f"worker.js?{static.removeprefix('../')}"
    offline = ["./", "manifest.webmanifest", worker]
    offline += [f"{static}/{name}" for name in assets if not _PRINTING_ONLY.match(name)]
    pictured = set(re.findall(r'/([a-z-]+)"', sources["play/levels.js"].decode())) & ENTRIES.keys()
    offline += [f"{static}/vendor/art/{ENTRIES[shape].icon}.json" for shape in sorted(pictured)]
    scripts = _scripts("play", sources)
    return {
        name: templates.file(name, static=static, files=offline)
        for name in ("play/manifest.webmanifest", "play/service-worker.js")
    } | {
        "play-redirect.js": sources["play/redirect-worker.js"],
        "play/worker.js": f'import "{static}/play/worker.js";\n'.encode(),
        "play/index.html": templates.page(
            "play", static=static, policy=POLICY, scripts=scripts, worker=worker, api=api
        ),
    }
