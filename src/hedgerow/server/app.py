"""The application that `hedgerow serve` runs: the pages, and the rankings beside them."""

from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp

from ..site.files import site_files
from .api import PREFIX
from .pages import Pages


def create_app(api: ASGIApp) -> ASGIApp:
    pages = Pages(site_files(api=f"..{PREFIX}/"))
    return Router([Mount(PREFIX, api), Route("/{path:path}", pages.respond)])
