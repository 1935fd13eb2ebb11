"""What `hedgerow serve` runs: the pages from memory, and the rankings beside them."""

import asyncio
import gzip
import hashlib
from functools import cache
from pathlib import PurePosixPath

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp

from ..site.files import STATIC, one_file, site_files
from ..site.one_file import NAME
from ..site.policy import site_policy
from .api import PREFIX

# Not from `mimetypes`: the Windows registry often gives .js a type that browsers refuse.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Vary": "Accept-Encoding",
}


def create_app(api: ASGIApp) -> ASGIApp:
    pages = Pages(site_files(api=f"..{PREFIX}/"))
    return Router([Mount(PREFIX, api), Route("/{path:path}", pages.respond)])


class Pages:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        policy = site_policy() + "; frame-ancestors 'none'"
        self._headers = _HEADERS | {"Content-Security-Policy": policy}
        self._one_file: bytes | None = None
        self._making = asyncio.Lock()
        self._packed = cache(lambda name: gzip.compress(files[name], 6, mtime=0))
        self._tags = {
            name: f'W/"{hashlib.sha256(data).hexdigest()[:16]}"' for name, data in files.items()
        }

    async def respond(self, request: Request) -> Response:
        name: str = request.path_params["path"]
        if name == NAME:
            return await self._download()
        if not name or name.endswith("/"):
            name += "index.html"
        if f"{name}/index.html" in self._files:
            query = f"?{request.url.query}" if request.url.query else ""
            return RedirectResponse(f"{name}/{query}", 308)
        if name not in self._files:
            return PlainTextResponse("There is no such page.", 404, self._headers)

        caching = "public, max-age=31536000, immutable" if STATIC.match(name) else "no-cache"
        headers = self._headers | {"Cache-Control": caching, "ETag": self._tags[name]}
        if self._tags[name] in request.headers.get("If-None-Match", ""):
            return Response(None, 304, headers)
        content = self._files[name]
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            content = self._packed(name)
            headers["Content-Encoding"] = "gzip"
        return Response(content, 200, headers, _TYPES[PurePosixPath(name).suffix])

    async def _download(self) -> Response:
        """The one file is made when it is first asked for, while other requests are answered."""
        async with self._making:
            self._one_file = self._one_file or await asyncio.to_thread(one_file)
        headers = self._headers | {"Cache-Control": "no-cache"}
        headers["Content-Disposition"] = f'attachment; filename="{NAME}"'
        return Response(self._one_file, 200, headers, _TYPES[".html"])
