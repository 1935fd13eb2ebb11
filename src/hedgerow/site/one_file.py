"""The three pages as one HTML file, which opens from a disk with no network.

It holds the site's files in one table, each deflated and in Base64. web/file/ unpacks them.
"""

import hashlib
import json
import zlib
from base64 import b64encode

from .policy import allowed
from .templates import Templates

NAME = "hedgerow.html"
PAGES = ("mazes", "book", "play")

# Where scripts run, the advice for when they do not is held back while the rest is read.
_HUSH = 'document.documentElement.className = "opening"'
# It allows no request at all, but for what the file itself has unpacked.
_POLICY = (
    "default-src 'none'; script-src {script} blob: data: 'wasm-unsafe-eval'; "
    "style-src {style} blob:; img-src blob: data:; connect-src blob: data:; worker-src blob:; "
    "font-src blob:; base-uri 'none'; form-action 'none'"
)


def packed(sources: dict[str, bytes], assets: list[str]) -> bytes:
    """``sources`` has the scripts that are bundled for the file. It carries the ``assets``."""
    templates = Templates(sources, is_file=True)
    files = {name: sources[name] for name in assets}
    files |= {f"{page}/index.html": templates.page(page, "file:") for page in PAGES}
    table = {
        name: b64encode(zlib.compress(content, 9, -zlib.MAX_WBITS)).decode()
        for name, content in sorted(files.items())
    }
    release = hashlib.sha256(json.dumps(table).encode()).hexdigest()[:12]
    script, style = templates.source("file/open.js"), templates.source("file/style.css")
    return templates.file(
        "file/index.html",
        carried=json.dumps({"release": release, "files": table}, separators=(",", ":")),
        hush=_HUSH,
        script=script,
        style=style,
        policy=_POLICY.format(script=f"{allowed(_HUSH)} {allowed(script)}", style=allowed(style)),
        logo=b64encode(sources["logo.svg"]).decode(),
        texts=templates.texts("file"),
    )
