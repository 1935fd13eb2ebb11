"""The pages as a set of files, the same for `hedgerow serve` and `hedgerow site`.

Nearly everything but the HTML lies in a folder named after the release's contents. A browser may
keep that folder for ever, and a page never meets a script or an engine of another release.
"""

import hashlib
import re
import shutil
from functools import cache
from pathlib import Path

from ..engine.core.errors import HedgerowError
from ..engine.grids.outlines.catalogue import ENTRIES
from ..engine.language import TAGS
from ..engine.maze.options import Options
from ..engine.text import fonts
from ..output.files import FileError, check_targets, explained, named, write_files
from ..output.vendor import FOLDER, vendor_file
from .bundles import Modules
from .bytecode import engine_sources
from .illustrations import illustrations
from .one_file import NAME, packed
from .picture_list import offered, picture_list
from .policy import INLINE
from .scripts import BundleError, bundled
from .templates import Templates

STATIC = re.compile(r"static-[0-9a-f]{12}")

_WEB = Path(__file__).parents[1] / "web"
_RUNTIME = "vendor/micropython.mjs"
_HARFBUZZ = "vendor/harfbuzz.mjs"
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
_NOT_STATIC = re.compile(r".+\.html|file/.+|\w+/text/.+|play/(manifest\.webmanifest|.+-worker\.js)")
_PRINTING_ONLY = re.compile(
    r"(mazes|book|paper|tasks)/|example\.svg|vendor/(art/|harfbuzz|characters|resvg|uqr|toml|.+\.ttf)"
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
# The runtime asks for its wasm only once its script has come. A worker has asked already.
_WASM_FETCH = (
    b"response=fetch(binaryFile,",
    b"response=globalThis.wasmResponse??fetch(binaryFile,",
)
# HarfBuzz starts as it is imported, and looks for its wasm beside itself. Here a worker starts it.
_HARFBUZZ_START = (
    b"init(await createHarfBuzz());",
    b"export const start = async (options) => init(await createHarfBuzz(options));",
)
_STYLES = (
    "style",
    "sheet/preview",
    "sheet/about",
    "choices/picker",
    "choices/gallery",
    "story/story",
    "stage/stage",
    "delivery/class-set",
    "delivery/print",
)
_SIGNATURE = b'<meta name="generator" content="Hedgerow">'
_STATIC_PAGE = re.compile(rb"static-[0-9a-f]{12}/")


def site_files(api: str = "") -> dict[str, bytes]:
    """The contents of each file, by its path. ``api`` leads from the game to the rankings."""
    sources = _sources("site")
    # The folder's name also follows all else that goes into the HTML.
    builders = {path.name: path.read_bytes() for path in Path(__file__).parent.glob("*.py")}
    digest = hashlib.sha256()
    for name, content in sorted((sources | builders | {"api": api.encode()}).items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    static = f"static-{digest.hexdigest()[:12]}"

    assets = [name for name in sources if not _NOT_STATIC.fullmatch(name)]
    assets.remove(INLINE)
    files = {f"{static}/{name}": sources[name] for name in assets}
    templates = Templates(sources)
    files["index.html"] = templates.page("mazes", static)
    files["book/index.html"] = templates.page("book", f"../{static}")
    return files | _game_files(templates, static, api, assets)


def one_file() -> bytes:
    sources = _sources("file")
    return packed(sources, [name for name in sources if not _NOT_STATIC.fullmatch(name)])


def write_one_file(path: Path) -> int:
    """Write the one file, in place of an older one. Gives its size."""
    check_targets([path])
    with explained("write", path):
        if _is_foreign(path):
            raise FileError(f"{named(path)} is not Hedgerow's: choose another name")
        if path.is_file() and _STATIC_PAGE.search(path.read_bytes()):
            raise FileError(f"{named(path)} is a page of a static site: choose another name")
    content = one_file()
    write_files([(path, [content])])
    return len(content)


def write_site(folder: Path) -> int:
    """Write the site, in place of an older one. Other files in the folder are left alone."""
    files = site_files() | {NAME: one_file()}
    with explained("write", folder):
        for page in (folder / name for name in files if name.endswith(".html")):
            if _is_foreign(page):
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


def _is_foreign(page: Path) -> bool:
    return page.is_file() and _SIGNATURE not in page.read_bytes()


def _sources(kind: str) -> dict[str, bytes]:
    """What the "site" or the "file" is made from."""
    sources = {
        path.relative_to(_WEB).as_posix(): path.read_bytes()
        for path in sorted(_WEB.rglob("*"))
        if path.suffix in (".css", ".json", ".svg", ".html", ".webmanifest")
        or path.name in ("service-worker.js", "redirect-worker.js")
    }
    sources |= _scripts(kind)
    sources |= {f"vendor/{name}": vendor_file(name).read_bytes() for name in _VENDOR}
    sources[_RUNTIME] = sources[_RUNTIME].replace(_TABLE_CHECK, b"").replace(*_WASM_FETCH)
    sources[_HARFBUZZ] = sources[_HARFBUZZ].replace(*_HARFBUZZ_START)
    sources |= illustrations() | _engines() | _art()
    sources |= {f"mazes/pictures/{tag}.json": picture_list(tag) for tag in TAGS}
    sources["tasks/panel.json"] = Templates(sources).part("tasks", "panel.html")
    sources["mazes/all.css"] = _one_sheet(sources, with_fonts=kind == "site")
    return sources


def _scripts(kind: str) -> dict[str, bytes]:
    try:
        return {name: code.encode() for name, code in bundled()[kind].items()}
    except BundleError as error:
        raise HedgerowError(str(error)) from error


def _one_sheet(sources: dict[str, bytes], with_fonts: bool) -> bytes:
    """Takes out the mazes page's styles, and joins them: each request delays its first maze."""
    dark = b"@media screen and (prefers-color-scheme: dark) {\n%s}\n" % sources["shared/dark.css"]
    own = [sources.pop(f"mazes/{name}.css") for name in _STYLES]
    shared = [sources["shared/base.css"], dark, sources["shared/tiles.css"]]
    fonts = [sources["paper/faces.css"]] if with_fonts else []  # See web/file/open.js.
    return b"\n".join([*shared, *fonts, *own])


@cache
def _engines() -> dict[str, bytes]:
    """For each page, the engine's modules that its scripts can reach.

    The mazes page gets those of a plain maze apart from the rest, so that it starts as soon however
    the engine grows. The game gets all at once, since a new release takes its files away.
    """
    modules = Modules(engine_sources())
    plain = modules.imported_with(_PLAIN_MAZE)
    files = {"mazes/engine.json": modules.bundle(plain)}
    for page in ("mazes", "book", "paper", "play"):
        scripts = "".join(path.read_text(encoding="utf-8") for path in (_WEB / page).rglob("*.js"))
        reached = modules.reached_from(re.findall(r'"(bridge\.[\w.]+)"', scripts))
        if page == "mazes":
            files["mazes/engine_rest.json"] = modules.bundle(reached - plain)
        else:
            files[f"{page}/engine.json"] = modules.bundle(reached)
    return files


@cache
def _art() -> dict[str, bytes]:
    """The pictures that the engine names or a page offers. Each is fetched when it is needed."""
    quoted = set(re.findall(r'"([a-z0-9-]+)"', "".join(engine_sources().values())))
    quoted.update(name for names in offered().values() for name in names)
    paths = [path for path in sorted(FOLDER.glob("art/*.json")) if path.stem in quoted]
    return {f"vendor/art/{path.name}": path.read_bytes() for path in paths}


def _game_files(templates: Templates, static: str, api: str, assets: list[str]) -> dict[str, bytes]:
    """What must lie at a fixed address: the page, and what installs it and runs it offline."""
    # The query keeps a cached worker of another release from being used.
    worker, static = f"worker.js?{static}", f"../{static}"
    offline = ["./", "manifest.webmanifest", worker]
    offline += [f"{static}/{name}" for name in assets if not _PRINTING_ONLY.match(name)]
    levels = (_WEB / "play/levels.js").read_text(encoding="utf-8")
    pictured = set(re.findall(r'/([a-z-]+)"', levels)) & ENTRIES.keys()
    offline += [f"{static}/vendor/art/{ENTRIES[shape].icon}.json" for shape in sorted(pictured)]
    return {
        name: templates.file(name, static=static, files=offline)
        for name in ("play/manifest.webmanifest", "play/service-worker.js")
    } | {
        "play-redirect.js": templates.file("play/redirect-worker.js"),
        "play/worker.js": f'import "{static}/shared/worker.js";\n'.encode(),
        "play/index.html": templates.page("play", static, worker=worker, api=api),
    }
