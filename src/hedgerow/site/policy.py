"""What a browser lets the site's pages load and run: their Content Security Policy."""

import hashlib
from base64 import b64encode

from .scripts import bundled

# The one script that stands in a page, since its request would hold up the page and its worker.
INLINE = "mazes/start.js"


def site_policy() -> str:
    inline = allowed(bundled()["site"][INLINE])
    return (
        f"default-src 'none'; script-src 'self' {inline} 'wasm-unsafe-eval'; style-src 'self'; "
        "img-src 'self' blob: data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
        "font-src 'self'; base-uri 'none'; form-action 'none'"
    )


def allowed(inline: str) -> str:
    """A browser reads any line end as one line feed, and a checkout on Windows may have others."""
    digest = hashlib.sha256(inline.replace("\r\n", "\n").encode()).digest()
    return f"'sha256-{b64encode(digest).decode()}'"
